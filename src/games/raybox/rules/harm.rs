//! Shots in flight, blasts, and the harm that they do.

use super::event::{Event, PlayerEvent};
use super::monster::Monster;
use super::tracer::{in_sight, range};
use super::world::World;
use crate::games::raybox::level::{
    Barrel, Fixed, Maze, Missile, MonsterKind, Shot, Tile, Vector, Weapon,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Seat, Ticks};

/// One barrel sets off the next after this long.
const FUSE: Ticks = 9;
/// A shot stops this short of a wall, so that rounding never puts it inside.
const MARGIN: Fixed = Fixed::percent(4);

/// What hurt a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Monster(MonsterKind),
    /// A bolt, a pellet or the lance of this rival.
    Shot(Seat),
    /// The blast of a rocket that this seat fired.
    Rocket(Seat),
    /// A barrel, and the player who lit it, if one did.
    Barrel(Option<Seat>),
    Pool,
}

impl Cause {
    /// The player whose doing it was.
    fn seat(self) -> Option<Seat> {
        match self {
            Self::Shot(seat) | Self::Rocket(seat) => Some(seat),
            Self::Barrel(seat) => seat,
            Self::Monster(_) | Self::Pool => None,
        }
    }
}

/// What hurt a player, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub cause: Cause,
    pub from: Vector,
}

impl World {
    pub fn fly_shots(&mut self, events: &mut Events<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            let walled =
                range(&self.maze, shot.at, shot.velocity.unit()) <= shot.velocity.length() + MARGIN;
            if walled {
                events.push(Event::HitWall(*shot));
            } else {
                shot.at = shot.at + shot.velocity;
            }
            shot.life -= 1;
            let spent = walled
                || match shot.missile {
                    Missile::Bolt(seat) => {
                        self.strikes(seat, weapon_stats(Weapon::Blaster).hits, shot.at, events)
                    }
                    Missile::Pellet(seat) => {
                        self.strikes(seat, weapon_stats(Weapon::Scattergun).hits, shot.at, events)
                    }
                    Missile::Rocket(seat) => self.strikes(seat, 0, shot.at, events),
                    Missile::Fireball { damage, thrower } => {
                        self.fireball_strikes(damage, thrower, shot, events)
                    }
                };
            if spent && let Missile::Rocket(seat) = shot.missile {
                self.blast(Harm { cause: Cause::Rocket(seat), from: shot.at }, Some(seat), events);
            }
            !spent && shot.life > 0
        });
        self.shots = shots;
    }

    /// Whether a player's shot at `at` meets something, which then takes `hits`.
    fn strikes(&mut self, seat: Seat, hits: u32, at: Vector, events: &mut Events<Event>) -> bool {
        let touches = |body: Vector| body.within(BOLT_REACH, at);
        let rivals =
            Vec::from_iter(self.rivals(seat).filter(|it| touches(it.at)).map(|it| it.seat));
        if let Some(index) = self.monsters.iter().position(|it| it.is_alive() && touches(it.at)) {
            match hits {
                0 => {}
                _ if self.monsters[index].is_guarding() => {
                    events.push(Event::Blocked(Some(seat), self.monsters[index]))
                }
                _ => self.wound(index, hits, Some(seat), events),
            }
        } else if !rivals.is_empty() {
            rivals.into_iter().for_each(|rival| self.hit_rival(seat, rival, hits, events));
        } else if let Some((_, barrel)) = self.barrels.iter_mut().find(|(at, _)| touches(*at)) {
            *barrel = Barrel::Lit(0, Some(seat));
        } else {
            return false;
        }
        true
    }

    pub fn hit_rival(&mut self, seat: Seat, rival: Seat, hits: u32, events: &mut Events<Event>) {
        if self.player(rival).timers.shield == 0 {
            events.push(Event::Player(seat, PlayerEvent::HitRival(rival)));
        }
        let harm = Harm { cause: Cause::Shot(seat), from: self.player(seat).at };
        self.hurt(rival, DUEL_HURT * hits, harm, events);
    }

    fn fireball_strikes(
        &mut self,
        damage: u32,
        thrower: MonsterKind,
        fireball: &Shot,
        events: &mut Events<Event>,
    ) -> bool {
        let mut struck = false;
        for seat in self.seats() {
            let player = self.player(seat);
            if player.is_alive() && player.at.within(FIREBALL_REACH, fireball.at) {
                self.hurt(
                    seat,
                    damage,
                    Harm {
                        cause: Cause::Monster(thrower),
                        from: player.at - fireball.velocity.unit() * Fixed::whole(3),
                    },
                    events,
                );
                struck = true;
            }
        }
        struck
    }

    /// Wounds each living monster whose place is `chosen`.
    pub fn wound_all(
        &mut self,
        hits: u32,
        seat: impl Into<Option<Seat>> + Copy,
        chosen: impl Fn(&Maze, Vector) -> bool,
        events: &mut Events<Event>,
    ) {
        for index in 0..self.monsters.len() {
            if self.monsters[index].is_alive() && chosen(&self.maze, self.monsters[index].at) {
                self.wound(index, hits, seat.into(), events);
            }
        }
    }

    /// `seat` is who did it, unless a monster did.
    fn wound(&mut self, index: usize, hits: u32, seat: Option<Seat>, events: &mut Events<Event>) {
        let Monster { kind, at, target, hatched, .. } = self.monsters[index];
        let from = seat.map_or(target, |seat| self.player(seat).at);
        if self.pylons(&self.monsters[index]).next().is_some() {
            if self.monsters[index].wake(from) {
                events.push(Event::Noticed);
            }
            return events.push(Event::Blocked(seat, self.monsters[index]));
        }
        let monster = &mut self.monsters[index];
        monster.wound(hits, from);
        events.push(Event::Wounded(seat, *monster));
        if monster.is_alive() {
            if kind == MonsterKind::Wraith {
                monster.blink(&self.maze, from);
                events.push(Event::Blinked(at));
            }
            return;
        }
        if let Some(seat) = seat.filter(|_| !hatched) {
            self.award(seat, monster_stats(kind).points, events);
        }
        if kind == MonsterKind::Puffball {
            self.blast(Harm { cause: Cause::Monster(kind), from: at }, seat, events);
        }
        if kind.is_boss() && self.boss().is_none() {
            events.push(Event::Unsealed);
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
        for (at, seat) in blasts {
            self.maze.set(at.square(), Tile::Floor);
            self.blast(Harm { cause: Cause::Barrel(seat), from: at }, seat, events);
        }
    }

    pub fn blast(&mut self, harm: Harm, seat: Option<Seat>, events: &mut Events<Event>) {
        let at = harm.from;
        events.push(Event::Exploded(at));
        let caught =
            |maze: &Maze, other: Vector| other.within(BLAST_RANGE, at) && in_sight(maze, at, other);
        for (other, barrel) in &mut self.barrels {
            if *barrel == Barrel::Whole && caught(&self.maze, *other) {
                *barrel = Barrel::Lit(FUSE, seat);
            }
        }
        self.wound_all(BLAST_HITS, seat, caught, events);
        self.hurt_around(
            harm,
            BLAST_HURT_RANGE,
            if self.is_versus() { DUEL_BLAST_HURT } else { BLAST_HURT },
            events,
        );
    }

    pub fn hurt_around(
        &mut self,
        harm: Harm,
        reach: Fixed,
        damage: u32,
        events: &mut Events<Event>,
    ) {
        for seat in self.seats() {
            let player = self.player(seat);
            if player.at.within(reach, harm.from) && in_sight(&self.maze, harm.from, player.at) {
                self.hurt(seat, damage, harm, events);
            }
        }
    }

    fn hurt(&mut self, seat: Seat, damage: u32, harm: Harm, events: &mut Events<Event>) {
        let versus = self.is_versus();
        let player = &mut self.players[seat.index()];
        if !player.is_alive() || damage == 0 {
            return;
        }
        if player.timers.shield == 0 {
            player.take_damage(damage, harm);
            if let Some(attacker) = harm.cause.seat().filter(|&attacker| attacker != seat) {
                player.blame(attacker, self.clock);
            }
            player.timers.shield = if versus { 0 } else { GRACE };
            events.push(Event::Player(seat, PlayerEvent::Hurt(harm.from)));
        } else if versus || player.timers.shield > GRACE {
            // The short grace after a hit is silent, because that hit has just been shown.
            events.push(Event::Player(seat, PlayerEvent::Shielded));
        }
    }
}
