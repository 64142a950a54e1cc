//! Medals for clearing a level quickly. Their times follow from the pilot's, so each can be had.

use super::RunSpec;
use crate::machine::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// For any clear.
    Bronze,
    Silver,
    Gold,
}

impl RunSpec {
    /// The times for gold and silver on a built-in level, in whole seconds.
    pub fn medal_times(&self, level: usize) -> Option<[Ticks; 2]> {
        let id = format!("{} ", self.progress_at(level).1);
        let line = self.cartridge.pars.lines().find_map(|line| line.strip_prefix(&id));
        let par: Ticks = line.filter(|_| self.pack.is_none())?.parse().ok()?;
        Some(
            [par * 5 / 4, par * 2]
                .map(|time| time.next_multiple_of(crate::machine::TICKS_PER_SECOND)),
        )
    }

    pub fn medal(&self, level: usize, time: Ticks) -> Option<Medal> {
        let missed = self.medal_times(level)?.iter().filter(|&&most| time > most).count();
        Some([Medal::Gold, Medal::Silver, Medal::Bronze][missed])
    }
}
