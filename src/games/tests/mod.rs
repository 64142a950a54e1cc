//! What holds for every game of the catalogue.

mod expeditions;
mod ghosts;

use super::CATALOGUE;
use crate::machine::{TICKS_PER_SECOND, Ticks};
use crate::run::{Demo, Phase, Playable};
use crate::testing::check_cartridge;

const PATIENCE: Ticks = 300 * TICKS_PER_SECOND;

/// Lets the pilot play one level to its end, shows `watch` every tick, and gives whether it won.
fn is_won<R: Playable>(mut demo: Demo<R>, mut watch: impl FnMut(&R)) -> bool {
    while demo.run.run().phase() == Phase::Playing && demo.run.run().clock() < PATIENCE {
        demo.tick();
        watch(&demo.run);
    }
    demo.run.run().has_just_cleared()
}

#[test]
fn every_game_passes_the_test_kit() {
    for game in CATALOGUE {
        check_cartridge(game);
    }
}
