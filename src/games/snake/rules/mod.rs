//! The rules. They hold no art or sound, and report what happens as events.

mod arena;
mod cells;
mod classic;
mod creature;
mod event;
mod food;
mod fruit;
mod movement;
mod player;
mod proofs;
mod rounds;
mod snake;
mod world;

pub use arena::{Arena, ArenaPlayer, SeatState};
pub use cells::Cell;
pub use classic::{Classic, Phase, Pickup};
pub use creature::Creature;
pub use event::Event;
pub use fruit::{Fruit, FruitSize};
pub use player::{ActivePower, Finish, Obstacle, Player};
pub use snake::{Segment, Snake};
pub use world::World;
