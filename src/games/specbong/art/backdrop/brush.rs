//! The flat shapes that landscapes are made of.

use crate::machine::{Color, Frame, Point, Rect, Rng};

pub struct Brush<'a> {
    frame: &'a mut Frame,
    /// The whole picture.
    pub all: Rect,
    /// Which of a theme's four landmarks to paint.
    pub landmark: u32,
    rng: Rng,
}

impl<'a> Brush<'a> {
    /// One `landscape` is the same every time, whatever the game's seed.
    pub fn new(frame: &'a mut Frame, landscape: u32) -> Self {
        let (all, rng) = (frame.window(), Rng::new(u64::from(landscape)));
        Self { frame, all, landmark: (landscape + 3) % 4, rng }
    }

    pub fn any(&mut self, low: i32, high: i32) -> i32 {
        self.rng.between(low, high)
    }

    /// The height that is `percent` of the way from the top of the stage to its foot.
    pub fn level(&self, percent: i32) -> i32 {
        (self.all.y + self.all.h) * percent / 100
    }

    /// Calls `paint` at places from `near` to `far` apart, across the picture and a little beyond.
    pub fn across(&mut self, near: i32, far: i32, mut paint: impl FnMut(&mut Self, i32)) {
        let mut x = self.all.x - self.any(0, far);
        while x < self.all.x + self.all.w + far {
            paint(self, x);
            x += self.any(near, far);
        }
    }

    pub fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        self.frame.fill(Rect::new(x, y, w, h), color.backdrop());
    }

    /// Fills everything from the height `y` down.
    pub fn below(&mut self, y: i32, color: Color) {
        self.rect(self.all.x, y, self.all.w, self.all.h, color);
    }

    pub fn oval(&mut self, x: i32, y: i32, across: i32, down: i32, color: Color) {
        for dy in -down..=down {
            // Each radius is taken half a pixel longer, which rounds the four ends.
            let (wide, tall) = (across * across + across, down * down + down);
            let half = (wide * (tall - dy * dy) / tall.max(1)).isqrt();
            self.rect(x - half, y + dy, 2 * half + 1, 1, color);
        }
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.oval(x, y, radius, radius, color);
    }

    /// A spike from its tip to a base that is `height` lower, or higher if that is negative.
    pub fn spike(&mut self, x: i32, y: i32, height: i32, half_base: i32, color: Color) {
        for along in 0..height.abs() {
            let half = along * half_base / height.abs();
            self.rect(x - half, y + along * height.signum(), 2 * half + 1, 1, color);
        }
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        let by = to - from;
        let steps = by.x.abs().max(by.y.abs()).max(1);
        (0..=steps).for_each(|step| self.frame.plot(from + by * step / steps, color.backdrop()));
    }

    /// Fills downwards from a line that wanders `swing` above and below `y`, turning every `step`.
    pub fn hills(&mut self, y: i32, swing: i32, step: i32, color: Color) {
        let mut last = Point::new(self.all.x - 2 * step, y);
        self.across(step / 2, step, |brush, x| {
            let next = Point::new(x, y + brush.any(-swing, swing));
            for at in last.x..next.x {
                let top = last.y + (next.y - last.y) * (at - last.x) / (next.x - last.x);
                brush.rect(at, top, 1, y + swing - top, color);
            }
            last = next;
        });
        self.below(y + swing, color);
    }

    /// A mountain whose `rock` and `snow` each have a lit and a shaded colour.
    pub fn mountain(&mut self, x: i32, y: i32, height: i32, rock: [Color; 2], snow: [Color; 2]) {
        let (mut left, mut ridge, mut right, mut drift) = (x, x, x + 1, 0);
        for depth in 0..height {
            for (colors, shrink) in [(snow, 0), (rock, (height / 4 + 6 - depth).max(0))] {
                // Towards the snow line the rock breaks up into teeth.
                let teeth = (left..right)
                    .filter(|at| shrink == 0 || (at.rem_euclid(12) - 6).abs() >= shrink);
                for at in teeth {
                    self.frame.plot(
                        Point::new(at, y + depth),
                        colors[usize::from(at > ridge)].backdrop(),
                    );
                }
            }
            drift = if depth % 5 == 0 { self.any(-1, 1) } else { drift };
            (left, ridge, right) = (left - self.any(0, 2), ridge + drift, right + self.any(0, 2));
        }
    }

    pub fn pine(&mut self, x: i32, foot: i32, height: i32, color: Color) {
        let tier = (height / 6).max(3);
        for depth in 0..height {
            let spread = if height < 18 {
                depth / 3 + depth % 3
            } else {
                (depth + 2) / 5 + depth % tier * 3 / 4
            };
            let half = if depth >= height - height / 8 { height / 24 } else { spread };
            self.rect(x - half, foot - height + depth, 2 * half + 1, 1, color);
        }
    }

    pub fn stars(&mut self, lowest: i32, color: Color) {
        self.across(2, 7, |brush, x| {
            let y = brush.any(brush.all.y, lowest);
            brush.rect(x, y, 1, 1, color);
        });
    }

    /// Paints a text picture at double size, standing on `foot`. Its digits choose `colors`.
    pub fn picture(&mut self, x: i32, foot: i32, art: &str, colors: &[Color]) {
        for (up, row) in (1..).zip(art.split_whitespace().rev()) {
            for (along, mark) in (0..).zip(row.chars()) {
                if let Some(ink) = mark.to_digit(10) {
                    self.rect(x + 2 * along, foot - 2 * up, 2, 2, colors[ink as usize]);
                }
            }
        }
    }
}
