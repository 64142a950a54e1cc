//! The looks that a level can choose for its walls.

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
}

impl Theme {
    /// The stripes of a shut gate, which must not pass for wall.
    pub fn gate(&self) -> Color {
        if self.pattern == Pattern::Glow { Color::WHITE } else { Color::cube(5, 4, 0) }
    }
}

const fn theme(pattern: Pattern, wall: [[u8; 3]; 4]) -> Theme {
    Theme { pattern, wall: ramp(wall) }
}

/// In the order of the words of the `theme` key.
pub const THEMES: [Theme; 9] = {
    use Pattern::*;
    [
        theme(Bricks, [[2, 0, 0], [3, 1, 0], [4, 1, 0], [5, 2, 1]]), // brick
        theme(Leaves, [[1, 1, 0], [1, 2, 0], [2, 3, 0], [3, 4, 1]]), // hedge
        theme(Bricks, [[3, 2, 1], [4, 3, 1], [5, 4, 2], [5, 5, 3]]), // sand
        theme(Blocks, [[1, 2, 4], [3, 4, 5], [4, 5, 5], [5, 5, 5]]), // ice
        theme(Glow, [[1, 0, 2], [1, 0, 3], [1, 1, 5], [2, 2, 5]]),   // neon
        theme(Stripes, [[2, 0, 0], [3, 0, 0], [4, 3, 2], [5, 4, 3]]), // toffee
        theme(Blocks, [[1, 1, 1], [1, 1, 2], [2, 2, 3], [3, 3, 4]]), // slate
        theme(Leaves, [[0, 3, 3], [1, 4, 4], [3, 5, 5], [5, 5, 5]]), // sea
        theme(Glow, [[0, 0, 0], [3, 0, 0], [5, 1, 0], [5, 3, 0]]),   // lava
    ]
};
