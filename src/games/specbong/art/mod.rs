//! Sprites, colours, materials, landscapes and music, as read from `assets/specbong`.

mod assets;
pub mod backdrop;
mod colors;
pub mod icons;
pub mod materials;
mod sprites;
pub mod tunes;

pub use colors::{COLORS, NamedColors};
pub use sprites::{ClimberPose, SPRITES, Sprites, TwoWaySprite, YetiSprites};

use crate::machine::ScenePalette;
use std::sync::LazyLock;

/// The 24-bit looks of the assets' colours. A stage's landscape adds its own to a copy.
pub fn scene_palette() -> &'static ScenePalette {
    assets::ASSETS.scene_palette()
}

/// Builds all that is kept of the assets, because drawing must not be the first to need it and
/// allocate.
pub fn load() {
    LazyLock::force(&COLORS);
    LazyLock::force(&SPRITES);
    LazyLock::force(&icons::MAP_ART);
    LazyLock::force(&icons::EDITOR_TILES);
    LazyLock::force(&materials::MATERIALS);
    LazyLock::force(&backdrop::DAWN);
}
