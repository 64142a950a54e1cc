//! Draws what upgrades add to heroes, tokens and monsters.

use super::canvas::Canvas;
use crate::games::onslaught::art::{PROPS, frame_at};
use crate::games::onslaught::level::UpgradeKind;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::loot::Token;
use crate::games::onslaught::rules::monster::Monster;
use crate::machine::{Point, Sprite};

impl Canvas<'_> {
    /// Wings show only while they can be used.
    pub fn draw_wings(&mut self, hero: &Hero) {
        let runner = &hero.runner;
        if runner.has_wings && runner.is_supported() {
            self.draw_centred(&PROPS.gear.folded_wings, hero.centre());
        } else if runner.can_flap() {
            self.draw_centred(&PROPS.gear.spread_wings, hero.centre());
        }
    }

    /// Draws a hero's helmet, boots and moon.
    pub fn draw_worn_gear(&mut self, hero: &Hero) {
        if hero.has_helmet {
            self.draw_centred(&PROPS.gear.helmet, hero.centre());
        }
        if hero.upgrades.has(UpgradeKind::IronBoots) {
            self.draw_centred(&PROPS.gear.boots, hero.centre());
        }
        if let Some(moon) = hero.moon(self.world.age) {
            self.draw_sprite(&PROPS.gear.moon, moon.corner(), None);
        }
    }

    pub fn draw_token_flame(&mut self, token: &Token) {
        if token.is_hot {
            let time = if self.view.calm { 0 } else { self.world.age };
            let flame = frame_at(&PROPS.gear.token_flame, time, 6);
            self.draw_sprite(
                flame,
                token.body.area.corner() + Point::UP * (flame.size().h + 1),
                None,
            );
        }
    }

    /// Snow lies on a monster that a cold front slows.
    pub fn draw_frost(&mut self, monster: &Monster) {
        if self.world.is_chilled(monster) {
            self.draw_centred(&PROPS.gear.frost, monster.body.centre());
        }
    }

    pub fn draw_centred(&mut self, sprite: &Sprite, middle: Point) {
        self.draw_sprite(sprite, middle - sprite.size().centre(), None);
    }
}
