//! Crossing: a frog crosses a road.

mod pilot;
mod rules;
mod show;

use halfblock::machine::{
    Action, Button, Cartridge, Color, Program, Schema, Tap, Tile, Tips, levels,
};
use std::process::ExitCode;

const HOP: [(Button, Tap); 4] = [
    (Button::Up, Tap::Step(1)),
    (Button::Down, Tap::Step(1)),
    (Button::Left, Tap::Step(1)),
    (Button::Right, Tap::Step(1)),
];

const TILES: [Tile; 3] = [
    Tile::new(".", "ground", ""),
    Tile::new("F", "frog", "The player starts here").single(),
    Tile::new("<>", "car", "It drives the way that it points"),
];

static CROSSING: Cartridge = Cartridge {
    goal: "Hop across the traffic to the top row",
    accent: Color::cube(3, 5, 1),
    actions: &[Action::new("hop", &HOP)],
    timed_buttons: &[Button::Up, Button::Down, Button::Left, Button::Right],
    tips: Tips::always("Tap a direction to hop one square."),
    schema: Schema { least: rules::GRID, most: rules::GRID, ..Schema::new(&TILES, &[]) },
    levels: levels!("../examples/crossing/levels": 1 "first-road"),
    ..Cartridge::new("crossing", "Crossing", Program::with_pilot::<show::Picture, pilot::Hopper>())
};

fn main() -> ExitCode {
    let mut games = halfblock::CATALOGUE.to_vec();
    games.push(&CROSSING);
    // The console keeps its list of games for as long as the program runs.
    halfblock::main(games.leak())
}

#[test]
fn the_cartridge_is_sound() {
    halfblock::testing::check_cartridge(&CROSSING);
}
