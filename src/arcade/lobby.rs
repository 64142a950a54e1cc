//! A server's rooms: those open to join, those to watch, and those held for a lost player.

use super::room::Room;
use super::snapshot::Roster;
use super::{Member, Name, Role, Snapshot};
use crate::run::RunSpec;
use crate::time::Time;
use parking_lot::Mutex;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, Weak};
use std::task::Waker;

const HOLD_FOR: Time = Time::from_secs(5 * 60);
const MOST_HELD: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("room {0} is full; you can watch it with `watch {0}`")]
    Full(Name),
    #[error("room {0} is waiting to play {1}")]
    OtherGame(Name, String),
    #[error("no room or player is called {0}")]
    Unknown(String),
    #[error("{0} is not open to watchers")]
    Private(String),
    #[error("that game has ended or started without you")]
    Gone,
}

/// A line of the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: u64,
    /// Whether it has a free seat. Otherwise it can be watched.
    pub open: bool,
    pub room: Option<Name>,
    pub players: Vec<Name>,
    pub game: String,
}

struct Entry {
    id: u64,
    /// The key of a solo player, who may come back to it.
    key: Option<String>,
    /// Its player's link has dropped.
    held: bool,
    room: Weak<Room>,
}

#[derive(Default)]
struct Rooms {
    entries: Vec<Entry>,
    count: u64,
    held: VecDeque<(Member, Time)>,
}

/// A handle that all visits to one server share.
#[derive(Clone, Default)]
pub struct Lobby(Arc<Mutex<Rooms>>);

impl Rooms {
    fn add(&mut self, room: &Arc<Room>, key: Option<String>) {
        self.count += 1;
        self.entries.push(Entry { id: self.count, key, held: false, room: Arc::downgrade(room) });
    }

    fn set_held(&mut self, room: &Arc<Room>, held: bool) {
        let entries = self.entries.iter_mut().filter(|it| it.room.as_ptr() == Arc::as_ptr(room));
        entries.for_each(|entry| entry.held = held);
    }

    /// The rooms that somebody is in, oldest first.
    fn live(&self) -> impl DoubleEndedIterator<Item = (&Entry, Snapshot, Arc<Room>)> {
        let rooms = self.entries.iter().filter_map(|entry| Some((entry, entry.room.upgrade()?)));
        rooms
            .map(|(entry, room)| (entry, room.snapshot(), room))
            .filter(|(_, it, _)| !it.is_empty())
    }

    /// The room called `name`. One that a player has left gives its name up.
    fn named(&self, name: &str) -> Option<Arc<Room>> {
        let has_name = |it: &Snapshot| it.roster.name.as_ref().is_some_and(|own| own.matches(name));
        self.live().find(|(_, it, _)| has_name(it) && !it.is_deserted()).map(|(.., room)| room)
    }

    fn make(&mut self, name: Name, spec: RunSpec, now: Time) -> Arc<Room> {
        let room = Room::new(spec, Roster { name: Some(name), ..Roster::default() }, now);
        self.add(&room, None);
        room
    }
}

/// Who asks for a place in a room, and when.
pub struct Visitor {
    pub name: Name,
    pub waker: Waker,
    pub now: Time,
}

impl Visitor {
    fn sit(self, room: Arc<Room>) -> Option<Member> {
        let seat = room.sit(self.name, self.now)?;
        Some(Member::new(room, Role::Seated(seat), self.waker))
    }

    fn watch(self, room: Arc<Room>) -> Option<Member> {
        room.snapshot().is_watchable().then(|| Member::new(room, Role::Watcher, self.waker))
    }
}

impl Lobby {
    /// Frees empty rooms, and games that have been held too long. Gives whether there were any.
    pub fn sweep(&self, now: Time) -> bool {
        let mut rooms = self.0.lock();
        let before = rooms.entries.len();
        rooms
            .held
            .retain(|(member, until)| now < *until && !member.is_replaced(&member.snapshot()));
        rooms.entries.retain(|entry| entry.room.strong_count() > 0);
        rooms.entries.len() < before
    }

    /// Lists a game that one terminal plays, for others to watch.
    pub fn announce(&self, member: &Member, key: Option<String>) {
        self.0.lock().add(&member.room, key);
    }

    /// Joins the room `name`, or makes it to play `spec`.
    pub fn enter(&self, name: Name, spec: RunSpec, visitor: Visitor) -> Result<Member, Refusal> {
        let mut rooms = self.0.lock();
        let room = rooms.named(name.as_str());
        let room = room.unwrap_or_else(|| rooms.make(name.clone(), spec.clone(), visitor.now));
        let found = room.snapshot();
        let theirs = found.run.spec();
        // The default way to play together joins any other.
        let fits =
            spec.mode == theirs.mode || Some(spec.mode) == spec.cartridge.mode_for(spec.seats);
        if found.is_waiting() && !(fits && theirs.cartridge.id == spec.cartridge.id) {
            return Err(Refusal::OtherGame(name, theirs.title()));
        }
        visitor.sit(room).ok_or(Refusal::Full(name))
    }

    /// Makes a room called `name`, or by a number if that is taken.
    pub fn open(&self, name: Name, spec: RunSpec, visitor: Visitor) -> Result<Member, Refusal> {
        let mut rooms = self.0.lock();
        let taken = rooms.live().filter(|(_, it, _)| !it.is_deserted());
        let taken =
            taken.filter_map(|(_, it, _)| Some(it.roster.name.as_ref()?.as_str().to_lowercase()));
        let taken = BTreeSet::from_iter(taken);
        let mut names = [name].into_iter().chain((1..).map(|n| Name::new(&format!("room{n}"))));
        let name =
            names.find(|it| !taken.contains(&it.as_str().to_lowercase())).ok_or(Refusal::Gone)?;
        let room = rooms.make(name, spec, visitor.now);
        visitor.sit(room).ok_or(Refusal::Gone)
    }

    /// Joins a listed room if it was `open`, and otherwise watches it.
    pub fn choose(
        &self,
        Listing { id, open, .. }: &Listing,
        visitor: Visitor,
    ) -> Result<Member, Refusal> {
        let rooms = self.0.lock();
        let (.., room) = rooms.live().find(|(entry, ..)| entry.id == *id).ok_or(Refusal::Gone)?;
        if *open { visitor.sit(room) } else { visitor.watch(room) }.ok_or(Refusal::Gone)
    }

    /// Watches the room or else the player called `name`, the newest if there are several.
    pub fn watch(&self, name: &str, visitor: Visitor) -> Result<Member, Refusal> {
        let rooms = self.0.lock();
        let player = |name: &str| {
            let plays =
                |it: &Snapshot| it.roster.players.iter().any(|each| each.name.matches(name));
            rooms.live().rfind(|(entry, it, _)| !entry.held && plays(it)).map(|(.., room)| room)
        };
        let found =
            rooms.named(name).or_else(|| player(name)).or_else(|| player(&format!("~{name}")));
        let shown = Name::new(name).to_string();
        let room = found.ok_or_else(|| Refusal::Unknown(shown.clone()))?;
        visitor.watch(room).ok_or(Refusal::Private(shown))
    }

    /// Open rooms, and then games that can be watched.
    pub fn listings(&self) -> Vec<Listing> {
        let rooms = self.0.lock();
        let shown = rooms
            .live()
            .filter(|(entry, it, _)| !entry.held && (it.is_waiting() || it.is_watchable()));
        let mut listings = Vec::from_iter(shown.map(|(entry, it, _)| Listing {
            id: entry.id,
            open: it.is_waiting(),
            room: it.roster.name.clone(),
            players: it.roster.players.iter().map(|player| player.name.clone()).collect(),
            game: it.run.spec().title(),
        }));
        listings.sort_by_key(|listing| !listing.open);
        listings
    }

    /// Keeps the paused game of a player whose link has dropped.
    pub fn hold(&self, member: Member, now: Time) {
        let mut rooms = self.0.lock();
        if rooms.held.len() == MOST_HELD {
            rooms.held.pop_front();
        }
        rooms.set_held(&member.room, true);
        rooms.held.push_back((member, now + HOLD_FOR));
    }

    /// Takes over the paused solo game of `key`, if how it began is `wanted`. The earlier visit may
    /// still be there, because a dead link takes a while to notice.
    pub fn resume(
        &self,
        key: &str,
        wanted: impl Fn(&RunSpec) -> bool,
        visitor: Visitor,
    ) -> Option<Member> {
        self.sweep(visitor.now);
        let mut rooms = self.0.lock();
        let (.., room) = rooms.live().rfind(|(entry, it, _)| {
            entry.key.as_deref() == Some(key)
                && it.roster.paused
                && !it.is_over()
                && wanted(it.run.spec())
        })?;
        rooms.set_held(&room, false);
        Some(Member::new(room, Role::Owner, visitor.waker))
    }
}
