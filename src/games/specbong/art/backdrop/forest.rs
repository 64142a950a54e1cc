//! A moonlit valley: a mountain, wooded hills that come nearer as they go down, and a clearing.

use super::super::inks::c;
use super::brush::Brush;
use crate::machine::Color;

/// The colours that the `sky` key chooses.
pub struct Sky {
    /// Overhead, and lower down, where it is also the colour of snow in the distance.
    pub air: [Color; 2],
    rock: [Color; 2],
    cap: [Color; 2],
    /// The far trees.
    woods: Color,
    moon: Color,
    /// The timber of the floors, and its shade.
    pub beam: [Color; 2],
}

const fn grey(step: u8) -> Color {
    Color::grey(step)
}

/// Night, dusk, storm and aurora.
pub const SKIES: [Sky; 4] = [
    Sky {
        air: [c(0, 1, 2), c(0, 1, 2)],
        rock: [c(1, 1, 2), grey(6)],
        cap: [c(2, 3, 4), c(1, 2, 3)],
        woods: grey(4),
        moon: c(5, 5, 3),
        beam: [c(4, 1, 0), c(2, 0, 0)],
    },
    Sky {
        air: [c(1, 0, 1), c(2, 0, 1)],
        rock: [c(1, 0, 2), grey(3)],
        cap: [c(3, 1, 2), c(2, 1, 2)],
        woods: c(1, 0, 1),
        moon: c(5, 3, 1),
        beam: [c(4, 2, 0), c(2, 1, 0)],
    },
    Sky {
        air: [grey(4), grey(7)],
        rock: [grey(5), grey(3)],
        cap: [grey(12), grey(9)],
        woods: grey(4),
        moon: grey(16),
        beam: [c(4, 1, 0), c(2, 0, 0)],
    },
    Sky {
        air: [grey(1), c(0, 1, 1)],
        rock: [grey(5), grey(3)],
        cap: [c(0, 2, 2), c(0, 1, 2)],
        woods: grey(4),
        moon: c(3, 5, 4),
        beam: [c(3, 1, 4), c(2, 0, 2)],
    },
];

const CABIN: &str = "
    .........00...
    .....222.00...
    ...22222220...
    .22222222222..
    22222222222222
    .000000000000.
    .011000001100.
    .011003301100.
    .000003300000.";

const STAG: &str = "
    0.0...0.0....
    .00...00.....
    ..00000......
    ...000.......
    .00000.......
    ....000000000
    ....00000000.
    ....00000000.
    ....0.0...0.0
    ....0.0...0.0";

const WATCHTOWER: &str = "
    ....22....
    ..222222..
    2222222222
    .01100110.
    .00000000.
    ..0....0..
    ..00..00..
    ..0.00.0..
    ..00..00..
    .0......0.
    .000..000.
    .0..00..0.
    000....000";

const MID: Color = grey(2);
const NEAR: Color = grey(0);

pub fn paint(brush: &mut Brush, sky: &Sky) {
    let [high, snow] = sky.air;
    brush.below(brush.all.y, high);
    brush.stars(brush.level(22), sky.cap[0]);
    brush.hills(brush.level(16), 2, 60, snow);
    let side = if brush.landmark.is_multiple_of(2) { 1 } else { -1 };
    brush.disc(40 + 27 * side, 5, 5, sky.moon);
    if brush.landmark < 3 {
        brush.disc(43 + 27 * side + brush.landmark as i32, 3, 5, high);
    }
    let treeline = brush.level(40);
    brush.across(50, 90, |brush, x| {
        let height = brush.any(18, 30);
        brush.mountain(x, treeline + 4 - height, height, sky.rock, sky.cap);
    });
    let x = 40 - side * brush.any(2, 18);
    brush.mountain(x, brush.level(12), treeline + 4 - brush.level(12), sky.rock, sky.cap);
    woods(brush, treeline, (7, 12), (5, 10), sky.woods);

    let clearing = brush.level(62);
    brush.hills(treeline + 9, 3, 50, snow);
    brush.across(20, 48, |brush, x| {
        let (foot, height) =
            (brush.any(treeline + 14, clearing.max(treeline + 14)), brush.any(9, 14));
        // Behind the stage, its floors would cut a small tree into blots.
        if !(-6..86).contains(&x) {
            brush.pine(x, foot, height, sky.woods);
        }
    });
    let (x, colors) = (26 + side * 12, [MID, c(4, 3, 0), sky.cap[1], c(1, 0, 0)]);
    match brush.landmark {
        0 => brush.picture(x, clearing + 2, CABIN, &colors),
        1 => brush.picture(x, clearing + 2, WATCHTOWER, &colors),
        2 => brush.picture(x, clearing + 2, STAG, &colors),
        _ => {
            brush.oval(x + 14, clearing - 2, 34, 4, sky.cap[1]);
            brush.oval(x + 6, clearing - 2, 6, 1, sky.cap[0]);
        }
    }
    woods(brush, brush.level(80), (13, 22), (7, 16), MID);
    brush.hills(brush.level(85), 2, 40, snow);
    brush.across(26, 52, |brush, x| {
        let height = brush.any(24, 40);
        brush.pine(x, brush.level(100), height, NEAR);
    });
}

/// A line of trees of some `heights` and `gaps`, on ground of their own colour.
fn woods(brush: &mut Brush, foot: i32, heights: (i32, i32), gaps: (i32, i32), color: Color) {
    brush.across(gaps.0, gaps.1, |brush, x| {
        let height = brush.any(heights.0, heights.1);
        brush.pine(x, foot + 2, height, color);
    });
    brush.below(foot, color);
}
