//! A part of the frame that shows a part of the stage.

use crate::games::specbong::tuning::UNITS_PER_PIXEL;
use crate::machine::{Color, Frame, Layer, Pixel, Point, Rect, Size, Sprite};

/// A place that is outside any frame.
const NOWHERE: Point = Point::new(i32::MIN / 2, 0);

pub fn to_pixels(units: Point) -> Point {
    units / UNITS_PER_PIXEL
}

/// The point that is `pixels` above `at`.
pub fn above(at: Point, pixels: i32) -> Point {
    at - Point::new(0, pixels)
}

/// All places are pixels of the stage.
pub struct Canvas<'a> {
    pub frame: &'a mut Frame,
    /// What it shows of the stage.
    pub window: Rect,
    /// From a place on the stage to where that is in the frame.
    pub shift: Point,
}

impl<'a> Canvas<'a> {
    /// The whole of `frame`.
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { window: frame.window(), frame, shift: Point::ZERO }
    }

    /// Takes a place on the stage to the frame, or out of it if the place is outside the window.
    pub fn to_frame(&self) -> impl Fn(Point) -> Point + use<> {
        let Self { window, shift, .. } = *self;
        move |at| if window.contains(at) { at + shift } else { NOWHERE }
    }

    pub fn fill(&mut self, x: i32, y: i32, w: i32, h: i32, pixel: Pixel) {
        if let Some(seen) = Rect::new(x, y, w, h).overlap(self.window) {
            self.frame.fill(seen.shifted(self.shift), pixel);
        }
    }

    pub fn plot(&mut self, at: Point, pixel: Pixel) {
        if self.window.contains(at) {
            self.frame.plot(at + self.shift, pixel);
        }
    }

    /// The pixel at `at`, if that is in the window.
    pub fn get(&self, at: Point) -> Option<Pixel> {
        if self.window.contains(at) { self.frame.get(at + self.shift) } else { None }
    }

    /// Plots `pixel` where there is nothing but backdrop.
    pub fn plot_behind(&mut self, at: Point, pixel: Pixel) {
        if self.get(at).is_some_and(|behind| behind.layer() == Layer::Backdrop) {
            self.frame.plot(at + self.shift, pixel);
        }
    }

    /// Draws one `column` of a `texture` that repeats sideways, from `top` down, as scenery.
    pub fn texture_column(&mut self, texture: &Sprite, column: i32, top: Point) {
        let Size { w, h } = texture.size();
        let x = column.rem_euclid(w);
        for y in 0..h {
            if let Some(color) = texture.get(Point::new(x, y)) {
                self.plot(top + Point::new(0, y), color.scenery());
            }
        }
    }

    /// Draws `sprite` standing on `feet`, with its colours passed through `paint`.
    pub fn stamp(&mut self, sprite: &Sprite, feet: Point, paint: impl Fn(Color) -> Pixel) {
        let Size { w, h } = sprite.size();
        self.frame.stamp(sprite, feet + self.shift - Point::new(w / 2, h), paint);
    }

    /// Takes away the scenery under `sprite`, which stands on `feet`. The backdrop from close by
    /// shows in its place, or else the sprite's own colour.
    pub fn cut_from_scenery(&mut self, sprite: &Sprite, feet: Point) {
        let size = sprite.size();
        let corner = feet - Point::new(size.w / 2, size.h);
        for offset in size.points() {
            let at = corner + offset;
            if let Some(color) = sprite.get(offset)
                && self.get(at).is_some_and(|pixel| pixel.layer() == Layer::Scenery)
            {
                let mut beside =
                    [-1, 1].into_iter().filter_map(|x| self.get(at + Point::new(x, 0)));
                let backdrop = beside.find(|pixel| pixel.layer() == Layer::Backdrop);
                self.plot(at, backdrop.unwrap_or(color.backdrop()));
            }
        }
    }

    /// Draws `sprite` standing on `feet`, on the actors' layer.
    pub fn actor(&mut self, sprite: &Sprite, feet: Point) {
        self.stamp(sprite, feet, Color::actor);
    }

    pub fn label(&mut self, centre: Point, text: &str, color: Color) {
        self.frame.label(self.to_frame()(centre), text, color);
    }
}
