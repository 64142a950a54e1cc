//! The rules, in the original's units.

pub mod climber;
pub mod event;
pub mod icicle;
pub mod player;
pub mod snow;
mod steering;
mod world;

pub use world::{Phase, World};
