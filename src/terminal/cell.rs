//! Character cells, packed in integers so that whole rows compare quickly.

use crate::machine::{Color, Point, Rect, Size};
use unicode_width::UnicodeWidthChar;

/// Two colours and a character. Without a character the colours are an upper and a lower pixel,
/// and the encoder chooses the glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(super) u32);

impl Cell {
    /// Equal to no real cell, because U+FFFF is no character.
    pub(super) const UNKNOWN: Self = Self(u32::MAX);

    pub const fn pixels(upper: Color, lower: Color) -> Self {
        Self(upper.0 as u32 | (lower.0 as u32) << 8)
    }

    pub const fn solid(color: Color) -> Self {
        Self::pixels(color, color)
    }

    /// Anything that is not one column wide becomes `?`. This is where users' text is made safe
    /// to send: no control character gets past it.
    #[inline]
    pub fn text(mark: char, ink: Color, paper: Color) -> Self {
        let plain = match mark.is_ascii() {
            true => mark.is_ascii_graphic(),
            false => mark < '\u{fffe}' && mark.width() == Some(1),
        };
        match mark {
            ' ' => Self::solid(paper),
            _ => Self(Self::pixels(ink, paper).0 | (if plain { mark } else { '?' } as u32) << 16),
        }
    }

    pub fn mark(self) -> Option<char> {
        char::from_u32(self.0 >> 16).filter(|&mark| mark != '\0')
    }

    /// The upper pixel, or the character's colour.
    pub const fn upper(self) -> Color {
        Color(self.0 as u8)
    }

    /// The lower pixel, or the colour behind the character.
    pub const fn lower(self) -> Color {
        Color((self.0 >> 8) as u8)
    }

    pub const fn is_text(self) -> bool {
        self.0 >> 16 != 0
    }

    pub const fn is_solid(self) -> bool {
        self.0 == Self::solid(self.upper()).0
    }
}

/// A screenful of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    pub(super) cells: Vec<Cell>,
}

impl Grid {
    /// The largest window that is drawn. A larger one is used up to this size.
    pub const MAX: Size = Size::new(512, 200);

    pub fn new(size: Size, fill: Cell) -> Self {
        let size = Size::new(size.w.clamp(0, Self::MAX.w), size.h.clamp(0, Self::MAX.h));
        Self { size, cells: vec![fill; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&self) -> Rect {
        Rect::at(Point::ZERO, self.size)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.size.w) as usize..][..self.size.w as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [Cell] {
        &mut self.cells[(y * self.size.w) as usize..][..self.size.w as usize]
    }

    pub fn put(&mut self, at: Point, cell: Cell) {
        if let Some(index) = self.size.index(at) {
            self.cells[index] = cell;
        }
    }

    pub fn fill(&mut self, area: Rect, cell: Cell) {
        let Some(area) = area.overlap(self.area()) else { return };
        for y in area.y..area.y + area.h {
            self.row_mut(y)[area.x as usize..][..area.w as usize].fill(cell);
        }
    }
}
