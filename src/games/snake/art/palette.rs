//! What all of the art shares.

use crate::machine::Color;
use std::ops::RangeInclusive;

/// The sides of a square, in pixels, that there is art for.
pub const SQUARES: RangeInclusive<i32> = 1..=8;

pub const GOLD: [Color; 3] = [Color::cube(5, 3, 0), Color::cube(5, 5, 1), Color::WHITE];

/// For each pair of portals, the hole and then its lights from dim to bright.
pub const PORTAL_GLOWS: [[Color; 4]; 3] = [
    ramp([[0, 0, 0], [0, 2, 5], [0, 4, 5], [3, 5, 5]]),
    ramp([[0, 0, 0], [5, 2, 0], [5, 4, 0], [5, 5, 3]]),
    ramp([[0, 0, 0], [3, 0, 5], [4, 2, 5], [5, 4, 5]]),
];

/// Colours of the cube, from their steps of red, green and blue.
pub const fn ramp<const N: usize>(steps: [[u8; 3]; N]) -> [Color; N] {
    let mut colors = [Color::BLACK; N];
    let mut index = 0;
    while index < N {
        let [red, green, blue] = steps[index];
        colors[index] = Color::cube(red, green, blue);
        index += 1;
    }
    colors
}
