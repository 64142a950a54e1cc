//! The tick scheduler, rooms (a run with its players and watchers) and the lobby.

mod feed;
mod lobby;
mod member;
mod name;
mod room;
mod roster;
mod scheduler;
mod snapshot;

pub use lobby::{Listing, Lobby, Offer, Refusal};
pub use member::{Member, Visitor};
pub use name::Name;
pub use room::{Log, RoomCommand};
pub use roster::{Occupant, Person, Presence, Roster};
pub use snapshot::{Role, Snapshot};
