//! Cards: a box of text over a menu, laid out with ratatui.

use super::Canvas;
use super::banner::{BANNER_ROWS, banner_width};
use super::theme::{DIM, KEY, PANEL, colors, dim, plain, tinted};
use crate::machine::{Color, Pixel, Point, Size};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Centre,
    /// Under the HUD, clear of the player.
    Top,
}

/// One line of a menu.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Left and right change its value.
    pub adjustable: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub title: String,
    /// Inside the border, in columns.
    pub width: u16,
    /// In place of the colour of the game on screen.
    pub accent: Option<Color>,
    /// Large letters, shown where there is room.
    pub banner: &'static str,
    pub lines: Vec<Line<'static>>,
    /// The line to keep in view when not all fit.
    pub key_line: usize,
    pub footer: &'static str,
    /// A picture in octants under the lines: its size in cells, and its pixels.
    pub picture: Option<(Size, Picture)>,
}

type Picture = fn(Point) -> Pixel;

impl Card {
    /// It is `width` wide, or as wide as a `window` of that many cells allows.
    pub fn new(title: impl Into<String>, width: u16, window: Size) -> Self {
        Self {
            title: title.into(),
            width: width.min(window.w.clamp(5, 200) as u16 - 4),
            ..Self::default()
        }
    }

    /// Wraps `text` into centred lines.
    pub fn prose(&self, text: &str) -> Vec<Line<'static>> {
        let lines = textwrap::wrap(text, usize::from(self.width)).into_iter();
        lines
            .filter(|line| !line.is_empty())
            .map(|line| Line::from(plain(line)).centered())
            .collect()
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.lines.extend(self.prose(text));
        self
    }
}

impl Canvas {
    pub fn card(
        &mut self,
        card: Card,
        rows: &[Row],
        selected: usize,
        accent: Color,
        anchor: Anchor,
    ) {
        let accent = card.accent.unwrap_or(accent);
        // The HUD stays in view.
        let [_, room] =
            self.whole().layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let picture_rows = card.picture.map_or(0, |(size, _)| size.h as u16);
        let (lines, count) = (card.lines.len() as u16 + picture_rows, rows.len() as u16);
        // A large window gets wide margins, a blank row between items, and a banner of twice the size.
        let grown = anchor == Anchor::Centre
            && room.width >= 120
            && room.height >= (lines + 2 * count + 12).max(32);
        let (pitch, margin) =
            if grown { (2, Margin::new(room.width / 24, 1)) } else { (1, Margin::new(1, 0)) };
        let items = (count * pitch).saturating_sub(pitch - 1);
        let needed = lines + items + 2 + 2 * margin.vertical;
        let spare = room.height.saturating_sub(needed);
        let gap = u16::from(lines > 0 && items > 0 && spare > 0);
        let tall =
            !card.banner.is_empty() && spare >= BANNER_ROWS + gap && room.width > card.width + 4;
        let scale = if grown && spare >= 2 * BANNER_ROWS + 3 { 2 } else { 1 };
        // Rows to spare go under the banner, and then above it.
        let [under, above] =
            [1, 2].map(|rows| u16::from(tall && spare >= BANNER_ROWS + gap + rows));
        let heading = if tall { above + BANNER_ROWS * scale + under } else { 0 };
        let width = card.width.max(if tall { banner_width(card.banner) * scale } else { 0 });
        let mut area = room.centered(
            Constraint::Length(width + 2 + 2 * margin.horizontal),
            Constraint::Length(needed + gap + heading),
        );
        if anchor == Anchor::Top {
            area.y = room.y;
        }
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(colors(accent, PANEL))
            .padding(Padding::symmetric(margin.horizontal, margin.vertical))
            .title(Line::from(plain(format!(" {} ", card.title))).centered());
        if !card.footer.is_empty() {
            block = block
                .title_bottom(Line::from(tinted(format!(" {} ", card.footer), KEY)).centered());
        }
        let inner = block.inner(area);
        let items = items.min(inner.height.saturating_sub(lines.min(1)));
        let parts = [
            Constraint::Length(heading),
            Constraint::Fill(1),
            Constraint::Length(gap),
            Constraint::Length(items),
        ];
        let [top, text, _, list] = inner.layout(&Layout::vertical(parts));
        self.panel(area, |area, buffer| {
            block.render(area, buffer);
            let hidden = (card.key_line as u16 + 1).saturating_sub(text.height);
            Paragraph::new(card.lines).scroll((hidden, 0)).render(text, buffer);
            menu(rows, selected, list, pitch, buffer);
        });
        if tall {
            let centre = Point::new((top.x + top.width / 2).into(), (top.y + above).into());
            self.banner(card.banner, centre, scale, [Color::WHITE, accent]);
        }
        if let Some((size, pixel)) = card.picture {
            let corner = Point::new(
                i32::from(text.x + text.width / 2) - size.w / 2,
                i32::from(text.bottom()) - size.h,
            );
            for at in size.points() {
                let pixels = std::array::from_fn(|n| {
                    pixel(Point::new(at.x * 2 + n as i32 % 2, at.y * 4 + n as i32 / 2))
                });
                self.grid.put(corner + at, self.style.octant(pixels));
            }
        }
    }
}

/// Draws as many items as fit, `pitch` rows apart, keeping the selected one near the middle.
pub fn menu(items: &[Row], selected: usize, area: Rect, pitch: u16, buffer: &mut Buffer) {
    let rows = usize::from(area.height.div_ceil(pitch));
    let first = selected.saturating_sub(rows / 2).min(items.len().saturating_sub(rows));
    for (row, (index, item)) in
        area.rows().step_by(pitch.into()).zip(items.iter().enumerate().skip(first))
    {
        menu_row(item, index == selected, row, buffer);
    }
}

pub fn menu_row(item: &Row, selected: bool, row: Rect, buffer: &mut Buffer) {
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
