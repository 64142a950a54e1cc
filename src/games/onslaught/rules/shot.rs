//! A shot in flight.

use super::super::level::{Maze, Side};
use super::super::tuning::{SHOT_LIFE, SHOT_SPEED, TILE};
use super::{body::Body, runner::Runner};
use crate::machine::{Point, Rect, Seat, Ticks};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Shot {
    pub seat: Seat,
    pub body: Body,
    pub heading: Side,
    pub age: Ticks,
    /// It has passed through something that it cannot hurt, which is reported only once.
    pub has_passed_through: bool,
    climb: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flight {
    Flying,
    Spent,
    /// It met the tile in this square.
    Struck(Point),
}

impl Shot {
    /// It starts inside the hero, so that it never starts inside a wall.
    pub fn new(seat: Seat, from: &Runner, climb: i32) -> Self {
        let Point { x, y } = from.body.centre();
        let body = Body::new(Rect::new(x - 1 + 2 * from.facing.sign(), y, 2, 1));
        Self { seat, body, heading: from.facing, age: 0, has_passed_through: false, climb }
    }

    pub fn fly(&mut self, maze: &Maze) -> Flight {
        self.age += 1;
        // A slanting shot skims along a floor or a ceiling.
        self.body.sink(maze, self.climb);
        if self.body.slide(maze, self.heading.sign() * SHOT_SPEED) {
            Flight::Struck((self.body.centre() + Point::new(2 * self.heading.sign(), 0)) / TILE)
        } else if self.age > SHOT_LIFE {
            Flight::Spent
        } else {
            Flight::Flying
        }
    }

    /// What it hits. That is more than it covers, so that a near miss is a hit.
    pub fn reach(&self) -> Rect {
        Rect::new(self.body.area.x - 1, self.body.area.y - 2, 4, 5)
    }
}
