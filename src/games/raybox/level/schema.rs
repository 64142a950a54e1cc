//! The tiles and keys of a level file.

use crate::machine::{self, Schema, Size, Values};

const THEME_NAMES: &[&str] = &[
    "dungeon",
    "sunset",
    "foundry",
    "cistern",
    "garden",
    "neon",
    "station",
    "temple",
    "keep",
    "crypt",
    "grotto",
    "hive",
    "coldstore",
    "reactor",
    "ruins",
    "dawn",
];
pub const THEME: machine::Key = machine::Key::new(
    "theme",
    Values::Word(THEME_NAMES),
    "dungeon",
    "the walls, floor, sky and music",
);
pub const PAR: machine::Key =
    machine::Key::new("par", Values::Number(10..=3599), "120", "seconds to beat");
pub const FURY: machine::Key = machine::Key::new(
    "fury",
    Values::Number(1..=5),
    "2",
    "how fast monsters move and attack, and how hard they hit",
);

pub const LIGHTING: machine::Key = machine::Key::new(
    "lighting",
    Values::Word(&["normal", "dark", "switched"]),
    "normal",
    "`switched` is dark until the amber lever is pulled",
);

const TILES: &[machine::Tile] = &[
    machine::Tile::new(".", "floor", ""),
    machine::Tile::new("^>V<", "start", "exactly one, pointing the way that it faces").single(),
    machine::Tile::new("X", "exit", "exactly one, unless for rivals; it is a wall").single(),
    machine::Tile::new("#%", "wall", "the theme's main and second wall"),
    machine::Tile::new("&@", "decorated wall", "the theme's two landmarks"),
    machine::Tile::new("]", "wall light", "a wall with a torch or a lamp on it"),
    machine::Tile::new("+", "door", "needs a wall on each side, as do all doors and gates"),
    machine::Tile::new("?", "secret door", "looks like a cracked wall"),
    machine::Tile::new("([{", "locked door", "red, blue or yellow"),
    machine::Tile::new("RBY", "key", "red, blue or yellow"),
    machine::Tile::new("/\\", "lever", "amber or green; it is a wall"),
    machine::Tile::new("=|", "gate", "opened by the amber or the green lever"),
    machine::Tile::new("_", "false wall", "opened by the amber lever"),
    machine::Tile::new("CEGZ", "monster", "a crab, an eye, a golem or a bat"),
    machine::Tile::new("KSTA", "tricky monster", "a knight, a puffball, a turret or a wraith"),
    machine::Tile::new("WQM", "boss", "the Warden, the Queen or the Overmind; it seals the exit"),
    machine::Tile::new("$*", "treasure", "a gem or a crown"),
    machine::Tile::new("HP", "power-up", "a medkit or overdrive"),
    machine::Tile::new("DJU", "weapon", "the scattergun, the lance or the launcher"),
    machine::Tile::new(",'!", "ammunition", "shells, cells or rockets"),
    machine::Tile::new("O", "barrel", "blocks its square until it is shot"),
    machine::Tile::new("IFN", "obstacle", "a pillar, a brazier or the theme's ornament"),
    machine::Tile::new("L", "lamp", "hangs overhead, and lights the floor"),
    machine::Tile::new("0", "pool", "glowing floor that burns"),
    machine::Tile::new(
        "~",
        "vortex",
        "tips the view, as does a thing's square between two of these",
    ),
    machine::Tile::new("123456789", "teleport", "in pairs, each with floor beside it"),
];

pub const SCHEMA: Schema =
    Schema { most: Size::new(64, 64), ..Schema::new(TILES, &[THEME, PAR, FURY, LIGHTING]) };

/// What a new file starts as.
pub const STARTER: &str = "\
game: raybox
format: 1
name: Untitled
hint: Find the key, and walk into the exit
theme: dungeon
par: 60
fury: 1

##]##&##]###
#....#.....#
#>.$.+..C.R#
#....#.....#
###(########
#H...L..E..X
####]##&####
";
