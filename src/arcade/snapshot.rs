//! A room at one moment. It shares the room's memory, and is read without the room's lock.

use super::roster::HandleId;
use super::{RoomPlayer, Roster, TakenSeat};
use crate::machine::Seat;
use crate::records::ReplayId;
use crate::run::ShownRun;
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
    pub run: Arc<ShownRun>,
    /// None for a run that is not recorded.
    pub run_id: Option<ReplayId>,
    pub roster: Arc<Roster>,
    /// Changes whenever what a console shows of it may have.
    pub revision: u64,
}

impl Snapshot {
    pub(super) fn role_of(&self, handle: HandleId) -> Role {
        if self.roster.owner == Some(handle) {
            Role::Owner
        } else {
            self.roster.seat_of(handle).map_or(Role::Watcher, Role::Seated)
        }
    }

    pub fn taken_seat(&self, seat: Seat) -> Option<&TakenSeat> {
        self.roster.seats.get(seat.index())?.as_ref()
    }

    /// Who has `seat`, unless it is vacant or a bot's.
    pub fn player(&self, seat: Seat) -> Option<&RoomPlayer> {
        self.taken_seat(seat)?.player.as_ref()
    }

    /// The seats that a console in `role` drives.
    pub fn seats_of(&self, role: Role) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        let indexes = match role {
            Role::Owner => 0..self.run.spec().people().min(self.roster.seats.len()),
            Role::Seated(seat) => seat.index()..seat.index() + 1,
            Role::Watcher => 0..0,
        };
        indexes.map(Seat::new)
    }

    /// Whether it waits for players, before its first match.
    pub fn is_waiting(&self) -> bool {
        !self.roster.started
    }

    /// Whether a console in `role` may start it early. The one that came first may.
    pub fn may_start(&self, role: Role) -> bool {
        let first = self.roster.players().min_by_key(|(_, player)| player.handle);
        self.is_waiting() && first.is_some_and(|(seat, _)| role == Role::Seated(seat))
    }

    /// Whether a newcomer would get a seat at once.
    pub fn is_open(&self) -> bool {
        self.roster.name.is_some() && self.roster.free_seat(self.run.spec()).is_some()
    }

    /// Whether time changes the run.
    pub fn is_running(&self) -> bool {
        !self.roster.paused
            && !self.is_waiting()
            && !self.run.is_over()
            && !self.run.is_waiting_for_choice()
    }

    pub fn is_watchable(&self) -> bool {
        self.linked_players().all(|player| player.privacy.allows_watchers)
    }

    /// The players whose consoles are in it.
    pub fn linked_players(&self) -> impl Iterator<Item = &RoomPlayer> {
        self.roster.players().map(|(_, player)| player).filter(|player| player.is_linked())
    }

    pub fn has_linked_players(&self) -> bool {
        self.linked_players().next().is_some()
    }

    /// Whether its players have all gone for good.
    pub fn is_abandoned(&self) -> bool {
        self.roster.players().all(|(_, player)| player.has_left())
    }
}
