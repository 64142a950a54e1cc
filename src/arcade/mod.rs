//! The tick scheduler, rooms (a run with its players and watchers), the lobby, and who is on a server.

mod accounts;
mod late_keys;
mod lobby;
mod name;
mod name_filter;
mod online;
mod played_cues;
mod room;
mod room_handle;
mod roster;
mod scheduler;
mod seat_inputs;
mod snapshot;
mod timeline;

pub use accounts::{Accounts, KeyError};
pub use lobby::{JoinError, Listing, Lobby, Offer};
pub use name::Name;
pub use name_filter::{NameError, check_name, is_obscene, look_alike};
pub use online::{
    Activity, Connection, FrameCount, Invitation, Notification, OnlinePlayer, OnlinePlayers,
};
pub use room::RoomCommand;
pub use room_handle::{JoinRequest, RoomHandle};
pub use roster::{Placing, Presence, Privacy, RoomPlayer, Roster, TakenSeat};
pub use scheduler::Scheduler;
pub use snapshot::{Role, Snapshot};
