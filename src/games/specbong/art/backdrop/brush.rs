//! The flat shapes that landscapes are made of. All places are in pixels.

use crate::games::specbong::tuning::{UNITS_PER_PIXEL, WIDTH};
use crate::machine::{Color, Frame, Palette, Point, Rect, Rng, Sprite};
use std::ops::RangeInclusive;

/// The column in the middle of the stage.
pub const MIDDLE: i32 = WIDTH / UNITS_PER_PIXEL / 2;
const VARIANTS: u32 = 4;

/// Each pair is a lit colour and a shaded one.
#[derive(Clone, Copy)]
pub struct MountainColors {
    pub rock: [Color; 2],
    pub cap: [Color; 2],
}

impl MountainColors {
    pub fn of(palette: &Palette) -> Self {
        Self { rock: palette.array("rock"), cap: palette.array("cap") }
    }
}

pub struct Brush<'a> {
    pub(super) frame: &'a mut Frame,
    /// The whole picture.
    pub area: Rect,
    /// Which of its theme's four layouts the landscape has, from 0 to 3.
    pub variant: usize,
    rng: Rng,
}

impl<'a> Brush<'a> {
    /// One `landscape`, counted from 1, is the same every time, whatever the game's seed.
    pub fn new(frame: &'a mut Frame, landscape: u32) -> Self {
        let variant = ((landscape - 1) % VARIANTS) as usize;
        Self { area: frame.window(), frame, variant, rng: Rng::new(landscape.into()) }
    }

    pub fn random(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.rng.between(*range.start(), *range.end())
    }

    /// 1 or -1, by which every second variant is laid out the other way round.
    pub fn mirror(&self) -> i32 {
        if self.variant.is_multiple_of(2) { 1 } else { -1 }
    }

    /// The row under the stage.
    pub fn bottom(&self) -> i32 {
        self.area.y + self.area.h
    }

    /// The row that is `percent` of the way from the top of the stage to its bottom.
    pub fn row_at_percent(&self, percent: i32) -> i32 {
        self.bottom() * percent / 100
    }

    /// Calls `paint` at columns a random `spacing` apart, across the picture and a little beyond.
    pub fn repeat_across(
        &mut self,
        spacing: RangeInclusive<i32>,
        mut paint: impl FnMut(&mut Self, i32),
    ) {
        let widest = *spacing.end();
        let mut x = self.area.x - self.random(0..=widest);
        while x < self.area.x + self.area.w + widest {
            paint(self, x);
            x += self.random(spacing.clone());
        }
    }

    pub fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        self.frame.fill(Rect::new(x, y, w, h), color.backdrop());
    }

    pub fn fill_all(&mut self, color: Color) {
        self.frame.fill(self.area, color.backdrop());
    }

    /// Fills everything from the row `y` down.
    pub fn fill_below(&mut self, y: i32, color: Color) {
        self.frame.fill(Rect { y, ..self.area }, color.backdrop());
    }

    pub fn oval(&mut self, x: i32, y: i32, radius_x: i32, radius_y: i32, color: Color) {
        self.frame.oval(Point::new(x, y), radius_x, radius_y, color.backdrop());
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.frame.disc(Point::new(x, y), radius, color.backdrop());
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        self.frame.line(from, to, color.backdrop());
    }

    /// A spike from its tip to a base that is `height` lower, or higher if that is negative.
    pub fn spike(&mut self, x: i32, y: i32, height: i32, half_base: i32, color: Color) {
        for along in 0..height.abs() {
            let half = along * half_base / height.abs();
            self.rect(x - half, y + along * height.signum(), 2 * half + 1, 1, color);
        }
    }

    /// A [spike](Self::spike) that is lit on its left.
    pub fn lit_spike(
        &mut self,
        tip: Point,
        height: i32,
        half_base: i32,
        [lit, shaded]: [Color; 2],
    ) {
        for along in 0..height.abs() {
            let half = along * half_base / height.abs();
            let y = tip.y + along * height.signum();
            self.rect(tip.x - half, y, half, 1, lit);
            self.rect(tip.x, y, half + 1, 1, shaded);
        }
    }

    /// Fills downwards from a line that wanders `swing` above and below `y`. It turns at least once
    /// in every `longest_slope` columns.
    pub fn hills(&mut self, y: i32, swing: i32, longest_slope: i32, color: Color) {
        let mut last = Point::new(self.area.x - 2 * longest_slope, y);
        self.repeat_across(longest_slope / 2..=longest_slope, |brush, x| {
            let next = Point::new(x, y + brush.random(-swing..=swing));
            for column in last.x..next.x {
                let top = last.y + (next.y - last.y) * (column - last.x) / (next.x - last.x);
                brush.rect(column, top, 1, y + swing - top, color);
            }
            last = next;
        });
        self.fill_below(y + swing, color);
    }

    /// A mountain whose summit is at `x` and `y`. It is in shade to the right of its ridge.
    pub fn mountain(&mut self, x: i32, y: i32, height: i32, colors: MountainColors) {
        let mut left = x;
        let mut right = x + 1;
        let mut ridge = x;
        let mut ridge_drift = 0;
        for depth in 0..height {
            // Towards the snow line the rock breaks up into teeth, one in every 12 columns.
            let snow_half_width = height / 4 + 6 - depth;
            for column in left..right {
                let is_snow = (column.rem_euclid(12) - 6).abs() < snow_half_width;
                let [lit, shaded] = if is_snow { colors.cap } else { colors.rock };
                let color = if column > ridge { shaded } else { lit };
                self.frame.plot(Point::new(column, y + depth), color.backdrop());
            }
            if depth % 5 == 0 {
                ridge_drift = self.random(-1..=1);
            }
            ridge += ridge_drift;
            left -= self.random(0..=2);
            right += self.random(0..=2);
        }
    }

    /// The light catches the left end of each bough.
    pub fn pine(&mut self, x: i32, foot: i32, height: i32, [lit, shaded]: [Color; 2]) {
        let tier_height = (height / 6).max(3);
        let trunk_top = height - height / 8;
        for depth in 0..height {
            let half = if depth >= trunk_top {
                height / 24
            } else if height < 18 {
                depth / 3 + depth % 3
            } else {
                (depth + 2) / 5 + depth % tier_height * 3 / 4
            };
            self.rect(x - half, foot - height + depth, 2 * half + 1, 1, shaded);
            if depth < trunk_top {
                self.rect(x - half, foot - height + depth, half - depth / 8 + 1, 1, lit);
            }
        }
    }

    /// Scatters stars from the top of the picture down to the row `lowest`.
    pub fn stars(&mut self, lowest: i32, color: Color) {
        self.repeat_across(2..=7, |brush, x| {
            let y = brush.random(brush.area.y..=lowest);
            brush.rect(x, y, 1, 1, color);
        });
    }

    /// Paints `sprite` at twice its size, with its bottom left corner at `left` and `foot`.
    pub fn landmark(&mut self, left: i32, foot: i32, sprite: &Sprite) {
        let top = foot - 2 * sprite.size().h;
        for at in sprite.size().points() {
            if let Some(color) = sprite.get(at) {
                self.rect(left + 2 * at.x, top + 2 * at.y, 2, 2, color);
            }
        }
    }
}
