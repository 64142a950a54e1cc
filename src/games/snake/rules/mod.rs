//! The rules. They hold no art or sound, and report what happens as events.

mod creature;
mod event;
mod food;
mod fruit;
mod movement;
mod player;
mod rounds;
mod snake;
mod world;

pub use creature::Creature;
pub use event::Event;
pub use fruit::{Fruit, FruitKind, FruitSize};
pub use player::{Finish, Player};
pub use snake::{Segment, Snake};
pub use world::{Phase, Pickup, World};
