//! What upgrades remember during a stage, and which of them smash a ball. The rules of those that
//! move a climber are in `climber.rs`.

use super::climber::Climber;
use super::snow::Ball;
use crate::games::specbong::level::{Side, UpgradeKind, distance_squared};
use crate::games::specbong::tuning::*;
use crate::machine::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UpgradeState {
    pub has_lost_hat: bool,
    /// The ticks until the robin can dive again.
    pub robin_rest: Ticks,
    /// The balls jumped since a hurdler's last mallet.
    pub hurdles: u8,
    /// Firecrackers go off in this tick.
    pub is_fuse_lit: bool,
    /// A bit for each of the stage's hazards that a sledgehammer has wrecked.
    pub wrecked_hazards: u32,
    /// The smashes that have paid, up to [`PAID_SMASHES`].
    pub paid_smashes: u8,
}

impl UpgradeState {
    pub fn wears_hat(&self, climber: &Climber) -> bool {
        climber.upgrades.has(UpgradeKind::HardHat) && !self.has_lost_hat
    }

    pub fn is_robin_ready(&self, climber: &Climber) -> bool {
        climber.upgrades.has(UpgradeKind::Robin) && self.robin_rest == 0
    }

    /// The upgrade that smashes `ball` just now, if one does. The robin saves itself while the
    /// climber `is_swinging` a mallet.
    pub fn smasher_of(
        &self,
        ball: &Ball,
        climber: &Climber,
        is_swinging: bool,
    ) -> Option<UpgradeKind> {
        use UpgradeKind::*;
        if climber.upgrades.is_empty() {
            return None;
        }
        let gap = ball.centre() - climber.centre();
        let squared = distance_squared(ball.centre(), climber.centre());
        let is_coming = ball.heading().is_some_and(|heading| Side::of(-gap.x) == Some(heading))
            && gap.x.abs() <= ROBIN_REACH
            && gap.y.abs() < 2 * WAIST;
        let is_underfoot = gap.y >= CLEAR_OF_WAIST && squared < STOMP_SQUARED;
        let is_touching = squared < SHIELD_SQUARED;
        let chances = [
            (Firecrackers, self.is_fuse_lit && gap.y.abs() <= FIRECRACKER_REACH),
            (SpikedBoots, is_underfoot && climber.is_descending()),
            (Umbrella, is_touching && gap.y <= -CLEAR_OF_WAIST && ball.is_in_the_air()),
            (Rucksack, is_touching && climber.ladder().is_some()),
            (Robin, is_coming && self.robin_rest == 0 && !is_swinging),
        ];
        let mut smashers =
            chances.into_iter().filter(|&(kind, is_due)| is_due && climber.upgrades.has(kind));
        smashers.next().map(|(kind, _)| kind)
    }
}
