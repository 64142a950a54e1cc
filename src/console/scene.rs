//! The game's picture under its HUD: whole, or split among its players.

use super::context::Context;
use super::paint::Canvas;
use super::{hud, ranking};
use crate::arcade::Roster;
use crate::machine::{Rect, View};
use crate::replay::Playback;
use crate::run::Phase;
use crate::terminal::{Overflow, Scroll};
use std::sync::Arc;

/// The columns between the parts of a split screen.
const GAP: i32 = 2;

/// Who is in a replay's seats.
pub fn roster_of(playback: &Playback) -> Arc<Roster> {
    Roster::of_names(playback.verified.replay.summary.seats.iter().map(|seat| seat.0.as_str()))
        .into()
}

pub fn paint(cx: &Context, canvas: &mut Canvas) {
    let (run, seats) = (&cx.room.run, cx.followed());
    let whole = Rect { y: 1, h: canvas.grid.size().h - 1, ..canvas.grid.area() };
    let splits = cx.cartridge().splits || run.spec().mode.drop_in;
    if seats.len() == 1 || !splits || run.shown_ending().is_some() {
        hud::paint(cx, canvas, &seats);
        canvas.picture(
            &cx.room,
            &View { seat: seats[0], ..cx.view(whole.size()) },
            Overflow::Shrink,
            whole,
        );
    } else {
        // Two to a row, each pair under a HUD of its own.
        canvas.grid.fill(whole, canvas.style.blank());
        let (w, h) = ((whole.w - GAP) / 2, (whole.h + 1) / seats.len().div_ceil(2) as i32 - 1);
        for (y, pair) in (0..).map(|row| row * (h + 1)).zip(seats.chunks(2)) {
            hud::paint_side_by_side(cx, canvas, y, pair);
            for (x, &seat) in [0, whole.w - w].into_iter().zip(pair) {
                let part = Rect::new(x, y + 1, w, h);
                let view = View { seat, split: true, ..cx.view(part.size()) };
                canvas.picture(&cx.room, &view, Overflow::Shrink, part);
            }
        }
        canvas.scroll = Scroll::default();
    }
    if run.spec().mode.drop_in && run.phase() == Phase::Playing {
        ranking::paint(cx, canvas, &seats);
    }
}
