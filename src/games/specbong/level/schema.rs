//! The tiles and keys of a level file.

use super::super::tuning::COLUMNS;
use crate::machine::Values::{Number, Word};
use crate::machine::{Key, Schema, Size, Tile};

pub const THROW: Key =
    Key::new("throw", Number(100..=400), "159", "fields between a yeti's throws");
pub const PAIRS: Key = Key::new("pairs", Number(0..=100), "0", "percent of throws with two balls");
pub const LADDERS: Key =
    Key::new("ladders", Number(0..=100), "0", "percent of ladders a ball takes");
pub const SKY: Key =
    Key::new("sky", Word(&["night", "dusk", "storm", "aurora"]), "night", "colours");

const TILES: &[Tile] = &[
    Tile::new(".", "air", ""),
    Tile::new("=~<>_", "floor", "snow, ice, a belt to the left or the right, and a gap"),
    Tile::new("HX", "ladder", "from floor to floor; one `X` makes it broken; at most 32"),
    Tile::new("SG", "start, goal", "on a floor; exactly one of each"),
    Tile::new("Y", "yeti", "on a floor; at most 3"),
    Tile::new("$MC", "gift, mallet, lantern", "on a floor; at most 32 in all"),
    Tile::new("V", "icicle", "under a floor; at most 16"),
    Tile::new("L|-", "lift, track", "`L` is the middle of 3 tiles, at a track's end; at most 6"),
];

pub const SCHEMA: Schema = Schema {
    least: Size::new(COLUMNS, 4),
    most: Size::new(COLUMNS, 64),
    ..Schema::new(TILES, &[THROW, PAIRS, LADDERS, SKY])
};
