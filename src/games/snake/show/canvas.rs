//! What every part of the picture is drawn with.

use super::projection::Projection;
use crate::games::snake::art::Floor;
use crate::games::snake::rules::World;
use crate::games::snake::tuning::STEP;
use crate::machine::{Colors, Fields, Point, View, blink};

/// Smaller squares have no room for fine marks.
pub const DETAILED: i32 = 4;

pub struct Canvas<'a> {
    pub world: &'a World,
    pub view: &'a View,
    pub grid: Projection,
    pub floor: &'static Floor,
}

impl<'a> Canvas<'a> {
    pub fn new(world: &'a World, view: &'a View) -> Self {
        let followed = world.players.get(view.seat.index()).unwrap_or(&world.players[0]);
        let grid = Projection::new(world.layout.board.size(), view, followed.snake.head().at.x);
        let floor = if view.colors == Colors::Full {
            Floor::of(world.layout.ground)
        } else {
            &Floor::PLAIN
        };
        Self { world, view, grid, floor }
    }

    /// Whether a warning is lit. With reduced motion it stays lit.
    pub fn warns(&self, clock: Fields) -> bool {
        self.view.calm || blink(clock)
    }

    /// The pixel that something has reached, which takes `steps` to go in a line from `from` to
    /// `to` and has been `done` of them on its way. A move shows at once, as the first pixel.
    pub fn glide(&self, from: Point, to: Point, done: u32, steps: u32) -> Point {
        let way = to - from;
        let length = way.x.abs().max(way.y.abs());
        let gone = (done * STEP + self.world.slide) as i32 * length / (steps * STEP) as i32 + 1;
        from + Point::new(way.x.signum(), way.y.signum()) * gone.min(length)
    }
}

/// A number below `limit` that is fixed for each place, and looks random.
pub fn scatter(at: Point, limit: u32) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) % limit
}
