//! A chain: the tokens that a hero has taken in quick succession.

use crate::games::onslaught::level::UpgradeKind;
use crate::games::onslaught::tuning::*;
use crate::machine::{Ticks, Upgrades};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    pub length: u32,
    /// How long the next token has to continue it.
    pub time_left: Ticks,
    /// All that it has paid.
    pub points: u32,
    /// Its hero has the long chain, and so it waits longer.
    pub is_patient: bool,
}

impl Chain {
    /// A chain that has no token yet.
    pub fn new(upgrades: Upgrades) -> Self {
        Self { is_patient: upgrades.has(UpgradeKind::LongChain), ..Self::default() }
    }

    /// Adds a token, and gives what that pays.
    pub fn extend(&mut self) -> u32 {
        self.length += 1;
        self.time_left = self.window();
        let points = self.last_token_points() + self.rank_bonus().unwrap_or(0);
        self.points += points;
        points
    }

    /// The time that its last token gave it. A chain is hard to start, and easier to keep going.
    pub fn window(self) -> Ticks {
        let usual = (FIRST_CHAIN_WINDOW + self.length.saturating_sub(1) * CHAIN_WINDOW_GROWTH)
            .min(LONGEST_CHAIN_WINDOW);
        if self.is_patient { usual * LONG_CHAIN_FACTOR } else { usual }
    }

    pub fn last_token_points(self) -> u32 {
        self.length * TOKEN_POINTS
    }

    pub fn rank(self) -> u32 {
        self.length / TOKENS_PER_RANK
    }

    /// The bonus that the last token paid, if it raised the rank.
    pub fn rank_bonus(self) -> Option<u32> {
        self.length.is_multiple_of(TOKENS_PER_RANK).then_some(RANK_POINTS * self.rank().pow(2))
    }

    pub fn is_fever(self) -> bool {
        self.length >= FEVER_CHAIN
    }

    pub fn has_run_out(self) -> bool {
        self.length > 0 && self.time_left == 0
    }
}
