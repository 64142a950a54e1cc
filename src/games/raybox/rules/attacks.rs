//! Runs the monsters, and carries out their attacks.

use super::event::Event;
use super::monster::{Action, Monster, Origin, Senses, State};
use super::player::{DamageCause, DamageSource};
use super::tracer::is_in_sight;
use super::world::World;
use crate::games::raybox::level::{Attack, Defence, MonsterKind, Shot, ShotKind};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Events, Ticks, Vector};

impl World {
    pub fn run_monsters(&mut self, events: &mut Events<Event>) {
        if self.clock.is_multiple_of(LOOK_INTERVAL) {
            self.route_hunters(events);
            self.besiege_campers(events);
        }
        let players = Vec::from_iter(self.living_players().map(|player| player.at));
        let bodies = Vec::from_iter(self.bodies());
        for index in 0..self.monsters.len() {
            let enemy = self.nurse_grudge(index);
            let senses = Senses {
                maze: &self.maze,
                prey: if enemy.is_some() { enemy.as_slice() } else { &players },
                bodies: &bodies,
                aggression: self.aggression,
            };
            let clock = self.clock + index as Ticks;
            let Some(action) = self.monsters[index].act(&senses, clock, &mut self.rng) else {
                continue;
            };
            let monster = self.monsters[index];
            match action {
                Action::Wake => events.push(Event::MonsterWoke),
                Action::WindUp => events.push(Event::MonsterWoundUp(monster.attack)),
                Action::Attack => self.attack(index, events),
                Action::ContinueStream => self.throw(index, 1, FAN_GAP, events),
                Action::Charge => self.charge(index, events),
                Action::Roar => events.push(Event::BossRoared(monster)),
                Action::OpenPhase => self.open_phase(monster, events),
                Action::Burst => self.finish_collapse(monster, events),
            }
        }
    }

    /// Ages a monster's grudge, and gives the position of its enemy while that lasts.
    fn nurse_grudge(&mut self, index: usize) -> Option<Vector> {
        let mut grudge = self.monsters[index].grudge.take()?;
        let enemy = self.monsters[grudge.enemy];
        grudge.ticks_left -= 1;
        let lasts = grudge.ticks_left > 0 && enemy.is_alive();
        self.monsters[index].grudge = lasts.then_some(grudge);
        lasts.then_some(enemy.at)
    }

    /// The health that `damage` takes at the level's fury.
    pub fn scale_damage(&self, damage: u32) -> u32 {
        (self.aggression - DAMAGE_DISCOUNT).mul_round(damage as i32) as u32
    }

    fn attack(&mut self, index: usize, events: &mut Events<Event>) {
        let monster = self.monsters[index];
        let source = DamageSource { cause: DamageCause::Monster(monster.kind), from: monster.at };
        let damage = self.scale_damage(monster.spec().damage);
        let mut is_made = true;
        match monster.attack {
            Attack::Fan { fireballs, gap } => self.throw(index, fireballs, gap, events),
            Attack::Stream => self.throw(index, 1, FAN_GAP, events),
            Attack::Ring => self.throw_ring(index, events),
            Attack::Melee => {
                events.push(Event::MonsterAttacked(monster.kind));
                self.hurt_players_near(source, BITE_RANGE, damage, events);
                if let Some(grudge) = monster.grudge
                    && self.monsters[grudge.enemy].at.is_within(BITE_RANGE, monster.at)
                {
                    self.wound_in_quarrel(grudge.enemy, index, events);
                }
            }
            Attack::SelfDestruct => {
                self.monsters[index].wound(monster.health, monster.target);
                self.hurt_players_near(source, BURST_RANGE, damage, events);
                self.blast(source, None, events);
            }
            Attack::Erupt => self.mark_floor_under_prey(monster, events),
            Attack::Stare => self.stare(monster, events),
            // The charge itself takes many ticks.
            Attack::Charge => events.push(Event::MonsterAttacked(monster.kind)),
            Attack::Hatch(kind) => is_made = self.hatch(monster, kind, events),
            Attack::LayPods => {
                // With nowhere to lay a pod, the shell must open, or it could never be cracked.
                if !self.lay_pods(monster, events) {
                    self.monsters[index].state = State::Dazed { ticks_left: DAZE_TIME };
                }
            }
            Attack::Jump => is_made = self.jump(index, events),
        }
        if !is_made {
            self.throw_ring(index, events);
        }
    }

    /// A boss also marks where its prey is heading.
    fn mark_floor_under_prey(&mut self, monster: Monster, events: &mut Events<Event>) {
        self.mark_eruption(monster.target, Some(monster.kind), events);
        let ahead = self.foresee_prey(&monster, ERUPTION_WARNING);
        if !ahead.is_within(ERUPTION_RADIUS * 2, monster.target) {
            self.mark_eruption(ahead, Some(monster.kind), events);
        }
    }

    /// Where a monster expects its prey to be after `ticks`. A boss expects a player who is circling
    /// it to go on doing so, which makes that no answer to it. The rest expect nothing.
    fn foresee_prey(&self, monster: &Monster, ticks: Ticks) -> Vector {
        let watched = self
            .nearest_player(monster.target)
            .filter(|_| monster.kind.is_boss() && monster.sees_prey);
        let Some(player) = watched else { return monster.target };
        let sideways = player.velocity.dot((player.at - monster.at).normalized().turned_right());
        (0..ticks).fold(player.at, |at, _| {
            self.maze.slide(at, (at - monster.at).normalized().turned_right() * sideways)
        })
    }

    fn throw_ring(&mut self, index: usize, events: &mut Events<Event>) {
        self.throw(index, RING_FIREBALLS, Angle(Angle::CIRCLE / RING_FIREBALLS), events);
    }

    /// Throws a fan of `count` fireballs, which are `gap` apart.
    fn throw(&mut self, index: usize, count: i32, gap: Angle, events: &mut Events<Event>) {
        let monster = self.monsters[index];
        events.push(Event::MonsterAttacked(monster.kind));
        let damage = self.scale_damage(monster.spec().damage);
        let kind = ShotKind::Fireball { damage, thrower: monster.kind, thrower_index: index };
        let speed = FIREBALL_SPEED * self.aggression;
        let flight_time = ((monster.target - monster.at).length() / speed).round() as Ticks;
        for direction in (self.foresee_prey(&monster, flight_time) - monster.at).fan(count, gap) {
            let velocity = direction * speed;
            self.shots.push(Shot::new(kind, monster.at, velocity));
        }
    }

    /// Says whether there was room for more.
    fn hatch(&mut self, parent: Monster, kind: MonsterKind, events: &mut Events<Event>) -> bool {
        if self.living_monsters().filter(|other| other.is_minion()).count() >= MOST_HATCHED {
            return false;
        }
        for direction in (parent.target - parent.at).fan(2, Angle::QUARTER) {
            let at = self.maze.shove(parent.at, direction, HATCH_DISTANCE);
            self.add_hunter(kind, at, Origin::Boss);
            events.push(Event::MonsterHatched { parent: parent.kind, at });
        }
        true
    }

    /// The monsters that keep `monster` from all harm, as turrets do the Overmind.
    pub fn shield_sources(&self, monster: &Monster) -> impl Iterator<Item = &Monster> {
        let source_kind = match monster.defence() {
            Some(Defence::ShieldedByOthers { source, .. }) => Some(source),
            _ => None,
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
