//! What every part of the picture is drawn with.

use super::projection::Projection;
use crate::games::snake::art::{COLORS, FloorArt, WallColors};
use crate::games::snake::level::Ground;
use crate::games::snake::tuning::{STEP, Steps};
use crate::machine::{Colors, Look, Point, Ticks, View, blink};

/// Squares of fewer pixels than this have no room for fine detail.
pub const DETAILED: i32 = 4;

pub struct Canvas<'a> {
    pub view: &'a View,
    pub projection: Projection,
    pub floor: &'static FloorArt,
    pub walls: &'static WallColors,
}

impl<'a> Canvas<'a> {
    pub fn new(view: &'a View, projection: Projection, ground: Ground, theme: usize) -> Self {
        let colors = &*COLORS;
        let floor =
            if view.colors == Colors::Full { colors.floor(ground) } else { &colors.plain_floor };
        Self { view, projection, floor, walls: colors.walls(theme) }
    }

    /// Whether to draw the light and shade that only 24-bit colour can show.
    pub fn has_lighting(&self) -> bool {
        self.view.true_color && self.view.colors == Colors::Full
    }

    /// Whether that includes edges and shadows that are thinner than a square. Only half blocks
    /// have a colour to spare for each pixel.
    pub fn has_thin_shading(&self) -> bool {
        self.has_lighting() && self.view.look == Look::Blocks && self.projection.square_size > 1
    }

    /// Whether a blinking warning is lit. With reduced motion it stays lit.
    pub fn is_warning_lit(&self, clock: Ticks) -> bool {
        self.view.calm || blink(clock)
    }
}

/// The pixel that something has reached on a straight move from `from` to `to`. The move takes
/// `steps`, and `slide` of it has gone, at [`STEP`] a step. Its first pixel shows at once.
pub fn pixel_reached(from: Point, to: Point, slide: u32, steps: Steps) -> Point {
    let way = to - from;
    let length = way.x.abs().max(way.y.abs());
    let gone = slide as i32 * length / (steps * STEP) as i32 + 1;
    from + Point::new(way.x.signum(), way.y.signum()) * gone.min(length)
}

/// A number below `limit` that is fixed for each place, and looks random.
pub fn noise(at: Point, limit: u32) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) % limit
}
