//! What a game declares to have expeditions: runs of generated levels, with an upgrade after each.

use super::{Color, Rng};

/// A game's generator and upgrades. The console does the rest: it proves each level with the pilot,
/// offers the upgrades, and keeps the boards and the daily challenge.
#[derive(Clone, Copy, Debug)]
pub struct Expedition {
    /// How many levels make one lap. The last has the boss.
    pub length: usize,
    /// Writes the text of a level file, taking all its chance from the plan and the `Rng`. The level
    /// must start in the game's first mode and in its mode for partners, if it has one.
    pub generate: fn(&LevelPlan, &mut Rng) -> String,
    /// There are [`Upgrades::MOST`] at most. Add new ones at the end, because replays go by their places.
    pub upgrades: &'static [Upgrade],
}

/// Which level of an expedition is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelPlan {
    /// The same for every level of one lap. A generator deals the lap's ideas from it, so that none
    /// comes twice.
    pub lap_seed: u64,
    /// How many laps have been won. Each should be harder than the last.
    pub lap: usize,
    /// The level's place in its lap, counted from 0.
    pub step: usize,
    /// How many levels have been made for this place and then refused, because they had a fault or
    /// the pilot lost them. A generator should ease off as it grows.
    pub attempt: u32,
}

/// Something that a player can take between two levels, and keeps for the rest of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upgrade {
    /// At most 14 characters.
    pub name: &'static str,
    /// What it does, in at most 56 characters.
    pub effect: &'static str,
    /// What it costs, in at most 56 characters, if it costs anything.
    pub price: Option<&'static str>,
    /// The lives that taking it gives, or takes if this is negative. The console sees to that, and
    /// never takes the last.
    pub lives: i8,
    /// Stands for it in the HUD. Each of a game's upgrades has its own.
    pub letter: char,
    /// The colour of its letter.
    pub color: Color,
}

impl Upgrade {
    /// An upgrade that has no price.
    pub const fn new(name: &'static str, letter: char, color: Color, effect: &'static str) -> Self {
        Self { name, effect, price: None, lives: 0, letter, color }
    }

    /// Says what it costs. The game's rules must make that so.
    pub const fn at_price(self, price: &'static str) -> Self {
        Self { price: Some(price), ..self }
    }
}

/// The upgrades that the players hold, by their places in [`Expedition::upgrades`]. Partners share them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Upgrades(u32);

impl Upgrades {
    /// What every run starts with.
    pub const NONE: Self = Self(0);
    /// The most that a game can have.
    pub const MOST: usize = 32;

    /// Whether `upgrade` is held. It is a place, or a variant of a [`table!`](super::table).
    pub fn has(self, upgrade: impl Into<usize>) -> bool {
        self.0 >> upgrade.into() & 1 == 1
    }

    /// These, and `upgrade`.
    pub fn with(self, upgrade: impl Into<usize>) -> Self {
        Self(self.0 | 1 << upgrade.into())
    }

    /// Whether none is held.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}
