//! The terminal's cursor, and the cheapest way to move it.

use super::csi::{csi, csi_len, digits, number};

#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub row: Option<usize>,
    /// Unknown after the last column is written, where terminals differ.
    pub column: Option<usize>,
}

/// A way along a row.
#[derive(Clone, Copy)]
enum Step {
    Stay,
    Return,
    Backspace(usize),
    Left(usize),
    Right(usize),
    Column(usize),
}

impl Step {
    fn best(from: Option<usize>, to: usize) -> Self {
        match from {
            Some(from) if from == to => Self::Stay,
            _ if to == 0 => Self::Return,
            Some(from) if from < to => Self::Right(to - from),
            Some(from) if from - to < 4 => Self::Backspace(from - to),
            Some(from) if from - to <= to => Self::Left(from - to),
            _ => Self::Column(to + 1),
        }
    }

    fn len(self) -> usize {
        match self {
            Self::Stay => 0,
            Self::Return => 1,
            Self::Backspace(count) => count,
            Self::Left(count) | Self::Right(count) | Self::Column(count) => csi_len(count),
        }
    }
}

impl Cursor {
    #[inline]
    pub fn go(&mut self, out: &mut Vec<u8>, column: usize, row: usize) {
        if (self.column, self.row) != (Some(column), Some(row)) {
            self.travel(out, column, row);
        }
    }

    fn travel(&mut self, out: &mut Vec<u8>, column: usize, row: usize) {
        let step = Step::best(self.column, column);
        let absolute = 3 + digits(row + 1) + if column > 0 { 1 + digits(column + 1) } else { 0 };
        match self.row.and_then(|from| row.checked_sub(from)) {
            Some(down) if down + step.len() < absolute => {
                match step {
                    Step::Stay => {}
                    Step::Return => out.push(b'\r'),
                    Step::Backspace(count) => (0..count).for_each(|_| out.push(0x08)),
                    Step::Left(count) => csi(out, count, b'D'),
                    Step::Right(count) => csi(out, count, b'C'),
                    Step::Column(column) => csi(out, column, b'G'),
                }
                (0..down).for_each(|_| out.push(b'\n'));
            }
            _ => {
                out.extend_from_slice(b"\x1b[");
                number(out, row + 1);
                if column > 0 {
                    out.push(b';');
                    number(out, column + 1);
                }
                out.push(b'H');
            }
        }
        *self = Self { row: Some(row), column: Some(column) };
    }
}
