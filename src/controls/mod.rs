//! Keys and joypad events become buttons here.

mod bindings;
mod holds;
mod joypad;
mod keyboard;
mod plain_keys;
mod typing;

pub use bindings::{Bindings, SLOTS, shared_key, shared_keys};
pub use holds::{HoldInput, Holds, Stroke};
pub use joypad::{Axis, Gesture, Joypads, PadButton, PadChange, PadEvent};
pub use keyboard::{Keyboard, Touch};
pub use plain_keys::{PlainKeys, Typist};
pub use typing::Typing;
