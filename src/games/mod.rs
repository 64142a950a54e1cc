//! The catalogue. A game is one folder here and one line in [`CATALOGUE`].

pub mod onslaught;
pub mod raybox;
pub mod snake;
pub mod specbong;

use crate::machine::Cartridge;

pub static CATALOGUE: &[&Cartridge] =
    &[&snake::CARTRIDGE, &onslaught::CARTRIDGE, &specbong::CARTRIDGE, &raybox::CARTRIDGE];

pub fn find(id: &str) -> Option<&'static Cartridge> {
    CATALOGUE.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id))
}
