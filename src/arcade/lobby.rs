//! A server's rooms: those open to join, those to watch, and those held for a lost player.

use super::{Name, Place, Plan, Role, Room, Stage};
use crate::Time;
use crate::machine::Seat;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::{Arc, Weak};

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
    /// What it started as.
    begun: Plan,
    room: Weak<Mutex<Room>>,
}

#[derive(Default)]
struct Rooms {
    entries: Vec<Entry>,
    count: u64,
    held: VecDeque<(Place, Time)>,
}

/// A handle that all visits to one server share.
#[derive(Clone, Default)]
pub struct Lobby(Arc<Mutex<Rooms>>);

impl Rooms {
    fn add(&mut self, room: &Arc<Mutex<Room>>, key: Option<String>) {
        self.count += 1;
        let begun = room.lock().plan().clone();
        self.entries.push(Entry { id: self.count, key, begun, room: Arc::downgrade(room) });
    }

    /// The rooms that somebody is in, oldest first.
    fn live(&self) -> impl DoubleEndedIterator<Item = (&Entry, Arc<Mutex<Room>>)> {
        let rooms = self.entries.iter().filter_map(|entry| Some((entry, entry.room.upgrade()?)));
        rooms.filter(|(_, room)| !room.lock().is_empty())
    }

    /// The room called `name`. One that a player has left gives its name up.
    fn named(&self, name: &str) -> Option<Arc<Mutex<Room>>> {
        self.live().map(|(_, room)| room).find(|room| {
            let room = room.lock();
            room.label.as_ref().is_some_and(|label| label.matches(name)) && !room.is_deserted()
        })
    }

    fn make(&mut self, name: Name, plan: Plan, now: Time) -> Arc<Mutex<Room>> {
        let mut room = Room::new(plan, now);
        room.label = Some(name);
        let room = Arc::new(Mutex::new(room));
        self.add(&room, None);
        room
    }

    fn is_held(&self, room: &Arc<Mutex<Room>>) -> bool {
        self.held.iter().any(|(place, _)| Arc::ptr_eq(&place.room, room))
    }
}

impl Lobby {
    /// Frees empty rooms, and games that have been held too long. Gives whether there were any.
    pub fn sweep(&self, now: Time) -> bool {
        let mut rooms = self.0.lock();
        let before = rooms.entries.len();
        rooms.held.retain(|(place, until)| now < *until && !place.is_usurped());
        rooms.entries.retain(|entry| entry.room.strong_count() > 0);
        rooms.entries.len() < before
    }

    /// Lists a game that one terminal plays, for others to watch.
    pub fn announce(&self, place: &Place, key: Option<String>) {
        self.0.lock().add(&place.room, key);
    }

    /// Joins the room `name`, or makes it to play `plan`.
    pub fn enter(&self, name: Name, plan: Plan, player: Name, now: Time) -> Result<Place, Refusal> {
        let mut rooms = self.0.lock();
        let room = rooms
            .named(name.as_str())
            .unwrap_or_else(|| rooms.make(name.clone(), plan.clone(), now));
        let (stage, theirs) = {
            let room = room.lock();
            (room.stage(), room.plan().clone())
        };
        // The default way to play joins any other.
        let other_way = ![theirs.mode, plan.cartridge.duos[0].mode].contains(&plan.mode);
        if stage == Stage::Waiting && (theirs.cartridge.id != plan.cartridge.id || other_way) {
            return Err(Refusal::OtherGame(name, theirs.title()));
        }
        sit(room, player, now).ok_or(Refusal::Full(name))
    }

    /// Makes a room called `name`, or by a number if that is taken.
    pub fn open(&self, name: &Name, plan: Plan, player: Name, now: Time) -> Result<Place, Refusal> {
        let mut rooms = self.0.lock();
        let mut names =
            [name.clone()].into_iter().chain((1..).map(|n| Name::new(&format!("room{n}"))));
        let name = names.find(|name| rooms.named(name.as_str()).is_none()).ok_or(Refusal::Gone)?;
        sit(rooms.make(name, plan, now), player, now).ok_or(Refusal::Gone)
    }

    /// Joins a listed room.
    pub fn join(&self, id: u64, player: Name, now: Time) -> Result<Place, Refusal> {
        let rooms = self.0.lock();
        let found = rooms.live().find(|(entry, _)| entry.id == id);
        found.and_then(|(_, room)| sit(room, player, now)).ok_or(Refusal::Gone)
    }

    /// Watches a listed room.
    pub fn watch(&self, id: u64) -> Result<Place, Refusal> {
        let rooms = self.0.lock();
        let found = rooms.live().find(|(entry, room)| entry.id == id && room.lock().is_watchable());
        found.map(|(_, room)| Place::new(room, Role::Watcher)).ok_or(Refusal::Gone)
    }

    /// Watches the room or else the player called `name`, the newest if there are several.
    pub fn watch_named(&self, name: &str) -> Result<Place, Refusal> {
        let rooms = self.0.lock();
        let player = |name: &str| {
            rooms.live().map(|(_, room)| room).rfind(|room| {
                let named = |seat| room.lock().name(seat).is_some_and(|it| it.matches(name));
                Seat::BOTH.into_iter().any(named) && !rooms.is_held(room)
            })
        };
        let found =
            rooms.named(name).or_else(|| player(name)).or_else(|| player(&format!("~{name}")));
        let shown = Name::new(name).to_string();
        let room = found.ok_or_else(|| Refusal::Unknown(shown.clone()))?;
        let watchable = room.lock().is_watchable();
        watchable.then(|| Place::new(room, Role::Watcher)).ok_or(Refusal::Private(shown))
    }

    /// Open rooms, and then games that can be watched.
    pub fn listings(&self) -> Vec<Listing> {
        let rooms = self.0.lock();
        let present = rooms.live().filter(|(_, room)| !rooms.is_held(room));
        let mut listings: Vec<Listing> = present
            .filter_map(|(entry, room)| {
                let room = room.lock();
                let open = room.stage() == Stage::Waiting;
                (open || room.is_watchable()).then(|| Listing {
                    id: entry.id,
                    open,
                    room: room.label.clone(),
                    players: Seat::BOTH
                        .iter()
                        .filter_map(|&seat| room.name(seat).cloned())
                        .collect(),
                    game: room.plan().title(),
                })
            })
            .collect();
        listings.sort_by_key(|listing| !listing.open);
        listings
    }

    /// Keeps the paused game of a player whose link has dropped.
    pub fn hold(&self, place: Place, now: Time) {
        let mut rooms = self.0.lock();
        if rooms.held.len() == MOST_HELD {
            rooms.held.pop_front();
        }
        rooms.held.push_back((place, now + HOLD_FOR));
    }

    /// Takes over the paused solo game of `key`, if how it began is `wanted`. The earlier visit may
    /// still be there, because a dead link takes a while to notice.
    pub fn resume(&self, key: &str, wanted: impl Fn(&Plan) -> bool, now: Time) -> Option<Place> {
        self.sweep(now);
        let rooms = self.0.lock();
        let (_, room) = rooms.live().rfind(|(entry, room)| {
            let room = room.lock();
            let resumable = room.is_paused() && !matches!(room.stage(), Stage::Over(_));
            entry.key.as_deref() == Some(key) && resumable && wanted(&entry.begun)
        })?;
        Some(Place::new(room, Role::Owner))
    }
}

fn sit(room: Arc<Mutex<Room>>, player: Name, now: Time) -> Option<Place> {
    let seat = room.lock().sit(player, now)?;
    Some(Place::new(room, Role::Seated(seat)))
}
