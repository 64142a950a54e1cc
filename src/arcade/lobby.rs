//! A server's rooms: those open to join, those to watch, and those held for a lost player.

use super::room::Room;
use super::roster::HOLD_FOR;
use super::{Member, Name, Roster, Snapshot, Visitor};
use crate::run::RunSpec;
use crate::time::Time;
use parking_lot::Mutex;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, Weak};

const POSTED_FOR: Time = Time::from_secs(1);
/// Of solo games, and of rooms whose players have all lost their links.
const MOST_HELD: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("room {0} is full, and not open to watchers")]
    Full(Name),
    #[error("room {0} plays {1}")]
    OtherGame(Name, String),
    #[error("no room or player is called {0}")]
    Unknown(String),
    #[error("{0} is not open to watchers")]
    Private(String),
    #[error("that game has ended")]
    Gone,
}

/// What a listed game has for a newcomer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offer {
    Join,
    Queue,
    Watch,
}

/// A line of the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: u64,
    pub offer: Offer,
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
    /// Rooms with a name, which outlast their members while a seat is being kept.
    shared: Vec<Arc<Room>>,
    /// The listings that all menus share, and until when.
    posted: (Arc<[Listing]>, Time),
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

    /// The room called `name`. One that nobody is in gives its name up.
    fn named(&self, name: &str) -> Option<Arc<Room>> {
        self.live().find(|(_, it, _)| is_called(it, name) && it.linked() > 0).map(|(.., room)| room)
    }

    /// The newest of the `wanted` rooms that keep a seat for the visitor.
    fn kept_for(&self, visitor: &Visitor, wanted: impl Fn(&Snapshot) -> bool) -> Option<Arc<Room>> {
        let keeps = |it: &Snapshot| it.roster.kept_for(visitor.key.as_deref()).is_some();
        let rooms = self.live().rev().filter(|(_, it, _)| keeps(it) && wanted(it));
        rooms.map(|(.., room)| room).find(|room| {
            room.expire(visitor.now);
            keeps(&room.snapshot())
        })
    }

    /// Makes a room called `name`, or by a number if that is taken.
    fn make(&mut self, name: Name, spec: RunSpec, visitor: &Visitor) -> Arc<Room> {
        let taken = self.live().filter(|(_, it, _)| it.linked() > 0);
        let taken =
            taken.filter_map(|(_, it, _)| Some(it.roster.name.as_ref()?.as_str().to_lowercase()));
        let taken = BTreeSet::from_iter(taken);
        let mut names = [name].into_iter().chain((1..).map(|n| Name::new(&format!("room{n}"))));
        let name = names.find(|it| !taken.contains(&it.as_str().to_lowercase()));
        let room = Room::new(
            spec,
            Roster { name, run_id: visitor.run_id, ..Roster::default() },
            visitor.now,
        );
        self.add(&room, None);
        self.shared.push(room.clone());
        room
    }
}

fn is_called(room: &Snapshot, name: &str) -> bool {
    room.roster.name.as_ref().is_some_and(|own| own.matches(name))
}

/// Whether `room` plays the game of `spec`, and with `exact` also its mode.
fn plays(room: &Snapshot, spec: &RunSpec, exact: bool) -> bool {
    let theirs = room.run.spec();
    theirs.cartridge.id == spec.cartridge.id && (!exact || theirs.mode.name == spec.mode.name)
}

fn join(room: Arc<Room>, visitor: Visitor) -> Result<Member, Refusal> {
    let found = room.snapshot();
    let has_seat = found.is_open() || found.roster.kept_for(visitor.key.as_deref()).is_some();
    match found.roster.name.clone() {
        Some(name) if !has_seat && !found.is_watchable() => Err(Refusal::Full(name)),
        _ => Ok(Member::player(room, visitor)),
    }
}

fn watch(room: Arc<Room>, visitor: Visitor) -> Option<Member> {
    room.snapshot().is_watchable().then(|| Member::watcher(room, visitor))
}

impl Lobby {
    /// Frees empty rooms, and games that have been held too long. Gives whether there were any.
    pub fn sweep(&self, now: Time) -> bool {
        let mut rooms = self.0.lock();
        let (before, mut unlinked) = (rooms.entries.len(), 0);
        rooms
            .held
            .retain(|(member, until)| now < *until && !member.is_replaced(&member.snapshot()));
        rooms.shared.retain(|room| {
            room.expire(now);
            let room = room.snapshot();
            unlinked += usize::from(room.linked() == 0 && !room.is_empty());
            room.linked() > 0 || !room.is_empty() && unlinked <= MOST_HELD
        });
        rooms.entries.retain(|entry| entry.room.strong_count() > 0);
        rooms.entries.len() < before
    }

    /// Lists a game that one terminal plays, for others to watch.
    pub fn announce(&self, member: &Member, key: Option<String>) {
        self.0.lock().add(&member.room, key);
    }

    /// Joins the room `name`, or makes it to play `spec`. Unless the mode is `exact`, any will do.
    pub fn enter(
        &self,
        name: Name,
        spec: RunSpec,
        exact: bool,
        visitor: Visitor,
    ) -> Result<Member, Refusal> {
        let mut rooms = self.0.lock();
        let own = |it: &Snapshot| is_called(it, name.as_str()) && plays(it, &spec, exact);
        let room = rooms.named(name.as_str()).or_else(|| rooms.kept_for(&visitor, own));
        let room = room.unwrap_or_else(|| rooms.make(name.clone(), spec.clone(), &visitor));
        match room.snapshot() {
            found if !plays(&found, &spec, exact) => {
                Err(Refusal::OtherGame(name, found.run.spec().title()))
            }
            _ => join(room, visitor),
        }
    }

    /// Makes a room called `name`, or by a number if that is taken.
    pub fn open(&self, name: Name, spec: RunSpec, visitor: Visitor) -> Member {
        let mut rooms = self.0.lock();
        Member::player(rooms.make(name, spec, &visitor), visitor)
    }

    /// Joins the liveliest room that has a free seat, or else makes one to play `spec`.
    /// If that is `exact`, only rooms of its mode will do.
    pub fn quick(&self, spec: RunSpec, exact: bool, visitor: Visitor) -> Member {
        let mut rooms = self.0.lock();
        let wanted = |it: &Snapshot| !exact || plays(it, &spec, true);
        let liveliest = || {
            let open = rooms
                .live()
                .rev()
                .filter(|(_, it, _)| it.linked() > 0 && it.is_open() && wanted(it));
            open.max_by_key(|(_, it, _)| (it.is_waiting(), it.linked())).map(|(.., room)| room)
        };
        let room = rooms.kept_for(&visitor, wanted).or_else(liveliest);
        let room = room.unwrap_or_else(|| rooms.make(Name::new(spec.mode.name), spec, &visitor));
        Member::player(room, visitor)
    }

    /// Takes back the seat of a player whose link has dropped.
    pub fn rejoin(&self, visitor: Visitor) -> Option<Member> {
        let was_cut_off = |it: &Snapshot| {
            it.roster.kept_for(visitor.key.as_deref()).is_some_and(|(_, it)| !it.has_left())
        };
        let rooms = self.0.lock();
        rooms.kept_for(&visitor, was_cut_off).map(|room| Member::player(room, visitor.clone()))
    }

    /// Takes up what a listing offers.
    pub fn choose(&self, listing: &Listing, visitor: Visitor) -> Result<Member, Refusal> {
        let rooms = self.0.lock();
        let (.., room) = rooms.live().find(|it| it.0.id == listing.id).ok_or(Refusal::Gone)?;
        match listing.offer {
            Offer::Watch => watch(room, visitor).ok_or(Refusal::Gone),
            Offer::Join | Offer::Queue => join(room, visitor),
        }
    }

    /// Watches the room or else the player called `name`, the newest if there are several.
    pub fn watch(&self, name: &str, visitor: Visitor) -> Result<Member, Refusal> {
        let rooms = self.0.lock();
        let player = |name: &str| {
            let plays = |it: &Snapshot| {
                it.roster.people().any(|(_, it)| it.is_linked() && it.name.matches(name))
            };
            rooms.live().rfind(|(entry, it, _)| !entry.held && plays(it)).map(|(.., room)| room)
        };
        let found =
            rooms.named(name).or_else(|| player(name)).or_else(|| player(&format!("~{name}")));
        let shown = Name::new(name).to_string();
        let room = found.ok_or_else(|| Refusal::Unknown(shown.clone()))?;
        watch(room, visitor).ok_or(Refusal::Private(shown))
    }

    /// Rooms with a free seat, then those that are full, and then games that can be watched.
    pub fn listings(&self) -> Vec<Listing> {
        let rooms = self.0.lock();
        let shown = rooms.live().filter(|(entry, it, _)| {
            !entry.held && it.linked() > 0 && (it.is_open() || it.is_watchable())
        });
        let mut listings = Vec::from_iter(shown.map(|(entry, it, _)| {
            Listing {
                id: entry.id,
                offer: match it.roster.name {
                    _ if it.is_open() => Offer::Join,
                    Some(_) => Offer::Queue,
                    None => Offer::Watch,
                },
                room: it.roster.name.clone(),
                players: it
                    .roster
                    .people()
                    .filter(|it| it.1.is_linked())
                    .map(|it| it.1.name.clone())
                    .collect(),
                game: it.run.spec().title(),
            }
        }));
        listings.sort_by_key(|listing| listing.offer);
        listings
    }

    /// The same, as they were up to a second ago.
    pub fn posted(&self, now: Time) -> Arc<[Listing]> {
        let (listings, until) = self.0.lock().posted.clone();
        if now < until {
            return listings;
        }
        let listings = Arc::<[_]>::from(self.listings());
        self.0.lock().posted = (listings.clone(), now + POSTED_FOR);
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

    /// Takes over the paused solo game of the visitor, if how it began is `wanted`. The earlier visit may
    /// still be there, because a dead link takes a while to notice.
    pub fn resume(&self, wanted: impl Fn(&RunSpec) -> bool, visitor: Visitor) -> Option<Member> {
        self.sweep(visitor.now);
        let mut rooms = self.0.lock();
        let (.., room) = rooms.live().rfind(|(entry, it, _)| {
            entry.key.is_some()
                && entry.key == visitor.key
                && it.roster.paused
                && !it.is_over()
                && wanted(it.run.spec())
        })?;
        rooms.set_held(&room, false);
        Some(Member::owner(room, visitor))
    }
}
