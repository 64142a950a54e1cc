//! The catalogue. A game is one folder here and one line in [`CATALOGUE`].

use crate::machine::Cartridge;

pub static CATALOGUE: &[&Cartridge] = &[];
