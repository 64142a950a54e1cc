//! A ghost as the store has it.

use super::LevelKey;
use crate::machine::Ticks;

/// A player's quickest way through one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub level: LevelKey,
    /// The version of the rules that it was played under.
    pub version: u32,
    pub name: String,
    pub ticks: Ticks,
    /// Its poses, compressed.
    pub track: Vec<u8>,
}
