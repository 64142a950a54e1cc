//! The upgrades that a climber wears or carries.

use super::Scene;
use crate::games::specbong::art::TwoWaySprite;
use crate::games::specbong::level::UpgradeKind;
use crate::games::specbong::rules::player::Player;
use crate::machine::Point;

// Where each is, in pixels from the feet of a climber who faces right.
const BOOTS: Point = Point::new(0, 0);
const HAT: Point = Point::new(0, -6);
const BACK: Point = Point::new(-3, -1);
const BACK_ON_LADDER: Point = Point::new(0, -1);
const SHOULDERS: Point = Point::new(0, -3);
const CANOPY: Point = Point::new(0, -8);
const ROBIN: Point = Point::new(-7, -7);

impl Scene<'_> {
    pub(super) fn draw_upgrades(&mut self, player: &Player, feet: Point) {
        use UpgradeKind::*;
        let sprites = &self.sprites.upgrades;
        let climber = &player.climber;
        let state = &player.upgrade_state;
        let is_on_ladder = climber.ladder().is_some();
        let robin = &sprites.robin[self.bob(10) as usize];
        let mut wear = |is_shown: bool, sprite: &TwoWaySprite, offset: Point| {
            if is_shown {
                let offset = Point::new(offset.x * climber.facing.sign(), offset.y);
                self.canvas.actor(sprite.facing(climber.facing), feet + offset);
            }
        };
        let back = if is_on_ladder { BACK_ON_LADDER } else { BACK };
        wear(climber.upgrades.has(Rucksack), &sprites.rucksack, back);
        wear(climber.upgrades.has(Sack), &sprites.sack, back + Point::LEFT);
        wear(climber.can_flap(), &sprites.wings, SHOULDERS);
        wear(climber.upgrades.has(Skates) && !is_on_ladder, &sprites.skates, BOOTS);
        wear(
            climber.upgrades.has(SpikedBoots) && climber.is_airborne(),
            &sprites.spikes,
            BOOTS + Point::DOWN,
        );
        wear(state.wears_hat(climber), &sprites.hard_hat, HAT);
        wear(climber.upgrades.has(Umbrella), &sprites.umbrella, CANOPY);
        wear(state.is_robin_ready(climber), robin, ROBIN);
    }
}
