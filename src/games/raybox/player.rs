//! One player: how the pad moves them, and what their view goes through.

use super::fixed::{Angle, Fixed, Vector};
use super::maze::{Key, Maze, Tile, step_among};
use super::tuning::*;
use crate::machine::{Button, Carry, Fields, Pad, Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    /// For this long so far.
    Dying(Fields),
    /// The seat is empty, or has no life left.
    Out,
}

/// A line of text over a player's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Needs(Key),
    Found(Key),
    Hollow,
    Behind,
    Secret,
    Sealed,
    Unsealed,
    Overdrive,
    ExtraLife,
    Frag,
}

/// Counts of fields that run down to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timers {
    pub reload: Fields,
    pub recoil: Fields,
    pub overdrive: Fields,
    pub shield: Fields,
    pub jiggle: Fields,
    pub wobble: Fields,
    pub shutter: Fields,
    pub notice: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub seat: Seat,
    pub life: Life,
    pub at: Vector,
    pub angle: Angle,
    pub velocity: Vector,
    pub running: bool,
    pub health: u32,
    pub score: u32,
    pub lives: u8,
    pub frags: u32,
    pub timers: Timers,
    /// Shown while its timer runs.
    pub notice: Notice,
    /// Where the last harm came from.
    pub threat: Vector,
    /// The distance walked, in raw units, which paces footsteps and the bob.
    pub stride: u32,
    /// How far the view has tipped.
    pub roll: Angle,
    roll_speed: i32,
    turning_for: Fields,
}

impl Player {
    /// The length of two steps, in raw units.
    pub const GAIT: u32 = Fixed::percent(240).0 as u32;

    pub fn new(seat: Seat, carry: Carry, (square, angle): (Point, Angle)) -> Self {
        Self {
            seat,
            life: Life::Alive,
            at: Vector::centre_of(square),
            angle,
            velocity: Vector::ZERO,
            running: false,
            health: FULL_HEALTH,
            score: carry.score,
            // A partner who ran out of lives is back for the next level.
            lives: carry.lives.max(1),
            frags: 0,
            timers: Timers::default(),
            notice: Notice::Secret,
            threat: Vector::ZERO,
            stride: 0,
            roll: Angle(0),
            roll_speed: 0,
            turning_for: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn is_told(&self, notice: Notice) -> bool {
        self.timers.notice > 0 && self.notice == notice
    }

    pub fn tell(&mut self, notice: Notice) {
        (self.notice, self.timers.notice) = (notice, NOTICE_TIME);
    }

    /// Arrives by teleport, or after a death.
    pub fn appear(&mut self, (square, angle): (Point, Angle)) {
        (self.at, self.velocity) = (Vector::centre_of(square), Vector::ZERO);
        self.angle = self.angle.turned(self.angle.turn_to(angle));
        self.timers.wobble = WOBBLE_TIME;
    }

    pub fn revive(&mut self, start: (Point, Angle)) {
        (self.life, self.health) = (Life::Alive, FULL_HEALTH);
        self.timers = Timers { shield: SHIELD_TIME, shutter: SHUTTER_TIME, ..Timers::default() };
        self.appear(start);
    }

    /// Runs the timers, and springs the view towards the tilt of the floor.
    pub fn age(&mut self, maze: &Maze) {
        let Timers { reload, recoil, overdrive, shield, jiggle, wobble, shutter, notice } =
            &mut self.timers;
        for timer in [reload, recoil, overdrive, shield, jiggle, wobble, shutter, notice] {
            *timer = timer.saturating_sub(1);
        }
        let rest = if maze.tile(self.at.square()) == Tile::Tipped { Angle::QUARTER.0 } else { 0 };
        let pull = rest - self.roll.0;
        self.roll_speed = (self.roll_speed * 88 + pull * 2) / 100;
        self.roll.0 += if self.roll_speed == 0 { pull.signum() } else { self.roll_speed };
    }

    /// Turns and moves for one field, among the bodies of `others`.
    pub fn steer(&mut self, pad: Pad, maze: &Maze, others: impl Iterator<Item = Vector>) {
        let axis = |less, more| i32::from(pad.held.has(more)) - i32::from(pad.held.has(less));
        self.running ^= pad.pressed.has(Button::Run);

        let turn = axis(Button::Left, Button::Right);
        self.turning_for = if turn == 0 { 0 } else { self.turning_for + 1 };
        let rate = if self.running && self.turning_for > TAP { RUN_TURN } else { TURN };
        self.angle = self.angle.turned(turn * rate + i32::from(pad.turn));

        let (walk, strafe) = if self.running { (RUN, RUN_STRAFE) } else { (WALK, STRAFE) };
        let facing = self.angle.facing();
        let wish = facing * (walk * axis(Button::Down, Button::Up))
            + facing.right() * (strafe * axis(Button::StrafeLeft, Button::StrafeRight));
        self.velocity = self.velocity * MOMENTUM + wish * (Fixed::ONE - MOMENTUM);

        let to = maze.slide(self.at, step_among(self.at, self.velocity, others));
        self.stride = self.stride.wrapping_add((to - self.at).length().0 as u32);
        self.at = to;
    }
}
