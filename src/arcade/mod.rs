//! The tick scheduler, rooms (a running game with its seats and viewers) and the lobby.

mod lobby;
mod name;
mod place;
mod plan;
mod room;
mod scheduler;

pub use lobby::{Listing, Lobby, Refusal};
pub use name::Name;
pub use place::{Place, Role};
pub use plan::{Course, Plan};
pub use room::{Ending, Room, Stage};
pub use scheduler::{Cap, FIELD, Scheduler};
