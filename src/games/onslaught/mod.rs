//! Onslaught: a platform shooter in a maze that wraps both ways.
//!
//! `level` has the tables of monsters, bosses, power-ups and themes, each of which says how to add
//! one. `rules` plays a level, `show` draws it with what `art` loads, and `pilot` plays a seat.
//! `expedition` generates levels.

mod art;
mod expedition;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;

use crate::machine::{Action, Button, Cartridge, Mode, Program, Tap, levels};
use pilot::Autopilot;
use show::Scene;

const HEIST: Mode = Mode {
    seats: 2..=4,
    levels: Some(levels!("onslaught":
        201 "heists/counting-house", 202 "heists/pearl-divers", 203 "heists/the-mint",
        204 "heists/frozen-assets", 205 "heists/hot-money",
    )),
    ..Mode::versus("heist", "Carry tokens to a safe, and shoot rivals to rob them")
};

/// The game.
pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Shoot every monster and grab its token before time is up",
    accent: art::ACCENT,
    actions: &[
        Action::new("run", &[(Button::Left, Tap::Run), (Button::Right, Tap::Run)]),
        Action::new("jump", &[(tuning::JUMP_BUTTON, Tap::Step(1))]),
        Action::new("fire", &[(tuning::FIRE_BUTTON, Tap::Burst)]),
    ],
    // That includes Up, which jumps too, and Down, which stops a run.
    timed_buttons: &Button::ALL,
    map: Some("map"),
    modes: &[Mode::CAMPAIGN, Mode { seats: 2..=4, ..Mode::COOP }, HEIST],
    splits: true,
    stage_size: Some(tuning::USUAL_MAZE),
    tunes: level::TUNES,
    tileset: Some(show::TILESET),
    starter: level::STARTER,
    ending: Some(show::ENDING),
    expedition: Some(expedition::EXPEDITION),
    schema: level::SCHEMA,
    levels: levels!("onslaught":
        1 "01-sunday-drivers", 2 "02-round-and-round", 101 "03-jack-in-the-box",
        5 "04-the-long-lunch", 103 "05-the-old-oak", 11 "06-can-of-worms",
        102 "07-the-potting-shed", 9 "08-flea-circus", 18 "09-buried-treasure",
        104 "10-the-big-cheese",

        105 "11-going-up", 3 "12-jelly-lagoon", 8 "13-spring-tide",
        108 "14-starfish", 21 "15-the-food-chain", 106 "16-rock-pools",
        107 "17-the-wreck", 109 "18-the-plughole", 15 "19-deep-dive",
        110 "20-queen-jelly",

        10 "21-assembly-line", 7 "22-night-watch", 111 "23-tradesmans-door",
        4 "24-packing-room", 112 "25-sorting-office", 114 "26-open-plan",
        113 "27-the-treadmill", 16 "28-rush-hour", 22 "29-dalek-foundry",
        115 "30-the-foreman",

        116 "31-thin-ice", 17 "32-stepping-stones", 12 "33-star-turn",
        6 "34-cold-spirits", 119 "35-icicle-alley", 117 "36-snowball-fight",
        118 "37-ice-fishing", 23 "38-avalanche", 20 "39-statues",
        120 "40-the-snow-flea",

        121 "41-warm-welcome", 125 "42-lava-lamp", 13 "43-sticky-fingers",
        123 "44-heat-wave", 124 "45-the-chimney", 122 "46-the-belfry",
        19 "47-hot-potatoes", 14 "48-the-keep", 24 "49-onslaught",
        126 "50-the-imp-king",
    ),
    pars: include_str!("../../../levels/onslaught/pars"),
    version: 2,
    earlier_pars: &[(1, include_str!("../../../levels/onslaught/pars-1"))],
    ..Cartridge::new("onslaught", "Onslaught", Program::with_pilot::<Scene, Autopilot>())
};
