//! The fine look: Unicode 16's octants give a cell 2x4 pixels, but still only two colours.

use super::Cell;
use crate::machine::{Color, Layer, Pixel};
use std::sync::LazyLock;
use wide::i16x8;

/// The patterns that already had a character, and so are left out of the octants' block.
#[rustfmt::skip]
const OLDER: [(u8, char); 26] = [
    (0x00, ' '), (0x01, '\u{1cea8}'), (0x02, '\u{1ceab}'), (0x03, '\u{1fb82}'), (0x05, '▘'),
    (0x0a, '▝'), (0x0f, '▀'), (0x14, '\u{1fbe6}'), (0x28, '\u{1fbe7}'), (0x3f, '\u{1fb85}'),
    (0x40, '\u{1cea3}'), (0x50, '▖'), (0x55, '▌'), (0x5a, '▞'), (0x5f, '▛'), (0x80, '\u{1cea0}'),
    (0xa0, '▗'), (0xa5, '▚'), (0xaa, '▐'), (0xaf, '▜'), (0xc0, '▂'), (0xf0, '▄'), (0xf5, '▙'),
    (0xfa, '▟'), (0xfc, '▆'), (0xff, '█'),
];
const FIRST_OCTANT: u32 = 0x1cd00;

/// The character of each pattern, whose bits are its pixels in reading order, lowest first.
pub static OCTANTS: [char; 256] = {
    let mut glyphs = [' '; 256];
    let mut pattern = 0;
    let mut older = 0;
    while pattern < 256 {
        glyphs[pattern] = if OLDER[older].0 as usize == pattern {
            older += 1;
            OLDER[older - 1].1
        } else {
            char::from_u32(FIRST_OCTANT + (pattern - older) as u32).unwrap()
        };
        pattern += 1;
    }
    glyphs
};

/// How unlike each two colours look. Green counts most, as it does to the eye.
static DISTANCES: LazyLock<Box<[[u8; 256]; 256]>> = LazyLock::new(|| {
    let distance = |from: usize, to: usize| {
        let channels = Color(from as u8).rgb().into_iter().zip(Color(to as u8).rgb());
        let parts =
            channels.zip([5, 8, 3]).map(|((a, b), weight)| u32::from(a.abs_diff(b)) * weight);
        parts.sum::<u32>().div_ceil(16) as u8
    };
    Box::new(std::array::from_fn(|from| std::array::from_fn(|to| distance(from, to))))
});

/// The best cell for eight pixels in reading order. It depends on them alone, so a still object
/// changes only in the cells that something else enters.
#[inline]
pub fn fit(pixels: [Pixel; 8]) -> Cell {
    let lanes = i16x8::new(pixels.map(|pixel| pixel.bits() as i16));
    let like = |pixel: Pixel| lanes.simd_eq(i16x8::splat(pixel.bits() as i16)).to_bitmask() as u8;
    let first = like(pixels[0]);
    let other = pixels[first.trailing_ones() as usize % 8];
    if first | like(other) == u8::MAX {
        return Cell::octant(first, pixels[0].color(), other.color());
    }
    // The ink is the commonest colour of the highest layer, so an actor is never lost.
    let counts = pixels.map(|pixel| like(pixel).count_ones());
    let best = |rank: &dyn Fn(Pixel, u32) -> u32| {
        // Ties go by colour, not by place, or a moving figure would flicker between the two.
        let ranked = pixels
            .iter()
            .zip(counts)
            .map(|(&pixel, count)| rank(pixel, count) << 10 | u32::from(pixel.bits()));
        Pixel::from_bits(ranked.max().unwrap_or(0) as u16 & 0x3ff)
    };
    let ink = best(&|pixel, count| (pixel.layer() as u32) << 4 | count);
    let from_ink = &DISTANCES[usize::from(ink.color().0)];
    // The paper is the colour that would be missed most: one eye outweighs three pixels of sky.
    let paper = best(&|pixel, count| {
        (count * u32::from(from_ink[usize::from(pixel.color().0)])) << pixel.layer() as u32
    });
    let from_paper = &DISTANCES[usize::from(paper.color().0)];
    let is_ink = |pixel: Pixel| {
        // A pixel leans to its own side of an actor's outline.
        let far = |row: &[u8; 256], to: Pixel| {
            let across = (to.layer() == Layer::Actor) != (pixel.layer() == Layer::Actor);
            u32::from(row[usize::from(pixel.color().0)]) << u32::from(across)
        };
        far(from_ink, ink) <= far(from_paper, paper)
    };
    let pattern = pixels.iter().rfold(0, |bits, &pixel| bits << 1 | u8::from(is_ink(pixel)));
    Cell::octant(pattern, ink.color(), paper.color())
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const SKY: Pixel = Color::cube(0, 0, 2).backdrop();

    fn shown(cell: Cell) -> [Color; 8] {
        std::array::from_fn(
            |n| if cell.pattern() >> n & 1 == 1 { cell.upper() } else { cell.lower() },
        )
    }

    #[test]
    fn patterns_have_the_characters_that_unicode_names() {
        // BLOCK OCTANT-3, -23, -1235 and -2345678.
        let glyphs = [0x04, 0x06, 0x17, 0xfe].map(|pattern: usize| u32::from(OCTANTS[pattern]));
        assert_eq!(glyphs, [0x1cd00, 0x1cd01, 0x1cd0f, 0x1cde5]);
    }

    #[test]
    fn a_face_keeps_its_eye_at_the_edge_of_the_sky() {
        let skin = Color::cube(5, 4, 2).actor();
        let eye = Color::BLACK.actor();
        let colors = shown(fit([SKY, SKY, skin, skin, skin, eye, skin, skin]));
        assert_eq!(colors[2..], [skin, skin, skin, eye, skin, skin].map(Pixel::color));
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn two_colours_are_exact_and_a_lone_actor_pixel_always_shows(
            colors in any::<[u8; 8]>(), pattern in any::<u8>(), at in 0..8usize,
        ) {
            let two = std::array::from_fn(|n| Color(colors[usize::from(pattern >> n & 1)]).scenery());
            prop_assert_eq!(shown(fit(two)), two.map(Pixel::color));
            let mut busy = colors.map(|color| Color(color).scenery());
            busy[at] = Color(colors[at]).actor();
            prop_assert_eq!(shown(fit(busy))[at], Color(colors[at]));
        }
    }
}
