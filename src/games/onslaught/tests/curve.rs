//! The difficulty curve, as a plain-keys pilot with slow fingers finds it.
//!
//! The levels are ordered by this measure. To print it, a row for each world, run
//! `cargo test --lib onslaught::tests::curve -- --ignored --nocapture`.

use super::*;
use crate::testing::PlainKeysPilot;

const SEEDS: u32 = 24;
/// Each press comes up to this much later than it was meant to.
const FUMBLE: Ticks = 10;
/// A death counts as this much time.
const DEATH: Ticks = 20 * TICKS_PER_SECOND;

/// The mean seconds that a level takes, with each death added.
fn effort(text: &str) -> u32 {
    let run = |seed: u32| {
        let mut game = start(text, seed.into(), SOLO);
        game.heroes[0].stats.endless_lives = true;
        let mut keys = PlainKeysPilot::new(&CARTRIDGE, &game.rules, FUMBLE, seed.into());
        let mut deaths = 0;
        while game.phase == Phase::Playing {
            let pad = keys.pad(&game.rules);
            game.rules.tick(&[pad], &mut Events::ignored());
            deaths += u32::from(game.heroes[0].life == Life::Dying { left: DEATH_SCENE });
        }
        game.age + deaths * DEATH
    };
    (0..SEEDS).map(run).sum::<Ticks>() / SEEDS / TICKS_PER_SECOND
}

#[test]
#[ignore = "plays 1,200 levels, and prints the effort of each"]
fn difficulty_rises_through_each_world_and_eases_after_each_boss() {
    let efforts = Vec::from_iter(CARTRIDGE.levels.iter().map(|level| effort(level.text)));
    let worlds = Vec::from_iter(efforts.chunks(10));
    let sum = |levels: &[u32]| levels.iter().sum::<u32>();
    for world in &worlds {
        println!("| {} |", Vec::from_iter(world.iter().map(u32::to_string)).join(" | "));
    }
    for world in &worlds {
        assert!(sum(&world[..3]) < sum(&world[3..6]) && sum(&world[3..6]) < sum(&world[6..9]));
    }
    for pair in worlds.windows(2) {
        assert!(pair[1][0] < pair[0][9] && sum(pair[1]) > sum(pair[0]));
    }
}
