//! Ticks that are played ahead of the keys, and may yet be played again.

use super::{Phase, Run};
use crate::machine::{Pad, Seats};

impl Run {
    /// Whether a level is being played and is not yet decided. Only then do late keys matter.
    pub fn is_undecided(&self) -> bool {
        self.phase() == Phase::Playing && self.rules().is_clock_running()
    }

    /// The lives of all its seats together.
    pub fn total_lives(&self) -> u32 {
        self.seats().map(|seat| u32::from(self.stats(seat).lives)).sum()
    }

    /// Advances one tick, for which the keys of the `awaited` seats may still arrive. Gives the seats
    /// whose fate the rules have deferred.
    pub(crate) fn preview(&mut self, pads: &[Pad], awaited: Seats) -> Seats {
        self.rules_mut().begin_preview(awaited);
        self.tick(pads);
        self.rules_mut().end_preview()
    }
}
