//! Cards: a box of text over a menu, laid out with ratatui.

use super::Canvas;
use super::banner::{BANNER_ROWS, banner_width};
use super::theme::{DIM, KEY, PANEL, TEXT, colors, dim, plain, tinted};
use crate::machine::{Color, Pixel, Point, Size};
use crate::terminal::{FineGlyphs, Style};
use crate::text;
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
    pub footer: String,
    /// It goes under the lines.
    pub picture: Option<FinePicture>,
}

#[derive(Clone, Copy, Debug)]
pub struct FinePicture {
    /// In cells.
    pub size: Size,
    pub glyphs: FineGlyphs,
    pub pixel: fn(Point) -> Pixel,
}

/// Where a card's menu has been drawn, for the mouse.
#[derive(Clone, Copy, Debug, Default)]
pub struct MenuRows {
    card: Rect,
    list: Rect,
    pitch: u16,
    first_shown: usize,
}

impl MenuRows {
    pub fn is_on_card(&self, cell: Point) -> bool {
        self.card.contains((cell.x as u16, cell.y as u16).into())
    }

    /// The index of the item that `cell` is on.
    pub fn item_at(&self, cell: Point) -> Option<usize> {
        let (x, y) = (cell.x as u16, cell.y as u16);
        let is_on_list = self.list.contains((x, y).into());
        is_on_list.then(|| self.first_shown + usize::from((y - self.list.y) / self.pitch))
    }
}

/// How a card is spaced out, which depends on the room that it has.
struct Spacing {
    margin: Margin,
    /// The rows from one item to the next.
    pitch: u16,
    item_rows: u16,
    /// The blank rows between the lines and the items.
    gap: u16,
    /// How many times the banner is enlarged. It is 0 if there is no room for one.
    banner_scale: u16,
    rows_above_banner: u16,
    /// The banner's rows, with those above and below it.
    heading_rows: u16,
    /// All of the card's, with its border.
    rows: u16,
}

impl Spacing {
    fn new(card: &Card, item_count: u16, anchor: Anchor, room: Rect) -> Self {
        let line_rows = card.line_rows();
        // A large window gets wide margins, a blank row between items, and a banner of twice the size.
        let is_large = anchor == Anchor::Centre
            && room.width >= 120
            && room.height >= (line_rows + 2 * item_count + 12).max(32);
        let pitch = if is_large { 2 } else { 1 };
        let margin = if is_large { Margin::new(room.width / 24, 1) } else { Margin::new(1, 0) };
        let item_rows = (item_count * pitch).saturating_sub(pitch - 1);
        let needed = line_rows + item_rows + 2 + 2 * margin.vertical;
        let spare = room.height.saturating_sub(needed);
        let gap = u16::from(line_rows > 0 && item_rows > 0 && spare > 0);
        let mut spacing = Self {
            margin,
            pitch,
            item_rows,
            gap,
            banner_scale: 0,
            rows_above_banner: 0,
            heading_rows: 0,
            rows: needed + gap,
        };
        if !card.banner.is_empty() && spare >= BANNER_ROWS + gap && room.width > card.width + 4 {
            // Rows to spare go under the banner, and then above it.
            let left_over = spare - BANNER_ROWS - gap;
            spacing.banner_scale = if is_large && spare >= 2 * BANNER_ROWS + 3 { 2 } else { 1 };
            spacing.rows_above_banner = u16::from(left_over >= 2);
            spacing.heading_rows = BANNER_ROWS * spacing.banner_scale + left_over.min(2);
            spacing.rows += spacing.heading_rows;
        }
        spacing
    }
}

impl Card {
    /// The widths that cards come in. The narrow one just fits the smallest window.
    pub const NARROW: u16 = 36;
    pub const MEDIUM: u16 = 50;
    pub const WIDE: u16 = 62;

    /// It is `width` wide, or as wide as a `window` of that many cells allows.
    pub fn new(title: impl Into<String>, width: u16, window: Size) -> Self {
        Self {
            title: title.into(),
            width: width.min(window.w.clamp(5, 200) as u16 - 4),
            ..Self::default()
        }
    }

    /// The rows that its lines and its picture take.
    fn line_rows(&self) -> u16 {
        self.lines.len() as u16 + self.picture.map_or(0, |picture| picture.size.h as u16)
    }

    /// Wraps `text` into centred lines.
    pub fn prose(&self, text: &str) -> Vec<Line<'static>> {
        self.tinted_prose(text, TEXT)
    }

    pub fn tinted_prose(&self, text: &str, ink: Color) -> Vec<Line<'static>> {
        let lines = textwrap::wrap(text, usize::from(self.width)).into_iter();
        lines
            .filter(|line| !line.is_empty())
            .map(|line| Line::from(tinted(line, ink)).centered())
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
    ) -> MenuRows {
        let accent = card.accent.unwrap_or(accent);
        // The HUD stays in view.
        let [_, room] =
            self.whole().layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let spacing = Spacing::new(&card, rows.len() as u16, anchor, room);
        let margin = spacing.margin;
        let width = card.width.max(banner_width(card.banner) * spacing.banner_scale);
        let mut area = room.centered(
            Constraint::Length(width + 2 + 2 * margin.horizontal),
            Constraint::Length(spacing.rows),
        );
        if anchor == Anchor::Top {
            area.y = room.y;
        }
        // The corners and a space on each side take four columns of the border.
        let in_border =
            |words| format!(" {} ", text::shortened(words, area.width.saturating_sub(4).into()));
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(colors(accent, PANEL))
            .padding(Padding::symmetric(margin.horizontal, margin.vertical))
            .title(Line::from(plain(in_border(&card.title))).centered());
        if !card.footer.is_empty() {
            block = block.title_bottom(Line::from(tinted(in_border(&card.footer), KEY)).centered());
        }
        let inner = block.inner(area);
        // The items can be scrolled and the lines cannot, so the items give up to half the card.
        let room_for_items = inner.height.saturating_sub(card.line_rows()).max(inner.height / 2);
        let item_rows = spacing.item_rows.min(room_for_items);
        let [heading, text, _, list] = inner.layout(&Layout::vertical([
            Constraint::Length(spacing.heading_rows),
            Constraint::Fill(1),
            Constraint::Length(spacing.gap),
            Constraint::Length(item_rows),
        ]));
        self.panel(area, |area, buffer| {
            block.render(area, buffer);
            let hidden_lines = (card.key_line as u16 + 1).saturating_sub(text.height);
            let lines = card.lines.into_iter().map(|line| fitted(line, text.width.into()));
            Paragraph::new(Vec::from_iter(lines)).scroll((hidden_lines, 0)).render(text, buffer);
            menu(rows, selected, list, spacing.pitch, buffer);
        });
        if spacing.banner_scale > 0 {
            let top = Point::new(
                (heading.x + heading.width / 2).into(),
                (heading.y + spacing.rows_above_banner).into(),
            );
            self.banner(card.banner, top, spacing.banner_scale, [Color::WHITE, accent]);
        }
        if let Some(picture) = card.picture {
            self.fine_picture(picture, text);
        }
        let first_shown = first_shown(rows.len(), selected, list, spacing.pitch);
        MenuRows { card: area, list, pitch: spacing.pitch, first_shown }
    }

    /// Draws `picture` at the foot of `area`.
    fn fine_picture(&mut self, FinePicture { size, glyphs, pixel }: FinePicture, area: Rect) {
        let corner = Point::new(
            i32::from(area.x + area.width / 2) - size.w / 2,
            i32::from(area.bottom()) - size.h,
        );
        let style = Style { fine_glyphs: glyphs, ..self.style };
        for cell in size.points() {
            let pixels = std::array::from_fn(|index| {
                pixel(Point::new(cell.x * 2 + index as i32 % 2, cell.y * 4 + index as i32 / 2))
            });
            self.grid.put(corner + cell, style.fine(pixels, self.color_table()));
        }
    }
}

/// Shortens a `line` that is too long. It then fills the `columns`, so that a table stays in line.
fn fitted(mut line: Line<'static>, columns: usize) -> Line<'static> {
    let mut room = columns;
    for span in &mut line.spans {
        if text::width(&span.content) > room {
            let shortened = text::shortened(&span.content, room);
            let padded = text::padded(&shortened, room).to_string();
            span.content = padded.into();
        }
        room = room.saturating_sub(text::width(&span.content));
    }
    line
}

/// The first of `count` items that is in view, which keeps the selected one near the middle.
fn first_shown(count: usize, selected: usize, area: Rect, pitch: u16) -> usize {
    let rows = usize::from(area.height.div_ceil(pitch));
    selected.saturating_sub(rows / 2).min(count.saturating_sub(rows))
}

/// Draws as many items as fit, `pitch` rows apart. Arrows to the right of `area` point to any others.
pub fn menu(items: &[Row], selected: usize, area: Rect, pitch: u16, buffer: &mut Buffer) {
    let first = first_shown(items.len(), selected, area, pitch);
    for (row, (index, item)) in
        area.rows().step_by(pitch.into()).zip(items.iter().enumerate().skip(first))
    {
        menu_row(item, index == selected, row, buffer);
    }
    if area.is_empty() {
        return;
    }
    let mut point = |arrow: &str, y| {
        tinted(arrow, KEY).render(Rect::new(area.right(), y, 1, 1), buffer);
    };
    if first > 0 {
        point("↑", area.y);
    }
    if first + usize::from(area.height.div_ceil(pitch)) < items.len() {
        point("↓", area.bottom() - 1);
    }
}

pub fn menu_row(item: &Row, selected: bool, row: Rect, buffer: &mut Buffer) {
    // The marker and a space come before the label.
    let after_marker = usize::from(row.width).saturating_sub(2);
    let label = text::shortened(&item.label, after_marker);
    // A value has a space on each side, or else one before it and its arrows.
    let around_value = if item.adjustable { 5 } else { 2 };
    let room = after_marker.saturating_sub(text::width(&item.label) + around_value);
    let value = text::shortened(&item.value, room);
    let value = match (item.adjustable, selected) {
        (true, true) => format!("◄ {value} ►"),
        (true, false) => format!("{value}  "),
        (false, _) => format!("{value} "),
    };
    Line::from(if item.adjustable { tinted(value, KEY) } else { dim(value) })
        .right_aligned()
        .render(row, buffer);
    let marker = if selected { tinted("►", DIM) } else { plain(" ") };
    Line::from(vec![marker, plain(format!(" {label}"))]).render(row, buffer);
    if selected {
        buffer.set_style(row, colors(Color::BLACK, KEY));
    }
}
