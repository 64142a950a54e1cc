//! What differs in a duel: no monsters or locks, fresh starts, frags and a time limit.

use super::fixed::{Angle, Vector};
use super::maze::{DoorKind, Keys, Tile};
use super::player::{Notice, Player};
use super::route::Routes;
use super::rules::Raybox;
use super::things::Prize;
use super::tracer::in_sight;
use super::tuning::{DUEL_FRAGS, DUEL_SECONDS, DUEL_STEPS, FRAG_POINTS};
use crate::machine::{Carry, Cues, Outcome, Point, Seat, Sound};
use std::cmp::Ordering;

impl Raybox {
    pub(super) fn arrange_duel(&mut self) {
        self.monsters.clear();
        self.items.retain(|item| matches!(item.prize, Prize::Medkit | Prize::Overdrive));
        self.charted.fill(true);
        (self.keys, self.par) = (Keys::ALL, DUEL_SECONDS);
        for door in self.maze.doors().to_vec() {
            if door.kind == DoorKind::Secret {
                self.maze.set(door.square, Tile::Floor);
            }
        }
        let mut starts = [self.checkpoints[0], self.duel_start(self.checkpoints[0].0)];
        // No maze is the same from both ends, so a toss decides who gets which.
        starts.rotate_left(self.rng.below(2) as usize);
        self.players = self.players.map(|Player { seat, score, lives, .. }| {
            Player::new(seat, Carry { score, lives }, starts[seat.index()])
        });
    }

    /// A place a short walk from the rival, and out of sight if the maze allows.
    pub(super) fn duel_start(&mut self, rival: Point) -> (Point, Angle) {
        let routes = Routes::from(&self.maze, rival, Keys::ALL);
        let steps = |square| routes.steps(square).unwrap_or_default();
        let near = routes.nearest_first().take_while(|&square| steps(square) <= DUEL_STEPS + 4);
        let best = near.filter(|&square| self.maze.is_floor(square)).max_by_key(|&square| {
            let seen = in_sight(&self.maze, Vector::centre_of(square), Vector::centre_of(rival));
            (!seen, steps(square).min(DUEL_STEPS), self.rng.below(1024))
        });
        best.map_or(self.checkpoints[0], |square| (square, self.maze.outlook(square)))
    }

    pub(super) fn score_frag(&mut self, seat: Seat, cues: &mut Cues) {
        let player = &mut self.players[seat.index()];
        player.frags += 1;
        player.tell(Notice::Frag);
        self.award(seat, FRAG_POINTS, cues);
        cues.play_for(seat, Sound::Bonus);
    }

    pub(super) fn duel_result(&self) -> Option<Outcome> {
        let [one, two] = self.players.map(|player| player.frags);
        (one.max(two) >= DUEL_FRAGS || self.seconds_left() == 0).then(|| match one.cmp(&two) {
            Ordering::Greater => Outcome::Winner(Seat::One),
            Ordering::Less => Outcome::Winner(Seat::Two),
            Ordering::Equal => Outcome::Draw,
        })
    }
}
