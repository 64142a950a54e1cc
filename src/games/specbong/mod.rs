//! SpecBong: climb a snowy scaffold to a penguin while a yeti rolls snowballs down it.

mod art;
mod assist;
mod backdrop;
mod climber;
mod draw;
mod event;
mod feedback;
mod game;
mod icicle;
mod level;
mod pilot;
mod player;
mod route;
mod rules;
mod scenery;
mod snow;
mod stage;
#[cfg(test)]
mod tests;
mod tune;
mod tuning;

pub use game::SpecBong;

use crate::machine::{Cartridge, Color, Control, Duo, Scheme, boot, levels};

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "specbong",
    title: "SpecBong",
    goal: "Jump the yeti's snowballs and climb to the penguin",
    accent: Color::cube(2, 4, 5),
    scheme: Scheme::Platform,
    controls: &[
        (Control::LeftRight, "run"),
        (Control::UpDown, "climb"),
        (Control::Jump, "jump"),
        (Control::Zoom, "whole stage"),
    ],
    duos: &[Duo::versus("race", "The first to reach the penguin wins", false)],
    splits: true,
    tune: tune::TUNE,
    levels: levels!("specbong":
        "01-first-snow",
        "02-rotten-rungs",
        "03-mind-the-gap",
        "04-cable-cars",
        "05-black-ice",
        "06-double-trouble",
        "07-the-sawmill",
        "08-the-crevasse",
        "09-icicle-alley",
        "10-the-summit",
    ),
    boot: boot::<SpecBong>,
};
