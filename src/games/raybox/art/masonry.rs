//! How walls are built. Joints are worked out for each column, not scaled from a picture, so they
//! are one crisp line at any distance, and the ASCII view knows their slope.

use crate::games::raybox::level::Fixed;

/// The side of a square, in the units of a [`Course`]. The picture on a wall is a square at its foot.
pub const SQUARE_UNITS: i32 = 32;
/// The height of a wall, in those units and in squares.
pub const WALL_UNITS: i32 = 40;
pub const WALL_HEIGHT: Fixed = Fixed::ratio(WALL_UNITS, SQUARE_UNITS);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Stone,
    Trim,
    /// Trim that shines at any distance.
    Neon,
    /// Blocks of trim and black in turn.
    Hazard,
}

/// One row of bricks.
#[derive(Debug)]
pub struct Course {
    pub height: i32,
    /// To a square. With none it has no upright joints.
    pub bricks: i32,
    /// How far along the first joint is.
    pub offset: i32,
    pub fill: Fill,
    /// Tones lighter than the rest of the wall.
    pub tone: i32,
}

const fn course(height: i32, bricks: i32, offset: i32, fill: Fill, tone: i32) -> Course {
    Course { height, bricks, offset, fill, tone }
}

/// The roughness of a surface: a tile of tones.
#[derive(Debug)]
pub struct Grain {
    /// As drawn, then blurred twice and four times as coarse. Each is a column at a time.
    tones: [[[i8; Self::SIDE]; Self::SIDE]; 3],
    /// Tiles to a square, each way.
    repeats: i32,
}

impl Grain {
    pub const SIDE: usize = 16;

    const fn parse(repeats: i32, art: &str) -> Self {
        let (mut tones, mut marks, mut count) = ([[0; Self::SIDE]; Self::SIDE], art.as_bytes(), 0);
        while let [mark, rest @ ..] = marks {
            marks = rest;
            if !mark.is_ascii_whitespace() {
                tones[count % Self::SIDE][count / Self::SIDE] = match mark {
                    b'#' => -3,
                    b'-' => -1,
                    b'+' => 1,
                    b'*' => 2,
                    _ => 0,
                };
                count += 1;
            }
        }
        assert!(count == Self::SIDE * Self::SIDE, "a grain is 16 by 16");
        Self { tones: [tones, Self::blurred(&tones, 2), Self::blurred(&tones, 4)], repeats }
    }

    /// With each block of `side` by `side` at its mean.
    const fn blurred(
        tones: &[[i8; Self::SIDE]; Self::SIDE],
        side: usize,
    ) -> [[i8; Self::SIDE]; Self::SIDE] {
        let (mut means, mut index) = ([[0; Self::SIDE]; Self::SIDE], 0);
        while index < Self::SIDE * Self::SIDE {
            let (x, y, mut sum, mut each) = (index % Self::SIDE, index / Self::SIDE, 0, 0);
            while each < side * side {
                sum += tones[x - x % side + each % side][y - y % side + each / side];
                each += 1;
            }
            means[x][y] = (sum + (side * side / 2) as i8).div_euclid((side * side) as i8);
            index += 1;
        }
        means
    }

    /// Spots to a square, each way.
    pub const fn spots(&self) -> i32 {
        self.repeats * Self::SIDE as i32
    }

    /// The column of tones that is `along` a wall, for a square that is drawn `pixels` across. It is
    /// as fine as it can be without shimmering, and gone when even the coarsest would.
    pub fn column(&self, along: Fixed, pixels: i32) -> Option<&[i8; Self::SIDE]> {
        let (_, tones) =
            (0..).zip(&self.tones).find(|&(blur, _)| pixels << blur >= self.spots())?;
        Some(&tones[(along * self.spots()).floor() as usize % Self::SIDE])
    }
}

#[derive(Debug)]
pub struct Masonry {
    /// From the top down.
    pub courses: &'static [Course],
    /// How much the light differs from brick to brick.
    pub mottle: i32,
    /// Tones darker that a joint is. Below zero it shines in the colour of the trim.
    pub joint: i32,
    pub grain: Option<&'static Grain>,
    /// What fills it in the ASCII view, for each tone.
    pub marks: &'static [u8; 12],
}

const STONY: &[u8; 12] = b" ..:;+xX%##@";
const METALLIC: &[u8; 12] = b" ..:;+nHH##@";
const LEAFY: &[u8; 12] = b" ..,;*%%&&@@";
const ROCKY: &[u8; 12] = b" ..:;coO88@@";
const DARK_GLASS: &[u8; 12] = b"   ...::;;++";

/// Chips and pits.
static PITTED: Grain = Grain::parse(
    3,
    "................
     ..--............
     ...-+......-....
     ...........+....
     ................
     .......---......
     ........++......
     ................
     .-...........--.
     .+............+.
     ................
     .....-..........
     ....--+....+....
     ..........++....
     ................
     ................",
);

/// Clumps of leaves.
static LEAVES: Grain = Grain::parse(
    2,
    "-.++.-##-.+*+.-#
     .+**+.-#.+++..-#
     .++...--...-.---
     -...-##----##-..
     #--.++.-##-.++.-
     #-.+**+.-#.+*+..
     --.++...-#.++..-
     .--...-----...-#
     +.-#---#-.+.--#-
     *+.-##-#.+*+.-#.
     +...-.+--.+...-.
     ..--.+*+.-...---
     --#-.++..-#--#--
     ##--....--#-.+.-
     -..-#---.--.+*+.
     .+.-##-.++.-...-",
);

/// Rounded rocks, with deep cracks between them.
static BOULDERS: Grain = Grain::parse(
    1,
    "#.+++..-#.++..-#
     .+*+....#+*+...#
     .++....-#++...-#
     ......--#....--#
     -...---###----##
     #----###.+####.+
     ######.+*+..-#+*
     ..-#.++++....#+.
     ...#+*+.....-#..
     ..-#++.....--#..
     .--#.....---##-.
     --##-------####-
     ##.+#######.++##
     #.+*+..-#.+*+..#
     #-....--#-...--#
     ##----####----##",
);

/// The cells of a hive.
static COMB: Grain = Grain::parse(
    2,
    "++-####-++++++++
     +-#----#-++**+++
     -#--..--#-++++++
     -#-....-#-++++++
     -#-....-#-++++++
     -#--..--#-++++++
     +-#----#-+++++++
     ++-####-++++++++
     ++++++++++-####-
     +++**++++-#----#
     -+++++++-#--..--
     -+++++++-#-....-
     -+++++++-#-....-
     -+++++++-#--..--
     +++++++++-#----#
     ++++++++++-####-",
);

/// The rivets and scratches of a plate.
static RIVETS: Grain = Grain::parse(
    2,
    "................
     ................
     ..*.........*...
     ..#.........#...
     ................
     ................
     ........+.......
     .......+........
     ......+.........
     ................
     ................
     ................
     ..*.........*...
     ..#.........#...
     ................
     ................",
);

pub static ASHLAR: Masonry = Masonry {
    courses: &[
        course(8, 2, 8, Fill::Stone, -1),
        course(8, 2, 0, Fill::Stone, 0),
        course(8, 2, 8, Fill::Stone, 0),
        course(8, 2, 0, Fill::Stone, 0),
        course(8, 2, 8, Fill::Stone, 0),
    ],
    mottle: 10,
    joint: 3,
    grain: Some(&PITTED),
    marks: STONY,
};
pub static BRICK: Masonry = Masonry {
    courses: &[
        course(5, 0, 0, Fill::Trim, 0),
        course(7, 2, 0, Fill::Stone, 0),
        course(7, 2, 8, Fill::Stone, 0),
        course(7, 2, 0, Fill::Stone, 0),
        course(7, 2, 8, Fill::Stone, 0),
        course(7, 2, 0, Fill::Stone, -1),
    ],
    mottle: 10,
    joint: 3,
    grain: Some(&PITTED),
    marks: STONY,
};
pub static FRIEZE: Masonry = Masonry {
    courses: &[
        course(4, 0, 0, Fill::Stone, 1),
        course(6, 4, 0, Fill::Trim, 0),
        course(12, 2, 0, Fill::Stone, 0),
        course(12, 2, 8, Fill::Stone, 0),
        course(6, 1, 0, Fill::Trim, -1),
    ],
    mottle: 8,
    joint: 3,
    grain: Some(&PITTED),
    marks: STONY,
};
pub static PLATE: Masonry = Masonry {
    courses: &[
        course(8, 0, 0, Fill::Stone, -2),
        course(14, 2, 0, Fill::Stone, 0),
        course(13, 2, 0, Fill::Stone, 0),
        course(5, 4, 0, Fill::Hazard, 0),
    ],
    mottle: 10,
    joint: 3,
    grain: Some(&RIVETS),
    marks: METALLIC,
};
pub static PANEL: Masonry = Masonry {
    courses: &[
        course(8, 0, 0, Fill::Stone, -2),
        course(18, 2, 0, Fill::Stone, 0),
        course(4, 0, 0, Fill::Trim, 0),
        course(10, 2, 8, Fill::Stone, -1),
    ],
    mottle: 8,
    joint: 2,
    grain: Some(&RIVETS),
    marks: METALLIC,
};
pub static NEON: Masonry = Masonry {
    courses: &[
        course(2, 0, 0, Fill::Neon, 0),
        course(12, 2, 0, Fill::Stone, 0),
        course(12, 2, 8, Fill::Stone, 1),
        course(2, 0, 0, Fill::Neon, -2),
        course(10, 2, 0, Fill::Stone, 0),
        course(2, 0, 0, Fill::Neon, 0),
    ],
    mottle: 10,
    joint: -3,
    grain: None,
    marks: DARK_GLASS,
};
pub static HEDGE: Masonry = Masonry {
    courses: &[
        course(8, 0, 0, Fill::Stone, 1),
        course(24, 0, 0, Fill::Stone, 0),
        course(8, 0, 0, Fill::Stone, -1),
    ],
    mottle: 0,
    joint: 0,
    grain: Some(&LEAVES),
    marks: LEAFY,
};
pub static ROCK: Masonry = Masonry {
    courses: &[course(8, 0, 0, Fill::Stone, -1), course(32, 0, 0, Fill::Stone, 0)],
    mottle: 0,
    joint: 0,
    grain: Some(&BOULDERS),
    marks: ROCKY,
};
pub static HONEYCOMB: Masonry = Masonry {
    courses: &[course(35, 0, 0, Fill::Stone, 0), course(5, 2, 0, Fill::Trim, -1)],
    mottle: 0,
    joint: 0,
    grain: Some(&COMB),
    marks: ROCKY,
};
pub static PLANKS: Masonry = Masonry {
    courses: &[
        course(8, 0, 0, Fill::Trim, 0),
        course(5, 4, 0, Fill::Stone, 0),
        course(3, 0, 0, Fill::Trim, 0),
        course(16, 4, 0, Fill::Stone, 0),
        course(3, 0, 0, Fill::Trim, 0),
        course(5, 4, 0, Fill::Stone, 0),
    ],
    mottle: 10,
    joint: 3,
    grain: None,
    marks: METALLIC,
};
pub static HATCH: Masonry = Masonry {
    courses: &[
        course(8, 0, 0, Fill::Trim, -1),
        course(27, 2, 0, Fill::Stone, 0),
        course(5, 8, 0, Fill::Hazard, 0),
    ],
    mottle: 0,
    joint: 3,
    grain: Some(&RIVETS),
    marks: METALLIC,
};
pub static JAMB: Masonry = Masonry {
    courses: &[
        course(8, 0, 0, Fill::Trim, 0),
        course(14, 2, 0, Fill::Stone, 0),
        course(14, 2, 0, Fill::Stone, -1),
        course(4, 0, 0, Fill::Trim, -1),
    ],
    mottle: 10,
    joint: 3,
    grain: Some(&RIVETS),
    marks: METALLIC,
};
