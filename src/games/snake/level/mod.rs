//! Level files, and the boards that they describe.

mod board;
mod courses;
mod kinds;
mod layout;
mod modes;
mod rivals;
mod schema;
mod upgrades;

pub use board::{Board, Heading, Start, Tile};
pub use courses::{
    HALVES, Piece, PieceKind, RUSH_START, course_count, course_pieces, has_room_for_courses,
};
pub use kinds::{Behaviour, FruitKind, Ground, Pattern, Power, Role, Species, Theme};
pub use layout::{Layout, PORTALS, PatrolMark, Spawn, ground_of, plain_tile};
pub use modes::{ARENA, DUEL, ENDLESS, RUSH};
pub use rivals::{Mirror, RivalKind};
pub use schema::{PRIZE, QUOTA, SCHEMA, SPEED, STARTER, THEME};
pub use upgrades::{UpgradeKind, upgrade_layout};
