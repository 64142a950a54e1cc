//! The rules: all that decides a level, and nothing that is only seen or heard.

pub mod behaviour;
pub mod body;
pub mod boss;
pub mod chain;
mod collecting;
pub mod device;
mod device_effects;
mod encounters;
pub mod event;
pub mod generator;
pub mod hazards;
pub mod heist;
pub mod hero;
pub mod loot;
pub mod missile;
pub mod monster;
mod reach;
pub mod routines;
pub mod runner;
pub mod shot;
mod talents;
mod upgrade_effects;
pub mod world;
