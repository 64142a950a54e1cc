//! The asset files, and the sizes that their art is made for.

use crate::machine::{Assets, ScenePalette, assets};
use std::ops::RangeInclusive;

/// The sides of a square, in pixels, that there is art for.
pub const SQUARE_SIZES: RangeInclusive<i32> = 1..=8;

pub static ASSETS: Assets =
    assets!("snake": "colors", "scenery", "reliefs", "snakes", "fruit", "creatures", "pickups");

/// The 24-bit looks of all of Snake's colours.
pub fn scene_palette() -> &'static ScenePalette {
    ASSETS.scene_palette()
}
