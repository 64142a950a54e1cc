//! All that a game sees. Nothing here does I/O, reads a clock or knows about terminals.

mod camera;
mod cartridge;
mod cue;
mod frame;
mod geometry;
mod level;
mod pad;
mod palette;
mod rng;
mod sparks;
mod sprite;
mod status;
mod view;

pub use camera::{Camera, Follow};
pub use cartridge::{
    Carry, Cartridge, Control, DebugKey, Duo, Game, Mode, Pilot, Running, Scheme, Setup, boot,
};
pub use cue::{Cue, Cues, Sound, Tune};
pub use frame::{DoubleBuffer, Frame, Glyph, Label, Surface};
pub use geometry::{Point, Rect, Size};
pub use level::{Fault, Level, MAX_GRID, MAX_LEVEL_BYTES};
pub use pad::{Button, Buttons, Pad, Seat};
pub use palette::{Color, Layer, Pixel};
pub use rng::Rng;
pub use sparks::Sparks;
pub use sprite::Sprite;
pub use status::{Meter, Outcome, Reading, Status};
pub use view::{Colors, Look, Precision, View};

pub(crate) use cartridge::levels;

/// A count of fields, the machine's unit of time.
pub type Fields = u32;

/// Rules advance this often, whatever the frame-rate cap.
pub const FIELDS_PER_SECOND: Fields = 50;

/// Whether something that blinks is lit. A shorter phase would alias away at 17 Hz.
pub fn blink(clock: Fields) -> bool {
    (clock / 6).is_multiple_of(2)
}
