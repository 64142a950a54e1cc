//! The rules: all that decides a level, and nothing that is only seen or heard.

pub mod behaviour;
pub mod body;
mod encounters;
pub mod event;
pub mod generator;
pub mod hero;
pub mod loot;
pub mod monster;
pub mod routines;
pub mod runner;
pub mod shot;
pub mod world;
