//! Everything that is drawn or played, loaded from `assets/raybox/`.
//!
//! Pictures are drawn in tones, not colours. A [`Paint`] says which materials they are made of, and
//! the light at their place in the maze chooses the final colours.

mod artwork;
mod assets;
mod colors;
mod decals;
mod masonry;
mod pictures;
mod themes;

pub use artwork::{Artwork, Bitmap};
pub use assets::{BOSS_TUNE, ENDING_TUNE, TUNES};
pub use colors::{COLORS, Glow, Ink, LIGHT_PER_TONE, Paint, Ramp, WELL_LIT};
pub use decals::{Decal, SketchColoring};
pub use masonry::{BrickRow, Fill, Grain, Masonry, SQUARE_UNITS, WALL_HEIGHT, WALL_UNITS};
pub use pictures::{ICONS, Icons, MARKERS, PICTURES, Picture, Role, SketchMotion, Stance};
pub use themes::{Face, FloorTexture, Roof, Sky, THEMES, Theme, WallTexture};

use std::sync::LazyLock;

/// Loads all the art now, so that drawing never has to allocate.
pub fn load_all() {
    LazyLock::force(&COLORS);
    LazyLock::force(&PICTURES);
    LazyLock::force(&MARKERS);
    LazyLock::force(&ICONS);
    LazyLock::force(&THEMES);
}
