//! The tiles and keys of a level file.

use super::kinds::{Ground, Role, Species, Theme};
use super::rivals::RivalKind;
use crate::games::snake::tuning::{FULL_BOARD, LEAST_BOARD};
use crate::machine::Values::{Number, Text, Word};
use crate::machine::{Key, Schema, Tile};

pub const QUOTA: Key =
    Key::new("quota", Number(1..=999), "", "fruit and mice to eat; without it, fill the board");
pub const PRIZE: Key =
    Key::new("prize", Word(&["no", "yes"]), "no", "a golden apple must be caught after the quota");
pub const RIVAL: Key =
    Key::new("rival", Word(&RIVAL_WORDS), "none", "a snake to outwit, in place of a quota");
const RIVAL_WORDS: [&str; 1 + RivalKind::COUNT] = {
    let mut words = ["none"; _];
    let (_, names) = words.split_at_mut(1);
    names.copy_from_slice(&RivalKind::NAMES);
    words
};
pub const SPEED: Key = Key::new("speed", Number(2..=20), "7", "squares a second at the start");
pub const FRUIT: Key = Key::new("fruit", Number(0..=8), "3", "fruit out at once");
pub const MICE: Key = Key::new("mice", Number(0..=4), "0", "mice out at once");
pub const KEEPS: Key =
    Key::new("keeps", Number(2..=60), "7", "seconds that a fruit keeps each size");
pub const GROWTH: Key = Key::new("growth", Number(1..=5), "1", "multiplies each meal's growth");
pub const PICKUPS: Key = Key::new(
    "pickups",
    Text("any of `snail`, `scissors`, `ghost` and `chilli`, parted by spaces"),
    "",
    "the pick-ups that appear, in turn",
);
pub const GATES: Key =
    Key::new("gates", Number(12..=200), "32", "steps for which a gate stays open, and then shut");
pub const WALLS: Key =
    Key::new("walls", Word(&["hard", "soft"]), "hard", "a soft wall turns a lone snake aside");
pub const GROUND: Key =
    Key::new("ground", Word(&Ground::NAMES), "night", "the floor and the tune").cosmetic();
pub const THEME: Key =
    Key::new("theme", Word(&Theme::NAMES), "brick", "the look of the walls").cosmetic();

const TERRAIN_TILES: [Tile; 8] = [
    Tile::new(".", "floor", ""),
    Tile::new("#", "wall", ""),
    Tile::new("S", "start", "the head; exactly one").single(),
    Tile::new("T", "second start", "for a duel; without one, it is opposite `S`").single(),
    Tile::new("()[]{}", "portals", "blue ring, orange box, violet beads; each leads to its twin"),
    Tile::new("GH", "gates", "`G` starts open and `H` shut, and they take turns"),
    Tile::new("~", "ice", "a turn waits until the head is off it"),
    Tile::new("%", "boulder", "a wall that a chilli burns through"),
];

/// The terrain, and then each patrol in the table of species.
const TILES: &[Tile] = {
    /// Has room for every species, and says how much of that room was used.
    const GATHERED: ([Tile; TERRAIN_TILES.len() + Species::COUNT], usize) = {
        let mut tiles = [TERRAIN_TILES[0]; _];
        let mut count = TERRAIN_TILES.len();
        let (terrain, _) = tiles.split_at_mut(count);
        terrain.copy_from_slice(&TERRAIN_TILES);
        let mut index = 0;
        while index < Species::COUNT {
            let row = Species::ALL[index].spec();
            if let Role::Patrol { marks, help } = row.role {
                tiles[count] = Tile::new(marks, row.name, help);
                count += 1;
            }
            index += 1;
        }
        (tiles, count)
    };
    let (tiles, count) = &GATHERED;
    let (used, _) = tiles.split_at(*count);
    used
};

pub const SCHEMA: Schema = Schema {
    tiles: TILES,
    keys: &[
        QUOTA, PRIZE, RIVAL, SPEED, FRUIT, MICE, KEEPS, GROWTH, PICKUPS, GATES, WALLS, GROUND,
        THEME,
    ],
    least: LEAST_BOARD,
    most: FULL_BOARD,
};

/// What a new file starts as. It is small enough for the editor to show its art at full size.
pub const STARTER: &str = "\
game: snake
format: 1
name: Untitled
ground: garden
quota: 5
speed: 4
fruit: 2

##################
#................#
#................#
#....S...........#
#................#
#................#
#................#
#................#
#................#
##################
";
