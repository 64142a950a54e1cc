//! A room at one moment. It shares the room's memory, and is read without the room's lock.

use super::Name;
use crate::machine::Seat;
use crate::run::{Phase, Run};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Has every seat, and may pause: solo play, several at one terminal, or a demo.
    Owner,
    /// Has one seat of a room that is shared over SSH.
    Seated(Seat),
    Watcher,
}

#[derive(Clone, Debug)]
pub struct Occupant {
    pub name: Name,
    pub present: bool,
    pub wants_rematch: bool,
    pub allows_watchers: bool,
}

/// All about a room but its run.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// The name by which others join it.
    pub name: Option<Name>,
    /// In the order of their seats. A demo has none.
    pub players: Vec<Occupant>,
    pub watchers: usize,
    pub paused: bool,
    /// Names this run's row in the top ten, so that saving it twice keeps one row.
    pub ticket: i64,
    /// The player who ended the run by leaving.
    pub quitter: Option<Seat>,
    /// The member who has the owner's role. A returning player takes it from an earlier visit.
    pub(super) owner: u64,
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
        self.roster.players.get(seat.index())
    }

    /// The seats that a member in `role` drives.
    pub fn seats_of(&self, role: Role) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.roster.players.len())
            .filter(move |&seat| [Role::Owner, Role::Seated(seat)].contains(&role))
    }

    /// Whether it has a free seat.
    pub fn is_waiting(&self) -> bool {
        let spec = self.run.spec();
        !spec.demo && self.roster.players.len() < spec.seats && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.roster.quitter.is_some() || matches!(self.run.phase(), Phase::Over(_))
    }

    /// Whether time changes anything.
    pub fn is_running(&self) -> bool {
        !self.roster.paused && !self.is_waiting() && !self.is_over()
    }

    pub fn is_watchable(&self) -> bool {
        self.roster.players.iter().all(|player| player.allows_watchers)
    }

    /// Whether a player has left, so that there can be no rematch.
    pub fn is_deserted(&self) -> bool {
        self.roster.players.iter().any(|player| !player.present)
    }

    pub fn is_empty(&self) -> bool {
        !self.roster.players.iter().any(|player| player.present)
    }
}
