//! A level as plain data: what its file may hold, and the maze that it describes.

mod kinds;
mod layout;
mod maze;
mod schema;

pub use kinds::{Kind, PowerUp};
pub use layout::{Difficulty, Layout};
pub use maze::{DOWN, Maze, Side, Tile, UP, distance, fold};
pub use schema::SCHEMA;
