//! What upgrades add to a tick. Each method does nothing unless its upgrade is held. The upgrades
//! that only change a number, or a step of another rule, are asked about where that is.

use super::encounters::{Blow, EVERY_SEAT};
use super::event::{Event, Events};
use super::hero::{ActivePowerUp, Hero};
use super::loot::TokenState;
use super::monster::Monster;
use super::shot::Shot;
use super::world::World;
use crate::games::onslaught::level::{Maze, PowerUp, UpgradeKind};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Seat};

impl World {
    /// Whether `monster` is in a hero's cold front.
    pub fn is_chilled(&self, monster: &Monster) -> bool {
        let living = self.heroes.iter().filter(|hero| hero.is_alive());
        monster.is_chilled_by(living.map(Hero::centre), self.upgrades, &self.maze)
    }

    /// Turns each shot up or down, towards the foe that is most nearly ahead of it.
    pub fn steer_seeking_shots(&mut self) {
        if !self.upgrades.has(UpgradeKind::Seeker) {
            return;
        }
        let monsters = self.monsters.iter().filter(|monster| !monster.is_shimmering());
        let boss = self.boss.iter().filter(|boss| boss.is_solid()).map(|boss| boss.body.centre());
        let targets = Vec::from_iter(monsters.map(|monster| monster.body.centre()).chain(boss));
        for shot in &mut self.shots {
            let is_in_range = |offset: &Point| {
                (1..=SEEKER_RANGE.x).contains(&(offset.x * shot.heading.sign()))
                    && offset.y.abs() <= SEEKER_RANGE.y
            };
            let offsets =
                targets.iter().map(|&target| self.maze.shortest_offset(shot.body.centre(), target));
            let nearest = offsets
                .filter(is_in_range)
                .min_by_key(|offset| offset.x.abs() + SEEKER_HEIGHT_WEIGHT * offset.y.abs());
            if let Some(offset) = nearest {
                let straight_at_it = offset.y * SHOT_SPEED / offset.x.abs();
                shot.vertical_speed =
                    straight_at_it.clamp(-SEEKER_VERTICAL_SPEED, SEEKER_VERTICAL_SPEED);
            }
        }
    }

    /// Fires the shots of whichever of its `killers` is nearest out of a monster that has died.
    pub fn pop(&mut self, monster: &Monster, killers: u32) {
        if !self.upgrades.has(UpgradeKind::Popcorn) {
            return;
        }
        let middle = monster.body.centre();
        let killers = self.heroes.iter().filter(|hero| killers >> hero.seat.index() & 1 == 1);
        if let Some(killer) = killers.min_by_key(|hero| self.maze.distance(hero.centre(), middle)) {
            self.shots.extend(killer.shots_from(middle, 1));
        }
    }

    pub fn stun_around(&mut self, shot: &Shot, events: &mut Events) {
        if !self.upgrades.has(UpgradeKind::StunGun) {
            return;
        }
        let at = shot.body.centre();
        for monster in self.monsters.iter_mut().filter(|monster| !monster.is_shimmering()) {
            if self.maze.is_within(STUN_RADIUS, at, monster.body.centre()) {
                if !monster.is_dazed() {
                    events.push(Event::Stunned(monster.body.centre()));
                }
                monster.daze(monster.dazed_for.max(STUN_DAZE));
            }
        }
    }

    pub fn burst_shell(&mut self, shot: &Shot, events: &mut Events) {
        if !self.upgrades.has(UpgradeKind::Cannon) {
            return;
        }
        let at = shot.body.centre();
        let is_near = |monster: &Monster, maze: &Maze| {
            maze.is_within(CANNON_BLAST_RADIUS, at, monster.body.centre())
        };
        events.push(Event::ShellBurst(at));
        self.wound_monsters_if(is_near, CANNON_BLAST_DAMAGE, shot.seat, events);
    }

    pub fn send_shockwave(&mut self, hero: &Hero, events: &mut Events) {
        if self.upgrades.has(UpgradeKind::Shockwave) && !self.conditions.is_gun_jammed {
            self.shots.extend(hero.shots_from(hero.centre(), 0));
            events.push(Event::Fired(hero.seat));
        }
    }

    /// A bounce counts as a landing. A shield or a boss's armour keeps off the harm, but the hero
    /// still bounces.
    pub fn stomp(&mut self, events: &mut Events) {
        if !self.upgrades.has(UpgradeKind::IronBoots) {
            return;
        }
        for index in 0..self.heroes.len() {
            let hero = self.heroes[index];
            let is_under_boots = |area: Rect, maze: &Maze| {
                let corner = hero.centre() + maze.shortest_offset(hero.centre(), area.corner());
                hero.is_alive() && hero.runner.is_landing_on(Rect::at(corner, area.size()))
            };
            let is_trodden_on = |monster: &Monster, maze: &Maze| {
                !monster.is_shimmering()
                    && monster.parts().any(|part| is_under_boots(part.area, maze))
            };
            let is_on_boss = self
                .boss
                .is_some_and(|boss| boss.is_solid() && is_under_boots(boss.body.area, &self.maze));
            if !is_on_boss
                && !self.monsters.iter().any(|monster| is_trodden_on(monster, &self.maze))
            {
                continue;
            }
            self.wound_monsters_if(is_trodden_on, u8::MAX, hero.seat, events);
            if is_on_boss {
                let blow = Blow {
                    seat: hero.seat,
                    at: hero.centre(),
                    heading: hero.runner.facing,
                    damage: STOMP_BOSS_DAMAGE,
                };
                self.wound_boss(&[blow], events);
            }
            let bouncer = &mut self.heroes[index];
            bouncer.runner.bounce();
            bouncer.shield_left = bouncer.shield_left.max(STOMP_SHIELD);
            events.push(Event::Stomped(hero.seat));
            self.send_shockwave(&hero, events);
        }
    }

    /// A monster that is still flinching is not hit again.
    pub fn strike_with_moons(&mut self, events: &mut Events) {
        for index in 0..self.heroes.len() {
            let hero = &self.heroes[index];
            let Some(moon) = hero.moon(self.age) else { continue };
            let is_struck = |monster: &Monster, maze: &Maze| {
                monster.flinch == 0 && monster.is_hit_by(moon, maze)
            };
            self.wound_monsters_if(is_struck, 1, hero.seat, events);
            let maze = &self.maze;
            for missile in
                self.missiles.extract_if(.., |missile| maze.overlaps(moon, missile.body.area))
            {
                events.push(Event::MissileSpent(missile.kind, missile.body.centre()));
            }
        }
    }

    pub fn burn_monsters_on_hot_tokens(&mut self, events: &mut Events) {
        for index in 0..self.tokens.len() {
            let token = self.tokens[index];
            let is_burnt = |monster: &Monster| {
                !monster.is_shielded && monster.is_hit_by(token.body.area, &self.maze)
            };
            if token.is_hot
                && let Some(victim) = self.monsters.iter().position(is_burnt)
            {
                self.tokens[index].is_hot = false;
                events.push(Event::TokenFlared(token.body.centre()));
                self.kill_monster(victim, EVERY_SEAT, events);
            }
        }
    }

    /// Calls the tokens that are near a lodestone, or that a harpoon passes.
    pub fn call_tokens(&mut self, events: &mut Events) {
        let maze = &self.maze;
        for token in self.tokens.iter_mut().filter(|token| !token.is_called()) {
            let at = token.body.centre();
            let attracts = |hero: &Hero| {
                hero.is_alive() && maze.is_within(LODESTONE_RADIUS, hero.centre(), at)
            };
            let hooks =
                |shot: &Shot| maze.overlaps(shot.hitbox().grown(HARPOON_REACH), token.body.area);
            if self.upgrades.has(UpgradeKind::Lodestone) && self.heroes.iter().any(attracts)
                || self.upgrades.has(UpgradeKind::Harpoon) && self.shots.iter().any(hooks)
            {
                token.state = TokenState::Called;
                events.push(Event::TokenCalled(at));
            }
        }
    }

    /// Follows a token that the hero at `index` has just taken. A longer star is not cut short.
    pub fn give_star_for_rank(&mut self, index: usize, events: &mut Events) {
        let hero = &mut self.heroes[index];
        if self.upgrades.has(UpgradeKind::StarTurn) && hero.chain.rank_bonus().is_some() {
            let star = hero.power.filter(|power| power.kind == PowerUp::Star);
            let time_left = star.map_or(0, |star| star.time_left).max(STAR_TURN_TIME);
            hero.power = Some(ActivePowerUp { kind: PowerUp::Star, time_left });
            events.push(Event::PoweredUp(hero.seat));
        }
    }

    /// Follows a hit on the hero at `index`, whether or not a helmet took it.
    pub fn flare_phoenix(&mut self, index: usize, events: &mut Events) {
        if !self.upgrades.has(UpgradeKind::Phoenix) {
            return;
        }
        let hero = self.heroes[index];
        let is_near = |monster: &Monster, maze: &Maze| {
            maze.is_within(PHOENIX_RADIUS, hero.centre(), monster.body.centre())
        };
        events.push(Event::PhoenixFlared(hero.seat));
        self.kill_monsters_if(is_near, events);
    }

    /// Harms monsters through their armour, but not through a dynamo's shield.
    fn wound_monsters_if(
        &mut self,
        is_struck: impl Fn(&Monster, &Maze) -> bool,
        damage: u8,
        seat: Seat,
        events: &mut Events,
    ) {
        for index in (0..self.monsters.len()).rev() {
            let monster = &mut self.monsters[index];
            if monster.is_shimmering() || monster.is_shielded || !is_struck(monster, &self.maze) {
                continue;
            }
            monster.hits_left = monster.hits_left.saturating_sub(damage);
            if monster.hits_left == 0 {
                self.kill_monster(index, 1 << seat.index(), events);
            } else {
                monster.flinch = FLINCH;
                events.push(Event::MonsterHit(monster.kind, monster.body.centre()));
            }
        }
    }
}
