//! How a hero runs and jumps. It is a small value, so that the pilot can try moves out on a copy.

use super::super::level::{Maze, Side, Tile, UP, middle};
use super::super::tuning::*;
use super::body::Body;
use crate::machine::{Point, Ticks};

/// What a tick's movement calls for a sound for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    Jumped,
    Sprang,
    Landed,
    /// Went through a door.
    Warped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Runner {
    pub body: Body,
    pub facing: Side,
    pub grounded: bool,
    /// A current has hold of it.
    pub floating: bool,
    /// It came out of the door that it is in, and so is not sent back.
    in_doorway: bool,
    hover: Ticks,
    grace: Ticks,
    buffer: Ticks,
}

impl Runner {
    pub fn new(square: Point, maze: &Maze) -> Self {
        let body = Body::in_square(square, ACTOR);
        let grounded = body.is_grounded(maze);
        let floating = maze.tile(square) == Tile::Current;
        let in_doorway = matches!(maze.tile(square), Tile::Door { .. });
        Self {
            body,
            facing: Side::Right,
            grounded,
            floating,
            in_doorway,
            hover: 0,
            grace: 0,
            buffer: 0,
        }
    }

    /// Whether a floor or a current bears it.
    pub fn is_borne(&self) -> bool {
        self.grounded || self.floating
    }

    /// The square that it stands or floats in.
    pub fn square(&self, maze: &Maze) -> Point {
        if self.floating { self.body.centre() / TILE } else { self.body.footing(maze) }
    }

    pub fn step(&mut self, maze: &Maze, run: Option<Side>, jump: bool) -> Option<Motion> {
        self.buffer = if jump { JUMP_BUFFER } else { self.buffer.saturating_sub(1) };
        self.grace = if self.grounded { LEDGE_GRACE } else { self.grace.saturating_sub(1) };
        if self.floating && self.body.fall >= -CURRENT {
            self.grace = CURRENT_GRACE;
        }
        self.facing = run.unwrap_or(self.facing);
        let floor = if self.grounded { self.body.floor(maze) } else { Tile::Open };
        let carried = if let Tile::Belt(side) = floor { side.sign() * BELT } else { 0 };
        self.body.slide(maze, run.map_or(0, Side::sign) * RUN + carried);

        let take_off = if floor == Tile::Spring {
            Some(self.take_off(SPRING, Motion::Sprang))
        } else if self.buffer > 0 && self.grace > 0 {
            Some(self.take_off(JUMP, Motion::Jumped))
        } else {
            None
        };
        let was_grounded = self.grounded;
        self.fly(maze, run);
        let landed = (self.grounded && !was_grounded).then_some(Motion::Landed);
        self.use_door(maze).or(take_off).or(landed)
    }

    fn use_door(&mut self, maze: &Maze) -> Option<Motion> {
        let square = self.body.centre() / TILE;
        let Tile::Door { exit: (x, y), .. } = maze.tile(square) else {
            self.in_doorway = false;
            return None;
        };
        if self.in_doorway || (self.body.centre().x - middle(square).x).abs() > DOOR_REACH {
            return None;
        }
        let facing = self.facing;
        *self = Self { facing, ..Self::new(square + Point::new(x.into(), y.into()), maze) };
        Some(Motion::Warped)
    }

    fn take_off(&mut self, speed: i32, motion: Motion) -> Motion {
        self.body.leap(speed);
        (self.hover, self.grace, self.buffer) = (HOVER, 0, 0);
        motion
    }

    fn fly(&mut self, maze: &Maze, run: Option<Side>) {
        self.floating = maze.tile(self.body.centre() / TILE) == Tile::Current;
        if self.floating {
            return self.float(maze, run);
        }
        if self.body.fall < 0 {
            self.slip_round_corner(maze, run);
        } else if self.hover > 0 && !self.body.is_grounded(maze) {
            self.hover -= 1;
            return;
        }
        self.grounded = self.body.gravitate(maze);
        if self.grounded {
            self.hover = 0;
        }
    }

    fn float(&mut self, maze: &Maze, run: Option<Side>) {
        let fall = self.body.fall;
        self.body.fall =
            if fall < -CURRENT { fall + GRAVITY } else { (fall - CURRENT_PULL).max(-CURRENT) };
        if self.body.fall < 0 {
            self.slip_round_corner(maze, run);
        }
        if self.body.sink(maze, self.body.fall) {
            self.body.fall = 0;
        }
        (self.grounded, self.hover) = (false, 0);
    }

    fn slip_round_corner(&mut self, maze: &Maze, run: Option<Side>) {
        let overhead = UP * (1 - self.body.fall / FINE);
        if self.body.fits(maze, overhead) {
            return;
        }
        // Against the run, the slip only undoes the step that went under the corner.
        let reach = |side: Side| if run == Some(side.other()) { 2 } else { CORNER_SLIP };
        let slip = Side::BOTH
            .into_iter()
            .flat_map(|side| (1..=reach(side)).map(move |x| Point::new(x * side.sign(), 0)))
            .find(|&slip| self.body.fits(maze, slip) && self.body.fits(maze, slip + overhead));
        self.body.shift(slip.unwrap_or_default());
    }
}
