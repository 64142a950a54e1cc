//! Snake's colours and sprites, at every size of square.

mod fruit;
mod head;
mod orchard;
mod theme;

pub use fruit::{fruit, juice};
pub use head::{Mood, Skin, head};
pub use theme::{Masonry, THEMES, Theme};

use crate::machine::Color;
use std::ops::RangeInclusive;

/// The sides of a square, in pixels, that there is art for.
pub const SQUARES: RangeInclusive<i32> = 2..=8;

pub const GOLD: [Color; 3] = [Color::cube(5, 3, 0), Color::cube(5, 5, 1), Color::WHITE];

/// For each pair of portals, from dark to bright.
pub const PORTAL_GLOWS: [[Color; 4]; 3] = [
    [Color::cube(0, 1, 3), Color::cube(0, 3, 5), Color::cube(1, 5, 5), Color::WHITE],
    [Color::cube(3, 1, 0), Color::cube(5, 3, 0), Color::cube(5, 5, 1), Color::WHITE],
    [Color::cube(2, 0, 3), Color::cube(4, 1, 5), Color::cube(5, 4, 5), Color::WHITE],
];

/// Builds the sprites, so that drawing never has to.
pub fn prepare() {
    fruit::prepare();
    head::prepare();
}
