//! What a maze is made of, and how one is read from a level file.

mod fixed;
mod layout;
mod maze;
mod piece;
mod route;
mod schema;
mod things;

pub use fixed::{Angle, Fixed, Vector, fan, wave};
pub use layout::{Layout, Lighting};
pub use maze::{COMPASS, Circuit, Door, DoorKind, Key, KeyRing, Maze, Side, Tile, Wall};
pub use piece::Piece;
pub use route::Routes;
pub use schema::{SCHEMA, STARTER, THEME};
pub use things::{Barrel, Item, ItemKind, Missile, MonsterKind, Prop, Shot, Weapon};
