//! halfblock, a games console for the terminal. `docs/architecture.md` is the map.

pub mod arcade;
pub mod console;
pub mod controls;
pub mod games;
pub mod host;
pub mod machine;
pub mod sound;
pub mod store;
pub mod terminal;

/// Time since the host started. Only the host reads a clock; everything else is told the time.
pub type Time = std::time::Duration;

/// Makes a property test run the same `cases` every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
