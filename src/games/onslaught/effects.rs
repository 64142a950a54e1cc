//! Dot explosions, blast rings and floating words. None of it touches play.

use super::tuning::FINE;
use crate::machine::{Color, Fields, Point, Rng, Sparks};
use arrayvec::ArrayVec;
use std::fmt;

pub const RING_LIFE: Fields = 12;
const NOTICE_LIFE: Fields = 40;
const SHAKE: Fields = 18;
const DOT_GRAVITY: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Points(u32),
    Seconds(i32),
    Plain(&'static str),
}

impl fmt::Display for Words {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Points(points) => write!(out, "{points}"),
            Self::Seconds(seconds) => write!(out, "{seconds:+}s"),
            Self::Plain(text) => out.write_str(text),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub at: Point,
    pub words: Words,
    pub color: Color,
    pub age: Fields,
}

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
    pub notices: ArrayVec<Notice, 8>,
    pub shake: Fields,
    rng: Rng,
}

impl Effects {
    pub fn new(mut rng: Rng) -> Self {
        let sparks = Sparks::new(rng.fork(), DOT_GRAVITY);
        Self { sparks, rings: ArrayVec::new(), notices: ArrayVec::new(), shake: 0, rng }
    }

    pub fn tick(&mut self) {
        self.sparks.tick();
        self.shake = self.shake.saturating_sub(1);
        self.rings.iter_mut().for_each(|ring| ring.age += 1);
        self.rings.retain(|ring| ring.age < RING_LIFE);
        self.notices.iter_mut().for_each(|notice| notice.age += 1);
        self.notices.retain(|notice| notice.age < NOTICE_LIFE);
    }

    /// A few slow dots: dust, chips or a glint.
    pub fn puff(&mut self, at: Point, color: Color) {
        self.sparks.burst(at, 3, FINE / 2, &[color]);
    }

    pub fn ring(&mut self, at: Point, color: Color) {
        push_newest(&mut self.rings, Ring { at, color, age: 0 });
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
    pub fn say(&mut self, at: Point, words: Words, color: Color) {
        let at = at - Point::new(0, 7);
        self.notices.retain(|old| (old.at.x - at.x).abs() > 6 || (old.at.y - at.y).abs() > 3);
        push_newest(&mut self.notices, Notice { at, words, color, age: 0 });
    }
}

fn push_newest<T, const MOST: usize>(list: &mut ArrayVec<T, MOST>, item: T) {
    if list.is_full() {
        list.remove(0);
    }
    list.push(item);
}
