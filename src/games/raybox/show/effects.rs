//! Sparks, bursts, score pop-ups and light that have a place in the maze. They never touch the rules.

use super::head::Head;
use super::light::{Lightmap, Source};
use crate::games::raybox::art::{ICE_GLOW, Shape};
use crate::games::raybox::level::{Angle, Fixed, Missile, Tile, Vector};
use crate::games::raybox::rules::World;
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Point, Popups, Rng, Ticks};

const MOST_SPARKS: usize = 160;
/// Beams leave room for this many other sparks.
const SPARKS_KEPT_FROM_BEAMS: usize = 32;
const MOST_GLOWS: usize = 6;
const GRAVITY: Fixed = Fixed(9);
const POPUP_TIME: Ticks = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spark {
    pub at: Vector,
    pub height: Fixed,
    pub color: Color,
    velocity: Vector,
    climb: Fixed,
    /// A spark of a beam hangs in the air for this long, where others fall.
    hang: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burst {
    pub at: Vector,
    /// At its largest.
    pub width: Fixed,
    pub age: Ticks,
}

/// A ring round a monster or a player whose shield has just stopped something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShieldFlash {
    pub at: Vector,
    /// The shape that it surrounds.
    pub around: Shape,
    pub age: Ticks,
}

#[derive(Clone)]
pub struct Effects {
    rng: Rng,
    pub sparks: Vec<Spark>,
    pub bursts: Vec<Burst>,
    pub shield_flashes: Vec<ShieldFlash>,
    /// The X of each is an index into `popup_places`.
    pub popups: Popups,
    pub popup_places: [Vector; 16],
    popup_count: usize,
    /// One for each seat.
    pub heads: Vec<Head>,
    pub light: Lightmap,
}

impl Effects {
    pub fn new(rng: Rng, world: &World) -> Self {
        let mut effects = Self {
            rng,
            light: Lightmap::new(world),
            sparks: Vec::new(),
            bursts: Vec::new(),
            shield_flashes: Vec::new(),
            popups: Popups::new(POPUP_TIME, 2),
            popup_places: Default::default(),
            popup_count: 0,
            heads: vec![Head::default(); world.players.len()],
        };
        effects.feel_floor(world);
        effects
    }

    pub fn feel_floor(&mut self, world: &World) {
        for (head, player) in self.heads.iter_mut().zip(&world.players) {
            head.tipped = world.maze.tile(player.at.square()) == Tile::Tipped;
        }
    }

    pub fn spray(&mut self, at: Vector, count: usize, color: Color) {
        for _ in 0..count.min(MOST_SPARKS - self.sparks.len()) {
            let way = Angle(self.rng.between(0, Angle::CIRCLE)).facing();
            let velocity = way * pace(self.rng.between(4, 16));
            let climb = pace(self.rng.between(0, 20));
            self.sparks.push(Spark {
                at,
                height: Fixed::percent(42),
                color,
                velocity,
                climb,
                hang: None,
            });
        }
    }

    /// A line of sparks that hang for `time`, from one place and height to another.
    pub fn beam(&mut self, from: (Vector, Fixed), to: (Vector, Fixed), time: Ticks, color: Color) {
        let count = (to.0 - from.0).length().of(6).clamp(1, 48);
        for step in (1..=count)
            .take((MOST_SPARKS - SPARKS_KEPT_FROM_BEAMS).saturating_sub(self.sparks.len()))
        {
            let share = Fixed::ratio(16 * step - self.rng.between(0, 15), 16 * count);
            // They crowd towards the start, which is nearest to the eye.
            let (at, height) =
                (from.0 + (to.0 - from.0) * (share * share), from.1 + (to.1 - from.1) * share);
            self.sparks.push(Spark {
                at,
                height,
                color,
                velocity: Vector::ZERO,
                climb: Fixed::ZERO,
                hang: Some(time),
            });
        }
    }

    /// Lets what burns light the maze round it, and shows what shields the Overmind.
    pub fn glow(&mut self, world: &World) {
        self.light.reset();
        let burning = world
            .shots
            .iter()
            .filter(|shot| matches!(shot.missile, Missile::Fireball { .. } | Missile::Rocket(_)));
        burning
            .take(MOST_GLOWS)
            .for_each(|shot| self.light.add(&world.maze, shot.at, Source(36, 1)));
        if let Some(boss) = world.boss().filter(|_| world.clock.is_multiple_of(BEAM_TIME)) {
            for pylon in world.pylons(boss) {
                self.beam(
                    (pylon.at, Fixed::percent(60)),
                    (boss.at, Fixed::percent(80)),
                    BEAM_TIME,
                    Color(ICE_GLOW[1]),
                );
            }
        }
    }

    pub fn burst(&mut self, at: Vector, width: Fixed) {
        self.bursts.push(Burst { at, width, age: 0 });
    }

    pub fn flash_shield(&mut self, at: Vector, around: Shape) {
        self.shield_flashes.retain(|flash| !flash.at.within(BODY, at));
        self.shield_flashes.push(ShieldFlash { at, around, age: 0 });
    }

    pub fn popup(&mut self, at: Vector, points: u32, color: Color) {
        self.popup_count = (self.popup_count + 1) % self.popup_places.len();
        self.popup_places[self.popup_count] = at;
        self.popups.add(Point::new(self.popup_count as i32, 0), points, color);
    }

    pub fn tick(&mut self) {
        self.heads.iter_mut().for_each(Head::tick);
        self.sparks.retain_mut(|spark| {
            spark.at = spark.at + spark.velocity;
            spark.height += spark.climb;
            match &mut spark.hang {
                Some(0) => return false,
                Some(left) => *left -= 1,
                None => spark.climb += -GRAVITY,
            }
            spark.height > Fixed::ZERO
        });
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            burst.age < BURST_TIME
        });
        self.shield_flashes.retain_mut(|flash| {
            flash.age += 1;
            flash.age < SHIELD_FLASH_TIME
        });
        self.popups.tick();
    }
}
