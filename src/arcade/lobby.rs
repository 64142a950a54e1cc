//! A server's rooms: those open to join, those to watch, and those held for a lost player.

use super::room::Room;
use super::roster::HOLD_FOR;
use super::{
    Access, Cup, JoinRequest, LeftRoom, Name, Reservation, RoomCommand, RoomHandle, Roster,
    Snapshot,
};
use crate::replay::ContinuedRun;
use crate::run::RunSpec;
use crate::time::Time;
use parking_lot::Mutex;
use std::collections::{BTreeSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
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
    #[error("room {0} is private, and takes its code: join {0} CODE")]
    NeedsCode(Name),
    #[error("that is not the code of room {0}")]
    WrongCode(Name),
    #[error("too many wrong codes have come from your address: try again in a few minutes")]
    TooManyGuesses,
    #[error("no room is called {0}")]
    NoRoom(Name),
    #[error("there is already a room {0}, which is open to all")]
    NotPrivate(Name),
    #[error("that room's leader has removed you")]
    Removed,
    #[error("the arcade is about to restart, so no new match starts")]
    Draining,
}

/// What a room starts with.
#[derive(Clone, Debug)]
pub struct NewRoom {
    pub spec: RunSpec,
    pub access: Access,
    /// It is played in place of `spec`, once the leader starts it.
    pub cup: Option<Cup>,
}

impl From<RunSpec> for NewRoom {
    fn from(spec: RunSpec) -> Self {
        Self { spec, access: Access::Open, cup: None }
    }
}

impl From<Cup> for NewRoom {
    fn from(cup: Cup) -> Self {
        Self { spec: cup.waiting_spec(Cup::MOST_ENTRANTS), access: Access::Open, cup: Some(cup) }
    }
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
    /// The knockout that it is a match of.
    pub event: Option<String>,
    /// The best score, if it is running and can be watched.
    pub score_in_play: Option<u32>,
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
    /// Rooms with a name, which outlast their handles while a seat is being kept, or while somebody
    /// who has left a private one may come back.
    shared: Vec<Arc<Room>>,
    cached_listings: Arc<[Listing]>,
    cached_until: Time,
    is_draining: bool,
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
        let keeps_seat = |snapshot: &Snapshot| snapshot.roster.expects(request.key.as_deref());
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

    /// The room that somebody is in under `name`.
    fn called(&self, name: &Name) -> Option<LiveRoom<'_>> {
        self.occupied().find(|live| is_called(&live.snapshot, name))
    }

    fn make(
        &mut self,
        name: Option<Name>,
        NewRoom { spec, access, cup }: NewRoom,
        request: &JoinRequest,
    ) -> Result<Arc<Room>, JoinError> {
        let roster = Roster { access, cup, ..self.next_roster(name)? };
        Ok(self.share(Room::new(spec, roster, request.id_seed, request.now)))
    }

    fn share(&mut self, room: Arc<Room>) -> Arc<Room> {
        self.add(&room, None);
        self.shared.push(room.clone());
        room
    }

    /// The roster of the room that is made next. It gets a number for a name if it is given none, or
    /// one that is taken.
    fn next_roster(&self, name: Option<Name>) -> Result<Roster, JoinError> {
        if self.is_draining {
            return Err(JoinError::Draining);
        }
        let lower_case = |name: &Name| name.as_str().to_lowercase();
        let taken = BTreeSet::from_iter(
            self.occupied().filter_map(|live| live.snapshot.roster.name.as_ref().map(lower_case)),
        );
        let numbered = (1..).map(|number| Name::new(&format!("room{number}")));
        let name = name.into_iter().chain(numbered).find(|name| !taken.contains(&lower_case(name)));
        let mut roster = Roster { name, listing_id: self.last_id + 1, ..Roster::default() };
        roster.renew_code();
        Ok(roster)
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

fn is_removed(room: &Snapshot, request: &JoinRequest) -> bool {
    room.roster.has_removed(request.key.as_deref(), request.name.as_str())
}

/// Takes a seat or queues for one. Only somebody who `is_asked`, by its code or an invitation, gets
/// into a private room.
fn join(room: Arc<Room>, is_asked: bool, request: JoinRequest) -> Result<RoomHandle, JoinError> {
    let snapshot = room.snapshot();
    let roster = &snapshot.roster;
    let is_expected = roster.expects(request.key.as_deref());
    if is_removed(&snapshot, &request) {
        Err(JoinError::Removed)
    } else if roster.is_private() && !is_asked && !is_expected {
        Err(roster.name.clone().map_or(JoinError::Gone, JoinError::NeedsCode))
    } else if roster.event().is_some() && !is_expected {
        watch(room, request).ok_or(JoinError::Full)
    } else if is_asked || is_expected || snapshot.is_open() || snapshot.is_watchable() {
        Ok(RoomHandle::as_player(room, request))
    } else {
        Err(JoinError::Full)
    }
}

fn watch(room: Arc<Room>, request: JoinRequest) -> Option<RoomHandle> {
    room.snapshot().is_watchable().then(|| RoomHandle::as_watcher(room, request))
}

fn listing_of(LiveRoom { entry, snapshot, .. }: LiveRoom) -> Option<Listing> {
    let offer = if snapshot.roster.is_private() {
        return None;
    } else if snapshot.is_open() {
        Offer::Join
    } else if !snapshot.is_watchable() {
        return None;
    } else if snapshot.roster.name.is_some() && snapshot.roster.event().is_none() {
        Offer::Queue
    } else {
        Offer::Watch
    };
    let best_score =
        snapshot.run.seats().map(|seat| snapshot.run.confirmed_stats(seat).score).max();
    let listed = snapshot.linked_players().filter(|player| player.privacy.is_listed);
    Some(Listing {
        id: entry.id,
        offer,
        room: snapshot.roster.public_name().cloned(),
        names: listed.map(|player| player.name.clone()).collect(),
        player_count: snapshot.linked_players().count(),
        game: snapshot.title(),
        event: snapshot.roster.event().map(String::from),
        score_in_play: best_score.filter(|_| snapshot.is_running() && snapshot.is_watchable()),
    })
}

impl Lobby {
    /// Frees rooms that nobody can come back to, and games that have been held too long. Gives whether
    /// there were any.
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
            // A knockout's room is empty until its players come, and its director holds it meanwhile.
            // A private room is held by those who have left it and may come back.
            let can_be_held = snapshot.roster.event().is_some() || snapshot.roster.is_private();
            let is_awaited = can_be_held && Arc::strong_count(room) > 1;
            if snapshot.is_abandoned() && !is_awaited {
                return false;
            }
            if snapshot.has_linked_players() || is_awaited {
                return true;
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

    /// Joins the room `name`, or makes it. Unless `is_mode_chosen`, any mode of its game will do.
    pub fn join_by_name(
        &self,
        name: Name,
        new_room: impl Into<NewRoom>,
        is_mode_chosen: bool,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let new_room = new_room.into();
        let mut rooms = self.0.lock();
        let suits = |room: &Snapshot| match (&new_room.cup, is_mode_chosen) {
            (Some(_), _) => room.roster.cup.is_some(),
            (None, true) => plays_mode_of(room, &new_room.spec),
            (None, false) => plays_game_of(room, &new_room.spec),
        };
        // A room that nobody is in gives its name up, except to those whose seats it keeps.
        let occupied = rooms.called(&name).map(|live| live.room);
        let kept =
            || rooms.keeping_seat_for(&request, |room| is_called(room, &name) && suits(room));
        let Some(room) = occupied.or_else(kept) else {
            return Ok(RoomHandle::as_player(rooms.make(Some(name), new_room, &request)?, request));
        };
        let snapshot = room.snapshot();
        // Whoever comes back by the command that they came by finds their room, whatever it plays now.
        if snapshot.roster.is_private() || snapshot.roster.expects(request.key.as_deref()) {
            join(room, false, request)
        } else if new_room.access == Access::Private {
            Err(JoinError::NotPrivate(name))
        } else if suits(&snapshot) {
            join(room, false, request)
        } else {
            Err(JoinError::OtherGame(name, snapshot.title()))
        }
    }

    /// Joins the room `name`, whatever it plays. A private one takes its `code`, in any letter case.
    pub fn join_with_code(
        &self,
        name: Name,
        code: Option<&str>,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let rooms = self.0.lock();
        let room = rooms.called(&name).map(|live| live.room);
        let room = room.or_else(|| rooms.keeping_seat_for(&request, |room| is_called(room, &name)));
        let room = room.ok_or_else(|| JoinError::NoRoom(name.clone()))?;
        let roster = room.snapshot().roster;
        let is_right = code.is_some_and(|code| code.eq_ignore_ascii_case(&roster.code));
        // The code may have changed since a member's link dropped.
        let needs_code = roster.is_private() && !roster.expects(request.key.as_deref());
        if needs_code && code.is_some() && !is_right {
            return Err(JoinError::WrongCode(name));
        }
        join(room, is_right && roster.is_private(), request)
    }

    /// Makes a room. It is called `name`, unless its maker is hidden or that is taken.
    pub fn open_room(
        &self,
        name: Name,
        new_room: impl Into<NewRoom>,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let name = request.privacy.is_listed.then_some(name);
        let room = self.0.lock().make(name, new_room.into(), &request)?;
        Ok(RoomHandle::as_player(room, request))
    }

    /// Makes a private room in which partners go on with their `run`. If one of them is playing it
    /// in a room already, it joins theirs.
    pub fn continue_together(
        &self,
        name: Name,
        run: ContinuedRun,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let ContinuedRun { run, recording, saved_as, names, .. } = run;
        let mut rooms = self.0.lock();
        let has_run = |Snapshot { run, run_id, roster, .. }: &Snapshot| {
            !run.is_over() && [*run_id, roster.continues].contains(&Some(saved_as))
        };
        if let Some(live) = rooms.live().rfind(|live| has_run(&live.snapshot)) {
            return join(live.room, true, request);
        }
        let roster = Roster {
            access: Access::Private,
            reservations: names
                .into_iter()
                .take(run.spec().people())
                .map(Reservation::Name)
                .collect(),
            continues: Some(saved_as),
            needs_countdown: run.has_begun(),
            ..rooms.next_roster(request.privacy.is_listed.then_some(name))?
        };
        let room = Room::continuing(run, Some(recording), roster, request.id_seed, request.now);
        Ok(RoomHandle::as_player(rooms.share(room), request))
    }

    /// Makes the room for one match of a knockout, whose seats are for the profiles of `owners`.
    pub(super) fn open_event_room(
        &self,
        event: &str,
        owners: [String; 2],
        spec: RunSpec,
        now: Time,
    ) -> Result<Arc<Room>, JoinError> {
        let mut rooms = self.0.lock();
        let name = Name::new(&format!("match{}", rooms.last_id + 1));
        let roster = Roster {
            access: Access::Event(event.into()),
            reservations: owners.map(Reservation::Key).into(),
            ..rooms.next_roster(Some(name))?
        };
        let id_seed = RandomState::new().hash_one(roster.listing_id);
        Ok(rooms.share(Room::new(spec, roster, id_seed, now)))
    }

    /// Joins the liveliest room that has a free seat, or else makes one to play `spec`.
    /// If `is_mode_chosen`, only rooms of its mode will do.
    pub fn quick_play(
        &self,
        spec: RunSpec,
        is_mode_chosen: bool,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let mut rooms = self.0.lock();
        let suits = |room: &Snapshot| !is_mode_chosen || plays_mode_of(room, &spec);
        let liveliest = || {
            let open = rooms
                .occupied()
                .rev()
                .filter(|live| {
                    !live.snapshot.roster.is_private() && !is_removed(&live.snapshot, &request)
                })
                .filter(|live| live.snapshot.is_open() && suits(&live.snapshot));
            let liveliness = |live: &LiveRoom| {
                (live.snapshot.is_waiting(), live.snapshot.linked_players().count())
            };
            open.max_by_key(liveliness).map(|live| live.room)
        };
        let found = rooms.keeping_seat_for(&request, suits).or_else(liveliest);
        let room = match found {
            Some(room) => room,
            None => {
                let name = Name::new(spec.mode.name);
                rooms.make(
                    Some(name),
                    NewRoom { access: Access::QuickPlay, ..spec.into() },
                    &request,
                )?
            }
        };
        Ok(RoomHandle::as_player(room, request))
    }

    /// Takes back the seat of a player whose link has dropped.
    pub fn rejoin(&self, request: JoinRequest) -> Option<RoomHandle> {
        let was_cut_off = |room: &Snapshot| {
            let absent = room.roster.absent_player(request.key.as_deref());
            absent.is_some_and(|player| !player.has_left())
        };
        let rooms = self.0.lock();
        let room = rooms.keeping_seat_for(&request, was_cut_off)?;
        Some(RoomHandle::as_player(room, request))
    }

    /// Goes back into a private room. If another has taken its name while it was empty, it gets a number.
    pub fn return_to(
        &self,
        left: &LeftRoom,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let rooms = self.0.lock();
        if !left.can_rejoin() {
            return Err(JoinError::Gone);
        }
        let snapshot = left.room.snapshot();
        if !snapshot.has_linked_players() {
            let name = rooms.next_roster(snapshot.roster.name.clone())?.name;
            left.room.change_roster(|roster| roster.name = name);
        }
        join(left.room.clone(), true, request)
    }

    /// Takes up what a listing offers.
    pub fn accept(&self, listing: &Listing, request: JoinRequest) -> Result<RoomHandle, JoinError> {
        let rooms = self.0.lock();
        let room =
            rooms.live().find(|live| live.entry.id == listing.id).ok_or(JoinError::Gone)?.room;
        match listing.offer {
            Offer::Watch => watch(room, request).ok_or(JoinError::Gone),
            Offer::Join | Offer::Queue => join(room, false, request),
        }
    }

    /// Joins the room that an invitation names.
    pub fn accept_invitation(
        &self,
        listing_id: u64,
        request: JoinRequest,
    ) -> Result<RoomHandle, JoinError> {
        let rooms = self.0.lock();
        let live =
            rooms.occupied().find(|live| live.entry.id == listing_id).ok_or(JoinError::Gone)?;
        join(live.room, true, request)
    }

    /// Whether anybody is in the room that an invitation names.
    pub fn is_occupied(&self, listing_id: u64) -> bool {
        let rooms = self.0.lock();
        let entry = rooms.entries.iter().find(|entry| entry.id == listing_id);
        let room = entry.and_then(|entry| entry.room.upgrade());
        room.is_some_and(|room| room.snapshot().has_linked_players())
    }

    /// Of the [cached listings](Self::cached_listings), the game in play that is most worth watching:
    /// an event's, or else that of the most people, or else that with the highest score.
    pub fn best_to_watch(&self, now: Time) -> Option<Listing> {
        let listings = self.cached_listings(now);
        let in_play = listings.iter().filter(|listing| listing.score_in_play.is_some());
        let best = in_play.max_by_key(|listing| {
            (listing.event.is_some(), listing.player_count, listing.score_in_play)
        })?;
        Some(Listing { offer: Offer::Watch, ..best.clone() })
    }

    /// Every room that has a name and somebody in it, private or not, for an admin.
    pub fn shared_rooms(&self) -> Vec<Snapshot> {
        let rooms = self.0.lock();
        rooms
            .occupied()
            .map(|live| live.snapshot)
            .filter(|room| room.roster.name.is_some())
            .collect()
    }

    /// Sends everybody in the room `name` back to the menu. Gives whether there is one.
    pub fn close(&self, name: &Name) -> bool {
        let rooms = self.0.lock();
        let room = rooms.called(name).map(|live| live.room);
        room.inspect(|room| room.change_roster(|roster| roster.is_closed = true)).is_some()
    }

    /// Ends every game on the pack that has this `key`, also those that are solo or held.
    pub fn close_rooms_of_pack(&self, key: &str) {
        for LiveRoom { snapshot, room, .. } in self.0.lock().live() {
            let pack = snapshot.run.spec().pack.as_ref();
            if pack.is_some_and(|pack| pack.key.as_deref() == Some(key)) {
                room.change_roster(|roster| roster.is_closed = true);
            }
        }
    }

    /// While it is draining, no room is made, and none starts a match.
    pub fn set_draining(&self, is_draining: bool) {
        let mut rooms = self.0.lock();
        rooms.is_draining = is_draining;
        for room in &rooms.shared {
            room.change_roster(|roster| roster.is_draining = is_draining);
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

    pub fn erase_player(&self, key: &str, name: &str) {
        for room in &self.0.lock().shared {
            room.erase_player(key, name);
        }
    }

    /// Renames the player who has `key` in every room that knows them.
    pub fn rename_player(&self, key: &str, old_name: &str, name: &Name) {
        for room in &self.0.lock().shared {
            room.rename_player(key, old_name, name);
        }
    }
}
