//! Chooses marks by their shape.

use super::super::lens::MOST_LINES;
use crate::games::raybox::art::{Ink, Paint, Ramp, STONE};
use crate::games::raybox::level::Fixed;
use crate::machine::{Color, Glyph, Look, Point, Size};

/// The pixels that are traced for each cell.
pub const CELL: Size = Look::Fine.cell();
pub const MOST_ROWS: usize = MOST_LINES / CELL.h as usize;

pub const fn glyph(mark: u8, color: Color) -> Glyph {
    Glyph { mark, color }
}

pub fn cell_of(pixel: Point) -> Point {
    Point::new(pixel.x.div_euclid(CELL.w), pixel.y.div_euclid(CELL.h))
}

/// Thin marks on black need brighter colours than blocks do, and their weight shows the light.
pub fn legible(ramp: &Ramp, tone: i32) -> Color {
    let color = ramp.tone((tone + 2).clamp(7, 10));
    if color.luma() < 50 { Color::grey(9) } else { color }
}

/// For floors, which must not compete with walls.
pub fn faint(ramp: &Ramp, tone: i32) -> Color {
    let color = ramp.tone(tone.min(9));
    if color.luma() < 80 { Color::grey(8) } else { color }
}

/// One column of cells, with the horizon in its middle.
pub struct Strip<'a> {
    pub cells: &'a mut [Glyph],
}

impl<'a> Strip<'a> {
    pub fn blank(cells: &'a mut [Glyph]) -> Self {
        cells.fill(Glyph::BLANK);
        Self { cells }
    }

    /// The rows from `first` up to `end` that are in view, each with its cell.
    pub fn rows(&mut self, first: i32, end: i32) -> impl Iterator<Item = (i32, &mut Glyph)> {
        let half = self.cells.len() as i32 / 2;
        let first = first.clamp(-half, half);
        (first..)
            .zip(&mut self.cells[(first + half) as usize..(end.clamp(first, half) + half) as usize])
    }

    pub fn put(&mut self, y: i32, glyph: Glyph) {
        self.rows(y, y + 1).for_each(|(_, cell)| *cell = glyph);
    }

    /// Draws a line that is at `height` rows, and falls by `slope` rows to the next column.
    pub fn line(&mut self, height: Fixed, slope: Fixed, color: Color) {
        let (row, mark) = line_mark(height, slope);
        self.put(row, glyph(mark, color));
    }
}

/// The row and the mark for such a line.
pub fn line_mark(height: Fixed, slope: Fixed) -> (i32, u8) {
    let (row, within) = (height.floor(), height.fraction());
    let slash = if slope > Fixed::ZERO { b'\\' } else { b'/' };
    let mark = match ((slope.abs().min(Fixed::ONE) * 100).floor(), (within * 100).floor()) {
        (85.., _) => slash,
        // A staircase of slashes, with one where the line crosses the middle of a row.
        (36.., _) if (within - Fixed::HALF).abs() * 2 <= slope.abs() => slash,
        (36.., ..50) => return (row - 1, b'_'),
        (36.., _) => b'_',
        (..4, ..20) | (_, ..8) => return (row - 1, b'_'),
        (..4, ..75) => b'-',
        (_, ..36) => {
            if slope > Fixed::ZERO {
                b'`'
            } else {
                b'\''
            }
        }
        (_, ..62) => b'-',
        (4.., ..82) => b'.',
        _ => b'_',
    };
    (row, mark)
}

/// The mark that draws the same line when the view lies on its side.
pub fn quarter_turned(mark: u8) -> u8 {
    match mark {
        b'|' => b'-',
        b'_' | b'-' | b'`' | b'\'' => b'|',
        b'/' => b'\\',
        b'\\' => b'/',
        mark => mark,
    }
}

pub fn mirrored(mark: u8) -> u8 {
    const PAIRS: &[u8] = br"/\()[]<>{}dbYP";
    PAIRS.iter().position(|&it| it == mark).map_or(mark, |index| PAIRS[index ^ 1])
}

/// The mark for a cell that is partly covered. The bits are two columns of three rows, in reading
/// order, lowest first.
pub fn outline_mark(covered: u8) -> u8 {
    OUTLINES[usize::from(covered % 64)]
}

#[rustfmt::skip]
const SHAPES: &[(&[u8; 8], u8)] = &[
    (b".. .. ##", b'_'), (b".. .. #.", b','), (b".. .. .#", b'.'), (b"## .. ..", b'"'),
    (b"#. .. ..", b'`'), (b".# .. ..", b'\''), (b".. ## ..", b'-'), (b".. #. ..", b'-'),
    (b".. .# ..", b'-'), (b".. ## ##", b'm'), (b"## ## ..", b'"'), (b"#. #. #.", b'|'),
    (b".# .# .#", b'|'), (b".# ## ##", b'd'), (b"#. ## ##", b'b'), (b"## ## #.", b'P'),
    (b"## ## .#", b'Y'), (b".. .# ##", b'/'), (b".. #. ##", b'\\'), (b"## #. ..", b'/'),
    (b"## .# ..", b'\\'), (b".# .# ##", b'/'), (b"#. #. ##", b'\\'), (b"## #. #.", b'/'),
    (b"## .# .#", b'\\'), (b"## .. ##", b'='), (b".# ## .#", b'<'), (b"#. ## #.", b'>'),
    (b"## #. ##", b'('), (b"## .# ##", b')'), (b".# ## #.", b'/'), (b"#. ## .#", b'\\'),
    (b".. .# .#", b','), (b".. #. #.", b','), (b".# .# ..", b'\''), (b"#. #. ..", b'\''),
    (b".. .. ..", b' '),
];

/// For every pattern, the mark of the shape that differs from it least.
static OUTLINES: [u8; 64] = {
    let (mut marks, mut misses, mut index) = ([b' '; 64], [u32::MAX; 64], 0);
    while index < 64 * SHAPES.len() {
        let (pattern, (shape, mark)) = (index % 64, SHAPES[index / 64]);
        let (mut missed, mut bit) = (0, 0);
        while bit < 6 {
            missed += ((shape[bit / 2 * 3 + bit % 2] == b'#') != (pattern >> bit & 1 == 1)) as u32;
            bit += 1;
        }
        if missed < misses[pattern] {
            (marks[pattern], misses[pattern]) = (mark, missed);
        }
        index += 1;
    }
    marks
};

/// What six samples of a picture make of a cell, unless they are all clear. A shape is outlined,
/// and its inside is filled by brightness, with `fills` for the four tones of a material.
pub fn picture_glyph(
    samples: [Ink; 6],
    paint: &Paint,
    tone: i32,
    fills: &[u8; 4],
) -> Option<Glyph> {
    let bits = |chosen: &dyn Fn(Ink) -> bool| {
        samples.iter().rfold(0, |bits, &ink| bits << 1 | u8::from(chosen(ink)))
    };
    if samples == [Ink::CLEAR; 6] {
        return None;
    }
    let covered = bits(&|ink| ink != Ink::CLEAR && ink != Ink::BLACK);
    let glowing = bits(&|ink| ink.glows()).count_ones() >= 2;
    let mut by_weight = [2, 3, 0, 5, 1, 4].map(|index| samples[index]).into_iter();
    let Some(ink) =
        by_weight.find(|&ink| ink != Ink::CLEAR && ink != Ink::BLACK && ink.glows() == glowing)
    else {
        return Some(Glyph::BLANK);
    };
    let step = usize::from(ink.0 - 1);
    let (fill, color) = match ink {
        Ink::WHITE => (b'@', STONE.tone(tone + 4)),
        _ if glowing => (b"o0@"[step - 14], Color(paint.glow[step - 14])),
        _ => (fills[step % 4], legible(paint.ramps[step / 4], tone + (step % 4) as i32 - 1)),
    };
    Some(glyph(if covered == 63 { fill } else { outline_mark(covered) }, color))
}
