//! Generates the levels of an expedition: two in each world, and a rival after every second world.

mod desert;
mod difficulty;
mod garden;
mod glacier;
mod ideas;
mod lairs;
mod patrols;
mod plot;
mod shapes;
mod start;
mod volcano;

use super::level::RivalKind::{Cobra, Glutton, Rattler, Twin};
use super::level::{Ground, UpgradeKind};
use super::tuning::EXPEDITION_STEPS;
use crate::machine::{Expedition, LevelPlan, Rng};
use difficulty::Difficulty;
use ideas::Idea;
use plot::Plot;

pub const EXPEDITION: Expedition =
    Expedition { length: LAP_LENGTH, generate, upgrades: UpgradeKind::SPECS };

const LAP_LENGTH: usize = EXPEDITION_STEPS.len();

fn generate(plan: &LevelPlan, rng: &mut Rng) -> String {
    let (ground, idea) = deal_lap(plan.lap_seed)[plan.step];
    let difficulty = Difficulty::of(plan);
    let mut plot = Plot::new(rng.fork(), difficulty.danger);
    plot.level.set("name", idea.name);
    plot.level.set("hint", idea.hint);
    plot.level.set("ground", ground.spec().name);
    plot.level.set("theme", rng.pick(ideas::themes_of(ground)).spec().name);
    difficulty.set_keys(idea.goal, &mut plot.level);
    (idea.draw)(&mut plot);
    difficulty.add_complications(idea.goal, &mut plot);
    start::place_start(&mut plot, idea.goal);
    plot.level.to_string()
}

/// The ground and the idea of each level of a lap.
fn deal_lap(lap_seed: u64) -> [(Ground, &'static Idea); LAP_LENGTH] {
    let mut rng = Rng::new(lap_seed);
    let mut deal_two = |ground: Ground, ideas: &'static [Idea]| {
        let mut places = Vec::from_iter(0..ideas.len() as u32);
        rng.shuffle(&mut places);
        // Ideas are listed from the easiest, and the easier of the two comes first.
        [places[0].min(places[1]), places[0].max(places[1])]
            .map(|place| (ground, &ideas[place as usize]))
    };
    let [first, second] = deal_two(Ground::Garden, garden::IDEAS);
    let [third, fourth] = deal_two(Ground::Desert, desert::IDEAS);
    let [sixth, seventh] = deal_two(Ground::Glacier, glacier::IDEAS);
    let [eighth, ninth] = deal_two(Ground::Volcano, volcano::IDEAS);

    // The glutton and the rattler are also met halfway, so they end fewer laps.
    let boss = rng.pick(&[Glutton, Rattler, Twin, Twin, Cobra, Cobra]);
    let mut lesser_rivals = vec![Glutton, Rattler];
    lesser_rivals.retain(|&kind| kind != boss);
    let fifth = (Ground::Desert, lairs::of(rng.pick(&lesser_rivals)));
    // The twin's holes are in ice.
    let last_ground = if boss == Twin { Ground::Glacier } else { Ground::Volcano };
    let last = (last_ground, lairs::of(boss));
    [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, last]
}
