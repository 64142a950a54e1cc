//! What holds for every game of the catalogue.

mod daily;
mod ghosts;

use crate::machine::{AnyGame, Cartridge, Cues, Level, Seat, Setup, TICKS_PER_SECOND, Ticks};

const PATIENCE: Ticks = 300 * TICKS_PER_SECOND;

/// Lets the pilot play `level` to its end, and shows `watch` every tick.
fn fly(
    cartridge: &Cartridge,
    level: &Level,
    setup: &Setup,
    mut watch: impl FnMut(&dyn AnyGame),
) -> Box<dyn AnyGame> {
    let mut game = cartridge.start(level, setup).unwrap();
    let mut pilot = cartridge.program.pilot.unwrap()(&*game, Seat::FIRST, None);
    for _ in 0..PATIENCE {
        if game.outcome().is_some() {
            break;
        }
        let pad = pilot.pad(&*game);
        game.tick(&[pad], &mut Cues::default());
        watch(&*game);
    }
    game
}
