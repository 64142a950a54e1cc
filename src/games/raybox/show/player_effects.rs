//! What happens to one player's own view: recoil, jiggle, wobble, tilt and notices.

use crate::games::raybox::level::{KeyColor, LeverColor, MonsterKind, Weapon};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Flash, Ticks, Vector};

/// A muzzle flash lasts while more than this much of the recoil is left.
const RECOIL_AFTER_FLASH: Ticks = 2;
/// The hundredths of its speed that the tilt keeps from one tick to the next.
const TILT_DAMPING: i32 = 88;
/// The hundredths of the distance to its goal that the tilt's speed gains each tick.
const TILT_STIFFNESS: i32 = 2;

/// A line of text over a player's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NeedsKey(KeyColor),
    FoundKey(KeyColor),
    NeedsLever(LeverColor),
    PulledLever(LeverColor),
    ChangedWeapon(Weapon),
    NearSecret,
    FoundSecret,
    HitFromBehind,
    ExitSealed,
    ExitUnsealed,
    /// A monster's shield stopped the player's shot.
    ShotBlocked {
        advice: &'static str,
    },
    /// The player's own shield stopped something.
    OwnShieldHolds,
    Overdrive,
    SecondWind,
    ExtraLife,
    ScoredFrag,
    TrapGateShut,
    BossDazed,
    BossBeaten(MonsterKind),
    /// Two lines about a boss or a trap. No lesser notice replaces it.
    Banner {
        title: &'static str,
        advice: &'static str,
    },
}

/// Each count of ticks runs down to zero.
#[derive(Clone, Copy, Default)]
pub struct PlayerEffects {
    /// The weapon kicks after a shot.
    pub recoil_left: Ticks,
    /// The view rocks after a hit.
    pub jiggle_left: Ticks,
    /// The view rocks with the ground, as it does after a hit but with no marks at its edges.
    pub quake_left: Ticks,
    /// The view plane swings after a teleport.
    pub wobble_left: Ticks,
    /// The picture opens after a death.
    pub shutter_left: Ticks,
    /// A new weapon is on its way up.
    pub swap_left: Ticks,
    /// The light that the last shot adds.
    pub muzzle_light: i32,
    pub flash: Flash,
    pub notice: Option<Notice>,
    notice_left: Ticks,
    /// Where the last damage came from.
    pub damage_from: Vector,
    /// An arrow points to the source of the damage.
    pub damage_arrow_left: Ticks,
    pub is_in_vortex: bool,
    /// How far a vortex has tipped the view.
    pub tilt: Angle,
    tilt_speed: i32,
}

impl PlayerEffects {
    pub fn show_notice(&mut self, notice: Notice) {
        let is_banner =
            |notice: Notice| matches!(notice, Notice::Banner { .. } | Notice::BossBeaten(_));
        if is_banner(notice) || !self.notice.is_some_and(is_banner) {
            self.notice = Some(notice);
            self.notice_left = if is_banner(notice) { BANNER_TIME } else { NOTICE_TIME };
        }
    }

    pub fn has_muzzle_flash(&self) -> bool {
        self.recoil_left > RECOIL_AFTER_FLASH
    }

    pub fn tick(&mut self) {
        for timer in [
            &mut self.recoil_left,
            &mut self.jiggle_left,
            &mut self.quake_left,
            &mut self.wobble_left,
            &mut self.shutter_left,
            &mut self.swap_left,
            &mut self.damage_arrow_left,
            &mut self.notice_left,
        ] {
            *timer = timer.saturating_sub(1);
        }
        // The light goes out at once and does not fade, because each change repaints the screen.
        if !self.has_muzzle_flash() {
            self.muzzle_light = 0;
        }
        if self.notice_left == 0 {
            self.notice = None;
        }
        self.flash.tick();
        self.spring_tilt();
    }

    /// Moves the tilt as on a spring, so that it overshoots and settles.
    fn spring_tilt(&mut self) {
        let goal = if self.is_in_vortex { Angle::QUARTER } else { Angle(0) };
        let distance = goal.0 - self.tilt.0;
        self.tilt_speed = (self.tilt_speed * TILT_DAMPING + distance * TILT_STIFFNESS) / 100;
        // Close to the goal the speed rounds to zero, so it creeps the rest of the way.
        let step = if self.tilt_speed == 0 { distance.signum() } else { self.tilt_speed };
        self.tilt = self.tilt.turned(step);
    }
}
