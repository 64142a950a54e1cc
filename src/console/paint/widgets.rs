//! Lays cards and menus out with ratatui, and merges the result into the cells.

use super::Canvas;
use super::banner::{BANNER_ROWS, banner};
use super::theme::{DIM, KEY, PANEL, TEXT, colors, dim, plain, tinted};
use crate::console::pages::{Card, Item};
use crate::machine::{Color, Point};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Centre,
    /// Under the HUD, clear of the player.
    Top,
}

impl Canvas {
    pub(super) fn whole(&self) -> Rect {
        Rect::new(0, 0, self.grid.size().w as u16, self.grid.size().h as u16)
    }

    /// Covers `area` with a panel, and whatever `render` puts on it.
    pub(super) fn panel(&mut self, area: Rect, render: impl FnOnce(Rect, &mut Buffer)) {
        let mut buffer = Buffer::empty(area);
        buffer.set_style(area, colors(TEXT, PANEL));
        render(area, &mut buffer);
        let color = |color| match color {
            ratatui::style::Color::Indexed(index) => Color(index),
            _ => PANEL,
        };
        for (at, cell) in area.positions().zip(&buffer.content) {
            let mark = cell.symbol().chars().next().unwrap_or(' ');
            let at = Point::new(at.x.into(), at.y.into());
            self.grid.put(at, self.style.text(mark, color(cell.fg), color(cell.bg)));
        }
    }

    pub(super) fn card(&mut self, card: Card, selected: usize, accent: Color, anchor: Anchor) {
        // The HUD stays in view.
        let [_, room] =
            self.whole().layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let (lines, items) = (card.lines.len() as u16, card.items.len() as u16);
        let (needed, spare) = (lines + items + 2, room.height.saturating_sub(lines + items + 2));
        let gap = u16::from(lines > 0 && items > 0 && spare > 0);
        let tall =
            !card.banner.is_empty() && spare >= BANNER_ROWS + gap && room.width >= card.width;
        // Rows to spare go under the banner, and then above it.
        let [under, above] =
            [1, 2].map(|rows| u16::from(tall && spare >= BANNER_ROWS + gap + rows));
        let heading = if tall { above + BANNER_ROWS + under } else { 0 };
        let mut area = room.centered(
            Constraint::Length(card.width + 4),
            Constraint::Length(needed + gap + heading),
        );
        if anchor == Anchor::Top {
            area.y = room.y;
        }
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(colors(accent, PANEL))
            .padding(Padding::horizontal(1))
            .title(Line::from(plain(format!(" {} ", card.title))).centered());
        if !card.footer.is_empty() {
            block = block
                .title_bottom(Line::from(tinted(format!(" {} ", card.footer), KEY)).centered());
        }
        let inner = block.inner(area);
        let items = items.min(inner.height.saturating_sub(lines.min(1)));
        let rows = [
            Constraint::Length(heading),
            Constraint::Fill(1),
            Constraint::Length(gap),
            Constraint::Length(items),
        ];
        let [top, text, _, list] = inner.layout(&Layout::vertical(rows));
        self.panel(area, |area, buffer| {
            block.render(area, buffer);
            let hidden = (card.key_line as u16 + 1).saturating_sub(text.height);
            Paragraph::new(card.lines).scroll((hidden, 0)).render(text, buffer);
            menu(&card.items, selected, list, buffer);
        });
        if tall {
            let centre = Point::new((top.x + top.width / 2).into(), (top.y + above).into());
            banner(&mut self.grid, self.style, card.banner, centre, accent);
        }
    }
}

/// Draws as many items as fit, keeping the selected one near the middle.
pub fn menu(items: &[Item], selected: usize, area: Rect, buffer: &mut Buffer) {
    let rows = usize::from(area.height);
    let first = selected.saturating_sub(rows / 2).min(items.len().saturating_sub(rows));
    for (row, (index, item)) in area.rows().zip(items.iter().enumerate().skip(first)) {
        menu_row(item, index == selected, row, buffer);
    }
}

pub fn menu_row(item: &Item, selected: bool, row: Rect, buffer: &mut Buffer) {
    let value = match (item.adjustable, selected) {
        (true, true) => format!("◄ {} ►", item.value),
        (true, false) => format!("{}  ", item.value),
        (false, _) => format!("{} ", item.value),
    };
    Line::from(if item.adjustable { tinted(value, KEY) } else { dim(value) })
        .right_aligned()
        .render(row, buffer);
    let marker = if selected { tinted("►", DIM) } else { plain(" ") };
    Line::from(vec![marker, plain(format!(" {}", item.label))]).render(row, buffer);
    if selected {
        buffer.set_style(row, colors(Color::BLACK, KEY));
    }
}
