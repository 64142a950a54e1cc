//! The panorama of an open sky: hills, a sun or moon, and stars. It is fixed to the frame's
//! origin, so in a turn it scrolls and need not be repainted.

use super::lens::Lens;
use crate::games::raybox::level::{Fixed, wave};
use crate::machine::Rect;

const STARS: i32 = 46;

/// The row of the hills' crest in column `x`.
pub fn ridge(lens: &Lens, x: i32) -> i32 {
    let (around, period) =
        ((x + lens.scroll).rem_euclid(lens.panorama) as u32, lens.panorama as u32);
    let peaks = |count: u32| Fixed::ONE - wave(around * count, 2 * period).abs();
    -(Fixed::percent(5) + peaks(7) / 9 + peaks(17) / 18).of(lens.rise)
}

/// The square that holds the sun or the moon, which hangs a little south of east.
pub fn orb(lens: &Lens) -> Rect {
    let side = lens.rise / 5;
    Rect::new(column(lens, lens.panorama * 9 / 32), -lens.rise * 31 / 100, side, side)
}

pub fn stars(lens: &Lens) -> impl Iterator<Item = Rect> {
    (0..STARS).map(|star| {
        let x = column(lens, lens.panorama * (star * 8 + star * star % 7) / (STARS * 8));
        Rect::new(x, -lens.rise * (16 + star * star * 11 % 41) / 100, 1, 1)
    })
}

/// The column at which a place of the panorama appears.
fn column(lens: &Lens, around: i32) -> i32 {
    (around - lens.scroll + lens.panorama / 2).rem_euclid(lens.panorama) - lens.panorama / 2
}
