//! Sparks, bursts and score pop-ups that have a place in the maze. They never touch the rules.

use super::head::Head;
use crate::games::raybox::level::{Angle, Fixed, Tile, Vector};
use crate::games::raybox::rules::World;
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Fields, Point, Popups, Rng};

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

#[derive(Clone)]
pub struct Effects {
    rng: Rng,
    pub sparks: Vec<Spark>,
    pub bursts: Vec<Burst>,
    /// The X of each is an index into `popup_places`.
    pub popups: Popups,
    pub popup_places: [Vector; 16],
    popup_count: usize,
    /// One for each seat.
    pub heads: Vec<Head>,
}

impl Effects {
    pub fn new(rng: Rng, world: &World) -> Self {
        let mut effects = Self {
            rng,
            sparks: Vec::new(),
            bursts: Vec::new(),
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
            self.sparks.push(Spark { at, height: Fixed::percent(42), color, velocity, climb });
        }
    }

    pub fn burst(&mut self, at: Vector, width: Fixed) {
        self.bursts.push(Burst { at, width, age: 0 });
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
            spark.climb += -GRAVITY;
            spark.height > Fixed::ZERO
        });
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            burst.age < BURST_TIME
        });
        self.popups.tick();
    }
}
