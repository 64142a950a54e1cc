//! Keys and joypad events become buttons here.

mod holds;
mod typing;

pub use holds::{Holds, Stroke};
pub use typing::Typing;
