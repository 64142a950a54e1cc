//! What one player's view goes through: shakes, tilts and notices.

use crate::games::raybox::art::{Paint, Shape, YELLOW_GLOW};
use crate::games::raybox::level::{Angle, Circuit, Key, Vector, Weapon};
use crate::games::raybox::rules::Player;
use crate::games::raybox::tuning::*;
use crate::machine::Ticks;

/// A line of text over a player's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Needs(Key),
    Found(Key),
    /// Bars that a lever opens.
    Barred(Circuit),
    Pulled(Circuit),
    Armed(Weapon),
    Hollow,
    Behind,
    Secret,
    Sealed,
    Unsealed,
    /// A knight's shield stopped the player's shot.
    Blocked,
    /// The turrets' shield stopped the player's shot.
    TurretShield,
    /// The player's own shield stopped something.
    Shielded,
    Overdrive,
    ExtraLife,
    Frag,
}

/// The counts of ticks run down to zero.
#[derive(Clone, Copy, Default)]
pub struct Head {
    pub recoil: Ticks,
    pub jiggle: Ticks,
    pub wobble: Ticks,
    pub shutter: Ticks,
    /// A weapon is on its way up.
    pub swap: Ticks,
    /// The light that a shot or a blast adds.
    pub flash: i32,
    pub notice: Option<Notice>,
    notice_left: Ticks,
    /// Where the last harm came from.
    pub threat: Vector,
    pub threat_left: Ticks,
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
        let Self { recoil, jiggle, wobble, shutter, swap, threat_left, notice_left, .. } = self;
        for timer in [recoil, jiggle, wobble, shutter, swap, threat_left, notice_left] {
            *timer = timer.saturating_sub(1);
        }
        // It holds and then goes out, because each change of light repaints the screen.
        if self.recoil < 3 {
            self.flash = 0;
        }
        self.notice = self.notice.filter(|_| self.notice_left > 0);
        let pull = if self.tipped { Angle::QUARTER.0 } else { 0 } - self.roll.0;
        self.roll_speed = (self.roll_speed * 88 + pull * 2) / 100;
        self.roll.0 += if self.roll_speed == 0 { pull.signum() } else { self.roll_speed };
    }
}

/// The blaster glows in its owner's colour, and any weapon in overdrive's.
pub fn held_paint(player: &Player) -> Paint {
    let paint = Shape::held(player.weapon).picture().paint;
    match player.weapon {
        _ if player.timers.overdrive > 0 => Paint { glow: YELLOW_GLOW, ..paint },
        Weapon::Blaster | Weapon::Scattergun => {
            Paint { glow: Paint::of_seat(player.seat).glow, ..paint }
        }
        _ => paint,
    }
}
