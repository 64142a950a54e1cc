//! Onslaught: a platform shooter in a maze that wraps both ways.
//!
//! `level` has the tables of monsters, bosses, power-ups and themes, each of which says how to add
//! one. `rules` plays a level, `show` draws it with what `art` loads, and `pilot` plays a seat.

mod art;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;
mod twists;

use crate::machine::{Action, Button, Cartridge, Mode, Program, Size, Tap, levels};
use pilot::Autopilot;
use show::Scene;

/// The game.
pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Shoot every monster and grab its token before time is up",
    accent: art::ACCENT,
    actions: &[
        Action::new("run", &[(Button::Left, Tap::Run), (Button::Right, Tap::Run)]),
        Action::new("jump", &[(tuning::JUMP_BUTTON, Tap::Step(1))]),
        Action::new("fire", &[(tuning::FIRE_BUTTON, Tap::Burst)]),
    ],
    map: Some("map"),
    modes: &[Mode::CAMPAIGN, Mode { seats: 2..=4, ..Mode::COOP }],
    splits: true,
    stage_size: Some(Size::new(128, 112)),
    tunes: level::TUNES,
    tileset: Some(show::TILESET),
    starter: level::STARTER,
    ending: Some(show::ENDING),
    schema: level::SCHEMA,
    levels: levels!("onslaught":
        1 "01-sunday-drivers", 2 "02-round-and-round", 101 "03-jack-in-the-box",
        5 "04-the-long-lunch", 102 "05-the-potting-shed", 11 "06-can-of-worms",
        9 "07-flea-circus", 103 "08-the-old-oak", 18 "09-buried-treasure",
        104 "10-the-big-cheese",

        105 "11-going-up", 3 "12-jelly-lagoon", 8 "13-spring-tide",
        106 "14-rock-pools", 108 "15-starfish", 109 "16-the-plughole",
        107 "17-the-wreck", 21 "18-the-food-chain", 15 "19-deep-dive",
        110 "20-queen-jelly",

        10 "21-assembly-line", 7 "22-night-watch", 111 "23-tradesmans-door",
        112 "24-sorting-office", 4 "25-packing-room", 16 "26-rush-hour",
        114 "27-open-plan", 113 "28-the-treadmill", 22 "29-dalek-foundry",
        115 "30-the-foreman",

        116 "31-thin-ice", 6 "32-cold-spirits", 12 "33-star-turn",
        17 "34-stepping-stones", 117 "35-snowball-fight", 20 "36-witching-hour",
        118 "37-ice-fishing", 23 "38-avalanche", 119 "39-the-igloos",
        120 "40-the-snow-flea",

        121 "41-warm-welcome", 13 "42-sticky-fingers", 123 "43-heat-wave",
        122 "44-the-belfry", 19 "45-fire-walk", 125 "46-old-friends",
        124 "47-the-chimney", 14 "48-the-keep", 24 "49-onslaught",
        126 "50-the-imp-king",
    ),
    twists: twists::TWISTS,
    pars: include_str!("../../../levels/onslaught/pars"),
    version: 2,
    earlier_pars: &[(1, include_str!("../../../levels/onslaught/pars-1"))],
    ..Cartridge::new("onslaught", "Onslaught", Program::with_pilot::<Scene, Autopilot>())
};
