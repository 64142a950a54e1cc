//! The parts of a maze that change by themselves: vents and thin ice.

use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Cold,
    /// The warning before the flame.
    Sputtering,
    Burning,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Vent {
    pub square: Point,
}

impl Vent {
    /// Its state when the level is `age` ticks old.
    pub fn heat(self, age: Ticks) -> Heat {
        const CYCLE: Ticks = VENT_COLD + VENT_SPUTTERS + VENT_BURNS;
        let delay = self.square.x as Ticks * VENT_WAVE % CYCLE;
        let time_in_cycle = (age + CYCLE - delay) % CYCLE;
        if time_in_cycle < VENT_COLD {
            Heat::Cold
        } else if time_in_cycle < VENT_COLD + VENT_SPUTTERS {
            Heat::Sputtering
        } else {
            Heat::Burning
        }
    }

    pub fn flame(self) -> Rect {
        Rect::at(
            self.square * TILE + Point::new((TILE - FLAME_SIZE.w) / 2, TILE - FLAME_SIZE.h),
            FLAME_SIZE,
        )
    }
}

/// Thin ice that has been trodden on, and has not yet frozen again.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Crack {
    pub square: Point,
    pub age: Ticks,
}

impl Crack {
    pub fn area(self) -> Rect {
        Rect::new(self.square.x * TILE, self.square.y * TILE, TILE, LEDGE_DEPTH)
    }
}
