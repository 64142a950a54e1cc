//! Everything that is drawn or played.

mod figures;
mod masonry;
mod palette;
mod sheet;
mod sheets;
mod skins;
mod themes;
mod tunes;

pub use figures::{PICTURES, Picture, Shape, Stance, crest_of, icon_of};
pub use masonry::{Course, Fill, Grain, Masonry, SQUARE_UNITS, WALL_HEIGHT, WALL_UNITS};
pub use palette::{
    BONE, COAL, CYAN, FIRE_GLOW, FROST, GREEN_GLOW, ICE_GLOW, IRON, Ink, LIGHT_PER_TONE, PINK_GLOW,
    Paint, RED_GLOW, Ramp, STONE, WELL_LIT, YELLOW_GLOW,
};
pub use sheet::{Bitmap, Sheet};
pub use skins::{DECALS, Decal, Face, Skin};
pub use themes::{Paving, Roof, Sky, THEMES, Theme, VORTEX};
pub use tunes::{BOSS_TUNE, ENDING_TUNE, TUNES};
