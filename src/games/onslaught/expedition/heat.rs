//! How hard a generated level is meant to be.

use crate::games::onslaught::tuning::{HARDEST_LAP, HEAT_PER_LAP, Ramp, TALL_LEVEL_HEAT};
use crate::machine::LevelPlan;

#[derive(Clone, Copy, Debug)]
pub struct Heat {
    degrees: u32,
    /// Whether a lap has been won already.
    pub is_later_lap: bool,
}

impl Heat {
    pub fn of(plan: &LevelPlan) -> Self {
        let laps = plan.lap.min(HARDEST_LAP as usize) as u32;
        let degrees = plan.step as u32 + laps * HEAT_PER_LAP;
        // The second attempt has two thirds of the heat, the third has half, and so on.
        Self { degrees: 2 * degrees / plan.attempt.saturating_add(2), is_later_lap: laps > 0 }
    }

    pub fn allows_tall_level(self) -> bool {
        self.degrees >= TALL_LEVEL_HEAT
    }

    /// The number that `ramp` has come to at this heat.
    pub fn along(self, ramp: Ramp) -> i32 {
        let number = ramp.first + ramp.change * self.degrees as i32 / 10;
        number.clamp(ramp.first.min(ramp.last), ramp.first.max(ramp.last))
    }
}
