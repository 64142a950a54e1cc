//! A moonlit valley: a mountain, wooded hills that come nearer as they go down, and a clearing.

use super::brush::{Brush, MIDDLE, MountainColors};
use crate::games::specbong::art::assets::ASSETS;
use crate::games::specbong::level::Sky;
use crate::machine::Color;
use std::ops::RangeInclusive;

/// The variant that has a full moon, and a frozen lake for its landmark.
const LAKE_VARIANT: usize = 3;

pub fn paint(brush: &mut Brush, sky: Sky) {
    let sky = ASSETS.palette(sky.word());
    let palette = ASSETS.palette("forest-landscape");
    let [high_air, far_snow] = sky.array("air");
    let mountains = MountainColors::of(sky);
    let [lit_snow, shaded_snow] = mountains.cap;
    let far_trees = sky.color("woods");
    let mirror = brush.mirror();

    brush.fill_all(high_air);
    brush.stars(brush.row_at_percent(22), lit_snow);
    brush.hills(brush.row_at_percent(16), 2, 60, far_snow);
    let moon_x = MIDDLE + 27 * mirror;
    brush.disc(moon_x, 5, 5, sky.color("moon"));
    if brush.variant != LAKE_VARIANT {
        // A disc of sky makes a crescent of it.
        brush.disc(moon_x + 3 + brush.variant as i32, 3, 5, high_air);
    }

    let treeline = brush.row_at_percent(40);
    brush.repeat_across(50..=90, |brush, x| {
        let height = brush.random(18..=30);
        brush.mountain(x, treeline + 4 - height, height, mountains);
    });
    let summit_x = MIDDLE - mirror * brush.random(2..=18);
    let summit_y = brush.row_at_percent(12);
    brush.mountain(summit_x, summit_y, treeline + 4 - summit_y, mountains);
    woods(brush, treeline, 7..=12, 5..=10, far_trees);

    let clearing = brush.row_at_percent(62);
    brush.hills(treeline + 9, 3, 50, far_snow);
    brush.repeat_across(20..=48, |brush, x| {
        let foot = brush.random(treeline + 14..=clearing.max(treeline + 14));
        let height = brush.random(9..=14);
        // Behind the stage, its floors would cut a small tree into blots.
        if !(-6..2 * MIDDLE + 6).contains(&x) {
            brush.pine(x, foot, height, far_trees);
        }
    });
    let left = 26 + mirror * 12;
    if brush.variant == LAKE_VARIANT {
        brush.oval(left + 14, clearing - 2, 34, 4, shaded_snow);
        brush.oval(left + 6, clearing - 2, 6, 1, lit_snow);
    } else {
        let landmarks: [_; LAKE_VARIANT] =
            ASSETS.sheet("forest-landmarks").array_with(&[('2', shaded_snow)]);
        brush.landmark(left, clearing + 2, &landmarks[brush.variant]);
    }

    woods(brush, brush.row_at_percent(80), 13..=22, 7..=16, palette.color("middle-trees"));
    brush.hills(brush.row_at_percent(85), 2, 40, far_snow);
    brush.repeat_across(26..=52, |brush, x| {
        let height = brush.random(24..=40);
        brush.pine(x, brush.bottom(), height, palette.color("near-trees"));
    });
}

/// A line of trees, on ground of their own colour.
fn woods(
    brush: &mut Brush,
    foot: i32,
    heights: RangeInclusive<i32>,
    spacing: RangeInclusive<i32>,
    color: Color,
) {
    brush.repeat_across(spacing, |brush, x| {
        let height = brush.random(heights.clone());
        brush.pine(x, foot + 2, height, color);
    });
    brush.fill_below(foot, color);
}
