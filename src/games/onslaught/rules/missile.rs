//! What snowmen and bosses throw. Any solid tile stops it, and no shot does.

use super::super::level::{Maze, Side};
use super::super::tuning::*;
use super::body::Body;
use crate::machine::{Point, Rect, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MissileKind {
    Snowball,
    Cheese,
    Sting,
    Bolt,
    Fireball,
}

impl MissileKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Snowball => "snowball",
            Self::Cheese => "cheese",
            Self::Sting => "sting",
            Self::Bolt => "bolt",
            Self::Fireball => "fireball",
        }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Missile {
    pub kind: MissileKind,
    pub body: Body,
    pub age: Ticks,
    speed: Point,
    gravity: i32,
}

impl Missile {
    /// Flies straight along `way`.
    pub fn aimed(kind: MissileKind, from: Point, way: Point) -> Self {
        let body = Body::new(Rect::at(from - Point::new(MISSILE.w / 2, MISSILE.h / 2), MISSILE));
        Self { kind, body, age: 0, speed: along(way, MISSILE_SPEED), gravity: 0 }
    }

    pub fn level(kind: MissileKind, from: Point, side: Side) -> Self {
        Self::aimed(kind, from, Point::new(side.sign(), 0))
    }

    /// Flies in an arc that comes down at the end of `way`.
    pub fn lobbed(kind: MissileKind, from: Point, way: Point) -> Self {
        let speed = way * FINE / LOB_TIME - Point::new(0, LOB_GRAVITY * LOB_TIME / 2);
        Self { speed, gravity: LOB_GRAVITY, ..Self::aimed(kind, from, way) }
    }

    /// Moves for a tick, and says whether it flies on.
    pub fn fly(&mut self, maze: &Maze) -> bool {
        self.age += 1;
        self.speed.y += self.gravity;
        self.body.glide(self.speed);
        // A lob passes up through a ledge, so that its thrower can stand under one.
        let rising = self.gravity > 0 && self.speed.y < 0;
        self.age < MISSILE_LIFE && (rising || !maze.blocks(self.body.core()))
    }
}

/// A velocity of `speed` in the direction of `way`.
pub fn along(way: Point, speed: i32) -> Point {
    let length = (way.x * way.x + way.y * way.y).isqrt().max(1);
    Point::new(way.x * speed / length, way.y * speed / length)
}
