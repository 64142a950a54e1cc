//! The line that a player can paste to a friend after a daily challenge.

use crate::machine::Seat;
use crate::run::Run;
use crate::time::date;
use std::fmt;

pub struct DailyResult {
    pub game: &'static str,
    pub day: u32,
    pub score: u32,
    clears: usize,
    lap_length: usize,
}

impl DailyResult {
    /// None unless `run` is a ranked daily challenge.
    pub fn of(run: &Run) -> Option<Self> {
        Some(Self {
            game: run.spec().cartridge.title,
            day: run.spec().day.filter(|_| run.is_ranked())?,
            score: run.stats(Seat::FIRST).score,
            clears: run.clears(),
            lap_length: run.lap_length()?,
        })
    }
}

/// As in `halfblock Snake 2027-01-31 [#####----] 12345 points`. It is ASCII, so any chat keeps it whole.
impl fmt::Display for DailyResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cleared = self.clears.min(self.lap_length);
        let route = "#".repeat(cleared) + &"-".repeat(self.lap_length - cleared);
        write!(f, "halfblock {} {} [{route}]", self.game, date(self.day))?;
        if self.clears > self.lap_length {
            write!(f, "+{}", self.clears - self.lap_length)?;
        }
        write!(f, " {} points", self.score)
    }
}
