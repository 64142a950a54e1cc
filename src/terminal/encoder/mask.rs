//! One bit a column, so that changes and runs are found by counting zeros.

use crate::terminal::{Cell, CellGrid};
use wide::bytemuck::cast;
use wide::{i8x16, i16x8, i16x16, i32x8};

const LANES: usize = 16;
const WORDS: usize = CellGrid::MAX.w as usize / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask([u64; WORDS]);

impl Mask {
    /// The columns where two rows of one length differ.
    pub fn differences(left: &[Cell], right: &[Cell]) -> Self {
        let mut mask = Self::default();
        let mut mark =
            |column: usize, bits: u32| mask.0[column / 64] |= u64::from(bits) << (column % 64);
        let ((lefts, rest), (rights, _)) = (left.as_chunks(), right.as_chunks());
        for (index, (left, right)) in lefts.iter().zip(rights).enumerate() {
            mark(index * LANES, compare(left, right));
        }
        // The last cells are compared in one go too, along with some that already have been.
        match left.last_chunk().zip(right.last_chunk()) {
            Some(_) if rest.is_empty() => {}
            Some((left, right)) => {
                mark(lefts.len() * LANES, compare(left, right) >> (LANES - rest.len()))
            }
            None => {
                for x in 0..left.len() {
                    mark(x, (left[x] != right[x]).into());
                }
            }
        }
        mask
    }

    /// The columns where a run of equal cells ends.
    pub fn run_ends(row: &[Cell]) -> Self {
        let last = row.len() - 1;
        let mut mask = Self::differences(&row[..last], &row[1..]);
        mask.0[last / 64] |= 1 << (last % 64);
        mask
    }

    /// Gives the start and length of each stretch of equal, marked cells. One also ends at every
    /// 64th column.
    #[inline]
    pub fn stretches(&self, run_ends: &Self, mut found: impl FnMut(usize, usize)) {
        for (word, (&changed, &ends)) in self.0.iter().zip(&run_ends.0).enumerate() {
            let mut firsts = changed & (ends | !changed) << 1 | changed & 1;
            let mut lasts = stretch_ends(changed, ends);
            while firsts != 0 {
                let first = firsts.trailing_zeros();
                let last = lasts.trailing_zeros();
                found(word * 64 + first as usize, (last + 1 - first) as usize);
                (firsts, lasts) = (firsts & (firsts - 1), lasts & (lasts - 1));
            }
        }
    }

    /// Roughly the bytes that repainting these changes takes: a little for each cell, and a
    /// move or a colour for each stretch of equal cells.
    pub fn cost(&self, run_ends: &Self) -> u32 {
        let words = self.0.iter().zip(run_ends.0).filter(|(changed, _)| **changed != 0);
        words
            .map(|(&changed, ends)| {
                changed.count_ones() + 5 * stretch_ends(changed, ends).count_ones()
            })
            .sum()
    }
}

/// The changed columns where a run ends, or that have an unchanged one after them.
#[inline]
fn stretch_ends(changed: u64, run_ends: u64) -> u64 {
    changed & (run_ends | !(changed >> 1))
}

#[inline]
fn compare(left: &[Cell; LANES], right: &[Cell; LANES]) -> u32 {
    // Not every processor compares 64 bits at once, so a cell is compared as two halves.
    let [left, right] = [left, right].map(|cells| cast::<_, [i32x8; 4]>(cells.map(|cell| cell.0)));
    let same_halves = |part: usize| i16x8::from_i32x8_saturate(left[part].simd_eq(right[part]));
    let same_cells = |part: usize| {
        let halves: i32x8 = cast([same_halves(part), same_halves(part + 1)]);
        i16x8::from_i32x8_saturate(halves.simd_eq(i32x8::splat(-1)))
    };
    let all: i16x16 = cast([same_cells(0), same_cells(2)]);
    i8x16::from_i16x16_saturate(all).to_bitmask() ^ 0xffff
}
