//! What happens when things meet: shots, walls, monsters, heroes, tokens and power-ups.
//! Whatever several heroes do in the same tick pays them all.

use super::super::level::{DOWN, PowerUp, Side, Tile, centre, fold, middle};
use super::super::tuning::*;
use super::body::Body;
use super::boss::BossState;
use super::event::{CauseOfDeath, Event, Events};
use super::hazards::{Crack, Heat};
use super::{loot::Token, routines::way_to_nearest, shot::Flight, world::World};
use crate::machine::Rect;

impl World {
    pub fn move_shots(&mut self, events: &mut Events) {
        let mut impacts = Vec::new();
        self.shots.retain_mut(|shot| {
            let flight = shot.fly(&self.maze);
            if let Flight::Struck(square) = flight {
                impacts.push((*shot, square));
            }
            flight == Flight::Flying
        });
        for &(shot, square) in &impacts {
            if let Tile::Crate { hits_left } = self.maze.tile(square) {
                self.maze.set(square, Tile::Crate { hits_left: hits_left.saturating_sub(1) });
                events.push(Event::CrateHit(shot.seat, shot.body.centre(), hits_left));
            } else {
                events.push(Event::WallHit(shot.seat, shot.body.centre()));
            }
        }
        const BROKEN: Tile = Tile::Crate { hits_left: 0 };
        impacts.retain(|&(_, square)| self.maze.tile(square) == BROKEN);
        // A fan's shots arrive together, and pay once.
        impacts.dedup_by_key(|&mut (shot, square)| (shot.seat, square));
        for (shot, square) in impacts {
            self.pay(shot.seat.index(), CRATE_POINTS, events);
            self.maze.set(square, Tile::Open);
            events.push(Event::CrateBroken(middle(square)));
        }
    }

    pub fn strike_monsters(&mut self, events: &mut Events) {
        for index in (0..self.monsters.len()).rev() {
            let monster = &mut self.monsters[index];
            // A bit for each seat.
            let mut struck_by = 0u32;
            let mut struck_from = None;
            self.shots.retain(|shot| {
                let hit = monster.is_hit_by(shot.reach(), &self.maze);
                if hit && monster.is_weak_to(shot.heading) {
                    struck_by |= 1 << shot.seat.index();
                    struck_from = Some(shot.heading.other());
                    monster.hits_left = monster.hits_left.saturating_sub(1);
                } else if hit {
                    events.push(Event::Deflected(shot.seat, shot.body.centre()));
                }
                !hit
            });
            for hero in self.heroes.iter().filter(|hero| hero.has(PowerUp::Star)) {
                if monster.is_hit_by(hero.runner.body.area, &self.maze) {
                    (struck_by, monster.hits_left) = (struck_by | 1 << hero.seat.index(), 0);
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
    }

    fn kill_monster(&mut self, index: usize, killers: u32, events: &mut Events) {
        let monster = self.monsters.swap_remove(index);
        let at = monster.body.centre();
        let to_hero = way_to_nearest(&self.maze, at, self.living());
        let towards = to_hero.and_then(|way| Side::of(way.x)).unwrap_or(monster.facing);
        self.tokens.push(Token::new(&monster.body, towards.sign() * TOKEN_TOSS.x));
        events.push(Event::MonsterKilled(monster.kind, at));
        for killer in (0..self.heroes.len()).filter(|seat| killers >> seat & 1 == 1) {
            self.pay(killer, monster.kind.points(), events);
        }
    }

    /// Generators, missiles and whatever is still appearing let shots through. That is shown, so
    /// that the player does not take it for a miss.
    pub fn report_shots_passing_through(&mut self, events: &mut Events) {
        for shot in self.shots.iter_mut().filter(|shot| !shot.has_passed_through) {
            let generators = self.generators.iter().map(|generator| generator.area());
            let missiles = self.missiles.iter().map(|missile| missile.body.area);
            let appearing = self.monsters.iter().filter(|monster| monster.is_shimmering());
            let boss = self.boss.filter(|boss| boss.state == BossState::Windup && !boss.is_solid());
            let mut areas = (generators.chain(missiles))
                .chain(appearing.map(|monster| monster.body.area))
                .chain(boss.map(|boss| boss.body.area));
            if areas.any(|area| self.maze.touch(area, shot.body.area)) {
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
                    self.kill_hero(index, cause, events);
                }
            } else if self.age.is_multiple_of(SHIELD_SPARKS_EVERY)
                && self.deadly_contact(&hero.runner.body).is_some()
            {
                events.push(Event::ShieldHeld(hero.seat));
            }
        }
    }

    /// The deadly thing that `hero` touches, if there is one.
    fn deadly_contact(&self, hero: &Body) -> Option<CauseOfDeath> {
        let touches = |area: Rect| self.maze.touch(area, hero.core());
        if let Some(monster) = self.monsters.iter().find(|monster| monster.hurts(hero, &self.maze))
        {
            return Some(CauseOfDeath::Monster(monster.kind));
        }
        if let Some(boss) = self.boss.filter(|boss| boss.is_solid() && touches(boss.body.core())) {
            return Some(CauseOfDeath::Boss(boss.kind));
        }
        if let Some(missile) = self.missiles.iter().find(|missile| touches(missile.body.core())) {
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
    pub fn work_ice(&mut self, events: &mut Events) {
        for hero in self.heroes.iter().filter(|hero| hero.is_alive() && hero.runner.grounded) {
            let square = fold(hero.runner.body.footing(&self.maze) + DOWN, self.maze.grid());
            let is_whole = || self.cracks.iter().all(|crack| crack.square != square);
            if self.maze.tile(square) == Tile::Ice && is_whole() {
                self.cracks.push(Crack { square, age: 0 });
                events.push(Event::IceCracked);
            }
        }
        for index in (0..self.cracks.len()).rev() {
            self.cracks[index].age += 1;
            let crack = self.cracks[index];
            let is_clear = || !self.bodies().any(|body| self.maze.touch(body.area, crack.area()));
            if crack.age == ICE_HOLDS {
                self.maze.set(crack.square, Tile::Open);
                events.push(Event::IceBroke(centre(crack.area())));
            } else if crack.age >= ICE_HOLDS + ICE_GONE && is_clear() {
                self.maze.set(crack.square, Tile::Ice);
                self.cracks.swap_remove(index);
            }
        }
    }

    pub fn kill_hero(&mut self, index: usize, cause: CauseOfDeath, events: &mut Events) {
        let hero = &mut self.heroes[index];
        if hero.is_alive() {
            hero.die();
            events.push(Event::Died(hero.seat, cause));
        }
    }

    pub fn move_tokens(&mut self, events: &mut Events) {
        let heroes = self.living();
        // Like the clock, tokens wait while there is nobody to fetch them.
        let ageing = u32::from(!heroes.is_empty());
        for token in &mut self.tokens {
            let to_hero = way_to_nearest(&self.maze, token.body.centre(), heroes.iter().copied());
            token.tumble(&self.maze, to_hero);
            token.left -= ageing;
        }
        while let Some(index) = self.tokens.iter().position(|token| token.left == 0) {
            let token = self.tokens.swap_remove(index);
            self.clock = self.clock.saturating_sub(self.difficulty.burst_cost());
            events.push(Event::TokenBurst(token.body.centre()));
        }
    }

    pub fn collect_tokens(&mut self, events: &mut Events) {
        for index in (0..self.tokens.len()).rev() {
            let body = self.tokens[index].body;
            let takers = self.heroes_touching(body.area);
            if !takers.is_empty() {
                self.tokens.swap_remove(index);
                events.push(Event::TokenTaken(body.centre()));
            }
            for taker in takers {
                let hero = &mut self.heroes[taker];
                let chain = hero.extend_chain();
                events.push(Event::Chained(hero.seat, chain));
                self.pay(taker, chain * TOKEN_POINTS, events);
            }
        }
    }

    pub fn collect_power_ups(&mut self, events: &mut Events) {
        for index in (0..self.pickups.len()).rev() {
            let (power_up, body) = (self.pickups[index].power_up, self.pickups[index].body);
            let takers = self.heroes_touching(body.area);
            if !takers.is_empty() {
                self.pickups.swap_remove(index);
                events.push(Event::PickupTaken(power_up, body.centre()));
                self.clock += if power_up == PowerUp::Clock { power_up.time() } else { 0 };
            }
            for taker in takers {
                let hero = &mut self.heroes[taker];
                if power_up != PowerUp::Clock {
                    hero.power = Some((power_up, power_up.time()));
                }
                events.push(Event::PoweredUp(hero.seat));
                self.pay(taker, POWER_UP_POINTS, events);
            }
        }
    }

    fn heroes_touching(&self, area: Rect) -> Vec<usize> {
        let living = self.heroes.iter().filter(|hero| hero.is_alive());
        let touching = living.filter(|hero| self.maze.touch(hero.runner.body.area, area));
        touching.map(|hero| hero.seat.index()).collect()
    }

    pub fn pay(&mut self, index: usize, points: u32, events: &mut Events) {
        let hero = &mut self.heroes[index];
        if hero.earn(points) {
            events.push(Event::ExtraLife(hero.seat));
        }
    }
}
