//! How hard a generated maze is.

use super::ideas::{Idea, LAP_LENGTH};
use crate::games::raybox::level::MOST_IN_A_WAVE;
use crate::games::raybox::tuning::*;
use crate::machine::LevelPlan;

#[derive(Clone, Copy)]
pub struct Difficulty {
    step: usize,
    /// What later laps have added to the step, less what refused attempts have taken away.
    extra: i32,
}

impl Difficulty {
    pub fn of(plan: &LevelPlan) -> Self {
        let laps = plan.lap.min(HARDEST_LAP) as i32;
        let easing = plan.attempt.min(MOST_EASINGS) as i32;
        Self { step: plan.step, extra: laps * DANGER_A_LAP - easing * DANGER_EASED_AN_ATTEMPT }
    }

    /// It is 0 in the first maze, and grows by 1 with each.
    fn danger(self) -> u32 {
        (self.step as i32 + self.extra).max(0) as u32
    }

    pub fn fury(self) -> u32 {
        // A boss is danger enough.
        let allowance = if self.step == LAP_LENGTH - 1 { BOSS_FURY_ALLOWANCE } else { 0 };
        let danger = self.danger().saturating_sub(allowance);
        1 + FURY_DANGERS.iter().filter(|&&least| danger >= least).count() as u32
    }

    /// The points of the monsters in a room that has `percent` of a hall's share.
    pub fn monster_points(self, percent: u32) -> u32 {
        (FIRST_HALL_POINTS + self.danger() * HALL_POINTS_A_DANGER) * percent / 100
    }

    /// The chance in a hundred that a place for a medkit has one.
    pub fn medkit_percent(self) -> u32 {
        100_u32.saturating_sub(self.danger() * MEDKIT_PERCENT_A_DANGER).max(LEAST_MEDKIT_PERCENT)
    }

    /// The tag of the floor plans that are the right size.
    pub fn plan_tag(self) -> &'static str {
        ["small", "small", "medium", "small", "medium", "medium", "medium", "large"]
            .get(self.step)
            .unwrap_or(&"boss")
    }

    /// The waves of the trap of `idea`. They grow from what suits the first maze of its world.
    pub fn waves(self, idea: &Idea) -> Vec<String> {
        let growth = (Idea::place_in_world(self.step) as i32 + self.extra) / DANGER_A_WAVE_MEMBER;
        let grown = |wave: &&str| {
            let length = (wave.len() as i32 + growth).clamp(1, MOST_IN_A_WAVE as i32);
            wave.chars().cycle().take(length as usize).collect()
        };
        idea.waves.iter().map(grown).collect()
    }
}
