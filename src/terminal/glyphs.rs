//! The two sets of glyphs that the fine look is drawn in.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FineGlyphs {
    /// 2x4 pixels, from Unicode 16.
    #[default]
    Octants,
    /// 2x3 pixels, from Unicode 13. Many more terminals draw them.
    Sextants,
}

impl FineGlyphs {
    /// The better set is first.
    pub const ALL: [Self; 2] = [Self::Octants, Self::Sextants];

    pub fn name(self) -> &'static str {
        match self {
            Self::Octants => "octants",
            Self::Sextants => "sextants",
        }
    }
}

/// For each set of glyphs, whether a terminal draws it, if that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GlyphSupport([Option<bool>; FineGlyphs::ALL.len()]);

impl GlyphSupport {
    pub fn from_fn(draws: impl Fn(FineGlyphs) -> Option<bool>) -> Self {
        Self(FineGlyphs::ALL.map(draws))
    }
}

impl Index<FineGlyphs> for GlyphSupport {
    type Output = Option<bool>;

    fn index(&self, glyphs: FineGlyphs) -> &Option<bool> {
        &self.0[glyphs as usize]
    }
}

impl IndexMut<FineGlyphs> for GlyphSupport {
    fn index_mut(&mut self, glyphs: FineGlyphs) -> &mut Option<bool> {
        &mut self.0[glyphs as usize]
    }
}

/// The patterns that already had a character, and so are left out of the octants' block.
#[rustfmt::skip]
const OLDER_THAN_OCTANTS: [(u8, char); 26] = [
    (0x00, ' '), (0x01, '\u{1cea8}'), (0x02, '\u{1ceab}'), (0x03, '\u{1fb82}'), (0x05, '▘'),
    (0x0a, '▝'), (0x0f, '▀'), (0x14, '\u{1fbe6}'), (0x28, '\u{1fbe7}'), (0x3f, '\u{1fb85}'),
    (0x40, '\u{1cea3}'), (0x50, '▖'), (0x55, '▌'), (0x5a, '▞'), (0x5f, '▛'), (0x80, '\u{1cea0}'),
    (0xa0, '▗'), (0xa5, '▚'), (0xaa, '▐'), (0xaf, '▜'), (0xc0, '▂'), (0xf0, '▄'), (0xf5, '▙'),
    (0xfa, '▟'), (0xfc, '▆'), (0xff, '█'),
];
const FIRST_OCTANT: u32 = 0x1cd00;

/// The patterns that are left out of the sextants' block, because they already had a character.
const OLDER_THAN_SEXTANTS: [(u8, char); 4] = [(0x00, ' '), (0x15, '▌'), (0x2a, '▐'), (0x3f, '█')];
const FIRST_SEXTANT: u32 = 0x1fb00;

/// The character of each pattern, whose bits are its pixels in reading order, lowest first.
pub static OCTANTS: [char; 256] = glyph_table(FIRST_OCTANT, &OLDER_THAN_OCTANTS);
/// The character of each pattern, as in [`OCTANTS`].
pub static SEXTANTS: [char; 64] = glyph_table(FIRST_SEXTANT, &OLDER_THAN_SEXTANTS);

/// A block of Unicode has its patterns in order from `first`, without the `older` ones.
const fn glyph_table<const COUNT: usize>(first: u32, older: &[(u8, char)]) -> [char; COUNT] {
    let mut glyphs = [' '; COUNT];
    let mut pattern = 0;
    let mut skipped = 0;
    while pattern < COUNT {
        let (older_pattern, older_glyph) = older[skipped];
        glyphs[pattern] = if older_pattern as usize == pattern {
            skipped += 1;
            older_glyph
        } else {
            char::from_u32(first + (pattern - skipped) as u32).unwrap()
        };
        pattern += 1;
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_have_the_characters_that_unicode_names() {
        // BLOCK OCTANT-3, -23, -1235 and -2345678.
        let glyphs = [0x04, 0x06, 0x17, 0xfe].map(|pattern: usize| u32::from(OCTANTS[pattern]));
        assert_eq!(glyphs, [0x1cd00, 0x1cd01, 0x1cd0f, 0x1cde5]);
        // BLOCK SEXTANT-1, -35, -235, -1246 and -23456.
        let glyphs =
            [0x01, 0x14, 0x16, 0x2b, 0x3e].map(|pattern: usize| u32::from(SEXTANTS[pattern]));
        assert_eq!(glyphs, [0x1fb00, 0x1fb13, 0x1fb14, 0x1fb28, 0x1fb3b]);
    }
}
