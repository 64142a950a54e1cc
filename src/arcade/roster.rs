//! Who has which seat of a room, who waits for one, and where bots fill in.

use super::Name;
use crate::machine::{BOTS, Bot, Seat};
use crate::run::RunSpec;
use crate::time::Time;

/// Handles are numbered in the order in which they enter their room.
pub(super) type HandleId = u64;

/// How long a game or a seat is kept for a player who has gone.
pub(super) const HOLD_FOR: Time = Time::from_secs(5 * 60);

/// A bot plays for anybody who is not here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// Their link carries nothing just now.
    Stalled,
    /// Their link has dropped, and their seat is kept for them.
    Dropped {
        kept_until: Time,
    },
    /// They chose to go. Their seat is kept unless somebody else needs it.
    Left {
        kept_until: Time,
    },
}

/// What a player lets the rest of the server see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Privacy {
    /// Their name may be shown outside their room.
    pub is_listed: bool,
    pub allows_watchers: bool,
}

#[derive(Clone, Debug)]
pub struct RoomPlayer {
    /// Players at one terminal have none, because their room's owner stands for them all.
    pub(super) handle: Option<HandleId>,
    pub name: Name,
    /// What they are known by if they come back. A guest has none.
    pub(super) key: Option<String>,
    pub presence: Presence,
    pub wants_rematch: bool,
    pub privacy: Privacy,
}

impl RoomPlayer {
    pub(super) fn new(
        handle: Option<HandleId>,
        name: Name,
        key: Option<String>,
        privacy: Privacy,
    ) -> Self {
        Self { handle, name, key, presence: Presence::Here, wants_rematch: false, privacy }
    }

    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    /// Whether their console is in the room.
    pub fn is_linked(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Stalled)
    }

    pub fn has_left(&self) -> bool {
        matches!(self.presence, Presence::Left { .. })
    }

    fn kept_until(&self) -> Option<Time> {
        match self.presence {
            Presence::Dropped { kept_until } | Presence::Left { kept_until } => Some(kept_until),
            Presence::Here | Presence::Stalled => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct TakenSeat {
    /// As it is shown, which says so whenever a bot plays.
    pub name: Name,
    /// None for a bot.
    pub player: Option<RoomPlayer>,
    /// Who plays whenever no person does.
    pub(crate) bot: Bot,
    /// The matches that it has won in this room.
    pub wins: u32,
    /// Tells it from those who had the seat before.
    pub(super) serial: u64,
}

impl TakenSeat {
    /// Its player's name, even while a bot plays for them.
    pub fn own_name(&self) -> &Name {
        self.player.as_ref().map_or(&self.name, |player| &player.name)
    }
}

fn is_bot(seat: &Option<TakenSeat>) -> bool {
    seat.as_ref().is_some_and(|taken| taken.player.is_none())
}

/// One line of a match's result.
#[derive(Clone, Debug)]
pub struct Placing {
    pub seat: Seat,
    pub name: Name,
    pub score: u32,
    pub wins: u32,
}

/// All about a room but its run.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// The name by which others join it. A game at one terminal has none.
    pub name: Option<Name>,
    /// The id of its [listing](super::Listing), if it has a name.
    pub listing_id: u64,
    /// One for each seat of the rules. A demo has none.
    pub seats: Vec<Option<TakenSeat>>,
    /// Those who watch until a seat is free, in order.
    pub queue: Vec<RoomPlayer>,
    pub watchers: usize,
    pub started: bool,
    pub paused: bool,
    pub matches_played: u32,
    /// How the last match ended, winner first. It stays as it is while seats change hands.
    pub last_result: Vec<Placing>,
    /// When the next match starts without those who have not asked for it.
    pub next_match_at: Option<Time>,
    /// Who last came or went.
    pub announcement: String,
    /// How many announcements there have been.
    pub announcement_count: u64,
    /// The handle that has the owner's role. A returning player takes it from an earlier one.
    pub(super) owner: Option<HandleId>,
    pub(super) last_serial: u64,
}

impl Roster {
    pub fn taken_seats(&self) -> impl DoubleEndedIterator<Item = (Seat, &TakenSeat)> + Clone {
        let seats = self.seats.iter().enumerate();
        seats.filter_map(|(index, seat)| Some((Seat::new(index), seat.as_ref()?)))
    }

    /// The people who have seats, whether they are here or not.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &RoomPlayer)> + Clone {
        self.taken_seats().filter_map(|(seat, taken)| Some((seat, taken.player.as_ref()?)))
    }

    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut RoomPlayer> {
        self.seats.iter_mut().flatten().filter_map(|taken| taken.player.as_mut())
    }

    /// Its name as strangers may see it. A room that is called after a hidden player has none.
    pub fn public_name(&self) -> Option<&Name> {
        let name = self.name.as_ref()?;
        let is_called_after =
            |player: &RoomPlayer| name.matches(player.name.as_str().trim_start_matches('~'));
        let mut hidden = self.players().filter(|(_, player)| !player.privacy.is_listed);
        if hidden.any(|(_, player)| is_called_after(player)) { None } else { Some(name) }
    }

    pub(super) fn seat_of(&self, handle: HandleId) -> Option<Seat> {
        let (seat, _) = self
            .players()
            .find(|(_, player)| player.handle == Some(handle) && player.is_linked())?;
        Some(seat)
    }

    /// Renames the player in `seat`, or else the one who queues through `handle`.
    pub(super) fn rename(&mut self, handle: HandleId, seat: Option<Seat>, name: Name) {
        let player = match seat {
            Some(seat) => self.seats[seat.index()].as_mut().and_then(|taken| taken.player.as_mut()),
            None => self.queue.iter_mut().find(|player| player.handle == Some(handle)),
        };
        if let Some(player) = player {
            player.name = name;
        }
    }

    /// The seat that is being kept for `key`, with whose it is.
    pub(super) fn seat_kept_for(&self, key: Option<&str>) -> Option<(Seat, &RoomPlayer)> {
        let key = key?;
        self.players().find(|(_, player)| !player.is_here() && player.key.as_deref() == Some(key))
    }

    /// The seat that a newcomer would get.
    pub(super) fn free_seat(&self, spec: &RunSpec) -> Option<Seat> {
        let given_up =
            || self.players().find(|(_, player)| player.has_left()).map(|(seat, _)| seat);
        if self.players().count() >= spec.people() {
            return given_up();
        }
        let is_drop_in = spec.mode.is_drop_in();
        let for_people =
            self.seats.iter().take(if is_drop_in { self.seats.len() } else { spec.people() });
        let first_vacant = for_people.clone().position(Option::is_none);
        let first_bot = for_people.clone().position(is_bot);
        // A bot that would now be spare has a low seat, and those differ most in colour.
        let has_spare_bot =
            is_drop_in && self.seats.iter().filter(|seat| is_bot(seat)).count() > spec.bots;
        let index = if has_spare_bot { first_bot } else { first_vacant.or(first_bot) };
        index.map(Seat::new).or_else(given_up)
    }

    /// The next time at which it changes of itself.
    pub fn deadline(&self) -> Option<Time> {
        self.players().filter_map(|(_, player)| player.kept_until()).chain(self.next_match_at).min()
    }

    pub(super) fn announce(&mut self, text: String) {
        self.announcement = text;
        self.announcement_count += 1;
    }

    /// Puts everybody where they now belong. It is called after every change.
    pub(super) fn assign_seats(&mut self, spec: &RunSpec, now: Time) {
        let started = self.started;
        let has_lost_seat = |player: &RoomPlayer| match player.kept_until() {
            Some(until) => until <= now || player.key.is_none() || !started,
            None => false,
        };
        for seat in &mut self.seats {
            seat.take_if(|taken| taken.player.as_ref().is_some_and(has_lost_seat));
        }
        for player in std::mem::take(&mut self.queue) {
            self.seat_or_queue(player, spec);
        }
        if spec.mode.is_drop_in() {
            self.keep_enough_bots(spec);
        } else {
            self.give_vacant_seats_to_bots(spec);
        }
        self.started |= spec.mode.is_drop_in() || self.seats.iter().all(Option::is_some);
        for TakenSeat { name, player, .. } in self.seats.iter_mut().flatten() {
            if let Some(player) = player {
                *name = if player.is_here() { player.name.clone() } else { player.name.as_bot() };
            }
        }
    }

    fn take_seat(&mut self, seat: Seat, player: Option<RoomPlayer>, spec: &RunSpec) {
        self.last_serial += 1;
        let first = (spec.seed % BOTS.len() as u64) as usize + seat.index();
        let in_turn = |offset: usize| BOTS[(first + offset) % BOTS.len()];
        let is_free = |bot: &Bot| {
            !self.seats.iter().flatten().any(|taken| taken.player.is_none() && taken.bot == *bot)
        };
        let bot = (0..BOTS.len()).map(in_turn).find(is_free).unwrap_or(in_turn(0));
        let taken =
            TakenSeat { name: Name::of_bot(bot), bot, player, wins: 0, serial: self.last_serial };
        self.seats[seat.index()] = Some(taken);
    }

    fn seat_or_queue(&mut self, player: RoomPlayer, spec: &RunSpec) {
        if let Some((seat, _)) = self.seat_kept_for(player.key.as_deref()) {
            self.announce(format!("{} is back", player.name));
            if let Some(taken) = &mut self.seats[seat.index()] {
                taken.player = Some(player);
            }
        } else if let Some(seat) = self.free_seat(spec) {
            if self.started {
                self.announce(format!("{} has joined", player.name));
            }
            self.take_seat(seat, Some(player), spec);
        } else {
            self.queue.push(player);
        }
    }

    /// Adds or removes bots, so that a drop-in world is never empty.
    fn keep_enough_bots(&mut self, spec: &RunSpec) {
        let mut wanted =
            spec.bots.max(spec.mode.filled_seats().saturating_sub(self.players().count()));
        for seat in self.seats.iter_mut().filter(|seat| is_bot(seat)) {
            match wanted.checked_sub(1) {
                Some(fewer) => wanted = fewer,
                None => *seat = None,
            }
        }
        for seat in Seat::all(self.seats.len()) {
            if wanted > 0 && self.seats[seat.index()].is_none() {
                self.take_seat(seat, None, spec);
                wanted -= 1;
            }
        }
    }

    /// Until the room has started, the seats for people stay vacant.
    fn give_vacant_seats_to_bots(&mut self, spec: &RunSpec) {
        let first = if self.started { 0 } else { spec.people() };
        for seat in Seat::all(self.seats.len()).skip(first) {
            if self.seats[seat.index()].is_none() {
                self.take_seat(seat, None, spec);
            }
        }
    }
}
