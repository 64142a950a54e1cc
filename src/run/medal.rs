//! Medals for clearing a level quickly. Their times follow from the pilot's, so each can be had.

use super::{Par, RunSpec};
use crate::machine::{TICKS_PER_SECOND, Ticks};
use crate::records::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For any clear.
    Bronze,
    Silver,
    Gold,
}

/// The longest times that win each medal on one level, in whole seconds' worth of ticks.
#[derive(Clone, Copy, Debug)]
pub struct MedalTimes {
    pub gold: Ticks,
    pub silver: Ticks,
}

impl Medal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

impl MedalTimes {
    /// Those of a level that the pilot clears in `ticks`.
    pub fn for_par(ticks: Ticks) -> Self {
        let gold = (ticks * 5 / 4).next_multiple_of(TICKS_PER_SECOND);
        let silver = (ticks * 2).next_multiple_of(TICKS_PER_SECOND);
        Self { gold, silver }
    }

    pub fn medal(self, time: Ticks) -> Medal {
        if time <= self.gold {
            Medal::Gold
        } else if time <= self.silver {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }

    /// The next medal up from that which `time` wins, with how much too slow that is for it.
    pub fn next_medal(self, time: Ticks) -> Option<(Medal, Ticks)> {
        match self.medal(time) {
            Medal::Bronze => Some((Medal::Silver, time - self.silver)),
            Medal::Silver => Some((Medal::Gold, time - self.gold)),
            Medal::Gold => None,
        }
    }
}

/// A player's medals in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MedalCount {
    /// The levels on which they have any.
    pub won: usize,
    pub gold: usize,
    /// The levels that have medals.
    pub possible: usize,
}

/// Finds a level in a cartridge's `pars`. Gives its place in that list, and its medal times.
fn find_par(pars: &str, level_id: u32) -> Option<(usize, MedalTimes)> {
    let Par { line, ticks, .. } = Par::find(pars, &level_id.to_string())?;
    Some((line, MedalTimes::for_par(ticks)))
}

impl RunSpec {
    /// Built-in levels have medals, and so do those of a pack that the pilot has played.
    pub fn medal_times(&self, level: usize) -> Option<MedalTimes> {
        if self.mode.levels.is_some() {
            return None;
        }
        find_par(self.pars(), self.level_id(level)).map(|(_, times)| times)
    }

    /// The best medal that a player has won on `level`, under these rules or earlier ones.
    pub fn medal_won(
        &self,
        level: usize,
        best_time_on: impl Fn(&Board) -> Option<Ticks>,
    ) -> Option<Medal> {
        let times = self.medal_times(level)?;
        let mut best = best_time_on(&self.level_boards(level).time).map(|time| times.medal(time));
        let earlier_pars = if self.pack.is_some() { &[] } else { self.cartridge.earlier_pars };
        for &(version, pars) in earlier_pars {
            if let Some((earlier_index, times)) = find_par(pars, self.level_id(level)) {
                let board = Board { version, ..self.level_boards(earlier_index).time };
                best = best.max(best_time_on(&board).map(|time| times.medal(time)));
            }
        }
        best
    }

    pub fn count_medals(&self, best_time_on: impl Fn(&Board) -> Option<Ticks>) -> MedalCount {
        let mut count = MedalCount::default();
        for level in (0..self.count()).filter(|&level| self.medal_times(level).is_some()) {
            let medal = self.medal_won(level, &best_time_on);
            count.possible += 1;
            count.won += usize::from(medal.is_some());
            count.gold += usize::from(medal == Some(Medal::Gold));
        }
        count
    }
}
