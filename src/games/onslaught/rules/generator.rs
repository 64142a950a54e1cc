//! A generator, which lets its monsters out one by one.

use super::monster::Monster;
use crate::games::onslaught::level::{MonsterKind, Release, Side, square_area, square_centre};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Rng, Ticks};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Generator {
    pub kind: MonsterKind,
    pub square: Point,
    /// The monsters that it still holds.
    pub left: u8,
    /// The monsters that it held at first.
    stock: u8,
    /// Ticks until the next release.
    pub wait: Ticks,
    /// The waves that must be beaten before it wakes.
    pub waves_to_sleep: u8,
    /// The way that a convoy is leaving, once its head is out.
    convoy_heading: Option<Side>,
}

impl Generator {
    pub fn new(kind: MonsterKind, square: Point, left: u8, wait: Ticks) -> Self {
        Self { kind, square, left, stock: left, wait, waves_to_sleep: 0, convoy_heading: None }
    }

    /// Fills it again, and has it wait for `interval`.
    pub fn restock(&mut self, interval: Ticks) {
        *self = Self::new(self.kind, self.square, self.stock, interval);
    }

    pub fn is_asleep(&self) -> bool {
        self.waves_to_sleep > 0
    }

    pub fn centre(&self) -> Point {
        square_centre(self.square)
    }

    pub fn area(&self) -> Rect {
        square_area(self.square)
    }

    /// A convoy is never broken, however crowded the maze is.
    pub fn is_mid_convoy(&self) -> bool {
        self.convoy_heading.is_some()
    }

    /// Lets one monster out, and starts the wait for the next.
    pub fn release(&mut self, interval: Ticks, pace: i32, rng: &mut Rng) -> Monster {
        let facing = self.convoy_heading.unwrap_or_else(|| rng.pick(&Side::BOTH));
        self.left -= 1;
        let spec = self.kind.spec();
        match spec.release {
            Release::OneByOne => self.wait = interval * 3 / 4 + rng.below(interval / 2),
            Release::InConvoy => {
                self.convoy_heading = Some(facing);
                self.wait = (CONVOY_SPACING * SUBPIXELS * 100 / (spec.speed * pace)) as Ticks;
            }
        }
        Monster::new(self.kind, self.square, facing)
    }
}
