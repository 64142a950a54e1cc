//! The main menu: a panel of choices beside a live preview of the chosen game.

use super::Canvas;
use super::banner::banner;
use super::theme::{KEY, dim, plain, tinted};
use super::widgets::{menu, menu_row};
use crate::console::Console;
use crate::console::pages::Page;
use crate::games::CATALOGUE;
use crate::machine::{Color, Point, Rect, Size, View};
use crate::terminal::{Overflow, Scroll};
use ratatui::layout::{self, Constraint, Layout, Margin};
use ratatui::text::Line;
use ratatui::widgets::Widget;

const PANEL_WIDTH: u16 = 26;
const LOGO_ROWS: u16 = 8;
const LOGO: [(&str, Color); 2] = [("half", Color::cube(1, 4, 5)), ("block", Color::cube(5, 1, 3))];

impl Console {
    pub(super) fn paint_home(&self, canvas: &mut Canvas, selected: usize) -> Scroll {
        let [body, foot] =
            canvas.whole().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let side = layout::Rect { width: PANEL_WIDTH.min(body.width / 2), ..body };
        let screen =
            Rect::new(side.width.into(), 0, (body.width - side.width).into(), body.height.into());
        let scroll = self.paint_preview(canvas, screen);

        let items = self.card(&Page::Home).items;
        let roomy = side.width == PANEL_WIDTH && side.height >= LOGO_ROWS + items.len() as u16 + 4;
        canvas.panel(side, |area, buffer| {
            let list = area.inner(Margin::new(1, 0));
            if !roomy {
                Line::from(tinted("halfblock", KEY)).centered().render(area, buffer);
                return menu(
                    &items,
                    selected,
                    layout::Rect { y: 2, height: area.height - 2, ..list },
                    buffer,
                );
            }
            for (index, item) in items.iter().enumerate() {
                let y = LOGO_ROWS + index as u16 + u16::from(index >= CATALOGUE.len());
                menu_row(item, index == selected, layout::Rect { y, height: 1, ..list }, buffer);
            }
            let best = self.tables.of(self.session.cartridge.id).next();
            let best = best
                .map(|best| vec![dim("Best "), plain(format!("{} {}", best.score, best.initials))]);
            let hints =
                vec![tinted("↑ ↓ Enter", KEY), dim(" go  "), tinted("?", KEY), dim(" help")];
            for (row, spans) in list.rows().rev().zip([hints, best.unwrap_or_default()]) {
                Line::from(spans).centered().render(row, buffer);
            }
        });
        for (y, (word, color)) in [1, 4].into_iter().zip(LOGO).filter(|_| roomy) {
            banner(
                &mut canvas.grid,
                canvas.style,
                word,
                Point::new(i32::from(PANEL_WIDTH) / 2, y),
                color,
            );
        }
        let cartridge = self.session.cartridge;
        canvas.panel(foot, |area, buffer| {
            let (title, goal) = (tinted(cartridge.title, cartridge.accent), plain(cartridge.goal));
            let lines = [vec![title.clone(), plain("  "), goal.clone()], vec![goal], vec![title]];
            let fitting =
                lines.map(Line::from).into_iter().find(|it| it.width() <= usize::from(area.width));
            fitting.unwrap_or_default().centered().render(area, buffer);
        });
        scroll
    }

    /// The art is cropped rather than shrunk, so that it looks as it will in play.
    pub(super) fn paint_preview(&self, canvas: &mut Canvas, area: Rect) -> Scroll {
        let view = View { split: true, ..self.view(Size::new(area.w, area.h * 2)) };
        canvas.picture(&self.session.place.room(), &view, Overflow::Crop, area)
    }
}
