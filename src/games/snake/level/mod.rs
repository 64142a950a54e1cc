//! Level files, and the boards that they describe.

mod board;
mod kinds;
mod layout;
mod schema;

pub use board::{Board, Grid, Heading, Start, Tile, squares};
pub use kinds::{Ground, Power, Species};
pub use layout::{Layout, Post};
pub use schema::SCHEMA;
