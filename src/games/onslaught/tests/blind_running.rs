//! Players who run one way and fire, and never look at the screen.

use super::*;

/// The ticks from one jump to the next, if there are any.
const JUMP_INTERVALS: [Option<Ticks>; 6] = [None, Some(15), Some(30), Some(36), Some(45), Some(70)];
/// An empty clock costs a life and starts again, so this is time for more than one try.
const PATIENCE: Ticks = 180 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
struct BlindRunner {
    direction: Button,
    jump_interval: Option<Ticks>,
}

impl BlindRunner {
    fn all() -> impl Iterator<Item = Self> {
        [Button::Left, Button::Right].into_iter().flat_map(|direction| {
            JUMP_INTERVALS.map(|jump_interval| Self { direction, jump_interval })
        })
    }

    fn held(self, tick: Ticks) -> Buttons {
        let running = Buttons::from(self.direction) | FIRE_BUTTON;
        let jumps = self.jump_interval.is_some_and(|interval| tick.is_multiple_of(interval));
        if jumps { running | JUMP_BUTTON } else { running }
    }

    fn clears(self, level: &Level, seed: u64) -> bool {
        let mut world = World::start(level, &Setup::solo(seed)).unwrap();
        let mut pad = Pad::default();
        for tick in 1..=PATIENCE {
            pad = pad.then(self.held(tick));
            world.tick(&[pad], &mut Events::ignored());
            if world.phase != Phase::Playing {
                break;
            }
        }
        matches!(world.phase, Phase::Won(_))
    }
}

/// The number in this environment variable, or `default`.
fn number_from_env(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// For more seeds, from another start: `SEEDS=50 FIRST_SEED=1000 cargo test --lib no_blind_runner`
#[test]
fn no_blind_runner_clears_a_level_past_the_first() {
    let first_seed = number_from_env("FIRST_SEED", 0);
    let all_seeds = first_seed..first_seed + number_from_env("SEEDS", 3);
    let mut cleared = Vec::new();
    for (number, built_in) in (1..).zip(CARTRIDGE.levels).skip(1) {
        let level = built_in.level();
        for runner in BlindRunner::all() {
            let seeds = all_seeds.clone().filter(|&seed| runner.clears(&level, seed));
            cleared.extend(seeds.map(|seed| format!("level {number}, seed {seed}: {runner:?}")));
        }
    }
    assert!(cleared.is_empty(), "{}", cleared.join("\n"));
}
