//! Level files, and the boards that they describe.

mod board;
mod kinds;
mod layout;
mod schema;

pub use board::{Board, Heading, Start, Tile};
pub use kinds::{Behaviour, FruitKind, Ground, Pattern, Power, Role, Species, Theme};
pub use layout::{Layout, PORTALS, PatrolMark, PortalShape, Spawn, ground_of, plain_tile};
pub use schema::{PRIZE, QUOTA, SCHEMA, SPEED, STARTER, THEME};
