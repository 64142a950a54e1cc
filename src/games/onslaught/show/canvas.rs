//! Drawing in a maze that wraps.

use super::scene::Scene;
use crate::games::onslaught::art::GameColors;
use crate::games::onslaught::rules::world::World;
use crate::machine::{Color, Frame, Layer, Pixel, Point, Rect, Seat, Size, Sprite, View, blink};
use std::fmt::Display;

/// More labels than this would hide the play.
const MOST_LABELS: usize = 16;

/// A frame, with all that is needed to draw the level in it. The other files of the show add the
/// methods that draw particular things.
pub struct Canvas<'a> {
    pub scene: &'a Scene,
    pub world: &'a World,
    pub view: &'a View,
    pub colors: &'a GameColors,
    pub frame: &'a mut Frame,
    /// The part of the frame in which there is play.
    pub stage: Rect,
}

impl Canvas<'_> {
    /// The first copy of `at` that is right of and below the stage's corner.
    pub fn wrap(&self, at: Point) -> Point {
        self.stage.corner() + self.world.maze.size_in_pixels().wrap(at - self.stage.corner())
    }

    pub fn plot(&mut self, at: Point, pixel: Pixel) {
        self.frame.plot(self.wrap(at), pixel);
    }

    /// Draws every copy that is in view: a sprite on the seam of a whole maze shows at both edges.
    /// A `tint` replaces all its colours but black, so that it keeps its eyes.
    pub fn draw_sprite(&mut self, sprite: &Sprite, corner: Point, tint: Option<Color>) {
        let paint = |color: Color| match tint {
            Some(tint) if color != Color::BLACK => tint.actor(),
            _ => color.actor(),
        };
        let corner = self.wrap(corner);
        let Size { w, h } = self.world.maze.size_in_pixels();
        for (x, y) in [(0, 0), (w, 0), (0, h), (w, h)] {
            self.frame.stamp(sprite, corner - Point::new(x, y), paint);
        }
    }

    /// Writes `text` at the copy of `at` that is on the stage, if one is.
    pub fn label(&mut self, at: Point, text: impl Display, color: Color) {
        if let Some(at) = self.label_position(at) {
            self.frame.label(at, text, color);
        }
    }

    pub fn name_tag(&mut self, at: Point, seat: Seat) {
        if let Some(at) = self.label_position(at) {
            self.frame.name_tag(at, seat);
        }
    }

    fn label_position(&self, at: Point) -> Option<Point> {
        let at = self.wrap(at);
        (self.stage.contains(at) && self.frame.labels().len() < MOST_LABELS).then_some(at)
    }

    /// Whether an actor has been drawn at `at`, which is in the frame's coordinates.
    pub fn has_actor(&self, at: Point) -> bool {
        self.frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Actor)
    }

    /// Whether a flashing warning is lit just now. With reduced motion it always is.
    pub fn is_flash_lit(&self) -> bool {
        self.view.calm || blink(self.world.age)
    }
}

/// Sixteen colours have no faint ones, and a bright backdrop would hide the monsters.
pub fn blacken_backdrop(frame: &mut Frame) {
    for pixel in frame.pixels_mut() {
        if pixel.layer() == Layer::Backdrop {
            *pixel = Color::BLACK.backdrop();
        }
    }
}
