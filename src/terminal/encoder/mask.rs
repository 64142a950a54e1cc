//! One bit a column, so that changes and runs are found by counting zeros.

use crate::terminal::{Cell, Grid};
use wide::u32x4;

const WORDS: usize = Grid::MAX.w as usize / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask([u64; WORDS]);

impl Mask {
    /// The columns where two rows of one length differ.
    pub fn differences(left: &[Cell], right: &[Cell]) -> Self {
        let mut mask = Self::default();
        for (word, (left, right)) in mask.0.iter_mut().zip(left.chunks(64).zip(right.chunks(64))) {
            let ((left, left_rest), (right, right_rest)) = (left.as_chunks(), right.as_chunks());
            let lanes = |cells: &[Cell; 4]| u32x4::new(cells.map(|cell| cell.0));
            for (index, (left, right)) in left.iter().zip(right).enumerate() {
                let same = lanes(left).simd_eq(lanes(right)).to_bitmask();
                *word |= u64::from(same ^ 0b1111) << (index * 4);
            }
            for (index, (a, b)) in left_rest.iter().zip(right_rest).enumerate() {
                *word |= u64::from(a != b) << (left.len() * 4 + index);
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

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The first marked column at or after `from`.
    pub fn next(&self, from: usize) -> Option<usize> {
        let mut index = from / 64;
        let mut word = self.0.get(index)? & u64::MAX << (from % 64);
        while word == 0 {
            index += 1;
            word = *self.0.get(index)?;
        }
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    /// The last marked column at or before `to`, or 0.
    pub fn previous(&self, to: usize) -> usize {
        let mut index = to / 64;
        let mut word = self.0[index] & u64::MAX >> (63 - to % 64);
        while word == 0 && index > 0 {
            index -= 1;
            word = self.0[index];
        }
        index * 64 + word.checked_ilog2().unwrap_or(0) as usize
    }

    /// Roughly the bytes that repainting these changes takes: a little for each cell, and a
    /// move or a colour for each stretch of equal cells.
    pub fn cost(&self, run_ends: &Self) -> u32 {
        let words = self.0.iter().zip(run_ends.0).filter(|(changed, _)| **changed != 0);
        words
            .map(|(&changed, ends)| {
                let stretches = changed & (ends | !(changed >> 1));
                changed.count_ones() + 9 * stretches.count_ones()
            })
            .sum()
    }
}
