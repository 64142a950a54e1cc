//! The looks that a level can choose for its walls and floor.

use super::ramp;
use crate::machine::Color;

/// The pattern on walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Masonry {
    Bricks,
    Blocks,
    Leaves,
    Stripes,
    /// A bright outline round a dark core.
    Glow,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub masonry: Masonry,
    /// From dark to bright.
    pub wall: [Color; 4],
    pub litter: Litter,
}

/// A small mark that is scattered on the floor of a large picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Litter {
    pub color: Color,
    /// From the middle of a square.
    pub pixels: &'static [(i32, i32)],
}

const GRASS: Litter = Litter {
    color: Color::cube(0, 1, 0),
    pixels: &[(-2, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, 1), (2, 0)],
};
const PEBBLES: Litter =
    Litter { color: Color::grey(5), pixels: &[(-1, 0), (0, 0), (-2, 1), (-1, 1), (0, 1), (1, 1)] };
const STARS: Litter =
    Litter { color: Color::grey(5), pixels: &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)] };

const fn theme(masonry: Masonry, wall: [[u8; 3]; 4], litter: Litter) -> Theme {
    Theme { masonry, wall: ramp(wall), litter }
}

/// The first is the default.
pub const THEMES: [(&str, &Theme); 9] = {
    use Masonry::*;
    [
        ("brick", &theme(Bricks, [[1, 0, 0], [3, 1, 0], [4, 1, 0], [5, 2, 1]], GRASS)),
        ("hedge", &theme(Leaves, [[0, 1, 0], [1, 2, 0], [2, 3, 0], [3, 4, 1]], GRASS)),
        ("sand", &theme(Bricks, [[2, 1, 0], [3, 2, 1], [4, 3, 1], [5, 4, 2]], PEBBLES)),
        ("ice", &theme(Blocks, [[0, 1, 3], [1, 2, 4], [1, 3, 5], [3, 4, 5]], STARS)),
        ("neon", &theme(Glow, [[1, 0, 2], [1, 0, 3], [1, 1, 5], [2, 2, 5]], STARS)),
        ("toffee", &theme(Stripes, [[1, 0, 0], [2, 1, 0], [3, 2, 1], [4, 3, 2]], STARS)),
        ("slate", &theme(Blocks, [[1, 1, 1], [1, 1, 2], [2, 2, 3], [3, 3, 4]], GRASS)),
        ("sea", &theme(Leaves, [[0, 1, 2], [0, 2, 3], [0, 3, 4], [3, 5, 5]], PEBBLES)),
        ("lava", &theme(Glow, [[2, 0, 0], [3, 0, 0], [4, 1, 0], [5, 2, 0]], PEBBLES)),
    ]
};
