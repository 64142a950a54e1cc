//! halfblock, a games console for the terminal.
//!
//! A game is a [`Cartridge`](machine::Cartridge), built on [`machine`]. Hand a list of them to
//! [`main`], and they get the menus, the command line, SSH, joypads and recording.
//! `examples/catch.rs` is a whole game, and `docs/writing-a-game.md` builds another step by step.
#![deny(missing_docs)]

mod games;
pub mod machine;
pub mod testing;

pub use games::CATALOGUE;
#[doc(inline)]
pub use host::main;

// These are open to the tests and the benchmarks alone, and may change in any release.
#[doc(hidden)]
pub mod arcade;
#[doc(hidden)]
pub mod console;
#[doc(hidden)]
pub mod controls;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod terminal;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod time;

/// Makes a property test run the same `cases` every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
