//! SpecBong: climb a snowy scaffold to a penguin while a yeti rolls snowballs down it.

mod art;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;

use crate::machine::Button::{Down, Left, Right, Up};
use crate::machine::{Action, Cartridge, Color, Mode, Program, Tap, levels};

pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Jump the yeti's snowballs and climb to the penguin",
    accent: Color::cube(2, 4, 5),
    actions: &[
        Action::new("run", &[(Left, Tap::Run), (Right, Tap::Run)]),
        Action::new("climb", &[(Up, Tap::Hold), (Down, Tap::Hold)]),
        Action::new("jump", &[(tuning::JUMP, Tap::Step(1))]),
    ],
    map: Some("whole stage"),
    modes: &[Mode::CAMPAIGN, Mode::versus("race", "The first to reach the penguin wins")],
    splits: true,
    tunes: &[art::tunes::TUNE],
    schema: level::SCHEMA,
    levels: levels!("specbong":
        1 "01-first-snow", 2 "02-rotten-rungs", 3 "03-mind-the-gap", 4 "04-cable-cars",
        5 "05-black-ice", 6 "06-double-trouble", 7 "07-the-sawmill", 8 "08-the-crevasse",
        9 "09-icicle-alley", 10 "10-the-summit",
    ),
    ..Cartridge::new("specbong", "SpecBong", Program::with_pilot::<show::Show, pilot::Pilot>())
};
