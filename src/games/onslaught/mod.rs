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
    map: Some("whole maze"),
    modes: &[Mode::CAMPAIGN, Mode::COOP],
    splits: true,
    tunes: art::TUNES,
    schema: level::SCHEMA,
    levels: levels!("onslaught":
        1 "01-sunday-drivers", 2 "02-round-and-round", 3 "03-jelly-lagoon",
        4 "04-packing-room", 5 "05-the-long-lunch", 6 "06-cold-spirits",
        7 "07-night-watch", 8 "08-spring-tide", 9 "09-flea-circus",
        10 "10-assembly-line", 11 "11-can-of-worms", 12 "12-star-turn",
        13 "13-sticky-fingers", 14 "14-the-keep", 15 "15-deep-dive",
        16 "16-rush-hour", 17 "17-stepping-stones", 18 "18-buried-treasure",
        19 "19-fire-walk", 20 "20-witching-hour", 21 "21-the-food-chain",
        22 "22-dalek-foundry", 23 "23-avalanche", 24 "24-onslaught",
    ),
    ..Cartridge::new("onslaught", "Onslaught", Program::with_pilot::<Scene, Autopilot>())
};
