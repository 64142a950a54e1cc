//! Wall textures: a pattern of inks, coloured by ramps that darken with distance.

use crate::games::raybox::level::{Fixed, Key, Wall};
use crate::machine::Color;

/// Texels each way. Patterns are drawn at half of this, and bevelled.
const TEXELS: usize = 32;

/// Tones of one material as xterm colours, from a highlight down to nearly black. They are
/// chosen by eye, because the nearest match to a darkened colour is often of another hue.
pub type Ramp = [u8; 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Face,
    Joint,
    Bevel,
    Shadow,
    Trim,
    TrimShadow,
    /// Shines at any distance.
    Glow,
    Black,
}

/// Something for each ink.
pub type Inks<T> = [T; 8];

/// What a column of the picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Wall(Wall),
    Secret,
    Jamb,
    Door(Option<Key>),
    Exit { sealed: bool },
}

/// Columns of texels.
#[derive(Debug)]
pub struct Pattern([[Ink; TEXELS]; TEXELS]);

impl Pattern {
    /// Reads one of `patterns` that stand side by side, each 16 rows of 16 marks.
    pub const fn parse(art: &str, index: usize, patterns: usize) -> Self {
        const SIDE: usize = TEXELS / 2;
        let mut drawn = [[Ink::Face; SIDE]; SIDE];
        let (mut marks, mut count) = (art.as_bytes(), 0);
        while let [mark, rest @ ..] = marks {
            marks = rest;
            let ink = match mark {
                b'.' => Ink::Face,
                b'#' => Ink::Joint,
                b'o' => Ink::Bevel,
                b',' => Ink::Shadow,
                b'a' => Ink::Trim,
                b'b' => Ink::TrimShadow,
                b'*' => Ink::Glow,
                b'k' => Ink::Black,
                _ if count % SIDE == 0 => Ink::Face,
                _ => panic!("a ragged row, or an unknown ink"),
            };
            if count / SIDE % patterns == index {
                drawn[count % SIDE][count / SIDE / patterns] = ink;
            }
            count += !mark.is_ascii_whitespace() as usize;
        }
        assert!(count == SIDE * SIDE * patterns, "a pattern is 16 by 16");
        count = SIDE * SIDE;
        let mut texels = [[Ink::Face; TEXELS]; TEXELS];
        while count > 0 {
            count -= 1;
            let (x, y) = (count % SIDE, count / SIDE);
            let (ink, right, below) =
                (drawn[x][y], drawn[(x + 1) % SIDE][y], drawn[x][(y + 1) % SIDE]);
            // From close by a joint is half as wide, and the stone under it catches the light.
            let (right, below) = match ink {
                Ink::Joint => (
                    if matches!(right, Ink::Face | Ink::Shadow) { right } else { ink },
                    if matches!(below, Ink::Face) { Ink::Bevel } else { ink },
                ),
                _ => (ink, ink),
            };
            (texels[2 * x][2 * y], texels[2 * x][2 * y + 1]) = (ink, below);
            texels[2 * x + 1][2 * y] = right;
            texels[2 * x + 1][2 * y + 1] = if matches!(right, Ink::Joint) { below } else { right };
        }
        Self(texels)
    }

    /// The column at `across`, for a square that is drawn `width` by `height`.
    pub fn strip(&self, across: Fixed, width: i32, height: i32) -> Strip<'_> {
        let column = Detail::at(width).texel(across.of(Strip::SPAN));
        Strip { texels: &self.0[column], detail: Detail::at(height) }
    }
}

/// Chooses texels so that nothing shimmers. Of the 16 rows or columns drawn, the even ones hold
/// the lines: each is a steady whole number of pixels thick, and its odd neighbour takes up the
/// slack. From afar only 1, 5, 9 and 13 are left, so the lines fade out.
#[derive(Clone, Copy)]
struct Detail {
    /// The bits of a texel's number that count.
    keep: i32,
    /// How much of a pair goes to its even half.
    line: i32,
}

impl Detail {
    const PAIR: i32 = Strip::SPAN / 8;

    fn at(pixels: i32) -> Self {
        match pixels {
            60.. => Self { keep: 0b11111, line: Self::PAIR },
            10.. => Self { keep: 0b11100, line: Strip::SPAN / pixels * (pixels / 20).max(1) },
            _ => Self { keep: 0b11000, line: 0 },
        }
    }

    fn texel(self, place: i32) -> usize {
        let odd = place & (Self::PAIR - 1) >= self.line;
        (place >> 16 & self.keep | i32::from(odd) << 1) as usize % TEXELS
    }
}

/// One column of a pattern.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    texels: &'a [Ink; TEXELS],
    detail: Detail,
}

impl Strip<'_> {
    /// The whole height of a wall, as [`Strip::ink`] counts it.
    pub const SPAN: i32 = (TEXELS as i32) << 16;

    pub fn ink(&self, down: i32) -> Ink {
        self.texels[self.detail.texel(down)]
    }
}

/// A pattern with its colours.
#[derive(Clone, Copy, Debug)]
pub struct Skin {
    pub pattern: &'static Pattern,
    pub stone: Ramp,
    pub trim: Ramp,
    pub glow: Color,
}

impl Skin {
    /// Shades run from 0, which is fully lit, to this.
    pub const DARKEST: usize = 4;

    pub const fn new(pattern: &'static Pattern, stone: Ramp, trim: Ramp, glow: u8) -> Self {
        Self { pattern, stone, trim, glow: Color(glow) }
    }

    pub fn colors(&self, shade: usize) -> Inks<Color> {
        let tone = |ramp: &Ramp, tone: usize| Color(ramp[(shade + tone).min(ramp.len() - 1)]);
        let (stone, trim) = (&self.stone, &self.trim);
        // Joints fade into the stone with distance.
        let joint = tone(stone, if shade < 2 { 3 } else { 2 });
        let [face, bevel, shadow] = [1, 0, 2].map(|each| tone(stone, each));
        [face, joint, bevel, shadow, tone(trim, 1), tone(trim, 2), self.glow, Color::grey(0)]
    }
}
