//! A frame's changes as strokes, sorted into batches by the colours that they need.

use super::mask::Mask;
use super::tricks::Tricks;
use crate::terminal::Cell;

/// Equal cells side by side.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub cell: Cell,
    pub x: u16,
    pub y: u8,
    /// It begins where the stroke before it ends.
    pub touches: bool,
    /// Zero once it is painted.
    pub count: u16,
    /// The next stroke of its batch. The last has one that is out of range.
    pub next: u32,
}

/// The strokes that one pen paints, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    colors: u32,
    pub first: u32,
    last: u32,
}

#[derive(Debug)]
pub struct Strokes {
    /// In reading order.
    pub all: Vec<Stroke>,
    pub batches: Vec<Batch>,
    /// Where a batch may be, by a hash of its colours. A clash only makes a second batch.
    hints: [u16; 512],
}

impl Default for Strokes {
    fn default() -> Self {
        Self { all: Vec::with_capacity(4096), batches: Vec::with_capacity(512), hints: [0; 512] }
    }
}

impl Strokes {
    pub fn add_row(&mut self, y: i32, row: &[Cell], changed: &Mask, ends: &Mask, tricks: Tricks) {
        let (mut reached, mut before) = (usize::MAX, Cell::UNKNOWN);
        changed.stretches(ends, |x, count| {
            let (cell, from) = (row[x], std::mem::replace(&mut reached, x + count));
            if std::mem::replace(&mut before, cell) == cell
                && bridges(&row[from..x], cell, tricks)
                && let Some(last) = self.all.last_mut()
            {
                return last.count = reached as u16 - last.x;
            }
            let (touches, count) = (from == x, count as u16);
            self.add(Stroke { cell, x: x as u16, y: y as u8, touches, count, next: u32::MAX });
        });
    }

    #[inline]
    fn add(&mut self, stroke: Stroke) {
        let (index, colors) = (self.all.len() as u32, colors(stroke.cell));
        let hint = &mut self.hints[(colors.wrapping_mul(0x9e37_79b1) >> 23) as usize];
        match self.batches.get_mut(usize::from(*hint)).filter(|batch| batch.colors == colors) {
            Some(batch) => {
                self.all[std::mem::replace(&mut batch.last, index) as usize].next = index
            }
            None => {
                *hint = self.batches.len() as u16;
                self.batches.push(Batch { colors, first: index, last: index });
            }
        }
        self.all.push(stroke);
    }
}

/// The same for all cells that need the same pen. Pixels take their colours either way up.
fn colors(cell: Cell) -> u32 {
    let (upper, lower) = (cell.upper(), cell.lower());
    let (upright, inverted) = (Cell::pixels(upper, lower).0, Cell::pixels(lower, upper).0);
    if cell.is_text() { upright | 1 << 16 } else { upright.min(inverted) }
}

/// Whether a stroke of `cell` can run on over an unchanged `gap`, for no more than a move costs.
fn bridges(gap: &[Cell], cell: Cell, tricks: Tricks) -> bool {
    let cheap =
        tricks.repeat || gap.len() <= 1 || cell.is_solid() && (tricks.erase || gap.len() <= 4);
    cheap && gap.iter().all(|&each| each == cell)
}
