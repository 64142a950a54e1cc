//! A shot in flight.

use super::body::Body;
use super::runner::Runner;
use crate::games::onslaught::level::{Maze, Side, UpgradeKind};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Seat, Ticks, Upgrades};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Shot {
    pub seat: Seat,
    pub body: Body,
    pub heading: Side,
    pub age: Ticks,
    /// It has passed through something that it cannot hurt, which is reported only once.
    pub has_passed_through: bool,
    /// It is a boomerang on its way back.
    pub has_turned: bool,
    pub vertical_speed: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShotProgress {
    Flying,
    Spent,
    /// It met the tile in this square.
    HitTile(Point),
}

/// How long a shot flies.
pub fn shot_life(upgrades: Upgrades) -> Ticks {
    if upgrades.has(UpgradeKind::Blunderbuss) { BLUNDERBUSS_SHOT_LIFE } else { SHOT_LIFE }
}

/// The hits that a shot counts as.
pub fn shot_damage(upgrades: Upgrades) -> u8 {
    if upgrades.has(UpgradeKind::Cannon) { CANNON_DAMAGE } else { 1 }
}

impl Shot {
    /// A level shot from the middle of a body.
    pub fn new(seat: Seat, middle: Point, heading: Side) -> Self {
        Self {
            seat,
            body: Body::new(Rect::new(middle.x - 1, middle.y, 2, 1)),
            heading,
            age: 0,
            has_passed_through: false,
            has_turned: false,
            vertical_speed: 0,
        }
    }

    /// It starts inside the hero, so that it never starts inside a wall.
    pub fn from_gun(seat: Seat, runner: &Runner, heading: Side) -> Self {
        Self::new(seat, runner.body.centre() + heading.step() * 2, heading)
    }

    /// This shot, with `pairs` of slanting ones above and below it.
    pub fn fanned(self, pairs: i32) -> impl Iterator<Item = Self> {
        let slants = (1..=pairs).flat_map(|pair| [-pair, pair]);
        let slanted = move |slant| Self { vertical_speed: slant * FAN_VERTICAL_SPEED, ..self };
        std::iter::once(self).chain(slants.map(slanted))
    }

    pub fn fly(&mut self, maze: &Maze, life: Ticks) -> ShotProgress {
        self.age += 1;
        // A slanting shot skims along a floor or a ceiling.
        self.body.move_y(maze, self.vertical_speed);
        if self.body.move_x(maze, self.heading.sign() * SHOT_SPEED) {
            ShotProgress::HitTile(
                (self.body.centre() + Point::new(2 * self.heading.sign(), 0)) / TILE,
            )
        } else if self.age > life {
            ShotProgress::Spent
        } else {
            ShotProgress::Flying
        }
    }

    /// Sends it back the way that it came, for as long again.
    pub fn turn_back(&mut self) {
        self.heading = self.heading.opposite();
        self.vertical_speed = -self.vertical_speed;
        self.age = 0;
        self.has_turned = true;
    }

    /// The area in which it hits monsters. That is more than it covers, so that a near miss is a
    /// hit.
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.body.area.x - 1, self.body.area.y - 2, 4, 5)
    }
}
