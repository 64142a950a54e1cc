//! Inside the glacier: a roof of stalactites, a shaft of old ice with something frozen in it,
//! and crystals.

use super::brush::{Brush, MIDDLE};
use crate::games::specbong::art::assets::ASSETS;
use crate::machine::{Color, Palette, Point};

pub fn paint(brush: &mut Brush) {
    let palette = ASSETS.palette("cave-landscape");
    let (rock, near_rock) = (palette.color("rock"), palette.array("near-rock"));
    let bottom = brush.bottom();
    brush.sky(0..bottom, palette.list("air"));
    // Each pillar is two spikes that overlap at its waist.
    brush.repeat_across(26..=50, |brush, x| {
        let waist = brush.random(bottom / 4..=bottom * 3 / 4);
        let half_base = brush.random(7..=14);
        brush.spike(x, waist + 14, -waist - 14, half_base, rock);
        brush.spike(x, waist - 14, bottom - waist + 14, half_base, rock);
    });
    ice_shaft(brush, palette);
    roof(brush, palette);
    // Stalactites, and then stalagmites.
    brush.repeat_across(5..=13, |brush, x| {
        let length = brush.random(4..=20);
        let half_base = brush.random(2..=5);
        brush.lit_spike(Point::new(x, length), -length - 1, half_base, near_rock);
    });
    brush.repeat_across(9..=24, |brush, x| {
        let height = brush.random(10..=30);
        let half_base = brush.random(3..=7);
        brush.lit_spike(Point::new(x, bottom - height), height, half_base, near_rock);
    });
    let ground = bottom - 9;
    brush.repeat_across(14..=26, |brush, x| {
        // Behind the stage they keep to the ground, where they cannot be taken for a prize.
        let is_behind_stage = (-8..2 * MIDDLE + 8).contains(&x);
        let y = if is_behind_stage { ground } else { brush.random(bottom / 4..=ground + 1) };
        let is_violet = y != ground && brush.random(0..=1) == 0;
        let colors = palette.array(if is_violet { "violet-crystal" } else { "blue-crystal" });
        brush.lit_spike(Point::new(x, y + 8), -8, 7, near_rock);
        crystals(brush, x, y, colors);
    });
}

/// The rock over the stage, and over that the glacier and the night, which tall windows show.
fn roof(brush: &mut Brush, palette: &Palette) {
    let mut layer = |color, bottom: i32, bump_height| {
        let area = brush.area;
        brush.rect(area.x, area.y, area.w, bottom - area.y, color);
        brush.repeat_across(12..=26, |brush, x| {
            let half_width = brush.random(8..=18);
            brush.oval(x, bottom - 1, half_width, bump_height, color);
        });
    };
    let [_, shaded_rock] = palette.array("near-rock");
    layer(shaded_rock, 0, 0);
    layer(palette.color("old-ice"), -9, 3);
    layer(palette.color("blue-ice"), -18, 2);
    layer(palette.color("glint"), -27, 2);
    layer(palette.color("void"), -32, 4);
    brush.stars(-36, palette.color("glint"));
}

/// Ice that has flowed down from a hole in the roof, and widens round the landmark that it caught.
fn ice_shaft(brush: &mut Brush, palette: &Palette) {
    let (middle, percent_down) = [(44, 50), (46, 60), (40, 53), (40, 62)][brush.variant];
    let widest_row = brush.row_at_percent(percent_down);
    let mut left_wobble = 0;
    let mut right_wobble = 0;
    for y in (0..brush.bottom()).step_by(2) {
        let bulge = (22 - (y - widest_row).pow(2) / 48).max(0);
        let half = 7 + y / 24 + bulge;
        left_wobble = (left_wobble + brush.random(-1..=1)).clamp(-3, 3);
        right_wobble = (right_wobble + brush.random(-1..=1)).clamp(-3, 3);
        let width = 2 * half - left_wobble + right_wobble;
        brush.rect(middle - half + left_wobble, y, width, 2, palette.color("old-ice"));
        let core = middle - half / 2 + right_wobble;
        brush.rect(core, y, half + left_wobble / 2, 2, palette.color("clear-ice"));
        if y % 14 == 0 {
            let x = middle + brush.random(4 - half..=half - 4);
            let length = brush.random(4..=9);
            brush.rect(x, y - length, 1, length, palette.color("glint"));
        }
    }
    brush.glow(Point::new(middle, widest_row), 30, palette.color("daylight"), 14);
    let landmark = &ASSETS.sheet("cave-landmarks").array::<4>()[brush.variant];
    brush.landmark(middle - landmark.size().w, widest_row + 10, landmark);
}

fn crystals(brush: &mut Brush, x: i32, foot: i32, [lit, shaded]: [Color; 2]) {
    brush.glow(Point::new(x, foot - 4), 11, lit, 22);
    for (aside, heights) in [(-3, 3..=6), (3, 3..=7), (0, 7..=11)] {
        let height = brush.random(heights);
        brush.rect(x + aside - 1, foot - height + 1, 3, height, shaded);
        brush.rect(x + aside, foot - height, 1, height + 1, lit);
        brush.rect(x + aside - 1, foot - height + 1, 1, height, lit);
    }
}
