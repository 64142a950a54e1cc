//! Composes one screen of cells: the game's picture, the HUD, and whatever lies over them.

use super::command::{Kind, Page};
use super::context::Context;
use super::link::SMALLEST;
use super::pages::beat_card;
use super::paint::{Anchor, Canvas};
use super::{hud, ranking};
use crate::machine::{Rect, Size, View};
use crate::run::Phase;
use crate::terminal::{Overflow, Scroll};

/// The columns between the parts of a split screen.
const GAP: i32 = 2;

pub fn paint(cx: &Context, pages: &mut [Box<dyn Page>], notice: Option<&str>, canvas: &mut Canvas) {
    canvas.style = cx.style();
    if cx.size.w < SMALLEST.w || cx.size.h < SMALLEST.h {
        let Size { w, h } = SMALLEST;
        return canvas.message(&format!("Too small: make the window {w}x{h} or larger"), u16::MAX);
    }
    match (pages.first().map(|page| page.kind()), pages.len()) {
        (Some(Kind::Home), 1) => {}
        _ if pages.last().is_some_and(|page| page.kind() == Kind::Editor) => {}
        (Some(Kind::Home), _) => {
            canvas.preview(&cx.room, cx.view(canvas.grid.size()), canvas.grid.area())
        }
        _ => paint_game(cx, canvas),
    }
    paint_overlay(cx, pages, notice, canvas);
}

/// The card and the notice, over whatever the canvas holds.
pub fn paint_overlay(
    cx: &Context,
    pages: &mut [Box<dyn Page>],
    notice: Option<&str>,
    canvas: &mut Canvas,
) {
    if let Some(page) = pages.last_mut() {
        page.draw(cx, canvas);
    } else if let Some(card) = beat_card(cx) {
        canvas.card(card, &[], 0, cx.cartridge().accent, Anchor::Top);
    }
    notice.into_iter().for_each(|text| canvas.message(text, 1));
}

fn paint_game(cx: &Context, canvas: &mut Canvas) {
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
