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

use super::{Cell, CellGrid, Cluster, Scroll, Style};
use crate::machine::{Colors, Point, Rect};
use brush::Brush;
use csi::Piece;
use cursor::Cursor;
use mask::Mask;
use parts::Parts;
use pen::Pen;
use spans::Spans;
use std::cell::RefCell;

/// What shifting a row costs, in the units of [`Mask::cost`].
const SHIFT_COST: u32 = 6;
/// What scrolling the screen costs, in the same units.
const SCROLL_COST: u32 = 12;
/// An edge of one colour for this many more rows is worth a change of paper.
const EDGE_ROWS: i32 = 2;
/// No cell takes more than a move, two colours and a glyph.
const MOST_CELL_BYTES: usize = 32;
const MOST_TRUE_COLOR_CELL_BYTES: usize = 50;

thread_local! {
    /// Spans last only while a frame is encoded, so all of a server's players can use the same memory.
    static SPANS: RefCell<Spans> = RefCell::default();
}

#[derive(Debug, Default)]
pub struct Encoder {
    shown: CellGrid,
    shown_clusters: Vec<Cluster>,
    origin: Point,
    brush: Brush,
    parts: Parts,
    /// A row of `shown` as it would be after a shift.
    shifted: Vec<Cell>,
}

impl Encoder {
    /// Assumes nothing about the screen, so that the next frame repaints it all.
    pub fn forget(&mut self) {
        self.shown = CellGrid::default();
    }

    /// Assumes nothing about the cursor and the colours.
    pub fn forget_pen(&mut self) {
        self.brush.cursor = Cursor::default();
        self.brush.pen = Pen::default();
    }

    /// Gives whether the screen now holds all of `next`, which it may not within `budget`.
    pub fn encode(
        &mut self,
        next: &CellGrid,
        scroll: Scroll,
        style: Style,
        features: Features,
        budget: Budget,
        out: &mut Vec<u8>,
    ) -> bool {
        // A terminal without 24-bit colour may have taken the channels for attributes.
        let Style { colors, true_color, .. } = self.brush.style;
        let has_other_colors = (colors, true_color) != (style.colors, style.true_color);
        if self.shown.size() != next.size() || has_other_colors {
            self.shown = CellGrid::new(next.size(), Cell::UNKNOWN);
            self.shown_clusters.clear();
            self.shifted = vec![Cell::UNKNOWN; next.size().w as usize];
            self.brush = Brush { style, width: next.size().w as usize, ..Brush::default() };
            self.parts = Parts::new(next.size().h as usize);
            out.extend_from_slice(b"\x1b[m");
        }
        if next.cells().is_empty() {
            return true;
        }
        // Erasing ignores reverse video, which is all the colour that mono has.
        let erase = features.erase && style.colors != Colors::Mono;
        self.brush.features =
            Features { erase, fills_gaps: erase && features.fills_gaps, ..features };
        self.brush.style = style;
        self.brush.pen.lower_halves = features.lower_halves;
        self.forget_replaced_clusters(next);
        self.follow_scroll(next, scroll, out);
        self.estimate_rows(next, budget);
        let cost = self.parts.choose(budget.bytes);
        let start = out.len();
        SPANS.with_borrow_mut(|spans| self.paint_rows(next, budget.urgent, spans, out));
        self.write_clusters(next, out);
        self.parts.sent(cost, &out[start..]);
        self.parts.is_whole()
    }

    /// Paints the rows that have been chosen, and the `urgent` cells of the others.
    fn paint_rows(
        &mut self,
        next: &CellGrid,
        urgent: &[Rect],
        spans: &mut Spans,
        out: &mut Vec<u8>,
    ) {
        // After a panic, they may hold a part of another player's frame.
        spans.clear();
        for y in 0..next.size().h {
            let row = &mut self.parts.rows[y as usize];
            if row.waited > 0 {
                self.urgent_cells(next, y, urgent, spans);
                continue;
            }
            let across = std::mem::take(&mut row.across);
            if row.cost > 0 {
                self.row(next, y, across, spans, out);
            }
        }
        self.brush.paint(spans, out);
    }

    /// Has the cells of each cluster that `next` lacks painted again, whatever they now hold.
    fn forget_replaced_clusters(&mut self, next: &CellGrid) {
        self.shown_clusters.retain(|shown| {
            let stays = next.clusters().any(|cluster| cluster == shown);
            if !stays {
                self.shown.fill(shown.area(), Cell::UNKNOWN);
            }
            stays
        });
    }

    /// Writes the clusters that are new, and those in rows where painting may have harmed them.
    fn write_clusters(&mut self, next: &CellGrid, out: &mut Vec<u8>) {
        let mut previous_end = None;
        for cluster in next.clusters().filter(|cluster| self.shown.has_cells_of(cluster)) {
            if !self.shown_clusters.contains(cluster) {
                self.shown_clusters.push(*cluster);
            } else if self.parts.rows[cluster.at.y as usize].cost == 0 {
                continue;
            }
            self.brush.pen.change_to(out, self.brush.style, cluster.cell);
            if previous_end != Some(cluster.at) {
                self.brush.cursor.go(out, cluster.at.x as usize, cluster.at.y as usize);
            }
            out.extend_from_slice(cluster.text.as_bytes());
            // Terminals differ on the width of some clusters.
            self.brush.cursor = Cursor::default();
            previous_end = Some(cluster.at + Point::new(cluster.columns, 0));
        }
    }

    /// Scrolls the screen if the picture has moved up or down, and notes how far each row has to
    /// move across. Nothing that holds a cluster is moved, because that may cut it in half.
    fn follow_scroll(&mut self, next: &CellGrid, scroll: Scroll, out: &mut Vec<u8>) {
        let moved = scroll.origin - self.origin;
        self.origin = scroll.origin;
        let if_worth_shifting =
            |columns: i32| if columns.abs() < next.size().w / 2 { columns } else { 0 };
        let across = if_worth_shifting(moved.x);
        let rows_down = moved.y / 2;
        if moved.y % 2 == 0
            && (1..next.size().h - scroll.top).contains(&rows_down.abs())
            && self.shown_clusters.iter().all(|cluster| cluster.at.y < scroll.top)
        {
            self.scroll(next, scroll.top, Point::new(across, rows_down), out);
        }
        for row in &mut self.parts.rows {
            row.across = if_worth_shifting(row.across + across);
        }
        for cluster in &self.shown_clusters {
            self.parts.rows[cluster.at.y as usize].across = 0;
        }
    }

    /// Notes what each row costs. If the whole frame is sure to fit, any change counts as 1.
    fn estimate_rows(&mut self, next: &CellGrid, budget: Budget) {
        let cell_bytes =
            if self.brush.style.true_color { MOST_TRUE_COLOR_CELL_BYTES } else { MOST_CELL_BYTES };
        let may_exceed = next.cells().len() * cell_bytes > budget.bytes;
        for y in 0..next.size().h {
            let row = next.row(y);
            let has_changed = differs(row, self.shown.row(y));
            self.parts.rows[y as usize].cost = if has_changed && may_exceed {
                self.cost(row, &Mask::run_ends(row), y, self.parts.rows[y as usize].across)
            } else {
                has_changed.into()
            };
        }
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

    fn urgent_cells(&mut self, next: &CellGrid, y: i32, urgent: &[Rect], spans: &mut Spans) {
        let line = Rect { y, h: 1, ..next.area() };
        let row = &mut self.shifted;
        row.copy_from_slice(self.shown.row(y));
        for Rect { x, w, .. } in urgent.iter().filter_map(|area| area.overlap(line)) {
            let columns = x as usize..(x + w) as usize;
            row[columns.clone()].copy_from_slice(&next.row(y)[columns]);
        }
        let changed = Mask::differences(row, self.shown.row(y));
        spans.add_row(y, row, &changed, &Mask::run_ends(row), self.brush.features);
        self.shown.row_mut(y).copy_from_slice(row);
    }

    fn row(&mut self, next: &CellGrid, y: i32, across: i32, spans: &mut Spans, out: &mut Vec<u8>) {
        let row = next.row(y);
        let mut changed = Mask::differences(row, self.shown.row(y));
        let ends = Mask::run_ends(row);
        if across != 0 && changed.cost(&ends) > SHIFT_COST {
            // The right paper fills the uncovered edge in for nothing.
            let edge = |y: i32| {
                next.row(y.min(next.size().h - 1))[if across > 0 { row.len() - 1 } else { 0 }]
            };
            let refills = self.brush.features.fills_gaps
                && edge(y).is_solid()
                && (1..=EDGE_ROWS).all(|down| edge(y + down) == edge(y));
            let exposed = if refills { edge(y) } else { self.exposed() };
            shift(self.shown.row(y), across, exposed, &mut self.shifted);
            let after = Mask::differences(row, &self.shifted);
            if after.cost(&ends) + SHIFT_COST < changed.cost(&ends) {
                if refills {
                    self.brush.pen.change_to(out, self.brush.style, exposed);
                }
                self.brush.cursor.go(out, 0, y as usize);
                Piece::csi(across.unsigned_abs() as usize, if across > 0 { b'P' } else { b'@' })
                    .write(out);
                changed = after;
            }
        }
        spans.add_row(y, row, &changed, &ends, self.brush.features);
        self.shown.row_mut(y).copy_from_slice(row);
    }

    /// Moves the rows from `top` down by `-by.y`, if that leaves less to repaint. It deletes or
    /// inserts lines, which needs no scrolling region to spare the rows above.
    fn scroll(&mut self, next: &CellGrid, top: i32, by: Point, out: &mut Vec<u8>) {
        let rows = top..next.size().h;
        let mut staying = 0;
        let mut moving = SCROLL_COST;
        // Every other row is enough to decide by.
        for y in rows.clone().step_by(2) {
            let row = next.row(y);
            let ends = Mask::run_ends(next.row(y));
            let mut cost = |from: i32| {
                if rows.contains(&from) {
                    self.cost(row, &ends, from, by.x)
                } else {
                    ends.cost(&ends)
                }
            };
            staying += cost(y);
            moving += cost(y + by.y);
        }
        if moving >= staying {
            return;
        }
        self.brush.cursor.go(out, 0, top as usize);
        Piece::csi(by.y.unsigned_abs() as usize, if by.y > 0 { b'M' } else { b'L' }).write(out);
        let exposed = self.exposed();
        let width = next.size().w as usize;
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
        let paper = self.brush.pen.paper().filter(|_| self.brush.features.fills_gaps);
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
