//! Level files, and the stages that they describe.

mod floor;
mod grid;
mod hazard;
mod obstacles;
mod read;
mod schema;
mod stage;

pub use floor::{Floor, Ladder, LadderEnd, Lift, Spot, Surface, Way};
pub use hazard::{Cycle, HazardKind, cycle};
pub use obstacles::obstacles;
pub use read::{read, theme};
pub use schema::{SCHEMA, STARTER};
pub use stage::{Goal, Item, ItemKind, Stage, Theme, distance_squared};
