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
    /// Writes `text` on a panel, centred on the column of `top`, lighter above than below.
    pub fn banner(&mut self, text: &str, top: Point, color: Color) {
        let (grid, style) = (&mut self.grid, self.style);
        if style.look == Look::Ascii {
            let spaced =
                text.to_uppercase().chars().flat_map(|mark| [mark, ' ']).collect::<String>();
            for (x, mark) in (top.x + 1 - spaced.len() as i32 / 2..).zip(spaced.chars()) {
                grid.put(Point::new(x, top.y + 1), style.text(mark, color, PANEL));
            }
            return;
        }
        let left = top.x - (row(text, 0).count() as i32 - 1) / 2;
        let pixel = |lit: bool, y: usize| match (lit, y) {
            (false, _) => PANEL.backdrop(),
            (true, 0..2) => Color::WHITE.actor(),
            (true, _) => color.actor(),
        };
        for y in [0, 2, 4] {
            for (x, (upper, lower)) in (left..).zip(row(text, y).zip(row(text, y + 1))) {
                grid.put(
                    Point::new(x, top.y + y as i32 / 2),
                    style.pixels(pixel(upper, y), pixel(lower, y + 1)),
                );
            }
        }
    }
}
