//! How walls are built. Joints are worked out for each column, not scaled from a picture, so they
//! are one crisp line at any distance, and the ASCII view knows their slope.

use super::assets::ASSETS;
use super::colors::TONES;
use crate::machine::{Fixed, Size};
use std::sync::LazyLock;

/// The side of a square, in the units that walls are measured in. A decal is a square at a wall's
/// foot.
pub const SQUARE_UNITS: i32 = 32;
/// The height of a wall, in the same units as [`SQUARE_UNITS`].
pub const WALL_UNITS: i32 = 40;
/// The height of a wall, in squares.
pub const WALL_HEIGHT: Fixed = Fixed::ratio(WALL_UNITS, SQUARE_UNITS);

/// What a row of bricks is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Stone,
    Trim,
    /// Trim that shines at any distance.
    Neon,
    /// Blocks of trim and black in turn.
    Hazard,
}

pub struct BrickRow {
    /// The rows of a wall add up to [`WALL_UNITS`].
    pub height: i32,
    /// How many bricks there are to a square. With none it has no upright joints.
    pub bricks: i32,
    /// How far its bricks are shifted along the wall, out of [`SQUARE_UNITS`].
    pub offset: i32,
    pub fill: Fill,
    /// How many tones lighter it is than the rest of the wall.
    pub tone: i32,
}

/// How many tones lighter than usual each texel of a grain is, a column at a time.
type GrainTones = [[i8; Grain::SIDE]; Grain::SIDE];

/// The roughness of a surface, as a small tile that repeats.
pub struct Grain {
    /// As drawn, and then blurred to twice and four times as coarse.
    mipmaps: [GrainTones; 3],
    /// How often the tile repeats in a square, each way.
    repeats: i32,
}

impl Grain {
    pub const SIDE: usize = 16;

    fn load(name: &str, repeats: i32) -> Self {
        let drawing = &ASSETS.sheet(name).frames()[0];
        if drawing.size() != Size::new(Self::SIDE as i32, Self::SIDE as i32) {
            drawing.reject("a grain is 16 by 16");
        }
        let rows = drawing.convert(|mark| match mark {
            '#' => Some(-3),
            '-' => Some(-1),
            '.' => Some(0),
            '+' => Some(1),
            '*' => Some(2),
            _ => None,
        });
        let tones = std::array::from_fn(|x| std::array::from_fn(|y| rows[y * Self::SIDE + x]));
        Self { mipmaps: [1, 2, 4].map(|block_side| blurred(&tones, block_side)), repeats }
    }

    /// How many texels there are to a square, each way.
    pub const fn texels(&self) -> i32 {
        self.repeats * Self::SIDE as i32
    }

    /// The column of tones that is `along` a wall, for a square that is drawn `pixels` across. It
    /// is as fine as it can be without shimmering, and gone when even the coarsest would.
    pub fn column(&self, along: Fixed, pixels: i32) -> Option<&[i8; Self::SIDE]> {
        let blur = (0..self.mipmaps.len()).find(|&blur| pixels << blur >= self.texels())?;
        Some(&self.mipmaps[blur][(along * self.texels()).floor() as usize % Self::SIDE])
    }
}

/// Gives each block of `side` by `side` texels its mean tone.
fn blurred(tones: &GrainTones, side: usize) -> GrainTones {
    let mean_of_block = |x: usize, y: usize| {
        let left = x - x % side;
        let top = y - y % side;
        let sum: i8 =
            tones[left..left + side].iter().flat_map(|column| &column[top..top + side]).sum();
        let count = (side * side) as i8;
        (sum + count / 2).div_euclid(count)
    };
    std::array::from_fn(|x| std::array::from_fn(|y| mean_of_block(x, y)))
}

/// Loads the characters that fill a surface in the ASCII view, one for each tone.
pub fn load_shading(name: &str) -> [u8; TONES] {
    let line = ASSETS.text(name)[0][0];
    line.as_bytes().try_into().unwrap_or_else(|_| {
        panic!("assets/raybox/surfaces.txt: [text {name}] needs {TONES} characters, not `{line}`")
    })
}

pub struct Masonry {
    /// From the top down.
    pub rows: &'static [BrickRow],
    /// How much the light differs from brick to brick.
    pub variation: i32,
    /// How many tones darker a joint is. At zero there are no joints, and below zero they shine in
    /// the colour of the trim.
    pub joint: i32,
    pub grain: Option<Grain>,
    /// What fills it in the ASCII view, for each tone.
    pub shading: [u8; TONES],
}

impl Masonry {
    pub fn has_joints(&self) -> bool {
        self.joint != 0
    }

    pub fn has_shining_joints(&self) -> bool {
        self.joint < 0
    }
}

/// Every kind of masonry.
pub struct MasonryKinds {
    pub ashlar: Masonry,
    pub brick: Masonry,
    pub frieze: Masonry,
    pub plate: Masonry,
    pub panel: Masonry,
    pub neon: Masonry,
    pub hedge: Masonry,
    pub rock: Masonry,
    pub honeycomb: Masonry,
    pub planks: Masonry,
    pub hatch: Masonry,
    pub jamb: Masonry,
}

pub static MASONRY: LazyLock<MasonryKinds> = LazyLock::new(|| MasonryKinds {
    ashlar: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 2, offset: 8, fill: Fill::Stone, tone: -1 },
            BrickRow { height: 8, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 8, bricks: 2, offset: 8, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 8, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 8, bricks: 2, offset: 8, fill: Fill::Stone, tone: 0 },
        ],
        variation: 10,
        joint: 3,
        grain: Some(Grain::load("pitted-grain", 3)),
        shading: load_shading("stony-shading"),
    },
    brick: Masonry {
        rows: &[
            BrickRow { height: 5, bricks: 0, offset: 0, fill: Fill::Trim, tone: 0 },
            BrickRow { height: 7, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 7, bricks: 2, offset: 8, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 7, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 7, bricks: 2, offset: 8, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 7, bricks: 2, offset: 0, fill: Fill::Stone, tone: -1 },
        ],
        variation: 10,
        joint: 3,
        grain: Some(Grain::load("pitted-grain", 3)),
        shading: load_shading("stony-shading"),
    },
    frieze: Masonry {
        rows: &[
            BrickRow { height: 4, bricks: 0, offset: 0, fill: Fill::Stone, tone: 1 },
            BrickRow { height: 6, bricks: 4, offset: 0, fill: Fill::Trim, tone: 0 },
            BrickRow { height: 12, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 12, bricks: 2, offset: 8, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 6, bricks: 1, offset: 0, fill: Fill::Trim, tone: -1 },
        ],
        variation: 8,
        joint: 3,
        grain: Some(Grain::load("pitted-grain", 3)),
        shading: load_shading("stony-shading"),
    },
    plate: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Stone, tone: -2 },
            BrickRow { height: 14, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 13, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 5, bricks: 4, offset: 0, fill: Fill::Hazard, tone: 0 },
        ],
        variation: 10,
        joint: 3,
        grain: Some(Grain::load("rivets-grain", 2)),
        shading: load_shading("metallic-shading"),
    },
    panel: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Stone, tone: -2 },
            BrickRow { height: 18, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 4, bricks: 0, offset: 0, fill: Fill::Trim, tone: 0 },
            BrickRow { height: 10, bricks: 2, offset: 8, fill: Fill::Stone, tone: -1 },
        ],
        variation: 8,
        joint: 2,
        grain: Some(Grain::load("rivets-grain", 2)),
        shading: load_shading("metallic-shading"),
    },
    neon: Masonry {
        rows: &[
            BrickRow { height: 2, bricks: 0, offset: 0, fill: Fill::Neon, tone: 0 },
            BrickRow { height: 12, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 12, bricks: 2, offset: 8, fill: Fill::Stone, tone: 1 },
            BrickRow { height: 2, bricks: 0, offset: 0, fill: Fill::Neon, tone: -2 },
            BrickRow { height: 10, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 2, bricks: 0, offset: 0, fill: Fill::Neon, tone: 0 },
        ],
        variation: 10,
        joint: -3,
        grain: None,
        shading: load_shading("dark-glass-shading"),
    },
    hedge: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Stone, tone: 1 },
            BrickRow { height: 24, bricks: 0, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Stone, tone: -1 },
        ],
        variation: 0,
        joint: 0,
        grain: Some(Grain::load("leaves-grain", 2)),
        shading: load_shading("leafy-shading"),
    },
    rock: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Stone, tone: -1 },
            BrickRow { height: 32, bricks: 0, offset: 0, fill: Fill::Stone, tone: 0 },
        ],
        variation: 0,
        joint: 0,
        grain: Some(Grain::load("boulders-grain", 1)),
        shading: load_shading("rocky-shading"),
    },
    honeycomb: Masonry {
        rows: &[
            BrickRow { height: 35, bricks: 0, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 5, bricks: 2, offset: 0, fill: Fill::Trim, tone: -1 },
        ],
        variation: 0,
        joint: 0,
        grain: Some(Grain::load("comb-grain", 2)),
        shading: load_shading("rocky-shading"),
    },
    planks: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Trim, tone: 0 },
            BrickRow { height: 5, bricks: 4, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 3, bricks: 0, offset: 0, fill: Fill::Trim, tone: 0 },
            BrickRow { height: 16, bricks: 4, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 3, bricks: 0, offset: 0, fill: Fill::Trim, tone: 0 },
            BrickRow { height: 5, bricks: 4, offset: 0, fill: Fill::Stone, tone: 0 },
        ],
        variation: 10,
        joint: 3,
        grain: None,
        shading: load_shading("metallic-shading"),
    },
    hatch: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Trim, tone: -1 },
            BrickRow { height: 27, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 5, bricks: 8, offset: 0, fill: Fill::Hazard, tone: 0 },
        ],
        variation: 0,
        joint: 3,
        grain: Some(Grain::load("rivets-grain", 2)),
        shading: load_shading("metallic-shading"),
    },
    jamb: Masonry {
        rows: &[
            BrickRow { height: 8, bricks: 0, offset: 0, fill: Fill::Trim, tone: 0 },
            BrickRow { height: 14, bricks: 2, offset: 0, fill: Fill::Stone, tone: 0 },
            BrickRow { height: 14, bricks: 2, offset: 0, fill: Fill::Stone, tone: -1 },
            BrickRow { height: 4, bricks: 0, offset: 0, fill: Fill::Trim, tone: -1 },
        ],
        variation: 10,
        joint: 3,
        grain: Some(Grain::load("rivets-grain", 2)),
        shading: load_shading("metallic-shading"),
    },
});
