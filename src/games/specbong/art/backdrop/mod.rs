//! The landscape behind a stage: one tall picture, from the sky down to the foreground. It is
//! dark and in large flat shapes, so that white balls stand out and a row costs few bytes.

mod brush;
mod cave;
mod forest;
mod inset;
mod light;
mod mill;
mod peak;

pub use brush::Brush;

use super::assets::ASSETS;
use crate::games::specbong::level::{Stage, Theme};
use crate::games::specbong::tuning::UNITS_PER_PIXEL;
use crate::machine::{Color, Frame, Point};
use brush::MountainColors;
use std::sync::LazyLock;

/// Paints over the whole of `frame`, in which the stage starts at the origin, and gives it a palette.
pub fn paint(frame: &mut Frame, stage: &Stage) {
    frame.set_palette(ASSETS.scene_palette());
    let mut brush = Brush::new(frame, stage.landscape);
    match stage.theme {
        Theme::Forest => forest::paint(&mut brush, stage.sky),
        Theme::Mill => mill::paint(&mut brush),
        Theme::Cave => cave::paint(&mut brush),
        Theme::Peak => peak::paint(&mut brush),
    }
    if let Some(furnace) = stage.furnace {
        let fire = furnace.at / UNITS_PER_PIXEL - Point::new(0, 4);
        brush.glow(fire, 15, ASSETS.palette("mill-landscape").color("lamplight"), 25);
    }
}

/// Paints over the whole of `frame` with the sky of a boss's inset, and adds to the frame's palette.
pub fn paint_inset(frame: &mut Frame, stage: &Stage) {
    inset::paint(&mut Brush::new(frame, stage.landscape), stage.theme, stage.sky);
}

/// The colours of the ending's landscape, which is painted afresh in every frame.
pub struct Dawn {
    pub night: Color,
    /// From the top down.
    pub glow: [Color; 8],
    pub sun: Color,
    pub mountains: MountainColors,
    pub trees: [Color; 2],
    /// From the surface down.
    pub slope: [Color; 3],
}

pub static DAWN: LazyLock<Dawn> = LazyLock::new(|| {
    let palette = ASSETS.palette("dawn");
    Dawn {
        night: palette.color("night"),
        glow: palette.array("glow"),
        sun: palette.color("sun"),
        mountains: MountainColors::of(palette),
        trees: palette.array("trees"),
        slope: palette.array("slope"),
    }
});
