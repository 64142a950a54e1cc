//! What happens between a boss and the rest of the level.

use super::super::tuning::*;
use super::body::Body;
use super::boss::BossState;
use super::event::{Event, Events};
use super::loot::Token;
use super::routines::Senses;
use super::world::World;

impl World {
    pub fn move_boss(&mut self, events: &mut Events) {
        let Some(mut boss) = self.boss else { return };
        let (maze, heroes, pace) = (&self.maze, &self.living(), self.difficulty.pace);
        boss.act(&Senses { maze, heroes, shots: &[], tokens: &[], pace }, &mut self.missiles);
        if boss.time == 0 {
            events.push(Event::BossEntered(boss.state, boss.body.centre()));
        }
        self.boss = (boss.state != BossState::Dead).then_some(boss);
        if self.boss.is_none() {
            // The boss may be inside a wall, but its home never is.
            let home = Body::in_square(boss.home / TILE, ACTOR);
            let drifts = (0..BOSS_TOKENS).map(|n| (2 * n + 1 - BOSS_TOKENS) * TOKEN_TOSS.x / 3);
            self.tokens.extend(drifts.map(|drift| Token::new(&home, drift)));
        }
    }

    pub fn strike_boss(&mut self, events: &mut Events) {
        let Some(mut boss) = self.boss.filter(|boss| boss.stops_shots()) else { return };
        let (maze, was_angry) = (&self.maze, boss.is_angry());
        let hits = self.shots.extract_if(.., |shot| maze.touch(boss.body.area, shot.reach()));
        for shot in hits.collect::<Vec<_>>() {
            // Last hits that land together all pay.
            if boss.is_weak_to(shot.heading) {
                boss.hits_left = boss.hits_left.saturating_sub(1);
                events.push(Event::BossHit(shot.body.centre()));
                self.pay(shot.seat.index(), BOSS_HIT_POINTS, events);
            } else {
                events.push(Event::Deflected(shot.seat, shot.body.centre()));
            }
        }
        if boss.hits_left == 0 {
            boss.enter(BossState::Dying);
            events.push(Event::BossEntered(boss.state, boss.body.centre()));
            self.rout(events);
        } else if boss.is_angry() && !was_angry {
            events.push(Event::BossAngered(boss.body.centre()));
        }
        self.boss = Some(boss);
    }

    /// A boss's followers go with it, and leave no tokens.
    fn rout(&mut self, events: &mut Events) {
        self.missiles.clear();
        for monster in self.monsters.drain(..) {
            events.push(Event::MonsterKilled(monster.kind, monster.body.centre()));
        }
        for generator in self.generators.drain(..) {
            events.push(Event::GeneratorEmptied(generator.centre()));
        }
    }
}
