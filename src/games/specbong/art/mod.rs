//! Sprites, landscapes and music.

pub mod backdrop;
mod sprites;
pub mod tunes;

pub use sprites::*;
