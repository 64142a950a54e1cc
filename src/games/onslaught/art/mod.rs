//! Loads the pictures and colours in `assets/onslaught`, and keeps them ready to draw.

mod actors;
mod assets;
mod backdrop;
mod colors;
mod editor_tiles;
mod props;
mod scenery;

pub use actors::{ActorSprites, HeroFrame, frame_at};
pub use colors::{ACCENT, COLORS, GameColors, scene_palette};
pub use editor_tiles::{EDITOR_TILE, EDITOR_TILES};
pub use props::{MapSymbol, PROPS};
pub use scenery::Scenery;

use crate::machine::PixelFont;
use std::sync::LazyLock;

/// Loads the art that every level uses, so that drawing never has to allocate.
pub fn preload() {
    LazyLock::force(&COLORS);
    scene_palette();
    LazyLock::force(&PROPS);
    PixelFont::get();
}
