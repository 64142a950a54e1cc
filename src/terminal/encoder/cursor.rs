//! The terminal's cursor, and the cheapest way to move it.

use super::csi::{Piece, pieces};
use crate::terminal::CellGrid;
use std::hint::select_unpredictable;

const COLUMNS: usize = CellGrid::MAX.w as usize;
const ROWS: usize = CellGrid::MAX.h as usize;

/// Relative moves, by their distance plus [`UNKNOWN`]. Those from there are never chosen.
const UNKNOWN: usize = 2 * COLUMNS;
static ALONG: [Piece; UNKNOWN + COLUMNS] = pieces!(UNKNOWN + COLUMNS, |index| {
    match (index.abs_diff(UNKNOWN), index > UNKNOWN) {
        (COLUMNS.., _) => Piece::NEVER,
        (count, true) => Piece::csi(count, b'C'),
        (count @ ..4, false) => Piece::EMPTY.times(0x08, count),
        (count, false) => Piece::csi(count, b'D'),
    }
});
static DOWN: [Piece; UNKNOWN + ROWS] = pieces!(UNKNOWN + ROWS, |index| {
    match (index.abs_diff(UNKNOWN), index >= UNKNOWN) {
        (ROWS.., _) => Piece::NEVER,
        (count @ ..4, true) => Piece::EMPTY.times(b'\n', count),
        (count, true) => Piece::csi(count, b'B'),
        (1, false) => Piece::EMPTY.then(0x1b).then(b'M'),
        (count, false) => Piece::csi(count, b'A'),
    }
});
static TO_COLUMN: [Piece; COLUMNS] =
    pieces!(COLUMNS, |x| if x == 0 { Piece::EMPTY.then(b'\r') } else { Piece::csi(x + 1, b'G') });
/// The two halves of an absolute move.
static AT_ROW: [Piece; ROWS] =
    pieces!(ROWS, |y| if y == 0 { Piece::CSI } else { Piece::CSI.number(y + 1) });
static AT_COLUMN: [Piece; COLUMNS] = pieces!(COLUMNS, |x| {
    if x == 0 { Piece::EMPTY } else { Piece::EMPTY.then(b';').number(x + 1) }.then(b'H')
});

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    column: usize,
    row: usize,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { column: UNKNOWN, row: UNKNOWN }
    }
}

impl Cursor {
    #[inline]
    fn route(self, column: usize, row: usize) -> [Piece; 2] {
        let along = ALONG[UNKNOWN + column - self.column].min(TO_COLUMN[column]);
        let relative = [along, DOWN[UNKNOWN + row - self.row]];
        let absolute = [AT_ROW[row], AT_COLUMN[column]];
        select_unpredictable(length(relative) < length(absolute), relative, absolute)
    }

    /// The bytes that a move takes.
    #[inline]
    pub fn distance(self, column: usize, row: usize) -> usize {
        length(self.route(column, row))
    }

    #[inline(always)]
    pub fn go(&mut self, out: &mut Vec<u8>, column: usize, row: usize) {
        // A loop over the array would not be unrolled, and this runs for every span.
        let [first, second] = self.route(column, row);
        first.write(out);
        second.write(out);
        *self = Self { column, row };
    }

    /// Follows `count` characters. Terminals differ on where it is after the last column.
    #[inline]
    pub fn advance(&mut self, count: usize, width: usize) {
        let column = self.column + count;
        self.column = select_unpredictable(column < width, column, UNKNOWN);
    }
}

fn length([first, second]: [Piece; 2]) -> usize {
    first.len() + second.len()
}
