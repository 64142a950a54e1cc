//! Level files, and the boards that they describe.

mod board;
mod kinds;
mod layout;
mod schema;

pub use board::{Board, Grid, Heading, Start, Tile, squares};
pub use kinds::{Ground, Power, Species};
pub use layout::{Layout, PORTALS, Post, patrol_of, plain_tile};
pub use schema::{GROUND, PRIZE, QUOTA, SCHEMA, SPEED, STARTER, THEME};
