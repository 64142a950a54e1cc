//! What a run is to play. With every seat's pads, it decides all that happens.

use crate::machine::{BuiltIn, Cartridge, Level, Mode};
use crate::records::Assist;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum LevelChoice {
    /// The mode's levels from this one on, counted from 0.
    BuiltIn(usize),
    /// A player's own level, which has passed its check.
    Custom(Arc<Level>),
}

#[derive(Clone, Debug)]
pub struct RunSpec {
    pub cartridge: &'static Cartridge,
    pub mode: &'static Mode,
    /// Within the mode's range.
    pub seats: usize,
    pub level: LevelChoice,
    pub seed: u64,
    /// A demo has no ready beat.
    pub demo: bool,
    pub assist: Assist,
}

impl RunSpec {
    /// The cartridge's first mode, for as few as can play it.
    pub fn new(cartridge: &'static Cartridge, level: usize, seed: u64) -> Self {
        let (mode, level) = (&cartridge.modes[0], LevelChoice::BuiltIn(level));
        Self {
            cartridge,
            mode,
            seats: *mode.seats.start(),
            level,
            seed,
            demo: false,
            assist: Assist::NONE,
        }
    }

    /// The same in another `mode`, for as few as can play that.
    pub fn in_mode(self, mode: &'static Mode) -> Self {
        Self { mode, seats: *mode.seats.start(), ..self }
    }

    pub fn into_demo(self) -> Self {
        Self { demo: true, ..self }
    }

    pub fn levels(&self) -> &'static [BuiltIn] {
        self.cartridge.levels_of(self.mode)
    }

    /// The built-in level that it starts at.
    pub fn first_level(&self) -> Option<usize> {
        match self.level {
            LevelChoice::BuiltIn(index) => Some(index),
            LevelChoice::Custom(_) => None,
        }
    }

    /// Whether it can count for progress and the top ten.
    pub fn is_ranked(&self) -> bool {
        self.mode.is_solo() && !self.demo && self.first_level().is_some()
    }

    pub fn title(&self) -> String {
        self.cartridge.title_of(self.mode)
    }
}
