//! The built-in games. Each is one folder here and one entry in [`CATALOGUE`].

mod onslaught;
mod raybox;
mod snake;
mod specbong;
#[cfg(test)]
mod tests;

use crate::machine::Catalogue;

/// Snake, Onslaught, SpecBong and Raybox.
pub static CATALOGUE: Catalogue =
    &[&snake::CARTRIDGE, &onslaught::CARTRIDGE, &specbong::CARTRIDGE, &raybox::CARTRIDGE];
