//! What differs between the ways of playing on one screen.

use crate::games::snake::level::{ENDLESS, Layout, RUSH};
use crate::games::snake::tuning::*;
use crate::machine::{ExtraLives, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The endless mode, and any level whose goal is to fill the board: no dash, and no multiplier.
    Plain,
    Campaign,
    Rush,
    Duel,
}

impl Variant {
    pub fn of(layout: &Layout, setup: &Setup) -> Self {
        let has_goal = layout.quota.is_some() || layout.rival.is_some();
        if setup.stats.len() > 1 {
            Self::Duel
        } else if setup.mode.name == RUSH.name {
            Self::Rush
        } else if setup.mode.name == ENDLESS.name || !has_goal {
            Self::Plain
        } else {
            Self::Campaign
        }
    }

    pub fn has_dash(self) -> bool {
        self != Self::Plain
    }

    /// Points do not decide a duel, so it has no multiplier.
    pub fn most_multiplier(self) -> u32 {
        match self {
            Self::Plain | Self::Duel => 1,
            Self::Campaign => MOST_MULTIPLIER,
            Self::Rush => MOST_RUSH_MULTIPLIER,
        }
    }

    pub fn extra_lives(self) -> Option<ExtraLives> {
        match self {
            Self::Plain => Some(PLAIN_EXTRA_LIVES),
            Self::Campaign => Some(CAMPAIGN_EXTRA_LIVES),
            Self::Rush | Self::Duel => None,
        }
    }

    /// What the tally pays. Where length can be spent on dashes, keeping it is worth more.
    pub fn points_a_segment(self) -> u32 {
        if self.has_dash() { POINTS_A_KEPT_SEGMENT } else { POINTS_A_SEGMENT }
    }
}
