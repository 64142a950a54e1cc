//! How a bot falls short of the pilot.

use crate::machine::{Skill, Ticks};

#[derive(Clone, Copy, Debug, Default)]
pub struct Handicap {
    /// It takes this much longer to change its mind, and fires up to this late.
    pub reaction: Ticks,
    /// The chances, in per cent, that it overlooks a danger, and that it pauses between two moves.
    pub overlooks: u32,
    pub hesitates: u32,
}

impl Handicap {
    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { reaction: 20, overlooks: 30, hesitates: 50 },
            Skill::Normal => Self { reaction: 11, overlooks: 8, hesitates: 25 },
            Skill::Hard => Self { reaction: 5, overlooks: 1, hesitates: 8 },
        }
    }
}
