//! Plain data that is kept: profiles, settings, boards and the parts of replays.

mod accounts;
mod assist;
mod boards;
mod profile;
mod replays;
mod settings;

pub use accounts::{Account, Ban, Change};
pub use assist::Assist;
pub use boards::{Best, Board, Entry, Score, Standings};
pub use profile::{Batch, Identity, Profile, Progress};
pub use replays::{Ghost, Latest, Part, ReplayId, Stored};
pub use settings::{ColorChoice, GhostChoice, Settings, ViewChoice};
