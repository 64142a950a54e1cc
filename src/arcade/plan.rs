//! What a room is to play.

use crate::machine::{Carry, Cartridge, Duo, Fault, Level, Mode, Running, Setup};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Course {
    /// The built-in levels, from this one on, counted from 0.
    BuiltIn(usize),
    /// A player's own level, which stays out of the tables.
    Own(Arc<Level>),
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub cartridge: &'static Cartridge,
    pub course: Course,
    pub mode: Mode,
    pub seed: u64,
}

impl Plan {
    pub fn solo(cartridge: &'static Cartridge, level: usize, seed: u64) -> Self {
        Self { cartridge, course: Course::BuiltIn(level), mode: Mode::Solo, seed }
    }

    /// The built-in level that it is at, counted from 0.
    pub fn index(&self) -> Option<usize> {
        match self.course {
            Course::BuiltIn(index) => Some(index),
            Course::Own(_) => None,
        }
    }

    /// Whether it counts for progress and the top ten.
    pub fn is_ranked(&self) -> bool {
        self.mode == Mode::Solo && self.index().is_some()
    }

    pub fn duo(&self) -> Option<&'static Duo> {
        self.cartridge.duos.iter().find(|duo| duo.mode == self.mode)
    }

    /// How one player beats the other, if they are rivals.
    pub fn contest(&self) -> Option<&'static str> {
        self.duo()?.contest
    }

    /// The game and, for two players, the way of playing it: `Snake duel`.
    pub fn title(&self) -> String {
        match self.duo() {
            Some(duo) => format!("{} {}", self.cartridge.title, duo.name),
            None => self.cartridge.title.into(),
        }
    }

    pub(super) fn level(&self) -> Arc<Level> {
        match &self.course {
            Course::BuiltIn(index) => Arc::new(self.cartridge.level(*index)),
            Course::Own(level) => level.clone(),
        }
    }

    pub(super) fn boot(
        &self,
        level: &Level,
        carry: Option<[Carry; 2]>,
    ) -> Result<Box<dyn Running>, Fault> {
        let setup = Setup::new(self.seed, self.mode);
        (self.cartridge.boot)(level, &Setup { carry: carry.unwrap_or(setup.carry), ..setup })
    }
}
