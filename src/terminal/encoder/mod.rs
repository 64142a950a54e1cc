//! Turns the difference between the cells on screen and the next ones into the fewest bytes.
//! It first moves what the terminal already shows, where the picture has scrolled.

mod brush;
mod csi;
mod cursor;
mod features;
mod mask;
mod parts;
mod pen;
mod spans;

pub use features::Features;
pub use parts::{Budget, weigh};

use super::{Cell, Grid, Scroll, Style};
use crate::machine::{Colors, Point, Rect};
use brush::Brush;
use csi::Piece;
use mask::Mask;
use parts::Parts;
use spans::Spans;

/// What shifting a row costs, and scrolling the screen, in the units of [`Mask::cost`].
const SHIFT_COST: u32 = 6;
const SCROLL_COST: u32 = 12;
/// An edge of one colour for this many more rows is worth a change of paper.
const EDGE_ROWS: i32 = 2;
/// No cell takes more than a move, two colours and a glyph.
const MOST_CELL_BYTES: usize = 32;

#[derive(Debug, Default)]
pub struct Encoder {
    shown: Grid,
    origin: Point,
    brush: Brush,
    spans: Spans,
    parts: Parts,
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

    /// Gives whether the screen now holds all of `next`, which it may not within `budget`.
    pub fn encode(
        &mut self,
        next: &Grid,
        scroll: Scroll,
        style: Style,
        features: Features,
        budget: Budget,
        out: &mut Vec<u8>,
    ) -> bool {
        if self.shown.size() != next.size() || self.brush.style.colors != style.colors {
            self.shown = Grid::new(next.size(), Cell::UNKNOWN);
            self.shifted = vec![Cell::UNKNOWN; next.size().w as usize];
            self.brush = Brush { style, width: next.size().w as usize, ..Brush::default() };
            self.parts = Parts::new(next.size().h as usize);
            out.extend_from_slice(b"\x1b[m");
        }
        if next.cells().is_empty() {
            return true;
        }
        // Erasing ignores reverse video, which is all the colour that mono has.
        self.brush.features =
            Features { erase: features.erase && style.colors != Colors::Mono, ..features };
        self.brush.pen.lower_halves = features.lower_halves;
        let moved = scroll.origin - std::mem::replace(&mut self.origin, scroll.origin);
        let across = if moved.x.abs() < next.size().w / 2 { moved.x } else { 0 };
        if moved.y % 2 == 0 && (1..next.size().h - scroll.top).contains(&(moved.y / 2).abs()) {
            self.scroll(next, scroll.top, Point::new(across, moved.y / 2), out);
        }
        for row in &mut self.parts.rows {
            row.across =
                Some(row.across + across).filter(|it| it.abs() < next.size().w / 2).unwrap_or(0);
        }
        let may_exceed = next.cells().len() * MOST_CELL_BYTES > budget.bytes;
        for y in 0..next.size().h {
            let (row, across) = (next.row(y), self.parts.rows[y as usize].across);
            self.parts.rows[y as usize].cost = match differs(row, self.shown.row(y)) {
                true if may_exceed => self.cost(row, &Mask::run_ends(row), y, across),
                changed => changed.into(),
            };
        }
        let (cost, start) = (self.parts.choose(budget.bytes), out.len());
        for y in 0..next.size().h {
            let row = &mut self.parts.rows[y as usize];
            let across = if row.waited == 0 { std::mem::take(&mut row.across) } else { 0 };
            if row.waited > 0 {
                self.urgent_cells(next, y, budget.urgent);
            } else if row.cost > 0 {
                self.row(next, y, across, out);
            }
        }
        self.brush.paint(&mut self.spans, out);
        self.parts.sent(cost, &out[start..]);
        self.parts.is_whole()
    }

    /// What it takes to make `row` of the row `from` on screen, shifted or not.
    fn cost(&mut self, row: &[Cell], ends: &Mask, from: i32, across: i32) -> u32 {
        let still = Mask::differences(row, self.shown.row(from)).cost(ends);
        if across == 0 || still <= SHIFT_COST {
            return still;
        }
        shift(self.shown.row(from), across, Cell::UNKNOWN, &mut self.shifted);
        still.min(SHIFT_COST + Mask::differences(row, &self.shifted).cost(ends))
    }

    fn urgent_cells(&mut self, next: &Grid, y: i32, urgent: &[Rect]) {
        let (line, row) = (Rect { y, h: 1, ..next.area() }, &mut self.shifted);
        row.copy_from_slice(self.shown.row(y));
        for Rect { x, w, .. } in urgent.iter().filter_map(|area| area.overlap(line)) {
            let columns = x as usize..(x + w) as usize;
            row[columns.clone()].copy_from_slice(&next.row(y)[columns]);
        }
        let changed = Mask::differences(row, self.shown.row(y));
        self.spans.add_row(y, row, &changed, &Mask::run_ends(row), self.brush.features);
        self.shown.row_mut(y).copy_from_slice(row);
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
            let mut cost = |from: i32| match rows.contains(&from) {
                true => self.cost(row, &ends, from, by.x),
                false => ends.cost(&ends),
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
        let owed = &mut self.parts.rows[top as usize..];
        owed.rotate_left(by.y.rem_euclid(owed.len() as i32) as usize);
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
