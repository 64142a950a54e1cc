//! Dot explosions, blast rings, pop-ups and screen shake. None of it affects play.

use crate::games::onslaught::art::COLORS;
use crate::games::onslaught::rules::event::CauseOfDeath;
use crate::games::onslaught::tuning::SUBPIXELS;
use crate::machine::{
    Color, Flash, Point, Popups, Rect, Rng, Shake, Sparks, TICKS_PER_SECOND, Ticks,
};
use arrayvec::ArrayVec;
use std::fmt::{self, Display};

pub const RING_LIFE: Ticks = 12;
/// The radius that an ordinary ring grows to.
const RING_REACH: i32 = 8;
const MOST_RINGS: usize = 12;
const POPUP_LIFE: Ticks = 40;
const POPUP_RISES_EVERY: Ticks = 8;
/// A pop-up starts this far above what it is about.
const POPUP_HEIGHT: i32 = 7;
const PENALTY_LIFE: Ticks = 125;
const SHAKE_LENGTH: Ticks = 18;
const SPARK_GRAVITY: i32 = 3;

/// How strong a flash is at each of its steps, in per cent. Each step repaints the whole screen.
const FLASH_STEPS: &[i32] = &[45, 18];

/// The expanding ring of a blast.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub centre: Point,
    pub color: Color,
    /// The radius that it grows to.
    pub reach: i32,
    pub age: Ticks,
}

/// The tokens that have just burst, and what they took from the clock.
#[derive(Clone, Copy, Debug)]
pub struct Penalty {
    pub tokens: u32,
    pub cost: Ticks,
    /// Where the last token burst.
    pub at: Point,
    /// Ticks since the last token burst.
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
        let article =
            |noun: &str| if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        match *self {
            Self::Monster(kind) => {
                let name = kind.spec().name;
                write!(out, " Caught by {} {name} ", article(name))
            }
            Self::Missile(kind) => {
                let name = kind.spec().name;
                write!(out, " Hit by {} {name} ", article(name))
            }
            Self::Boss(kind) => write!(out, " Caught by {} ", kind.spec().title),
            Self::Vent => out.write_str(" Burnt by a vent "),
            Self::TimeUp => out.write_str(" Out of time "),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Effects {
    pub sparks: Sparks,
    pub rings: ArrayVec<Ring, MOST_RINGS>,
    pub popups: Popups,
    pub penalty: Option<Penalty>,
    pub shake: Shake,
    pub flash: Flash,
    rng: Rng,
}

impl Effects {
    pub fn new(mut rng: Rng) -> Self {
        Self {
            sparks: Sparks::new(rng.fork(), SPARK_GRAVITY),
            rings: ArrayVec::new(),
            popups: Popups::new(POPUP_LIFE, POPUP_RISES_EVERY),
            penalty: None,
            shake: Shake::SIDEWAYS,
            flash: Flash::default(),
            rng,
        }
    }

    pub fn tick(&mut self) {
        self.sparks.tick();
        self.shake.tick();
        self.popups.tick();
        for ring in &mut self.rings {
            ring.age += 1;
        }
        self.rings.retain(|ring| ring.age < RING_LIFE);
        self.flash.tick();
        if let Some(penalty) = &mut self.penalty {
            penalty.age += 1;
        }
        self.penalty = self.penalty.filter(|penalty| penalty.age < PENALTY_LIFE);
    }

    /// A few slow dots: dust, chips or a glint.
    pub fn puff(&mut self, at: Point, color: Color) {
        self.sparks.burst(at, 3, SUBPIXELS / 2, &[color]);
    }

    /// The sparks where something strikes armour, a shield or a boss.
    pub fn impact(&mut self, at: Point, colors: [Color; 2]) {
        self.sparks.burst(at, 5, SUBPIXELS, &colors);
    }

    pub fn ring(&mut self, centre: Point, color: Color) {
        self.wide_ring(centre, color, RING_REACH);
    }

    pub fn wide_ring(&mut self, centre: Point, color: Color, reach: i32) {
        if self.rings.is_full() {
            self.rings.remove(0);
        }
        self.rings.push(Ring { centre, color, reach, age: 0 });
    }

    pub fn explosion(&mut self, at: Point, color: Color) {
        self.ring(at, color);
        self.sparks.burst(at, 11, SUBPIXELS * 5 / 4, &[color, color, Color::WHITE]);
    }

    /// The explosion of a hero or a boss, which shakes the view.
    pub fn large_explosion(&mut self, at: Point, color: Color) {
        self.explosion(at, color);
        self.sparks.burst(at, 40, SUBPIXELS * 2, &[color, color, Color::WHITE]);
        self.shake.start(SHAKE_LENGTH);
    }

    pub fn start_flash(&mut self, color: Color) {
        self.flash.start(color, FLASH_STEPS);
    }

    pub fn firework_above(&mut self, at: Point) {
        self.firework_within(Rect::new(at.x - 30, at.y - 18, 60, 14));
    }

    /// An explosion of a random colour, at a random place in `area` or on its edge.
    pub fn firework_within(&mut self, area: Rect) {
        let offset = Point::new(self.rng.between(0, area.w), self.rng.between(0, area.h));
        let color = self.rng.pick(&COLORS.fireworks);
        self.explosion(area.corner() + offset, color);
    }

    /// Shows what a burst token cost. Bursts that come close together are added up.
    pub fn add_penalty(&mut self, at: Point, cost: Ticks) {
        let mut penalty = Penalty { tokens: 1, cost, at, age: 0 };
        if let Some(earlier) = self.penalty {
            penalty.tokens += earlier.tokens;
            penalty.cost += earlier.cost;
        }
        self.penalty = Some(penalty);
    }

    /// Floats `text` up from above `at`, in place of any pop-up that it would cover.
    pub fn popup(&mut self, at: Point, text: impl Display, color: Color) {
        let at = at - Point::new(0, POPUP_HEIGHT);
        self.popups.retain(|old| (old.x - at.x).abs() > 6 || (old.y - at.y).abs() > 3);
        self.popups.add(at, text, color);
    }
}
