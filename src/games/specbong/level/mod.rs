//! Level files, and the stages that they describe.

mod grid;
mod schema;
mod stage;

pub use grid::read;
pub use schema::SCHEMA;
pub use stage::*;
