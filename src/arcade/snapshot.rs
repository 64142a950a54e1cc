//! A room at one moment. It shares the room's memory, and is read without the room's lock.

use super::{Occupant, Person, Roster};
use crate::machine::Seat;
use crate::run::{Phase, Run};
use arrayvec::ArrayVec;
use std::cmp::Reverse;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Has every seat but the bots', and may pause: solo play, several at one terminal, or a demo.
    Owner,
    /// Has one seat of a room that is shared over SSH.
    Seated(Seat),
    Watcher,
}

/// Do not keep one: while it is held, the room must copy its run to advance it.
#[derive(Clone)]
pub struct Snapshot {
    pub run: Arc<Run>,
    pub roster: Arc<Roster>,
    /// Changes whenever what a viewer shows may have.
    pub revision: u64,
}

impl Snapshot {
    pub fn player(&self, seat: Seat) -> Option<&Occupant> {
        self.roster.seats.get(seat.index())?.as_ref()
    }

    pub fn person(&self, seat: Seat) -> Option<&Person> {
        self.player(seat)?.person.as_ref()
    }

    /// The seats that a member in `role` drives.
    pub fn seats_of(&self, role: Role) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        let range = match role {
            Role::Owner => 0..self.run.spec().people().min(self.roster.seats.len()),
            Role::Seated(seat) => seat.index()..seat.index() + 1,
            Role::Watcher => 0..0,
        };
        range.map(Seat::new)
    }

    /// Every occupant with its score, best first.
    pub fn ranking(&self) -> ArrayVec<(Seat, &Occupant, u32), { Seat::MOST }> {
        let scored = |(seat, occupant)| (seat, occupant, self.run.stats(seat).score);
        let mut ranking = ArrayVec::from_iter(self.roster.occupants().map(scored));
        ranking.sort_unstable_by_key(|&(seat, _, score)| (Reverse(score), seat));
        ranking
    }

    /// Whether it waits for players, before its first round.
    pub fn is_waiting(&self) -> bool {
        !self.roster.started
    }

    /// Whether a member in `role` may start it early. The one who came first may.
    pub fn may_start(&self, role: Role) -> bool {
        let first = self.roster.people().min_by_key(|(_, it)| it.member);
        self.is_waiting() && first.is_some_and(|(seat, _)| role == Role::Seated(seat))
    }

    /// Whether a newcomer would get a seat at once.
    pub fn is_open(&self) -> bool {
        self.roster.name.is_some() && self.roster.free_seat(self.run.spec()).is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.run.phase(), Phase::Over(_))
    }

    /// Whether time changes the run.
    pub fn is_running(&self) -> bool {
        !self.roster.paused && !self.is_waiting() && !self.is_over()
    }

    pub fn is_watchable(&self) -> bool {
        self.roster.people().all(|(_, it)| it.allows_watchers || !it.is_linked())
    }

    /// How many players have a visit in it.
    pub fn linked(&self) -> usize {
        self.roster.people().filter(|(_, it)| it.is_linked()).count()
    }

    /// Whether its players have all gone for good.
    pub fn is_empty(&self) -> bool {
        self.roster.people().all(|(_, it)| it.has_left())
    }
}
