//! Draws cells as a terminal would, for images. A pixel is an index into the xterm palette.

use crate::machine::{Color, Size};
use crate::terminal::Cell;
use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, LATIN_FONTS, UnicodeFonts};

pub const CELL: Size = Size::new(8, 16);

pub fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(|index| Color(index).theme_proof().rgb()).collect()
}

/// Eight rows of eight bits, lowest bit leftmost.
fn shape(cell: Cell) -> [u8; 8] {
    match cell.character() {
        None => std::array::from_fn(|y| {
            [0, 0x0f, 0xf0, 0xff][usize::from(cell.pattern() >> (y & 6) & 3)]
        }),
        Some('♥') => [0, 0x36, 0x7f, 0x7f, 0x3e, 0x1c, 0x08, 0],
        Some(mark) => {
            let found = BASIC_FONTS.get(mark).or_else(|| BLOCK_FONTS.get(mark));
            found
                .or_else(|| BOX_FONTS.get(mark))
                .or_else(|| LATIN_FONTS.get(mark))
                .unwrap_or_default()
        }
    }
}

/// Draws rows of `columns` cells.
pub fn rasterize(cells: &[Cell], columns: usize) -> Vec<u8> {
    let mut pixels = vec![0; cells.len() * CELL.area()];
    let (spans, _) = pixels.as_chunks_mut::<{ CELL.w as usize }>();
    for (row, band) in cells.chunks(columns).zip(spans.chunks_mut(columns * CELL.h as usize)) {
        for (x, &cell) in row.iter().enumerate() {
            let ink = cell.upper().0;
            let paper = cell.lower().0;
            for (y, bits) in shape(cell).into_iter().enumerate() {
                let span = match bits {
                    0 => [paper; 8],
                    0xff => [ink; 8],
                    _ => std::array::from_fn(|bit| if bits >> bit & 1 == 1 { ink } else { paper }),
                };
                band[2 * y * columns + x] = span;
                band[(2 * y + 1) * columns + x] = span;
            }
        }
    }
    pixels
}
