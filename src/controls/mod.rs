//! Keys and joypad events become buttons here.

mod bindings;
mod holds;
mod joypad;
mod keyboard;
mod plain_keys;
mod typing;

pub use bindings::{Bindings, SLOTS, shared_key, shared_keys};
pub use holds::{HoldInput, Holds, Stroke};
pub use joypad::{Axis, Joypads, PadButton, PadChange, PadEvent, PadInput};
pub use keyboard::{KeyPress, Keyboard};
pub use plain_keys::{PlainKeys, Typist};
pub use typing::Typing;
