//! Runs the monsters, and carries out their attacks.

use super::event::Event;
use super::monster::{Action, Monster, Senses, State};
use super::player::{DamageCause, DamageSource};
use super::tracer::is_in_sight;
use super::world::World;
use crate::games::raybox::level::{Attack, Defence, MonsterKind, SecondAttack, Shot, ShotKind};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Events, Ticks};

impl World {
    pub fn run_monsters(&mut self, events: &mut Events<Event>) {
        let players = Vec::from_iter(self.living_players().map(|player| player.at));
        let monsters = Vec::from_iter(self.living_monsters().map(|monster| monster.at));
        for index in 0..self.monsters.len() {
            let senses = Senses {
                maze: &self.maze,
                players: &players,
                monsters: &monsters,
                aggression: self.aggression,
            };
            match self.monsters[index].act(&senses, self.clock + index as Ticks, &mut self.rng) {
                Some(Action::Wake) => events.push(Event::MonsterWoke),
                Some(Action::Attack) => self.attack(index, events),
                Some(Action::ContinueStream) => {
                    self.throw(self.monsters[index], 1, FAN_GAP, events)
                }
                None => {}
            }
        }
    }

    fn damage_of(&self, monster: &Monster) -> u32 {
        (self.aggression - DAMAGE_DISCOUNT).mul_round(monster.spec().damage as i32) as u32
    }

    fn attack(&mut self, index: usize, events: &mut Events<Event>) {
        let monster = self.monsters[index];
        if monster.attack_count.is_multiple_of(2) && self.try_second_attack(monster, events) {
            return;
        }
        let source = DamageSource { cause: DamageCause::Monster(monster.kind), from: monster.at };
        let damage = self.damage_of(&monster);
        match monster.spec().attack {
            Attack::Fan { fireballs, gap } => self.throw(monster, fireballs, gap, events),
            Attack::Stream => self.throw(monster, 1, FAN_GAP, events),
            Attack::Melee => {
                events.push(Event::MonsterAttacked(monster.kind));
                self.hurt_players_near(source, BITE_RANGE, damage, events);
            }
            Attack::SelfDestruct => {
                self.monsters[index].wound(monster.health, monster.target);
                self.hurt_players_near(source, BURST_RANGE, damage, events);
                self.blast(source, None, events);
            }
        }
    }

    /// Says whether the monster has a second attack, and could make it.
    fn try_second_attack(&mut self, monster: Monster, events: &mut Events<Event>) -> bool {
        match monster.spec().second_attack {
            None => return false,
            Some(SecondAttack::Hatch(kind)) => {
                if self.living_monsters().filter(|other| other.is_hatched).count() >= MOST_HATCHED {
                    return false;
                }
                self.hatch(monster, kind, events);
            }
            Some(SecondAttack::Ring) => {
                self.throw(monster, RING_FIREBALLS, Angle(Angle::CIRCLE / RING_FIREBALLS), events);
            }
        }
        true
    }

    /// Throws a fan of `count` fireballs, which are `gap` apart.
    fn throw(&mut self, monster: Monster, count: i32, gap: Angle, events: &mut Events<Event>) {
        events.push(Event::MonsterAttacked(monster.kind));
        let kind = ShotKind::Fireball { damage: self.damage_of(&monster), thrower: monster.kind };
        let speed = FIREBALL_SPEED * self.aggression;
        for direction in (monster.target - monster.at).fan(count, gap) {
            let velocity = direction * speed;
            self.shots.push(Shot { kind, at: monster.at, velocity, ticks_left: Ticks::MAX });
        }
    }

    fn hatch(&mut self, parent: Monster, kind: MonsterKind, events: &mut Events<Event>) {
        for direction in (parent.target - parent.at).fan(2, Angle::QUARTER) {
            let at = self.maze.slide_repeatedly(parent.at, direction * (BODY_RADIUS * 2 / 3), 4);
            let mut young = Monster::new(kind, at);
            young.is_hatched = true;
            young.state = State::Hunting { rest_left: FIRST_ATTACK_DELAY };
            young.target = parent.target;
            // The entry of a dead one is used again, so that a long fight does not fill memory.
            match self.monsters.iter_mut().find(|other| other.is_hatched && !other.is_alive()) {
                Some(dead) => *dead = young,
                None => self.monsters.push(young),
            }
            events.push(Event::MonsterHatched { parent: parent.kind, at });
        }
    }

    /// The monsters that keep `monster` from all harm, as turrets do the Overmind.
    pub fn shield_sources(&self, monster: &Monster) -> impl Iterator<Item = &Monster> {
        let source_kind = match monster.spec().defence {
            Some(Defence::ShieldedByOthers { source, .. }) => Some(source),
            Some(Defence::Shield { .. } | Defence::Dodge) | None => None,
        };
        let at = monster.at;
        let candidates = if source_kind.is_some() { &self.monsters[..] } else { &[] };
        candidates.iter().filter(move |other| {
            other.is_alive()
                && Some(other.kind) == source_kind
                && other.at.is_within(SHIELDING_RANGE, at)
                && is_in_sight(&self.maze, at, other.at)
        })
    }

    pub fn is_shielded_by_others(&self, monster: &Monster) -> bool {
        self.shield_sources(monster).next().is_some()
    }
}
