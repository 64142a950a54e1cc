//! The monsters and power-ups that a level can name.

use super::super::tuning::*;
use crate::machine::Fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Mouse,
    Ghost,
    Dalek,
    Jellyfish,
    Caterpillar,
    Flea,
    Worm,
    Imp,
}

impl Kind {
    pub const NAMED: [(&str, Self); 8] = [
        ("mouse", Self::Mouse),
        ("ghost", Self::Ghost),
        ("dalek", Self::Dalek),
        ("jellyfish", Self::Jellyfish),
        ("caterpillar", Self::Caterpillar),
        ("flea", Self::Flea),
        ("worm", Self::Worm),
        ("imp", Self::Imp),
    ];

    /// The hits that it takes to kill.
    pub fn toughness(self) -> u8 {
        TOUGHNESS[self as usize]
    }

    pub fn points(self) -> u32 {
        MONSTER_POINTS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PowerUp {
    Rapid,
    Fan,
    Star,
    Clock,
}

impl PowerUp {
    pub const ALL: [Self; 4] = [Self::Rapid, Self::Fan, Self::Star, Self::Clock];

    pub fn name(self) -> &'static str {
        ["RAPID", "FAN", "STAR", "TIME"][self as usize]
    }

    /// How long it lasts, or how much time it gives.
    pub fn time(self) -> Fields {
        match self {
            Self::Rapid | Self::Fan => GUN_TIME,
            Self::Star => STAR_TIME,
            Self::Clock => CLOCK_POWER_UP,
        }
    }
}
