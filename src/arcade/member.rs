//! One visit's hold on a room. Dropping it leaves the room, also when the visit panics.

use super::room::Room;
use super::snapshot::Roster;
use super::{Name, Role, RoomCommand, Snapshot};
use crate::machine::Cue;
use crate::run::RunSpec;
use crate::time::Time;
use std::sync::Arc;
use std::task::Waker;

pub struct Member {
    pub(super) room: Arc<Room>,
    id: u64,
    role: Role,
    /// How many of the room's cues it has had.
    heard: u64,
}

impl Member {
    /// Starts a run whose seats are all at one terminal. The first is `name`'s.
    pub fn own(spec: RunSpec, name: Name, ticket: i64, waker: Waker, now: Time) -> Self {
        let others = (2..=spec.seats).map(|number| Name::new(&format!("P{number}")));
        let room = Room::new(spec, Roster { ticket, ..Roster::default() }, now);
        [name].into_iter().chain(others).for_each(|name| _ = room.sit(name, now));
        Self::new(room, Role::Owner, waker)
    }

    /// `waker` is woken whenever a member changes anything but the run.
    pub(super) fn new(room: Arc<Room>, role: Role, waker: Waker) -> Self {
        let (id, heard) = room.enter(role, waker);
        Self { room, id, role, heard }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn send(&self, command: RoomCommand, now: Time) {
        self.room.obey(self.id, self.role, command, now);
    }

    pub fn advance(&self, now: Time) {
        self.room.advance(now);
    }

    pub fn snapshot(&self) -> Snapshot {
        self.room.snapshot()
    }

    /// Adds the cues that it has not had to `cues`.
    pub fn hear(&mut self, cues: &mut Vec<Cue>) {
        self.room.hear(&mut self.heard, cues);
    }

    /// Whether the same player has taken the game over from another terminal.
    pub fn is_replaced(&self, room: &Snapshot) -> bool {
        self.role == Role::Owner && room.roster.owner != self.id
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.room.leave(self.id, self.role);
    }
}
