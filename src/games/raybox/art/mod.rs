//! Everything that is drawn or played, loaded from `assets/raybox/`.
//!
//! Pictures are drawn in tones, not colours. A [`Paint`] says which materials they are made of, and
//! the light at their place in the maze chooses the final colours. In 24 bits, an [`Atmosphere`]
//! then tints them with the maze's fog and with coloured light.

mod artwork;
mod assets;
mod atmosphere;
mod colors;
mod decals;
mod fog;
mod masonry;
mod pictures;
mod themes;
mod tint;

pub use artwork::{Artwork, Bitmap};
pub use assets::{ASSETS, BOSS_TUNE, ENDING_TUNE, TUNES};
pub use atmosphere::{Atmosphere, SKY_BANDS, SkyColors};
pub use colors::{COLORS, Glow, Ink, LIGHT_PER_TONE, Paint, Ramp, WELL_LIT};
pub use decals::{Decal, SketchColoring};
pub use masonry::{BrickRow, Fill, Grain, Masonry, SQUARE_UNITS, WALL_HEIGHT, WALL_UNITS};
pub use pictures::{ICONS, Icons, MARKERS, PICTURES, Picture, Role, SketchMotion, Stance};
pub use themes::{Face, FloorTexture, Roof, THEMES, Theme, WallTexture};
pub use tint::{Hue, Tint, fog_step};

use std::sync::LazyLock;

/// Loads all the art now, so that drawing never has to allocate.
pub fn load_all() {
    LazyLock::force(&COLORS);
    LazyLock::force(&PICTURES);
    LazyLock::force(&MARKERS);
    LazyLock::force(&ICONS);
    LazyLock::force(&THEMES);
}
