//! A box that moves through the maze a pixel at a time, and so never enters a wall.

use super::super::level::{DOWN, Maze, Side, Tile, centre};
use super::super::tuning::{FASTEST_FALL, FINE, GRAVITY, TILE};
use crate::machine::{Point, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub area: Rect,
    /// The speed downwards.
    pub fall: i32,
    /// Movement that does not yet add up to a pixel.
    spare: Point,
}

impl Body {
    /// At the bottom of `square`, in the middle.
    pub fn in_square(square: Point, size: Size) -> Self {
        let corner = square * TILE + Point::new((TILE - size.w) / 2, TILE - size.h);
        Self::new(Rect::at(corner, size))
    }

    pub fn new(area: Rect) -> Self {
        Self { area, fall: 0, spare: Point::ZERO }
    }

    pub fn centre(&self) -> Point {
        centre(self.area)
    }

    /// The part that hurts or is hurt. It is small, so that a near miss is a miss.
    pub fn core(&self) -> Rect {
        Rect::new(self.area.x + 1, self.area.y + 1, self.area.w - 2, self.area.h - 2)
    }

    pub fn fits(&self, maze: &Maze, offset: Point) -> bool {
        !maze.blocks(Rect::at(self.area.corner() + offset, self.area.size()))
    }

    pub fn shift(&mut self, offset: Point) {
        self.area = Rect::at(self.area.corner() + offset, self.area.size());
    }

    pub fn is_grounded(&self, maze: &Maze) -> bool {
        self.fall >= 0 && !self.fits(maze, DOWN)
    }

    /// The square whose floor bears a grounded body: the one under its middle, if there is one.
    pub fn footing(&self, maze: &Maze) -> Point {
        let Rect { x, y, w, h } = self.area;
        let squares = [x + w / 2, x, x + w - 1].map(|x| Point::new(x, y + h - 1) / TILE);
        let borne = squares.into_iter().find(|&square| maze.has_floor(square));
        borne.unwrap_or(squares[0])
    }

    /// The tile that a grounded body stands on.
    pub fn floor(&self, maze: &Maze) -> Tile {
        maze.tile(self.footing(maze) + DOWN)
    }

    /// Whether the floor ends just beyond the body's middle.
    pub fn at_ledge(&self, maze: &Maze, side: Side) -> bool {
        let ahead = self.centre().x + if side == Side::Left { -2 } else { 1 };
        !maze.blocks(Rect::new(ahead, self.area.y + self.area.h, 1, 1))
    }

    /// How far it is to the floor, up to `most`.
    pub fn drop(&self, maze: &Maze, most: i32) -> i32 {
        (0..most).find(|&depth| !self.fits(maze, DOWN * (depth + 1))).unwrap_or(most)
    }

    /// Moves sideways for a tick, and says whether a wall stopped it.
    pub fn slide(&mut self, maze: &Maze, speed: i32) -> bool {
        let pixels = whole_pixels(&mut self.spare.x, speed);
        self.travel(maze, Point::new(pixels.signum(), 0), pixels.abs())
    }

    /// Moves down or up for a tick, and says whether a floor or a ceiling stopped it.
    pub fn sink(&mut self, maze: &Maze, speed: i32) -> bool {
        let pixels = whole_pixels(&mut self.spare.y, speed);
        self.travel(maze, Point::new(0, pixels.signum()), pixels.abs())
    }

    /// Moves for a tick, through anything.
    pub fn glide(&mut self, speed: Point) {
        let x = whole_pixels(&mut self.spare.x, speed.x);
        let y = whole_pixels(&mut self.spare.y, speed.y);
        self.shift(Point::new(x, y));
    }

    pub fn leap(&mut self, speed: i32) {
        (self.fall, self.spare.y) = (-speed, 0);
    }

    /// Obeys gravity for a tick, and says whether the body ends it on a floor.
    pub fn gravitate(&mut self, maze: &Maze) -> bool {
        if !self.is_grounded(maze) {
            self.fall = (self.fall + GRAVITY).min(FASTEST_FALL);
            if self.sink(maze, self.fall) {
                self.fall = 0;
            }
            if !self.is_grounded(maze) {
                return false;
            }
        }
        // The next fall starts with a whole pixel, so that no runner skims over a narrow gap.
        (self.fall, self.spare.y) = (0, FINE - 1);
        true
    }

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

/// Adds `speed` to `spare`, and takes out the whole pixels.
pub fn whole_pixels(spare: &mut i32, speed: i32) -> i32 {
    let total = *spare + speed;
    *spare = total % FINE;
    total / FINE
}
