//! How hard a generated level is meant to be.

use crate::games::onslaught::tuning::{
    DIFFICULTY_PER_LAP, HARDEST_LAP, Ramp, TALL_LEVEL_DIFFICULTY,
};
use crate::machine::LevelPlan;

#[derive(Clone, Copy, Debug)]
pub struct Difficulty {
    degrees: u32,
    /// Whether a lap has been won already.
    pub is_later_lap: bool,
}

impl Difficulty {
    pub fn of(plan: &LevelPlan) -> Self {
        let laps = plan.lap.min(HARDEST_LAP as usize) as u32;
        let degrees = plan.step as u32 + laps * DIFFICULTY_PER_LAP;
        // The second attempt has two thirds of the difficulty, the third has half, and so on.
        Self { degrees: 2 * degrees / plan.attempt.saturating_add(2), is_later_lap: laps > 0 }
    }

    pub fn allows_tall_level(self) -> bool {
        self.degrees >= TALL_LEVEL_DIFFICULTY
    }

    /// The number that `ramp` has come to at this difficulty.
    pub fn along(self, ramp: Ramp) -> i32 {
        let number = ramp.first + ramp.change * self.degrees as i32 / 10;
        number.clamp(ramp.first.min(ramp.last), ramp.first.max(ramp.last))
    }
}
