//! The multiplier that meals in quick succession build.

use crate::games::snake::tuning::{CHAIN_WINDOWS, Steps};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    /// The meals in it, up to the highest multiplier. It is 0 while there is no chain.
    links: u32,
    /// The steps within which the next meal has to come.
    pub steps_left: Steps,
}

impl Chain {
    /// What its latest meal was multiplied by.
    pub fn multiplier(self) -> u32 {
        self.links.max(1)
    }

    pub fn is_running(self) -> bool {
        self.links > 0
    }

    /// The steps that its latest meal allowed for the next.
    pub fn window(self) -> Steps {
        CHAIN_WINDOWS[self.multiplier() as usize - 1]
    }

    /// Adds a meal. Where the `most` that it may multiply by is 1, there are no chains.
    pub fn extend(&mut self, most: u32) {
        if most > 1 {
            self.links = (self.links + 1).min(most);
            self.steps_left = self.window();
        }
    }

    /// Counts a step off, before its meals. If none was left, it gives the multiplier that is lost.
    pub fn run_down(&mut self) -> Option<u32> {
        if self.steps_left > 0 {
            self.steps_left -= 1;
            return None;
        }
        self.end()
    }

    /// Puts the fuse out, and gives the multiplier that is lost, if it was alight.
    pub fn end(&mut self) -> Option<u32> {
        let lost = self.is_running().then_some(self.links);
        *self = Self::default();
        lost
    }

    /// Lights a whole fuse at this `multiplier`.
    pub fn relight(&mut self, multiplier: u32) {
        self.links = multiplier;
        self.steps_left = self.window();
    }
}
