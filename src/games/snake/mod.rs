//! Snake: eat fruit, grow, and keep clear of the walls and yourself. `docs/snake.md` is the manual.

mod art;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;
mod twists;

use crate::machine::Button::{Down, Left, Right, Up};
use crate::machine::{Action, Cartridge, Color, Mode, ModeKind, Program, Tap, Tips, levels};

const TAP: Tap = Tap::Step(1);
const ENDLESS: Mode =
    Mode { name: "endless", levels: Some(levels!("snake": 1 "00-open-field")), ..Mode::CAMPAIGN };
const DUEL: Mode = Mode {
    seats: 2..=4,
    ..Mode::versus("duel", "Outlive the rest, or be first to 10 meals, to win a round")
};

const ARENA: Mode = Mode {
    seats: 1..=tuning::ARENA_SEATS,
    levels: Some(levels!("snake":
        201 "arena-meadow", 202 "arena-dunes", 203 "arena-floes", 204 "arena-ashes",
    )),
    ..Mode::for_rivals(
        "arena",
        ModeKind::DropIn {
            contest: "Eat, grow and cut rivals off. A crash ends your score",
            filled_seats: 8,
        },
    )
};

/// Snake.
pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Eat fruit before it shrinks. Miss the walls and your tail.",
    accent: Color::cube(1, 5, 1),
    actions: &[Action::new("steer", &[(Up, TAP), (Down, TAP), (Left, TAP), (Right, TAP)])],
    tips: Tips::always("Tap to turn. Two quick turns both happen."),
    modes: &[Mode::CAMPAIGN, ENDLESS, DUEL, ARENA],
    tunes: art::TUNES,
    schema: level::SCHEMA,
    tileset: Some(show::TILESET),
    starter: level::STARTER,
    levels: levels!("snake":
        101 "01-first-bite", 2 "02-orchard", 3 "03-side-doors",
        102 "04-mouse-hunt", 103 "05-hedgehog-lane",
        6 "06-feast", 5 "07-wormholes", 104 "08-toll-gates",
        105 "09-pyramids", 8 "10-four-rooms",
        4 "11-no-fences", 106 "12-thin-ice", 9 "13-whirlpool",
        107 "14-rush-hour", 108 "15-bobsleigh",
        109 "16-quarry", 7 "17-switchback", 10 "18-the-keep",
        110 "19-mongoose", 111 "20-the-crater",
    ),
    ending: Some(show::ENDING),
    twists: twists::TWISTS,
    pars: include_str!("../../../levels/snake/pars"),
    version: 2,
    earlier_pars: &[(1, include_str!("../../../levels/snake/pars-1"))],
    ..Cartridge::new("snake", "Snake", Program::with_pilot::<show::SnakeShow, pilot::SnakePilot>())
};
