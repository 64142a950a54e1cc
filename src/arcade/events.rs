//! A server's events. It runs each knockout: it makes the draw, opens a room for each pairing, and
//! sends the winners on.

use super::room::Room;
use super::{JoinError, JoinRequest, Lobby, RoomHandle, Snapshot};
use crate::machine::{Cartridge, Catalogue, Outcome, Seat, TICKS_PER_SECOND, Ticks};
use crate::records::{HostedEvent, Knockout, Pairing};
use crate::run::{Phase, RunSpec};
use crate::time::Time;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

const MOST_EVENTS: usize = 32;
const MATCH_TICKS: Ticks = 300 * TICKS_PER_SECOND;
/// A winner has this long to see the result, before they are called to their next match.
const REST: Time = Time::from_secs(8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EventError {
    #[error("no event is called {0}")]
    Unknown(String),
    #[error("there is already an event called {0}")]
    NameTaken(String),
    #[error("a server has at most {MOST_EVENTS} events: remove one first")]
    TooMany,
    #[error("{0} is a board, and not a knockout")]
    NotKnockout(String),
    #[error("a knockout needs two entrants, and {0} has {1}")]
    TooFewEntrants(String, usize),
    #[error("that knockout has begun")]
    Begun,
    #[error("that knockout is full")]
    Full,
}

/// A pairing that has a room.
struct LiveMatch {
    event: String,
    pairing: Pairing,
    /// In the order of their seats.
    owners: [String; 2],
    room: Arc<Room>,
    /// When its room was opened, or since it began when somebody was last in it.
    waiting_since: Time,
}

/// How a match has been decided.
pub struct Decision {
    /// The winner's seat. None if nobody came.
    pub side: Option<usize>,
    pub is_walkover: bool,
}

impl Decision {
    /// That of a knockout's `room`, once its last match has been played.
    pub fn of_room(room: &Snapshot) -> Option<Self> {
        room.roster.has_decided_pairing(&room.run).then(|| Self::by_result(room))
    }

    /// For the side that is `present`, if just one is.
    fn walkover(present: [bool; 2]) -> Self {
        let side = present.iter().position(|&is_present| is_present);
        Self { side: side.filter(|_| present.contains(&false)), is_walkover: true }
    }

    /// A bot cannot win a match for somebody who has not come back. A last draw is decided by lot.
    fn by_result(room: &Snapshot) -> Self {
        let was_present = [0, 1].map(|side| {
            let mut placings = room.roster.last_result.iter();
            placings.any(|placing| placing.seat.index() == side && placing.was_present)
        });
        let winner = match room.run.phase() {
            Phase::Over(Outcome::Winner(seat)) => seat.index(),
            _ => (room.run.spec().seed % 2) as usize,
        };
        if was_present[winner] {
            Self { side: Some(winner), is_walkover: false }
        } else {
            Self::walkover(was_present)
        }
    }
}

/// The opponent for whom a player waits in their match's room.
pub struct AwaitedOpponent {
    /// The owner of their profile.
    pub owner: String,
    /// If they have not come by then, they lose.
    pub deadline: Time,
}

/// Asks a player to come to their match.
pub(super) struct Call {
    pub owner: String,
    pub listing_id: u64,
}

#[derive(Default)]
pub struct Events {
    events: Vec<HostedEvent>,
    matches: Vec<LiveMatch>,
    /// When each recent winner may be called again.
    resting_until: BTreeMap<String, Time>,
    /// The names of those that the store has yet to hear of.
    changed: BTreeSet<String>,
    chance: RandomState,
}

impl LiveMatch {
    fn is_present(room: &Snapshot, side: usize) -> bool {
        room.player(Seat::new(side)).is_some_and(|player| player.is_linked())
    }

    fn decision(&mut self, wait: Time, now: Time) -> Option<Decision> {
        self.room.expire(now);
        let room = self.room.snapshot();
        if let Some(decision) = Decision::of_room(&room) {
            return Some(decision);
        }
        let present = [0, 1].map(|side| Self::is_present(&room, side));
        if room.roster.is_draining || !room.is_waiting() && present.contains(&true) {
            self.waiting_since = now;
        }
        (now >= self.waiting_since + wait).then(|| Decision::walkover(present))
    }
}

impl HostedEvent {
    /// What it plays, unless this server has no such game.
    pub fn spec(&self, catalogue: Catalogue, seed: u64) -> Option<RunSpec> {
        let spec = RunSpec::of_mode(Cartridge::find(catalogue, &self.game)?, &self.mode, seed)?;
        Some(match self.board() {
            Some(board) => RunSpec { event: Some(board.into()), ..spec },
            None => spec.short_match(MATCH_TICKS).with_players(2, 0),
        })
    }
}

impl Events {
    pub fn new(stored: Vec<HostedEvent>) -> Self {
        Self { events: stored, ..Self::default() }
    }

    /// Those that are running at a Unix time, then those to come, and then the finished ones. Of each
    /// kind, the nearest in time is first.
    pub fn list(&self, unix_time: u64) -> Vec<&HostedEvent> {
        let mut events = Vec::from_iter(&self.events);
        let distance =
            |event: &HostedEvent| event.starts_at().map_or(0, |start| start.abs_diff(unix_time));
        events.sort_by_key(|event| (event.status(unix_time), distance(event)));
        events
    }

    pub fn get(&self, name: &str) -> Option<&HostedEvent> {
        self.events.iter().find(|event| event.is_called(name))
    }

    fn find(&mut self, name: &str) -> Result<&mut HostedEvent, EventError> {
        let found = self.events.iter_mut().find(|event| event.is_called(name));
        found.ok_or_else(|| EventError::Unknown(name.into()))
    }

    /// Finds an event in order to change it.
    fn edit(&mut self, name: &str) -> Result<&mut HostedEvent, EventError> {
        let name = self.find(name)?.name.clone();
        self.changed.insert(name.clone());
        self.find(&name)
    }

    pub fn add(&mut self, event: HostedEvent) -> Result<(), EventError> {
        if self.find(&event.name).is_ok() {
            return Err(EventError::NameTaken(event.name));
        } else if self.events.len() == MOST_EVENTS {
            return Err(EventError::TooMany);
        }
        self.changed.insert(event.name.clone());
        self.events.push(event);
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Result<(), EventError> {
        let name = self.edit(name)?.name.clone();
        self.events.retain(|event| event.name != name);
        for live in self.matches.extract_if(.., |live| live.event == name) {
            live.room.change_roster(|roster| roster.is_closed = true);
        }
        Ok(())
    }

    /// Has a knockout begin at a Unix time. A draw cannot be undone, so one with no match in it is
    /// refused.
    pub fn start_knockout(&mut self, name: &str, unix_time: u64) -> Result<(), EventError> {
        let knockout = self.undrawn_knockout(name)?;
        if knockout.entrants.len() < 2 {
            return Err(EventError::TooFewEntrants(name.into(), knockout.entrants.len()));
        }
        knockout.starts_at = Some(unix_time);
        Ok(())
    }

    fn undrawn_knockout(&mut self, name: &str) -> Result<&mut Knockout, EventError> {
        let knockout =
            self.edit(name)?.knockout_mut().ok_or_else(|| EventError::NotKnockout(name.into()))?;
        if knockout.is_drawn() { Err(EventError::Begun) } else { Ok(knockout) }
    }

    /// Enters the profile of `owner` for a knockout, or withdraws it.
    pub fn sign_up(&mut self, name: &str, owner: &str, is_entered: bool) -> Result<(), EventError> {
        let entrants = &mut self.undrawn_knockout(name)?.entrants;
        entrants.retain(|entrant| entrant != owner);
        if is_entered && entrants.len() == Knockout::MOST_ENTRANTS {
            return Err(EventError::Full);
        }
        entrants.extend(is_entered.then(|| owner.into()));
        Ok(())
    }

    /// Takes a profile that is no more out of every knockout.
    pub fn forget(&mut self, owner: &str) {
        for event in &mut self.events {
            let name = event.name.clone();
            let Some(knockout) = event.knockout_mut() else { continue };
            let Some(place) = knockout.entrants.iter().position(|entrant| entrant == owner) else {
                continue;
            };
            if knockout.is_drawn() {
                knockout.entrants[place].clear();
            } else {
                knockout.entrants.remove(place);
            }
            self.changed.insert(name);
        }
    }

    /// Each event that has changed since the last call, by name. One that has been removed is None.
    pub fn take_changes(&mut self) -> Vec<(String, Option<HostedEvent>)> {
        let with_event = |name: String| {
            let event = self.events.iter().find(|event| event.name == name).cloned();
            (name, event)
        };
        std::mem::take(&mut self.changed).into_iter().map(with_event).collect()
    }

    fn match_of(&self, owner: Option<&str>) -> Option<&LiveMatch> {
        self.matches.iter().find(|live| live.owners.iter().any(|own| Some(own.as_str()) == owner))
    }

    /// Whether a match waits for the profile of `owner`, or is being played for it.
    pub fn has_match_for(&self, owner: Option<&str>) -> bool {
        self.match_of(owner).is_some()
    }

    /// The opponent in the match of the profile of `owner`.
    pub fn opponent_of(&self, owner: Option<&str>) -> Option<AwaitedOpponent> {
        let live = self.match_of(owner)?;
        let wait = Time::from_secs(self.get(&live.event)?.knockout()?.wait_seconds.into());
        let opponent = live.owners.iter().find(|other| Some(other.as_str()) != owner)?;
        Some(AwaitedOpponent { owner: opponent.clone(), deadline: live.waiting_since + wait })
    }

    pub fn join_match(&self, request: JoinRequest) -> Result<RoomHandle, JoinError> {
        let live = self.match_of(request.key.as_deref()).ok_or(JoinError::Gone)?;
        Ok(RoomHandle::as_player(live.room.clone(), request))
    }

    /// Does all that is due. Gives the players who are wanted in a match, and are not in it.
    pub(super) fn direct(
        &mut self,
        lobby: &Lobby,
        catalogue: Catalogue,
        now: Time,
        unix_time: u64,
    ) -> Vec<Call> {
        self.resting_until.retain(|_, until| now < *until);
        self.decide_matches(now);
        for index in 0..self.events.len() {
            let event = &mut self.events[index];
            let seed = self.chance.hash_one(&event.name);
            if let Some(knockout) = event.knockout_mut()
                && !knockout.is_drawn()
                && knockout.entrants.len() >= 2
                && knockout.starts_at.is_some_and(|start| start <= unix_time)
            {
                knockout.draw(seed);
                self.changed.insert(event.name.clone());
            }
            self.open_matches(index, lobby, catalogue, now);
        }
        let mut calls = Vec::new();
        for live in &self.matches {
            let room = live.room.snapshot();
            for side in [0, 1].into_iter().filter(|&side| !LiveMatch::is_present(&room, side)) {
                calls.push(Call {
                    owner: live.owners[side].clone(),
                    listing_id: room.roster.listing_id,
                });
            }
        }
        calls
    }

    fn decide_matches(&mut self, now: Time) {
        for mut live in std::mem::take(&mut self.matches) {
            // A match whose room an admin has closed is played again.
            if live.room.snapshot().roster.is_closed {
                continue;
            }
            let Ok(Some(knockout)) = self.find(&live.event).map(HostedEvent::knockout_mut) else {
                continue;
            };
            let wait = Time::from_secs(knockout.wait_seconds.into());
            let Some(Decision { side, is_walkover }) = live.decision(wait, now) else {
                self.matches.push(live);
                continue;
            };
            knockout.decide(live.pairing, side, is_walkover);
            if !live.room.snapshot().run.is_over() {
                live.room.change_roster(|roster| roster.is_closed = true);
            }
            if let Some(side) = side {
                self.resting_until.insert(live.owners[side].clone(), now + REST);
            }
            self.changed.insert(live.event);
        }
    }

    fn open_matches(&mut self, index: usize, lobby: &Lobby, catalogue: Catalogue, now: Time) {
        let event = &self.events[index];
        let Some(knockout) = event.knockout() else { return };
        for pairing in knockout.pairings() {
            let Some(players) = knockout.players_of(pairing) else { continue };
            let owners = players.map(|entrant| knockout.entrants[entrant].clone());
            let is_open =
                self.matches.iter().any(|live| live.event == event.name && live.pairing == pairing);
            // They may have a match in another knockout.
            let is_busy = |owner: &String| {
                !owner.is_empty()
                    && (self.resting_until.contains_key(owner) || self.has_match_for(Some(owner)))
            };
            if is_open || owners.iter().any(is_busy) {
                continue;
            }
            let seed = self.chance.hash_one((&event.name, pairing.round, pairing.index, now));
            if let Some(spec) = event.spec(catalogue, seed)
                && let Ok(room) = lobby.open_event_room(&event.name, owners.clone(), spec, now)
            {
                room.change_roster(|roster| roster.is_final = knockout.is_final(pairing));
                let event = event.name.clone();
                self.matches.push(LiveMatch { event, pairing, owners, room, waiting_since: now });
            }
        }
    }
}
