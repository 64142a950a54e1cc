//! What heroes pick up: tokens, and the power-ups that a level holds.

use super::body::Body;
use super::missile::velocity_towards;
use super::monster::Origin;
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

/// The stars of a level whose gun is jammed, of which one is out at a time.
#[derive(Clone, Debug, Default, Hash)]
pub struct StarQueue {
    /// The stars that are not out, with the next one first.
    pub stars: Vec<Pickup>,
    /// How long until the next one appears. It is zero while one is out.
    pub wait: Ticks,
    /// How long the one that is out has been.
    pub out_for: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TokenState {
    /// It falls, and bursts after this long.
    Dropped { left: Ticks },
    /// It was there from the start, and waits where it is.
    Laid,
    /// A magnet, a lodestone or a harpoon has called it, and it flies through walls to the nearest hero.
    Called,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Token {
    pub body: Body,
    pub state: TokenState,
    /// What its burst brings back or heals, if anything.
    pub origin: Option<Origin>,
    /// It kills the first monster that touches it.
    pub is_hot: bool,
    /// Its speed to the right.
    drift: i32,
}

impl Token {
    /// Tosses a token out of a monster's body, which is at least as large and so clear of walls.
    pub fn dropped(from: &Body, drift: i32, life: Ticks) -> Self {
        let mut body = Body::new(Rect::centred_on(from.centre(), TOKEN_SIZE));
        body.leap(-TOKEN_TOSS.y);
        Self { body, state: TokenState::Dropped { left: life }, origin: None, is_hot: false, drift }
    }

    pub fn laid(square: Point) -> Self {
        let mut body = Body::in_square(square, TOKEN_SIZE);
        body.shift(Point::UP * 2);
        Self { body, state: TokenState::Laid, origin: None, is_hot: false, drift: 0 }
    }

    /// How long it has until it bursts, if it ever will.
    pub fn time_left(&self) -> Option<Ticks> {
        if let TokenState::Dropped { left } = self.state { Some(left) } else { None }
    }

    pub fn is_urgent(&self) -> bool {
        self.time_left().is_some_and(|left| left < TOKEN_WARNING)
    }

    pub fn is_laid(&self) -> bool {
        self.state == TokenState::Laid
    }

    pub fn is_called(&self) -> bool {
        self.state == TokenState::Called
    }

    /// Moves and ages for a tick. `to_hero` is the offset to the nearest living hero.
    pub fn move_one_tick(&mut self, maze: &Maze, to_hero: Option<Point>) {
        match &mut self.state {
            TokenState::Laid => {}
            TokenState::Called => {
                let offset = to_hero.unwrap_or_default();
                self.body.move_through_walls(velocity_towards(offset, CALLED_TOKEN_SPEED));
            }
            TokenState::Dropped { left } => {
                // Like the clock, tokens wait while there is nobody to fetch them.
                *left -= u32::from(to_hero.is_some());
                self.tumble(maze, to_hero);
            }
        }
    }

    fn tumble(&mut self, maze: &Maze, to_hero: Option<Point>) {
        let is_in_pull_range =
            |offset: &Point| offset.manhattan_length() <= TOKEN_PULL_RANGE && offset.y.abs() < TILE;
        if let Some(offset) = to_hero.filter(is_in_pull_range) {
            self.body.fall_speed = 0;
            self.body.move_x(maze, offset.x.signum() * TOKEN_PULL_SPEED);
            self.body.move_y(maze, offset.y.signum() * TOKEN_PULL_SPEED);
            return;
        }
        let blown = if self.body.is_grounded(maze) { 0 } else { maze.wind_speed() };
        if self.body.move_x(maze, self.drift + blown) {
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
