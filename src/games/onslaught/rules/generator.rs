//! A generator, which lets its monsters out one by one.

use super::super::level::{Kind, Side, middle};
use super::super::tuning::*;
use super::monster::Monster;
use crate::machine::{Point, Rect, Rng, Size, Ticks};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Generator {
    pub kind: Kind,
    pub square: Point,
    pub left: u8,
    /// Ticks until the next release.
    pub wait: Ticks,
    /// The way that a chain is leaving, once its head is out.
    chain: Option<Side>,
}

impl Generator {
    pub fn new(kind: Kind, square: Point, left: u8, wait: Ticks) -> Self {
        Self { kind, square, left, wait, chain: None }
    }

    pub fn centre(&self) -> Point {
        middle(self.square)
    }

    pub fn area(&self) -> Rect {
        Rect::at(self.square * TILE, Size::new(TILE, TILE))
    }

    /// A chain is never broken, however crowded the maze is.
    pub fn is_mid_chain(&self) -> bool {
        self.chain.is_some()
    }

    pub fn release(&mut self, interval: Ticks, pace: i32, rng: &mut Rng) -> Monster {
        let facing = self.chain.unwrap_or_else(|| rng.pick(&Side::BOTH));
        self.left -= 1;
        self.wait = if self.kind == Kind::Caterpillar {
            self.chain = Some(facing);
            (CATERPILLAR_SPACING * FINE * 100 / (CATERPILLAR_SPEED * pace)) as Ticks
        } else {
            interval * 3 / 4 + rng.below(interval / 2)
        };
        Monster::new(self.kind, self.square, facing)
    }
}
