//! A boss's fight: its phases, the attacks that only bosses have, and its end.

use super::event::Event;
use super::monster::{Monster, Origin, State};
use super::player::{DamageCause, DamageSource};
use super::world::World;
use crate::games::raybox::level::{Barrel, Fuse, Item, ItemKind, Tile};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Events, Fixed, Vector};

impl World {
    /// A boss has lost a phase's share of its health, and the room is cleared for the next.
    pub fn end_phase(&mut self, events: &mut Events<Event>) {
        self.phase_began = self.clock;
        self.clear_boss_attacks(events);
    }

    /// A boss has finished roaring.
    pub fn open_phase(&mut self, boss: Monster, events: &mut Events<Event>) {
        let Some(phase) = boss.later_phase() else { return };
        if let Some(upheaval) = phase.upheaval {
            self.begin_upheaval(upheaval, boss.at.square(), events);
        }
        self.summon(phase.guards, Origin::Boss, boss.at.square(), events);
    }

    fn clear_boss_attacks(&mut self, events: &mut Events<Event>) {
        self.shots.retain(|shot| shot.kind.shooter().is_some());
        self.eruptions.clear();
        self.end_fight(events);
        for pod in self.barrels.extract_if(.., |barrel| barrel.is_pod) {
            self.maze.set(pod.at.square(), Tile::Floor);
        }
    }

    /// Nobody is left standing. The boss regains the health of its phase, and the supplies that
    /// were taken in that phase come back, or each try would be harder than the last.
    pub fn restart_phase(&mut self, events: &mut Events<Event>) {
        let Some(boss) =
            self.monsters.iter_mut().find(|monster| monster.kind.is_boss() && monster.is_awake())
        else {
            return;
        };
        boss.health = boss.health_at_phase(boss.phase);
        events.push(Event::PhaseRestarted);
        self.clear_boss_attacks(events);
        for item in self.items.iter_mut().filter(|item| item.kind.points() == 0) {
            item.taken = item.taken.filter(|&taken| taken < self.phase_began);
        }
    }

    /// A boss has lost the last of its health. What it commanded dies with it.
    pub fn begin_collapse(&mut self, boss: Monster, events: &mut Events<Event>) {
        self.end_phase(events);
        for minion in &mut self.monsters {
            if minion.is_minion() && minion.is_alive() {
                minion.wound(minion.health, boss.at);
                events.push(Event::MonsterWounded { monster: *minion, by: None });
            }
        }
        for player in &mut self.players {
            player.timers.shield = player.timers.shield.max(COLLAPSE_TIME);
        }
    }

    /// A boss's death throes are over, and it bursts into treasure.
    pub fn finish_collapse(&mut self, boss: Monster, events: &mut Events<Event>) {
        let gap = Angle(Angle::CIRCLE / BOSS_GEMS);
        let places = Angle::NORTH.direction().fan(BOSS_GEMS, gap);
        let gems = places.map(|direction| self.maze.shove(boss.at, direction, BOSS_GEM_DISTANCE));
        let loot = gems.map(|at| (ItemKind::Gem, at)).chain([(ItemKind::Crown, boss.at)]);
        self.items.extend(loot.map(|(kind, at)| Item { kind, at, taken: None }));
        events.push(Event::BossBurst(boss));
        if !self.is_exit_sealed() {
            events.push(Event::ExitUnsealed);
        }
    }

    /// Moves a charging boss for one tick. It tramples monsters, and stops at a player or a wall.
    pub fn charge(&mut self, index: usize, events: &mut Events<Event>) {
        let boss = self.monsters[index];
        let to = self.maze.slide(boss.at, boss.heading * CHARGE_SPEED);
        self.monsters[index].at = to;
        let is_struck = |at: Vector| {
            at.is_within(CHARGE_REACH, to) && (at - to).dot(boss.heading) > Fixed::ZERO
        };
        for other in 0..self.monsters.len() {
            let victim = self.monsters[other];
            if victim.is_alive() && !victim.kind.is_boss() && is_struck(victim.at) {
                self.wound_by_mishap(other, victim.health, events);
            }
        }
        let mut has_crashed = (to - boss.at).dot(boss.heading) < CHARGE_SPEED / 2;
        for barrel in self.barrels.iter_mut().filter(|barrel| is_struck(barrel.at)) {
            barrel.fuse = Some(Fuse { ticks_left: 0, lit_by: None });
            has_crashed = true;
        }
        // A puffball that it trampled may have ended its phase.
        if !matches!(self.monsters[index].state, State::Charging { .. }) {
            return;
        }
        if self.living_players().any(|player| is_struck(player.at)) {
            let source = DamageSource { cause: DamageCause::Monster(boss.kind), from: to };
            self.hurt_players_near(source, CHARGE_REACH, self.scale_damage(CHARGE_DAMAGE), events);
            self.monsters[index].state = State::Hunting { rest_left: boss.rest() };
        } else if has_crashed {
            self.monsters[index].state = State::Dazed { ticks_left: DAZE_TIME };
            events.push(Event::BossCrashed(to));
        }
    }

    /// Burns every player whom `boss` can see.
    pub fn stare(&mut self, boss: Monster, events: &mut Events<Event>) {
        events.push(Event::BossStared(boss.at));
        let source = DamageSource { cause: DamageCause::Monster(boss.kind), from: boss.at };
        self.hurt_players_near(source, STARE_RANGE, self.scale_damage(STARE_DAMAGE), events);
    }

    /// Lobs a pod to each side, beyond the reach of its own blast. Says whether it laid any.
    pub fn lay_pods(&mut self, boss: Monster, events: &mut Events<Event>) -> bool {
        let towards_prey = (boss.target - boss.at).normalized();
        let sides = towards_prey.fan(2, POD_SPREAD);
        let mut places =
            Vec::from_iter(sides.map(|side| self.maze.shove(boss.at, side, POD_DISTANCE)));
        places.retain(|place| !place.is_within(BLAST_RANGE + Fixed::HALF, boss.at));
        if places.is_empty() {
            // With no room to either side, one goes ahead, or the shell could never be cracked.
            places.push(self.maze.shove(boss.at, towards_prey, BLAST_RANGE));
        }
        let mut has_laid = false;
        for square in places.into_iter().map(Vector::square) {
            let at = Vector::centre_of(square);
            if !self.maze.is_floor(square)
                || self.bodies().any(|body| body.is_within(BODY_RADIUS + POST_RADIUS, at))
            {
                continue;
            }
            if self.barrels.iter().filter(|barrel| barrel.is_pod).count() == MOST_PODS {
                self.wither_oldest_pod();
            }
            self.maze.set(square, Tile::Post);
            self.barrels.push(Barrel { at, fuse: None, is_pod: true });
            events.push(Event::PodLaid { from: boss.at, at });
            has_laid = true;
        }
        has_laid
    }

    fn wither_oldest_pod(&mut self) {
        if let Some(index) = self.barrels.iter().position(|barrel| barrel.is_pod) {
            let pod = self.barrels.remove(index);
            self.maze.set(pod.at.square(), Tile::Floor);
        }
    }

    /// Jumps to another rift that is clear of the players. Says whether there was one.
    pub fn jump(&mut self, index: usize, events: &mut Events<Event>) -> bool {
        let from = self.monsters[index].at;
        let mut rifts = self.rifts_round(from.square());
        rifts.retain(|&rift| rift != from && self.distance_to_players(rift) > Some(RIFT_CLEARANCE));
        if rifts.is_empty() {
            return false;
        }
        let to = self.rng.pick(&rifts);
        self.monsters[index].at = to;
        events.push(Event::BossJumped { from, to });
        true
    }
}
