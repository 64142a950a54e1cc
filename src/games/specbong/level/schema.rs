//! The tiles and keys of a level file.

use crate::games::specbong::tuning::COLUMNS;
use crate::machine::Values::{Number, Word};
use crate::machine::{Key, Schema, Size, Tile};

pub const GOAL: Key = Key::new(
    "goal",
    Word(&["climb", "pegs", "boiler", "bells", "mallets"]),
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
pub const THEME: Key = Key::new(
    "theme",
    Word(&["forest", "mill", "cave", "peak"]),
    "forest",
    "the materials, the backdrop and the tune",
);
pub const LANDSCAPE: Key =
    Key::new("landscape", Number(1..=99), "1", "which of the theme's backdrops is drawn");
pub const SKY: Key = Key::new(
    "sky",
    Word(&["night", "dusk", "storm", "aurora"]),
    "night",
    "the colours of the `forest` theme",
);

const TILES: &[Tile] = &[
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
    Tile::new("$", "gift", "on a floor; at most 32 gifts, mallets and lanterns"),
    Tile::new("M", "mallet", "on a floor; with `goal: mallets`, at most 16"),
    Tile::new("C", "lantern", "a checkpoint; on a floor"),
    Tile::new("V", "icicle", "under a floor; at most 16"),
    Tile::new("W", "owl", "on a floor; at most 32 owls, saws and vents"),
    Tile::new("Z", "saw", "on a floor, in the middle of its run of 5 tiles"),
    Tile::new("J", "vent", "on a floor"),
    Tile::new("K", "key", "on a floor; all are needed for the cage; at most 16"),
    Tile::new("P", "peg", "a part of a floor, for `goal: pegs`; at most 16"),
    Tile::new("O", "coal", "on a floor, for `goal: boiler`; at most 16"),
    Tile::new("F", "furnace", "on a floor, for `goal: boiler`; exactly one").single(),
    Tile::new("B", "bell", "on a floor under the boss's, for `goal: bells`; at most 16"),
];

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

const KEYS: &[Key] =
    &[GOAL, THROW, PAIRS, HAIL, LADDERS, GENTLE, WEATHER, FLOOD, THEME, LANDSCAPE, SKY];

pub const SCHEMA: Schema =
    Schema { tiles: TILES, keys: KEYS, least: Size::new(COLUMNS, 4), most: Size::new(COLUMNS, 64) };
