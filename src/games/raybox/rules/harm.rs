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
                    Missile::Fireball { damage } => self.fireball_strikes(damage, shot, events),
                };
            if spent && let Missile::Rocket(seat) = shot.missile {
                self.blast(shot.at, Some(seat), events);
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
                _ if self.monsters[index].is_guarding() => events.push(Event::Blocked(seat, at)),
                _ => self.wound(index, hits, Some(seat), events),
            }
        } else if !rivals.is_empty() {
            rivals.into_iter().for_each(|rival| self.hit_rival(seat, rival, hits, events));
        } else if let Some((_, barrel)) = self.barrels.iter_mut().find(|(at, _)| touches(*at)) {
            *barrel = Barrel::Lit(0, seat);
        } else {
            return false;
        }
        true
    }

    pub fn hit_rival(&mut self, seat: Seat, rival: Seat, hits: u32, events: &mut Events<Event>) {
        events.push(Event::Player(seat, PlayerEvent::HitRival(rival)));
        self.players[rival.index()].blame(seat, self.clock);
        self.hurt(rival, DUEL_HURT * hits, self.player(seat).at, events);
    }

    fn fireball_strikes(
        &mut self,
        damage: u32,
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
                    player.at - fireball.velocity.unit() * Fixed::whole(3),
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
            return seat.into_iter().for_each(|seat| events.push(Event::Blocked(seat, at)));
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
            self.blast(at, seat, events);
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
            self.blast(at, Some(seat), events);
        }
    }

    pub fn blast(&mut self, at: Vector, seat: Option<Seat>, events: &mut Events<Event>) {
        events.push(Event::Exploded(at));
        let caught =
            |maze: &Maze, other: Vector| other.within(BLAST_RANGE, at) && in_sight(maze, at, other);
        for (other, barrel) in &mut self.barrels {
            if let Some(seat) = seat
                && *barrel == Barrel::Whole
                && caught(&self.maze, *other)
            {
                *barrel = Barrel::Lit(FUSE, seat);
            }
        }
        self.wound_all(BLAST_HITS, seat, caught, events);
        for player in self
            .players
            .iter_mut()
            .filter(|it| it.at.within(BLAST_HURT_RANGE, at) && caught(&self.maze, it.at))
        {
            seat.filter(|&seat| seat != player.seat)
                .into_iter()
                .for_each(|seat| player.blame(seat, self.clock));
        }
        self.hurt_around(
            at,
            BLAST_HURT_RANGE,
            if self.is_versus() { DUEL_BLAST_HURT } else { BLAST_HURT },
            events,
        );
    }

    pub fn hurt_around(
        &mut self,
        at: Vector,
        reach: Fixed,
        damage: u32,
        events: &mut Events<Event>,
    ) {
        for seat in self.seats() {
            let player = self.player(seat);
            if player.at.within(reach, at) && in_sight(&self.maze, at, player.at) {
                self.hurt(seat, damage, at, events);
            }
        }
    }

    fn hurt(&mut self, seat: Seat, damage: u32, from: Vector, events: &mut Events<Event>) {
        let versus = self.is_versus();
        let player = &mut self.players[seat.index()];
        if player.is_alive() && player.timers.shield == 0 && damage > 0 {
            player.health = player.health.saturating_sub(damage);
            player.timers.shield = if versus { 0 } else { GRACE };
            events.push(Event::Player(seat, PlayerEvent::Hurt(from)));
        }
    }
}
