//! Runs that are kept: their log, their file, playing them back, and judging them for the boards.

mod file;
mod film;
mod header;
mod playback;
mod referee;
mod tape;
mod track;

pub use file::{MAX_REPLAY_BYTES, Replay};
pub use film::{FILM_SIZE, FILM_TICKS, Film, Still};
pub use header::{Header, Summary};
pub use playback::{Picture, Playback, Verified};
pub use referee::{Claim, Referee};
pub use tape::{Flaw, Reader, Tape};
pub use track::Track;
