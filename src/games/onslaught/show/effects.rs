//! Dot explosions, blast rings and floating words. None of it touches play.

use super::super::tuning::FINE;
use crate::machine::{Color, Fields, Point, Popups, Rng, Sparks};
use arrayvec::ArrayVec;
use std::fmt::Display;

pub const RING_LIFE: Fields = 12;
const POPUP_LIFE: Fields = 40;
const SHAKE: Fields = 18;
const DOT_GRAVITY: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub at: Point,
    pub color: Color,
    pub age: Fields,
}

#[derive(Clone, Debug)]
pub struct Effects {
    pub sparks: Sparks,
    pub rings: ArrayVec<Ring, 12>,
    pub popups: Popups,
    pub shake: Fields,
    rng: Rng,
}

impl Effects {
    pub fn new(mut rng: Rng) -> Self {
        let sparks = Sparks::new(rng.fork(), DOT_GRAVITY);
        Self { sparks, rings: ArrayVec::new(), popups: Popups::new(POPUP_LIFE, 8), shake: 0, rng }
    }

    pub fn tick(&mut self) {
        self.sparks.tick();
        self.shake = self.shake.saturating_sub(1);
        self.rings.iter_mut().for_each(|ring| ring.age += 1);
        self.rings.retain(|ring| ring.age < RING_LIFE);
        self.popups.tick();
    }

    /// A few slow dots: dust, chips or a glint.
    pub fn puff(&mut self, at: Point, color: Color) {
        self.sparks.burst(at, 3, FINE / 2, &[color]);
    }

    pub fn ring(&mut self, at: Point, color: Color) {
        if self.rings.is_full() {
            self.rings.remove(0);
        }
        self.rings.push(Ring { at, color, age: 0 });
    }

    pub fn explode(&mut self, at: Point, color: Color) {
        self.ring(at, color);
        self.sparks.burst(at, 18, FINE * 5 / 4, &[color, color, Color::WHITE]);
    }

    /// The largest explosion, which shakes the view.
    pub fn shatter(&mut self, at: Point, color: Color) {
        self.explode(at, color);
        self.sparks.burst(at, 40, FINE * 2, &[color, color, Color::WHITE]);
        self.shake = SHAKE;
    }

    /// An explosion somewhere above `below`.
    pub fn firework(&mut self, below: Point, colors: &[Color]) {
        let offset = Point::new(self.rng.between(-30, 30), self.rng.between(-18, -4));
        let color = self.rng.pick(colors);
        self.explode(below + offset, color);
    }

    /// Floats `words` up from above `at`, in place of any that they would cover.
    pub fn say(&mut self, at: Point, words: impl Display, color: Color) {
        let at = at - Point::new(0, 7);
        self.popups.retain(|old| (old.x - at.x).abs() > 6 || (old.y - at.y).abs() > 3);
        self.popups.add(at, words, color);
    }
}
