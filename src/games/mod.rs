//! The catalogue. A game is one folder here and one line in [`CATALOGUE`].

pub mod specbong;

use crate::machine::Cartridge;

pub static CATALOGUE: &[&Cartridge] = &[&specbong::CARTRIDGE];
