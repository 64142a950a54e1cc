//! Heroes, monsters, bosses, and all that flies between them.

use super::super::art::{self, PROPS};
use super::super::level::{BossKind, Kind, PowerUp, Side};
use super::super::rules::boss::{Boss, BossState};
use super::super::rules::hero::{Hero, Life};
use super::super::rules::monster::{Monster, State};
use super::super::rules::{
    loot::Token, missile::Missile, routines::STROKE, shot::Shot, world::Phase,
};
use super::super::tuning::*;
use super::canvas::{Canvas, circle, cycle};
use super::ghost::{Ghost, picture_of};
use crate::machine::{
    Color, Point, Rect, Seat, Sprite, TICKS_PER_SECOND as SECOND, Ticks, blink, veil,
};

/// A star flashes for this long before it runs out.
const FADING: Ticks = 100;
const SHIELD_RADIUS: i32 = 6;
/// A boss flashes for this long before it attacks.
const TELEGRAPH: Ticks = 24;

/// Where a sprite goes, which is a little larger than its body and stands on the same floor.
fn corner_of(sprite: &Sprite, area: Rect) -> Point {
    area.corner() - Point::new((sprite.size().w - area.w) / 2, sprite.size().h - area.h)
}

impl Canvas<'_> {
    pub fn token(&mut self, token: &Token) {
        let sprite = &PROPS.token[[0, 0, 1, 2, 3][cycle(token.left, 6, 5)]];
        let tint = (token.is_urgent() && self.flash()).then_some(art::DANGER);
        self.actor(sprite, token.body.area.corner() - Point::new(0, 1), tint);
    }

    pub fn monster(&mut self, monster: &Monster) {
        let frames = self.scene.cast.monster(monster.kind);
        let sprite = frames.get(self.frame_of(monster), monster.facing);
        let corner = corner_of(sprite, monster.body.area);
        if monster.is_shimmering() {
            return self.shimmer(sprite, corner, monster.age, art::color_of(monster.kind));
        }
        let tint = (monster.flinch > 0 && !self.view.calm).then_some(Color::WHITE);
        for (index, corner) in monster.tail().enumerate().rev() {
            self.actor(frames.get(2 + index % 2, monster.facing), corner, tint);
        }
        self.actor(sprite, corner, tint);
    }

    fn frame_of(&self, monster: &Monster) -> usize {
        let step = cycle(monster.age, 8, 2);
        let aloft = !monster.body.is_grounded(&self.world.maze);
        match (monster.kind, monster.state) {
            (Kind::Dalek, State::Alarmed | State::Chasing) => 2 + step,
            (Kind::Jellyfish, _) => cycle(monster.age, STROKE / 2, 2),
            (Kind::Flea | Kind::Imp, _) if aloft => 2,
            (Kind::Flea, _) => usize::from(monster.timer < FLEA_REST / 2),
            (Kind::Imp, State::Guarding) | (Kind::Bat, State::Chasing) => 3,
            (Kind::Snowman | Kind::Bat, State::Alarmed) => 2,
            _ => step,
        }
    }

    /// Beams a figure in: every other line of it, sliding together.
    fn shimmer(&mut self, sprite: &Sprite, corner: Point, age: Ticks, color: Color) {
        let spread = ((SHIMMER - age) * 4 / SHIMMER) as i32;
        let lines = if self.view.calm { 0 } else { i32::from(blink(age)) };
        for at in sprite.size().points().filter(|&at| at.y % 2 == lines) {
            if sprite.get(at).is_some() {
                let slide = if at.y % 4 < 2 { spread } else { -spread };
                self.plot(corner + at + Point::new(slide, 0), color.actor());
            }
        }
    }

    pub fn shot(&mut self, shot: &Shot) {
        let back = Point::new(-shot.heading.sign(), 0);
        let tip = shot.body.area.corner() + Point::new(i32::from(shot.heading == Side::Right), 0);
        let colors = [Color::WHITE, Color::WHITE, art::GOLD, shot.seat.color()];
        for (behind, color) in (0..).zip(colors) {
            self.plot(tip + back * behind, color.actor());
        }
    }

    pub fn hero(&mut self, hero: &Hero) {
        let runner = &hero.runner;
        let sprite = self.scene.cast.hero(hero.seat, picture_of(hero, self.world), runner.facing);
        let corner = corner_of(sprite, runner.body.area);
        match hero.life {
            Life::Alive => {}
            Life::Dying { left } if hero.stats.lives > 0 && left < SHIMMER / 2 => {
                return self.shimmer(sprite, corner, SHIMMER - 2 * left, hero.seat.color());
            }
            Life::Dying { .. } | Life::Out => return,
        }
        // A partner is always named, and one's own hero at the start.
        if self.world.heroes.len() > 1 && (hero.seat != self.view.seat || self.world.age < SAFETY) {
            self.name_tag(hero.centre() - Point::new(0, TILE + 1), hero.seat);
        }
        let playing = self.world.phase == Phase::Playing;
        let tint = match hero.power {
            Some((PowerUp::Star, left)) if left > FADING && !self.view.calm => {
                Some(art::FIREWORKS[cycle(self.world.age, 6, art::FIREWORKS.len())])
            }
            Some((PowerUp::Star, _)) => self.flash().then_some(art::GOLD),
            _ => None,
        };
        if playing && (hero.safety > SECOND || hero.safety > 0 && self.flash()) {
            for at in circle(SHIELD_RADIUS, true).map(|offset| hero.centre() + offset) {
                // It hides no partner, and no monster.
                if !self.has_actor(self.place(at)) {
                    self.plot(at, hero.seat.color().scenery());
                }
            }
        }
        self.actor(sprite, corner, tint.filter(|_| playing));
        if hero.reload + 3 > hero.reload_time() && playing && !self.view.calm {
            let muzzle =
                hero.centre() + Point::new(if runner.facing == Side::Left { -5 } else { 4 }, 0);
            for (x, y) in [(0, 0), (1, -1), (1, 1)] {
                self.plot(muzzle + Point::new(x * runner.facing.sign(), y), art::GOLD.scenery());
            }
        }
    }

    pub fn ghost(&mut self) {
        let Some(ghost) = Ghost::new(self.view.ghost, self.world) else { return };
        let sprite = self.scene.cast.hero(Seat::FIRST, ghost.picture, ghost.facing);
        for dot in sprite.size().points() {
            let at = self.place(corner_of(sprite, ghost.area) + dot);
            if let Some((own, behind)) = sprite.get(dot).zip(self.frame.get(at)) {
                self.frame.plot(at, veil(behind, own, self.view.colors));
            }
        }
    }

    pub fn missile(&mut self, missile: &Missile) {
        let sprite = &PROPS.missiles[2 * missile.kind as usize + cycle(missile.age, 6, 2)];
        self.actor(sprite, missile.body.area.corner(), None);
    }

    pub fn boss(&mut self, boss: &Boss) {
        let resting = matches!(boss.state, BossState::Rest | BossState::Dying);
        let frame = if resting { 2 } else { cycle(self.world.age, 8, 2) };
        let sprite = self.scene.cast.boss(boss.kind).get(frame, boss.facing);
        let (corner, left) = (corner_of(sprite, boss.body.area), boss.duration() - boss.time);
        if !boss.is_solid() && boss.state != BossState::Dying {
            let color = art::color_of_boss(boss.kind);
            if boss.state == BossState::Waking {
                self.label(boss.body.centre() - Point::new(0, 2 * TILE), boss.kind.name(), color);
                let radius = sprite.size().w.max(sprite.size().h) / 2 + 2;
                let centre = Rect::at(corner, sprite.size()).centre();
                for offset in circle(radius, true) {
                    self.plot(centre + offset, art::ENERGY.scenery());
                }
                if left < 2 * SECOND {
                    return self.actor(sprite, corner, None);
                }
            }
            return self.shimmer(sprite, corner, boss.time.min(SHIMMER), color);
        }
        let warning = match (boss.state, boss.kind) {
            (BossState::Windup, _) => left < TELEGRAPH,
            (BossState::Attack, BossKind::Foreman) => {
                boss.time % FOREMAN_FIRES_EVERY >= FOREMAN_FIRES_EVERY - TELEGRAPH
                    && left > TELEGRAPH
            }
            _ => false,
        };
        let trembling = matches!(boss.state, BossState::Windup | BossState::Dying);
        let jolt = i32::from(trembling && !self.flash());
        self.actor(
            sprite,
            corner + Point::new(jolt, 0),
            (warning && self.flash()).then_some(art::DANGER),
        );
    }
}
