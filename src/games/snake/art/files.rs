//! The asset files, and the sizes that their art is made for.

use crate::machine::{Assets, assets};
use std::ops::RangeInclusive;

/// The sides of a square, in pixels, that there is art for.
pub const SQUARE_SIZES: RangeInclusive<i32> = 1..=8;

pub static ASSETS: Assets =
    assets!("snake": "colors", "scenery", "snakes", "fruit", "creatures", "pickups");
