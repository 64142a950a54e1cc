//! Short pieces of output in one machine word each, so that choosing between two of them and
//! writing one need no branch. A mispredicted branch costs more than all else that a span does.

/// Up to seven bytes, with their count in the top byte, so that the shorter piece is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece(u64);

impl Piece {
    pub const EMPTY: Self = Self(0);
    pub const CSI: Self = Self::EMPTY.then(0x1b).then(b'[');
    /// Longer than any alternative, so that it is never chosen.
    pub const NEVER: Self = Self(100 << 56);

    /// `CSI count letter`, leaving out the default count of 1.
    pub const fn csi(count: usize, letter: u8) -> Self {
        if count == 1 { Self::CSI } else { Self::CSI.number(count) }.then(letter)
    }

    pub const fn len(self) -> usize {
        (self.0 >> 56) as usize
    }

    pub const fn then(self, byte: u8) -> Self {
        Self((self.0 | (byte as u64) << (8 * self.len())) + (1 << 56))
    }

    pub const fn times(self, byte: u8, count: usize) -> Self {
        if count == 0 { self } else { self.then(byte).times(byte, count - 1) }
    }

    pub const fn number(self, n: usize) -> Self {
        if n < 10 { self } else { self.number(n / 10) }.then(b'0' + (n % 10) as u8)
    }

    #[inline]
    pub fn write(self, out: &mut Vec<u8>) {
        append(out, &self.0.to_le_bytes(), self.len());
    }
}

/// Adds the first `count` of `bytes`. A copy of fixed length is a move or two, and not a call.
#[inline]
pub fn append<const N: usize>(out: &mut Vec<u8>, bytes: &[u8; N], count: usize) {
    let end = out.len() + count;
    out.extend_from_slice(bytes);
    out.truncate(end);
}

/// An array of `$count` pieces, made when the program is compiled.
macro_rules! pieces {
    ($count:expr, |$index:ident| $piece:expr) => {{
        let (mut table, mut $index) = ([Piece::EMPTY; $count], 0);
        while $index < $count {
            table[$index] = $piece;
            $index += 1;
        }
        table
    }};
}
pub(super) use pieces;
