//! The keys and tiles of a level file.

use super::bosses::BossKind;
use super::items::PowerUp;
use super::maze::MOST_TILES;
use super::themes::Theme;
use crate::machine::Values::{Number, Text, Word};
use crate::machine::{Key, Level, Schema, Size, Tile};

/// What a new file starts as.
pub const STARTER: &str = "\
game: onslaught
format: 1
name: Untitled
hint: Shoot the mice, and grab their tokens
theme: garden
monsters: mouse 4

..........
..........
..........
......R...
.....===..
..........
.===......
..S....1..
##########
..........
";

pub const MONSTERS: Key = Key::new(
    "monsters",
    Text("1-4 of `KIND 1-9`, as in `mouse 4, imp 2`"),
    "",
    "the kind and stock of generators 1 to 4; a boss needs none",
);
pub const BOSS: Key = Key::new("boss", Word(&BossKind::NAMES), "", "the boss that `K` stands for");
pub const THEME: Key =
    Key::new("theme", Word(&Theme::NAMES), "garden", "the scenery and the tune").cosmetic();
pub const TIME: Key = Key::new("time", Number(20..=600), "90", "seconds on the clock");
pub const PACE: Key = Key::new("pace", Number(50..=150), "100", "the monsters' speed in per cent");
pub const INTERVAL: Key =
    Key::new("interval", Number(1..=30), "5", "mean seconds between a generator's monsters");
pub const CROWD: Key =
    Key::new("crowd", Number(1..=30), "8", "generators wait while this many monsters are out");

pub const SCHEMA: Schema = Schema {
    tiles: &[
        Tile::new(".", "open air", ""),
        Tile::new("#", "block", ""),
        Tile::new("=", "ledge", "the top half of a tile, solid from all sides"),
        Tile::new("%", "crate", "breaks after eight hits"),
        Tile::new("^", "spring", "throws a player five tiles high"),
        Tile::new("<>", "belt", "carries players and tokens"),
        Tile::new("~", "current", "lifts a player, who can jump out of it"),
        Tile::new("-", "thin ice", "gives way under a player, and freezes again"),
        Tile::new("!", "vent", "sputters, then burns players for one second in every four"),
        Tile::new("AB", "door", "leads to the other with its letter; two of each, or none"),
        Tile::new("K", "boss", "put it three rows above its floor; one at most").single(),
        Tile::new("S", "start", "exactly one").single(),
        Tile::new("T", "second start", "without it, player two starts beside `S`").single(),
        Tile::new("1234", "generator", "of that entry in `monsters`; 1 to 12, or none with a boss"),
        Tile::new(PowerUp::MARKS, "power-up", "rapid fire, fan, star or clock; at most 12"),
    ],
    keys: &[MONSTERS, BOSS, THEME, TIME, PACE, INTERVAL, CROWD],
    // The standard view is this many tiles wide, and must not show more than one maze.
    least: Size::new(10, 10),
    most: Size::new(MOST_TILES, MOST_TILES),
};

/// The theme that `level` names. A faulty level, which the editor still draws, gets the first.
pub fn theme_of(level: &Level) -> Theme {
    Theme::ALL[THEME.get(level) as usize]
}
