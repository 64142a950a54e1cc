//! Tests from outside the library. They are one program, so that it is linked once.

mod arcade_limits;
mod campaigns;
mod cartridges;
mod commands;
mod crowds;
mod devices;
mod editor;
mod encoder;
mod example;
mod formats;
mod harness;
mod hostile;
mod imports;
mod layers;
mod levels;
mod manual;
mod menus;
mod rooms;
mod runs;
mod ssh;
mod store;
mod terminals;
mod tty;
mod typing;
mod views;
