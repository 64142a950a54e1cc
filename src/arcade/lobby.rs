//! A server's rooms: those open to join, those to watch, and those held for a lost player.

use super::room::Room;
use super::roster::HOLD_FOR;
use super::{JoinRequest, Name, RoomCommand, RoomHandle, Roster, Snapshot};
use crate::run::RunSpec;
use crate::time::Time;
use parking_lot::Mutex;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, Weak};

const LISTINGS_CACHED_FOR: Time = Time::from_secs(1);
/// The most solo games that are held, and also the most rooms whose players have all lost their links.
const MOST_HELD: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    #[error("that room is full, and not open to watchers")]
    Full,
    #[error("room {0} plays {1}")]
    OtherGame(Name, String),
    #[error("no room or player is called {0}")]
    Unknown(Name),
    #[error("{0} is not open to watchers")]
    Private(Name),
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

/// A line of the lobby. It names no hidden player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: u64,
    pub offer: Offer,
    pub room: Option<Name>,
    /// Those who are listed.
    pub names: Vec<Name>,
    /// How many are playing, hidden or not.
    pub player_count: usize,
    pub game: String,
}

struct Entry {
    id: u64,
    /// The key of a solo player, who may take the game over at another terminal.
    solo_key: Option<String>,
    /// Its player's link has dropped.
    is_held: bool,
    room: Weak<Room>,
}

/// A room that somebody is in, or may come back to.
struct LiveRoom<'a> {
    entry: &'a Entry,
    snapshot: Snapshot,
    room: Arc<Room>,
}

struct HeldGame {
    handle: RoomHandle,
    key: String,
    until: Time,
}

#[derive(Default)]
struct Rooms {
    entries: Vec<Entry>,
    last_id: u64,
    held: VecDeque<HeldGame>,
    /// Rooms with a name, which outlast their handles while a seat is being kept.
    shared: Vec<Arc<Room>>,
    cached_listings: Arc<[Listing]>,
    cached_until: Time,
}

/// A handle that all consoles of one server share.
#[derive(Clone, Default)]
pub struct Lobby(Arc<Mutex<Rooms>>);

impl Rooms {
    fn add(&mut self, room: &Arc<Room>, solo_key: Option<String>) {
        self.last_id += 1;
        self.entries.push(Entry {
            id: self.last_id,
            solo_key,
            is_held: false,
            room: Arc::downgrade(room),
        });
    }

    fn entry_of(&mut self, room: &Arc<Room>) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.room.as_ptr() == Arc::as_ptr(room))
    }

    /// Oldest first.
    fn live(&self) -> impl DoubleEndedIterator<Item = LiveRoom<'_>> {
        self.entries.iter().filter_map(|entry| {
            let room = entry.room.upgrade()?;
            let snapshot = room.snapshot();
            (!snapshot.is_abandoned()).then_some(LiveRoom { entry, snapshot, room })
        })
    }

    /// The rooms that have a player in them just now, oldest first.
    fn occupied(&self) -> impl DoubleEndedIterator<Item = LiveRoom<'_>> {
        self.live().filter(|live| !live.entry.is_held && live.snapshot.has_linked_players())
    }

    /// The newest of the rooms that keep a seat for whoever sends `request`, and that are wanted.
    fn keeping_seat_for(
        &self,
        request: &JoinRequest,
        is_wanted: impl Fn(&Snapshot) -> bool,
    ) -> Option<Arc<Room>> {
        let keeps_seat =
            |snapshot: &Snapshot| snapshot.roster.seat_kept_for(request.key.as_deref()).is_some();
        for LiveRoom { snapshot, room, .. } in self.live().rev() {
            if keeps_seat(&snapshot) && is_wanted(&snapshot) {
                room.expire(request.now);
                if keeps_seat(&room.snapshot()) {
                    return Some(room);
                }
            }
        }
        None
    }

    /// Makes a room. It gets a number for a name if it is given none, or one that is taken.
    fn make(&mut self, name: Option<Name>, spec: RunSpec, request: &JoinRequest) -> Arc<Room> {
        let lower_case = |name: &Name| name.as_str().to_lowercase();
        let taken = BTreeSet::from_iter(
            self.occupied().filter_map(|live| live.snapshot.roster.name.as_ref().map(lower_case)),
        );
        let numbered = (1..).map(|number| Name::new(&format!("room{number}")));
        let name = name.into_iter().chain(numbered).find(|name| !taken.contains(&lower_case(name)));
        let roster = Roster { name, listing_id: self.last_id + 1, ..Roster::default() };
        let room = Room::new(spec, roster, request.id_seed, request.now);
        self.add(&room, None);
        self.shared.push(room.clone());
        room
    }
}

fn is_called(room: &Snapshot, name: &Name) -> bool {
    room.roster.name.as_ref().is_some_and(|own| own.matches(name.as_str()))
}

fn plays_game_of(room: &Snapshot, spec: &RunSpec) -> bool {
    room.run.spec().cartridge.id == spec.cartridge.id
}

fn plays_mode_of(room: &Snapshot, spec: &RunSpec) -> bool {
    let own = room.run.spec();
    plays_game_of(room, spec)
        && own.mode.name == spec.mode.name
        && own.is_expedition() == spec.is_expedition()
}

fn join(room: Arc<Room>, request: JoinRequest) -> Result<RoomHandle, JoinError> {
    let snapshot = room.snapshot();
    let has_seat =
        snapshot.is_open() || snapshot.roster.seat_kept_for(request.key.as_deref()).is_some();
    if has_seat || snapshot.is_watchable() {
        Ok(RoomHandle::as_player(room, request))
    } else {
        Err(JoinError::Full)
    }
}

fn watch(room: Arc<Room>, request: JoinRequest) -> Option<RoomHandle> {
    room.snapshot().is_watchable().then(|| RoomHandle::as_watcher(room, request))
}

fn listing_of(LiveRoom { entry, snapshot, .. }: LiveRoom) -> Option<Listing> {
    let offer = if snapshot.is_open() {
        Offer::Join
    } else if !snapshot.is_watchable() {
        return None;
    } else if snapshot.roster.name.is_some() {
        Offer::Queue
    } else {
        Offer::Watch
    };
    let listed = snapshot.linked_players().filter(|player| player.privacy.is_listed);
    Some(Listing {
        id: entry.id,
        offer,
        room: snapshot.roster.public_name().cloned(),
        names: listed.map(|player| player.name.clone()).collect(),
        player_count: snapshot.linked_players().count(),
        game: snapshot.run.spec().title(),
    })
}

impl Lobby {
    /// Frees empty rooms, and games that have been held too long. Gives whether there were any.
    pub fn sweep(&self, now: Time) -> bool {
        let mut rooms = self.0.lock();
        let count_before = rooms.entries.len();
        rooms.held.retain(|HeldGame { handle, until, .. }| {
            now < *until && !handle.is_taken_over(&handle.snapshot())
        });
        let mut unlinked_rooms = 0;
        rooms.shared.retain(|room| {
            room.expire(now);
            let snapshot = room.snapshot();
            if snapshot.has_linked_players() {
                return true;
            }
            if snapshot.is_abandoned() {
                return false;
            }
            unlinked_rooms += 1;
            unlinked_rooms <= MOST_HELD
        });
        rooms.entries.retain(|entry| entry.room.strong_count() > 0);
        rooms.entries.len() < count_before
    }

    /// Lists a game that one terminal plays, for others to watch. With a `solo_key`, that player
    /// can take it over at another terminal.
    pub fn add_own_game(&self, handle: &RoomHandle, solo_key: Option<String>) {
        self.0.lock().add(&handle.room, solo_key);
    }

    /// Joins the room `name`, or makes it to play `spec`. Unless `is_mode_chosen`, any mode will do.
    pub fn join_by_name(
        &self,
        name: Name,
        spec: RunSpec,
        is_mode_chosen: bool,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let mut rooms = self.0.lock();
        let suits = |room: &Snapshot| {
            if is_mode_chosen { plays_mode_of(room, &spec) } else { plays_game_of(room, &spec) }
        };
        // A room that nobody is in gives its name up, except to those whose seats it keeps.
        let occupied =
            rooms.occupied().find(|live| is_called(&live.snapshot, &name)).map(|live| live.room);
        let kept =
            || rooms.keeping_seat_for(&request, |room| is_called(room, &name) && suits(room));
        match occupied.or_else(kept) {
            Some(room) if suits(&room.snapshot()) => join(room, request),
            Some(room) => Err(JoinError::OtherGame(name, room.snapshot().run.spec().title())),
            None => Ok(RoomHandle::as_player(rooms.make(Some(name), spec, &request), request)),
        }
    }

    /// Makes a room. It is called `name`, unless its maker is hidden or that is taken.
    pub fn open_room(&self, name: Name, spec: RunSpec, request: JoinRequest) -> RoomHandle {
        let name = request.privacy.is_listed.then_some(name);
        RoomHandle::as_player(self.0.lock().make(name, spec, &request), request)
    }

    /// Joins the liveliest room that has a free seat, or else makes one to play `spec`.
    /// If `is_mode_chosen`, only rooms of its mode will do.
    pub fn quick_play(
        &self,
        spec: RunSpec,
        is_mode_chosen: bool,
        request: JoinRequest,
    ) -> RoomHandle {
        let mut rooms = self.0.lock();
        let suits = |room: &Snapshot| !is_mode_chosen || plays_mode_of(room, &spec);
        let liveliest = || {
            let open = rooms
                .occupied()
                .rev()
                .filter(|live| live.snapshot.is_open() && suits(&live.snapshot));
            let liveliness = |live: &LiveRoom| {
                (live.snapshot.is_waiting(), live.snapshot.linked_players().count())
            };
            open.max_by_key(liveliness).map(|live| live.room)
        };
        let found = rooms.keeping_seat_for(&request, suits).or_else(liveliest);
        let room =
            found.unwrap_or_else(|| rooms.make(Some(Name::new(spec.mode.name)), spec, &request));
        RoomHandle::as_player(room, request)
    }

    /// Takes back the seat of a player whose link has dropped.
    pub fn rejoin(&self, request: JoinRequest) -> Option<RoomHandle> {
        let was_cut_off = |room: &Snapshot| {
            room.roster
                .seat_kept_for(request.key.as_deref())
                .is_some_and(|(_, player)| !player.has_left())
        };
        let rooms = self.0.lock();
        let room = rooms.keeping_seat_for(&request, was_cut_off)?;
        Some(RoomHandle::as_player(room, request))
    }

    /// Takes up what a listing offers.
    pub fn accept(&self, listing: &Listing, request: JoinRequest) -> Result<RoomHandle, JoinError> {
        let rooms = self.0.lock();
        let room =
            rooms.live().find(|live| live.entry.id == listing.id).ok_or(JoinError::Gone)?.room;
        match listing.offer {
            Offer::Watch => watch(room, request).ok_or(JoinError::Gone),
            Offer::Join | Offer::Queue => join(room, request),
        }
    }

    /// Watches the room or else the player called `name`, the newest if there are several.
    pub fn watch(&self, name: &str, request: JoinRequest) -> Result<RoomHandle, JoinError> {
        let rooms = self.0.lock();
        let with_player = |name: &str| {
            rooms.occupied().rfind(|live| {
                live.snapshot
                    .linked_players()
                    .any(|player| player.privacy.is_listed && player.name.matches(name))
            })
        };
        let found = rooms
            .occupied()
            .find(|live| live.snapshot.roster.public_name().is_some_and(|own| own.matches(name)))
            .or_else(|| with_player(name))
            .or_else(|| with_player(&format!("~{name}")));
        let room = found.ok_or_else(|| JoinError::Unknown(Name::new(name)))?.room;
        watch(room, request).ok_or_else(|| JoinError::Private(Name::new(name)))
    }

    /// Rooms with a free seat, then those that are full, and then games that can be watched.
    pub fn listings(&self) -> Vec<Listing> {
        let mut listings = Vec::from_iter(self.0.lock().occupied().filter_map(listing_of));
        listings.sort_by_key(|listing| listing.offer);
        listings
    }

    /// How many rooms that have a name are occupied.
    pub fn shared_room_count(&self) -> usize {
        self.0.lock().occupied().filter(|live| live.snapshot.roster.name.is_some()).count()
    }

    /// The listings as they were up to a second ago. All menus share them.
    pub fn cached_listings(&self, now: Time) -> Arc<[Listing]> {
        if now >= self.0.lock().cached_until {
            let listings = self.listings().into();
            let mut rooms = self.0.lock();
            rooms.cached_listings = listings;
            rooms.cached_until = now + LISTINGS_CACHED_FOR;
        }
        self.0.lock().cached_listings.clone()
    }

    /// Keeps the paused solo game of a player whose link has dropped.
    pub fn hold(&self, handle: RoomHandle, now: Time) {
        let mut rooms = self.0.lock();
        let Some(entry) = rooms.entry_of(&handle.room) else { return };
        let Some(key) = entry.solo_key.clone() else { return };
        entry.is_held = true;
        if rooms.held.len() == MOST_HELD {
            rooms.held.pop_front();
        }
        rooms.held.push_back(HeldGame { handle, key, until: now + HOLD_FOR });
    }

    /// Moves the newest unfinished solo game that is wanted, of whoever sends `request`, to their
    /// new terminal, and pauses it. The earlier terminal may still be playing it.
    pub fn take_over(
        &self,
        is_wanted: impl Fn(&Snapshot) -> bool,
        request: JoinRequest,
    ) -> Option<RoomHandle> {
        let key = request.key.as_ref()?;
        self.sweep(request.now);
        let mut rooms = self.0.lock();
        let is_theirs = |live: &LiveRoom| live.entry.solo_key.as_ref() == Some(key);
        let room = rooms
            .live()
            .rfind(|live| {
                is_theirs(live) && !live.snapshot.run.is_over() && is_wanted(&live.snapshot)
            })?
            .room;
        rooms.entry_of(&room)?.is_held = false;
        let JoinRequest { name, privacy, now, .. } = request.clone();
        let handle = RoomHandle::as_owner(room, request);
        for command in [
            RoomCommand::ReleaseAll,
            RoomCommand::Pause(true),
            RoomCommand::Rename(name),
            RoomCommand::SetPrivacy(privacy),
        ] {
            handle.send(command, now);
        }
        Some(handle)
    }

    /// Makes sure that no solo game of `key` that is under way or held can be taken up again.
    pub fn forget_solo_games(&self, key: &str) {
        let mut rooms = self.0.lock();
        rooms.held.retain(|held| held.key != key);
        for entry in &mut rooms.entries {
            entry.solo_key.take_if(|own| own == key);
        }
    }

    /// Renames the player who has `key` in every room that keeps a seat for them.
    pub fn rename_player(&self, key: &str, name: &Name) {
        for room in &self.0.lock().shared {
            room.rename_player(key, name);
        }
    }
}
