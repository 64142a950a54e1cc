//! Raybox: a first-person maze game on a fixed-point ray caster, after algofoogle's in hardware.

mod art;
mod expedition;
mod level;
mod pilot;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;

use crate::machine::{
    Action, BuiltIn, Button, Cartridge, Choice, Color, Mode, ModeKind, Program, Tap, Tips, levels,
};
use art::TUNES;
use expedition::EXPEDITION;
use level::{SCHEMA, STARTER};
use pilot::Pilot;
use rules::{FIRE, NEXT_WEAPON, Precision, STRAFE_LEFT, STRAFE_RIGHT, TOGGLE_RUN, TURN_ABOUT, USE};
use show::{ENDING, Show, TILESET};

const MAZES: &[BuiltIn] = levels!("raybox":
    1 "01-first-light", 2 "02-sunset-court", 3 "03-powder-store",
    101 "04-portcullis", 102 "05-the-crypt", 9 "06-the-warden",
    4 "07-the-cistern", 104 "08-the-gauntlet", 5 "09-moon-maze",
    103 "10-spore-grotto", 8 "11-three-locks", 105 "12-the-hive",
    7 "13-sideways", 6 "14-relay", 106 "15-crossfire",
    107 "16-blackout", 108 "17-meltdown", 109 "18-the-overmind",
);
const ARENAS: &[BuiltIn] = levels!("raybox":
    201 "arenas/01-the-bailey", 202 "arenas/02-four-wells", 203 "arenas/03-hedgerows",
    204 "arenas/04-switchback", 205 "arenas/05-the-crucible",
);
/// The arenas and then the mazes, so that a duel starts in an arena.
const DUEL_LEVELS: [BuiltIn; ARENAS.len() + MAZES.len()] = {
    let mut levels = [ARENAS[0]; _];
    let (arenas, mazes) = levels.split_at_mut(ARENAS.len());
    arenas.copy_from_slice(ARENAS);
    mazes.copy_from_slice(MAZES);
    levels
};

pub static CARTRIDGE: Cartridge = Cartridge {
    goal: "Find the keys, blast the monsters and reach the exit",
    accent: Color::cube(4, 2, 5),
    actions: &[
        Action::new("walk", &[(Button::Up, Tap::Run), (Button::Down, Tap::Hold)]),
        Action::new("turn", &[(Button::Left, Tap::Step(4)), (Button::Right, Tap::Step(4))]),
        Action::new("strafe", &[(STRAFE_LEFT, Tap::Step(10)), (STRAFE_RIGHT, Tap::Step(10))]),
        Action::new("fire", &[(FIRE, Tap::Burst)]),
        Action::new("next weapon", &[(NEXT_WEAPON, Tap::Step(1))]),
        Action::new("turn about", &[(TURN_ABOUT, Tap::Step(1))]),
        Action::new("open secrets", &[(USE, Tap::Step(1))]),
        Action::new("run or walk", &[(TOGGLE_RUN, Tap::Step(1))]),
    ],
    // Walking and turning are left out, because each stop would swing the whole view back.
    timed_buttons: &[FIRE, NEXT_WEAPON, USE],
    aiming_buttons: &[Button::Left, Button::Right, TURN_ABOUT],
    tips: Tips {
        guessed: "This terminal reports no key releases. You walk on through turns until Down. Tap \
                  to turn a little, or hold.",
        sticky: "Sticky keys: you walk on until you press Down. Tap to turn a little, or hold to \
                 keep turning.",
        ..Tips::RUNNING
    },
    map: Some("map"),
    aims: true,
    modes: &[
        Mode::CAMPAIGN,
        Mode { seats: 2..=4, ..Mode::COOP },
        Mode {
            levels: Some(&DUEL_LEVELS),
            ..Mode::versus("duel", "Five hits make a frag, and five frags win")
        },
        Mode {
            seats: 2..=8,
            levels: Some(ARENAS),
            ..Mode::for_rivals(
                "deathmatch",
                ModeKind::DropIn {
                    contest: "Find a weapon, and be first to twenty frags",
                    filled_seats: 2,
                },
            )
        },
    ],
    splits: true,
    options: &[Choice {
        name: "precision",
        help: "The fixed-point format to draw in",
        values: &Precision::NAMES,
    }],
    debug: Some("I shows the vectors, and F1-F10 load test poses"),
    tunes: TUNES,
    ending: Some(ENDING),
    schema: SCHEMA,
    tileset: Some(TILESET),
    starter: STARTER,
    levels: MAZES,
    pars: include_str!("../../../levels/raybox/pars"),
    expedition: Some(EXPEDITION),
    version: 2,
    earlier_pars: &[(1, include_str!("../../../levels/raybox/pars-1"))],
    ..Cartridge::new("raybox", "Raybox", Program::with_pilot::<Show, Pilot>())
};
