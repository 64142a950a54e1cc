//! The snakes' colours, and their heads at every size of square.

use super::palette::{SQUARES, ramp};
use crate::games::snake::level::Heading;
use crate::machine::{Color, Look, Point, Seat, Size, Sprite};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    /// From the shaded side to the lit one.
    pub scales: [Color; 4],
    pub marking: Color,
}

impl Skin {
    pub const FLASH: Self = Self { scales: [Color::WHITE; 4], marking: Color::WHITE };
    pub const BEATEN: Self = Self {
        scales: [Color::grey(8), Color::grey(11), Color::grey(14), Color::grey(17)],
        marking: Color::grey(20),
    };
    pub const GHOST: Self = Self::ramp([[2, 1, 4], [3, 2, 5], [3, 3, 5], [4, 3, 5], [5, 5, 5]]);
    pub const FIERY: Self = Self::ramp([[4, 0, 0], [5, 0, 0], [5, 3, 0], [5, 5, 2], [5, 5, 5]]);

    const fn ramp(steps: [[u8; 3]; 5]) -> Self {
        let [shade, dim, plain, lit, marking] = ramp(steps);
        Self { scales: [shade, dim, plain, lit], marking }
    }

    pub const fn of(seat: Seat) -> Self {
        match seat.index() % 8 {
            0 => Self::ramp([[0, 3, 0], [0, 4, 0], [0, 4, 1], [1, 5, 1], [4, 5, 1]]),
            1 => Self::ramp([[3, 0, 2], [4, 1, 3], [4, 1, 4], [5, 2, 4], [5, 4, 5]]),
            2 => Self::ramp([[0, 2, 4], [0, 3, 5], [1, 3, 5], [1, 4, 5], [4, 5, 5]]),
            3 => Self::ramp([[3, 2, 0], [4, 3, 0], [5, 3, 0], [5, 4, 0], [5, 5, 3]]),
            4 => Self::ramp([[3, 3, 3], [4, 4, 4], [4, 4, 5], [5, 5, 5], [3, 4, 5]]),
            5 => Self::ramp([[3, 0, 0], [4, 0, 0], [4, 1, 0], [5, 1, 0], [5, 3, 2]]),
            6 => Self::ramp([[1, 1, 4], [1, 1, 5], [2, 1, 5], [2, 2, 5], [4, 4, 5]]),
            _ => Self::ramp([[0, 2, 2], [0, 3, 2], [0, 3, 3], [0, 4, 3], [3, 5, 4]]),
        }
    }

    /// What an ink of [`head`] looks like in this skin.
    pub fn tint(self, ink: Color) -> Color {
        match ink {
            FACE => self.scales[3],
            RIM => self.scales[1],
            other => other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    /// Its tongue is right out, and shows its fork.
    Tasting,
    /// Its jaws are open for fruit.
    Gaping,
    /// Its eyes are shut.
    Wincing,
}

/// Stand-ins for the colours of a skin, which [`Skin::tint`] replaces.
const FACE: Color = Color(1);
const RIM: Color = Color(2);

/// For the smallest squares, facing right and centred on the square. `w` and `p` are an eye, `m`
/// the mouth, `t` the root of the tongue and `T` its fork. [`mark`] paints the larger ones.
const HEADS: [&str; 3] = [
    ".hw..
     .hhht
     .hw..",
    "..rrr.......
     ..hwph....T.
     ..hhhhmmtT..
     ..hhhhmm..T.
     ..hwph......
     ..rrr.......",
    "...rrrr........
     ..rhwwhh.......
     ..hhwphhhm...T.
     ..hhhhhhmmttT..
     ..hhwphhhm...T.
     ..rhwwhh.......
     ...rrrr........",
];

/// For squares of 4 pixels in the fine look. That has two colours to a cell, so these eyes keep to
/// the cells that the head fills.
const FINE_HEAD: &str = "
     .....hhhhh............
     ....hhhhhhhh........T.
     ...hhhhhpphhhh.....T..
     ...hhhhhhhhhhmmtttT...
     ...hhhhhhhhhhmmtttT...
     ...hhhhhpphhhh.....T..
     ....hhhhhhhh........T.
     .....hhhhh............";

/// The mark of [`HEADS`] at `x` squares ahead of the middle of the head's square, and `y` to a side.
fn mark(x: f32, y: f32, pixel: f32) -> char {
    let within =
        |centre: (f32, f32), w: f32, h: f32| ((x - centre.0) / w).hypot((y - centre.1) / h);
    let skull = within((-0.55, 0.0), 0.95, 0.98).min(within((0.0, 0.0), 0.95, 0.62));
    let thin = (0.55 * pixel).max(0.09);
    match skull {
        _ if within((-0.22, 0.5), 0.2, 0.18) <= 1.0 => 'p',
        _ if within((-0.36, 0.52), 0.38, 0.3) <= 1.0 => 'w',
        ..1.0 if x > 0.35 && y < (x - 0.3) * 0.6 => 'm',
        ..0.8 => 'h',
        ..1.0 if x > -0.1 => 'h',
        ..1.0 => 'r',
        _ if (0.0..1.4).contains(&x) && y < thin => 't',
        _ if (1.4..2.1).contains(&x) && (y - (x - 1.65).max(0.0)).abs() < thin => 'T',
        _ => '.',
    }
}

fn drawing(square: i32) -> String {
    if let Some(art) = HEADS.get(square as usize - 1) {
        return art.to_string();
    }
    let (size, pixel) = (Size::new(5 * square, 3 * square), 1.0 / square as f32);
    let spot =
        |at: Point| ((at.x as f32 + 0.5) * pixel - 2.5, ((at.y as f32 + 0.5) * pixel - 1.5).abs());
    let marks: Vec<char> = size.points().map(spot).map(|(x, y)| mark(x, y, pixel)).collect();
    Vec::from_iter(marks.chunks(size.w as usize).map(String::from_iter)).join(" ")
}

impl Face {
    const ALL: [Self; 4] = [Self::Calm, Self::Tasting, Self::Gaping, Self::Wincing];

    fn sprite(self, art: &str) -> Sprite {
        // The smallest eyes shut to a black line, and there is room on the others for a lid.
        let lid = if art.matches('w').count() <= 2 { Color::BLACK } else { RIM };
        let tongue = Color::cube(5, 0, 1);
        let inks = [
            ('h', FACE),
            ('r', RIM),
            ('w', if self == Self::Wincing { lid } else { Color::WHITE }),
            ('p', Color::BLACK),
            ('m', if self == Self::Gaping { Color::cube(4, 0, 1) } else { FACE }),
            ('t', tongue),
            ('T', tongue),
        ];
        let hidden: &[char] = match self {
            Self::Tasting => &[],
            Self::Calm => &['T'],
            Self::Gaping | Self::Wincing => &['t', 'T'],
        };
        Sprite::parse(&art.replace(hidden, "."), &inks)
    }
}

/// The fine head and then one for each square, by face and heading.
pub(super) static SPRITES: LazyLock<Vec<[[Sprite; 4]; 4]>> = LazyLock::new(|| {
    let all_ways = |right: Sprite| {
        let down = right.turned();
        let up = right.mirrored().turned();
        [right.clone(), down, right.mirrored(), up]
    };
    let faces = |art: String| Face::ALL.map(|face| all_ways(face.sprite(&art)));
    std::iter::once(FINE_HEAD.into()).chain(SQUARES.map(drawing)).map(faces).collect()
});

/// A head for squares of `square` pixels, to be drawn through [`Skin::tint`].
pub fn head(square: i32, look: Look, face: Face, heading: Heading) -> &'static Sprite {
    let index = if (square, look) == (4, Look::Fine) { 0 } else { square as usize };
    &SPRITES[index][face as usize][heading as usize]
}
