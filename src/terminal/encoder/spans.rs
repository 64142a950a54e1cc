//! A frame's changes as spans, sorted into groups by the colours that they need.

use super::features::Features;
use super::mask::Mask;
use crate::terminal::Cell;

/// Equal cells side by side.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub cell: Cell,
    pub x: u16,
    pub y: u8,
    /// It begins where the span before it ends.
    pub touches: bool,
    /// Zero once it is painted.
    pub count: u16,
    /// The next span of its group. The last has one that is out of range.
    pub next: u32,
}

/// The spans that one pen paints, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    colors: u64,
    pub first: u32,
    last: u32,
}

impl Group {
    /// A cell that has its colours.
    pub fn colors(&self) -> Cell {
        Cell(self.colors)
    }
}

#[derive(Debug)]
pub struct Spans {
    /// In reading order.
    pub all: Vec<Span>,
    pub groups: Vec<Group>,
    /// Where a group may be, by a hash of its colours. A clash only makes a second group.
    hints: [u16; 512],
}

impl Default for Spans {
    fn default() -> Self {
        Self { all: Vec::with_capacity(2048), groups: Vec::with_capacity(512), hints: [0; 512] }
    }
}

impl Spans {
    pub fn clear(&mut self) {
        self.all.clear();
        self.groups.clear();
    }

    pub fn add_row(
        &mut self,
        y: i32,
        row: &[Cell],
        changed: &Mask,
        ends: &Mask,
        features: Features,
    ) {
        let mut previous_end = usize::MAX;
        let mut previous_cell = Cell::UNKNOWN;
        changed.stretches(ends, |x, count| {
            let cell = row[x];
            if cell == previous_cell
                && bridges(&row[previous_end..x], cell, features)
                && let Some(last) = self.all.last_mut()
            {
                last.count = (x + count) as u16 - last.x;
            } else {
                let touches = previous_end == x;
                let span = Span {
                    cell,
                    x: x as u16,
                    y: y as u8,
                    touches,
                    count: count as u16,
                    next: u32::MAX,
                };
                self.add(span, features);
            }
            previous_end = x + count;
            previous_cell = cell;
        });
    }

    #[inline]
    fn add(&mut self, span: Span, features: Features) {
        let index = self.all.len() as u32;
        let colors = colors(span.cell, features);
        let hint = &mut self.hints[hash(colors)];
        match self.groups.get_mut(usize::from(*hint)).filter(|group| group.colors == colors) {
            Some(group) => {
                self.all[group.last as usize].next = index;
                group.last = index;
            }
            None => {
                *hint = self.groups.len() as u16;
                self.groups.push(Group { colors, first: index, last: index });
            }
        }
        self.all.push(span);
    }
}

/// An index into the hints.
fn hash(colors: u64) -> usize {
    let cell = Cell(colors);
    let folded = cell.upper().0 ^ cell.lower().0 << 8 ^ u32::from(cell.is_text()) << 16;
    (folded.wrapping_mul(0x9e37_79b1) >> 23) as usize
}

/// The same for all cells that need the same pen. Pixels take their colours either way up.
fn colors(cell: Cell, features: Features) -> u64 {
    let upper = cell.upper();
    let lower = cell.lower();
    let upright = Cell::pixels(upper, lower).0;
    let inverted = Cell::pixels(lower, upper).0;
    if cell.is_text() | features.lower_halves { upright | 1 << 63 } else { upright.min(inverted) }
}

/// Whether a span of `cell` can run on over an unchanged `gap`, for no more than a move costs.
fn bridges(gap: &[Cell], cell: Cell, features: Features) -> bool {
    let cheap =
        features.repeat || gap.len() <= 1 || cell.is_solid() && (features.erase || gap.len() <= 4);
    cheap && gap.iter().all(|&skipped| skipped == cell)
}
