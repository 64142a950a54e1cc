//! Plain data that is kept: profiles, settings, boards, ghosts, matches and events.

mod accounts;
mod assist;
mod boards;
mod bracket;
mod events;
mod ghost;
mod knockout;
mod matches;
mod profile;
mod replay_id;
mod settings;

pub use accounts::{
    Account, AccountChange, BOT_PREFIX, Ban, ERASED_NAME, STAND_IN_SUFFIX, bot_name, is_bot_name,
};
pub use assist::Assist;
pub use boards::{Best, Board, BoardEntry, Score, Standings};
pub use events::{EventBoard, EventKind, EventStatus, HostedEvent};
pub use ghost::Ghost;
pub use knockout::{Knockout, Pairing, Slot};
pub use matches::{MatchPlayer, MatchRecord, MatchViewer};
pub use profile::{Identity, LevelKey, Profile, ProfileChanges, Progress};
pub use replay_id::ReplayId;
pub use settings::{ColorChoice, GhostChoice, Settings, ViewChoice};
