//! Large letters for titles, five pixels high.

use super::Canvas;
use super::theme::PANEL;
use crate::machine::{Color, Look, Point};

pub const BANNER_ROWS: u16 = 3;

const FONT: [&str; 5] = [
    ".##. ###. .### ###. #### #### .### #..# ### ..## #..# #... #...# #..# .##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# #### ..",
    "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.## ##.# #..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...# ..",
    "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.# #.## #..# ###. #..# ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##. ..",
    "#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...# #..# #..# #... #.#. #.#. ...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #... ..",
    "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...# #..# .##. #... .#.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. #### ..",
];

/// Whether each pixel of one row of `text` is lit. Anything but a letter is a gap.
fn row(text: &str, y: usize) -> impl Iterator<Item = bool> {
    let glyph = move |mark: char| {
        let index = ('a'..='z').position(|letter| letter == mark.to_ascii_lowercase());
        FONT[y.min(4)].split(' ').nth(index.unwrap_or(26)).unwrap_or_default()
    };
    text.chars()
        .flat_map(move |mark| glyph(mark).chars().chain(['.']))
        .map(move |dot| dot == '#' && y < 5)
}

impl Canvas {
    /// Writes `text` on a panel, centred on the column of `top`, in one colour above another.
    pub fn banner(&mut self, text: &str, top: Point, scale: u16, colors: [Color; 2]) {
        let (grid, style, scale) = (&mut self.grid, self.style, usize::from(scale));
        if style.look == Look::Ascii {
            let spaced =
                String::from_iter(text.to_uppercase().chars().flat_map(|mark| [mark, ' ']));
            for (x, mark) in (top.x + 1 - spaced.len() as i32 / 2..).zip(spaced.chars()) {
                grid.put(Point::new(x, top.y + 1), style.text(mark, colors[1], PANEL));
            }
            return;
        }
        let left = top.x - ((row(text, 0).count() - 1) * scale / 2) as i32;
        let pixels = |y: usize| {
            let pixel = move |lit| {
                if lit { colors[usize::from(y / scale >= 2)].actor() } else { PANEL.backdrop() }
            };
            row(text, y / scale).flat_map(move |lit| std::iter::repeat_n(pixel(lit), scale))
        };
        for y in (0..5 * scale).step_by(2) {
            for (x, (upper, lower)) in (left..).zip(pixels(y).zip(pixels(y + 1))) {
                grid.put(Point::new(x, top.y + y as i32 / 2), style.pixels(upper, lower));
            }
        }
    }
}

/// The columns that `text` takes at its least size.
pub fn banner_width(text: &str) -> u16 {
    row(text, 0).count() as u16
}
