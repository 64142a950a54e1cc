//! A knockout's entrants and its bracket. It is kept as JSON, so the names here are a file format.

use crate::machine::Rng;
use serde::{Deserialize, Serialize};

/// One place in a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    /// The match that fills it has yet to be played.
    Undecided,
    /// A bye, or a match that nobody came to.
    Empty,
    /// By their place among the entrants.
    Entrant(usize),
}

/// Two neighbouring slots of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pairing {
    /// Counted from 0.
    pub round: usize,
    /// The slot of the next round that its winner takes.
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knockout {
    /// In Unix time. With None it waits for an admin to start it.
    pub starts_at: Option<u64>,
    /// How long a match waits for a player who has not come.
    pub wait_seconds: u32,
    /// Their profiles' owners. That of an erased profile is blank.
    pub entrants: Vec<String>,
    /// Each has half the slots of the one before, and the last has the champion's. There are none
    /// until the draw.
    pub rounds: Vec<Vec<Slot>>,
    /// The matches that were decided because somebody was not there.
    pub walkovers: Vec<Pairing>,
}

impl Knockout {
    pub const MOST_ENTRANTS: usize = 64;

    pub fn is_drawn(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.rounds.last().is_some_and(|last| last[0] != Slot::Undecided)
    }

    pub fn champion(&self) -> Option<usize> {
        if let Slot::Entrant(entrant) = self.rounds.last()?[0] { Some(entrant) } else { None }
    }

    /// Pairs the entrants at random. Byes are all in the first round, and never meet each other.
    pub fn draw(&mut self, seed: u64) {
        let mut rng = Rng::new(seed);
        let mut order = Vec::from_iter((0..self.entrants.len()).map(Slot::Entrant));
        rng.shuffle(&mut order);
        let pair_count = order.len().next_power_of_two().div_ceil(2);
        order.resize(2 * pair_count, Slot::Empty);
        let mut pairs =
            Vec::from_iter((0..pair_count).map(|index| [order[index], order[pair_count + index]]));
        rng.shuffle(&mut pairs);
        self.rounds = vec![pairs.concat()];
        for round in 0..=pair_count.ilog2() {
            self.rounds.push(vec![Slot::Undecided; pair_count >> round]);
        }
        self.pass_byes_on();
    }

    /// Every pairing, from the first round to the final.
    pub fn pairings(&self) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (round, winners) in self.rounds.iter().skip(1).enumerate() {
            pairings.extend((0..winners.len()).map(|index| Pairing { round, index }));
        }
        pairings
    }

    pub fn is_final(&self, pairing: Pairing) -> bool {
        self.rounds[pairing.round + 1].len() == 1
    }

    pub fn sides(&self, Pairing { round, index }: Pairing) -> [Slot; 2] {
        [self.rounds[round][2 * index], self.rounds[round][2 * index + 1]]
    }

    pub fn winner(&self, Pairing { round, index }: Pairing) -> Slot {
        self.rounds[round + 1][index]
    }

    /// The two entrants of `pairing`, if their match is to be played now.
    pub fn players_of(&self, pairing: Pairing) -> Option<[usize; 2]> {
        match (self.sides(pairing), self.winner(pairing)) {
            ([Slot::Entrant(first), Slot::Entrant(second)], Slot::Undecided) => {
                Some([first, second])
            }
            _ => None,
        }
    }

    /// Sends the player on one `side` of `pairing` on, or with None nobody.
    pub fn decide(&mut self, pairing: Pairing, side: Option<usize>, is_walkover: bool) {
        let winner = side.map_or(Slot::Empty, |side| self.sides(pairing)[side]);
        self.rounds[pairing.round + 1][pairing.index] = winner;
        if is_walkover {
            self.walkovers.push(pairing);
        }
        self.pass_byes_on();
    }

    fn pass_byes_on(&mut self) {
        for pairing in self.pairings() {
            if let [Slot::Empty, other] | [other, Slot::Empty] = self.sides(pairing) {
                self.rounds[pairing.round + 1][pairing.index] = other;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(count: usize, seed: u64) -> Knockout {
        let entrants = (0..count).map(|number| number.to_string()).collect();
        let mut knockout = Knockout { entrants, ..Knockout::default() };
        knockout.draw(seed);
        knockout
    }

    fn next_match(knockout: &Knockout) -> Option<Pairing> {
        knockout.pairings().into_iter().find(|&pairing| knockout.players_of(pairing).is_some())
    }

    #[test]
    fn any_number_of_entrants_play_one_match_fewer_than_they_are() {
        for count in 0..=Knockout::MOST_ENTRANTS {
            let mut knockout = drawn(count, count as u64);
            let mut matches = 0;
            while let Some(pairing) = next_match(&knockout) {
                knockout.decide(pairing, Some(matches % 2), false);
                matches += 1;
            }
            assert_eq!(matches, count.saturating_sub(1));
            assert!(knockout.is_finished() && knockout.champion().is_some() == (count > 0));
        }
    }

    #[test]
    fn it_ends_whoever_fails_to_come() {
        for seed in 0..200 {
            let mut rng = Rng::new(seed);
            let mut knockout = drawn(2 + rng.below(20) as usize, seed);
            while let Some(pairing) = next_match(&knockout) {
                knockout.decide(pairing, rng.pick(&[None, Some(0), Some(1)]), true);
            }
            assert!(knockout.is_finished(), "seed {seed}");
        }
    }
}
