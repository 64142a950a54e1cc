//! Paints the changed cells of a row, choosing glyphs to need the fewest colour changes.

use super::Tricks;
use super::csi::{csi, csi_len};
use super::cursor::Cursor;
use super::mask::Mask;
use super::pen::Pen;
use crate::machine::{Color, Colors, Look};
use crate::terminal::{Cell, Style};

const UPPER: char = '▀';
const LOWER: char = '▄';
const FULL: char = '█';
/// Longer solid runs are spaces: they are cheaper, and have no gaps in any font.
const MOST_FULL_BLOCKS: usize = 4;

#[derive(Debug, Default)]
pub struct Brush {
    pub style: Style,
    pub tricks: Tricks,
    pub cursor: Cursor,
    pub pen: Pen,
}

impl Brush {
    pub fn paint_row(
        &mut self,
        out: &mut Vec<u8>,
        y: usize,
        row: &[Cell],
        changed: &Mask,
        ends: &Mask,
    ) {
        let mut upcoming = changed.next(0);
        while let Some(x) = upcoming {
            let cell = row[x];
            let run_end = ends.next(x).unwrap_or(x);
            upcoming = changed.next(run_end + 1);
            let next = upcoming.map(|x| row[x]);
            self.reach(out, x, y, row);
            if run_end == x {
                let mark = self.dip(out, cell, 1, next);
                put(out, mark);
                self.advance(x + 1, row.len());
                continue;
            }
            let last = changed.previous(run_end);
            let mark = self.dip(out, cell, last + 1 - x, next);
            if mark == ' ' && self.tricks.erase && run_end + 1 == row.len() && last - x >= 3 {
                out.extend_from_slice(b"\x1b[K");
            } else {
                self.paint_run(out, mark, (x, last, y), row, changed, upcoming.is_some());
            }
        }
    }

    /// Paints the changed cells among the equal ones from `x` to `last`.
    fn paint_run(
        &mut self,
        out: &mut Vec<u8>,
        mark: char,
        (mut x, last, y): (usize, usize, usize),
        row: &[Cell],
        changed: &Mask,
        more: bool,
    ) {
        let count = last + 1 - x;
        let (plain, sequence) = (count * mark.len_utf8(), csi_len(count));
        if self.tricks.repeat && plain > mark.len_utf8() + sequence {
            put(out, mark);
            csi(out, count - 1, b'b');
            return self.advance(last + 1, row.len());
        }
        // Erasing leaves the cursor behind, which costs a move if more follows.
        if mark == ' ' && self.tricks.erase && plain > sequence * (1 + usize::from(more)) {
            return csi(out, count, b'X');
        }
        loop {
            put(out, mark);
            self.advance(x + 1, row.len());
            match changed.next(x + 1) {
                Some(next) if next <= last => x = next,
                _ => return,
            }
            self.reach(out, x, y, row);
        }
    }

    fn advance(&mut self, to: usize, width: usize) {
        self.cursor.column = (to < width).then_some(to);
    }

    /// Brings the cursor to `x`, by painting over a gap if that is shorter than a move.
    #[inline]
    fn reach(&mut self, out: &mut Vec<u8>, x: usize, y: usize, row: &[Cell]) {
        if let (Some(from), Some(paper)) = (self.cursor.column, self.pen.paper)
            && self.cursor.row == Some(y)
            && from < x
            && x - from < 4
            && row[from..x].iter().all(|&cell| cell == Cell::solid(paper))
        {
            (from..x).for_each(|_| out.push(b' '));
            self.cursor.column = Some(x);
        }
        self.cursor.go(out, x, y);
    }

    /// Readies the pen for `count` of `cell`, with an eye on the `next`, and gives the glyph.
    #[inline]
    fn dip(&mut self, out: &mut Vec<u8>, cell: Cell, count: usize, next: Option<Cell>) -> char {
        let (upper, lower) = (Some(cell.upper()), Some(cell.lower()));
        let Pen { ink, paper } = self.pen;
        let (mark, ink, paper) = match cell.mark() {
            Some(mark) => (mark, upper, lower),
            None if upper == lower => self.solid(cell.upper(), count, next),
            None if ink == upper || paper == lower => (UPPER, upper, lower),
            None if ink == lower || paper == upper => (LOWER, lower, upper),
            // Both colours change, so the one that goes on as a solid run becomes the paper.
            None if next == Some(Cell::solid(cell.upper())) => (LOWER, lower, upper),
            None => (UPPER, upper, lower),
        };
        self.pen.set(out, self.style.colors, ink, paper);
        mark
    }

    fn solid(
        &self,
        color: Color,
        count: usize,
        next: Option<Cell>,
    ) -> (char, Option<Color>, Option<Color>) {
        let Pen { ink, paper } = self.pen;
        let blocks = self.style.look == Look::Blocks && self.style.colors != Colors::Mono;
        if paper == Some(color) || !blocks {
            return (' ', None, Some(color));
        }
        let needs = |pen: Option<Color>| {
            next.is_some_and(|next| pen == Some(next.upper()) || pen == Some(next.lower()))
        };
        if count <= MOST_FULL_BLOCKS && (ink == Some(color) || needs(paper) && !needs(ink)) {
            return (FULL, Some(color), None);
        }
        // The next cell's ink rides along in this sequence, which saves starting another.
        let next_ink =
            next.filter(|next| next.mark().is_none() && !next.is_solid()).and_then(|next| {
                let pair = [next.upper(), next.lower()];
                pair.iter().position(|&each| each == color).map(|at| pair[1 - at])
            });
        (' ', next_ink, Some(color))
    }
}

#[inline]
fn put(out: &mut Vec<u8>, mark: char) {
    let mut bytes = [0; 4];
    let end = out.len() + mark.encode_utf8(&mut bytes).len();
    out.extend_from_slice(&bytes);
    out.truncate(end);
}
