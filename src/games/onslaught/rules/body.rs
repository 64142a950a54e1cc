//! A box that moves through the maze a pixel at a time, and so never enters a wall.

use crate::games::onslaught::level::{Maze, Side, Tile};
use crate::games::onslaught::tuning::{FASTEST_FALL, GRAVITY, SUBPIXELS, TILE};
use crate::machine::{Point, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub area: Rect,
    /// The speed downwards.
    pub fall_speed: i32,
    /// Movement that does not yet add up to a pixel.
    remainder: Point,
}

impl Body {
    /// At the bottom of `square`, in the middle.
    pub fn in_square(square: Point, size: Size) -> Self {
        let corner = square * TILE + Point::new((TILE - size.w) / 2, TILE - size.h);
        Self::new(Rect::at(corner, size))
    }

    pub fn new(area: Rect) -> Self {
        Self { area, fall_speed: 0, remainder: Point::ZERO }
    }

    pub fn centre(&self) -> Point {
        self.area.centre()
    }

    /// The part that hurts or is hurt. It is small, so that a near miss is a miss.
    pub fn hurtbox(&self) -> Rect {
        self.area.grown(-1)
    }

    /// Whether it would be clear of walls if it were moved by `offset`.
    pub fn fits(&self, maze: &Maze, offset: Point) -> bool {
        !maze.is_blocked(self.area.shifted(offset))
    }

    pub fn shift(&mut self, offset: Point) {
        self.area = self.area.shifted(offset);
    }

    pub fn is_grounded(&self, maze: &Maze) -> bool {
        self.fall_speed >= 0 && !self.fits(maze, Point::DOWN)
    }

    /// The square whose floor supports a grounded body: the one under its middle, if there is one.
    pub fn standing_square(&self, maze: &Maze) -> Point {
        let Rect { x, y, w, h } = self.area;
        let squares = [x + w / 2, x, x + w - 1].map(|x| Point::new(x, y + h - 1) / TILE);
        let supported = squares.into_iter().find(|&square| maze.has_floor(square));
        supported.unwrap_or(squares[0])
    }

    /// The tile that a grounded body stands on.
    pub fn floor(&self, maze: &Maze) -> Tile {
        maze.tile(self.standing_square(maze) + Point::DOWN)
    }

    /// Whether the floor ends just beyond the body's middle.
    pub fn is_at_floor_edge(&self, maze: &Maze, side: Side) -> bool {
        let ahead = self.centre().x + if side == Side::Left { -2 } else { 1 };
        !maze.is_blocked(Rect::new(ahead, self.area.y + self.area.h, 1, 1))
    }

    /// How far it is to the floor, up to `most`.
    pub fn distance_to_floor(&self, maze: &Maze, most: i32) -> i32 {
        (0..most).find(|&depth| !self.fits(maze, Point::DOWN * (depth + 1))).unwrap_or(most)
    }

    /// Moves sideways for a tick, and says whether a wall stopped it.
    pub fn move_x(&mut self, maze: &Maze, speed: i32) -> bool {
        let pixels = whole_pixels(&mut self.remainder.x, speed);
        self.travel(maze, Point::new(pixels.signum(), 0), pixels.abs())
    }

    /// Moves down or up for a tick, and says whether a floor or a ceiling stopped it.
    pub fn move_y(&mut self, maze: &Maze, speed: i32) -> bool {
        let pixels = whole_pixels(&mut self.remainder.y, speed);
        self.travel(maze, Point::new(0, pixels.signum()), pixels.abs())
    }

    /// Moves for a tick, through anything.
    pub fn move_through_walls(&mut self, speed: Point) {
        let x = whole_pixels(&mut self.remainder.x, speed.x);
        let y = whole_pixels(&mut self.remainder.y, speed.y);
        self.shift(Point::new(x, y));
    }

    pub fn leap(&mut self, speed: i32) {
        self.fall_speed = -speed;
        self.remainder.y = 0;
    }

    /// Obeys gravity for a tick, and says whether the body ends it on a floor.
    pub fn apply_gravity(&mut self, maze: &Maze) -> bool {
        if !self.is_grounded(maze) {
            self.fall_speed = (self.fall_speed + GRAVITY).min(FASTEST_FALL);
            if self.move_y(maze, self.fall_speed) {
                self.fall_speed = 0;
            }
            if !self.is_grounded(maze) {
                return false;
            }
        }
        // The next fall starts with a whole pixel, so that no runner skims over a narrow gap.
        self.remainder.y = SUBPIXELS - 1;
        self.fall_speed = 0;
        true
    }

    /// Takes up to `pixels` steps, and says whether something solid stopped it.
    fn travel(&mut self, maze: &Maze, step: Point, pixels: i32) -> bool {
        for _ in 0..pixels {
            if !self.fits(maze, step) {
                return true;
            }
            self.shift(step);
        }
        false
    }
}

/// Adds `speed` to `remainder`, and takes out the whole pixels.
pub fn whole_pixels(remainder: &mut i32, speed: i32) -> i32 {
    let total = *remainder + speed;
    *remainder = total % SUBPIXELS;
    total / SUBPIXELS
}
