//! SpecBong: climb a snowy scaffold to a penguin while a yeti rolls snowballs down it.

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
use crate::machine::{Action, Cartridge, Color, Mode, ModeKind, Program, Size, Tap, levels};

const RACE: Mode = Mode {
    seats: 2..=tuning::MOST_SEATS,
    ..Mode::for_rivals(
        "race",
        ModeKind::Rounds {
            contest: "Three stages, with points for places at each finish",
            rounds: 3,
        },
    )
};

pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Jump the yeti's snowballs and climb to the penguin",
    accent: Color::cube(2, 4, 5),
    actions: &[
        Action::new("run", &[(Left, Tap::Run), (Right, Tap::Run)]),
        Action::new("climb", &[(Up, Tap::Hold), (Down, Tap::Hold)]),
        Action::new("jump", &[(tuning::JUMP, Tap::Step(1))]),
    ],
    timed_buttons: &[Left, Right, Up, Down, tuning::JUMP],
    map: Some("map"),
    modes: &[Mode::CAMPAIGN, RACE],
    expedition: Some(expedition::EXPEDITION),
    splits: true,
    stage_size: Some(Size::new(80, 100)),
    tunes: art::tunes::TUNES,
    ending: Some(show::ending::ENDING),
    tileset: Some(show::tileset::TILESET),
    starter: level::STARTER,
    schema: level::SCHEMA,
    levels: levels!("specbong":
        1 "01-first-snow",
        2 "02-rotten-rungs",
        3 "03-mind-the-gap",
        101 "04-timber",
        4 "05-cable-cars",
        7 "06-the-sawmill",
        6 "07-double-trouble",
        102 "08-full-steam",
        8 "09-the-crevasse",
        9 "10-icicle-alley",
        5 "11-black-ice",
        103 "12-the-belfry",
        105 "13-thunderhead",
        104 "14-gale-ridge",
        10 "15-the-summit",
        106 "16-return-to-sender",
    ),
    pars: include_str!("../../../levels/specbong/pars"),
    version: 2,
    earlier_pars: &[(1, include_str!("../../../levels/specbong/pars-1"))],
    ..Cartridge::new("specbong", "SpecBong", Program::with_pilot::<show::Show, pilot::Pilot>())
};
