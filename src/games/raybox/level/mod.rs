//! What a maze is made of, and how one is read from a level file.

mod fixed;
mod layout;
mod maze;
mod route;
mod schema;
mod things;

pub use fixed::{Angle, Fixed, Vector, wave};
pub use layout::Layout;
pub use maze::{COMPASS, Door, DoorKind, Key, KeyRing, Maze, Side, Tile, Wall};
pub use route::Routes;
pub use schema::SCHEMA;
pub use things::{Barrel, Item, ItemKind, Missile, MonsterKind, Prop, Shot};
