//! How a level's place in the expedition sets its speed, its quota and its dangers.

use super::ideas::Goal;
use super::plot::Plot;
use crate::games::snake::tuning::*;
use crate::machine::{LevelBuilder, LevelPlan};

pub struct Difficulty {
    /// The level's row of [`EXPEDITION_STEPS`].
    step: ExpeditionStep,
    /// The laps that have been won, less some for a level that the pilot keeps losing.
    laps: u32,
    /// How many more pairs of patrols an idea has than at its gentlest.
    pub danger: u32,
}

impl Difficulty {
    pub fn of(plan: &LevelPlan) -> Self {
        let step = EXPEDITION_STEPS[plan.step];
        let easing = plan.attempt / ATTEMPTS_AN_EASING;
        let laps = (plan.lap.min(HARDEST_LAP as usize) as u32).saturating_sub(easing);
        let danger = (step.danger + laps.div_ceil(2)).min(MOST_DANGER).saturating_sub(easing);
        Self { step, laps, danger }
    }

    pub fn set_keys(&self, goal: Goal, level: &mut LevelBuilder) {
        // The first laps each add a square a second, and later ones half as much.
        let added_speed = self.laps.min(STEEP_LAPS) + self.laps.saturating_sub(STEEP_LAPS) / 2;
        level.set("speed", self.step.speed + added_speed);
        level.set("keeps", EXPEDITION_KEEPS - self.laps / 2);
        match goal {
            Goal::Meals(percent) => {
                level.set("quota", (self.step.quota + self.laps * MEALS_A_LAP) * percent / 100);
                if self.step.has_prize {
                    level.set("prize", "yes");
                }
            }
            Goal::Rival(kind) => level.set("rival", kind.spec().name),
        }
        if self.step.has_soft_walls && self.laps == 0 {
            level.set("walls", "soft");
        }
    }

    /// After the first lap, the beasts of the later worlds are met in all of them.
    pub fn add_complications(&self, goal: Goal, plot: &mut Plot) {
        if self.laps == 0 || matches!(goal, Goal::Rival(_)) {
            return;
        }
        if self.laps > 1 && plot.level.places_of('M').is_empty() && plot.rng.one_in(2) {
            plot.add_mongooses();
        } else {
            plot.add_hedgehogs(1);
        }
    }
}
