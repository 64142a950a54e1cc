//! What differs in a duel: no monsters or locks, fresh starts, frags and a time limit.

use super::event::{Event, PlayerEvent};
use super::player::Player;
use super::tracer::in_sight;
use super::world::World;
use crate::games::raybox::level::{Angle, KeyRing, Routes, Tile, Vector};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Outcome, Point, Seat};

impl World {
    pub fn arrange_duel(&mut self) {
        self.monsters.clear();
        self.items.retain(|item| item_points(item.kind) == 0);

        (self.keys, self.par) = (KeyRing::ALL, DUEL_SECONDS);
        for door in self.maze.doors().to_vec() {
            if door.kind.is_flush() || door.kind.circuit().is_some() {
                self.maze.set(door.square, Tile::Floor);
            }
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
    pub fn duel_start(&mut self, rivals: &[Point]) -> (Point, Angle) {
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
            (!rivals.iter().any(sees), steps(square).min(DUEL_STEPS), self.rng.below(1024))
        });
        best.map_or(self.checkpoints[0], |square| (square, self.maze.outlook(square)))
    }

    /// The frag goes to the last rival who hit the victim, or to all if none did.
    pub fn score_frag(&mut self, victim: Seat, events: &mut Events<Event>) {
        let attacker = self.player(victim).attacker;
        for seat in self.seats().filter(|&seat| attacker.map_or(seat != victim, |it| it == seat)) {
            self.players[seat.index()].frags += 1;
            events.push(Event::Player(seat, PlayerEvent::Fragged));
            self.award(seat, FRAG_POINTS, events);
        }
    }

    pub fn duel_result(&self) -> Option<Outcome> {
        let best = self.players.iter().max_by_key(|player| player.frags)?;
        let tied = self.others(best.seat).any(|other| other.frags == best.frags);
        let result = if tied { Outcome::Draw } else { Outcome::Winner(best.seat) };
        (best.frags >= DUEL_FRAGS || self.seconds_left() == 0).then_some(result)
    }
}
