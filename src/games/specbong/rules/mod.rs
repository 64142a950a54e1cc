//! The rules, in the original's units.

pub mod climber;
pub mod event;
pub mod icicle;
pub mod player;
pub mod snow;
pub mod steering;
pub mod tasks;
pub mod terrain;
pub mod upgrades;
pub mod weather;
mod world;

pub use world::{Phase, World};
