//! Above the clouds: the aurora, the last peak with its shrine, and banks of cloud far below.

use super::brush::{Brush, MIDDLE, MountainColors};
use crate::games::specbong::art::assets::ASSETS;
use crate::machine::{Color, Palette, Point};

pub fn paint(brush: &mut Brush) {
    let palette = ASSETS.palette("peak-landscape");
    let mountains = MountainColors::of(palette);
    let horizon = brush.row_at_percent(66);

    brush.sky(0..horizon, palette.list("sky"));
    brush.stars(horizon - 16, palette.color("stars"));
    for y in [-22, brush.row_at_percent(12)] {
        aurora(brush, y, palette.array("aurora"));
    }
    brush.repeat_across(30..=70, |brush, x| {
        let height = brush.random(10..=20);
        brush.mountain(x, horizon + 4 - height, height, mountains);
    });
    let summit_x = MIDDLE + brush.mirror() * brush.random(36..=44);
    let summit_y = brush.row_at_percent(30);
    brush.mountain(summit_x, summit_y, horizon + 4 - summit_y, mountains);
    brush.mist(horizon - 12..horizon + 4, palette.color("mist"), 70);
    clouds(brush, horizon, 3, palette.array("far-clouds"));
    crag(brush, palette);
    clouds(brush, brush.row_at_percent(82), 5, palette.array("middle-clouds"));
    clouds(brush, brush.row_at_percent(90), 7, palette.array("near-clouds"));
}

/// The landmark stands on a crag, against the moon.
fn crag(brush: &mut Brush, palette: &Palette) {
    let x = MIDDLE - 14 * brush.mirror();
    let top = brush.row_at_percent(46 + 4 * (brush.variant as i32 % 3));
    let [lit, shaded] = palette.array("crag");
    brush.glow(Point::new(x, top - 12), 26, palette.color("moonlight"), 30);
    brush.disc(x, top - 12, 14, palette.color("moon"));
    for (aside, up, radius) in [(-6, 18, 3), (6, 20, 2), (8, 10, 3)] {
        brush.disc(x + aside, top - up, radius, palette.color("moon-seas"));
    }
    let mut left = x - 14;
    let mut right = x + 15;
    for y in (top..brush.bottom()).step_by(3) {
        brush.rect(left, y, right - left, 3, shaded);
        let lit_width = brush.random(3..=6);
        brush.rect(left, y, lit_width, 3, lit);
        let narrowing = if y < top + 15 { 2 } else { 0 };
        left += brush.random(-1..=0) + narrowing;
        right += brush.random(0..=1) - narrowing;
    }
    brush.landmark(x - 13, top, &ASSETS.sheet("peak-landmarks").array::<4>()[brush.variant]);
    flags(brush, Point::new(x, top - 16), palette);
}

/// A curtain of light whose hem wanders about the row `y`. Its `colors` go from dim to bright.
fn aurora(brush: &mut Brush, y: i32, colors: [Color; 3]) {
    // The hem and its slope are in quarters of a pixel.
    let mut hem = 4 * y;
    let mut slope = 0;
    let mut height = 8;
    brush.repeat_across(2..=2, |brush, x| {
        let pull_back = (hem - 4 * y) / 20;
        slope = (slope + brush.random(-1..=1) - pull_back).clamp(-4, 4);
        hem += slope;
        height = (height + brush.random(-2..=2)).clamp(5, 16);
        for (color, reach) in colors.into_iter().zip([height, height / 2, 1]) {
            brush.rect(x, hem / 4 - reach, 2, reach, color);
        }
    });
}

fn clouds(brush: &mut Brush, y: i32, size: i32, [rim, body]: [Color; 2]) {
    brush.repeat_across(2 * size..=4 * size, |brush, x| {
        let half_height = brush.random(size / 2 + 1..=size);
        let centre_y = y + brush.random(0..=3);
        let half_width = 2 * half_height + size;
        brush.oval(x, centre_y, half_width, half_height, rim);
        brush.oval(x + 1, centre_y + 2, half_width, half_height, body);
    });
    brush.fill_below(y + 3, body);
}

/// A sagging string of flags that runs to one side from `start`.
fn flags(brush: &mut Brush, start: Point, palette: &Palette) {
    let mirror = brush.mirror();
    let [_, string] = palette.array("crag");
    let knot = |index: i32| start + Point::new(mirror * 5 * index, index * (24 - index) / 6);
    for (index, &color) in (0..16).zip(palette.list("flags").iter().cycle()) {
        let next = knot(index + 1);
        brush.line(knot(index), next, string);
        brush.rect(next.x, next.y + 1, 2, 2, color);
    }
}
