//! The tick scheduler, rooms (a run with its players and watchers), the lobby, and who is on a server.

mod feed;
mod hall;
mod lobby;
mod manners;
mod member;
mod name;
mod registry;
mod room;
mod roster;
mod scheduler;
mod snapshot;

pub use hall::{Badge, Card, Hall, Mail};
pub use lobby::{Listing, Lobby, Offer, Refusal};
pub use manners::{Objection, is_obscene, likeness, vet};
pub use member::{Member, Visitor};
pub use name::Name;
pub use registry::Registry;
pub use room::{Log, RoomCommand};
pub use roster::{Occupant, Person, Presence, Roster};
pub use snapshot::{Role, Snapshot};
