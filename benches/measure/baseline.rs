//! ratatui at its best: `Buffer::diff` and `CrosstermBackend`, with indexed colours, `▀`, and a
//! space for a solid cell.

use halfblock::machine::Size;
use halfblock::terminal::CellGrid;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

pub struct Baseline {
    shown: Buffer,
    next: Buffer,
}

impl Baseline {
    pub fn new(size: Size) -> Self {
        let area = Rect::new(0, 0, size.w as u16, size.h as u16);
        Self { shown: Buffer::empty(area), next: Buffer::empty(area) }
    }

    pub fn encode(&mut self, grid: &CellGrid, out: &mut Vec<u8>) {
        for (to, from) in self.next.content.iter_mut().zip(grid.cells()) {
            let [upper, lower] = [from.upper(), from.lower()].map(|color| {
                let [red, green, blue] = color.rgb().0;
                let indexed = color.as_xterm().map(|xterm| Color::Indexed(xterm.xterm_index()));
                indexed.unwrap_or(Color::Rgb(red, green, blue))
            });
            to.set_char(if from.is_solid() { ' ' } else { from.shape().glyph(false) });
            to.set_fg(upper).set_bg(lower);
        }
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            CrosstermBackend::new(out).draw(changes.into_iter()).unwrap();
        }
        std::mem::swap(&mut self.shown, &mut self.next);
    }
}
