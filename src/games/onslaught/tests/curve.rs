//! The difficulty curve, as a plain-keys pilot that makes mistakes finds it.

use super::*;
use crate::testing::PlainKeysPilot;

const SEEDS: u64 = 24;
/// Each press comes up to this much later than it was meant to.
const FUMBLE: Ticks = 2;

/// The lives that a level takes, over all the seeds.
fn deaths(level: &BuiltIn) -> u32 {
    let mut deaths = 0;
    for seed in 0..SEEDS {
        let mut world = World::start(&level.level(), &Setup::solo(seed)).unwrap();
        let mut keys = PlainKeysPilot::new(&CARTRIDGE, &world, FUMBLE, seed).with_mistakes();
        while world.phase == Phase::Playing {
            let pad = keys.pad(&world);
            world.tick(&[pad], &mut Events::ignored());
            deaths += u32::from(world.heroes[0].life == Life::Dying { left: DEATH_SCENE });
        }
    }
    deaths
}

#[test]
#[ignore = "plays 1,200 levels, and prints the deaths in each"]
fn difficulty_rises_through_each_world_and_eases_after_each_boss() {
    let deaths = Vec::from_iter(CARTRIDGE.levels.iter().map(deaths));
    let worlds = Vec::from_iter(deaths.chunks(10));
    println!("{worlds:?}");
    let sum = |levels: &[u32]| levels.iter().sum::<u32>();
    for world in &worlds {
        assert!(world[..9].chunks(3).map(sum).is_sorted(), "{world:?}");
    }
    for pair in worlds.windows(2) {
        assert!(pair[1][0] < pair[0][9] && sum(pair[1]) > sum(pair[0]), "{pair:?}");
    }
}
