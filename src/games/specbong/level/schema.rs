//! The tiles and keys of a level file.

use super::goal::{GOALS, GoalSpec};
use super::hazard::HazardKind;
use super::item::ItemKind;
use super::theme::{Sky, THEMES, Theme};
use crate::games::specbong::tuning::COLUMNS;
use crate::machine::Values::{Number, Word};
use crate::machine::{Key, Level, Schema, Size, Tile};

/// The `word` of each row of a table, as a constant.
macro_rules! words_of {
    ($table:ident) => {
        &const {
            let mut words = [""; $table.len()];
            let mut index = 0;
            while index < words.len() {
                words[index] = $table[index].word;
                index += 1;
            }
            words
        }
    };
}

const GOAL: Key = Key::new(
    "goal",
    Word(words_of!(GOALS)),
    "climb",
    "how it is won; but for `climb`, the highest yeti is a boss",
);
pub const THROW: Key =
    Key::new("throw", Number(100..=400), "159", "the average ticks between one yeti's throws");
pub const PAIRS: Key =
    Key::new("pairs", Number(0..=100), "0", "the percentage of throws that are two balls");
pub const HAIL: Key =
    Key::new("hail", Number(0..=100), "0", "the percentage of single balls that bounce");
pub const LADDERS: Key =
    Key::new("ladders", Number(0..=100), "0", "the percentage of ladders that a ball takes");
pub const GENTLE: Key = Key::new(
    "gentle",
    Word(&["no", "yes"]),
    "no",
    "fewer balls at first, and a last life safe for a minute",
);
pub const WEATHER: Key = Key::new(
    "weather",
    Word(&["still", "wind", "lightning", "tempest"]),
    "still",
    "`tempest` is both wind and lightning",
);
pub const FLOOD: Key =
    Key::new("flood", Number(0..=30), "0", "seconds for water to rise five rows; 0 is none");
const THEME: Key = Key::new(
    "theme",
    Word(words_of!(THEMES)),
    "forest",
    "the materials, the backdrop and the tune",
)
.cosmetic();
pub const LANDSCAPE: Key =
    Key::new("landscape", Number(1..=99), "1", "which of the theme's backdrops is drawn")
        .cosmetic();
const SKY: Key =
    Key::new("sky", Word(Sky::WORDS), "night", "the colours of the `forest` theme").cosmetic();

const KEYS: &[Key] =
    &[GOAL, THROW, PAIRS, HAIL, LADDERS, GENTLE, WEATHER, FLOOD, THEME, LANDSCAPE, SKY];

/// The tiles that the editor offers before the hazards.
const FIRST_TILES: &[Tile] = &[
    Tile::new(".", "air", ""),
    Tile::new("=", "floor", "at least 3 rows from the next; its steps become a slope"),
    Tile::new("~", "ice", "a slippery floor"),
    Tile::new("<>", "belt", "a floor that carries a climber left or right"),
    Tile::new("_", "gap", "a missing part of a floor, which balls hop across"),
    Tile::new("*", "thin ice", "a floor that breaks; nothing stands on it; at most 48"),
    Tile::new("H", "ladder", "a floor above its top and under its foot; at most 32"),
    Tile::new("X", "broken rung", "one in a ladder makes it broken"),
    Tile::new("L", "lift", "the middle of its 3 tiles, at a track's end; at most 6"),
    Tile::new("|-", "track", "runs from a lift, up or down, or else sideways"),
    Tile::new("^", "spring", "on a floor, with another within 7 rows above; at most 16"),
    Tile::new("S", "start", "on a floor; exactly one").single(),
    Tile::new("G", "penguin", "the goal; on a floor; exactly one").single(),
    Tile::new("E", "sled", "on a floor; the penguin is carried to it; at most one").single(),
    Tile::new("Y", "yeti", "on a floor, and throws downhill; at most 3"),
    ItemKind::Gift.tile(),
    ItemKind::Mallet.tile(),
    ItemKind::Lantern.tile(),
    Tile::new("V", "icicle", "under a floor; at most 16"),
];

/// The tiles that the editor offers after the hazards. Each belongs to one goal.
const LAST_TILES: &[Tile] = &[
    ItemKind::Key.tile(),
    ItemKind::Peg.tile(),
    ItemKind::Coal.tile(),
    Tile::new("F", "furnace", "on a floor, for `goal: boiler`; exactly one").single(),
    ItemKind::Bell.tile(),
];

const TILES: &[Tile] = &{
    const HAZARDS_END: usize = FIRST_TILES.len() + HazardKind::COUNT;
    let mut tiles = [FIRST_TILES[0]; HAZARDS_END + LAST_TILES.len()];
    let mut index = 0;
    while index < tiles.len() {
        tiles[index] = if index < FIRST_TILES.len() {
            FIRST_TILES[index]
        } else if index < HAZARDS_END {
            HazardKind::ALL[index - FIRST_TILES.len()].tile()
        } else {
            LAST_TILES[index - HAZARDS_END]
        };
        index += 1;
    }
    tiles
};

pub const SCHEMA: Schema =
    Schema { tiles: TILES, keys: KEYS, least: Size::new(COLUMNS, 4), most: Size::new(COLUMNS, 64) };

/// What a new file starts as.
pub const STARTER: &str = "\
game: specbong
format: 1
name: Untitled

....................
....................
..Y...G.............
==========..........
..........========..
...............H....
...............H....
...............H....
..S.....$......H....
====================
";

pub fn goal_of(level: &Level) -> &'static GoalSpec {
    &GOALS[GOAL.get(level) as usize]
}

/// The theme of any level, however faulty.
pub fn theme_of(level: &Level) -> Theme {
    THEMES[THEME.get(level) as usize].theme
}

/// The sky of any level, however faulty.
pub fn sky_of(level: &Level) -> Sky {
    Sky { index: SKY.get(level) as usize }
}
