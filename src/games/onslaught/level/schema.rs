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
burst: revive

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
pub const HEALTH: Key =
    Key::new("health", Number(50..=300), "100", "the boss's health in per cent, up to 255 hits");
pub const THEME: Key =
    Key::new("theme", Word(&Theme::NAMES), "garden", "the scenery and the tune").cosmetic();
pub const TIME: Key = Key::new("time", Number(20..=600), "90", "seconds on the clock");
pub const PACE: Key = Key::new("pace", Number(50..=150), "100", "the monsters' speed in per cent");
pub const INTERVAL: Key =
    Key::new("interval", Number(1..=30), "5", "mean seconds between a generator's monsters");
pub const CROWD: Key =
    Key::new("crowd", Number(1..=30), "8", "generators wait while this many monsters are out");
pub const FUSE: Key = Key::new("fuse", Number(5..=30), "15", "seconds until a token bursts");
pub const BURST: Key = Key::new(
    "burst",
    Word(&["vanish", "revive"]),
    "vanish",
    "whether a burst brings a monster back, or heals the boss",
);
pub const ORDER: Key = Key::new(
    "order",
    Word(&["together", "waves"]),
    "together",
    "in waves, generators 2 sleep until 1 are beaten, and so on",
);
pub const GUN: Key = Key::new(
    "gun",
    Word(&["working", "jammed"]),
    "working",
    "with a jammed gun, the stars appear in turn, without end",
);
pub const LIGHT: Key = Key::new(
    "light",
    Word(&["day", "dark"]),
    "day",
    "in the dark, only players, shots and tokens light the maze",
);
pub const WIND: Key = Key::new(
    "wind",
    Word(&["none", "left", "right"]),
    "none",
    "where it blows players and tokens that are in the air",
);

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
        Tile::new("U", "further start", "for players three and four; at most two"),
        Tile::new("1234", "generator", "of that entry in `monsters`; 1 to 12, or none with a boss"),
        Tile::new(PowerUp::MARKS, "power-up", "rapid fire, fan, star, clock or magnet; at most 12"),
        Tile::new("O", "laid token", "must be taken, and never falls or bursts; at most 40"),
        Tile::new("X", "keg", "when shot, kills monsters and lights kegs within three tiles"),
        Tile::new("L", "lever", "when shot, reverses every belt"),
        Tile::new("G", "bell", "when shot, dazes every monster for four seconds"),
        Tile::new("V", "icicle", "falls when it is shot, or a player passes under it"),
        Tile::new("$", "safe", "where rivals bank their chains in a heist; at most four"),
    ],
    keys: &[
        MONSTERS, BOSS, THEME, TIME, PACE, INTERVAL, CROWD, FUSE, BURST, ORDER, GUN, LIGHT, WIND,
        HEALTH,
    ],
    // The standard view is this many tiles wide, and must not show more than one maze.
    least: Size::new(10, 10),
    most: Size::new(MOST_TILES, MOST_TILES),
};

/// The theme that `level` names. A faulty level, which the editor still draws, gets the first.
pub fn theme_of(level: &Level) -> Theme {
    Theme::ALL[THEME.get(level) as usize]
}
