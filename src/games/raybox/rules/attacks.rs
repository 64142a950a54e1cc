//! Runs the monsters, and carries out their attacks.

use super::event::Event;
use super::harm::{Cause, Harm};
use super::monster::{Act, Monster, Senses, State};
use super::tracer::in_sight;
use super::world::World;
use crate::games::raybox::level::{Angle, Missile, MonsterKind, Shot, fan};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Ticks};

impl World {
    pub fn run_monsters(&mut self, events: &mut Events<Event>) {
        let living = self.players.iter().filter(|player| player.is_alive());
        let players = Vec::from_iter(living.map(|player| player.at));
        let crowd = Vec::from_iter(self.living_monsters().map(|monster| monster.at));
        for index in 0..self.monsters.len() {
            let senses = Senses {
                maze: &self.maze,
                players: &players,
                crowd: &crowd,
                aggression: self.aggression,
            };
            match self.monsters[index].act(&senses, self.clock + index as Ticks, &mut self.rng) {
                Some(Act::Noticed) => events.push(Event::Noticed),
                Some(Act::Attacked) => self.attack(index, events),
                Some(Act::Streamed) => self.throw(self.monsters[index], 1, FAN, events),
                None => {}
            }
        }
    }

    fn damage_of(&self, monster: &Monster) -> u32 {
        (self.aggression - MERCY).of(monster.stats().damage as i32) as u32
    }

    fn attack(&mut self, index: usize, events: &mut Events<Event>) {
        let monster = self.monsters[index];
        let harm = Harm { cause: Cause::Monster(monster.kind), from: monster.at };
        let second = monster.attacks.is_multiple_of(2);
        let brood = self.living_monsters().filter(|it| it.hatched).count();
        match (monster.kind, monster.stats().attack) {
            (MonsterKind::Queen, _) if second && brood < BROOD => self.hatch(monster, events),
            (MonsterKind::Overmind, _) if second => {
                self.throw(monster, RING, Angle(Angle::CIRCLE / RING), events)
            }
            // A pair is close enough that one of them finds somebody who stands still.
            (_, Attack::Fan(2)) => self.throw(monster, 2, Angle(FAN.0 / 2), events),
            (_, Attack::Fan(count)) => self.throw(monster, count, FAN, events),
            (_, Attack::Stream) => self.throw(monster, 1, FAN, events),
            (kind, Attack::Bite) => {
                events.push(Event::Attacked(kind));
                self.hurt_around(harm, BITE_RANGE, self.damage_of(&monster), events);
            }
            (_, Attack::Burst) => {
                self.monsters[index].wound(monster.health, monster.target);
                self.hurt_around(harm, BURST_RANGE, self.damage_of(&monster), events);
                self.blast(harm, None, events);
            }
        }
    }

    fn throw(&mut self, monster: Monster, count: i32, gap: Angle, events: &mut Events<Event>) {
        events.push(Event::Attacked(monster.kind));
        let missile = Missile::Fireball { damage: self.damage_of(&monster), thrower: monster.kind };
        let speed = FIREBALL_SPEED * self.aggression;
        self.shots.extend(fan(monster.target - monster.at, count, gap).map(|way| Shot {
            missile,
            at: monster.at,
            velocity: way * speed,
            life: Ticks::MAX,
        }));
    }

    fn hatch(&mut self, queen: Monster, events: &mut Events<Event>) {
        for way in fan(queen.target - queen.at, 2, Angle::QUARTER) {
            let at = (0..4).fold(queen.at, |at, _| self.maze.slide(at, way * (BODY * 2 / 3)));
            let mut bat = Monster::new(MonsterKind::Bat, at);
            (bat.hatched, bat.state, bat.target) = (true, State::Hunting(SURPRISE), queen.target);
            // The place of a fallen one is used again, so that a long fight does not fill memory.
            match self.monsters.iter_mut().find(|it| it.hatched && !it.is_alive()) {
                Some(fallen) => *fallen = bat,
                None => self.monsters.push(bat),
            }
            events.push(Event::Hatched(at));
        }
    }

    /// The turrets that shield `monster`, if it is the Overmind.
    pub fn pylons(&self, monster: &Monster) -> impl Iterator<Item = &Monster> {
        let (shielded, at) = (monster.kind == MonsterKind::Overmind, monster.at);
        self.living_monsters().take_while(move |_| shielded).filter(move |it| {
            it.kind == MonsterKind::Turret
                && it.at.within(PYLON_RANGE, at)
                && in_sight(&self.maze, at, it.at)
        })
    }
}
