//! How a hero runs and jumps. It is a small value, so that the pilot can try moves out on a copy.

use super::body::Body;
use crate::games::onslaught::level::{Maze, Side, Tile, square_centre};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Ticks};

/// Something notable in a tick of movement, which the show answers with a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    Jumped,
    /// It jumped again in the air.
    Flapped,
    UsedSpring,
    Landed,
    UsedDoor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Runner {
    pub body: Body,
    pub facing: Side,
    pub grounded: bool,
    /// It is in a current.
    pub floating: bool,
    pub has_wings: bool,
    /// It has used its wings since it left the floor.
    has_flapped: bool,
    /// It came out of the door that it is in, and so is not sent back.
    in_doorway: bool,
    /// How much longer it hangs at the top of a jump.
    hover_left: Ticks,
    /// How much longer it can jump, after leaving a floor or a current.
    grace_left: Ticks,
    /// How much longer a press of jump waits for a floor.
    buffered_jump_left: Ticks,
}

impl Runner {
    pub fn new(square: Point, maze: &Maze) -> Self {
        let body = Body::in_square(square, ACTOR_SIZE);
        let grounded = body.is_grounded(maze);
        let floating = maze.tile(square) == Tile::Current;
        let in_doorway = matches!(maze.tile(square), Tile::Door { .. });
        Self {
            body,
            facing: Side::Right,
            grounded,
            floating,
            has_wings: false,
            has_flapped: false,
            in_doorway,
            hover_left: 0,
            grace_left: 0,
            buffered_jump_left: 0,
        }
    }

    /// Whether a floor or a current holds it up.
    pub fn is_supported(&self) -> bool {
        self.grounded || self.floating
    }

    /// Whether it is in the air, and can jump from there.
    pub fn can_flap(&self) -> bool {
        self.has_wings && !self.has_flapped && !self.is_supported()
    }

    /// Whether it is coming down on top of `target`, which is in the same copy of the maze.
    pub fn is_landing_on(&self, target: Rect) -> bool {
        let Rect { x, y, w, h } = self.body.area;
        let is_above = x - STOMP_REACH < target.x + target.w && target.x < x + w + STOMP_REACH;
        self.body.fall_speed > 0 && is_above && (0..=STOMP_DEPTH).contains(&(y + h - target.y))
    }

    /// Springs off something that it has landed on, which also gives back its wings.
    pub fn bounce(&mut self) {
        self.body.leap(STOMP_BOUNCE_SPEED);
        self.has_flapped = false;
    }

    /// The square that it stands or floats in.
    pub fn square(&self, maze: &Maze) -> Point {
        if self.floating { self.body.centre() / TILE } else { self.body.standing_square(maze) }
    }

    /// Moves for one tick. `jump` is whether jump has just been pressed.
    pub fn step(&mut self, maze: &Maze, run: Option<Side>, jump: bool) -> Option<Motion> {
        self.buffered_jump_left =
            if jump { JUMP_BUFFER } else { self.buffered_jump_left.saturating_sub(1) };
        self.grace_left =
            if self.grounded { LEDGE_GRACE } else { self.grace_left.saturating_sub(1) };
        if self.floating && self.body.fall_speed >= -CURRENT_SPEED {
            self.grace_left = CURRENT_GRACE;
        }
        self.has_flapped &= !self.is_supported();
        self.facing = run.unwrap_or(self.facing);
        let floor = if self.grounded { self.body.floor(maze) } else { Tile::Open };
        let carried = match floor {
            Tile::Belt(side) => side.sign() * BELT_SPEED,
            _ if self.is_supported() => 0,
            _ => maze.wind_speed(),
        };
        self.body.move_x(maze, run.map_or(0, Side::sign) * RUN_SPEED + carried);

        let take_off = if floor == Tile::Spring {
            Some(self.take_off(SPRING_SPEED, Motion::UsedSpring))
        } else if self.buffered_jump_left > 0 && self.grace_left > 0 {
            Some(self.take_off(JUMP_SPEED, Motion::Jumped))
        } else if jump && self.can_flap() {
            self.has_flapped = true;
            Some(self.take_off(JUMP_SPEED, Motion::Flapped))
        } else {
            None
        };
        let was_grounded = self.grounded;
        self.move_vertically(maze, run);
        let landed = (self.grounded && !was_grounded).then_some(Motion::Landed);
        self.use_door(maze).or(take_off).or(landed)
    }

    fn use_door(&mut self, maze: &Maze) -> Option<Motion> {
        let square = self.body.centre() / TILE;
        let Tile::Door { exit, .. } = maze.tile(square) else {
            self.in_doorway = false;
            return None;
        };
        if self.in_doorway || (self.body.centre().x - square_centre(square).x).abs() > DOOR_REACH {
            return None;
        }
        let Self { facing, has_wings, .. } = *self;
        *self = Self { facing, has_wings, ..Self::new(exit.destination(square), maze) };
        Some(Motion::UsedDoor)
    }

    fn take_off(&mut self, speed: i32, motion: Motion) -> Motion {
        self.body.leap(speed);
        self.hover_left = HOVER;
        self.grace_left = 0;
        self.buffered_jump_left = 0;
        motion
    }

    fn move_vertically(&mut self, maze: &Maze, run: Option<Side>) {
        self.floating = maze.tile(self.body.centre() / TILE) == Tile::Current;
        if self.floating {
            return self.float(maze, run);
        }
        if self.body.fall_speed < 0 {
            self.slip_round_corner(maze, run);
        } else if self.hover_left > 0 && !self.body.is_grounded(maze) {
            self.hover_left -= 1;
            return;
        }
        self.grounded = self.body.apply_gravity(maze);
        if self.grounded {
            self.hover_left = 0;
        }
    }

    fn float(&mut self, maze: &Maze, run: Option<Side>) {
        let fall_speed = self.body.fall_speed;
        self.body.fall_speed = if fall_speed < -CURRENT_SPEED {
            fall_speed + GRAVITY
        } else {
            (fall_speed - CURRENT_PULL).max(-CURRENT_SPEED)
        };
        if self.body.fall_speed < 0 {
            self.slip_round_corner(maze, run);
        }
        if self.body.move_y(maze, self.body.fall_speed) {
            self.body.fall_speed = 0;
        }
        self.grounded = false;
        self.hover_left = 0;
    }

    /// Moves a rising runner aside by a few pixels, if that clears what is overhead.
    fn slip_round_corner(&mut self, maze: &Maze, run: Option<Side>) {
        let overhead = Point::UP * (1 - self.body.fall_speed / SUBPIXELS);
        if self.body.fits(maze, overhead) {
            return;
        }
        // Against the run, the slip only undoes the step that went under the corner.
        let reach = |side: Side| if run == Some(side.opposite()) { 2 } else { CORNER_SLIP };
        let slip = Side::BOTH
            .into_iter()
            .flat_map(|side| (1..=reach(side)).map(move |x| Point::new(x * side.sign(), 0)))
            .find(|&slip| self.body.fits(maze, slip) && self.body.fits(maze, slip + overhead));
        self.body.shift(slip.unwrap_or_default());
    }
}
