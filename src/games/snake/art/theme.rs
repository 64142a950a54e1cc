//! The looks that a level can choose for its walls and floor.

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
    /// The tufts that are scattered on the floor of a large picture.
    pub tuft: Color,
}

const fn theme(masonry: Masonry, wall: [[u8; 3]; 4], tuft: Color) -> Theme {
    const fn cube([red, green, blue]: [u8; 3]) -> Color {
        Color::cube(red, green, blue)
    }
    Theme { masonry, wall: [cube(wall[0]), cube(wall[1]), cube(wall[2]), cube(wall[3])], tuft }
}

const GRASS: Color = Color::cube(0, 1, 0);
const GRIT: Color = Color::grey(5);

/// The first is the default.
pub const THEMES: [(&str, &Theme); 8] = {
    use Masonry::*;
    [
        ("brick", &theme(Bricks, [[1, 0, 0], [3, 1, 0], [4, 1, 0], [4, 2, 1]], GRASS)),
        ("hedge", &theme(Leaves, [[0, 1, 0], [0, 2, 0], [1, 2, 0], [2, 3, 0]], GRASS)),
        ("sand", &theme(Bricks, [[2, 1, 0], [3, 2, 1], [4, 3, 1], [5, 4, 2]], GRIT)),
        ("ice", &theme(Blocks, [[0, 1, 3], [1, 2, 4], [1, 3, 5], [3, 4, 5]], GRIT)),
        ("neon", &theme(Glow, [[0, 0, 1], [1, 0, 3], [1, 1, 5], [2, 2, 5]], GRIT)),
        ("candy", &theme(Stripes, [[0, 2, 2], [0, 3, 3], [3, 4, 4], [4, 5, 5]], GRIT)),
        ("slate", &theme(Blocks, [[1, 1, 1], [1, 1, 2], [2, 2, 3], [3, 3, 4]], GRASS)),
        ("lava", &theme(Glow, [[1, 0, 0], [3, 0, 0], [4, 1, 0], [5, 2, 0]], GRIT)),
    ]
};
