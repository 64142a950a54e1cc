//! Onslaught: a platform shooter in a maze that wraps both ways.

mod art;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;

use crate::machine::{Action, Button, Cartridge, Mode, Program, Tap, levels};
use {pilot::Autopilot, show::Scene};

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
    modes: &[Mode::CAMPAIGN, Mode::COOP],
    splits: true,
    tunes: art::TUNES,
    ending: Some(show::ENDING),
    schema: level::SCHEMA,
    levels: levels!("onslaught":
        1 "01-sunday-drivers", 2 "02-round-and-round", 101 "03-jack-in-the-box",
        5 "04-the-long-lunch", 102 "05-the-potting-shed", 11 "06-can-of-worms",
        103 "07-the-old-oak", 9 "08-flea-circus", 18 "09-buried-treasure",
        104 "10-the-big-cheese",

        105 "11-going-up", 3 "12-jelly-lagoon", 106 "13-rock-pools",
        8 "14-spring-tide", 107 "15-the-wreck", 108 "16-starfish",
        109 "17-the-plughole", 15 "18-deep-dive", 21 "19-the-food-chain",
        110 "20-queen-jelly",

        10 "21-assembly-line", 7 "22-night-watch", 111 "23-tradesmans-door",
        4 "24-packing-room", 112 "25-sorting-office", 113 "26-the-treadmill",
        16 "27-rush-hour", 114 "28-open-plan", 22 "29-dalek-foundry",
        115 "30-the-foreman",

        116 "31-thin-ice", 6 "32-cold-spirits", 117 "33-snowball-fight",
        12 "34-star-turn", 17 "35-stepping-stones", 118 "36-ice-fishing",
        20 "37-witching-hour", 119 "38-the-igloos", 23 "39-avalanche",
        120 "40-the-snow-flea",

        121 "41-warm-welcome", 13 "42-sticky-fingers", 122 "43-the-belfry",
        123 "44-mexican-wave", 19 "45-fire-walk", 124 "46-the-chimney",
        14 "47-the-keep", 125 "48-old-friends", 24 "49-onslaught",
        126 "50-the-imp-king",
    ),
    ..Cartridge::new("onslaught", "Onslaught", Program::with_pilot::<Scene, Autopilot>())
};
