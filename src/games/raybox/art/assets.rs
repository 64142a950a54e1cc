//! The asset files, and the tunes that are taken from them.

use crate::machine::{Assets, Tune, assets, tunes};

pub static ASSETS: Assets = assets!("raybox":
    "colors", "themes", "surfaces", "decals", "monsters", "bosses", "players", "items", "props",
    "effects", "traps",
);

/// These are apart from the rest so that their colours take no room in its palette.
pub static FOG_ASSETS: Assets = assets!("raybox": "fogs");

pub const TUNES: &[Tune] = tunes!("raybox/tunes": "keep", "garden", "station", "boss", "ending");
pub const KEEP_TUNE: usize = 0;
pub const GARDEN_TUNE: usize = 1;
pub const STATION_TUNE: usize = 2;
pub const BOSS_TUNE: usize = 3;
pub const ENDING_TUNE: usize = 4;
