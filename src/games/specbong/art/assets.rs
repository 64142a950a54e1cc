//! The files in `assets/specbong`, but for the tunes.

use crate::machine::{Assets, assets};

pub static ASSETS: Assets =
    assets!("specbong": "palettes", "sprites", "landscapes", "floors", "map", "editor");
