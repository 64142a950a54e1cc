//! The tiles and keys of a level file.

use super::monsters::{MonsterKind, Rank};
use crate::machine::{Key, Schema, Size, Tile, Values};

pub const THEME_NAMES: &[&str] = &[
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
pub const THEME: Key =
    Key::new("theme", Values::Word(THEME_NAMES), "dungeon", "the walls, floor, sky and music")
        .cosmetic();
/// The first stands for the fog that the level's theme has.
pub const FOG_NAMES: &[&str] = &[
    "theme",
    "indigo",
    "rose",
    "soot",
    "storm",
    "grave",
    "blood",
    "lagoon",
    "spores",
    "moonlight",
    "mist",
    "noon",
    "honey",
    "violet",
    "steel",
    "frost",
    "alarm",
    "acid",
    "void",
    "dawn",
    "dust",
    "abyss",
    "twilight",
    "aurora",
    "embers",
];
pub const FOG: Key =
    Key::new("fog", Values::Word(FOG_NAMES), "theme", "the colours of the distance and the sky")
        .cosmetic();
pub const PAR: Key = Key::new("par", Values::Number(10..=3599), "120", "seconds to beat");
pub const FURY: Key = Key::new(
    "fury",
    Values::Number(1..=8),
    "2",
    "how fast monsters move and attack, and how hard they hit",
);

pub const LIGHTING: Key = Key::new(
    "lighting",
    Values::Word(&["normal", "dark", "switched"]),
    "normal",
    "`switched` is dark until the amber lever is pulled",
);

pub const TRAPS: Key = Key::new(
    "traps",
    Values::Text("such as `R dark CC ZZZ, / quake`"),
    "",
    "what happens when an item is taken or a lever is pulled",
);
pub const EPILOGUE: Key = Key::new(
    "epilogue",
    Values::Word(&["none", "keep", "garden"]),
    "none",
    "the scene after the tally, which ends an episode",
);

const TILES: &[Tile] = &[
    Tile::new(".", "floor", ""),
    Tile::new("^>V<", "start", "exactly one, pointing the way that it faces").single(),
    Tile::new("X", "exit", "exactly one, unless for rivals; it is a wall").single(),
    Tile::new("#%", "wall", "the theme's main and second wall"),
    Tile::new("&@", "decorated wall", "the theme's two landmarks"),
    Tile::new("]", "wall light", "a wall with a torch or a lamp on it"),
    Tile::new("+", "door", "needs a wall on each side, as do all doors and gates"),
    Tile::new("?", "secret door", "looks like a cracked wall"),
    Tile::new("([{", "locked door", "red, blue or yellow"),
    Tile::new("RBY", "key", "red, blue or yellow"),
    Tile::new("/\\", "lever", "amber or green; it is a wall"),
    Tile::new("=|", "gate", "opened by the amber or the green lever"),
    Tile::new("_", "false wall", "opened by the amber lever, or by a trap"),
    Tile::new("-", "trap gate", "open, but for the length of a trap or a boss fight"),
    Tile::new("\"", "rift", "where the monsters of a trap or a boss step out"),
    const { &MonsterTile::of_rank(Rank::Plain, "") }.named("monster"),
    const { &MonsterTile::of_rank(Rank::Tricky, "") }.named("tricky monster"),
    const { &MonsterTile::of_rank(Rank::Boss, "; it seals the exit") }.named("boss"),
    Tile::new("$*", "treasure", "a gem or a crown"),
    Tile::new("HP", "power-up", "a medkit or overdrive"),
    Tile::new("DJU", "weapon", "the scattergun, the lance or the launcher"),
    Tile::new(",'!", "ammunition", "shells, cells or rockets"),
    Tile::new("O", "barrel", "blocks its square until it is shot"),
    Tile::new("IFN", "obstacle", "a pillar, a brazier or the theme's ornament"),
    Tile::new("L", "lamp", "hangs overhead, and lights the floor"),
    Tile::new("0", "pool", "glowing floor that burns"),
    Tile::new("}", "geyser", "erupts every four seconds, and burns monsters too"),
    Tile::new("~", "vortex", "tips the view, as does a thing's square between two of these"),
    Tile::new("123456789", "teleport", "in pairs, each with floor beside it"),
];

/// The text of the schema's entry for the monsters of one rank, taken from the table of monsters.
struct MonsterTile {
    marks: ConstString,
    help: ConstString,
}

impl MonsterTile {
    /// Its help lists their names, as in "a crab, an eye or a bat", and then has `remark`.
    const fn of_rank(rank: Rank, remark: &str) -> Self {
        let mut tile = Self { marks: ConstString::EMPTY, help: ConstString::EMPTY };
        // Each name waits for the next, because the last has "or" before it and the others a comma.
        let mut waiting_name = None;
        let mut index = 0;
        while index < MonsterKind::ALL.len() {
            let spec = MonsterKind::ALL[index].spec();
            if spec.rank as u8 == rank as u8 {
                tile.marks.push(spec.tile.encode_utf8(&mut [0; 4]));
                if let Some(name) = waiting_name {
                    tile.help.push_after(", ", name);
                }
                waiting_name = Some(spec.name);
            }
            index += 1;
        }
        if let Some(name) = waiting_name {
            tile.help.push_after(" or ", name);
        }
        tile.help.push(remark);
        tile
    }

    const fn named(&'static self, name: &'static str) -> Tile {
        Tile::new(self.marks.as_str(), name, self.help.as_str())
    }
}

/// A string that the compiler can build, because a schema is a constant.
struct ConstString {
    bytes: [u8; 120],
    length: usize,
}

impl ConstString {
    const EMPTY: Self = Self { bytes: [0; _], length: 0 };

    const fn push(&mut self, text: &str) {
        let mut index = 0;
        while index < text.len() {
            self.bytes[self.length] = text.as_bytes()[index];
            self.length += 1;
            index += 1;
        }
    }

    /// Adds `text`, with `separator` before it unless it is the first.
    const fn push_after(&mut self, separator: &str, text: &str) {
        if self.length > 0 {
            self.push(separator);
        }
        self.push(text);
    }

    const fn as_str(&self) -> &str {
        let (used, _) = self.bytes.split_at(self.length);
        match str::from_utf8(used) {
            Ok(text) => text,
            Err(_) => panic!("only whole strings are pushed"),
        }
    }
}

pub const SCHEMA: Schema = Schema {
    most: Size::new(64, 64),
    ..Schema::new(TILES, &[THEME, PAR, FURY, LIGHTING, FOG, TRAPS, EPILOGUE])
};

/// The level that a new file in the editor starts as.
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
