//! The tick scheduler, rooms (a run with its players and watchers) and the lobby.

mod lobby;
mod member;
mod name;
mod room;
mod scheduler;
mod snapshot;

pub use lobby::{Listing, Lobby, Refusal, Visitor};
pub use member::Member;
pub use name::Name;
pub use room::RoomCommand;
pub use snapshot::{Role, Snapshot};
