//! A part of the frame that shows a part of the stage.

use crate::games::specbong::tuning::UNITS_PER_PIXEL;
use crate::machine::{Color, Frame, Layer, Pixel, Point, Rect, Size, Sprite};

pub fn pixel(units: Point) -> Point {
    units / UNITS_PER_PIXEL
}

/// All places are pixels of the stage.
pub struct Canvas<'a> {
    pub frame: &'a mut Frame,
    /// What it shows of the stage.
    pub window: Rect,
    /// From a place on the stage to where that is in the frame.
    pub shift: Point,
}

impl Canvas<'_> {
    /// The frame's place for `at`, which is outside the frame if `at` is outside the window.
    pub fn placer(&self) -> impl Fn(Point) -> Point + use<> {
        let (window, shift) = (self.window, self.shift);
        move |at| if window.contains(at) { at + shift } else { Point::new(i32::MIN / 2, 0) }
    }

    pub fn fill(&mut self, x: i32, y: i32, w: i32, h: i32, pixel: Pixel) {
        if let Some(seen) = Rect::new(x, y, w, h).overlap(self.window) {
            self.frame.fill(Rect::at(seen.corner() + self.shift, seen.size()), pixel);
        }
    }

    pub fn plot(&mut self, at: Point, pixel: Pixel) {
        self.frame.plot(self.placer()(at), pixel);
    }

    /// Plots `pixel` where there is nothing but backdrop.
    pub fn plot_behind(&mut self, at: Point, pixel: Pixel) {
        let at = self.placer()(at);
        if self.frame.get(at).is_some_and(|behind| behind.layer() == Layer::Backdrop) {
            self.frame.plot(at, pixel);
        }
    }

    /// Draws `sprite` standing on `feet`, with its colours passed through `paint`.
    pub fn stamp(&mut self, sprite: &Sprite, feet: Point, paint: impl Fn(Color) -> Pixel) {
        let Size { w, h } = sprite.size();
        self.frame.stamp(sprite, feet + self.shift - Point::new(w / 2, h), paint);
    }

    /// Draws an actor standing on `feet`.
    pub fn stand(&mut self, sprite: &Sprite, feet: Point) {
        self.stamp(sprite, feet, Color::actor);
    }

    pub fn label(&mut self, centre: Point, text: &str, color: Color) {
        self.frame.label(self.placer()(centre), text, color);
    }
}
