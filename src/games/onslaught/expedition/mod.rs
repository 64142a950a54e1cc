//! Generates the levels of expeditions: two in each of the first four worlds, one in the volcano,
//! and a boss.
//!
//! `ideas` deals each level its idea. `terrain` puts that idea's `pieces` together, `cast` adds the
//! monsters and the start, and `survey` refuses a maze that cannot all be travelled. `arena` makes
//! the boss's level.

mod arena;
mod cast;
mod difficulty;
pub mod ideas;
mod pieces;
pub mod survey;
mod terrain;

use super::level::UpgradeKind;
use super::tuning::*;
use crate::machine::{Expedition, LevelBuilder, LevelPlan, Rng};
use difficulty::Difficulty;
use ideas::{Condition, Idea};

pub const EXPEDITION: Expedition =
    Expedition { length: ideas::LEVELS_BEFORE_BOSS + 1, generate, upgrades: UpgradeKind::SPECS };

/// Most mazes pass the survey, so this is never reached in practice.
const MOST_MAZES: usize = 100;

fn generate(plan: &LevelPlan, rng: &mut Rng) -> String {
    let difficulty = Difficulty::of(plan);
    let Some(idea) = ideas::deal(plan.lap_seed).into_iter().nth(plan.step) else {
        return arena::build(plan, difficulty, rng).to_string();
    };
    // Only the later laps add a second condition, and a level that was too hard does without.
    let is_twisted = plan.lap > 0 && plan.attempt == 0 && idea.condition.is_none();
    let twist = (is_twisted && !rng.one_in(3)).then(|| rng.pick(&Condition::TWISTS));
    let is_tall = difficulty.allows_tall_level() && rng.one_in(2);
    let mut text = String::new();
    for _ in 0..MOST_MAZES {
        let mut level = terrain::build(idea, is_tall, rng);
        describe(&mut level, idea, twist, difficulty);
        cast::populate(&mut level, idea, difficulty, rng);
        text = level.to_string();
        if survey::is_sound(&text) {
            break;
        }
    }
    text
}

/// Sets every key but `monsters`. A `twist` is a condition with the word that it adds to the name.
fn describe(
    level: &mut LevelBuilder,
    idea: &Idea,
    twist: Option<(&str, Condition)>,
    difficulty: Difficulty,
) {
    match twist {
        Some((word, _)) => level.set("name", format_args!("{word} {}", idea.name)),
        None => level.set("name", idea.name),
    }
    level.set("hint", idea.hint);
    level.set("theme", idea.world.spec().name);
    level.set("time", difficulty.along(EXPEDITION_TIME));
    level.set("pace", difficulty.along(EXPEDITION_PACE));
    level.set("interval", difficulty.along(EXPEDITION_INTERVAL));
    level.set("crowd", difficulty.along(EXPEDITION_CROWD));
    level.set("fuse", difficulty.along(EXPEDITION_FUSE));
    level.set("burst", "revive");
    match twist.map(|(_, condition)| condition).or(idea.condition) {
        None => {}
        Some(Condition::Dark) => level.set("light", "dark"),
        Some(Condition::Wind) => level.set("wind", "right"),
        Some(Condition::ShortFuse) => level.set("fuse", SHORT_FUSE),
        Some(Condition::ShortTime) => level.set("time", difficulty.along(SHORT_TIME)),
        Some(Condition::Waves) => {
            level.set("order", "waves");
            level.set("interval", EXPEDITION_INTERVAL.last);
        }
    }
}
