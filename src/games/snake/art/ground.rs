//! The floors of the worlds. Each is flat with a few marks, which is cheap to repaint.

use crate::games::snake::level::Ground;
use crate::machine::Color;

/// Ice, and the glints on it.
pub const ICE: [Color; 2] = [Color::cube(1, 3, 4), Color::cube(3, 4, 5)];

/// Pixels, from the middle of a square.
type Mark = &'static [(i32, i32)];

pub struct Floor {
    pub color: Color,
    pub shadow: Color,
    /// The colour of the marks, and their shape on small squares and on large ones.
    pub ink: Color,
    pub marks: [Mark; 2],
    /// The coat of a patrol that shows on it.
    pub coat: Color,
}

impl Floor {
    /// For a terminal with few colours, where any other would drown the snake.
    pub const PLAIN: Self =
        Self { color: Color::BLACK, shadow: Color::BLACK, marks: [&[], &[]], ..NIGHT };

    pub fn of(ground: Ground) -> &'static Self {
        [&NIGHT, &GARDEN, &DESERT, &GLACIER, &VOLCANO][ground as usize]
    }
}

const NIGHT: Floor = Floor {
    color: Color::grey(1),
    shadow: Color::BLACK,
    ink: Color::grey(4),
    marks: [&[(0, 0)], &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)]],
    coat: Color::cube(4, 1, 1),
};

/// Tufts of grass.
const GARDEN: Floor = Floor {
    color: Color::cube(0, 1, 0),
    shadow: Color::grey(1),
    ink: Color::cube(0, 2, 0),
    marks: [
        &[(-1, -1), (0, 0), (1, -1)],
        &[(-2, -1), (-2, 0), (-1, 1), (0, -2), (0, -1), (0, 0), (0, 1), (1, 1), (2, 0), (2, -1)],
    ],
    coat: Color::cube(3, 1, 0),
};

/// Ripples in sand.
const DESERT: Floor = Floor {
    color: Color::cube(2, 1, 0),
    shadow: Color::cube(1, 0, 0),
    ink: Color::cube(3, 1, 0),
    marks: [
        &[(-2, 0), (-1, -1), (0, -1), (1, 0), (2, 0)],
        &[(-4, 1), (-3, 0), (-2, -1), (-1, -1), (0, -1), (1, 0), (2, 1), (3, 1), (4, 0)],
    ],
    coat: Color::BLACK,
};

/// Frost.
const GLACIER: Floor = Floor {
    color: Color::cube(0, 1, 2),
    shadow: Color::grey(2),
    ink: Color::cube(0, 2, 3),
    marks: [
        &[(0, -1), (-1, 0), (1, 0), (0, 1)],
        &[(0, -2), (0, -1), (-2, 0), (-1, 0), (1, 0), (2, 0), (0, 1), (0, 2)],
    ],
    coat: Color::BLACK,
};

/// Cracks with a glow in them.
const VOLCANO: Floor = Floor {
    color: Color::cube(1, 0, 0),
    shadow: Color::BLACK,
    ink: Color::cube(2, 0, 0),
    marks: [
        &[(-2, -1), (-1, 0), (0, 0), (1, -1), (1, 1)],
        &[(-4, -2), (-3, -1), (-2, 0), (-1, 0), (0, 0), (1, -1), (2, -2), (1, 1), (2, 2), (3, 2)],
    ],
    coat: Color::cube(3, 2, 4),
};
