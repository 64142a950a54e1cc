//! Drawing in a maze that wraps.

use super::super::level::fold;
use super::super::rules::world::World;
use super::scene::Scene;
use crate::machine::{
    Color, Frame, Layer, Pixel, Point, Rect, Seat, Size, Sprite, Ticks, View, blink,
};
use std::fmt::Display;

/// A frame has room for this many labels without allocating.
const MOST_LABELS: usize = 16;

/// Which of `count` frames shows, when each lasts `period`.
pub fn cycle(age: Ticks, period: Ticks, count: usize) -> usize {
    (age / period) as usize % count
}

/// The pixels of a circle, from its middle. Without a hole it is a disc.
pub fn circle(radius: i32, hollow: bool) -> impl Iterator<Item = Point> {
    let band = if hollow { radius * radius - radius + 1 } else { 0 }..=radius * radius + radius;
    let square = Size::new(2 * radius + 1, 2 * radius + 1).points();
    let offsets = square.map(move |at| at - Point::new(radius, radius));
    offsets.filter(move |at| band.contains(&(at.x * at.x + at.y * at.y)))
}

pub struct Canvas<'a> {
    pub scene: &'a Scene,
    pub world: &'a World,
    pub view: &'a View,
    pub frame: &'a mut Frame,
    /// The part of the frame in which there is play.
    pub stage: Rect,
}

impl Canvas<'_> {
    /// The first copy of `at` that is right of and below the stage's corner.
    pub fn place(&self, at: Point) -> Point {
        self.stage.corner() + fold(at - self.stage.corner(), self.world.maze.size())
    }

    pub fn plot(&mut self, at: Point, pixel: Pixel) {
        self.frame.plot(self.place(at), pixel);
    }

    /// Draws every copy that is in view: a sprite on the seam of a whole maze shows at both edges.
    /// It is all in `tint` if there is one, but for its black eyes.
    pub fn actor(&mut self, sprite: &Sprite, at: Point, tint: Option<Color>) {
        let paint = |color| tint.filter(|_| color != Color::BLACK).unwrap_or(color).actor();
        let (at, Size { w, h }) = (self.place(at), self.world.maze.size());
        for (x, y) in [(0, 0), (w, 0), (0, h), (w, h)] {
            self.frame.stamp(sprite, at - Point::new(x, y), paint);
        }
    }

    /// Writes `text` at the copy of `at` that is on the stage, if one is.
    pub fn label(&mut self, at: Point, text: impl Display, color: Color) {
        if let Some(at) = self.room_for_label(at) {
            self.frame.label(at, text, color);
        }
    }

    pub fn name_tag(&mut self, at: Point, seat: Seat) {
        if let Some(at) = self.room_for_label(at) {
            self.frame.name_tag(at, seat);
        }
    }

    fn room_for_label(&self, at: Point) -> Option<Point> {
        Some(self.place(at))
            .filter(|&at| self.stage.contains(at) && self.frame.labels().len() < MOST_LABELS)
    }

    pub fn has_actor(&self, at: Point) -> bool {
        self.frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Actor)
    }

    /// Whether something that warns is lit. A calm view holds it lit.
    pub fn flash(&self) -> bool {
        self.view.calm || blink(self.world.age)
    }
}

/// Sixteen colours have no faint ones, and a bright backdrop would hide the monsters.
pub fn blacken_backdrop(frame: &mut Frame) {
    let backdrop = frame.pixels_mut().iter_mut().filter(|it| it.layer() == Layer::Backdrop);
    backdrop.for_each(|pixel| *pixel = Color::BLACK.backdrop());
}
