//! What a maze is made of, and how one is read from a level file.

mod layout;
mod maze;
mod monsters;
mod route;
mod schema;
mod things;

pub use layout::{Fog, Layout, Lighting, Piece};
pub use maze::{Door, DoorKind, KeyColor, LeverColor, Maze, Side, Spawn, Tile, Unlocks, Wall};
pub use monsters::{Attack, Death, Defence, MonsterKind, MonsterSpec, Movement, SecondAttack};
pub use route::Routes;
pub use schema::{FOG_NAMES, SCHEMA, STARTER, THEME, THEME_NAMES};
pub use things::{Barrel, Fuse, Item, ItemKind, Prop, PropKind, Shot, ShotKind, Weapon};
