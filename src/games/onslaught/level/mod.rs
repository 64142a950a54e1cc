//! A level as plain data: what its file may hold, and the maze that it describes.

mod kinds;
mod layout;
mod maze;
mod schema;

pub use kinds::{BossKind, Kind, PowerUp};
pub use layout::{Difficulty, Layout, for_players, roster};
pub use maze::{DOWN, Maze, Side, Tile, UP, centre, distance, fold, middle};
pub use schema::{SCHEMA, STARTER, THEME};
