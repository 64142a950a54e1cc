//! Keys and joypad events become buttons here.

mod bindings;
mod holds;
mod joypad;
mod keyboard;
mod typing;

pub use bindings::{Bindings, SHARED_KEYS, Slot, shared_key};
pub use holds::{Holds, Stroke};
pub use joypad::{Axis, Gesture, Joypads, PadButton, PadChange, PadEvent};
pub use keyboard::{Keyboard, Touch};
pub use typing::Typing;
