//! Dot explosions, blast rings and floating words. None of it touches play.

use super::super::level::Kind;
use super::super::rules::event::CauseOfDeath;
use super::super::tuning::FINE;
use crate::machine::{Color, Point, Popups, Rect, Rng, Sparks, TICKS_PER_SECOND, Ticks};
use arrayvec::ArrayVec;
use std::fmt::{self, Display};

pub const RING_LIFE: Ticks = 12;
const POPUP_LIFE: Ticks = 40;
const PENALTY_LIFE: Ticks = 125;
const SHAKE: Ticks = 18;
const DOT_GRAVITY: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub at: Point,
    pub color: Color,
    pub age: Ticks,
}

/// The tokens that have just burst, and what they took from the clock.
#[derive(Clone, Copy, Debug)]
pub struct Penalty {
    pub tokens: u32,
    pub cost: Ticks,
    /// Where the last one was, and how long ago.
    pub at: Point,
    pub age: Ticks,
}

impl Display for Penalty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.cost.div_ceil(TICKS_PER_SECOND);
        match self.tokens {
            1 => write!(out, " TOKEN BURST: -{seconds}s "),
            tokens => write!(out, " {tokens} TOKENS BURST: -{seconds}s "),
        }
    }
}

impl Display for CauseOfDeath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Monster(kind) => {
                let (name, _) = Kind::NAMED[kind as usize];
                let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
                write!(out, " Caught by {article} {name} ")
            }
            Self::Boss(kind) => write!(out, " Caught by {} ", kind.title()),
            Self::Missile(kind) => write!(out, " Hit by a {} ", kind.name()),
            Self::Vent => out.write_str(" Burnt by a vent "),
            Self::TimeUp => out.write_str(" Out of time "),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Effects {
    pub penalty: Option<Penalty>,
    pub sparks: Sparks,
    pub rings: ArrayVec<Ring, 12>,
    pub popups: Popups,
    pub shake: Ticks,
    rng: Rng,
}

impl Effects {
    pub fn new(mut rng: Rng) -> Self {
        let sparks = Sparks::new(rng.fork(), DOT_GRAVITY);
        Self {
            sparks,
            rings: ArrayVec::new(),
            popups: Popups::new(POPUP_LIFE, 8),
            shake: 0,
            penalty: None,
            rng,
        }
    }

    pub fn tick(&mut self) {
        self.sparks.tick();
        self.shake = self.shake.saturating_sub(1);
        self.rings.iter_mut().for_each(|ring| ring.age += 1);
        self.rings.retain(|ring| ring.age < RING_LIFE);
        self.popups.tick();
        self.penalty = self
            .penalty
            .map(|it| Penalty { age: it.age + 1, ..it })
            .filter(|it| it.age < PENALTY_LIFE);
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

    /// An explosion somewhere in `area`.
    pub fn blow_up(&mut self, area: Rect, colors: &[Color]) {
        let offset = Point::new(self.rng.between(0, area.w), self.rng.between(0, area.h));
        let color = self.rng.pick(colors);
        self.explode(area.corner() + offset, color);
    }

    /// Bursts that come close together are added up.
    pub fn penalise(&mut self, at: Point, cost: Ticks) {
        let (tokens, before) = self.penalty.map_or((0, 0), |it| (it.tokens, it.cost));
        self.penalty = Some(Penalty { tokens: tokens + 1, cost: before + cost, at, age: 0 });
    }

    /// Floats `words` up from above `at`, in place of any that they would cover.
    pub fn say(&mut self, at: Point, words: impl Display, color: Color) {
        let at = at - Point::new(0, 7);
        self.popups.retain(|old| (old.x - at.x).abs() > 6 || (old.y - at.y).abs() > 3);
        self.popups.add(at, words, color);
    }
}
