//! The light and shade of a ground, kept as runs of one tone so that it is quick to paint.

use crate::machine::{Color, Drawing, Size};

pub struct Relief {
    pub size: Size,
    /// For each row, its runs from left to right.
    pub rows: Vec<Vec<Run>>,
}

pub struct Run {
    /// The column after its last.
    pub end: i32,
    pub color: Color,
}

impl Relief {
    /// Each mark of `drawing` is a digit, which is a place in `tones`.
    pub(super) fn read(drawing: &Drawing, tones: &[Color]) -> Self {
        let size = drawing.size();
        let colors = drawing.convert(|mark| tones.get(mark.to_digit(10)? as usize).copied());
        let runs_of = |row: &[Color]| {
            let mut end = 0;
            let runs = row.chunk_by(|left, right| left == right).map(|run| {
                end += run.len() as i32;
                Run { end, color: run[0] }
            });
            runs.collect()
        };
        Self { size, rows: colors.chunks(size.w as usize).map(runs_of).collect() }
    }
}
