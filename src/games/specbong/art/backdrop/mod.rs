//! The landscape behind a stage: one tall picture, from the sky down to the foreground. It is
//! dark and in large flat shapes, so that white balls stand out and a row costs few bytes.

mod brush;
mod cave;
mod forest;
mod mill;
mod peak;

pub use brush::Brush;

use super::assets::ASSETS;
use crate::games::specbong::level::{Stage, Theme};
use crate::machine::{Color, Frame};
use brush::MountainColors;
use std::sync::LazyLock;

/// Paints over the whole of `frame`, in which the stage starts at the origin.
pub fn paint(frame: &mut Frame, stage: &Stage) {
    let mut brush = Brush::new(frame, stage.landscape);
    match stage.theme {
        Theme::Forest => forest::paint(&mut brush, stage.sky),
        Theme::Mill => mill::paint(&mut brush),
        Theme::Cave => cave::paint(&mut brush),
        Theme::Peak => peak::paint(&mut brush),
    }
}

/// The colours of the ending's landscape, which is painted afresh in every frame.
pub struct Dawn {
    pub night: Color,
    /// From the top down.
    pub glow: [Color; 4],
    pub sun: Color,
    pub mountains: MountainColors,
    pub trees: Color,
    pub slope: Color,
}

pub static DAWN: LazyLock<Dawn> = LazyLock::new(|| {
    let palette = ASSETS.palette("dawn");
    Dawn {
        night: palette.color("night"),
        glow: palette.array("glow"),
        sun: palette.color("sun"),
        mountains: MountainColors::of(palette),
        trees: palette.color("trees"),
        slope: palette.color("slope"),
    }
});
