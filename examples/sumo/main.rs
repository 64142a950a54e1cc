//! Sumo: two rivals shove each other out of a shrinking ring. It uses the public API alone, and has
//! a pilot, assets, levels and tests. Try `cargo run --example sumo -- play sumo --bots 1`.

mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;

use halfblock::machine::{
    Action, Button, Cartridge, Catalogue, Color, Mode, Program, Schema, Tap, Tips, levels, tunes,
};
use std::process::ExitCode;

const GOAL: &str = "Shove your rival out of the ring three times";

const WALK: [(Button, Tap); 4] = [
    (Button::Up, Tap::Hold),
    (Button::Down, Tap::Hold),
    (Button::Left, Tap::Hold),
    (Button::Right, Tap::Hold),
];

static SUMO: Cartridge = Cartridge {
    goal: GOAL,
    accent: Color::cube(5, 3, 1),
    // A charge aims itself and a brace times itself, so neither needs a key to be held.
    actions: &[
        Action::new("walk", &WALK),
        Action::new("charge", &[(Button::A, Tap::Step(1))]),
        Action::new("brace", &[(Button::B, Tap::Step(1))]),
    ],
    timed_buttons: &[Button::A, Button::B],
    tips: Tips::always("When your rival crouches, brace or step aside. You cannot walk out."),
    modes: &[Mode::versus("match", GOAL)],
    schema: Schema {
        least: rules::GRID,
        most: rules::GRID,
        ..Schema::new(&rules::TILES, &[rules::SLIDE, rules::THEME])
    },
    // These macros look in the crate's `levels` and `assets`. A game with a crate of its own would
    // keep its files there, and write "sumo" and "sumo/music".
    levels: levels!("../examples/sumo/levels": 1 "shrine", 2 "festival", 3 "floe"),
    tunes: tunes!("../examples/sumo/assets/music": "circling", "deciding-bout"),
    ..Cartridge::new("sumo", "Sumo", Program::with_pilot::<show::Picture, pilot::Bot>())
};

fn main() -> ExitCode {
    static CATALOGUE: Catalogue = &[&SUMO];
    halfblock::main(CATALOGUE)
}
