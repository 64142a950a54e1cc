//! What happens when things meet: shots, walls, monsters, bosses and heroes.
//! Whatever several heroes do in the same tick pays them all.

use super::body::Body;
use super::boss::BossState;
use super::event::{CauseOfDeath, Event, Events};
use super::hazards::{Crack, Heat};
use super::loot::Token;
use super::monster::{Monster, Origin};
use super::shot::{ShotProgress, shot_damage, shot_life};
use super::world::World;
use crate::games::onslaught::level::{Maze, PowerUp, Side, Tile, UpgradeKind, square_centre};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Seat};

/// The seats that are paid for a kill by a keg, an icicle or another monster.
pub const EVERY_SEAT: u32 = u32::MAX;

/// A blow to a boss.
pub struct Blow {
    pub seat: Seat,
    pub at: Point,
    /// The side towards which it was going.
    pub heading: Side,
    pub damage: u8,
}

impl World {
    pub fn move_shots(&mut self, events: &mut Events) {
        let mut impacts = Vec::new();
        self.shots.retain_mut(|shot| {
            let progress = shot.fly(&self.maze, shot_life(self.upgrades));
            if let ShotProgress::HitTile(square) = progress {
                impacts.push((*shot, square));
            }
            let is_over = progress != ShotProgress::Flying;
            let comes_back =
                is_over && self.upgrades.has(UpgradeKind::Boomerang) && !shot.has_turned;
            if comes_back {
                shot.turn_back();
            }
            !is_over || comes_back
        });
        for &(shot, square) in &impacts {
            if let Tile::Crate { hits_left } = self.maze.tile(square) {
                let hits_after = hits_left.saturating_sub(shot_damage(self.upgrades));
                self.maze.set(square, Tile::Crate { hits_left: hits_after });
                events.push(Event::CrateHit { seat: shot.seat, at: shot.body.centre(), hits_left });
            } else {
                events.push(Event::WallHit(shot.seat, shot.body.centre()));
            }
            self.burst_shell(&shot, events);
        }
        const BROKEN: Tile = Tile::Crate { hits_left: 0 };
        impacts.retain(|&(_, square)| self.maze.tile(square) == BROKEN);
        // A fan's shots arrive together, and pay once.
        impacts.dedup_by_key(|&mut (shot, square)| (shot.seat, square));
        for (shot, square) in impacts {
            self.award_points(shot.seat.index(), CRATE_POINTS, events);
            self.maze.set(square, Tile::Open);
            events.push(Event::CrateBroken(square_centre(square)));
        }
    }

    pub fn hit_monsters(&mut self, events: &mut Events) {
        let upgrades = self.upgrades;
        let mut landed = Vec::new();
        for index in (0..self.monsters.len()).rev() {
            let is_brittle = self.is_chilled(&self.monsters[index]);
            let damage = if is_brittle { u8::MAX } else { shot_damage(upgrades) };
            let monster = &mut self.monsters[index];
            // One bit is set for each seat that has hit it in this tick.
            let mut struck_by = 0u32;
            let mut struck_from = None;
            self.shots.retain(|shot| {
                let hit = monster.is_hit_by(shot.hitbox(), &self.maze);
                if hit && monster.is_weak_to(shot.heading, upgrades) {
                    struck_by |= 1 << shot.seat.index();
                    struck_from = Some(shot.heading.opposite());
                    monster.hits_left = monster.hits_left.saturating_sub(damage);
                } else if hit {
                    events.push(Event::Deflected(shot.seat, shot.body.centre()));
                }
                landed.extend(hit.then_some(*shot));
                !hit || monster.hits_left == 0 && upgrades.has(UpgradeKind::Drill)
            });
            for hero in self.heroes.iter().filter(|hero| hero.has(PowerUp::Star)) {
                if monster.is_hit_by(hero.runner.body.area, &self.maze) {
                    struck_by |= 1 << hero.seat.index();
                    monster.hits_left = 0;
                }
            }
            if monster.hits_left == 0 {
                self.kill_monster(index, struck_by, events);
            } else if let Some(side) = struck_from {
                monster.flinch = FLINCH;
                events.push(Event::MonsterHit(monster.kind, monster.body.centre()));
                if monster.notice_shot_from(side) {
                    events.push(Event::MonsterAlarmed(monster.body.centre()));
                }
            }
        }
        for shot in landed {
            self.stun_around(&shot, events);
            self.burst_shell(&shot, events);
        }
    }

    /// Kills without a shot, whatever the monster's armour. One that is still appearing is safe.
    pub fn kill_monsters_if(
        &mut self,
        is_doomed: impl Fn(&Monster, &Maze) -> bool,
        events: &mut Events,
    ) {
        for index in (0..self.monsters.len()).rev() {
            let monster = &self.monsters[index];
            if !monster.is_shimmering() && is_doomed(monster, &self.maze) {
                self.kill_monster(index, EVERY_SEAT, events);
            }
        }
    }

    /// `killers` has a bit set for each seat that is paid for it.
    pub fn kill_monster(&mut self, index: usize, killers: u32, events: &mut Events) {
        let monster = self.monsters.swap_remove(index);
        // If a revived monster dropped two, one could be taken each time that the other burst.
        let is_rich = self.upgrades.has(UpgradeKind::GoldRush) && !monster.is_revived;
        let tokens = 1 + i32::from(is_rich) + i32::from(monster.swallowed);
        self.drop_tokens(&monster.body, tokens, Some(monster.origin()));
        self.split(&monster);
        self.pop(&monster, killers);
        events.push(Event::MonsterKilled(monster.kind, monster.body.centre()));
        let points = if monster.is_revived { 0 } else { monster.kind.spec().points };
        for killer in (0..self.heroes.len()).filter(|seat| killers >> seat & 1 == 1) {
            self.award_points(killer, points, events);
        }
    }

    pub fn hit_boss(&mut self, events: &mut Events) {
        let Some(boss) = self.boss.filter(|boss| boss.stops_shots()) else { return };
        let maze = &self.maze;
        let damage = shot_damage(self.upgrades);
        let hits = self.shots.extract_if(.., |shot| maze.overlaps(boss.body.area, shot.hitbox()));
        let blows = Vec::from_iter(hits.map(|shot| Blow {
            seat: shot.seat,
            at: shot.body.centre(),
            heading: shot.heading,
            damage,
        }));
        self.wound_boss(&blows, events);
    }

    /// Deals `blows`, which land together, to a boss that is not yet dying.
    pub fn wound_boss(&mut self, blows: &[Blow], events: &mut Events) {
        let Some(mut boss) = self.boss else { return };
        let was_angry = boss.is_angry();
        let unpaid_hits = boss.fewest_hits_left;
        for blow in blows {
            if !boss.is_weak_to(blow.heading, self.upgrades) {
                events.push(Event::Deflected(blow.seat, blow.at));
                continue;
            }
            boss.hits_left = boss.hits_left.saturating_sub(blow.damage);
            events.push(Event::BossHit(blow.at));
            let new_hits = if boss.hits_left == 0 {
                // If the last hits land together, each of them pays as if it had been the only one.
                blow.damage.min(unpaid_hits)
            } else {
                boss.fewest_hits_left.saturating_sub(boss.hits_left)
            };
            boss.fewest_hits_left = boss.fewest_hits_left.min(boss.hits_left);
            self.award_points(blow.seat.index(), u32::from(new_hits) * BOSS_HIT_POINTS, events);
            if self.conditions.bursts_revive && boss.owes_token() {
                boss.tokens_shed += 1;
                // It flies on the way that the blow went, so that it has to be fetched.
                let drift = blow.heading.sign() * BOSS_TOKEN_DRIFT;
                let source = boss.token_source(&self.maze);
                let mut token = Token::dropped(&source, drift, self.conditions.token_life);
                token.origin = Some(Origin::Boss);
                self.tokens.push(token);
            }
        }
        if boss.hits_left == 0 {
            boss.enter(BossState::Dying);
            events.push(Event::BossEntered(boss.state, boss.body.centre()));
            self.remove_followers(events);
        } else if boss.is_angry() && !was_angry {
            events.push(Event::BossAngered(boss.body.centre()));
        }
        self.boss = Some(boss);
    }

    pub fn heal_boss(&mut self, hits: u8, events: &mut Events) {
        if let Some(boss) =
            self.boss.as_mut().filter(|boss| (1..boss.health).contains(&boss.hits_left))
        {
            boss.hits_left = boss.hits_left.saturating_add(hits).min(boss.health);
            events.push(Event::BossHealed(boss.body.centre()));
        }
    }

    /// A boss's followers go with it, leave no tokens, and never come back.
    fn remove_followers(&mut self, events: &mut Events) {
        self.missiles.clear();
        for token in &mut self.tokens {
            token.origin = None;
        }
        for monster in self.monsters.drain(..) {
            events.push(Event::MonsterKilled(monster.kind, monster.body.centre()));
        }
        for generator in self.generators.drain(..) {
            events.push(Event::GeneratorEmptied(generator.centre()));
        }
    }

    /// Generators, missiles and whatever is still appearing let shots through. That is shown, so
    /// that the player does not take it for a miss.
    pub fn report_shots_passing_through(&mut self, events: &mut Events) {
        for shot in self.shots.iter_mut().filter(|shot| !shot.has_passed_through) {
            let generators = self.generators.iter().map(|generator| generator.area());
            let missiles = self.missiles.iter().map(|missile| missile.body.area);
            let appearing = self.monsters.iter().filter(|monster| monster.is_shimmering());
            let boss = self.boss.filter(|boss| boss.has_vanished());
            let mut areas = (generators.chain(missiles))
                .chain(appearing.map(|monster| monster.body.area))
                .chain(boss.map(|boss| boss.body.area));
            if areas.any(|area| self.maze.overlaps(area, shot.body.area)) {
                shot.has_passed_through = true;
                events.push(Event::PassedThrough(shot.seat, shot.body.centre()));
            }
        }
    }

    pub fn hurt_heroes(&mut self, events: &mut Events) {
        for index in 0..self.heroes.len() {
            let hero = &self.heroes[index];
            if !hero.is_alive() {
                continue;
            }
            if !hero.is_shielded() {
                if let Some(cause) = self.deadly_contact(&hero.runner.body) {
                    self.hit_hero(index, cause, events);
                }
            } else if self.age.is_multiple_of(SHIELD_SPARKS_EVERY)
                && self.deadly_contact(&hero.runner.body).is_some()
            {
                events.push(Event::ShieldHeld(hero.seat));
            }
        }
    }

    fn hit_hero(&mut self, index: usize, cause: CauseOfDeath, events: &mut Events) {
        let hero = &mut self.heroes[index];
        // A hero whose helmet will take the hit plays on, and so must not wait for a partner's keys.
        let is_deferred = if hero.has_helmet {
            events.awaits_keys_of(hero.seat)
        } else {
            events.defers_fate_of(hero.seat)
        };
        if is_deferred {
            return;
        }
        if hero.has_helmet {
            hero.has_helmet = false;
            hero.shield_left = HELMET_SHIELD;
            events.push(Event::HelmetLost(hero.seat));
        } else {
            self.kill_hero(index, cause, events);
        }
        self.flare_phoenix(index, events);
    }

    /// The deadly thing that `hero` touches, if there is one.
    fn deadly_contact(&self, hero: &Body) -> Option<CauseOfDeath> {
        let touches = |area: Rect| self.maze.overlaps(area, hero.hurtbox());
        if let Some(monster) = self.monsters.iter().find(|monster| monster.hurts(hero, &self.maze))
        {
            return Some(CauseOfDeath::Monster(monster.kind));
        }
        if let Some(boss) = self.boss.filter(|boss| boss.is_solid() && touches(boss.body.hurtbox()))
        {
            return Some(CauseOfDeath::Boss(boss.kind));
        }
        if let Some(missile) = self.missiles.iter().find(|missile| touches(missile.body.hurtbox()))
        {
            return Some(CauseOfDeath::Missile(missile.kind));
        }
        let mut burning = self.vents.iter().filter(|vent| vent.heat(self.age) == Heat::Burning);
        burning.any(|vent| touches(vent.flame())).then_some(CauseOfDeath::Vent)
    }

    pub fn move_missiles(&mut self, events: &mut Events) {
        for missile in self.missiles.extract_if(.., |missile| !missile.fly(&self.maze)) {
            events.push(Event::MissileSpent(missile.kind, missile.body.centre()));
        }
    }

    /// Cracks the thin ice under each hero, breaks it, and freezes it again once it is clear.
    pub fn update_ice(&mut self, events: &mut Events) {
        for hero in self.heroes.iter().filter(|hero| hero.is_alive() && hero.runner.grounded) {
            let under_feet = hero.runner.body.standing_square(&self.maze) + Point::DOWN;
            let square = self.maze.size_in_tiles().wrap(under_feet);
            let is_whole = || self.cracks.iter().all(|crack| crack.square != square);
            if self.maze.tile(square) == Tile::Ice && is_whole() {
                self.cracks.push(Crack { square, age: 0 });
                events.push(Event::IceCracked);
            }
        }
        for index in (0..self.cracks.len()).rev() {
            self.cracks[index].age += 1;
            let crack = self.cracks[index];
            let is_clear =
                || !self.bodies().any(|body| self.maze.overlaps(body.area, crack.area()));
            if crack.age == ICE_HOLDS {
                self.maze.set(crack.square, Tile::Open);
                events.push(Event::IceBroke(crack.area().centre()));
            } else if crack.age >= ICE_HOLDS + ICE_GONE && is_clear() {
                self.maze.set(crack.square, Tile::Ice);
                self.cracks.swap_remove(index);
            }
        }
    }

    pub fn kill_hero(&mut self, index: usize, cause: CauseOfDeath, events: &mut Events) {
        let hero = &mut self.heroes[index];
        if hero.is_alive() && !events.defers_fate_of(hero.seat) {
            hero.die();
            events.push(Event::Died(hero.seat, cause));
            // A player who needs endless lives might never get ahead of the healing.
            if self.conditions.bursts_revive && !hero.stats.endless_lives {
                let share = self.boss.map_or(0, |boss| boss.health) / self.heroes.len() as u8;
                self.heal_boss(share / BOSS_HEALING_PARTS, events);
            }
        }
    }

    /// In a heist only what is banked counts, and so this pays nothing.
    pub fn award_points(&mut self, index: usize, points: u32, events: &mut Events) {
        if self.is_heist() {
            return;
        }
        let hero = &mut self.heroes[index];
        if hero.earn(points) {
            events.push(Event::ExtraLife(hero.seat));
        }
    }
}
