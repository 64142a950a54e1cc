//! What heroes pick up: the tokens that monsters drop, and the power-ups that a level holds.

use super::super::level::{Maze, PowerUp, Tile, distance};
use super::super::tuning::*;
use super::body::Body;
use crate::machine::{Point, Rect, Size, Ticks};

const TOKEN: Size = Size::new(4, 4);
/// A token that lands faster than this bounces.
const BOUNCY: i32 = 40;

/// A power-up that waits in the maze.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pickup {
    pub power_up: PowerUp,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Token {
    pub body: Body,
    pub left: Ticks,
    drift: i32,
}

impl Token {
    /// Tosses a token out of a monster's body, which is at least as large and so clear of walls.
    pub fn new(from: &Body, drift: i32) -> Self {
        let corner = from.centre() - Point::new(TOKEN.w / 2, TOKEN.h / 2);
        let mut body = Body::new(Rect::at(corner, TOKEN));
        body.leap(-TOKEN_TOSS.y);
        Self { body, left: TOKEN_LIFE, drift }
    }

    pub fn is_urgent(&self) -> bool {
        self.left < TOKEN_WARNING
    }

    /// Moves for a tick. `to_hero` is the way to the nearest one.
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
