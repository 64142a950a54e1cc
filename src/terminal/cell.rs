//! Character cells, packed in integers so that whole rows compare quickly.

use super::glyphs::{OCTANTS, SEXTANTS};
use crate::machine::ScreenColor;
use unicode_width::UnicodeWidthChar;

/// Where the lower colour and the code start among a cell's bits.
const LOWER_SHIFT: u32 = 24;
const CODE_SHIFT: u32 = 48;
const COLOR_MASK: u64 = (1 << LOWER_SHIFT) - 1;

/// The octant pattern of `▀`, whose code is 0. The other octants' codes follow.
const UPPER_HALF: u8 = 0x0f;
/// The sextants' codes lie where Unicode has control characters, which no cell holds.
const FIRST_SEXTANT: u16 = 0x80;
const FIRST_CHARACTER: u16 = 0xa0;
/// Added to ASCII, to keep it clear of the patterns. No character lies there.
const ASCII: u16 = 0xd800;
const ALL_SEXTANTS: u8 = 0x3f;

/// Two colours, and the code of a character or a pattern of pixels. A pattern's first pixel always
/// has the upper colour, so its other bits tell it. The encoder chooses its glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(super) u64);

/// What a cell shows in its upper colour. A pattern's bits are its pixels in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Character(char),
    /// 2x4 pixels. Half blocks and solid cells are among them.
    Octants(u8),
    /// 2x3 pixels.
    Sextants(u8),
}

impl Shape {
    /// Its glyph, or that of its opposite if it is pixels that are painted `inverted`.
    #[inline]
    pub fn glyph(self, inverted: bool) -> char {
        let flip = if inverted { u8::MAX } else { 0 };
        match self {
            Self::Character(character) => character,
            Self::Octants(pattern) => OCTANTS[usize::from(pattern ^ flip)],
            Self::Sextants(pattern) => SEXTANTS[usize::from((pattern ^ flip) & ALL_SEXTANTS)],
        }
    }
}

impl Cell {
    /// Equal to no real cell, because U+FFFF is no character.
    pub(super) const UNKNOWN: Self = Self(u64::MAX);

    const fn new(code: u16, upper: ScreenColor, lower: ScreenColor) -> Self {
        Self(upper.0 as u64 | (lower.0 as u64) << LOWER_SHIFT | (code as u64) << CODE_SHIFT)
    }

    pub const fn pixels(upper: ScreenColor, lower: ScreenColor) -> Self {
        Self::new(0, upper, lower)
    }

    pub const fn solid(color: ScreenColor) -> Self {
        Self::pixels(color, color)
    }

    /// Eight pixels, whose bits in `pattern` are set for `ink`.
    #[inline]
    pub const fn octants(pattern: u8, ink: ScreenColor, paper: ScreenColor) -> Self {
        let (pattern, upper, lower) =
            if pattern & 1 == 1 { (pattern, ink, paper) } else { (!pattern, paper, ink) };
        if pattern == u8::MAX || upper.0 == lower.0 {
            return Self::solid(upper);
        }
        Self::new(((pattern ^ UPPER_HALF) >> 1) as u16, upper, lower)
    }

    /// Six pixels, whose bits in `pattern` are set for `ink`.
    #[inline]
    pub const fn sextants(pattern: u8, ink: ScreenColor, paper: ScreenColor) -> Self {
        let (pattern, upper, lower) =
            if pattern & 1 == 1 { (pattern, ink, paper) } else { (!pattern, paper, ink) };
        let pattern = pattern & ALL_SEXTANTS;
        if pattern == ALL_SEXTANTS || upper.0 == lower.0 {
            return Self::solid(upper);
        }
        Self::new(FIRST_SEXTANT + (pattern >> 1) as u16, upper, lower)
    }

    /// Anything that is not one column wide becomes `?`, so no control character gets past it.
    #[inline]
    pub fn text(character: char, ink: ScreenColor, paper: ScreenColor) -> Self {
        let code = match character {
            '!'..='~' => ASCII | character as u16,
            '\u{a0}'..'\u{fffe}' if character.width() == Some(1) => character as u16,
            _ => ASCII | '?' as u16,
        };
        if character == ' ' { Self::solid(paper) } else { Self::new(code, ink, paper) }
    }

    /// A cell that a [cluster](super::Cluster) is written over. By itself it is blank.
    pub(super) const fn under_cluster(ink: ScreenColor, paper: ScreenColor) -> Self {
        Self::new(ASCII | ' ' as u16, ink, paper)
    }

    /// The same shape in other colours.
    pub fn recolored(self, recolor: impl Fn(ScreenColor) -> ScreenColor) -> Self {
        let upper = recolor(self.upper());
        let lower = recolor(self.lower());
        if upper == lower && !self.is_text() {
            Self::solid(upper)
        } else {
            Self::new(self.code(), upper, lower)
        }
    }

    const fn code(self) -> u16 {
        (self.0 >> CODE_SHIFT) as u16
    }

    #[inline]
    pub fn shape(self) -> Shape {
        match self.code() {
            code @ ..FIRST_SEXTANT => Shape::Octants((code as u8) << 1 ^ UPPER_HALF),
            code @ ..FIRST_CHARACTER => Shape::Sextants(((code - FIRST_SEXTANT) as u8) << 1 | 1),
            code => Shape::Character(char::from_u32(code.into()).unwrap_or(char::from(code as u8))),
        }
    }

    /// Its character, unless it is pixels.
    pub fn character(self) -> Option<char> {
        match self.shape() {
            Shape::Character(character) => Some(character),
            Shape::Octants(_) | Shape::Sextants(_) => None,
        }
    }

    /// Whether its upper colour can only be the ink.
    #[inline]
    pub fn is_upright_only(self) -> bool {
        // Text is, and so are octants whose opposite is among the rare.
        let opposite = !((self.code() as u8) << 1 ^ UPPER_HALF);
        let is_rare = matches!(opposite, 0x02 | 0x14 | 0x28 | 0x40 | 0x80);
        self.is_text() | (self.code() < FIRST_SEXTANT) & is_rare
    }

    /// Whether it can only be the paper. Six patterns have glyphs outside the octants' own block,
    /// which are rare: kitty draws some as empty boxes. Their opposites are painted instead.
    #[inline]
    pub const fn is_inverted_only(self) -> bool {
        self.code() == ((0x01 ^ UPPER_HALF) >> 1) as u16
    }

    /// Whether it is a space or a half block.
    pub const fn is_halves(self) -> bool {
        self.code() == 0
    }

    /// The upper pixel, or the character's colour.
    pub const fn upper(self) -> ScreenColor {
        ScreenColor((self.0 & COLOR_MASK) as u32)
    }

    /// The lower pixel, or the colour behind the character.
    pub const fn lower(self) -> ScreenColor {
        ScreenColor((self.0 >> LOWER_SHIFT & COLOR_MASK) as u32)
    }

    pub const fn is_text(self) -> bool {
        self.code() >= FIRST_CHARACTER
    }

    pub const fn is_solid(self) -> bool {
        self.0 == Self::solid(self.upper()).0
    }
}
