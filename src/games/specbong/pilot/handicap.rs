//! What makes a bot human: its presses come late, and now and then it stops to look.

use crate::machine::{Buttons, BySkill, Lateness, PressDelay, Rng, Skill};

#[derive(Clone, Copy)]
struct Tuning {
    /// How late each change of buttons comes.
    lateness: Lateness,
    /// The bot stops to look at one decision in this many.
    pause_odds: u32,
    /// A pause lasts for this many decisions.
    pause_length: u32,
}

const TUNING: BySkill<Tuning> = BySkill {
    easy: Tuning { lateness: Lateness::between(0, 7), pause_odds: 8, pause_length: 6 },
    normal: Tuning { lateness: Lateness::between(0, 3), pause_odds: 16, pause_length: 4 },
    hard: Tuning { lateness: Lateness::between(0, 2), pause_odds: 32, pause_length: 3 },
};

pub struct Handicap {
    tuning: Tuning,
    rng: Rng,
    delay: PressDelay,
    /// The decisions that are left of a pause.
    pause_left: u32,
}

impl Handicap {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let tuning = TUNING.get(skill);
        Self { tuning, rng: Rng::new(seed), delay: PressDelay::new(tuning.lateness), pause_left: 0 }
    }

    /// The buttons that are down in the next tick, when `held` were and `wanted` should be.
    pub fn press(&mut self, held: Buttons, wanted: Buttons) -> Buttons {
        if wanted != held && self.delay.is_over(&mut self.rng) { wanted } else { held }
    }

    /// Whether the bot would sooner stand at this decision. It starts `percent` of the pauses
    /// that are usual for its skill.
    pub fn is_pausing(&mut self, percent: u32) -> bool {
        if self.pause_left > 0 {
            self.pause_left -= 1;
        } else if self.rng.below(100 * self.tuning.pause_odds) < percent {
            self.pause_left = self.tuning.pause_length;
        }
        self.pause_left > 0
    }
}
