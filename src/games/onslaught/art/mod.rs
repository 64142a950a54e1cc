//! Loads the pictures and colours in `assets/onslaught`, and keeps them ready to draw.

mod actors;
mod colors;
mod editor_tiles;
mod props;
mod scenery;

pub use actors::{ActorSprites, HeroFrame};
pub use colors::{ACCENT, COLORS, GameColors};
pub use editor_tiles::{EDITOR_TILE, EDITOR_TILES};
pub use props::{MapSymbol, PROPS};
pub use scenery::Scenery;

use crate::machine::{Assets, Ticks, assets};
use std::sync::LazyLock;

static ASSETS: Assets =
    assets!("onslaught": "colors", "heroes", "monsters", "bosses", "props", "themes");

/// Loads the art that every level uses, so that drawing never has to allocate.
pub fn preload() {
    LazyLock::force(&COLORS);
    LazyLock::force(&PROPS);
}

/// The frame of a looping animation that shows at `time`.
pub fn frame_at<T>(frames: &[T], time: Ticks, ticks_per_frame: Ticks) -> &T {
    &frames[(time / ticks_per_frame) as usize % frames.len()]
}
