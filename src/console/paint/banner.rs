//! Large letters for titles.

use super::Canvas;
use super::theme::PANEL;
use crate::machine::{Color, Frame, Look, PixelFont, Point, Rect, ScreenColor, Size};
use crate::terminal::Cell;

pub const BANNER_ROWS: u16 = 3;
/// The rows of pixels that have a banner's first colour.
const UPPER_ROWS: i32 = 2;

/// Banners draw O with the font's zero, which is narrower.
fn spelled(text: &str) -> String {
    text.replace(['o', 'O'], "0")
}

/// The columns that `text` takes at its least size, with one more after it.
pub fn banner_width(text: &str) -> u16 {
    PixelFont::get().measure(spelled(text)).w as u16 + 1
}

impl Canvas {
    /// Writes `text` on a panel, centred on the column of `top`, in one colour above another.
    pub fn banner(&mut self, text: &str, top: Point, scale: u16, [upper, lower]: [Color; 2]) {
        if self.style.look == Look::Ascii {
            let spaced =
                String::from_iter(text.to_uppercase().chars().flat_map(|letter| [letter, ' ']));
            let start = Point::new(top.x + 1 - spaced.len() as i32 / 2, top.y + 1);
            self.write(start, i32::MAX, &spaced, lower, PANEL);
            return;
        }
        let size = Size::new(banner_width(text).into(), PixelFont::HEIGHT + 1);
        let mut letters = Frame::default();
        letters.begin(size, Point::ZERO, PANEL);
        PixelFont::get().write(&mut letters, Point::ZERO, spelled(text), lower.actor());
        let scale = i32::from(scale);
        let pixel = |x: i32, y: i32| match letters.get(Point::new(x, y) / scale) {
            Some(pixel) if pixel == lower.actor() => {
                if y / scale < UPPER_ROWS {
                    upper.actor()
                } else {
                    pixel
                }
            }
            _ => PANEL.backdrop(),
        };
        let area = Rect::new(
            top.x - (size.w - 1) * scale / 2,
            top.y,
            size.w * scale,
            (PixelFont::HEIGHT * scale + 1) / 2,
        );
        let color_table = self.color_table();
        // In 24-bit colour, the two colours run into each other.
        let blended = |x: i32, y: i32| {
            if pixel(x, y) == PANEL.backdrop() {
                return color_table.get(PANEL);
            }
            let percent = 15 + 100 * y / ((PixelFont::HEIGHT - 1) * scale);
            ScreenColor::true_color(
                color_table.get(upper).rgb().mix(color_table.get(lower).rgb(), percent),
            )
        };
        for cell in area.size().points() {
            let (x, y) = (cell.x, 2 * cell.y);
            let pixels = if self.style.true_color {
                Cell::pixels(blended(x, y), blended(x, y + 1))
            } else {
                self.style.pixels(pixel(x, y), pixel(x, y + 1), color_table)
            };
            self.grid.put(area.corner() + cell, pixels);
        }
    }
}
