//! The ways to play Snake, beside the campaign, and the levels that are their own.

use crate::games::snake::tuning::ARENA_SEATS;
use crate::machine::{Mode, ModeKind, levels};

pub const ENDLESS: Mode = Mode {
    name: "endless",
    unused_actions: &["dash"],
    levels: Some(levels!("snake": 1 "00-open-field")),
    ..Mode::CAMPAIGN
};

pub const RUSH: Mode = Mode {
    name: "rush",
    counts_lives: false,
    levels: Some(levels!("snake": 301 "rush")),
    ..Mode::CAMPAIGN
};

pub const DUEL: Mode = Mode {
    seats: 2..=4,
    ..Mode::versus("duel", "Outlive the rest, or be first to 10 meals, to win a round")
};

pub const ARENA: Mode = Mode {
    seats: 1..=ARENA_SEATS,
    levels: Some(levels!("snake":
        201 "arena-meadow", 202 "arena-dunes", 203 "arena-floes", 204 "arena-ashes",
    )),
    ..Mode::for_rivals(
        "arena",
        ModeKind::DropIn {
            contest: "Eat, grow and cut rivals off. A crash ends your score",
            filled_seats: 8,
        },
    )
};
