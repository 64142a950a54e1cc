//! The cells of the next frame, and how pictures and ratatui's widgets get into them.

use super::theme::{self, PANEL, TEXT, colors};
use crate::machine::{self, Color, ColorTable, Colors, DoubleBuffer, Frame, Point, Size};
use crate::terminal::{Cell, CellGrid, CellPatch, Downsampler, Overflow, Scroll, Style};
use crate::text;
use arrayvec::ArrayVec;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

#[derive(Debug, Default)]
pub struct Canvas {
    pub grid: CellGrid,
    pub style: Style,
    pub scroll: Scroll,
    /// The panels of this frame, and the HUD.
    pub urgent: ArrayVec<machine::Rect, 12>,
    /// Those that have not been shaded yet.
    panels: Vec<machine::Rect>,
    buffers: DoubleBuffer,
    downsampler: Downsampler,
    last_message: Option<Message>,
}

/// A message as it was laid out, which is kept because it stays for hundreds of frames.
#[derive(Debug)]
struct Message {
    text: String,
    area: Rect,
    style: Style,
    cells: CellPatch,
}

fn cell_area(area: Rect) -> machine::Rect {
    machine::Rect::new(area.x.into(), area.y.into(), area.width.into(), area.height.into())
}

impl Canvas {
    pub fn resize(&mut self, size: Size) {
        if self.grid.size() != size {
            *self = Self { grid: CellGrid::new(size, self.style.blank()), ..Self::default() };
        }
    }

    pub fn paint(
        &mut self,
        overflow: Overflow,
        area: machine::Rect,
        draw: impl FnOnce(&mut Frame),
    ) {
        draw(self.buffers.back());
        self.buffers.flip();
        self.scroll =
            self.downsampler.draw(self.buffers.front(), overflow, self.style, &mut self.grid, area);
    }

    pub fn begin_frame(&mut self, style: Style) {
        self.style = style;
        self.urgent = ArrayVec::from_iter([machine::Rect { h: 1, ..self.grid.area() }]);
    }

    /// A character on any colour. With few colours, only one that is marked out keeps its paper.
    pub fn swatch(&self, mark: char, ink: Color, paper: Color) -> Cell {
        let keeps = self.style.colors == Colors::Full
            || [theme::KEY, theme::ALARM, theme::SELECTION].contains(&paper);
        let (ink, paper) = if keeps { (ink, paper) } else { (TEXT, PANEL) };
        self.text_cell(mark, ink, paper)
    }

    /// How the console's own colours look on this terminal.
    pub fn color_table(&self) -> ColorTable<'static> {
        self.style.color_table(&theme::PALETTE)
    }

    pub fn text_cell(&self, mark: char, ink: Color, paper: Color) -> Cell {
        self.style.text(mark, self.color_table().get(ink), self.color_table().get(paper))
    }

    /// As [`CellGrid::write`], in two of the console's own colours.
    pub fn write(&mut self, start: Point, end: i32, text: &str, ink: Color, paper: Color) -> i32 {
        let colors = (self.color_table().get(ink), self.color_table().get(paper));
        self.grid.write(start, end, text, self.style, |_| colors)
    }

    /// In 24-bit colour, darkens what has been drawn from the row `top` down, for a page to lie over it.
    pub fn dim(&mut self, top: i32) {
        if self.style.true_color {
            let area = machine::Rect { y: top, ..self.grid.area() };
            self.grid.recolor(area, |color| theme::BEHIND_PAGE.apply(color));
        }
    }

    /// In 24-bit colour, has the panels darken towards the foot of the screen. Call it last.
    pub fn shade_panels(&mut self) {
        let flat = self.color_table().get(PANEL);
        let height = self.grid.size().h;
        for panel in self.panels.drain(..) {
            for y in panel.y..panel.y + panel.h {
                let shade = theme::panel_shade(100 * y / height);
                let row = machine::Rect { y, h: 1, ..panel };
                self.grid.recolor(row, |color| if color == flat { shade } else { color });
            }
        }
    }

    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.grid.size().w as u16, self.grid.size().h as u16)
    }

    /// Has a panel in `area` sent ahead of the picture, and shaded.
    fn note_panel(&mut self, area: machine::Rect) {
        let _ = self.urgent.try_push(area);
        if self.style.true_color {
            self.panels.push(area);
        }
    }

    /// Covers `area` with a panel, and whatever `render` puts on it.
    pub fn panel(&mut self, area: Rect, render: impl FnOnce(Rect, &mut Buffer)) {
        self.note_panel(cell_area(area));
        let right = area.right().into();
        let mut buffer = Buffer::empty(area);
        buffer.set_style(area, colors(TEXT, PANEL));
        render(area, &mut buffer);
        let color = |color| match color {
            ratatui::style::Color::Indexed(index) => Color(index.into()),
            _ => PANEL,
        };
        let mut written_up_to = Point::ZERO;
        for (position, cell) in area.positions().zip(&buffer.content) {
            let at = Point::new(position.x.into(), position.y.into());
            // The cell after a wide letter is that letter's.
            if at.y != written_up_to.y || at.x >= written_up_to.x {
                let [ink, paper] = [cell.fg, cell.bg].map(color);
                let mut end = self.write(at, right, cell.symbol(), ink, paper);
                if end == at.x {
                    end = self.write(at, right, " ", ink, paper);
                }
                written_up_to = Point::new(end, at.y);
            }
        }
    }

    /// Wraps `text` over the rows at the foot of the screen, `least` of them or more.
    pub fn message(&mut self, text: &str, least: u16) {
        let whole = self.whole();
        let needed = (text::width(text) as u16).div_ceil(whole.width.saturating_sub(4).max(1));
        let height = needed.max(least).min(whole.height);
        let area = Rect { y: whole.height - height, height, ..whole };
        if let Some(last) = &self.last_message
            && (last.text.as_str(), last.area, last.style) == (text, area, self.style)
        {
            self.grid.paste(&last.cells);
            return self.note_panel(cell_area(area));
        }
        self.panel(area, |area, buffer| {
            let line = Line::from(theme::tinted(text, theme::KEY)).centered();
            Paragraph::new(line).wrap(Wrap { trim: true }).render(area, buffer);
        });
        let cells = self.grid.copy(cell_area(area));
        self.last_message = Some(Message { text: text.into(), area, style: self.style, cells });
    }
}
