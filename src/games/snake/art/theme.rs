//! The looks that a level can choose for its walls and floor.

use super::palette::ramp;
use crate::machine::Color;

/// The pattern on walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Bricks,
    Blocks,
    Leaves,
    Stripes,
    /// A bright outline round a dark core.
    Glow,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub pattern: Pattern,
    /// From dark to bright.
    pub wall: [Color; 4],
    pub decal: Decal,
}

/// A small mark scattered on the floor of a large picture: its colour, and its pixels.
pub type Decal = (Color, &'static [(i32, i32)]);

const GRASS: Decal =
    (Color::cube(0, 1, 0), &[(-2, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, 1), (2, 0)]);
const PEBBLES: Decal = (Color::grey(5), &[(-1, 0), (0, 0), (-2, 1), (-1, 1), (0, 1), (1, 1)]);
const STARS: Decal = (Color::grey(5), &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)]);

const fn theme(pattern: Pattern, wall: [[u8; 3]; 4], decal: Decal) -> Theme {
    Theme { pattern, wall: ramp(wall), decal }
}

/// In the order of the words of the `theme` key.
pub const THEMES: [Theme; 9] = {
    use Pattern::*;
    [
        theme(Bricks, [[1, 0, 0], [3, 1, 0], [4, 1, 0], [5, 2, 1]], GRASS), // brick
        theme(Leaves, [[0, 1, 0], [1, 2, 0], [2, 3, 0], [3, 4, 1]], GRASS), // hedge
        theme(Bricks, [[2, 1, 0], [3, 2, 1], [4, 3, 1], [5, 4, 2]], PEBBLES), // sand
        theme(Blocks, [[0, 1, 3], [1, 2, 4], [1, 3, 5], [3, 4, 5]], STARS), // ice
        theme(Glow, [[1, 0, 2], [1, 0, 3], [1, 1, 5], [2, 2, 5]], STARS),   // neon
        theme(Stripes, [[1, 0, 0], [2, 1, 0], [3, 2, 1], [4, 3, 2]], STARS), // toffee
        theme(Blocks, [[1, 1, 1], [1, 1, 2], [2, 2, 3], [3, 3, 4]], GRASS), // slate
        theme(Leaves, [[0, 1, 2], [0, 2, 3], [0, 3, 4], [3, 5, 5]], PEBBLES), // sea
        theme(Glow, [[2, 0, 0], [3, 0, 0], [4, 1, 0], [5, 2, 0]], PEBBLES), // lava
    ]
};
