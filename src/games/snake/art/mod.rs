//! Snake's colours, sprites and tunes, made from the files in `assets/snake/`.

mod colors;
mod fruit;
mod head;
mod items;
mod music;

pub use colors::{COLORS, FloorArt, Skin, WallColors};
pub use fruit::{fruit, juice};
pub use head::{Face, head};
pub use items::{COAT, creature, creature_sparks, pickup, power_color};
pub use music::{Song, TUNES};

use crate::machine::{Assets, assets};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// The sides of a square, in pixels, that there is art for.
pub const SQUARE_SIZES: RangeInclusive<i32> = 1..=8;

static ASSETS: Assets =
    assets!("snake": "colors", "scenery", "snakes", "fruit", "creatures", "pickups");

/// Reads the assets and builds every sprite, so that drawing never has to allocate.
pub fn prepare() {
    LazyLock::force(&COLORS);
    LazyLock::force(&fruit::FRUIT);
    LazyLock::force(&head::HEADS);
    LazyLock::force(&items::CREATURES);
    LazyLock::force(&items::PICKUPS);
}
