//! A moonlit valley: a mountain, wooded hills that come nearer as they go down, and a clearing.

use super::brush::{Brush, MIDDLE, MountainColors};
use crate::games::specbong::art::assets::ASSETS;
use crate::games::specbong::level::Sky;
use crate::machine::{Color, Palette, Point, disc_points};
use std::ops::RangeInclusive;

const CABIN_VARIANT: usize = 0;
/// The variant that has a full moon, and a frozen lake for its landmark.
const LAKE_VARIANT: usize = 3;

pub fn paint(brush: &mut Brush, sky: Sky) {
    let sky = ASSETS.palette(sky.word());
    let [far_field, clearing_field, near_field, foreground] = sky.array("field");
    let mountains = MountainColors::of(sky);
    let [lit_snow, _] = mountains.cap;
    let mist = sky.color("mist");
    let mirror = brush.mirror();
    let treeline = brush.row_at_percent(40);

    brush.sky(-24..treeline, sky.list("air"));
    brush.stars(brush.row_at_percent(16), lit_snow);
    moon(brush, Point::new(MIDDLE + 27 * mirror, 5), sky);

    brush.repeat_across(50..=90, |brush, x| {
        let height = brush.random(18..=30);
        brush.mountain(x, treeline + 4 - height, height, mountains);
    });
    let summit_x = MIDDLE - mirror * brush.random(2..=18);
    let summit_y = brush.row_at_percent(12);
    brush.mountain(summit_x, summit_y, treeline + 4 - summit_y, mountains);
    brush.mist(treeline - 16..treeline, mist, 45);
    woods(brush, treeline, 7..=12, 5..=10, sky.array("woods"));

    let clearing = brush.row_at_percent(62);
    brush.hills(treeline + 9, 3, 50, far_field);
    brush.hills((treeline + 9 + clearing) / 2, 3, 44, clearing_field);
    brush.hills(clearing + 6, 3, 56, near_field);
    brush.repeat_across(20..=48, |brush, x| {
        let foot = brush.random(treeline + 14..=clearing.max(treeline + 14));
        let height = brush.random(9..=14);
        // Behind the stage, its floors would cut a small tree into blots.
        if !(-6..2 * MIDDLE + 6).contains(&x) {
            brush.pine(x, foot, height, sky.array("woods"));
        }
    });
    landmark(brush, 26 + mirror * 12, clearing, mountains.cap);

    woods(brush, brush.row_at_percent(80), 13..=22, 7..=16, sky.array("middle-trees"));
    brush.hills(brush.row_at_percent(85), 2, 40, foreground);
    brush.repeat_across(26..=52, |brush, x| {
        let height = brush.random(24..=40);
        brush.pine(x, brush.bottom(), height, sky.array("near-trees"));
    });
}

fn moon(brush: &mut Brush, centre: Point, sky: &Palette) {
    const RADIUS: i32 = 5;
    brush.glow(centre, 3 * RADIUS, sky.color("moonlight"), 24);
    let shadow = Point::new(3 + brush.variant as i32, -2);
    let is_shaded = |offset: Point| {
        brush.variant != LAKE_VARIANT && disc_points(RADIUS).any(|dark| dark + shadow == offset)
    };
    for offset in Vec::from_iter(disc_points(RADIUS).filter(|&offset| !is_shaded(offset))) {
        brush.frame.plot(centre + offset, sky.color("moon").backdrop());
    }
}

fn landmark(brush: &mut Brush, left: i32, clearing: i32, [lit_snow, shaded_snow]: [Color; 2]) {
    if brush.variant == LAKE_VARIANT {
        brush.oval(left + 14, clearing - 2, 34, 4, shaded_snow);
        brush.oval(left + 6, clearing - 2, 6, 1, lit_snow);
        return;
    }
    if brush.variant == CABIN_VARIANT {
        let lamplight = ASSETS.palette("forest-landscape").color("lamplight");
        brush.glow(Point::new(left + 14, clearing - 3), 22, lamplight, 16);
    }
    let landmarks: [_; LAKE_VARIANT] =
        ASSETS.sheet("forest-landmarks").array_with(&[('2', shaded_snow)]);
    brush.landmark(left, clearing + 2, &landmarks[brush.variant]);
}

/// A line of trees, on ground of their own colour.
fn woods(
    brush: &mut Brush,
    foot: i32,
    heights: RangeInclusive<i32>,
    spacing: RangeInclusive<i32>,
    [lit, shaded]: [Color; 2],
) {
    brush.repeat_across(spacing, |brush, x| {
        let height = brush.random(heights.clone());
        brush.pine(x, foot + 2, height, [lit, shaded]);
    });
    brush.fill_below(foot, shaded);
}
