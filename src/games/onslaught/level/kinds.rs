//! The monsters, bosses and power-ups that a level can name.

use super::super::tuning::*;
use crate::machine::Ticks;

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
    Crab,
    Snowman,
    Bat,
}

impl Kind {
    pub const NAMED: [(&str, Self); 11] = [
        ("mouse", Self::Mouse),
        ("ghost", Self::Ghost),
        ("dalek", Self::Dalek),
        ("jellyfish", Self::Jellyfish),
        ("caterpillar", Self::Caterpillar),
        ("flea", Self::Flea),
        ("worm", Self::Worm),
        ("imp", Self::Imp),
        ("crab", Self::Crab),
        ("snowman", Self::Snowman),
        ("bat", Self::Bat),
    ];

    /// The hits that it takes to kill.
    pub fn toughness(self) -> u8 {
        match self {
            Self::Jellyfish | Self::Snowman => 3,
            Self::Dalek | Self::Imp => 2,
            _ => 1,
        }
    }

    pub fn points(self) -> u32 {
        match self {
            Self::Mouse | Self::Caterpillar => 50,
            Self::Jellyfish | Self::Worm => 100,
            Self::Ghost | Self::Flea | Self::Crab => 150,
            Self::Dalek | Self::Snowman | Self::Bat => 200,
            Self::Imp => 300,
        }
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
    pub fn time(self) -> Ticks {
        match self {
            Self::Rapid | Self::Fan => GUN_TIME,
            Self::Star => STAR_TIME,
            Self::Clock => CLOCK_POWER_UP,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BossKind {
    BigCheese,
    QueenJelly,
    Foreman,
    SnowFlea,
    ImpKing,
}

impl BossKind {
    /// In the order of the schema.
    pub const ALL: [Self; 5] =
        [Self::BigCheese, Self::QueenJelly, Self::Foreman, Self::SnowFlea, Self::ImpKing];

    pub fn name(self) -> &'static str {
        ["BIG CHEESE", "QUEEN JELLY", "THE FOREMAN", "SNOW FLEA", "IMP KING"][self as usize]
    }

    /// What a sentence calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::BigCheese => "the Big Cheese",
            Self::QueenJelly => "Queen Jelly",
            Self::Foreman => "the Foreman",
            Self::SnowFlea => "the Snow Flea",
            Self::ImpKing => "the Imp King",
        }
    }

    pub fn tuning(self) -> BossTuning {
        BOSSES[self as usize]
    }
}
