//! Level files, and the boards that they describe.

mod board;
mod layout;

pub use board::{Board, Grid, Heading, Start, Tile};
pub use layout::{Layout, SCHEMA};
