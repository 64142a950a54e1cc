//! The tick scheduler, rooms (a run with its players and watchers), the lobby, cups, events, and who is on a server.

mod access;
mod accounts;
mod cup;
mod events;
mod late_keys;
mod left_room;
mod lobby;
mod member;
mod name;
mod name_filter;
mod online;
mod party_command;
mod phrase;
mod played_cues;
mod room;
mod room_handle;
mod roster;
mod scheduler;
mod seat_inputs;
mod shared_pictures;
mod snapshot;
mod timeline;

pub use access::{Access, Reservation};
pub use accounts::{Accounts, KeyError};
pub use cup::{Cup, Entrant};
pub use events::{AwaitedOpponent, Decision, EventError, Events};
pub use left_room::LeftRoom;
pub use lobby::{JoinError, Listing, Lobby, NewRoom, Offer};
pub use member::{MemberId, Presence, Privacy, RoomPlayer};
pub use name::Name;
pub use name_filter::{NameError, check_name, is_obscene, look_alike};
pub use online::{
    Activity, Connection, FrameCount, Invitation, Notification, OnlinePlayer, OnlinePlayers,
    ServerMessages,
};
pub use party_command::PartyCommand;
pub use phrase::Phrase;
pub use room::RoomCommand;
pub use room_handle::{JoinRequest, RoomHandle};
pub use roster::{Placing, Roster, TakenSeat};
pub use scheduler::Scheduler;
pub use shared_pictures::{PictureKey, SharedPicture, SharedPictures};
pub use snapshot::{Role, Snapshot};
