//! One visit's hold on a room. Dropping it leaves the room, also when the visit panics.

use super::room::{Log, Room};
use super::{Name, Person, Role, RoomCommand, Roster, Snapshot};
use crate::machine::Cue;
use crate::records::ReplayId;
use crate::run::{Run, RunSpec};
use crate::time::Time;
use std::sync::Arc;
use std::task::Waker;

/// Who asks for a place in a room, and when.
#[derive(Clone)]
pub struct Visitor {
    pub name: Name,
    /// What they are known by if they come back. A guest has none.
    pub key: Option<String>,
    /// It is woken whenever a member changes anything but the run.
    pub waker: Waker,
    pub now: Time,
    /// For the run, if they start one.
    pub run_id: ReplayId,
}

pub struct Member {
    pub(super) room: Arc<Room>,
    id: u64,
    owns: bool,
    /// How many of the room's cues it has had.
    heard: u64,
}

impl Member {
    /// Starts a run whose people are all at one terminal. The first is the visitor.
    pub fn own(spec: RunSpec, visitor: Visitor) -> Self {
        Self::resume(spec.clone(), Run::new(spec), Vec::new(), visitor)
    }

    /// The same for a `run` that began as `spec`, and has been logged in `tape`.
    pub fn resume(spec: RunSpec, run: Run, tape: Vec<u8>, visitor: Visitor) -> Self {
        let others = (2..=spec.people()).map(|number| Name::new(&format!("P{number}")));
        let queue = [visitor.name.clone()].into_iter().chain(others).filter(|_| !spec.demo);
        let queue = queue.map(|name| Person::new(0, name, None)).collect();
        let roster = Roster { run_id: visitor.run_id, queue, ..Roster::default() };
        Self::owner(Room::resuming(spec, run, tape, roster, visitor.now), visitor)
    }

    pub(super) fn owner(room: Arc<Room>, visitor: Visitor) -> Self {
        Self::new(room, true, visitor, |id, roster| roster.owner = id)
    }

    pub(super) fn watcher(room: Arc<Room>, visitor: Visitor) -> Self {
        Self::new(room, false, visitor, |_, _| {})
    }

    /// Takes a seat, or else watches and queues for one.
    pub(super) fn player(room: Arc<Room>, visitor: Visitor) -> Self {
        let (name, key) = (visitor.name.clone(), visitor.key.clone());
        Self::new(room, false, visitor, |id, roster| roster.queue.push(Person::new(id, name, key)))
    }

    fn new(
        room: Arc<Room>,
        owns: bool,
        visitor: Visitor,
        arrive: impl FnOnce(u64, &mut Roster),
    ) -> Self {
        let (id, heard) = room.enter(owns, visitor.waker, visitor.now, arrive);
        Self { room, id, owns, heard }
    }

    /// Its role in a snapshot of its room. One who queues is a watcher until a seat is free.
    pub fn role(&self, room: &Snapshot) -> Role {
        let shared = || room.roster.seat_of(self.id).map_or(Role::Watcher, Role::Seated);
        if self.owns { Role::Owner } else { shared() }
    }

    /// How many are ahead of it in the queue, if it is in that.
    pub fn place_in_queue(&self, room: &Snapshot) -> Option<usize> {
        room.roster.queue.iter().position(|it| it.member == self.id)
    }

    pub fn send(&self, command: RoomCommand, now: Time) {
        self.room.obey(self.id, command, now);
    }

    pub fn advance(&self, now: Time) {
        self.room.advance(now);
    }

    pub fn snapshot(&self) -> Snapshot {
        self.room.snapshot()
    }

    /// The run's log, if it has one. Of the tape of the run `known`, only what follows `from` is given.
    pub fn log(&self, known: ReplayId, from: usize) -> Option<Log> {
        self.room.log(known, from)
    }

    /// Adds the cues that it has not had to `cues`.
    pub fn hear(&mut self, cues: &mut Vec<Cue>) {
        self.room.hear(&mut self.heard, cues);
    }

    /// Whether the same player has taken the game over from another terminal.
    pub fn is_replaced(&self, room: &Snapshot) -> bool {
        self.owns && room.roster.owner != self.id
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.room.leave(self.id);
    }
}
