//! The daily challenge: a level, a seed and a twist that follow from the date alone.

use super::Cartridge;

/// A change that makes a known level play differently.
#[derive(Clone, Copy, Debug)]
pub struct Twist {
    /// A word or two.
    pub name: &'static str,
    /// What it changes, in at most 60 characters.
    pub about: &'static str,
}

/// One day's challenge in one game.
#[derive(Clone, Debug)]
pub struct Daily {
    /// The text of the level, with the twist in it.
    pub text: String,
    /// What is different.
    pub twist: &'static Twist,
    /// For the setup.
    pub seed: u64,
    /// How many the player starts with.
    pub lives: u8,
}

impl Cartridge {
    /// The challenge of `day`, which counts UTC days from 1970-01-01. It is None without twists.
    pub fn daily(&self, _day: u32) -> Option<Daily> {
        None
    }
}
