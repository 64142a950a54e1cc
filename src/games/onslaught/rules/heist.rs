//! The mode for rivals. Monsters come without end, a chain never runs out, and it pays only when it
//! is banked at a safe. A rival's shot spills half of it, and a death spills it all. A hero's score
//! is the gold that they have banked.

use super::chain::Chain;
use super::event::{Event, Events};
use super::hero::Hero;
use super::loot::Token;
use super::shot::Shot;
use super::world::{Phase, World};
use crate::games::onslaught::level::{Maze, Side, square_area};
use crate::games::onslaught::tuning::*;
use crate::machine::{Outcome, Rect, Seat};

/// The gold that `chain` is worth: 1 for its first token, 2 for its second, and so on.
pub fn worth(chain: Chain) -> u32 {
    chain.length * (chain.length + 1) / 2
}

/// The greater one is ahead. What is carried only breaks a tie.
fn standing(hero: &Hero) -> (u32, u32) {
    (hero.stats.score, hero.chain.length)
}

impl World {
    pub fn is_heist(&self) -> bool {
        !self.safes.is_empty()
    }

    /// What a safe would pay `hero` just now.
    pub fn payout(&self, hero: &Hero) -> u32 {
        worth(hero.chain) * if self.clock <= HURRY { CLOSING_TIME_FACTOR } else { 1 }
    }

    /// Where `seat` stands, counted from 1.
    pub fn place_in_heist(&self, seat: Seat) -> usize {
        let own = standing(self.hero(seat));
        1 + self.heroes.iter().filter(|rival| standing(rival) > own).count()
    }

    /// Whether `hero` has banked more than every rival.
    pub fn is_richest(&self, hero: &Hero) -> bool {
        let mut rivals = self.heroes.iter().filter(|rival| rival.seat != hero.seat);
        self.is_heist() && rivals.all(|rival| rival.stats.score < hero.stats.score)
    }

    pub fn touches_safe(&self, area: Rect) -> bool {
        self.safes.iter().any(|&safe| self.maze.overlaps(square_area(safe).grown(-1), area))
    }

    /// What a heist adds to the end of a tick.
    pub(super) fn play_heist(&mut self, events: &mut Events) {
        self.bank_chains(events);
        self.hit_rivals(events);
        for index in 0..self.heroes.len() {
            let hero = &self.heroes[index];
            if !hero.is_alive() {
                self.spill(index, hero.chain.length, None);
            }
            let chain = &mut self.heroes[index].chain;
            chain.time_left = chain.window();
        }
        self.count_down_clock(events);
        if self.clock == 0 {
            let seats = Seat::all(self.heroes.len());
            let leaders = seats.filter(|&seat| self.place_in_heist(seat) == 1);
            self.phase = Phase::Over(Outcome::of_leaders(leaders));
        }
    }

    fn bank_chains(&mut self, events: &mut Events) {
        for index in 0..self.heroes.len() {
            let hero = &self.heroes[index];
            let has_haul = hero.can_take_things() && hero.chain.length > 0;
            // A far player may have turned or jumped short of the safe.
            if has_haul
                && self.touches_safe(hero.runner.body.area)
                && !events.awaits_keys_of(hero.seat)
            {
                let gold = self.payout(hero);
                let hero = &mut self.heroes[index];
                events.push(Event::Banked(hero.seat, gold));
                hero.stats.award(gold, None);
                hero.chain = Chain::default();
            }
        }
    }

    /// No seat comes first: a shot hits everybody whom it touches, and a hero who is hit from both
    /// sides spills to both.
    fn hit_rivals(&mut self, events: &mut Events) {
        let before = self.heroes.clone();
        let hits = |shot: &Shot, hero: &Hero, maze: &Maze| {
            shot.seat != hero.seat
                && hero.is_alive()
                && !hero.is_shielded()
                && maze.overlaps(shot.hitbox(), hero.runner.body.area)
        };
        let maze = &self.maze;
        let landed =
            self.shots.extract_if(.., |shot| before.iter().any(|hero| hits(shot, hero, maze)));
        let landed = Vec::from_iter(landed);
        for (index, hero) in before.iter().enumerate() {
            let is_hit_from = |side: Side| {
                landed.iter().any(|shot| shot.heading != side && hits(shot, hero, &self.maze))
            };
            let towards = match Side::BOTH.map(is_hit_from) {
                [false, false] => continue,
                [true, false] => Some(Side::Left),
                [false, true] => Some(Side::Right),
                [true, true] => None,
            };
            let spilt = hero.chain.length.div_ceil(2);
            events.push(Event::Robbed(hero.seat, spilt));
            self.spill(index, spilt, towards);
            self.heroes[index].stunned_for = HEIST_STUN;
            self.heroes[index].shield_left = HEIST_SHIELD;
        }
    }

    /// Throws `count` tokens out of a hero's chain, towards one side or else to both.
    fn spill(&mut self, index: usize, count: u32, towards: Option<Side>) {
        let hero = &mut self.heroes[index];
        hero.chain.length -= count;
        for (place, side) in (0..count as i32).zip(Side::BOTH.into_iter().cycle()) {
            let speed = SPILL_DRIFT + SPILL_SPREAD * place / count as i32;
            let drift = towards.unwrap_or(side).sign() * speed;
            self.tokens.push(Token::dropped(&hero.runner.body, drift, self.conditions.token_life));
        }
    }
}
