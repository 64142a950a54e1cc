//! Everything that is drawn: wall patterns, the themes that colour them, and figures.

mod figures;
mod patterns;
#[rustfmt::skip]
mod pictures;
mod themes;
mod tunes;
mod walls;

pub use figures::{Art, Shape, monster_color};
pub use pictures::TINT;
pub use themes::{Roof, THEMES, Theme};
pub use tunes::TUNE;
pub use walls::{Face, Ink, Inks, Skin, Strip};

/// Parses the art, once, so that drawing never has to.
pub fn prepare_art() {
    std::sync::LazyLock::force(&figures::GALLERY);
}
