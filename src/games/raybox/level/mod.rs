//! What a maze is made of, and how one is read from a level file.

mod bosses;
mod layout;
mod maze;
mod monsters;
mod piece;
mod route;
mod schema;
mod things;
mod traps;
mod upgrades;

pub use bosses::BossPhase;
pub use layout::{Epilogue, Fog, Layout, Lighting};
pub use maze::{Door, DoorKind, KeyColor, LeverColor, Maze, Side, Spawn, Tile, Unlocks, Wall};
pub use monsters::{Attack, Death, Defence, MonsterKind, MonsterSpec, Movement};
pub use piece::Piece;
pub use route::Routes;
pub use schema::{FOG_NAMES, SCHEMA, STARTER, THEME, THEME_NAMES};
pub use things::{Barrel, Fuse, Item, ItemKind, Prop, PropKind, Shot, ShotKind, Weapon};
pub use traps::{MOST_IN_A_WAVE, Trap, Trigger, Upheaval};
pub use upgrades::UpgradeKind;
