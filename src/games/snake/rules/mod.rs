//! The rules. They hold no art or sound, and report what happens as events.

mod arena;
mod cells;
mod chain;
mod classic;
mod creature;
mod event;
mod fight;
mod food;
mod fruit;
mod halves;
mod movement;
mod player;
mod proofs;
mod reach;
mod rescues;
mod rival;
mod rounds;
mod rush;
mod snake;
mod tactics;
mod twin;
mod variant;
mod windfalls;
mod world;

pub use arena::{Arena, ArenaPlayer, SeatState};
pub use cells::Cell;
pub use chain::Chain;
pub use classic::{Classic, Phase, Pickup};
pub use creature::Creature;
pub use event::Event;
pub use fruit::{Fruit, FruitSize};
pub use player::{ActivePower, Finish, Obstacle, Player};
pub use rival::{Hole, Mood, Rival};
pub use snake::{Segment, Snake};
pub use variant::Variant;
pub use world::World;
