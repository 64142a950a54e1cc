//! Generates the stages of expeditions. A climb is a stack of storeys, with the obstacles of one idea
//! along them. The storeys and the obstacles are drawn in text files, in `levels/specbong`.

mod boss;
mod climb;
mod difficulty;
mod ideas;
mod layouts;
mod pieces;
mod scaffold;

use super::level::{Sky, Theme, UpgradeKind};
use crate::machine::{Expedition, LevelPlan, Rng};
use difficulty::Difficulty;

pub const EXPEDITION: Expedition =
    Expedition { length: LAP.len(), generate, upgrades: UpgradeKind::SPECS };

const LANDSCAPES: i32 = 99;

#[derive(Clone, Copy)]
enum Step {
    /// The easier of the two ideas that a world is dealt.
    FirstClimb,
    SecondClimb,
    HalfwayBoss,
    LastBoss,
}

const LAP: [(Theme, Step); 10] = [
    (Theme::Forest, Step::FirstClimb),
    (Theme::Forest, Step::SecondClimb),
    (Theme::Mill, Step::FirstClimb),
    (Theme::Mill, Step::SecondClimb),
    (Theme::Mill, Step::HalfwayBoss),
    (Theme::Cave, Step::FirstClimb),
    (Theme::Cave, Step::SecondClimb),
    (Theme::Peak, Step::FirstClimb),
    (Theme::Peak, Step::SecondClimb),
    (Theme::Peak, Step::LastBoss),
];

fn generate(plan: &LevelPlan, rng: &mut Rng) -> String {
    let (theme, step) = LAP[plan.step];
    let difficulty = Difficulty::of(plan);
    let mut dealer = Rng::new(plan.lap_seed);
    let [halfway_boss, last_boss] = boss::deal(&mut dealer);
    let [first_idea, second_idea] = ideas::deal(theme, &mut dealer);
    let mut level = match step {
        Step::FirstClimb => climb::build(first_idea, difficulty, rng),
        Step::SecondClimb => climb::build(second_idea, difficulty, rng),
        Step::HalfwayBoss => boss::build(halfway_boss, &boss::HALFWAY, difficulty, rng),
        Step::LastBoss => boss::build(last_boss, &boss::LAST, difficulty, rng),
    };
    level.set("theme", theme.spec().word);
    level.set("landscape", rng.between(1, LANDSCAPES));
    if theme.spec().uses_sky {
        level.set("sky", rng.pick(Sky::WORDS));
    }
    level.to_string()
}
