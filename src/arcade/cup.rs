//! The cup: short matches across all the games, with points for places.

use super::{Name, RoomPlayer};
use crate::machine::{
    BOTS, Bot, Cartridge, Catalogue, Mode, Rng, Seat, Skill, TICKS_PER_SECOND, Ticks,
};
use crate::run::{Run, RunSpec};
use std::cmp::Reverse;

const MATCH_TICKS: Ticks = 100 * TICKS_PER_SECOND;
/// Rounds are added for as long as they make no more matches than this.
const MOST_MATCHES: usize = 8;
const POINTS_FOR_FIRST: usize = 10;
const POINTS_FOR_LAST: usize = 1;
/// With more, one person would have heats of bots to sit through.
const MOST_ENTRANTS_WITH_ONE_PERSON: usize = 4;

#[derive(Clone, Debug)]
pub struct Entrant {
    /// None for a bot.
    pub player: Option<RoomPlayer>,
    pub(super) bot: Bot,
    pub points: u32,
    /// What they have won in this round, once they have played in it.
    pub gained: Option<u32>,
}

impl Entrant {
    pub fn name(&self) -> Name {
        self.player.as_ref().map_or_else(|| Name::of_bot(self.bot), |player| player.name.clone())
    }
}

#[derive(Clone, Debug)]
pub struct Cup {
    catalogue: Catalogue,
    pub bots: usize,
    pub skill: Skill,
    pub entrants: Vec<Entrant>,
    /// The game of each round. There are none until it has begun.
    pub games: Vec<&'static Cartridge>,
    /// Counted from 0.
    pub round: usize,
    /// This round's. Each has the places of its entrants, in the order of their seats.
    pub heats: Vec<Vec<usize>>,
    /// Counted from 0.
    pub heat_number: usize,
    is_heat_over: bool,
    matches_begun: usize,
}

/// The mode in which `game` seats `count` rivals, or else the most of them.
fn mode_for(game: &'static Cartridge, count: usize) -> Option<&'static Mode> {
    let suits =
        |mode: &&Mode| mode.is_versus() && (2..=Cup::MOST_ENTRANTS).contains(mode.seats.end());
    game.modes.iter().filter(suits).min_by_key(|mode| count.saturating_sub(*mode.seats.end()))
}

fn heat_count(game: &'static Cartridge, count: usize) -> usize {
    mode_for(game, count).map_or(1, |mode| count.div_ceil(*mode.seats.end()))
}

impl Cup {
    pub const MOST_ENTRANTS: usize = 8;

    /// None if no game has a mode for it.
    pub fn new(catalogue: Catalogue, bots: usize, skill: Skill) -> Option<Self> {
        catalogue.iter().find_map(|game| mode_for(game, 2))?;
        Some(Self {
            catalogue,
            bots,
            skill,
            entrants: Vec::new(),
            games: Vec::new(),
            round: 0,
            heats: Vec::new(),
            heat_number: 0,
            is_heat_over: false,
            matches_begun: 0,
        })
    }

    /// What a room holds while it waits for the cup's `people`, or for as many as that seats.
    pub fn waiting_spec(&self, people: usize) -> RunSpec {
        let modes = self.catalogue.iter().filter_map(|&game| Some((game, mode_for(game, people)?)));
        let (game, mode) = modes
            .min_by_key(|(_, mode)| (mode.is_drop_in(), people.saturating_sub(*mode.seats.end())))
            .expect("a cup has a game");
        RunSpec::new(game, 0, 0).in_mode(mode).with_players(people.min(*mode.seats.end()), 0)
    }

    pub fn has_begun(&self) -> bool {
        !self.games.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.is_heat_over && self.round + 1 == self.games.len() && !self.has_another_heat()
    }

    pub fn has_another_heat(&self) -> bool {
        self.heat_number + 1 < self.heats.len()
    }

    /// Whether `member` plays in the heat that follows this one, in the same round.
    pub fn is_in_next_heat(&self, member: &RoomPlayer) -> bool {
        let heat = self.heats.get(self.heat_number + 1).into_iter().flatten();
        heat.filter_map(|&index| self.entrants[index].player.as_ref())
            .any(|player| player.is_same_person(member))
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &RoomPlayer> {
        self.entrants.iter().filter_map(|entrant| entrant.player.as_ref())
    }

    /// The entrants of the present heat, in the order of their seats.
    pub(super) fn heat(&self) -> impl Iterator<Item = &Entrant> {
        self.heats.get(self.heat_number).into_iter().flatten().map(|&index| &self.entrants[index])
    }

    /// The entrants, best first, each with their place. Equal points share one.
    pub fn standings(&self) -> Vec<(usize, &Entrant)> {
        let place_of = |entrant: &Entrant| {
            1 + self.entrants.iter().filter(|other| other.points > entrant.points).count()
        };
        let mut standings =
            Vec::from_iter(self.entrants.iter().map(|entrant| (place_of(entrant), entrant)));
        standings.sort_by_key(|&(place, _)| place);
        standings
    }

    /// Moves on to the next match, and gives it. After the last, a new cup begins. `members` are
    /// those in the room, of whom newcomers are entered between two rounds.
    pub(super) fn next_match(&mut self, members: &[RoomPlayer], rng: &mut Rng) -> RunSpec {
        if !self.has_begun() || self.is_over() {
            self.begin(members, rng);
        } else if self.has_another_heat() {
            self.heat_number += 1;
        } else {
            self.round += 1;
            self.enter(members, rng);
            self.drop_surplus_rounds();
            self.deal_heats();
        }
        self.is_heat_over = false;
        // People have the first seats. One who has been removed has become a bot since the deal.
        self.heats[self.heat_number]
            .sort_by_key(|&index| (self.entrants[index].player.is_none(), index));
        let game = self.games[self.round];
        let mode = mode_for(game, self.entrants.len()).expect("each round's game has a mode");
        let people = self.heat().filter(|entrant| entrant.player.is_some()).count();
        let spec = RunSpec::new(game, 0, rng.next_seed()).in_mode(mode).short_match(MATCH_TICKS);
        self.matches_begun += 1;
        RunSpec { skill: self.skill, ..spec.with_players(people, self.heat().count() - people) }
    }

    /// Drops the last rounds, as far as their heats would make the cup too long. Each game keeps one.
    fn drop_surplus_rounds(&mut self) {
        let count = self.entrants.len();
        while let [earlier @ .., last] = &self.games[..]
            && self.round < earlier.len()
            && earlier.iter().any(|game| game.id == last.id)
        {
            let to_come = self.games[self.round..].iter().map(|game| heat_count(game, count));
            if self.matches_begun + to_come.sum::<usize>() <= MOST_MATCHES {
                break;
            }
            self.games.pop();
        }
    }

    fn begin(&mut self, members: &[RoomPlayer], rng: &mut Rng) {
        self.entrants.clear();
        self.enter(members, rng);
        let people = self.entrants.len();
        let is_at_one_terminal = members.iter().all(|member| member.handle.is_none());
        let has_no_heats = people < 2 || is_at_one_terminal;
        let most = if has_no_heats { MOST_ENTRANTS_WITH_ONE_PERSON } else { Self::MOST_ENTRANTS };
        for _ in people..(people + self.bots).clamp(2, most) {
            self.add_entrant(None, rng);
        }
        let count = self.entrants.len();
        let mut games = Vec::from_iter(
            self.catalogue.iter().copied().filter(|game| mode_for(game, count).is_some()),
        );
        rng.shuffle(&mut games);
        let rounds = games.len().max(MOST_MATCHES);
        self.games = games.into_iter().cycle().take(rounds).collect();
        self.round = 0;
        self.matches_begun = 0;
        self.drop_surplus_rounds();
        self.deal_heats();
    }

    /// Enters those of `members` who are new, as far as there is room.
    fn enter(&mut self, members: &[RoomPlayer], rng: &mut Rng) {
        for member in members {
            let is_new = !self.people().any(|player| player.is_same_person(member));
            if is_new && self.entrants.len() < Self::MOST_ENTRANTS {
                self.add_entrant(Some(member.clone()), rng);
            }
        }
    }

    fn add_entrant(&mut self, player: Option<RoomPlayer>, rng: &mut Rng) {
        let is_free = |bot: &Bot| self.entrants.iter().all(|entrant| entrant.bot != *bot);
        let bot = rng.pick(&Vec::from_iter(BOTS.into_iter().filter(is_free)));
        self.entrants.push(Entrant { player, bot, points: 0, gained: None });
    }

    /// Deals the people and then the bots, best first, so that the heats are of like strength and
    /// each has a person in it.
    fn deal_heats(&mut self) {
        let count = heat_count(self.games[self.round], self.entrants.len());
        let mut order = Vec::from_iter(0..self.entrants.len());
        order.sort_by_key(|&index| {
            (self.entrants[index].player.is_none(), Reverse(self.entrants[index].points))
        });
        self.heats = vec![Vec::new(); count];
        for (turn, index) in order.into_iter().enumerate() {
            self.heats[turn % count].push(index);
            self.entrants[index].gained = None;
        }
        self.heat_number = 0;
    }

    /// Points fall evenly from first to last, so a heat of any size is worth the same on average.
    pub(super) fn award_points(&mut self, run: &Run) {
        let Some(heat) = self.heats.get(self.heat_number) else { return };
        let seats = Seat::all(run.spec().seats);
        let rivals = run.spec().seats - 1;
        for (seat, &index) in seats.clone().zip(heat) {
            let behind = seats.clone().filter(|&other| run.place(other) > run.place(seat)).count();
            let tied =
                seats.clone().filter(|&other| run.place(other) == run.place(seat)).count() - 1;
            // A rival who is tied counts as half of one who is beaten.
            let share = (POINTS_FOR_FIRST - POINTS_FOR_LAST) * (2 * behind + tied) / (2 * rivals);
            let points = (POINTS_FOR_LAST + share) as u32;
            self.entrants[index].points += points;
            self.entrants[index].gained = Some(points);
        }
        self.is_heat_over = true;
    }
}
