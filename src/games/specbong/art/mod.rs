//! Sprites, materials, landscapes and music.

pub mod backdrop;
pub mod inks;
pub mod materials;
mod sprites;
pub mod tunes;

pub use sprites::{ART, Pose, YetiPose};
