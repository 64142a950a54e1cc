//! The tiles and keys of a level file.

use crate::machine::{self, Schema, Size, Values};

const THEME_NAMES: &[&str] =
    &["dungeon", "sunset", "foundry", "cistern", "garden", "neon", "station", "temple", "keep"];
pub const THEME: machine::Key =
    machine::Key::new("theme", Values::Word(THEME_NAMES), "dungeon", "the walls, floor and sky");
pub const PAR: machine::Key =
    machine::Key::new("par", Values::Number(10..=3599), "120", "seconds to beat");
pub const FURY: machine::Key =
    machine::Key::new("fury", Values::Number(1..=5), "2", "monsters' speed and damage");

const TILES: &[machine::Tile] = &[
    machine::Tile::new(".", "floor", ""),
    machine::Tile::new("^>V<", "start", "exactly one, pointing the way that it faces"),
    machine::Tile::new("X", "exit", "exactly one; it is a wall"),
    machine::Tile::new("#%&", "wall", "the theme's main, second and decorated wall"),
    machine::Tile::new("+?", "door", "plain or secret"),
    machine::Tile::new("([{", "locked door", "red, blue or yellow"),
    machine::Tile::new("RBY", "key", "red, blue or yellow"),
    machine::Tile::new("CEGW", "monster", "a crab, an eye, a golem or a Warden"),
    machine::Tile::new("$*HP", "item", "a gem, a crown, a medkit or overdrive"),
    machine::Tile::new("OIF", "obstacle", "a barrel, a pillar or a brazier"),
    machine::Tile::new("L", "lamp", "hangs overhead"),
    machine::Tile::new("~", "vortex", "tips the view, as does a thing's square between two"),
    machine::Tile::new("123456789", "teleport", "in pairs, each with floor beside it"),
];

pub const SCHEMA: Schema =
    Schema { most: Size::new(64, 64), ..Schema::new(TILES, &[THEME, PAR, FURY]) };
