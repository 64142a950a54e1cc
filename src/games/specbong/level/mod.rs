//! Level files, and the stages that they describe.

mod floor;
mod grid;
mod hazard;
mod read;
mod schema;
mod stage;

pub use floor::{Floor, Ladder, LadderEnd, Lift, Spot, Surface, Way};
pub use hazard::{Cycle, HazardKind, cycle};
pub use read::read;
pub use schema::SCHEMA;
pub use stage::{Goal, Item, ItemKind, Stage, Theme, distance_squared};
