//! Keys and joypad events become buttons here.

mod bindings;
mod holds;
mod joypad;
mod keyboard;
mod plain_keys;
mod repeats;

pub use bindings::{Bindings, SLOTS, shared_key, shared_keys};
pub use holds::{HoldInput, Holds, Stroke};
pub use joypad::{Axis, Joypads, PadButton, PadChange, PadEvent, PadInput};
pub use keyboard::{KeyPress, Keyboard};
pub use plain_keys::{PlainKeyboard, PlainKeys};
pub use repeats::RepeatDetector;
