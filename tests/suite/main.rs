//! Tests from outside the library. They are one program, so that it is linked once.
#![cfg(target_os = "linux")]

mod arcade_limits;
mod boards;
mod campaigns;
mod cartridges;
mod colors;
mod commands;
mod crowds;
mod devices;
mod difficulty;
mod editor;
mod encoder;
mod example;
mod expeditions;
mod formats;
mod harness;
mod hostile;
mod hosting;
mod imports;
mod late_keys;
mod layers;
mod levels;
mod links;
mod manual;
mod menus;
mod replays;
mod rooms;
mod saving;
mod saving_model;
mod ssh;
mod store;
mod terminals;
mod time_trials;
mod tty;
mod typing;
mod views;
