//! Character cells, packed in integers so that whole rows compare quickly.

use crate::machine::Color;
use unicode_width::UnicodeWidthChar;

/// The pattern of `▀`.
const UPPER_HALF: u8 = 0x0f;
/// Added to ASCII, to keep it clear of the patterns. No character lies there.
const ASCII: u32 = 0xd800;

/// Two colours, and a character or a pattern of pixels. A pattern's first pixel always has the
/// upper colour, so the other seven bits tell it. The encoder chooses its glyph.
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

    /// Eight pixels, whose bits in `pattern` are set for `ink`.
    #[inline]
    pub const fn octant(pattern: u8, ink: Color, paper: Color) -> Self {
        let (pattern, upper, lower) =
            if pattern & 1 == 1 { (pattern, ink, paper) } else { (!pattern, paper, ink) };
        if pattern == u8::MAX || upper.0 == lower.0 {
            return Self::solid(upper);
        }
        Self(Self::pixels(upper, lower).0 | ((pattern ^ UPPER_HALF) as u32) << 15)
    }

    /// Anything that is not one column wide becomes `?`, so no control character gets past it.
    #[inline]
    pub fn text(character: char, ink: Color, paper: Color) -> Self {
        let code = match character {
            '!'..='~' => ASCII | character as u32,
            '\u{80}'..'\u{fffe}' if character.width() == Some(1) => character as u32,
            _ => ASCII | '?' as u32,
        };
        if character == ' ' {
            Self::solid(paper)
        } else {
            Self(Self::pixels(ink, paper).0 | code << 16)
        }
    }

    /// A cell that a [cluster](super::Cluster) is written over. By itself it is blank.
    pub(super) const fn under_cluster(ink: Color, paper: Color) -> Self {
        Self(Self::pixels(ink, paper).0 | (ASCII | ' ' as u32) << 16)
    }

    /// Its character, unless it is pixels.
    pub fn character(self) -> Option<char> {
        let code = self.0 >> 16;
        self.is_text().then(|| char::from_u32(code).unwrap_or(char::from(code as u8)))
    }

    /// Which of its eight pixels have the upper colour, unless it is text.
    pub const fn pattern(self) -> u8 {
        (self.0 >> 15) as u8 & !1 ^ UPPER_HALF
    }

    /// Whether its upper colour can only be the ink.
    #[inline]
    pub const fn is_upright_only(self) -> bool {
        // Text is, and so are patterns whose opposite is among the rare.
        let pattern = !self.pattern();
        self.is_text() | matches!(pattern, 0x02 | 0x14 | 0x28 | 0x40 | 0x80)
    }

    /// Whether it can only be the paper. Six patterns have glyphs outside the octants' own block,
    /// which are rare: kitty draws some as empty boxes. Their opposites are painted instead.
    #[inline]
    pub const fn is_inverted_only(self) -> bool {
        self.0 >> 16 == (0x01 ^ UPPER_HALF as u32) >> 1
    }

    /// Whether it is a space or a half block.
    pub const fn is_halves(self) -> bool {
        self.0 >> 16 == 0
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
        self.0 >> 23 != 0
    }

    pub const fn is_solid(self) -> bool {
        self.0 == Self::solid(self.upper()).0
    }
}
