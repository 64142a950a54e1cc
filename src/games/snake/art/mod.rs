//! Snake's colours, sprites and tunes, made from the files in `assets/snake/`.

mod colors;
mod files;
mod fruit;
mod head;
mod items;
mod music;
mod relief;

pub use colors::{
    COLORS, FloorArt, HillColors, Masonry, PORTAL_SHAPES, PortalShape, Skin, TONES, WallColors,
};
pub use files::{SQUARE_SIZES, scene_palette};
pub use fruit::{fruit, juice};
pub use head::{Face, head};
pub use items::{creature, creature_outline, creature_sparks, pickup, power_color};
pub use music::{TUNES, TuneName};
pub use relief::Relief;

use std::sync::LazyLock;

/// Reads the assets and builds every sprite, so that drawing never has to allocate.
pub fn prepare() {
    LazyLock::force(&COLORS);
    LazyLock::force(&fruit::FRUIT);
    LazyLock::force(&head::HEADS);
    LazyLock::force(&items::CREATURES);
    LazyLock::force(&items::PICKUPS);
}
