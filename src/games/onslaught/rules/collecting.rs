//! Tokens and power-ups: how they come, how they are taken, and what it costs to leave them.

use super::body::Body;
use super::event::{Event, Events};
use super::hero::{ActivePowerUp, Hero};
use super::loot::{Token, TokenState};
use super::monster::{Monster, Origin};
use super::routines::offset_to_nearest;
use super::world::World;
use crate::games::onslaught::level::{PowerUp, Side, UpgradeKind};
use crate::games::onslaught::tuning::*;
use crate::machine::Rect;

impl World {
    /// One token is tossed towards the nearest hero, and several fan out to both sides. Only the
    /// first has the `origin`, so that one monster never comes back as several.
    pub fn drop_tokens(&mut self, from: &Body, count: i32, origin: Option<Origin>) {
        let to_hero = offset_to_nearest(&self.maze, from.centre(), self.living_hero_centres());
        let towards_hero = to_hero.map_or(0, |offset| offset.x.signum()) * TOKEN_TOSS.x;
        for place in 0..count {
            let fanned = (2 * place + 1 - count) * TOKEN_TOSS.x / 3;
            let drift = if count == 1 { towards_hero } else { fanned };
            let mut token = Token::dropped(from, drift, self.conditions.token_life);
            token.origin = origin.filter(|_| place == 0 && self.conditions.bursts_revive);
            token.is_hot = self.upgrades.has(UpgradeKind::HotTokens);
            self.tokens.push(token);
        }
    }

    pub fn move_tokens(&mut self, events: &mut Events) {
        let takers = self.heroes.iter().filter(|hero| hero.can_take_things());
        let heroes = Vec::from_iter(takers.map(Hero::centre));
        for token in &mut self.tokens {
            let to_hero =
                offset_to_nearest(&self.maze, token.body.centre(), heroes.iter().copied());
            token.move_one_tick(&self.maze, to_hero);
        }
        while let Some(index) = self.tokens.iter().position(|token| token.time_left() == Some(0)) {
            let token = self.tokens.swap_remove(index);
            if self.is_heist() {
                // The clock is everybody's, so a rival who is ahead must not be able to shorten it.
                events.push(Event::TokenTaken(token.body.centre()));
                continue;
            }
            self.clock = self.clock.saturating_sub(self.pacing.burst_cost());
            self.tokens_gone += 1;
            events.push(Event::TokenBurst(token.body.centre()));
            if let Some(Origin::Monster { kind, home }) = token.origin {
                let facing = self.rng.pick(&Side::BOTH);
                let monster = Monster { is_revived: true, ..Monster::new(kind, home, facing) };
                events.push(Event::MonsterRevived(kind, monster.body.centre()));
                self.monsters.push(monster);
            } else if let (Some(Origin::Boss), Some(boss)) = (token.origin, &mut self.boss) {
                boss.tokens_shed -= 1;
                self.heal_boss(BOSS_HITS_PER_TOKEN, events);
            }
        }
    }

    pub fn collect_tokens(&mut self, events: &mut Events) {
        for index in (0..self.tokens.len()).rev() {
            let body = self.tokens[index].body;
            let mut takers = self.heroes_touching(body.area);
            if !takers.is_empty() {
                self.tokens.swap_remove(index);
                self.tokens_gone += 1;
                events.push(Event::TokenTaken(body.centre()));
            }
            if self.is_heist() && takers.len() > 1 {
                // If they all had it, they could multiply tokens by spilling and taking them.
                takers = vec![self.rng.pick(&takers)];
            }
            for taker in takers {
                let hero = &mut self.heroes[taker];
                let points = hero.chain.extend();
                events.push(Event::Chained(hero.seat, hero.chain));
                self.give_star_for_rank(taker, events);
                self.award_points(taker, points, events);
            }
        }
    }

    /// At the end of a level, pays each hero whose chain has every token that there was.
    pub fn pay_for_perfect_chains(&mut self, events: &mut Events) {
        for index in 0..self.heroes.len() {
            let hero = &self.heroes[index];
            if hero.chain.rank() > 0 && hero.chain.length == self.tokens_gone {
                let points = hero.chain.length * PERFECT_POINTS;
                events.push(Event::PerfectChain(hero.seat, points));
                self.award_points(index, points, events);
            }
        }
    }

    pub fn collect_power_ups(&mut self, events: &mut Events) {
        for index in (0..self.pickups.len()).rev() {
            let pickup = self.pickups[index];
            let takers = self.heroes_touching(pickup.body.area);
            if takers.is_empty() {
                continue;
            }
            self.pickups.swap_remove(index);
            events.push(Event::PickupTaken(pickup.power_up, pickup.body.centre()));
            // A star that comes back would pay for ever.
            let comes_back = self.conditions.is_gun_jammed && pickup.power_up == PowerUp::Star;
            // It is the only weapon, so all the players share it.
            let everybody = Vec::from_iter(
                (0..self.heroes.len()).filter(|&index| self.heroes[index].is_alive()),
            );
            self.apply_power_up(pickup.power_up, if comes_back { &everybody } else { &takers });
            if comes_back {
                self.star_queue.stars.push(pickup);
                self.star_queue.wait = NEXT_STAR;
            }
            for taker in takers {
                events.push(Event::PoweredUp(self.heroes[taker].seat));
                self.award_points(taker, if comes_back { 0 } else { POWER_UP_POINTS }, events);
            }
        }
    }

    fn apply_power_up(&mut self, kind: PowerUp, takers: &[usize]) {
        let time = kind.spec().time;
        match kind {
            PowerUp::Clock => self.clock += time,
            PowerUp::Magnet => {
                for token in &mut self.tokens {
                    token.state = TokenState::Called;
                }
            }
            PowerUp::Rapid | PowerUp::Fan | PowerUp::Star => {
                for &taker in takers {
                    self.heroes[taker].power = Some(ActivePowerUp { kind, time_left: time });
                }
            }
        }
    }

    pub fn put_out_next_star(&mut self, events: &mut Events) {
        let queue = &mut self.star_queue;
        queue.out_for = if queue.wait == 0 { queue.out_for + 1 } else { 0 };
        // A star that nobody can reach must not hold up the others.
        if queue.out_for >= STAR_PATIENCE && !queue.stars.is_empty() {
            queue
                .stars
                .extend(self.pickups.extract_if(.., |pickup| pickup.power_up == PowerUp::Star));
            queue.wait = 1;
            queue.out_for = 0;
        }
        if queue.wait == 1 {
            let star = queue.stars.remove(0);
            events.push(Event::StarAppeared(star.body.centre()));
            self.pickups.push(star);
        }
        queue.wait = queue.wait.saturating_sub(1);
    }

    /// The indices of the heroes who touch `area`, and can take what is there.
    fn heroes_touching(&self, area: Rect) -> Vec<usize> {
        let able = self.heroes.iter().filter(|hero| hero.can_take_things());
        let touching = able.filter(|hero| self.maze.overlaps(hero.runner.body.area, area));
        touching.map(|hero| hero.seat.index()).collect()
    }
}
