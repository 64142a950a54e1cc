//! What monsters do to each other and to tokens, and what heroes do to them by looking.

use super::event::{Event, Events};
use super::monster::{Monster, MonsterState};
use super::world::World;
use crate::games::onslaught::level::{Side, Talent};
use crate::games::onslaught::tuning::*;

impl World {
    /// Notes which monsters are shielded, and which are being looked at.
    pub fn update_shields_and_stares(&mut self, events: &mut Events) {
        let gives_shields = |monster: &Monster| monster.kind.spec().talent == Talent::Shields;
        let are_shields_up =
            self.monsters.iter().any(|monster| gives_shields(monster) && monster.is_active());
        for monster in &mut self.monsters {
            let is_shielded = are_shields_up && !gives_shields(monster);
            if monster.is_shielded && !is_shielded {
                events.push(Event::MonsterUnshielded(monster.body.centre()));
            }
            monster.is_shielded = is_shielded;
            monster.is_watched = self.heroes.iter().filter(|hero| hero.is_alive()).any(|hero| {
                let offset = self.maze.shortest_offset(hero.centre(), monster.body.centre());
                (0..=STARE_RANGE.x).contains(&(offset.x * hero.runner.facing.sign()))
                    && offset.y.abs() <= STARE_RANGE.y
            });
        }
    }

    pub fn swallow_tokens(&mut self, events: &mut Events) {
        let swallows = |monster: &&mut Monster| {
            monster.kind.spec().talent == Talent::Swallows && monster.is_active()
        };
        for monster in self.monsters.iter_mut().filter(swallows) {
            let mouth = monster.body.area;
            let touched = self.tokens.iter().position(|token| {
                token.time_left().is_some() && self.maze.overlaps(mouth, token.body.area)
            });
            if let Some(index) = touched.filter(|_| monster.swallowed < PUFFER_CAPACITY) {
                self.tokens.swap_remove(index);
                monster.swallowed += 1;
                events.push(Event::TokenSwallowed(mouth.centre()));
            }
        }
    }

    pub fn trample_monsters(&mut self, events: &mut Events) {
        let is_charging = |monster: &&Monster| {
            monster.kind.spec().talent == Talent::Tramples && monster.state == MonsterState::Chasing
        };
        for charger in Vec::from_iter(self.monsters.iter().filter(is_charging).copied()) {
            self.kill_monsters_if(
                |monster, maze| {
                    monster.kind != charger.kind && monster.is_hit_by(charger.body.area, maze)
                },
                events,
            );
        }
    }

    /// Lets out the halves of `parent`, which has died, if it splits. They shimmer for a moment.
    pub fn split(&mut self, parent: &Monster) {
        let Some(kind) = parent.offspring() else { return };
        for side in Side::BOTH {
            let mut half = Monster {
                body: parent.body,
                age: SHIMMER / 3,
                ..Monster::new(kind, parent.home, side)
            };
            half.body.move_x(&self.maze, side.sign() * SPLIT_SPREAD * SUBPIXELS);
            self.monsters.push(half);
        }
    }
}
