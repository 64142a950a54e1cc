//! The violent rules: aiming, shots, monsters' attacks, barrels and harm.

use super::event::{Event, PlayerEvent};
use super::monster::{Act, Monster, Senses};
use super::player::Player;
use super::tracer::{in_sight, range};
use super::world::World;
use crate::games::raybox::level::{Barrel, Fixed, Missile, MonsterKind, Shot, Tile, Vector};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fields, Seat};

/// One barrel sets off the next after this long.
const FUSE: Fields = 9;

/// A shot stops this short of a wall, so that rounding never puts it inside.
const MARGIN: Fixed = Fixed::percent(4);

/// A monster, or the rival in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Foe {
    pub at: Vector,
    /// The share of its health that is left.
    pub health: Fixed,
    pub kind: Option<MonsterKind>,
}

impl World {
    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = &Player> {
        self.others(seat).filter(|rival| self.duel && rival.is_alive())
    }

    pub fn foes(&self, seat: Seat) -> impl Iterator<Item = Foe> {
        let share = |left: u32, full: u32| Fixed::ratio(left as i32, full as i32);
        let rivals = self.rivals(seat).map(move |rival| Foe {
            at: rival.at,
            health: share(rival.health, FULL_HEALTH),
            kind: None,
        });
        let monsters = self.living_monsters().map(move |&Monster { at, health, kind, .. }| Foe {
            at,
            health: share(health, kind.stats().health),
            kind: Some(kind),
        });
        monsters.chain(rivals)
    }

    /// The foe that a shot would be aimed at.
    pub fn foe_in_sights(&self, seat: Seat) -> Option<Foe> {
        let player = self.player(seat);
        let ranked = self.foes(seat).filter_map(|foe| Some((self.aim_cost(player, foe.at)?, foe)));
        ranked.min_by_key(|&(cost, _)| cost).map(|(_, foe)| foe)
    }

    /// How poor a target `at` is, if the gun can find it at all. Near and central is best.
    fn aim_cost(&self, player: &Player, at: Vector) -> Option<Fixed> {
        let (facing, offset) = (player.angle.facing(), at - player.at);
        let (ahead, aside) = (offset.dot(facing), offset.dot(facing.right()).abs());
        let covered = ahead > Fixed::ZERO && ahead < AIM_RANGE && aside < ahead * AIM_SLOPE + BODY;
        (covered && in_sight(&self.maze, player.at, at)).then_some(ahead + aside * 4)
    }

    pub fn fire(&mut self, seat: Seat, events: &mut Events<Event>) {
        let player = self.player(seat);
        if player.timers.reload > 0 {
            return;
        }
        let targets = self.foes(seat).map(|foe| foe.at).chain(self.barrels.iter().map(|b| b.0));
        let best =
            targets.filter_map(|at| Some((self.aim_cost(player, at)?, at))).min_by_key(|t| t.0);
        let way = best.map_or(player.angle.facing(), |(_, at)| (at - player.at).unit());
        self.shots.push(Shot {
            missile: Missile::Bolt(seat),
            at: player.at,
            velocity: way * BOLT_SPEED,
        });
        let timers = &mut self.players[seat.index()].timers;
        timers.reload = if timers.overdrive > 0 { OVERDRIVE_RELOAD } else { RELOAD };
        events.push(Event::Player(seat, PlayerEvent::Fired));
    }

    pub fn run_monsters(&mut self, events: &mut Events<Event>) {
        let living = self.players.iter().filter(|player| player.is_alive());
        let players: Vec<Vector> = living.map(|player| player.at).collect();
        let crowd: Vec<Vector> = self.living_monsters().map(|monster| monster.at).collect();
        for index in 0..self.monsters.len() {
            let senses = Senses {
                maze: &self.maze,
                players: &players,
                crowd: &crowd,
                aggression: self.aggression,
            };
            match self.monsters[index].act(&senses, self.clock + index as Fields, &mut self.rng) {
                Some(Act::Noticed) => events.push(Event::Noticed),
                Some(Act::Attacked) => self.attack(self.monsters[index], events),
                None => {}
            }
        }
    }

    fn attack(&mut self, monster: Monster, events: &mut Events<Event>) {
        let &MonsterStats { fireballs, damage, .. } = monster.kind.stats();
        let damage = (self.aggression - MERCY).of(damage as i32) as u32;
        events.push(Event::Attacked(monster.kind));
        if fireballs == 0 {
            return self.hurt_around(monster.at, BITE_RANGE, damage, events);
        }

        let aim = (monster.target - monster.at).bearing();
        self.shots.extend((0..fireballs).map(|index| Shot {
            missile: Missile::Fireball { damage },
            at: monster.at,
            velocity: aim.turned((index - fireballs / 2) * FAN.0).facing()
                * (FIREBALL_SPEED * self.aggression),
        }));
    }

    pub fn fly_shots(&mut self, events: &mut Events<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            if range(&self.maze, shot.at, shot.velocity.unit()) <= shot.velocity.length() + MARGIN {
                events.push(Event::HitWall(*shot));
                return false;
            }
            shot.at = shot.at + shot.velocity;
            match shot.missile {
                Missile::Bolt(seat) => !self.bolt_strikes(seat, shot, events),
                Missile::Fireball { damage } => !self.fireball_strikes(damage, shot, events),
            }
        });
        self.shots = shots;
    }

    fn bolt_strikes(&mut self, seat: Seat, bolt: &Shot, events: &mut Events<Event>) -> bool {
        let touches = |at: Vector| at.within(BOLT_REACH, bolt.at);
        let rival = self.rivals(seat).find(|rival| touches(rival.at)).map(|rival| rival.seat);
        if let Some(index) = self.monsters.iter().position(|it| it.is_alive() && touches(it.at)) {
            self.wound(index, 1, seat, events);
        } else if let Some(rival) = rival {
            events.push(Event::Player(seat, PlayerEvent::HitRival(rival)));
            self.players[rival.index()].attacker = Some(seat);
            self.hurt(rival, DUEL_HURT, self.player(seat).at, events);
        } else if let Some((_, barrel)) = self.barrels.iter_mut().find(|(at, _)| touches(*at)) {
            *barrel = Barrel::Lit(0, seat);
        } else {
            return false;
        }
        true
    }

    fn fireball_strikes(
        &mut self,
        damage: u32,
        fireball: &Shot,
        events: &mut Events<Event>,
    ) -> bool {
        let touches = |it: &&Player| it.is_alive() && it.at.within(FIREBALL_REACH, fireball.at);
        let struck = Vec::from_iter(self.players.iter().filter(touches).copied());
        for player in &struck {
            self.hurt(player.seat, damage, player.at - fireball.velocity.unit(), events);
        }
        !struck.is_empty()
    }

    fn wound(&mut self, index: usize, hits: u32, seat: Seat, events: &mut Events<Event>) {
        let monster = &mut self.monsters[index];
        monster.wound(hits, self.players[seat.index()].at);
        events.push(Event::Wounded(seat, *monster));
        if let Monster { health: 0, kind, .. } = *monster {
            self.award(seat, kind.stats().points, events);
            if kind == MonsterKind::Warden && self.warden().is_none() {
                events.push(Event::Unsealed);
            }
        }
    }

    pub fn burn_fuses(&mut self, events: &mut Events<Event>) {
        let mut blasts = Vec::new();
        self.barrels.retain_mut(|(at, barrel)| match barrel {
            Barrel::Whole => true,
            Barrel::Lit(0, seat) => {
                blasts.push((*at, *seat));
                false
            }
            Barrel::Lit(left, _) => {
                *left -= 1;
                true
            }
        });
        blasts.into_iter().for_each(|(at, seat)| self.explode(at, seat, events));
    }

    fn explode(&mut self, at: Vector, seat: Seat, events: &mut Events<Event>) {
        self.maze.set(at.square(), Tile::Floor);
        events.push(Event::Exploded(at));
        let caught =
            |maze: &_, other: Vector| other.within(BLAST_RANGE, at) && in_sight(maze, at, other);
        for (other, barrel) in &mut self.barrels {
            if *barrel == Barrel::Whole && caught(&self.maze, *other) {
                *barrel = Barrel::Lit(FUSE, seat);
            }
        }
        for index in 0..self.monsters.len() {
            if self.monsters[index].is_alive() && caught(&self.maze, self.monsters[index].at) {
                self.wound(index, BLAST_HITS, seat, events);
            }
        }
        self.hurt_around(at, BLAST_HURT_RANGE, BLAST_HURT, events);
    }

    fn hurt_around(&mut self, at: Vector, reach: Fixed, damage: u32, events: &mut Events<Event>) {
        for player in self.players.clone() {
            if player.at.within(reach, at) && in_sight(&self.maze, at, player.at) {
                self.hurt(player.seat, damage, at, events);
            }
        }
    }

    fn hurt(&mut self, seat: Seat, damage: u32, from: Vector, events: &mut Events<Event>) {
        let player = &mut self.players[seat.index()];
        if !player.is_alive() || player.timers.shield > 0 {
            return;
        }
        player.health = player.health.saturating_sub(damage);
        if !self.duel {
            // A fan of fireballs at close range counts once.
            player.timers.shield = JIGGLE_TIME;
        }
        events.push(Event::Player(seat, PlayerEvent::Hurt(from)));
    }
}
