//! What every part of the picture is drawn with.

use super::projection::Projection;
use crate::games::snake::art::{Floor, THEMES, Theme};
use crate::games::snake::level::Ground;
use crate::games::snake::tuning::STEP;
use crate::machine::{Colors, Point, Ticks, View, blink};

/// Smaller squares have no room for fine marks.
pub const DETAILED: i32 = 4;

pub struct Canvas<'a> {
    pub view: &'a View,
    pub grid: Projection,
    pub floor: &'static Floor,
    pub theme: &'static Theme,
}

impl<'a> Canvas<'a> {
    pub fn new(view: &'a View, grid: Projection, ground: Ground, theme: usize) -> Self {
        let floor = if view.colors == Colors::Full { Floor::of(ground) } else { &Floor::PLAIN };
        Self { view, grid, floor, theme: &THEMES[theme] }
    }

    /// Whether a warning is lit. With reduced motion it stays lit.
    pub fn warns(&self, clock: Ticks) -> bool {
        self.view.calm || blink(clock)
    }
}

/// The pixel that something has reached, which takes `steps` to go in a line from `from` to `to`,
/// and is `slide` on its way, at [`STEP`] a step. A move shows at once, as the first pixel.
pub fn glide(from: Point, to: Point, slide: u32, steps: u32) -> Point {
    let way = to - from;
    let length = way.x.abs().max(way.y.abs());
    let gone = slide as i32 * length / (steps * STEP) as i32 + 1;
    from + Point::new(way.x.signum(), way.y.signum()) * gone.min(length)
}

/// A number below `limit` that is fixed for each place, and looks random.
pub fn scatter(at: Point, limit: u32) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) % limit
}
