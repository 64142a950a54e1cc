//! A shot in flight.

use super::body::Body;
use super::runner::Runner;
use crate::games::onslaught::level::{Maze, Side};
use crate::games::onslaught::tuning::{SHOT_LIFE, SHOT_SPEED, TILE};
use crate::machine::{Point, Rect, Seat, Ticks};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Shot {
    pub seat: Seat,
    pub body: Body,
    pub heading: Side,
    pub age: Ticks,
    /// It has passed through something that it cannot hurt, which is reported only once.
    pub has_passed_through: bool,
    vertical_speed: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShotProgress {
    Flying,
    Spent,
    /// It met the tile in this square.
    HitTile(Point),
}

impl Shot {
    /// It starts inside the hero, so that it never starts inside a wall.
    pub fn new(seat: Seat, from: &Runner, vertical_speed: i32) -> Self {
        let Point { x, y } = from.body.centre();
        let body = Body::new(Rect::new(x - 1 + 2 * from.facing.sign(), y, 2, 1));
        Self { seat, body, heading: from.facing, age: 0, has_passed_through: false, vertical_speed }
    }

    pub fn fly(&mut self, maze: &Maze) -> ShotProgress {
        self.age += 1;
        // A slanting shot skims along a floor or a ceiling.
        self.body.move_y(maze, self.vertical_speed);
        if self.body.move_x(maze, self.heading.sign() * SHOT_SPEED) {
            ShotProgress::HitTile(
                (self.body.centre() + Point::new(2 * self.heading.sign(), 0)) / TILE,
            )
        } else if self.age > SHOT_LIFE {
            ShotProgress::Spent
        } else {
            ShotProgress::Flying
        }
    }

    /// The area in which it hits monsters. That is more than it covers, so that a near miss is a
    /// hit.
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.body.area.x - 1, self.body.area.y - 2, 4, 5)
    }
}
