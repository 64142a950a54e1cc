//! The files that the game's pictures and colours are in.

use crate::machine::{Assets, assets};

pub static ASSETS: Assets =
    assets!("onslaught": "colors", "heroes", "monsters", "bosses", "props", "themes", "backdrops");
