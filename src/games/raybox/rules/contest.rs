//! What differs between rivals: no monsters or locks, fresh starts, frags and a time limit.

use super::event::{Event, PlayerEvent};
use super::player::{Life, Player};
use super::tracer::in_sight;
use super::world::{Contest, Phase, World};
use crate::games::raybox::level::{Angle, Fixed, KeyRing, Missile, Routes, Tile, Vector, Wall};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Outcome, Pad, Point, Seat, Stats, TICKS_PER_SECOND};

impl World {
    pub fn arrange_contest(&mut self, contest: Contest) {
        self.monsters.clear();
        self.items.retain(|item| item_points(item.kind) == 0);

        self.keys = KeyRing::ALL;
        self.par = if contest == Contest::Duel { DUEL_SECONDS } else { DEATHMATCH_SECONDS };
        for square in self.maze.size().points() {
            if self.maze.tile(square) == Tile::Exit {
                self.maze.set(square, Tile::Wall(Wall::Feature));
            }
        }
        for door in self.maze.doors().to_vec() {
            if door.kind.is_flush() || door.kind.circuit().is_some() {
                self.maze.set(door.square, Tile::Floor);
            }
        }
        if contest == Contest::Deathmatch {
            return self.players.iter_mut().for_each(|player| player.life = Life::Vacant);
        }
        let mut starts = vec![self.checkpoints[0]];
        while starts.len() < self.players.len() {
            starts.push(self.duel_start(&Vec::from_iter(starts.iter().map(|start| start.0))));
        }
        // No maze is the same from every end, so a toss decides who gets which.
        starts.rotate_left(self.rng.below(self.players.len() as u32) as usize);
        for (player, start) in self.players.iter_mut().zip(starts) {
            *player = Player::new(player.seat, player.stats, start);
        }
    }

    /// A place a short walk from a rival, and out of the sight of all if the maze allows.
    fn duel_start(&mut self, rivals: &[Point]) -> (Point, Angle) {
        let routes = Routes::from(
            &self.maze,
            *rivals.last().unwrap_or(&self.checkpoints[0].0),
            KeyRing::ALL,
        );
        let steps = |square| routes.steps(square).unwrap_or_default();
        let near = routes.nearest_first().take_while(|&square| steps(square) <= DUEL_STEPS + 4);
        let best = near.filter(|&square| self.maze.is_floor(square)).max_by_key(|&square| {
            let sees =
                |&rival| in_sight(&self.maze, Vector::centre_of(square), Vector::centre_of(rival));
            (
                !self.maze.is_near_pool(square),
                !rivals.iter().any(sees),
                steps(square).min(DUEL_STEPS),
                self.rng.below(1024),
            )
        });
        best.map_or(self.checkpoints[0], |square| (square, self.maze.outlook(square)))
    }

    /// Where a rival comes back.
    pub fn fresh_start(&mut self, seat: Seat) -> (Point, Angle) {
        let rivals = Vec::from_iter(self.others(seat).map(|it| it.at.square()));
        if self.contest == Some(Contest::Duel) {
            return self.duel_start(&rivals);
        }
        // The best of a few places picked by chance: unseen, far from rivals, and not on a weapon.
        let routes = Routes::from(&self.maze, self.checkpoints[0].0, KeyRing::ALL);
        let floors =
            Vec::from_iter(routes.nearest_first().filter(|&square| self.maze.is_floor(square)));
        let tries = [(); SPAWN_TRIES].map(|()| self.rng.pick(&floors));
        let best = tries.into_iter().max_by_key(|&square| {
            let (at, rivals) =
                (Vector::centre_of(square), rivals.iter().map(|&it| Vector::centre_of(it)));
            let nearest =
                rivals.clone().map(|it| (it - at).length().floor()).fold(SPAWN_DISTANCE, i32::min);
            let bare = self.items.iter().all(|item| !item.at.within(Fixed::whole(2), at));
            (
                !self.maze.is_near_pool(square),
                nearest >= 3,
                rivals.clone().all(|it| !in_sight(&self.maze, at, it)),
                bare,
                nearest,
            )
        });
        best.map_or(self.checkpoints[0], |square| (square, self.maze.outlook(square)))
    }

    /// Lets players into the seats of a deathmatch, and out of them.
    pub fn come_and_go(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        if self.contest != Some(Contest::Deathmatch) {
            return;
        }
        for (seat, pad) in self.seats().zip(pads) {
            if pad.vacant == (self.player(seat).life == Life::Vacant) {
                continue;
            }
            let (stats, start) =
                (Stats { score: 0, ..self.player(seat).stats }, self.checkpoints[0]);
            self.players[seat.index()] = Player::new(seat, stats, start);
            if pad.vacant {
                // Whoever takes the seat next gets no credit for what it has done.
                self.players[seat.index()].life = Life::Vacant;
                self.shots.retain(|shot| !matches!(shot.missile, Missile::Bolt(by) | Missile::Pellet(by) | Missile::Rocket(by) if by == seat));
                self.players
                    .iter_mut()
                    .for_each(|player| player.attackers.0 &= !(1 << (seat.index() % 8)));
            } else {
                let start = self.fresh_start(seat);
                self.players[seat.index()].revive(start);
                events.push(Event::Player(seat, PlayerEvent::Revived));
            }
        }
    }

    /// The frag goes to whoever hit the victim last. In a duel, a victim of their own gives one away.
    pub fn score_frag(&mut self, victim: Seat, events: &mut Events<Event>) {
        let (attackers, duel) =
            (self.player(victim).attackers.0, self.contest == Some(Contest::Duel));
        let credited =
            |it: &&Player| attackers >> (it.seat.index() % 8) & 1 == 1 || attackers == 0 && duel;
        for seat in Vec::from_iter(self.others(victim).filter(credited).map(|it| it.seat)) {
            self.players[seat.index()].frags += 1;
            events.push(Event::Player(seat, PlayerEvent::Fragged));
            self.award(seat, if duel { FRAG_POINTS } else { DEATHMATCH_FRAG_POINTS }, events);
        }
    }

    /// The seconds until a tied deathmatch is drawn, once its usual time is up.
    pub fn overtime_seconds_left(&self) -> Option<u32> {
        let is_overtime = self.contest == Some(Contest::Deathmatch) && self.seconds_left() == 0;
        let is_tied = matches!(self.phase, Phase::Playing);
        (is_overtime && is_tied)
            .then(|| (self.par + OVERTIME_SECONDS).saturating_sub(self.clock / TICKS_PER_SECOND))
    }

    pub fn contest_result(&self, contest: Contest) -> Option<Outcome> {
        let best = self.players.iter().filter(|it| it.is_playing()).max_by_key(|it| it.frags);
        let due =
            self.seconds_left() == 0 || best.is_some_and(|it| it.frags >= contest.frags_to_win());
        let leader =
            best.filter(|best| self.others(best.seat).all(|other| other.frags < best.frags));
        let overtime = contest == Contest::Deathmatch
            && self.clock < (self.par + OVERTIME_SECONDS) * TICKS_PER_SECOND;
        match leader {
            Some(leader) if due => Some(Outcome::Winner(leader.seat)),
            _ => (due && !overtime).then_some(Outcome::Draw),
        }
    }
}
