//! A room at one moment. It shares the room's memory, and is read without the room's lock.

use super::member::HandleId;
use super::{Cup, Name, RoomPlayer, Roster, TakenSeat};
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

    /// The name that goes with `seat` in the run. Once that is over, a newcomer to the seat has no part in it.
    pub fn name_in_run(&self, seat: Seat) -> Option<&Name> {
        let earlier = self.roster.name_of_earlier_player(seat).filter(|_| self.run.is_over());
        earlier.or_else(|| Some(&self.taken_seat(seat)?.name))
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

    /// Whether `handle` may start it early. The member who came first may.
    pub(super) fn may_start(&self, handle: HandleId) -> bool {
        let roster = &self.roster;
        let is_first = roster.first_member().is_some_and(|first| first.handle == Some(handle));
        self.is_waiting() && is_first && roster.event().is_none() && !roster.is_draining
    }

    /// Whether a newcomer would get a seat at once, or a place in a cup that has yet to begin.
    pub fn is_open(&self) -> bool {
        let roster = &self.roster;
        let has_place = match &roster.cup {
            Some(cup) => !cup.has_begun() && roster.members().count() < Cup::MOST_ENTRANTS,
            None => roster.free_seat(self.run.spec()).is_some(),
        };
        roster.name.is_some() && has_place
    }

    /// What it plays, as the lobby says it.
    pub fn title(&self) -> String {
        let title = self.run.spec().title();
        match (&self.roster.cup, self.roster.event()) {
            (Some(cup), _) if cup.has_begun() => format!("Cup: {title}"),
            (Some(_), _) => "Cup".into(),
            (None, Some(event)) => format!("{event}: {title}"),
            (None, None) => title,
        }
    }

    /// Whether time changes the run.
    pub fn is_running(&self) -> bool {
        !self.roster.paused
            && self.roster.resumes_at.is_none()
            && !self.is_waiting()
            && !self.run.is_over()
            && !self.run.is_waiting_for_choice()
    }

    pub fn is_watchable(&self) -> bool {
        let mut seated = self.roster.players().filter(|(_, player)| player.is_linked());
        !self.roster.is_private() && seated.all(|(_, player)| player.privacy.allows_watchers)
    }

    /// The members whose consoles are in it.
    pub fn linked_players(&self) -> impl Iterator<Item = &RoomPlayer> {
        self.roster.members().filter(|player| player.is_linked())
    }

    pub fn has_linked_players(&self) -> bool {
        self.linked_players().next().is_some()
    }

    /// Whether it has been closed, or its members have all gone for good.
    pub fn is_abandoned(&self) -> bool {
        // Nobody could find a private room again, so it waits for one whose link has dropped.
        let is_awaiting = self.roster.is_private() && !self.roster.dropped.is_empty();
        self.roster.is_closed || !is_awaiting && self.roster.members().all(RoomPlayer::has_left)
    }
}
