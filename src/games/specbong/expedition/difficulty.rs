//! How hard a generated stage is.

use super::pieces::Grade;
use crate::games::specbong::tuning::*;
use crate::machine::{LevelBuilder, LevelPlan};

/// What an idea or a boss adds to the throws that any stage has.
#[derive(Clone, Copy)]
pub struct Throws {
    /// The ticks that are added to the wait between throws.
    pub extra_wait: i32,
    /// Percentages, as in a level file.
    pub pairs: i32,
    pub hail: i32,
    pub ladders: i32,
}

impl Throws {
    pub const PLAIN: Self = Self { extra_wait: 0, pairs: 0, hail: 0, ladders: 0 };
}

#[derive(Clone, Copy)]
pub struct Difficulty {
    /// It is 0 on the first stage, and rises by 1 with each stage of a lap.
    pub pressure: i32,
    /// The laps that have been won, up to [`HARDEST_LAP`].
    pub lap: i32,
}

impl Difficulty {
    pub fn of(plan: &LevelPlan) -> Self {
        let refusals = plan.attempt.min(u8::MAX.into()) as i32;
        let lap = (plan.lap.min(HARDEST_LAP) as i32 - refusals / 2).max(0);
        Self { pressure: (plan.step as i32 + PRESSURE_PER_LAP * lap - refusals).max(0), lap }
    }

    /// The grade of the obstacles `height` storeys above the ground. A stage shows its idea at the
    /// bottom, and tests it at the top.
    pub fn grade(self, height: usize) -> Grade {
        let demand = self.pressure + PRESSURE_PER_STOREY * height as i32;
        if demand >= HARD_PRESSURE {
            Grade::Hard
        } else if demand >= FAIR_PRESSURE {
            Grade::Fair
        } else {
            Grade::Easy
        }
    }

    pub fn set_throws(self, level: &mut LevelBuilder, throws: Throws) {
        let wait = FIRST_THROW_WAIT - THROW_WAIT_PER_PRESSURE * self.pressure;
        level.set("throw", (wait + throws.extra_wait).max(LEAST_THROW_WAIT));
        level.set("pairs", (throws.pairs + PAIRS_PER_LAP * self.lap).min(100));
        level.set("hail", (throws.hail + HAIL_PER_LAP * self.lap).min(100));
        level.set("ladders", (throws.ladders + self.pressure).min(100));
    }
}
