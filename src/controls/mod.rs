//! Keys and joypad events become buttons here.

mod bindings;
mod holds;
mod joypad;
mod keyboard;
mod plain_keys;
mod repeats;

pub use bindings::{Bindings, SLOTS, shared_key, shared_keys};
pub use holds::{Holds, PlayerInput, Stroke};
pub use joypad::{Axis, JoypadButton, JoypadChange, JoypadEvent, JoypadInput, Joypads};
pub use keyboard::{KeyPress, Keyboard};
pub use plain_keys::{LaggedPilot, PlainKeyboard};
pub use repeats::RepeatDetector;
