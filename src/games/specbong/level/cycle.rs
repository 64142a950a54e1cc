//! The repeating round of a vent, the wind or lightning: a rest, a warning, and then the danger.

use crate::games::specbong::tuning::*;
use crate::machine::Ticks;

/// The wind blows the other way in each round.
pub const WIND_CYCLE: Cycle = Cycle { rest: WIND_REST, warning: WIND_WARNING, active: WIND_GUST };
pub const STRIKE_CYCLE: Cycle =
    Cycle { rest: STRIKE_REST, warning: STRIKE_WARNING, active: STRIKE_TIME };

/// The length of each phase.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    pub rest: Ticks,
    pub warning: Ticks,
    pub active: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CyclePhase {
    Rest,
    Warning,
    Active,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CycleState {
    pub phase: CyclePhase,
    /// The ticks since that phase began.
    pub age: Ticks,
}

impl Cycle {
    pub const fn length(self) -> Ticks {
        self.rest + self.warning + self.active
    }

    pub fn state_at(self, clock: Ticks) -> CycleState {
        let age = clock % self.length();
        if age < self.rest {
            CycleState { phase: CyclePhase::Rest, age }
        } else if age < self.rest + self.warning {
            CycleState { phase: CyclePhase::Warning, age: age - self.rest }
        } else {
            CycleState { phase: CyclePhase::Active, age: age - self.rest - self.warning }
        }
    }
}

impl CycleState {
    /// Whether this is the first tick of `phase`.
    pub fn is_start_of(self, phase: CyclePhase) -> bool {
        self.phase == phase && self.age == 0
    }
}
