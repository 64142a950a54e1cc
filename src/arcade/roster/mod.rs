//! Who has which seat of a room, who waits for one, and where bots fill in.

mod party;

use super::member::HandleId;
use super::{Access, Cup, MemberId, Name, Reservation, RoomPlayer};
use crate::machine::{BOTS, Bot, Seat};
use crate::records::ReplayId;
use crate::run::RunSpec;
use crate::time::Time;

/// The players of a continued run get this long to find their places.
const COUNTDOWN: Time = Time::from_secs(3);

/// How long a game or a seat is kept for a player who has gone.
pub(super) const HOLD_FOR: Time = Time::from_secs(5 * 60);

#[derive(Clone, Debug)]
pub struct TakenSeat {
    /// As it is shown, which says so whenever a bot plays.
    pub name: Name,
    /// None for a bot.
    pub player: Option<RoomPlayer>,
    /// Who had it earlier in this match, and has gone for good.
    pub(super) departed: Option<RoomPlayer>,
    /// Who plays whenever no person does.
    pub(crate) bot: Bot,
    /// The matches that it has won in this room.
    pub wins: u32,
    /// A bot has played some of this match for its player.
    pub(super) had_stand_in: bool,
    /// Tells it from those who had the seat before.
    pub(super) serial: u64,
}

impl TakenSeat {
    /// Whose it is in this match, even if a bot has taken over for good.
    pub(in crate::arcade) fn holder(&self) -> Option<&RoomPlayer> {
        self.player.as_ref().or(self.departed.as_ref())
    }

    /// Its player's name, even while a bot plays for them.
    pub fn own_name(&self) -> &Name {
        self.holder().map_or(&self.name, |player| &player.name)
    }
}

fn is_bot(seat: &Option<TakenSeat>) -> bool {
    seat.as_ref().is_some_and(|taken| taken.player.is_none())
}

/// One line of a match's result.
#[derive(Clone, Debug)]
pub struct Placing {
    pub seat: Seat,
    /// None for a bot.
    pub member: Option<MemberId>,
    pub name: Name,
    pub score: u32,
    pub wins: u32,
    /// Its player's console was in the room at the end.
    pub was_present: bool,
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
    /// How the last match ended, winner first. It stays as it is while seats change hands, until the
    /// next match begins.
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
    pub access: Access,
    /// It holds the final of a knockout.
    pub is_final: bool,
    /// What lets somebody into a private room.
    pub code: String,
    pub cup: Option<Cup>,
    /// Who each seat is meant for, in a knockout's match or a continued run.
    pub(super) reservations: Vec<Reservation>,
    /// The id under which its run was saved, if that has been continued.
    pub(super) continues: Option<ReplayId>,
    /// Its run is under way, and so must not start without warning.
    pub(super) needs_countdown: bool,
    /// Its run stands still until then.
    pub resumes_at: Option<Time>,
    /// No match starts by itself before this, because the leader is choosing one.
    pub(super) held_until: Option<Time>,
    /// Members with a key whose link has dropped while no seat could be kept for them.
    pub(super) dropped: Vec<RoomPlayer>,
    /// Those whom the leader has removed. They cannot come back.
    pub(super) removed: Vec<RoomPlayer>,
    /// An admin has closed it.
    pub is_closed: bool,
    /// The server is about to stop, so no match starts.
    pub is_draining: bool,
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

    /// Those who have seats, and then those who wait for one.
    pub fn members(&self) -> impl Iterator<Item = &RoomPlayer> + Clone {
        self.players().map(|(_, player)| player).chain(&self.queue)
    }

    /// Every record of a person that it has, which includes those who have gone.
    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut RoomPlayer> {
        let seats = self.seats.iter_mut().flatten();
        let seated = seats.flat_map(|taken| taken.player.iter_mut().chain(&mut taken.departed));
        let entrants = self.cup.iter_mut().flat_map(|cup| &mut cup.entrants);
        let entered = entrants.filter_map(|entrant| entrant.player.as_mut());
        seated.chain(&mut self.queue).chain(&mut self.dropped).chain(entered)
    }

    pub(super) fn new_member_id(&mut self) -> MemberId {
        self.last_serial += 1;
        MemberId(self.last_serial)
    }

    /// Its name as strangers may see it. A room that is called after a hidden player has none.
    pub fn public_name(&self) -> Option<&Name> {
        let mut hidden = self.members().filter(|player| !player.privacy.is_listed);
        self.name.as_ref().filter(|_| !hidden.any(|player| self.is_called_after(player)))
    }

    pub(super) fn is_called_after(&self, player: &RoomPlayer) -> bool {
        let player_name = player.name.as_str().trim_start_matches('~');
        self.name.as_ref().is_some_and(|name| name.matches(player_name))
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

    /// The seat that is being kept for `key`, or else one that was theirs and that only a bot has had since.
    fn seat_that_was_for(&self, key: Option<&str>) -> Option<(Seat, &RoomPlayer)> {
        let mut departed =
            self.taken_seats().filter_map(|(seat, taken)| Some((seat, taken.departed.as_ref()?)));
        let is_theirs = |player: &RoomPlayer| key.is_some() && player.key.as_deref() == key;
        self.seat_kept_for(key).or_else(|| departed.find(|(_, player)| is_theirs(player)))
    }

    /// The seat that a newcomer would get.
    pub(super) fn free_seat(&self, spec: &RunSpec) -> Option<Seat> {
        if self.has_fixed_lineup() {
            return None;
        }
        let given_up =
            || self.players().find(|(_, player)| player.has_left()).map(|(seat, _)| seat);
        if self.players().count() >= spec.people() {
            return given_up();
        }
        let is_drop_in = spec.mode.is_drop_in();
        let count = if is_drop_in { self.seats.len() } else { spec.people() };
        let open = Seat::all(count.min(self.seats.len()))
            .filter(|&seat| self.awaited_partner(seat).is_none());
        let first_vacant = open.clone().find(|seat| self.seats[seat.index()].is_none());
        let first_bot = open.clone().find(|seat| is_bot(&self.seats[seat.index()]));
        // A bot that would now be spare has a low seat, and those differ most in colour.
        let has_spare_bot =
            is_drop_in && self.seats.iter().filter(|seat| is_bot(seat)).count() > spec.bots;
        let seat = if has_spare_bot { first_bot } else { first_vacant.or(first_bot) };
        seat.or_else(given_up)
    }

    /// The next time at which it changes of itself.
    pub fn deadline(&self) -> Option<Time> {
        self.members()
            .chain(&self.dropped)
            .filter_map(RoomPlayer::kept_until)
            .chain(self.next_match_at)
            .chain(self.resumes_at)
            .chain(self.held_until)
            .min()
    }

    pub(super) fn announce(&mut self, text: String) {
        self.announcement = text;
        self.announcement_count += 1;
    }

    /// Says who has come or gone. In a mode to drop into, that is not worth saying.
    pub(super) fn announce_change(&mut self, text: String, spec: &RunSpec) {
        if !spec.mode.is_drop_in() {
            self.announce(text);
        }
    }

    /// Puts everybody where they now belong. It is called after every change.
    pub(super) fn assign_seats(&mut self, spec: &RunSpec, now: Time) {
        self.free_lost_seats(spec, now);
        for player in std::mem::take(&mut self.queue) {
            self.seat_or_queue(player, spec);
        }
        if self.has_free_entry(spec) {
            self.keep_enough_bots(spec);
        } else {
            self.give_vacant_seats_to_bots(spec);
        }
        // A cup has more places than any one match, so only its leader can say that all have come.
        let is_full = spec.mode.is_drop_in() || self.seats.iter().all(Option::is_some);
        self.started |= is_full && self.cup.is_none() && !self.is_draining;
        if self.started && self.needs_countdown {
            self.needs_countdown = false;
            self.resumes_at = Some(now + COUNTDOWN);
        }
        self.resumes_at.take_if(|time| *time <= now);
        self.held_until.take_if(|time| *time <= now);
        self.update_entrants();
        self.name_stand_ins_for_partners();
        for taken in self.seats.iter_mut().flatten() {
            let Some(holder) = taken.holder() else { continue };
            let is_here = holder.is_here();
            taken.name = if is_here { holder.name.clone() } else { holder.name.as_bot() };
            taken.had_stand_in |= !is_here;
        }
    }

    /// Takes the bots' marks off the names of those who have gone, for a room with no more to play.
    pub(super) fn show_own_names(&mut self) {
        for taken in self.seats.iter_mut().flatten() {
            taken.name = taken.own_name().clone();
        }
    }

    /// Calls a bot after the absent partner whose seat it has. The run is saved with that name, and so
    /// the partner gets the seat back when it is next continued.
    fn name_stand_ins_for_partners(&mut self) {
        for (seat, reservation) in self.seats.iter_mut().zip(&self.reservations) {
            if let (Some(taken), Reservation::Name(partner)) = (seat, reservation)
                && taken.holder().is_none()
            {
                taken.name = Name::of_stand_in(partner);
            }
        }
    }

    /// Whether players come and go as they like, so that a seat belongs to nobody for a whole match.
    fn has_free_entry(&self, spec: &RunSpec) -> bool {
        spec.mode.is_drop_in() && !self.has_fixed_lineup()
    }

    /// Takes the seats from those who have gone, and cannot come back to them.
    fn free_lost_seats(&mut self, spec: &RunSpec, now: Time) {
        let started = self.started;
        let is_vacated = !started || self.has_free_entry(spec);
        let has_lost_seat = |player: &mut RoomPlayer| match player.kept_until() {
            Some(until) => until <= now || player.key.is_none() || !started,
            None => false,
        };
        for index in 0..self.seats.len() {
            let Some(taken) = &mut self.seats[index] else { continue };
            let Some(player) = taken.player.take_if(has_lost_seat) else { continue };
            if is_vacated {
                self.seats[index] = None;
                self.remember_if_dropped(player);
            } else {
                taken.departed = Some(player);
            }
        }
        self.dropped.retain(|player| player.kept_until().is_some_and(|until| now < until));
    }

    fn take_seat(&mut self, seat: Seat, player: Option<RoomPlayer>, spec: &RunSpec) {
        let first = (spec.seed % BOTS.len() as u64) as usize + seat.index();
        let in_turn = |offset: usize| BOTS[(first + offset) % BOTS.len()];
        let is_free = |bot: &Bot| {
            !self.seats.iter().flatten().any(|taken| taken.player.is_none() && taken.bot == *bot)
        };
        let bot = (0..BOTS.len()).map(in_turn).find(is_free).unwrap_or(in_turn(0));
        self.put_in_seat(seat, player, bot);
    }

    fn put_in_seat(&mut self, seat: Seat, player: Option<RoomPlayer>, bot: Bot) {
        self.last_serial += 1;
        self.seats[seat.index()] = Some(TakenSeat {
            name: Name::of_bot(bot),
            bot,
            wins: player.as_ref().map_or(0, |player| player.wins),
            player,
            departed: None,
            had_stand_in: false,
            serial: self.last_serial,
        });
    }

    fn seat_or_queue(&mut self, mut player: RoomPlayer, spec: &RunSpec) {
        if let Some(index) = self.dropped.iter().position(|gone| gone.is_same_person(&player)) {
            player.inherit(&self.dropped.remove(index));
        }
        if let Some((seat, earlier)) = self.seat_that_was_for(player.key.as_deref()) {
            player.inherit(earlier);
            player.id = earlier.id;
            self.announce_change(format!("{} is back", player.name), spec);
            if let Some(taken) = &mut self.seats[seat.index()] {
                taken.player = Some(player);
                taken.departed = None;
            }
        } else if let Some(seat) = self.seat_reserved_for(&player).or_else(|| self.free_seat(spec))
        {
            if self.started {
                self.announce_change(format!("{} has joined", player.name), spec);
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
        for seat in Seat::all(self.seats.len().min(spec.seats)).skip(first) {
            if self.seats[seat.index()].is_none() {
                self.take_seat(seat, None, spec);
            }
        }
    }
}
