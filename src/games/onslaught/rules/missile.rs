//! What snowmen and bosses throw, and falling icicles. Any solid tile stops it, and no shot does.

use super::body::Body;
use crate::games::onslaught::level::{Maze, MissileKind, Side};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Ticks};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Missile {
    pub kind: MissileKind,
    pub body: Body,
    pub age: Ticks,
    velocity: Point,
    gravity: i32,
}

impl Missile {
    /// Flies straight along `offset`.
    pub fn aimed(kind: MissileKind, from: Point, offset: Point) -> Self {
        let body = Body::new(Rect::centred_on(from, MISSILE_SIZE));
        Self { kind, body, age: 0, velocity: velocity_towards(offset, MISSILE_SPEED), gravity: 0 }
    }

    pub fn horizontal(kind: MissileKind, from: Point, side: Side) -> Self {
        Self::aimed(kind, from, side.step())
    }

    /// Flies in an arc that comes down at the end of `offset`.
    pub fn lobbed(kind: MissileKind, from: Point, offset: Point) -> Self {
        let velocity = offset * SUBPIXELS / LOB_TIME - Point::new(0, LOB_GRAVITY * LOB_TIME / 2);
        Self { velocity, gravity: LOB_GRAVITY, ..Self::aimed(kind, from, offset) }
    }

    /// Falls from rest.
    pub fn dropped(kind: MissileKind, from: Point, gravity: i32) -> Self {
        Self { gravity, ..Self::aimed(kind, from, Point::ZERO) }
    }

    /// Moves for a tick, and says whether it flies on.
    pub fn fly(&mut self, maze: &Maze) -> bool {
        self.age += 1;
        self.velocity.y += self.gravity;
        self.body.move_through_walls(self.velocity);
        // A lob passes up through a ledge, so that its thrower can stand under one.
        let rising = self.gravity > 0 && self.velocity.y < 0;
        self.age < MISSILE_LIFE && (rising || !maze.is_blocked(self.body.hurtbox()))
    }
}

/// A velocity of `speed` in the direction of `offset`.
pub fn velocity_towards(offset: Point, speed: i32) -> Point {
    let length = (offset.x * offset.x + offset.y * offset.y).isqrt().max(1);
    Point::new(offset.x * speed / length, offset.y * speed / length)
}
