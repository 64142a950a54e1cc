//! Paints spans. Changing a colour costs twice as much as moving, so it goes colour by colour.

use super::csi::{Piece, append};
use super::cursor::Cursor;
use super::features::Features;
use super::pen::Pen;
use super::spans::{Group, Span, Spans};
use crate::terminal::Style;

/// The next group is the cheapest of a few: the first, and those that share a colour with the pen.
const CANDIDATES: usize = 6;
/// How many groups are searched for those, so that a frame with very many takes no longer for each.
const LOOKAHEAD: usize = 64;
/// Roughly what a change of colour costs.
const COLOR_BYTES: usize = 10;
/// Roughly what any other sequence costs.
const SEQUENCE_BYTES: usize = 4;

/// Runs of the glyphs that pixels are made of, and the bytes in one glyph.
const RUN: usize = 24;
static RUNS: [(&[u8; RUN], usize); 3] = [
    ("▀▀▀▀▀▀▀▀".as_bytes().first_chunk().unwrap(), 3),
    ("▄▄▄▄▄▄▄▄".as_bytes().first_chunk().unwrap(), 3),
    (&[b' '; RUN], 1),
];

#[derive(Debug, Default)]
pub struct Brush {
    pub style: Style,
    pub width: usize,
    pub features: Features,
    pub cursor: Cursor,
    pub pen: Pen,
}

impl Brush {
    /// Paints all the spans.
    pub fn paint(&mut self, Spans { all, groups, .. }: &mut Spans, out: &mut Vec<u8>) {
        for done in 0..groups.len() {
            let waiting = &mut groups[done..];
            let near = waiting.iter().take(LOOKAHEAD).enumerate();
            let candidates =
                near.filter(|(at, group)| (*at == 0) | self.pen.shares(group.colors()));
            let costs = candidates.map(|(at, group)| self.cost(group, all) * LOOKAHEAD + at);
            let cheapest = costs.take(CANDIDATES).min();
            waiting.swap(0, cheapest.unwrap_or(0) % LOOKAHEAD);
            let mut index = waiting[0].first as usize;
            // Touching spans are painted with their neighbours, so a group may have none left.
            while let Some(&span) = all.get(index) {
                if span.count > 0 {
                    self.pen.change_to(out, self.style, span.cell);
                    self.chain(all, index, out);
                }
                index = span.next as usize;
            }
        }
    }

    /// Solid colours wait, because they are free whenever a pair leaves the right paper.
    #[inline]
    fn cost(&self, group: &Group, all: &[Span]) -> usize {
        let Span { cell, x, y, .. } = all[group.first as usize];
        let changes = self.pen.changes(cell) << usize::from(cell.is_solid());
        changes * COLOR_BYTES + self.cursor.distance(x.into(), y.into())
    }

    /// Paints a span, and those on either side that touch it and suit the pen.
    #[inline]
    fn chain(&mut self, all: &mut [Span], mut index: usize, out: &mut Vec<u8>) {
        let pen = self.pen;
        let is_ready = |span: &Span| (span.count > 0) & pen.suits(span.cell);
        while all[index].touches & is_ready(&all[index.saturating_sub(1)]) {
            index -= 1;
        }
        loop {
            let more = all.get(index + 1).is_some_and(|next| next.touches & is_ready(next));
            self.span(all[index], more, out);
            all[index].count = 0;
            index += 1;
            if !more {
                return;
            }
        }
    }

    #[inline]
    fn span(&mut self, Span { cell, x, y, count, .. }: Span, more: bool, out: &mut Vec<u8>) {
        let x = usize::from(x);
        let count = usize::from(count);
        let mut text = [0; RUN];
        self.cursor.go(out, x, y.into());
        let inverted = self.pen.is_inverted(cell);
        let (run, size) = if cell.is_halves() {
            RUNS[usize::from(inverted) + usize::from(cell.is_solid())]
        } else {
            let size = cell.shape().glyph(inverted).encode_utf8(&mut text).len();
            (&text, size)
        };
        let bytes = count * size;
        let Features { repeat, erase, .. } = self.features;
        if erase & cell.is_solid() & (count > SEQUENCE_BYTES << usize::from(more)) {
            // Erasing leaves the cursor behind, which costs a move if `more` follows.
            let ends_row = x + count == self.width;
            return if ends_row { Piece::csi(1, b'K') } else { Piece::csi(count, b'X') }.write(out);
        } else if repeat & (bytes > size + SEQUENCE_BYTES) {
            append(out, run, size);
            Piece::csi(count - 1, b'b').write(out);
        } else if !cell.is_halves() {
            for _ in 0..count {
                append(out, run, size);
            }
        } else {
            for _ in 0..bytes / RUN {
                out.extend_from_slice(run);
            }
            append(out, run, bytes % RUN);
        }
        self.cursor.advance(count, self.width);
    }
}
