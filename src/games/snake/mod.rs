//! Snake: eat fruit, grow, and keep clear of the walls and yourself. `docs/snake.md` is the manual.

mod art;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;

use crate::machine::Button::{Down, Left, Right, Up};
use crate::machine::{Action, Cartridge, Color, Mode, Program, Tap, Tips, levels};

const TAP: Tap = Tap::Step(1);
const DUEL: Mode = Mode {
    counts_lives: true,
    ..Mode::versus("duel", "Outlive your rival, or eat 10 fruit first, to win a round")
};

/// Snake.
pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Eat fruit before it shrinks. Miss the walls and your tail.",
    accent: Color::cube(1, 5, 1),
    actions: &[Action::new("steer", &[(Up, TAP), (Down, TAP), (Left, TAP), (Right, TAP)])],
    tips: Tips::always("Tap to turn. Two quick turns both happen."),
    modes: &[Mode::CAMPAIGN, DUEL],
    tunes: &[art::TUNE],
    schema: level::SCHEMA,
    levels: levels!("snake":
        1 "01-open-field", 2 "02-orchard", 3 "03-side-doors", 4 "04-no-fences", 5 "05-wormholes",
        6 "06-feast", 7 "07-switchback", 8 "08-four-rooms", 9 "09-whirlpool", 10 "10-the-keep",
    ),
    ..Cartridge::new("snake", "Snake", Program::with_pilot::<show::SnakeShow, pilot::SnakePilot>())
};
