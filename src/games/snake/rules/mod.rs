//! The rules. They hold no art or sound, and report what happens as events.

mod fruit;
mod player;
mod snake;
mod world;

pub use fruit::{Fruit, FruitKind, FruitSize};
pub use player::{Event, Finish, Player};
pub use snake::{Segment, Snake};
pub use world::{Phase, World};
