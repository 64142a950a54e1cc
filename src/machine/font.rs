//! A small font for writing in pixels. Its glyphs are in `assets/machine/font.txt`.

use super::{Assets, Frame, Pixel, Point, Size, Sprite, assets};
use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

static ASSETS: Assets = assets!("machine": "font");
const CHARACTERS: RangeInclusive<char> = '!'..='Z';
const GLYPH_COUNT: usize = *CHARACTERS.end() as usize - *CHARACTERS.start() as usize + 1;
/// The blank pixels between two glyphs.
const LETTER_GAP: i32 = 1;
const SPACE_WIDTH: i32 = 2;

/// Capitals, digits and punctuation, five pixels high. Every digit is four pixels wide.
///
/// Unlike a [label](Frame::label), this writing is part of the picture: it is enlarged with the
/// frame, and other things can be drawn over it.
///
/// ```
/// use halfblock::machine::{Color, Frame, PixelFont, Point, Size};
///
/// let font = PixelFont::get();
/// let mut frame = Frame::default();
/// frame.begin(Size::new(80, 46), Point::ZERO, Color::BLACK);
/// font.write(&mut frame, Point::new(2, 2), format_args!("LAP {}", 3), Color::WHITE.scenery());
/// assert_eq!(font.measure(42), Size::new(9, 5));
/// ```
#[derive(Debug)]
pub struct PixelFont {
    glyphs: [Sprite; GLYPH_COUNT],
}

impl PixelFont {
    /// The height of every glyph, in pixels.
    pub const HEIGHT: i32 = 5;

    /// The font. The first call allocates, so make it in [`Show::new`](super::Show::new).
    pub fn get() -> &'static Self {
        static FONT: LazyLock<PixelFont> =
            LazyLock::new(|| PixelFont { glyphs: ASSETS.sheet("font").array() });
        &FONT
    }

    /// The picture of `character`, in white. A lower-case letter gives its capital, and `*` is a
    /// round dot as wide as a digit. The font has nothing outside ASCII's `!` to `Z`.
    pub fn glyph(&self, character: char) -> Option<&Sprite> {
        let code = character.to_ascii_uppercase() as usize;
        self.glyphs.get(code.checked_sub(*CHARACTERS.start() as usize)?)
    }

    /// Writes one line, with its top left corner at `corner`. A character that the font lacks
    /// leaves a space.
    pub fn write(&self, frame: &mut Frame, corner: Point, text: impl Display, pixel: Pixel) {
        self.lay_out(text, |glyph, x| frame.stamp(glyph, corner + Point::new(x, 0), |_| pixel));
    }

    /// The size that [`Self::write`] would cover.
    pub fn measure(&self, text: impl Display) -> Size {
        Size::new(self.lay_out(text, |_, _| {}), Self::HEIGHT)
    }

    /// Gives each glyph to `place` with its distance from the left, and returns the line's width.
    fn lay_out(&self, text: impl Display, place: impl FnMut(&Sprite, i32)) -> i32 {
        let mut cursor = Cursor { font: self, x: 0, place };
        // The cursor never fails. If `text` does, the line ends there.
        _ = write!(cursor, "{text}");
        (cursor.x - LETTER_GAP).max(0)
    }
}

/// Takes formatted text a character at a time, so that writing allocates nothing.
struct Cursor<'a, F> {
    font: &'a PixelFont,
    x: i32,
    place: F,
}

impl<F: FnMut(&Sprite, i32)> Write for Cursor<'_, F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            let glyph = self.font.glyph(character);
            if let Some(glyph) = glyph {
                (self.place)(glyph, self.x);
            }
            self.x += glyph.map_or(SPACE_WIDTH, |glyph| glyph.size().w) + LETTER_GAP;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Color;

    #[test]
    fn every_glyph_is_different_and_five_high_and_digits_are_four_wide() {
        let glyphs = CHARACTERS.map(|character| PixelFont::get().glyph(character).unwrap());
        let glyphs = Vec::from_iter(glyphs);
        for (index, (glyph, character)) in glyphs.iter().zip(CHARACTERS).enumerate() {
            assert_eq!(glyph.size().h, PixelFont::HEIGHT, "{character}");
            assert!(!glyphs[..index].contains(glyph), "{character}");
            assert!(glyph.size().w == 4 || !character.is_ascii_digit(), "{character}");
        }
    }

    #[test]
    fn a_line_is_written_in_capitals_with_a_space_for_an_unknown_character() {
        let font = PixelFont::get();
        let ink = Color::WHITE.actor();
        let mut frame = Frame::default();
        frame.begin(font.measure("hié7"), Point::new(3, 3), Color::BLACK);
        let allocations = allocation_counter::measure(|| {
            font.write(&mut frame, Point::new(3, 3), format_args!("hié{}", 7), ink);
        });
        assert_eq!(allocations.count_total, 0);
        let rows = frame.pixels().chunks(frame.size().w as usize).map(|row| {
            String::from_iter(row.iter().map(|&pixel| if pixel == ink { '#' } else { '.' }))
        });
        let expected = [
            "#..#.###....####",
            "#..#..#........#",
            "####..#.......#.",
            "#..#..#......#..",
            "#..#.###.....#..",
        ];
        assert_eq!(Vec::from_iter(rows), expected);
        assert_eq!(font.measure("").w, 0);
    }
}
