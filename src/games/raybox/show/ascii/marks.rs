//! Chooses marks by their shape, and colours that can be read on black.

use crate::games::raybox::art::{COLORS, Ink, Paint, Ramp};
use crate::games::raybox::show::camera::MOST_LINES;
use crate::machine::{Color, Fixed, Glyph, Look, Point, Size};
use std::ops::Range;

/// The pixels that are traced for each cell.
pub const CELL: Size = Look::Fine.cell();
pub const MOST_ROWS: usize = MOST_LINES / CELL.h as usize;

pub const fn glyph(mark: u8, color: Color) -> Glyph {
    Glyph { mark, color }
}

pub fn cell_of(pixel: Point) -> Point {
    Point::new(pixel.x.div_euclid(CELL.w), pixel.y.div_euclid(CELL.h))
}

/// `color`, or a grey if that is too dark to see as a thin mark on black.
pub fn visible_on_black(color: Color) -> Color {
    if color.luma() < 50 { Color::grey(9) } else { color }
}

/// Thin marks on black need brighter colours than blocks do, so their weight shows the light.
pub fn bright_color(ramp: &Ramp, tone: i32) -> Color {
    visible_on_black(ramp.tone((tone + 2).clamp(7, 10)))
}

/// A colour for floors, which must not compete with walls.
pub fn faint_color(ramp: &Ramp, tone: i32) -> Color {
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

    /// How many rows it has on each side of the horizon.
    pub fn half_height(&self) -> i32 {
        self.cells.len() as i32 / 2
    }

    /// Those of `rows` that it has, each with its cell.
    pub fn cells_in(&mut self, rows: Range<i32>) -> impl Iterator<Item = (i32, &mut Glyph)> {
        let half = self.half_height();
        let start = rows.start.clamp(-half, half);
        let end = rows.end.clamp(start, half);
        (start..).zip(&mut self.cells[(start + half) as usize..(end + half) as usize])
    }

    pub fn fill(&mut self, rows: Range<i32>, glyph: Glyph) {
        for (_, cell) in self.cells_in(rows) {
            *cell = glyph;
        }
    }

    pub fn put(&mut self, row: i32, glyph: Glyph) {
        self.fill(row..row + 1, glyph);
    }
}

/// How a line crosses one column of cells.
#[derive(Clone, Copy)]
pub struct LineMark {
    pub row: i32,
    pub mark: u8,
}

impl LineMark {
    /// For a line that is `y` rows below the horizon, and falls by `slope` rows to the next column.
    pub fn new(y: Fixed, slope: Fixed) -> Self {
        let row = y.floor();
        let in_row = |mark| Self { row, mark };
        // An underscore lies at the very foot of its cell, so it serves the top of the cell below.
        let along_top = Self { row: row - 1, mark: b'_' };
        let slash = in_row(if slope > Fixed::ZERO { b'\\' } else { b'/' });
        let slope_percent = (slope.abs().min(Fixed::ONE) * 100).floor();
        let percent_down_row = (y.fraction() * 100).floor();
        match slope_percent {
            85.. => slash,
            // A staircase, with a slash where the line crosses the middle of a row.
            36.. if (y.fraction() - Fixed::HALF).abs() * 2 <= slope.abs() => slash,
            36.. if percent_down_row < 50 => along_top,
            36.. => in_row(b'_'),
            4.. => match percent_down_row {
                ..8 => along_top,
                8..36 => in_row(if slope > Fixed::ZERO { b'`' } else { b'\'' }),
                36..62 => in_row(b'-'),
                62..82 => in_row(b'.'),
                82.. => in_row(b'_'),
            },
            ..4 => match percent_down_row {
                ..20 => along_top,
                20..75 => in_row(b'-'),
                75.. => in_row(b'_'),
            },
        }
    }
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

/// The mark that looks like this one in a mirror.
pub fn mirrored(mark: u8) -> u8 {
    const PAIRS: [&[u8; 2]; 7] = [br"/\", b"()", b"[]", b"<>", b"{}", b"db", b"YP"];
    for &[first, second] in PAIRS {
        if mark == first {
            return second;
        }
        if mark == second {
            return first;
        }
    }
    mark
}

/// The inks of a picture at six points of a cell: two columns of three rows, in reading order.
pub type CellSamples = [Ink; SAMPLES];
const SAMPLES: usize = 6;
/// How many ways there are for some of a cell's samples to be covered.
const COVERAGES: usize = 1 << SAMPLES;

/// Samples two columns of a bitmap, for a cell that starts at texel `top` and is `height` texels
/// high.
pub fn sample_cell(columns: [&[Ink]; 2], top: Fixed, height: Fixed) -> CellSamples {
    std::array::from_fn(|index| sample_third(columns[index % 2], top, height, index as i32 / 2))
}

/// The ink in the middle of one `third` of such a cell, counted from 0 at the top.
pub fn sample_third(column: &[Ink], top: Fixed, height: Fixed, third: i32) -> Ink {
    let texel = (top + height * (2 * third + 1) / 6).floor();
    column.get(texel as usize).copied().unwrap_or(Ink::CLEAR)
}

/// The shapes that marks can stand for. Each is the three rows of a cell, from the top.
#[rustfmt::skip]
const OUTLINE_SHAPES: &[(&[u8; 8], u8)] = &[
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

/// The mark for each coverage, which has a bit for each covered sample with the first lowest. It
/// is the mark of the first shape that differs from the coverage in the fewest samples.
static OUTLINE_MARKS: [u8; COVERAGES] = {
    let mut marks = [b' '; COVERAGES];
    let mut coverage = 0;
    while coverage < COVERAGES {
        let mut fewest_differences = u32::MAX;
        let mut index = 0;
        while index < OUTLINE_SHAPES.len() {
            let (shape, mark) = OUTLINE_SHAPES[index];
            let differences = (coverage_of(shape) ^ coverage).count_ones();
            if differences < fewest_differences {
                fewest_differences = differences;
                marks[coverage] = mark;
            }
            index += 1;
        }
        coverage += 1;
    }
    marks
};

const fn coverage_of(shape: &[u8; 8]) -> usize {
    let mut coverage = 0;
    let mut sample = 0;
    while sample < SAMPLES {
        // Each row of a shape is two samples and a space.
        if shape[sample / 2 * 3 + sample % 2] == b'#' {
            coverage |= 1 << sample;
        }
        sample += 1;
    }
    coverage
}

/// The glyph for a cell of a picture, unless it is all clear. A cell at the edge takes the mark of
/// its shape. One inside takes the mark of its brightness, from `fills` for the four shades of a
/// material.
pub fn glyph_of_samples(
    samples: CellSamples,
    paint: &Paint,
    tone: i32,
    fills: &[u8; 4],
) -> Option<Glyph> {
    /// The samples that may give the cell its colour, with the middle row first.
    const BY_IMPORTANCE: [usize; SAMPLES] = [2, 3, 0, 5, 1, 4];
    /// The marks for the rim, the body and the core of a glow.
    const GLOW_FILLS: &[u8; 3] = b"o0@";
    if samples == [Ink::CLEAR; SAMPLES] {
        return None;
    }
    let is_covering = |ink: Ink| ink != Ink::CLEAR && ink != Ink::BLACK;
    let glows = samples.iter().filter(|ink| ink.glows()).count() >= 2;
    let mut candidates = BY_IMPORTANCE.into_iter().map(|index| samples[index]);
    let Some(ink) = candidates.find(|&ink| is_covering(ink) && ink.glows() == glows) else {
        return Some(Glyph::BLANK);
    };
    let filled = if glows {
        glyph(GLOW_FILLS[ink.glow_part()], paint.glow.colors()[ink.glow_part()])
    } else if ink == Ink::WHITE {
        glyph(b'@', COLORS.white(tone))
    } else {
        glyph(
            fills[ink.shade()],
            bright_color(&paint.ramps[ink.material()], tone + ink.shade() as i32 - 1),
        )
    };
    let coverage = samples.iter().rfold(0, |bits, &ink| bits << 1 | usize::from(is_covering(ink)));
    Some(if coverage == COVERAGES - 1 {
        filled
    } else {
        Glyph { mark: OUTLINE_MARKS[coverage], ..filled }
    })
}
