//! Snake: eat fruit, grow, and keep clear of the walls and yourself. `docs/snake.md` is the manual.

mod art;
mod expedition;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;

use crate::machine::Button::{Down, Left, Right, Up};
use crate::machine::{Action, Cartridge, Color, Mode, Program, Tap, Tips, levels};
use level::{ARENA, DUEL, ENDLESS, RUSH};

const TAP: Tap = Tap::Step(1);

/// Snake.
pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Eat fruit before it shrinks. Miss the walls and your tail.",
    accent: Color::cube(1, 5, 1),
    actions: &[
        Action::new("steer", &[(Up, TAP), (Down, TAP), (Left, TAP), (Right, TAP)]),
        Action::new("dash", &[(tuning::DASH_BUTTON, TAP)]),
    ],
    timed_buttons: &[Up, Down, Left, Right, tuning::DASH_BUTTON],
    tips: Tips::always("Tap to turn. Two quick turns both happen."),
    modes: &[Mode::CAMPAIGN, ENDLESS, RUSH, DUEL, ARENA],
    tunes: art::TUNES,
    schema: level::SCHEMA,
    tileset: Some(show::TILESET),
    starter: level::STARTER,
    levels: levels!("snake":
        101 "01-first-bite", 2 "02-orchard", 3 "03-side-doors",
        102 "04-mouse-hunt", 103 "05-hedgehog-lane", 112 "06-the-glutton",

        6 "07-feast", 5 "08-wormholes", 105 "09-pyramids",
        8 "10-four-rooms", 104 "11-toll-gates", 113 "12-the-rattler",

        106 "13-thin-ice", 4 "14-no-fences", 9 "15-whirlpool",
        107 "16-rush-hour", 108 "17-bobsleigh", 114 "18-the-twin",

        109 "19-quarry", 7 "20-switchback", 10 "21-the-keep",
        110 "22-mongoose", 111 "23-the-crater", 115 "24-the-cobra",
    ),
    expedition: Some(expedition::EXPEDITION),
    ending: Some(show::ENDING),
    pars: include_str!("../../../levels/snake/pars"),
    version: 2,
    earlier_pars: &[(1, include_str!("../../../levels/snake/pars-1"))],
    ..Cartridge::new("snake", "Snake", Program::with_pilot::<show::SnakeShow, pilot::SnakePilot>())
};
