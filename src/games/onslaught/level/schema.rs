//! The keys and tiles of a level file.

use super::maze::MOST_TILES;
use crate::machine::Values::{Number, Text, Word};
use crate::machine::{Key, Schema, Size, Tile};

const THEMES: &[&str] = &["garden", "castle", "reef", "works", "glacier", "volcano"];
const BOSSES: &[&str] = &["cheese", "queen", "foreman", "flea", "king"];
const ROSTER: &str = "up to four entries, parted by commas, as in `mouse 4, imp 2`";
const STOCK: &str =
    "a kind, then how many each of its generators holds (1-9, or else 4); required without a boss";
const RELEASES: &str =
    "mean seconds between a generator's monsters; halved while fewer than half the crowd are out";
const WAITS: &str = "generators wait while this many monsters are out; a caterpillar finishes";

pub const MONSTERS: Key = Key::new("monsters", Text(ROSTER), "", STOCK);
pub const BOSS: Key = Key::new("boss", Word(BOSSES), "", "the boss that `K` stands for");
pub const THEME: Key = Key::new("theme", Word(THEMES), "garden", "the scenery and the tune");
pub const TIME: Key = Key::new("time", Number(20..=600), "90", "seconds on the clock");
pub const PACE: Key = Key::new("pace", Number(50..=150), "100", "the monsters' speed in per cent");
pub const INTERVAL: Key = Key::new("interval", Number(1..=30), "5", RELEASES);
pub const CROWD: Key = Key::new("crowd", Number(1..=30), "8", WAITS);

pub const SCHEMA: Schema = Schema {
    tiles: &[
        Tile::new(".", "open air", ""),
        Tile::new("#", "block", ""),
        Tile::new("=", "ledge", "the top half of a tile, solid from all sides"),
        Tile::new("%", "crate", "breaks after eight hits"),
        Tile::new("^", "spring", "throws a player five tiles high"),
        Tile::new("<>", "belt", "carries players and tokens"),
        Tile::new("~", "current", "lifts a player, who can jump out of it"),
        Tile::new("-", "thin ice", "a ledge that gives way under a player, and freezes again"),
        Tile::new("!", "vent", "sputters, then burns players for one second in every four"),
        Tile::new("AB", "door", "leads to the other with its letter; two of each, or none"),
        Tile::new("K", "boss", "the middle of its arena, three rows above the floor; one at most"),
        Tile::new("S", "start", "exactly one"),
        Tile::new("T", "second start", "without it, player two starts beside `S`"),
        Tile::new(
            "1234",
            "generator",
            "of that entry in `monsters`; at most 12, and at least one without a boss",
        ),
        Tile::new("RF*C", "power-up", "rapid fire, fan, star or clock; at most 12"),
    ],
    keys: &[MONSTERS, BOSS, THEME, TIME, PACE, INTERVAL, CROWD],
    // The standard view is this many tiles wide, and must not show more than one maze.
    least: Size::new(10, 10),
    most: Size::new(MOST_TILES, MOST_TILES),
};
