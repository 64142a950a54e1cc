//! Help for a player who wants it. A run that has had any is not ranked.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assist {
    /// In percent of the rules' own speed.
    pub speed: u8,
    pub endless_lives: bool,
}

impl Assist {
    pub const NONE: Self = Self { speed: 100, endless_lives: false };
    pub const SPEEDS: [u8; 6] = [50, 60, 70, 80, 90, 100];
}

impl Default for Assist {
    fn default() -> Self {
        Self::NONE
    }
}
