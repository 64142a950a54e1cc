//! Blended skies, mist and glows. They add colours to the frame's palette, so they allocate. Every
//! pixel keeps its stand-in, so a terminal without 24-bit colour is sent nothing more.

use super::brush::Brush;
use crate::machine::{Color, Point, Rect, Rgb};
use std::collections::BTreeMap;
use std::ops::Range;

/// Light changes only after this many rows, which is a whole number of cells in every look. A cell
/// of open sky then has one colour, and costs one code.
const BAND_HEIGHT: i32 = 4;
/// A long blend has higher bands, so that it has at most this many.
const MOST_BANDS: i32 = 12;
/// A glow has this many steps from its rim to its middle.
const GLOW_RINGS: i32 = 3;

/// How far the band of the row `y` is through `rows`, from 0 to 100.
fn percent_through(rows: &Range<i32>, y: i32) -> i32 {
    let length = (rows.end - rows.start).max(1);
    let height = BAND_HEIGHT * (1 + length / (BAND_HEIGHT * MOST_BANDS));
    let middle = y.div_euclid(height) * height + height / 2;
    (100 * (middle - rows.start) / length).clamp(0, 100)
}

impl Brush<'_> {
    /// Fills the picture with a blend that passes through all of `colors` within `rows`.
    pub fn sky(&mut self, rows: Range<i32>, colors: &[Color]) {
        let mut palette = self.frame.palette().clone();
        let last = colors.len() - 1;
        let area = self.area;
        for y in area.y..self.bottom() {
            let along = percent_through(&rows, y) * last as i32;
            let upper = (along / 100) as usize;
            let lower = (upper + 1).min(last);
            let rgb = palette.rgb(colors[upper]).mix(palette.rgb(colors[lower]), along % 100);
            let nearer = colors[if along % 100 < 50 { upper } else { lower }];
            self.rect(area.x, y, area.w, 1, palette.add(nearer.stand_in(), rgb));
        }
        self.frame.set_palette(&palette);
    }

    /// Veils what has been painted in `rows`, from not at all at their top to `percent` at their foot.
    pub fn mist(&mut self, rows: Range<i32>, mist: Color, percent: i32) {
        let mist = self.frame.palette().rgb(mist);
        let top = rows.start.div_euclid(BAND_HEIGHT) * BAND_HEIGHT;
        let area = Rect { y: top, h: rows.end - top, ..self.area };
        let strength = |at: Point| percent_through(&rows, at.y) * percent / 100;
        self.relight(area, strength, |rgb, strength| rgb.mix(mist, strength));
    }

    /// Adds `light` to what has been painted around `centre`, and `percent` of it in the middle.
    pub fn glow(&mut self, centre: Point, radius: i32, light: Color, percent: i32) {
        let light = self.frame.palette().rgb(light);
        let strength = |at: Point| {
            let gap = at - centre;
            let distance = (gap.x.pow(2) + gap.y.pow(2) + radius / 2).isqrt();
            // The rings are in the outer two thirds, because the lamp itself covers the rest.
            let ring = ((radius - distance) * 3 * GLOW_RINGS + 2 * radius - 1) / (2 * radius);
            percent * ring.clamp(0, GLOW_RINGS).pow(2) / GLOW_RINGS.pow(2)
        };
        let area = Rect::new(centre.x, centre.y, 1, 1).grown(radius);
        self.relight(area, strength, |rgb, strength| rgb.plus(light, strength));
    }

    /// Passes each pixel of `area` through `change`, with the `strength` that the light has there.
    fn relight(
        &mut self,
        area: Rect,
        strength: impl Fn(Point) -> i32,
        change: impl Fn(Rgb, i32) -> Rgb,
    ) {
        let Some(area) = area.overlap(self.area) else { return };
        let mut palette = self.frame.palette().clone();
        let mut changed = BTreeMap::new();
        for at in area.points() {
            let strength = strength(at);
            if strength > 0
                && let Some(color) = self.frame.get(at).map(|pixel| pixel.color())
            {
                let lit = changed.entry((color, strength)).or_insert_with(|| {
                    palette.add(color.stand_in(), change(palette.rgb(color), strength))
                });
                self.frame.plot(at, lit.backdrop());
            }
        }
        self.frame.set_palette(&palette);
    }
}
