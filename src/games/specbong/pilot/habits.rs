//! What makes a bot human: its presses come late, and now and then it stops to look.

use crate::machine::{Buttons, Rng, Skill, Ticks};

pub struct Habits {
    /// The most ticks by which a change of buttons is late.
    lateness: Ticks,
    /// It stops at one decision in this many, and for this many decisions.
    pauses: (u32, u32),
    rng: Rng,
    /// The ticks until the next change of buttons is made, and the decisions left of a pause.
    delay: Ticks,
    paused: u32,
}

impl Habits {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let (lateness, pauses) = match skill {
            Skill::Easy => (7, (8, 6)),
            Skill::Normal => (3, (16, 4)),
            Skill::Hard => (2, (32, 3)),
        };
        Self { lateness, pauses, rng: Rng::new(seed), delay: 0, paused: 0 }
    }

    /// The buttons that are down in the next tick, when `held` were and `wanted` should be.
    pub fn press(&mut self, held: Buttons, wanted: Buttons) -> Buttons {
        if wanted == held {
            return held;
        }
        if let Some(less) = self.delay.checked_sub(1) {
            self.delay = less;
            return held;
        }
        self.delay = self.rng.below(self.lateness + 1);
        wanted
    }

    /// Whether it would sooner stand at this decision.
    pub fn is_pausing(&mut self) -> bool {
        let (odds, length) = self.pauses;
        self.paused = match self.paused {
            0 if self.rng.one_in(odds) => length,
            left => left.saturating_sub(1),
        };
        self.paused > 0
    }
}
