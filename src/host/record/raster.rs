//! Draws cells as a terminal would, for images.

use crate::machine::{ScreenColor, Size};
use crate::terminal::{Cell, Shape};
use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, LATIN_FONTS, UnicodeFonts};

pub const CELL: Size = Size::new(8, 16);
const CELL_ROWS: usize = CELL.h as usize;

/// A cell's rows of eight bits, lowest bit leftmost.
fn bitmap(cell: Cell) -> [u8; CELL_ROWS] {
    let blocks = |pattern: u8, rows: usize| {
        std::array::from_fn(|y| {
            let row = (2 * y + 1) * rows / (2 * CELL_ROWS);
            [0, 0x0f, 0xf0, 0xff][usize::from(pattern >> (2 * row) & 3)]
        })
    };
    match cell.shape() {
        Shape::Octants(pattern) => blocks(pattern, 4),
        Shape::Sextants(pattern) => blocks(pattern, 3),
        Shape::Character(character) => {
            let rows = letter(character);
            std::array::from_fn(|y| rows[y / 2])
        }
    }
}

fn letter(character: char) -> [u8; 8] {
    if character == '♥' {
        return [0, 0x36, 0x7f, 0x7f, 0x3e, 0x1c, 0x08, 0];
    }
    BASIC_FONTS
        .get(character)
        .or_else(|| BLOCK_FONTS.get(character))
        .or_else(|| BOX_FONTS.get(character))
        .or_else(|| LATIN_FONTS.get(character))
        .unwrap_or_default()
}

/// Draws rows of `columns` cells. `pixel` gives what the image holds for a colour.
pub fn rasterize<Pixel: Copy + Default>(
    cells: &[Cell],
    columns: usize,
    pixel: impl Fn(ScreenColor) -> Pixel,
) -> Vec<Pixel> {
    let mut pixels = vec![Pixel::default(); cells.len() * CELL.area()];
    let (spans, _) = pixels.as_chunks_mut::<{ CELL.w as usize }>();
    for (row, band) in cells.chunks(columns).zip(spans.chunks_mut(columns * CELL_ROWS)) {
        for (x, &cell) in row.iter().enumerate() {
            let ink = pixel(cell.upper());
            let paper = pixel(cell.lower());
            for (y, bits) in bitmap(cell).into_iter().enumerate() {
                band[y * columns + x] = match bits {
                    0 => [paper; 8],
                    0xff => [ink; 8],
                    _ => std::array::from_fn(|bit| if bits >> bit & 1 == 1 { ink } else { paper }),
                };
            }
        }
    }
    pixels
}
