//! What a maze is made of, and how one is read from a level file.

mod bosses;
mod layout;
mod maze;
mod monsters;
mod perks;
mod piece;
mod route;
mod schema;
mod things;
mod traps;

pub use bosses::BossPhase;
pub use layout::{Epilogue, Fog, Layout, Lighting};
pub use maze::{Door, DoorKind, KeyColor, LeverColor, Maze, Side, Spawn, Tile, Unlocks, Wall};
pub use monsters::{Attack, Death, Defence, MonsterKind, MonsterSpec, Movement};
pub use perks::Perk;
pub use piece::Piece;
pub use route::Routes;
pub use schema::{FOG_NAMES, SCHEMA, STARTER, THEME, THEME_NAMES};
pub use things::{Barrel, Fuse, Item, ItemKind, Prop, PropKind, Shot, ShotKind, Weapon};
pub use traps::{MOST_IN_A_WAVE, Trap, Trigger, Upheaval};
