//! What one player's view goes through: shakes, tilts and notices.

use crate::games::raybox::level::{Angle, Key, Vector};
use crate::games::raybox::tuning::*;
use crate::machine::Fields;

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

/// The counts of fields run down to zero.
#[derive(Clone, Copy, Default)]
pub struct Head {
    pub recoil: Fields,
    pub jiggle: Fields,
    pub wobble: Fields,
    pub shutter: Fields,
    pub notice: Option<Notice>,
    notice_left: Fields,
    /// Where the last harm came from.
    pub threat: Vector,
    /// How far the view has tipped.
    pub roll: Angle,
    roll_speed: i32,
    pub tipped: bool,
}

impl Head {
    pub fn tell(&mut self, notice: Notice) {
        (self.notice, self.notice_left) = (Some(notice), NOTICE_TIME);
    }

    /// Runs the timers, and springs the view towards the tilt of the floor.
    pub fn tick(&mut self) {
        let Self { recoil, jiggle, wobble, shutter, notice_left, .. } = self;
        for timer in [recoil, jiggle, wobble, shutter, notice_left] {
            *timer = timer.saturating_sub(1);
        }
        self.notice = self.notice.filter(|_| self.notice_left > 0);
        let pull = if self.tipped { Angle::QUARTER.0 } else { 0 } - self.roll.0;
        self.roll_speed = (self.roll_speed * 88 + pull * 2) / 100;
        self.roll.0 += if self.roll_speed == 0 { pull.signum() } else { self.roll_speed };
    }
}
