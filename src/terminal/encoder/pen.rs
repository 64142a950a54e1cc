//! The terminal's two current colours, which are kept from frame to frame.

use super::csi::{Piece, pieces};
use crate::machine::{Color, Colors, ScreenColor};
use crate::terminal::style::{DARK, LIGHT};
use crate::terminal::{Cell, Style};

/// What follows the 3 of an ink or the 4 of a paper. The bright eight are spelled apart.
static INDEXED: [Piece; 256] = pieces!(256, |index| match index {
    ..16 => Piece::EMPTY.number(index % 8),
    _ => Piece::EMPTY
        .then(b'8')
        .then(b';')
        .then(b'5')
        .then(b';')
        .number(Color(index as u16).theme_proof().0 as usize),
});

/// What follows the 3 or the 4 for a 24-bit colour: `8;2`, and then each of its channels.
const TRUE_COLOR: Piece = Piece::EMPTY.then(b'8').then(b';').then(b'2');
static CHANNELS: [Piece; 256] = pieces!(256, |level| Piece::EMPTY.then(b';').number(level));

/// Stands for a colour that is not known.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    ink: u32,
    paper: u32,
    /// As in [`Features`](super::Features).
    pub lower_halves: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { ink: NONE, paper: NONE, lower_halves: false }
    }
}

fn is_bright(color: u32) -> bool {
    (8..16).contains(&color)
}

fn halves(cell: Cell) -> (u32, u32) {
    (cell.upper().0, cell.lower().0)
}

#[inline]
fn write_color(color: u32, out: &mut Vec<u8>) {
    if let Some(indexed) = INDEXED.get(color as usize) {
        return indexed.write(out);
    }
    TRUE_COLOR.write(out);
    for level in ScreenColor(color).rgb().0 {
        CHANNELS[usize::from(level)].write(out);
    }
}

impl Pen {
    pub fn paper(self) -> Option<ScreenColor> {
        (self.paper != NONE).then_some(ScreenColor(self.paper))
    }

    /// Whether it can paint `cell` as it is. A solid cell is always a space, because block glyphs
    /// leave gaps in many fonts.
    #[inline]
    pub fn suits(self, cell: Cell) -> bool {
        self.changes(cell) == 0
    }

    /// Whether it has either of the colours of `cell`.
    #[inline]
    pub fn shares(self, cell: Cell) -> bool {
        let (upper, lower) = halves(cell);
        (self.ink == upper) | (self.ink == lower) | (self.paper == upper) | (self.paper == lower)
    }

    /// How many of its colours must change for `cell`. Pixels can be painted either way up.
    #[inline]
    pub fn changes(self, cell: Cell) -> usize {
        let (upper, lower) = halves(cell);
        let upright =
            usize::from((self.ink != upper) & !cell.is_solid()) + usize::from(self.paper != lower);
        let inverted = usize::from(self.ink != lower) + usize::from(self.paper != upper);
        if self.must_invert(cell) {
            inverted
        } else if !cell.is_halves() && cell.is_upright_only() {
            upright
        } else {
            upright.min(inverted)
        }
    }

    #[inline]
    fn must_invert(self, cell: Cell) -> bool {
        cell.is_inverted_only() | self.lower_halves & cell.is_halves() & !cell.is_solid()
    }

    /// Whether the upper half of `cell` is the paper.
    #[inline]
    pub fn is_inverted(self, cell: Cell) -> bool {
        self.paper == halves(cell).0
    }

    /// Makes it suit `cell`, in one sequence.
    pub fn change_to(&mut self, out: &mut Vec<u8>, style: Style, cell: Cell) {
        if self.suits(cell) {
            return;
        }
        if style.colors == Colors::Mono {
            return self.reverse(out, (cell.lower() == LIGHT) != self.must_invert(cell));
        }
        let (upper, lower) = halves(cell);
        let is_nearer_inverted =
            || !cell.is_upright_only() && (self.ink == lower || self.paper == upper);
        let wanted = if cell.is_solid() {
            Self { paper: lower, ..*self }
        } else if self.must_invert(cell) || is_nearer_inverted() {
            Self { ink: lower, paper: upper, ..*self }
        } else {
            Self { ink: upper, paper: lower, ..*self }
        };
        let mut opening = Piece::CSI;
        let mut needs_paper = self.paper != wanted.paper;
        if self.ink != wanted.ink {
            if !style.has_dim_paper() {
                opening.number(if is_bright(wanted.ink) { 9 } else { 3 }).write(out);
            } else if is_bright(wanted.ink) {
                opening.number(1).then(b';').number(3).write(out);
            } else {
                // Here bright is bold, which only SGR 22 ends. Emacs takes that as a full reset.
                opening.number(22).then(b';').number(3).write(out);
                needs_paper = true;
            }
            write_color(wanted.ink, out);
            opening = Piece::EMPTY.then(b';');
        }
        if needs_paper {
            opening.number(if is_bright(wanted.paper) { 10 } else { 4 }).write(out);
            write_color(wanted.paper, out);
        }
        out.push(b'm');
        *self = wanted;
    }

    fn reverse(&mut self, out: &mut Vec<u8>, reversed: bool) {
        out.extend_from_slice(if reversed { b"\x1b[7m" } else { b"\x1b[m" });
        let (ink, paper) = if reversed { (DARK, LIGHT) } else { (LIGHT, DARK) };
        *self = Self { ink: ink.0, paper: paper.0, ..*self };
    }
}
