//! The panorama of an open sky: hills, a sun or moon, and clouds or stars. It is fixed to the frame's
//! origin, so in a turn it scrolls and need not be repainted.

use super::lens::Lens;
use crate::games::raybox::level::{Angle, Fixed};
use crate::machine::Rect;

const STARS: i32 = 70;

/// Gives the height in column `x` of a wave that crosses zero so many times in a full turn.
fn ripples(lens: &Lens, x: i32) -> impl Fn(i32) -> Fixed {
    let around = ((x + lens.scroll).rem_euclid(lens.panorama) << 16) / lens.panorama;
    move |count| Angle((around * count * (Angle::CIRCLE / 256)) >> 9).sin()
}

/// The crests of the far and the near hills in column `x`, in pixels below the horizon.
pub fn ridges(lens: &Lens, x: i32) -> [Fixed; 2] {
    let ripple = ripples(lens, x);
    let peaks = |count| Fixed::ONE - ripple(count).abs();
    [
        Fixed::percent(7) + peaks(7) / 8 + peaks(23) / 24,
        Fixed::percent(8) + ripple(10) / 40 + ripple(26) / 70,
    ]
    .map(|height| -height * lens.rise)
}

/// The top and the bottom of each of two layers of cloud in column `x`. They meet in a gap.
pub fn clouds(lens: &Lens, x: i32) -> [(Fixed, Fixed); 2] {
    let ripple = ripples(lens, x);
    [(35, 8, 1), (25, 14, -1)].map(|(height, count, phase)| {
        let bulk = (ripple(count) * phase - Fixed::percent(30)).max(Fixed::ZERO);
        let base = -Fixed::percent(height) * lens.rise;
        (base - bulk * (Fixed::ONE + ripple(7 * count).abs()) * lens.rise / 24, base)
    })
}

/// The square that holds the sun or the moon, which hangs a little south of east.
pub fn orb(lens: &Lens) -> Rect {
    let side = lens.rise / 5;
    Rect::new(column(lens, lens.panorama * 9 / 32), -lens.rise * 36 / 100, side, side)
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
