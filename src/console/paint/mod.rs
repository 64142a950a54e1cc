//! Composes one screen of cells: the game's picture, the HUD, and whatever lies over them.

mod banner;
mod home;
mod hud;
pub mod theme;
mod widgets;

use super::pages::{Open, Page};
use super::{Console, SMALLEST};
use crate::arcade::{Role, Room};
use crate::games::CATALOGUE;
use crate::machine::{DoubleBuffer, Rect, Seat, Size, View};
use crate::terminal::{Downsampler, Grid, Overflow, Scroll, Style};
use ratatui::layout;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use widgets::Anchor;

#[derive(Debug, Default)]
pub struct Canvas {
    pub grid: Grid,
    pub style: Style,
    pub scroll: Scroll,
    buffers: DoubleBuffer,
    downsampler: Downsampler,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { grid: Grid::new(size, Style::default().blank()), ..Self::default() }
    }

    fn picture(&mut self, room: &Room, view: &View, overflow: Overflow, area: Rect) -> Scroll {
        room.draw(view, self.buffers.back());
        self.buffers.flip();
        self.downsampler.draw(self.buffers.front(), overflow, self.style, &mut self.grid, area)
    }

    /// Wraps `text` over the rows at the foot of the screen, `least` of them or more.
    fn message(&mut self, text: &str, least: u16) {
        let whole = self.whole();
        let needed = (text.chars().count() as u16).div_ceil(whole.width.saturating_sub(4).max(1));
        let height = needed.max(least).min(whole.height);
        self.panel(layout::Rect { y: whole.height - height, height, ..whole }, |area, buffer| {
            let line = Line::from(theme::tinted(text, theme::KEY)).centered();
            Paragraph::new(line).wrap(Wrap { trim: true }).render(area, buffer);
        });
    }
}

impl Console {
    pub(super) fn paint(&self, canvas: &mut Canvas) {
        canvas.style = self.style();
        if self.is_too_small() {
            let Size { w, h } = SMALLEST;
            return canvas
                .message(&format!("Too small: make the window {w}x{h} or larger"), u16::MAX);
        }
        canvas.scroll = match self.pages[..] {
            [Open { page: Page::Home, selected }] => self.paint_home(canvas, selected),
            [Open { page: Page::Home, .. }, ..] => self.paint_preview(canvas, canvas.grid.area()),
            _ => self.paint_game(canvas),
        };
        self.paint_overlay(canvas);
    }

    /// The card and the notice, over whatever the canvas holds.
    pub(super) fn paint_overlay(&self, canvas: &mut Canvas) {
        let accent = match self.page() {
            Some(&Page::Scores(game)) => CATALOGUE[game].accent,
            _ => self.session.cartridge.accent,
        };
        match self.pages.last() {
            Some(Open { page: Page::Home, .. }) => {}
            Some(Open { page, selected }) => {
                canvas.card(self.card(page), *selected, accent, Anchor::Centre)
            }
            None => self
                .stage_card()
                .into_iter()
                .for_each(|card| canvas.card(card, 0, accent, Anchor::Top)),
        }
        if let Some((text, _)) = &self.notice {
            canvas.message(text, 1);
        }
    }

    fn view(&self, size: Size) -> View {
        let Style { look, colors, .. } = self.style();
        View {
            look,
            colors,
            zoom: self.session.zoom,
            map: self.session.map,
            calm: self.settings().reduce_motion,
            precision: self.visit.precision,
            ..View::new(size)
        }
    }

    fn paint_game(&self, canvas: &mut Canvas) -> Scroll {
        let (role, room) = (self.session.place.role(), self.session.place.room());
        self.paint_hud(canvas, &room);
        let whole = Rect { y: 1, h: canvas.grid.size().h - 1, ..canvas.grid.area() };
        let view = |seat, split, area: Rect| View {
            seat,
            split,
            ..self.view(Size::new(area.w, area.h * 2))
        };
        let seat = match role {
            Role::Seated(seat) => seat,
            _ if room.is_solo() || !self.session.cartridge.splits => Seat::One,
            _ => {
                let w = (whole.w - 2) / 2;
                canvas.grid.fill(Rect { x: w, w: whole.w - 2 * w, ..whole }, canvas.style.blank());
                for (seat, x) in Seat::BOTH.into_iter().zip([0, whole.w - w]) {
                    let side = Rect { x, w, ..whole };
                    canvas.picture(&room, &view(seat, true, side), Overflow::Shrink, side);
                }
                return Scroll::default();
            }
        };
        canvas.picture(&room, &view(seat, false, whole), Overflow::Shrink, whole)
    }
}
