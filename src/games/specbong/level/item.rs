//! The things that a climber picks up or sets off.
//!
//! To add one, give it a variant of [`ItemKind`] and a row in [`ItemKind::row`]. List its tile in
//! `schema.rs`, and make it one of [`ItemKind::PRIZES`] or the task of a goal. The compiler then
//! asks what taking it does, and how it is drawn.

use super::floor::Spot;
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Sound, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Gift,
    Mallet,
    /// A checkpoint.
    Lantern,
    Key,
    Peg,
    Coal,
    Bell,
}

pub struct ItemSpec {
    /// The one character that stands for it in a level file.
    mark: &'static str,
    pub name: &'static str,
    /// What the editor says about its tile.
    help: &'static str,
    /// It takes a jump to reach.
    pub hangs: bool,
    /// What a player is told on first coming near one.
    pub lesson: &'static str,
    /// What is heard when it is taken.
    pub sound: Sound,
    /// In semitones above that sound's own.
    pub pitch: i8,
}

impl ItemKind {
    /// The items that a stage may have whatever its goal.
    pub const PRIZES: [Self; 3] = [Self::Gift, Self::Mallet, Self::Lantern];

    pub const fn spec(self) -> &'static ItemSpec {
        match self {
            Self::Gift => &ItemSpec {
                mark: "$",
                name: "gift",
                help: "on a floor; at most 32 gifts, mallets and lanterns",
                hangs: false,
                lesson: "Gifts pay 500, and the last one of a stage pays 2,000",
                sound: Sound::Coin,
                pitch: 0,
            },
            Self::Mallet => &ItemSpec {
                mark: "M",
                name: "mallet",
                help: "on a floor; with `goal: mallets`, at most 16",
                hangs: true,
                lesson: "Jump for the mallet. It smashes snowballs for 8 seconds",
                sound: Sound::PowerUp,
                pitch: 0,
            },
            Self::Lantern => &ItemSpec {
                mark: "C",
                name: "lantern",
                help: "a checkpoint; on a floor",
                hangs: false,
                lesson: "Light a lantern, and you come back there after a lost life",
                sound: Sound::Key,
                pitch: 0,
            },
            Self::Key => &ItemSpec {
                mark: "K",
                name: "key",
                help: "on a floor; all are needed for the cage; at most 16",
                hangs: false,
                lesson: "Keys stay yours, even if you lose a life",
                sound: Sound::Key,
                pitch: 5,
            },
            Self::Peg => &ItemSpec {
                mark: "P",
                name: "peg",
                help: "a part of a floor, for `goal: pegs`; at most 16",
                hangs: false,
                lesson: "Run over a peg to pull it. It leaves a hole behind you",
                sound: Sound::Munch,
                pitch: 0,
            },
            Self::Coal => &ItemSpec {
                mark: "O",
                name: "coal",
                help: "on a floor, for `goal: boiler`; at most 16",
                hangs: false,
                lesson: "You can carry one bucket at a time",
                sound: Sound::Munch,
                pitch: 0,
            },
            Self::Bell => &ItemSpec {
                mark: "B",
                name: "bell",
                help: "on a floor under the boss's, for `goal: bells`; at most 16",
                hangs: true,
                lesson: "Jump to ring a bell while it glows: the yeti is over it",
                sound: Sound::Coin,
                pitch: -12,
            },
        }
    }

    pub const fn tile(self) -> Tile {
        let row = self.spec();
        Tile::new(row.mark, row.name, row.help)
    }

    /// Whether a magnet takes it from afar.
    pub fn is_magnetic(self) -> bool {
        matches!(self, Self::Key | Self::Gift)
    }

    pub fn mark(self) -> char {
        char::from(self.spec().mark.as_bytes()[0])
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Item {
    pub kind: ItemKind,
    /// The place that it stands on or hangs over.
    pub base: Spot,
}

impl Item {
    pub fn centre(&self) -> Point {
        self.base.at - Point::new(0, if self.kind.spec().hangs { HANGING_HEIGHT } else { WAIST })
    }
}
