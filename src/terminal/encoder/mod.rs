//! Turns the difference between the cells on screen and the next ones into the fewest bytes.
//! It first moves what the terminal already shows, where the picture has scrolled.

mod brush;
mod csi;
mod cursor;
mod features;
mod mask;
mod pen;
mod spans;

pub use features::Features;

use super::{Cell, Grid, Scroll, Style};
use crate::machine::{Colors, Point};
use brush::Brush;
use csi::Piece;
use mask::Mask;
use spans::Spans;

/// What shifting a row costs, and scrolling the screen, in the units of [`Mask::cost`].
const SHIFT_COST: u32 = 6;
const SCROLL_COST: u32 = 12;
/// An edge of one colour for this many more rows is worth a change of paper.
const EDGE_ROWS: i32 = 2;

#[derive(Debug, Default)]
pub struct Encoder {
    shown: Grid,
    origin: Point,
    brush: Brush,
    spans: Spans,
    /// A row of `shown` as it would be after a shift.
    shifted: Vec<Cell>,
}

impl Encoder {
    /// Assumes nothing about the screen, so that the next frame repaints it all.
    pub fn forget(&mut self) {
        self.shown = Grid::default();
    }

    /// Assumes nothing about the cursor and the colours.
    pub fn forget_pen(&mut self) {
        (self.brush.cursor, self.brush.pen) = Default::default();
    }

    pub fn encode(
        &mut self,
        next: &Grid,
        scroll: Scroll,
        style: Style,
        features: Features,
        out: &mut Vec<u8>,
    ) {
        if self.shown.size() != next.size() || self.brush.style.colors != style.colors {
            self.shown = Grid::new(next.size(), Cell::UNKNOWN);
            self.shifted = vec![Cell::UNKNOWN; next.size().w as usize];
            self.brush = Brush { style, width: next.size().w as usize, ..Brush::default() };
            out.extend_from_slice(b"\x1b[m");
        }
        if next.cells().is_empty() {
            return;
        }
        // Erasing ignores reverse video, which is all the colour that mono has.
        self.brush.features =
            Features { erase: features.erase && style.colors != Colors::Mono, ..features };
        let moved = scroll.origin - std::mem::replace(&mut self.origin, scroll.origin);
        let across = if moved.x.abs() < next.size().w / 2 { moved.x } else { 0 };
        if moved.y % 2 == 0 && (1..next.size().h - scroll.top).contains(&(moved.y / 2).abs()) {
            self.scroll(next, scroll.top, Point::new(across, moved.y / 2), out);
        }
        for y in 0..next.size().h {
            if differs(next.row(y), self.shown.row(y)) {
                self.row(next, y, across, out);
            }
        }
        self.brush.paint(&mut self.spans, out);
    }

    fn row(&mut self, next: &Grid, y: i32, across: i32, out: &mut Vec<u8>) {
        let row = next.row(y);
        let mut changed = Mask::differences(row, self.shown.row(y));
        let ends = Mask::run_ends(row);
        if across != 0 && changed.cost(&ends) > SHIFT_COST {
            // The right paper fills the uncovered edge in for nothing.
            let edge = |y: i32| {
                next.row(y.min(next.size().h - 1))[if across > 0 { row.len() - 1 } else { 0 }]
            };
            let refills = self.brush.features.erase
                && edge(y).is_solid()
                && (1..=EDGE_ROWS).all(|down| edge(y + down) == edge(y));
            let exposed = if refills { edge(y) } else { self.exposed() };
            shift(self.shown.row(y), across, exposed, &mut self.shifted);
            let after = Mask::differences(row, &self.shifted);
            if after.cost(&ends) + SHIFT_COST < changed.cost(&ends) {
                if refills {
                    self.brush.pen.dip(out, self.brush.style, exposed);
                }
                self.brush.cursor.go(out, 0, y as usize);
                Piece::csi(across.unsigned_abs() as usize, if across > 0 { b'P' } else { b'@' })
                    .write(out);
                changed = after;
            }
        }
        self.spans.add_row(y, row, &changed, &ends, self.brush.features);
        self.shown.row_mut(y).copy_from_slice(row);
    }

    /// Moves the rows from `top` down by `-by.y`, if that leaves less to repaint. It deletes or
    /// inserts lines, which needs no scrolling region to spare the rows above.
    fn scroll(&mut self, next: &Grid, top: i32, by: Point, out: &mut Vec<u8>) {
        let rows = top..next.size().h;
        let (mut staying, mut moving) = (0, SCROLL_COST);
        // Every other row is enough to decide by.
        for y in rows.clone().step_by(2) {
            let (row, ends) = (next.row(y), Mask::run_ends(next.row(y)));
            let mut cost = |from: i32| {
                if !rows.contains(&from) {
                    return ends.cost(&ends);
                }
                let still = Mask::differences(row, self.shown.row(from)).cost(&ends);
                if by.x == 0 || still <= SHIFT_COST {
                    return still;
                }
                shift(self.shown.row(from), by.x, Cell::UNKNOWN, &mut self.shifted);
                still.min(SHIFT_COST + Mask::differences(row, &self.shifted).cost(&ends))
            };
            staying += cost(y);
            moving += cost(y + by.y);
        }
        if moving >= staying {
            return;
        }
        self.brush.cursor.go(out, 0, top as usize);
        Piece::csi(by.y.unsigned_abs() as usize, if by.y > 0 { b'M' } else { b'L' }).write(out);
        let (exposed, width) = (self.exposed(), next.size().w as usize);
        let cells = &mut self.shown.cells[top as usize * width..];
        let gap = by.y.unsigned_abs() as usize * width;
        let kept = cells.len() - gap;
        if by.y > 0 {
            cells.copy_within(gap.., 0);
            cells[kept..].fill(exposed);
        } else {
            cells.copy_within(..kept, gap);
            cells[..gap].fill(exposed);
        }
    }

    /// What a shift or a scroll leaves in the cells that it uncovers.
    fn exposed(&self) -> Cell {
        let paper = self.brush.pen.paper().filter(|_| self.brush.features.erase);
        paper.map_or(Cell::UNKNOWN, Cell::solid)
    }
}

/// Unlike `!=`, this never stops early, so it is vectorised.
fn differs(left: &[Cell], right: &[Cell]) -> bool {
    left.iter().zip(right).fold(0, |bits, (left, right)| bits | left.0 ^ right.0) != 0
}

/// Copies `row` to `out`, moved left by `across`.
fn shift(row: &[Cell], across: i32, exposed: Cell, out: &mut [Cell]) {
    let gap = across.unsigned_abs() as usize;
    let kept = row.len() - gap;
    if across > 0 {
        out[..kept].copy_from_slice(&row[gap..]);
        out[kept..].fill(exposed);
    } else {
        out[gap..].copy_from_slice(&row[..kept]);
        out[..gap].fill(exposed);
    }
}
