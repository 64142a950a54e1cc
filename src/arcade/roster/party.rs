//! What makes a room a party: its leader, who may come in, and who plays next.

use super::{HOLD_FOR, Placing, Roster};
use crate::arcade::member::HandleId;
use crate::arcade::{Access, Cup, MemberId, Name, Phrase, Presence, Reservation, RoomPlayer};
use crate::machine::{Outcome, Seat};
use crate::records::{MatchPlayer, MatchRecord};
use crate::run::{Phase, Run, RunSpec};
use crate::time::Time;
use std::hash::{BuildHasher, RandomState};

/// How long the next match waits for the last players to ask for it.
const BETWEEN_MATCHES: Time = Time::from_secs(10);
const BETWEEN_PHRASES: Time = Time::from_secs(2);
/// The oldest removals, and the oldest dropped links, are forgotten past this many.
const MOST_REMEMBERED: usize = 64;
/// A knockout's match is played no more often than this, however many draws there are.
const MOST_KNOCKOUT_MATCHES: u32 = 3;
/// None of these can be taken for another.
const CODE_LETTERS: &[u8; 30] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: u32 = 6;

fn remember(people: &mut Vec<RoomPlayer>, player: RoomPlayer) {
    if people.len() == MOST_REMEMBERED {
        people.remove(0);
    }
    people.push(player);
}

impl Roster {
    /// Of the members who are here, the one who came first.
    pub fn first_member(&self) -> Option<&RoomPlayer> {
        self.members().filter(|member| member.is_here()).min_by_key(|member| member.first_handle)
    }

    /// Who chooses the games of a shared room, if anybody does.
    pub fn leader(&self) -> Option<&RoomPlayer> {
        let is_led = self.name.is_some() && matches!(self.access, Access::Open | Access::Private);
        self.first_member().filter(|_| is_led)
    }

    pub(in crate::arcade) fn member_of(&self, handle: HandleId) -> Option<&RoomPlayer> {
        self.members().find(|member| member.handle == Some(handle) && member.is_linked())
    }

    pub fn is_private(&self) -> bool {
        self.access == Access::Private
    }

    /// The knockout that it holds a match of.
    pub fn event(&self) -> Option<&str> {
        if let Access::Event(name) = &self.access { Some(name) } else { None }
    }

    /// Who played `seat` in the match that has ended, if somebody else has sat down there since.
    pub fn name_of_earlier_player(&self, seat: Seat) -> Option<&Name> {
        let placing = self.last_result.iter().find(|placing| placing.seat == seat)?;
        let player = self.seats.get(seat.index())?.as_ref()?.player.as_ref()?;
        (Some(player.id) != placing.member).then_some(&placing.name)
    }

    /// Whether the next match waits for the leader to choose it.
    pub fn is_leader_choosing(&self) -> bool {
        self.held_until.is_some() && self.leader().is_some_and(|leader| !leader.wants_rematch)
    }

    /// Whether a free seat stays free, because this match's players have been chosen.
    pub(super) fn has_fixed_lineup(&self) -> bool {
        self.event().is_some() || self.cup.as_ref().is_some_and(Cup::has_begun)
    }

    pub(super) fn seat_reserved_for(&self, player: &RoomPlayer) -> Option<Seat> {
        let is_theirs = |reservation: &Reservation| {
            reservation.is_for(player.key.as_deref(), player.name.as_str())
        };
        let index = self.reservations.iter().position(is_theirs)?;
        let is_free = self.seats.get(index)?.as_ref().is_none_or(|taken| taken.player.is_none());
        is_free.then_some(Seat::new(index))
    }

    /// The partner for whom a continued run holds `seat`. Only a bot may play in their place.
    pub fn awaited_partner(&self, seat: Seat) -> Option<&str> {
        self.reservations.get(seat.index())?.partner()
    }

    /// The player who has `key`, if they have gone and it keeps their seat, their tally or their place
    /// in its cup.
    pub(in crate::arcade) fn absent_player(&self, key: Option<&str>) -> Option<&RoomPlayer> {
        let has_key = |player: &&RoomPlayer| key.is_some() && player.key.as_deref() == key;
        if let Some((_, player)) = self.seat_kept_for(key) {
            return Some(player);
        } else if self.members().any(|member| has_key(&member)) {
            return None;
        }
        let entrants = self.cup.iter().filter(|cup| !cup.is_over()).flat_map(Cup::people);
        self.dropped.iter().chain(entrants).find(has_key)
    }

    pub(in crate::arcade) fn expects(&self, key: Option<&str>) -> bool {
        self.absent_player(key).is_some()
    }

    pub(super) fn remember_if_dropped(&mut self, player: RoomPlayer) {
        if player.key.is_some() && !player.has_left() {
            remember(&mut self.dropped, player);
        }
    }

    /// Notes that whoever `handle` stands for has gone. Gives their name, if they had a seat.
    pub(in crate::arcade) fn mark_gone(
        &mut self,
        handle: HandleId,
        presence: Presence,
    ) -> Option<Name> {
        let is_owner = self.owner == Some(handle);
        let is_going =
            |player: &RoomPlayer| player.is_linked() && (is_owner || player.handle == Some(handle));
        let seated = self.players().map(|(_, player)| player).filter(|player| is_going(player));
        let name = seated.last().map(|player| player.name.clone());
        for player in self.people_mut().filter(|player| is_going(player)) {
            player.presence = presence;
            player.wants_rematch = false;
        }
        for player in Vec::from_iter(self.queue.extract_if(.., |player| !player.is_linked())) {
            self.remember_if_dropped(player);
        }
        name
    }

    /// Leaves nothing of the profile that has `key`, for a match's record to store again.
    pub(in crate::arcade) fn erase(&mut self, key: &str) {
        let has_key = |player: &&mut RoomPlayer| player.key.as_deref() == Some(key);
        let Some(player) = self.people_mut().find(has_key).cloned() else { return };
        if self.is_called_after(&player) {
            self.name = Some(Name::new(&format!("den{}", self.listing_id)));
        }
        for player in self.people_mut().filter(has_key) {
            player.name = Name::erased();
            player.key = None;
        }
    }

    /// Makes a code that follows from nothing that a player sees, as a game's seed would.
    pub(in crate::arcade) fn renew_code(&mut self) {
        let number = RandomState::new().hash_one(self.listing_id);
        let base = CODE_LETTERS.len() as u64;
        let letter = |place| char::from(CODE_LETTERS[(number / base.pow(place) % base) as usize]);
        self.code = (0..CODE_LENGTH).map(letter).collect();
    }

    /// Whether the leader has removed somebody. A guest is known by their name.
    pub(in crate::arcade) fn has_removed(&self, key: Option<&str>, name: &str) -> bool {
        self.removed.iter().any(|removed| match &removed.key {
            Some(own) => key == Some(own),
            None => removed.name.as_str() == name,
        })
    }

    pub(in crate::arcade) fn remove(&mut self, id: MemberId) {
        let Some(member) = self.members().find(|member| member.id == id).cloned() else { return };
        self.queue.retain(|player| player.id != id);
        for seat in &mut self.seats {
            seat.take_if(|taken| taken.player.as_ref().is_some_and(|player| player.id == id));
        }
        for entrant in self.cup.iter_mut().flat_map(|cup| &mut cup.entrants) {
            entrant.player.take_if(|player| player.is_same_person(&member));
        }
        self.announce(format!("{} has been removed", member.name));
        remember(&mut self.removed, member);
        // They could come back as a guest with the old one.
        self.renew_code();
    }

    pub(in crate::arcade) fn say(&mut self, handle: HandleId, phrase: Phrase, now: Time) {
        let speaker = self.people_mut().find(|player| player.handle == Some(handle));
        if let Some(speaker) = speaker.filter(|speaker| speaker.silent_until <= now) {
            speaker.silent_until = now + BETWEEN_PHRASES;
            let text = format!("{}: {}", speaker.name, phrase.text());
            self.announce(text);
        }
    }

    /// Keeps the cup's names and keys in step with its members'.
    pub(super) fn update_entrants(&mut self) {
        let Some(mut cup) = self.cup.take() else { return };
        for player in cup.entrants.iter_mut().filter_map(|entrant| entrant.player.as_mut()) {
            if let Some(member) = self.members().find(|member| member.is_same_person(player)) {
                player.clone_from(member);
            }
        }
        self.cup = Some(cup);
    }

    /// Empties the seats for a match of `spec`, and gives those who had them and have not left.
    fn clear_seats(&mut self, spec: &RunSpec) -> Vec<RoomPlayer> {
        let seats = std::mem::replace(&mut self.seats, vec![None; spec.rules_seats()]);
        self.reservations.clear();
        self.needs_countdown = false;
        self.resumes_at = None;
        let players = seats.into_iter().flatten().filter_map(|taken| taken.player);
        players.filter(|player| !player.has_left()).collect()
    }

    /// Seats its members for another game. If they are too many, the losers of the last match make way
    /// for the queue, as they would for a rematch.
    pub(in crate::arcade) fn reseat(&mut self, spec: &RunSpec) {
        let (mut seated, dropped): (Vec<_>, Vec<_>) =
            self.clear_seats(spec).into_iter().partition(RoomPlayer::is_linked);
        let waiting = std::mem::take(&mut self.queue);
        let mut losers = Vec::new();
        if seated.len() + waiting.len() > spec.people() {
            let mut placed = self.last_result.iter().filter_map(|placing| placing.member);
            if spec.people() > 1 {
                placed.next();
            }
            for loser in placed {
                losers.extend(seated.extract_if(.., |player| player.id == loser));
            }
        }
        let order = [seated, waiting, losers, dropped];
        for (index, member) in order.into_iter().flatten().enumerate() {
            if index < spec.people() {
                self.take_seat(Seat::new(index), Some(member), spec);
            } else if member.is_linked() {
                self.queue.push(member);
            } else {
                self.remember_if_dropped(member);
            }
        }
    }

    /// Seats the entrants of the cup's present heat. A bot plays for one who has gone.
    pub(in crate::arcade) fn seat_heat(&mut self, spec: &RunSpec, now: Time) {
        let mut members = self.clear_seats(spec);
        members.append(&mut self.queue);
        let heat = Vec::from_iter(self.cup.iter().flat_map(Cup::heat).cloned());
        for (seat, entrant) in Seat::all(heat.len()).zip(heat) {
            let player = entrant.player.map(|mut player| {
                match members.iter().position(|member| member.is_same_person(&player)) {
                    Some(index) => return members.remove(index),
                    None if player.has_left() => {
                        player.presence = Presence::Left { kept_until: now + HOLD_FOR }
                    }
                    None => player.presence = Presence::Dropped { kept_until: now + HOLD_FOR },
                }
                player
            });
            self.put_in_seat(seat, player, entrant.bot);
        }
        members.retain(RoomPlayer::is_linked);
        self.queue = members;
    }

    /// The seats whose players make way for the queue in the next match: the worst placed, and never
    /// the best of several.
    pub fn seats_rotating_out(&self) -> Vec<Seat> {
        if self.has_fixed_lineup() {
            return Vec::new();
        }
        let player_in =
            |placing: &Placing| self.seats.get(placing.seat.index())?.as_ref()?.player.as_ref();
        let people =
            Vec::from_iter(self.last_result.iter().filter(|placing| player_in(placing).is_some()));
        let losers = people.iter().skip(usize::from(people.len() > 1)).rev();
        // A seat that is being kept stays its player's, and somebody who has only just sat down has not lost.
        let can_go = |placing: &&&Placing| {
            player_in(placing)
                .is_some_and(|player| player.is_linked() && Some(player.id) == placing.member)
        };
        losers.filter(can_go).take(self.queue.len()).map(|placing| placing.seat).collect()
    }

    pub(in crate::arcade) fn rotate_losers_out(&mut self) {
        for seat in self.seats_rotating_out() {
            self.queue.extend(self.seats[seat.index()].take().and_then(|taken| taken.player));
        }
    }

    /// Forgets all that belonged to the last match.
    pub(in crate::arcade) fn begin_match(&mut self) {
        self.next_match_at = None;
        self.held_until = None;
        self.last_result.clear();
        if self.continues.take().is_some() {
            self.reservations.clear();
        }
        for player in self.people_mut() {
            player.wants_rematch = false;
        }
        for seat in &mut self.seats {
            seat.take_if(|taken| taken.departed.is_some());
        }
        for taken in self.seats.iter_mut().flatten() {
            taken.had_stand_in = false;
        }
    }

    /// Whether `run`, which is over, can be followed by another in this room.
    pub fn allows_next_match(&self, run: &Run) -> bool {
        !self.is_draining && !self.has_decided_pairing(run)
    }

    /// Whether `run` has ended the last match of a knockout's pairing.
    pub(in crate::arcade) fn has_decided_pairing(&self, run: &Run) -> bool {
        let is_played_again = run.phase() == Phase::Over(Outcome::Draw)
            && self.matches_played < MOST_KNOCKOUT_MATCHES;
        self.event().is_some() && run.is_over() && !is_played_again
    }

    /// Sets the time of the next match, once that is wanted. Gives whether everybody has asked for it.
    pub(in crate::arcade) fn schedule_next_match(&mut self, run: &Run, now: Time) -> bool {
        let have_all_left = self.members().all(RoomPlayer::has_left);
        if !run.is_over() || !self.allows_next_match(run) || have_all_left {
            self.next_match_at = None;
            return false;
        }
        // The players of a cup's next heat may all be in the queue.
        let waiting = self.queue.iter().filter(|_| self.cup.is_some());
        let voters = self
            .players()
            .map(|(_, player)| player)
            .chain(waiting)
            .filter(|player| player.is_here());
        let voter_count = voters.clone().count();
        let votes = voters.filter(|player| player.wants_rematch).count();
        let is_automatic = match &self.cup {
            Some(cup) => !cup.is_over(),
            None => run.spec().mode.is_drop_in() || self.event().is_some(),
        };
        // A loser who is about to make way must not be able to hold the queue up.
        let is_queue_waiting = self.cup.is_none()
            && self.members().any(|member| member.wants_rematch)
            && !self.queue.is_empty();
        if self.name.is_some() && (is_automatic || is_queue_waiting || 2 * votes > voter_count) {
            let start = self.next_match_at.unwrap_or(now + BETWEEN_MATCHES);
            self.next_match_at = Some(start.max(self.held_until.unwrap_or(start)));
        }
        votes > 0 && votes == voter_count && !self.is_leader_choosing()
    }

    /// Takes in how `run` has ended: the tally, the result, and the cup's points.
    pub(in crate::arcade) fn finish_match(&mut self, run: &Run) {
        if let Phase::Over(Outcome::Winner(seat)) = run.phase()
            && let Some(winner) = &mut self.seats[seat.index()]
        {
            winner.wins += 1;
            if let Some(player) = &mut winner.player {
                player.wins = winner.wins;
            }
        }
        let placing = |seat: Seat| {
            let taken = self.seats[seat.index()].as_ref()?;
            Some(Placing {
                seat,
                member: taken.player.as_ref().map(|player| player.id),
                name: taken.name.clone(),
                score: run.stats(seat).score,
                wins: taken.wins,
                was_present: taken.player.as_ref().is_some_and(RoomPlayer::is_linked),
            })
        };
        self.last_result = run.placings().into_iter().filter_map(placing).collect();
        self.matches_played += 1;
        if let Some(cup) = &mut self.cup {
            cup.award_points(run);
        }
    }

    /// What a server keeps of the match that `run` has just ended. Its `at` is 0: the caller sets that.
    pub(in crate::arcade) fn match_record(&self, run: &Run) -> MatchRecord {
        let mut players = Vec::new();
        for &Placing { seat, score, .. } in &self.last_result {
            let Some(taken) = &self.seats[seat.index()] else { continue };
            let is_ahead = |other: &&Placing| run.place(other.seat) < run.place(seat);
            players.push(MatchPlayer {
                place: 1 + self.last_result.iter().filter(is_ahead).count() as u32,
                name: taken.own_name().to_string(),
                score,
                bot: taken.holder().is_none(),
                bot_took_over: taken.had_stand_in,
                owner: taken.holder().and_then(|player| player.key.clone()),
                is_listed: taken.holder().is_none_or(|player| player.privacy.is_listed),
            });
        }
        MatchRecord {
            at: 0,
            room: self.public_name().map(ToString::to_string),
            event: self.event().map(String::from),
            private: self.is_private(),
            game: run.spec().cartridge.id.into(),
            mode: run.spec().mode_name().into(),
            title: run.spec().title(),
            players,
            replay: None,
        }
    }
}
