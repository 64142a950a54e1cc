//! What heroes pick up: the tokens that monsters drop, and the power-ups that a level holds.

use super::body::Body;
use crate::games::onslaught::level::{Maze, PowerUp, Tile};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Size, Ticks};

const TOKEN_SIZE: Size = Size::new(4, 4);
/// A token that lands faster than this bounces.
const BOUNCE_SPEED: i32 = 40;

/// A power-up that waits in the maze.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pickup {
    pub power_up: PowerUp,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Token {
    pub body: Body,
    /// How long it has until it bursts.
    pub left: Ticks,
    /// Its speed to the right.
    drift: i32,
}

impl Token {
    /// Tosses a token out of a monster's body, which is at least as large and so clear of walls.
    pub fn new(from: &Body, drift: i32) -> Self {
        let mut body = Body::new(Rect::centred_on(from.centre(), TOKEN_SIZE));
        body.leap(-TOKEN_TOSS.y);
        Self { body, left: TOKEN_LIFE, drift }
    }

    pub fn is_urgent(&self) -> bool {
        self.left < TOKEN_WARNING
    }

    /// Moves for a tick. `to_hero` is the offset to the nearest hero.
    pub fn move_one_tick(&mut self, maze: &Maze, to_hero: Option<Point>) {
        let is_in_magnet_range =
            |offset: &Point| offset.manhattan_length() <= MAGNET_RANGE && offset.y.abs() < TILE;
        if let Some(offset) = to_hero.filter(is_in_magnet_range) {
            self.body.fall_speed = 0;
            self.body.move_x(maze, offset.x.signum() * MAGNET_SPEED);
            self.body.move_y(maze, offset.y.signum() * MAGNET_SPEED);
            return;
        }
        if self.body.move_x(maze, self.drift) {
            self.drift = -self.drift;
        }
        let impact = self.body.fall_speed;
        if self.body.apply_gravity(maze) {
            self.drift = match self.body.floor(maze) {
                Tile::Belt(side) => side.sign() * BELT_SPEED,
                _ => 0,
            };
            if impact > BOUNCE_SPEED {
                self.body.leap(impact * 2 / 3);
            }
        }
    }
}
