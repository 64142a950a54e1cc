//! The list of the leaders, in the corner of a game that anybody can drop into.

use super::context::Context;
use super::paint::Canvas;
use super::paint::theme::{DIM, KEY, PANEL};
use crate::machine::{Color, Point, Seat};
use arrayvec::ArrayString;
use std::fmt::Write;

const COLUMNS: i32 = 18;
const ROWS: usize = 6;

/// The viewer's `own` seats are always in it, in place of the last leaders.
pub fn paint(cx: &Context, canvas: &mut Canvas, own: &[Seat]) {
    let (ranking, size) = (cx.room.ranking(), canvas.grid.size());
    // A small picture has no room for it, but the empty fourth of a split screen has.
    let (top, rows) = match own.len() {
        3 => (size.h / 2 + 1, ROWS),
        _ if size.w < 60 * own.len().min(2) as i32 => return,
        _ => (1, ROWS.min(size.h as usize / 4)),
    };
    let mut others = rows.saturating_sub(own.len());
    let listed = ranking.iter().enumerate().filter(|(_, (seat, ..))| {
        let is_listed = own.contains(seat) || others > 0;
        others -= usize::from(is_listed && !own.contains(seat));
        is_listed
    });
    for (y, (place, (seat, player, score))) in (top..).zip(listed) {
        let mut line = ArrayString::<64>::new();
        let room = COLUMNS as usize - 4 - score.max(&1).ilog10() as usize - 1;
        let _ = write!(line, "{:2} {:room$.room$} {score}", place + 1, player.name);
        for (x, mark) in (0..COLUMNS).zip(line.chars()) {
            let (ink, paper) = match x {
                ..2 if own.contains(seat) => (Color::BLACK, KEY),
                ..2 => (DIM, PANEL),
                _ => (seat.color(), PANEL),
            };
            canvas
                .grid
                .put(Point::new(size.w - COLUMNS + x, y), canvas.style.text(mark, ink, paper));
        }
    }
}
