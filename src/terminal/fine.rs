//! The fine look: a cell has 2x4 or 2x3 pixels, but still only two colours.

use crate::machine::{Color, ColorTable, Layer, Pixel};
use std::array::from_fn;
use wide::i16x8;

/// Pixels in two colours. The bits of `pattern` are the pixels in reading order, set for `ink`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwoColors {
    pub pattern: u8,
    pub ink: Color,
    pub paper: Color,
}

/// The best two colours for up to eight pixels in reading order. They depend on those alone, so a
/// still object changes only in the cells that something else enters.
#[inline(always)]
pub fn fit<const COUNT: usize>(pixels: [Pixel; COUNT], color_table: ColorTable) -> TwoColors {
    // The spare lanes have a layer that no pixel has.
    let lanes = to_lanes::<COUNT>(|index| pixels[index].bits() as i16, -1);
    let like = |pixel: Pixel| lanes.simd_eq(i16x8::splat(pixel.bits() as i16)).to_bitmask() as u8;
    let first = like(pixels[0]);
    let other = pixels[first.trailing_ones() as usize % COUNT];
    if first | like(other) == u8::MAX >> (8 - COUNT) {
        return TwoColors { pattern: first, ink: pixels[0].color(), paper: other.color() };
    }
    fit_many_colors(pixels, from_fn(|index| like(pixels[index]).count_ones()), color_table)
}

/// `counts` says how many of the pixels are like each.
fn fit_many_colors<const COUNT: usize>(
    pixels: [Pixel; COUNT],
    counts: [u32; COUNT],
    color_table: ColorTable,
) -> TwoColors {
    let rgbs: [[u8; 3]; COUNT] = from_fn(|index| color_table.get(pixels[index].color()).rgb().0);
    let channels: [i16x8; 3] =
        from_fn(|channel| to_lanes::<COUNT>(|index| rgbs[index][channel].into(), 0));
    // This is `Rgb::distance`, for all the pixels at once.
    let distances_from = |from: Pixel| {
        let rgb = color_table.get(from.color()).rgb().0;
        let gap = |channel: usize| (channels[channel] - i16::from(rgb[channel])).abs();
        ((gap(0) * 5 + gap(1) * 8 + gap(2) * 3 + 15) >> 4_i32).to_array()
    };
    // The ink is the commonest colour of the highest layer, so an actor is never lost.
    let ink = best(pixels, |index| (pixels[index].layer() as u32) << 4 | counts[index]);
    let from_ink = distances_from(ink);
    // The paper is the colour that would be missed most: one eye outweighs three pixels of sky.
    let paper = best(pixels, |index| {
        (counts[index] * from_ink[index] as u32) << pixels[index].layer() as u32
    });
    let from_paper = distances_from(paper);
    let mut pattern = 0;
    for (index, pixel) in pixels.into_iter().enumerate() {
        // A pixel leans to its own side of an actor's outline.
        let crosses =
            |to: Pixel| u32::from((to.layer() == Layer::Actor) != (pixel.layer() == Layer::Actor));
        let is_ink = from_ink[index] << crosses(ink) <= from_paper[index] << crosses(paper);
        pattern |= u8::from(is_ink) << index;
    }
    TwoColors { pattern, ink: ink.color(), paper: paper.color() }
}

/// The pixel whose index has the highest `rank`. Ties go by colour, not by place, or a moving
/// figure would flicker between the two.
#[inline]
fn best<const COUNT: usize>(pixels: [Pixel; COUNT], rank: impl Fn(usize) -> u32) -> Pixel {
    let ranked = (0..COUNT).map(|index| rank(index) << 16 | u32::from(pixels[index].bits()));
    Pixel::from_bits(ranked.max().unwrap_or(0) as u16)
}

#[inline]
fn to_lanes<const COUNT: usize>(value: impl Fn(usize) -> i16, spare: i16) -> i16x8 {
    i16x8::new(from_fn(|lane| if lane < COUNT { value(lane) } else { spare }))
}

/// Makes the three rows of a sextant from four, by merging the middle two. Cameras move by whole
/// cells, so the same rows of the stage are always merged, and scenery does not shimmer.
#[inline]
pub fn merge_middle_rows(pixels: [Pixel; 8]) -> [Pixel; 6] {
    let left = merge_middle([pixels[0], pixels[2], pixels[4], pixels[6]]);
    let right = merge_middle([pixels[1], pixels[3], pixels[5], pixels[7]]);
    [pixels[0], pixels[1], left, right, pixels[6], pixels[7]]
}

/// Of the middle two pixels of a column, the one that would be missed more.
#[inline]
fn merge_middle([top, upper, lower, bottom]: [Pixel; 4]) -> Pixel {
    if upper == lower {
        return upper;
    }
    // A pixel that is like its outer neighbour is still seen there, so a lone thin line stays.
    let worth = |pixel: Pixel, outer: Pixel| {
        (pixel != outer, pixel.layer(), pixel.color().luma().abs_diff(outer.color().luma()))
    };
    if worth(lower, bottom) > worth(upper, top) { lower } else { upper }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::{Rgb, ScenePalette};
    use proptest::prelude::*;

    const SKY: Pixel = Color::cube(0, 0, 2).backdrop();

    fn shown<const COUNT: usize>(
        pixels: [Pixel; COUNT],
        color_table: ColorTable,
    ) -> [Color; COUNT] {
        let TwoColors { pattern, ink, paper } = fit(pixels, color_table);
        from_fn(|index| if pattern >> index & 1 == 1 { ink } else { paper })
    }

    #[test]
    fn a_face_keeps_its_eye_at_the_edge_of_the_sky() {
        let skin = Color::cube(5, 4, 2).actor();
        let eye = Color::BLACK.actor();
        let colors = shown([SKY, SKY, skin, skin, skin, eye, skin, skin], ColorTable::XTERM);
        assert_eq!(colors[2..], [skin, skin, skin, eye, skin, skin].map(Pixel::color));
    }

    #[test]
    fn shades_with_one_stand_in_are_told_apart_by_their_own_looks() {
        let mut palette = ScenePalette::default();
        let [brown, browner, blue] = [0x402810, 0x44280c, 0x102850]
            .map(|hex| palette.add(Color::grey(3), Rgb::hex(hex)).scenery());
        let colors = shown([brown, brown, brown, browner, blue, blue], palette.color_table());
        assert_eq!(colors, [brown, brown, brown, brown, blue, blue].map(Pixel::color));
    }

    #[test]
    fn sextants_keep_a_line_of_one_pixel_in_any_row() {
        let line = Color::grey(2).backdrop();
        for row in 0..4 {
            let pixels = from_fn(|index| if index / 2 == row { line } else { SKY });
            let kept = merge_middle_rows(pixels).into_iter().filter(|&pixel| pixel == line);
            assert_eq!(kept.count(), 2, "row {row}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn two_colours_are_exact_and_a_lone_actor_pixel_always_shows(
            colors in any::<[u8; 8]>(), pattern in any::<u8>(), at in 0..8usize,
        ) {
            let colors = colors.map(|index| Color(index.into()));
            let two: [Pixel; 8] =
                from_fn(|n| colors[usize::from(pattern >> n & 1)].scenery());
            prop_assert_eq!(shown(two, ColorTable::XTERM), two.map(Pixel::color));
            let mut busy = colors.map(Color::scenery);
            busy[at] = colors[at].actor();
            prop_assert_eq!(shown(busy, ColorTable::XTERM)[at], colors[at]);
            prop_assert!(shown(merge_middle_rows(busy), ColorTable::XTERM).contains(&colors[at]));
        }
    }
}
