//! What heroes pick up: the tokens that monsters drop, and the gifts that a level holds.

use super::body::Body;
use super::maze::{Maze, Side, Tile, distance};
use super::tuning::*;
use crate::machine::{Fields, Point, Rect, Size};

const TOKEN: Size = Size::new(4, 4);
/// A token that lands faster than this bounces.
const BOUNCY: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Rapid,
    Fan,
    Star,
    Clock,
}

impl Gift {
    pub const ALL: [Self; 4] = [Self::Rapid, Self::Fan, Self::Star, Self::Clock];

    pub fn name(self) -> &'static str {
        ["RAPID", "FAN", "STAR", "TIME"][self as usize]
    }

    /// How long it lasts, or how much time it gives.
    pub fn time(self) -> Fields {
        match self {
            Self::Rapid | Self::Fan => GUN_TIME,
            Self::Star => STAR_TIME,
            Self::Clock => CLOCK_GIFT,
        }
    }
}

/// A gift that waits in the maze.
#[derive(Clone, Copy, Debug)]
pub struct Parcel {
    pub gift: Gift,
    pub body: Body,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub body: Body,
    pub left: Fields,
    drift: i32,
}

impl Token {
    /// Tosses a token out of a monster's body, which is at least as large and so clear of walls.
    pub fn new(from: &Body, towards: Side) -> Self {
        let corner = from.centre() - Point::new(TOKEN.w / 2, TOKEN.h / 2);
        let mut body = Body::new(Rect::at(corner, TOKEN));
        body.leap(-TOKEN_TOSS.y);
        Self { body, left: TOKEN_LIFE, drift: towards.sign() * TOKEN_TOSS.x }
    }

    pub fn is_urgent(&self) -> bool {
        self.left < TOKEN_WARNING
    }

    /// Moves for a field. `to_hero` is the way to the nearest one.
    pub fn tumble(&mut self, maze: &Maze, to_hero: Option<Point>) {
        let pulls = |way: &Point| distance(*way) <= MAGNET && way.y.abs() < TILE;
        if let Some(way) = to_hero.filter(pulls) {
            self.body.fall = 0;
            self.body.slide(maze, way.x.signum() * MAGNET_PULL);
            self.body.sink(maze, way.y.signum() * MAGNET_PULL);
            return;
        }
        if self.body.slide(maze, self.drift) {
            self.drift = -self.drift;
        }
        let impact = self.body.fall;
        if self.body.gravitate(maze) {
            self.drift = match self.body.floor(maze) {
                Tile::Belt(side) => side.sign() * BELT,
                _ => 0,
            };
            if impact > BOUNCY {
                self.body.leap(impact * 2 / 3);
            }
        }
    }
}
