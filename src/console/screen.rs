//! Composes one screen of cells: the game's picture, the HUD, and whatever lies over them.

use super::command::{Kind, Page};
use super::context::Context;
use super::hud;
use super::link::SMALLEST;
use super::pages::beat_card;
use super::paint::{Anchor, Canvas};
use crate::arcade::Role;
use crate::machine::{Rect, Seat, Size, View};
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
        (Some(Kind::Home), _) => {
            canvas.preview(&cx.room.run, cx.view(canvas.grid.size()), canvas.grid.area())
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
    hud::paint(cx, canvas);
    let run = &cx.room.run;
    let whole = Rect { y: 1, h: canvas.grid.size().h - 1, ..canvas.grid.area() };
    let seat = match (cx.role, run.spec().seats as i32) {
        (Role::Seated(seat), _) => seat,
        (_, parts @ 2..) if cx.cartridge().splits && run.shown_ending().is_none() => {
            let w = (whole.w - GAP * (parts - 1)) / parts;
            canvas.grid.fill(whole, canvas.style.blank());
            for (part, seat) in (0..).zip(run.seats()) {
                let side = Rect { x: (whole.w - w) * part / (parts - 1), w, ..whole };
                canvas.picture(
                    run,
                    &View { seat, split: true, ..cx.view(side.size()) },
                    Overflow::Shrink,
                    side,
                );
            }
            return canvas.scroll = Scroll::default();
        }
        _ => Seat::FIRST,
    };
    canvas.picture(run, &View { seat, ..cx.view(whole.size()) }, Overflow::Shrink, whole);
}
