//! Runs that are kept: logging them, verifying them for the boards, continuing them, playing them
//! back, and their file.
//!
//! `GameScreen::save` takes an [`UnverifiedSave`] from the room's [`Recording`], and the console sends
//! it to its host. `host/storage` verifies it by playing its log again, and the store writes it in one
//! transaction.

mod bytes;
mod continuing;
mod error;
mod file;
mod film;
mod film_palette;
mod header;
mod input_log;
mod playback;
mod recording;
mod save;
mod track;
mod verifier;

pub use continuing::ContinuedRun;
pub use error::ReplayError;
pub use file::{MAX_REPLAY_BYTES, Replay, ReplayWriter};
pub use film::{FILM_SIZE, FILM_TICKS, Film, FilmWriter, MOST_TICKS_FILMED_ON_DEMAND, Still};
pub use header::{Header, LevelReached, SeatScore, StartStats, Summary};
pub use input_log::{InputLog, LogSnapshot};
pub use playback::{Picture, Playback, VerifiedReplay};
pub use recording::Recording;
pub use save::{LastRun, Lease, RunSave, Takeover};
pub use track::Track;
use track::TrackWriter;
pub use verifier::UnverifiedSave;
