//! Sparks, bursts and score pop-ups that have a place in the maze. They never touch the rules.

use super::fixed::{Angle, Fixed, Vector};
use super::tuning::{BURST_TIME, pace};
use crate::machine::{Color, Fields, Rng};

const MOST_SPARKS: usize = 96;
const GRAVITY: Fixed = Fixed(9);
const POPUP_TIME: Fields = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spark {
    pub at: Vector,
    pub height: Fixed,
    pub color: Color,
    velocity: Vector,
    climb: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burst {
    pub at: Vector,
    /// At its largest.
    pub width: Fixed,
    pub age: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Popup {
    pub at: Vector,
    pub points: u32,
    pub color: Color,
    pub age: Fields,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effects {
    rng: Rng,
    pub sparks: Vec<Spark>,
    pub bursts: Vec<Burst>,
    pub popups: Vec<Popup>,
}

impl Effects {
    pub fn new(rng: Rng) -> Self {
        Self { rng, sparks: Vec::new(), bursts: Vec::new(), popups: Vec::new() }
    }

    pub fn spray(&mut self, at: Vector, count: usize, color: Color) {
        for _ in 0..count.min(MOST_SPARKS - self.sparks.len()) {
            let way = Angle(self.rng.between(0, Angle::CIRCLE)).facing();
            let velocity = way * pace(self.rng.between(4, 16));
            let climb = pace(self.rng.between(0, 20));
            self.sparks.push(Spark { at, height: Fixed::percent(42), color, velocity, climb });
        }
    }

    pub fn burst(&mut self, at: Vector, width: Fixed) {
        self.bursts.push(Burst { at, width, age: 0 });
    }

    pub fn popup(&mut self, at: Vector, points: u32, color: Color) {
        self.popups.push(Popup { at, points, color, age: 0 });
    }

    pub fn tick(&mut self) {
        self.sparks.retain_mut(|spark| {
            spark.at = spark.at + spark.velocity;
            spark.height += spark.climb;
            spark.climb += -GRAVITY;
            spark.height > Fixed::ZERO
        });
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            burst.age < BURST_TIME
        });
        self.popups.retain_mut(|popup| {
            popup.age += 1;
            popup.age < POPUP_TIME
        });
    }
}
