//! Draws heroes, monsters, bosses, and all that flies between them.

use super::canvas::Canvas;
use super::ghost::{Ghost, hero_frame};
use crate::games::onslaught::art::{PROPS, frame_at};
use crate::games::onslaught::level::{PowerUp, Side, UpgradeKind};
use crate::games::onslaught::rules::boss::{Boss, BossState};
use crate::games::onslaught::rules::hero::{Hero, Life};
use crate::games::onslaught::rules::loot::Token;
use crate::games::onslaught::rules::missile::Missile;
use crate::games::onslaught::rules::monster::Monster;
use crate::games::onslaught::rules::shot::Shot;
use crate::games::onslaught::rules::world::Phase;
use crate::games::onslaught::tuning::*;
use crate::machine::{
    Color, Colors, Layer, Point, Rect, Seat, Sprite, TICKS_PER_SECOND as SECOND, Ticks, blink,
    ring_points, veil,
};

/// A hero with the star flashes gold for this long before it runs out.
const STAR_WARNING: Ticks = 2 * SECOND;
/// A shield flashes for this long before it runs out.
const SHIELD_WARNING: Ticks = SECOND;
/// The ring is wide enough to share no cell of the fine look with the hero.
const SHIELD_RADIUS: i32 = 8;
/// The name tags of heroes who are this near would overlap, and so are stacked.
const NAME_TAG_WIDTH: i32 = 3 * TILE;
/// The middle of the leader's crown is this far above the hero's, which clears the tallest hat.
const CROWN_HEIGHT: i32 = TILE;
const MONSTER_SHIELD_RADIUS: i32 = 5;
/// A dazed monster flashes for this long before it comes round.
const DAZE_WARNING: Ticks = 36;
/// Where one of the two stars over a dazed monster goes. The other is always opposite.
const DAZE_ORBIT: [Point; 3] = [Point::new(3, 0), Point::new(1, 1), Point::new(-2, 1)];
const MUZZLE_FLASH: Ticks = 3;
/// A boss flashes for this long before it attacks.
const BOSS_WARNING: Ticks = 24;
/// A waking boss stops shimmering this long before it begins to fight.
const BOSS_APPEARS: Ticks = 2 * SECOND;
/// The lines of a shimmering sprite start this far to either side.
const SHIMMER_SPREAD: Ticks = 4;
/// The order of a spinning token's frames. It shows its face for longest.
const TOKEN_SPIN: [usize; 5] = [0, 0, 1, 2, 3];

/// Where a sprite goes, which is a little larger than its body and stands on the same floor.
fn sprite_corner(sprite: &Sprite, body: Rect) -> Point {
    body.corner() - Point::new((sprite.size().w - body.w) / 2, sprite.size().h - body.h)
}

/// Whether `boss` is about to attack, or to fire again.
fn is_about_to_attack(boss: &Boss) -> bool {
    let time_left = boss.duration() - boss.time;
    if boss.state == BossState::Attack
        && let Some(period) = boss.kind.spec().flashes_every
    {
        return boss.time % period >= period - BOSS_WARNING && time_left > BOSS_WARNING;
    }
    boss.state == BossState::Windup && time_left < BOSS_WARNING
}

impl Canvas<'_> {
    /// A token has no rim, with which it would hide most of a monster behind it.
    pub fn draw_token(&mut self, token: &Token) {
        let corner = token.body.area.corner() + Point::UP;
        self.draw_token_flame(token);
        if token.is_urgent() && self.is_flash_lit() {
            // Its spikes stick out by a pixel all round.
            self.draw_sprite(&PROPS.urgent_token, corner - Point::new(1, 1), None);
        } else {
            self.draw_sprite(
                &PROPS.token
                    [*frame_at(&TOKEN_SPIN, token.time_left().unwrap_or(self.world.age), 6)],
                corner,
                None,
            );
        }
    }

    pub fn draw_monster(&mut self, monster: &Monster) {
        let sprites = self.scene.sprites.monster(monster.kind);
        let special = sprites
            .special
            .iter()
            .find(|(situation, _)| monster.is_in(*situation, &self.world.maze));
        let frames = special.map_or(&sprites.usual, |(_, frames)| frames);
        let time = if monster.is_dazed() { 0 } else { monster.age };
        let sprite = frames.at(time, monster.kind.spec().ticks_per_frame, monster.facing);
        let corner = sprite_corner(sprite, monster.body.area);
        if monster.is_shimmering() {
            self.draw_new_monster(sprite, corner, monster.age);
            return;
        }
        let is_coming_round = monster.dazed_for < DAZE_WARNING && self.is_flash_lit();
        let tint = if monster.flinch > 0 && !self.view.calm {
            Some(Color::WHITE)
        } else {
            (monster.is_dazed() && !is_coming_round).then_some(self.colors.dust)
        };
        let segments = sprites.tail.facing(monster.facing);
        // All the rims come first, so that none cuts into the monster itself.
        self.draw_rim(sprite, corner);
        for segment_corner in monster.tail() {
            self.draw_rim(&segments[0], segment_corner);
        }
        for (index, segment_corner) in monster.tail().enumerate().rev() {
            self.draw_sprite(&segments[index % segments.len()], segment_corner, tint);
        }
        self.draw_sprite(sprite, corner, tint);
        self.draw_frost(monster);
        self.draw_monster_condition(monster);
    }

    /// A new monster starts as a grey shape. A bright line rises through it as `age` grows to
    /// [`SHIMMER`], and leaves its own colours below.
    fn draw_new_monster(&mut self, sprite: &Sprite, corner: Point, age: Ticks) {
        let height = sprite.size().h;
        let line = height - 1 - height * age as i32 / SHIMMER as i32;
        // Without colour, only scenery is shaded.
        let layer = if self.view.colors == Colors::Mono { Layer::Scenery } else { Layer::Actor };
        let unformed = self.colors.unformed.on(layer);
        for offset in sprite.size().points() {
            let Some(color) = sprite.get(offset) else { continue };
            let pixel = if color == Color::BLACK || offset.y > line {
                color.actor()
            } else if offset.y == line {
                self.colors.energy.actor()
            } else {
                unformed
            };
            self.plot(corner + offset, pixel);
        }
    }

    /// Shows that a monster is shielded or dazed, and how many tokens it holds.
    fn draw_monster_condition(&mut self, monster: &Monster) {
        let overhead = monster.body.centre() + Point::UP * (TILE - 1);
        if monster.is_shielded {
            self.draw_shield(
                monster.body.centre(),
                ring_points(MONSTER_SHIELD_RADIUS),
                self.colors.energy,
            );
        }
        if monster.is_dazed() {
            self.draw_daze_stars(overhead, monster.age);
        }
        if monster.swallowed > 0 {
            self.label(overhead, monster.swallowed, self.colors.gold);
        }
    }

    fn draw_daze_stars(&mut self, overhead: Point, age: Ticks) {
        let star = *frame_at(&DAZE_ORBIT, if self.view.calm { 0 } else { age }, 6);
        for offset in [star, -star] {
            self.plot(overhead + offset, self.colors.gold.actor());
        }
    }

    /// Draws a hero or a boss that is appearing: every other line of it, sliding together as `age` grows
    /// to [`SHIMMER`].
    fn draw_shimmer(&mut self, sprite: &Sprite, corner: Point, age: Ticks, color: Color) {
        let spread = ((SHIMMER - age) * SHIMMER_SPREAD / SHIMMER) as i32;
        let first_line = if self.view.calm { 0 } else { i32::from(blink(age)) };
        for y in (first_line..sprite.size().h).step_by(2) {
            let shift = if y % 4 < 2 { spread } else { -spread };
            for x in (0..sprite.size().w).filter(|&x| sprite.get(Point::new(x, y)).is_some()) {
                self.plot(corner + Point::new(x + shift, y), color.actor());
            }
        }
    }

    pub fn draw_shot(&mut self, shot: &Shot) {
        let tip = shot.body.area.corner() + Point::new(i32::from(shot.heading == Side::Right), 0);
        let upgrades = self.world.upgrades;
        let head = if upgrades.has(UpgradeKind::Drill) { self.colors.energy } else { Color::WHITE };
        let tip_to_tail = [head, head, self.colors.gold, shot.seat.color()];
        for (behind, color) in (0..).zip(tip_to_tail) {
            self.plot(tip - shot.heading.step() * behind, color.actor());
        }
        if upgrades.has(UpgradeKind::Cannon) {
            self.draw_centred(&PROPS.gear.shell, tip);
        }
    }

    pub fn draw_hero(&mut self, hero: &Hero) {
        let frame = hero_frame(hero, self.world);
        let sprite = self.scene.sprites.hero(hero.seat, frame, hero.runner.facing);
        let corner = sprite_corner(sprite, hero.runner.body.area);
        if let Life::Dying { left } = hero.life
            && hero.stats.lives > 0
            && left < SHIMMER / 2
        {
            self.draw_shimmer(sprite, corner, SHIMMER - 2 * left, hero.seat.color());
        }
        if !hero.is_alive() {
            return;
        }
        if self.world.is_richest(hero) {
            self.draw_centred(&PROPS.crown, hero.centre() + Point::UP * CROWN_HEIGHT);
        }
        if self.has_name_tag(hero) {
            self.draw_name_tag(hero);
        }
        if self.world.phase != Phase::Playing {
            self.draw_figure(sprite, corner, None);
            return;
        }
        if hero.stunned_for > 0 {
            self.draw_figure(sprite, corner, Some(hero.seat.color()));
            self.draw_daze_stars(hero.centre() + Point::UP * (TILE - 1), self.world.age);
            return;
        }
        if hero.shield_left > SHIELD_WARNING || hero.shield_left > 0 && self.is_flash_lit() {
            let dots = ring_points(SHIELD_RADIUS).filter(|offset| (offset.x + offset.y) % 2 == 0);
            self.draw_shield(hero.centre(), dots, Color::WHITE);
        }
        self.draw_figure(sprite, corner, self.star_tint(hero));
        self.draw_wings(hero);
        self.draw_worn_gear(hero);
        if hero.reload + MUZZLE_FLASH > hero.reload_time() && !self.view.calm {
            self.draw_muzzle_flash(hero);
        }
    }

    /// A partner is always named, and one's own hero at the start.
    fn has_name_tag(&self, hero: &Hero) -> bool {
        let is_named = hero.seat != self.view.seat || self.world.age < SHIELD;
        self.world.heroes.len() > 1 && hero.is_alive() && is_named
    }

    fn draw_name_tag(&mut self, hero: &Hero) {
        let is_in_the_way = |other: &&Hero| {
            let offset = self.world.maze.shortest_offset(hero.centre(), other.centre());
            self.has_name_tag(other) && offset.x.abs() <= NAME_TAG_WIDTH && offset.y.abs() < TILE
        };
        let tags_below =
            self.world.heroes[..hero.seat.index()].iter().filter(is_in_the_way).count();
        let crown_room = if self.world.is_heist() { PROPS.crown.size().h } else { 0 };
        let height = TILE + 2 + crown_room + tags_below as i32 * self.view.look.cell().h;
        self.name_tag(hero.centre() + Point::UP * height, hero.seat);
    }

    fn star_tint(&self, hero: &Hero) -> Option<Color> {
        let star = hero.power.filter(|power| power.kind == PowerUp::Star)?;
        if star.time_left > STAR_WARNING && !self.view.calm {
            Some(*frame_at(&self.colors.fireworks, self.world.age, 6))
        } else {
            self.is_flash_lit().then_some(self.colors.gold)
        }
    }

    fn draw_shield(&mut self, centre: Point, ring: impl Iterator<Item = Point>, color: Color) {
        for offset in ring {
            let at = self.wrap(centre + offset);
            // The ring must hide no partner and no monster.
            if !self.has_actor(at) {
                self.frame.plot(at, color.scenery());
            }
        }
    }

    fn draw_muzzle_flash(&mut self, hero: &Hero) {
        let facing = hero.runner.facing;
        let muzzle = hero.centre() + Point::new(if facing == Side::Left { -5 } else { 4 }, 0);
        let ahead = muzzle + facing.step();
        for at in [muzzle, ahead + Point::UP, ahead + Point::DOWN] {
            self.plot(at, self.colors.gold.scenery());
        }
    }

    /// Draws the hero of a stored run, if the viewer is racing one.
    pub fn draw_ghost(&mut self) {
        let Some(ghost) = Ghost::in_view(self.view, self.world) else { return };
        let sprite = self.scene.sprites.hero(Seat::FIRST, ghost.frame, ghost.facing);
        let corner = sprite_corner(sprite, ghost.area);
        for offset in sprite.size().points() {
            let at = self.wrap(corner + offset);
            if let Some(color) = sprite.get(offset)
                && let Some(behind) = self.frame.get(at)
            {
                self.frame.plot(at, veil(behind, color, self.view.colors));
            }
        }
    }

    pub fn draw_missile(&mut self, missile: &Missile) {
        let sprite = frame_at(PROPS.missile(missile.kind), missile.age, 6);
        self.draw_sprite(sprite, missile.body.area.corner(), None);
    }

    pub fn draw_boss(&mut self, boss: &Boss) {
        let sprites = self.scene.sprites.boss(boss.kind);
        let is_still = matches!(boss.state, BossState::Rest | BossState::Dying);
        let frames = if is_still { &sprites.resting } else { &sprites.moving };
        let sprite = frames.at(self.world.age, 8, boss.facing);
        let corner = sprite_corner(sprite, boss.body.area);
        let color = self.colors.boss(boss.kind);

        let is_waking = boss.state == BossState::Waking;
        if is_waking {
            self.label(
                boss.body.centre() - Point::new(0, 2 * TILE),
                boss.kind.spec().banner,
                color,
            );
            self.draw_boss_shield(Rect::at(corner, sprite.size()));
        }
        let is_appearing = is_waking && boss.duration() - boss.time >= BOSS_APPEARS;
        if is_appearing || boss.has_vanished() {
            self.draw_shimmer(sprite, corner, boss.time.min(SHIMMER), color);
            return;
        }
        let is_trembling = matches!(boss.state, BossState::Windup | BossState::Dying);
        let tremble = Point::new(i32::from(is_trembling && !self.is_flash_lit()), 0);
        let tint = (is_about_to_attack(boss) && self.is_flash_lit()).then_some(self.colors.danger);
        self.draw_figure(sprite, corner + tremble, tint);
    }

    fn draw_boss_shield(&mut self, around: Rect) {
        for offset in ring_points(around.w.max(around.h) / 2 + 2) {
            self.plot(around.centre() + offset, self.colors.energy.scenery());
        }
    }
}
