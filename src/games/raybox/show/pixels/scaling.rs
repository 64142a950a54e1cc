//! Scales pictures and textures to the pixels that they cover.

use crate::games::raybox::art::{Bitmap, Ink};
use crate::games::raybox::show::canvas::Canvas;
use crate::machine::{Fixed, Pixel, Rect};

/// Steps through a texture in 65,536ths of a texel, which is fine enough for the tallest wall.
#[derive(Clone, Copy)]
pub struct TexelStep(i32);

impl TexelStep {
    const FRACTION_BITS: u32 = 16;

    /// For so many `texels` that are stretched over so many `pixels`.
    pub fn new(texels: i32, pixels: i32) -> Self {
        Self((texels << Self::FRACTION_BITS) / pixels)
    }

    pub fn texel_at_top_of(self, pixel: i32) -> usize {
        ((pixel * self.0) >> Self::FRACTION_BITS) as usize
    }

    pub fn texel_at_middle_of(self, pixel: i32) -> usize {
        ((pixel * self.0 + self.0 / 2) >> Self::FRACTION_BITS) as usize
    }
}

/// Stretches `bitmap` over `area`, in the columns that are visible. `paint` is given each ink that
/// is not clear, and the pixel behind it.
pub fn stretch(
    canvas: &mut Canvas<Pixel>,
    bitmap: &Bitmap,
    area: Rect,
    is_visible: impl Fn(i32) -> bool,
    paint: impl Fn(Ink, Pixel) -> Pixel,
) {
    let step = TexelStep::new(bitmap.size().h, area.h.max(1));
    // However the screen is rolled, no column further from the middle than this is on it.
    let farthest = (canvas.screen().w + canvas.screen().h) / 2;
    for x in area.x.max(-farthest)..(area.x + area.w).min(farthest) {
        if !is_visible(x) {
            continue;
        }
        let inks = bitmap.column(Fixed::ratio(2 * (x - area.x) + 1, 2 * area.w));
        canvas.paint(Rect { x, w: 1, ..area }, |at, pixel| {
            if let Some(&ink) = inks.get(step.texel_at_middle_of(at.y - area.y))
                && ink != Ink::CLEAR
            {
                *pixel = paint(ink, *pixel);
            }
        });
    }
}
