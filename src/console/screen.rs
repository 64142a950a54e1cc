//! Composes one screen of cells: the game's picture, the HUD, and whatever lies over them.

use super::command::{Kind, Page};
use super::context::Context;
use super::link::SMALLEST;
use super::pages::beat_card;
use super::paint::{Anchor, Canvas};
use super::scene;
use crate::machine::{Rect, Size};
use arrayvec::ArrayVec;

pub fn paint(cx: &Context, pages: &mut [Box<dyn Page>], notice: Option<&str>, canvas: &mut Canvas) {
    canvas.style = cx.style();
    canvas.urgent = ArrayVec::from_iter([Rect { h: 1, ..canvas.grid.area() }]);
    if cx.size.w < SMALLEST.w || cx.size.h < SMALLEST.h {
        let Size { w, h } = SMALLEST;
        return canvas.message(&format!("Too small: make the window {w}x{h} or larger"), u16::MAX);
    }
    match (pages.first().map(|page| page.kind()), pages.len()) {
        (Some(Kind::Home), 1) => {}
        _ if pages.last().is_some_and(|page| page.kind().fills_screen()) => {}
        (Some(Kind::Home), _) => {
            canvas.preview(&cx.room, cx.view(canvas.grid.size()), canvas.grid.area())
        }
        _ => scene::paint(cx, canvas),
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
