//! Above the clouds: the aurora, the last peak with its shrine, and banks of cloud far below.

use super::super::inks::c;
use super::brush::Brush;
use crate::machine::{Color, Point};

pub const SKY: [Color; 2] = [Color::grey(1), c(1, 0, 2)];
const AURORA: [Color; 3] = [c(0, 1, 1), c(0, 2, 1), c(0, 3, 2)];
const ROCK: [Color; 2] = [Color::grey(6), Color::grey(2)];
const CAP: [Color; 2] = [c(2, 2, 4), c(1, 1, 3)];
const CLOUDS: [Color; 3] = [c(1, 1, 3), c(1, 0, 2), c(1, 1, 2)];
const FLAGS: [Color; 4] = [c(2, 0, 0), c(2, 2, 0), c(0, 1, 3), c(0, 2, 1)];

const SHRINE: &str = "
    ......1......
    ......0......
    ..0.00000.0..
    ...0000000...
    .....010.....
    0..0000000..0
    .00000000000.
    ...0100010...
    ...0001000...
    .00000000000.";

const GATE: &str = "
    0............0
    .000000000000.
    ...0..11..0...
    ..0000000000..
    ...0......0...
    ...0......0...
    ...0......0...
    ..000....000..";

const CAIRN: &str = "
    ......0......
    .....000.....
    ......0......
    ....00000....
    .....000.....
    ...0000000...
    ....00000....
    ..000000000..
    .00000000000.";

const GONG: &str = "
    0000000000000
    .0....0....0.
    .0...111...0.
    .0..11111..0.
    .0..11011..0.
    .0..11111..0.
    .0...111...0.
    .0.........0.
    000.......000";

pub fn paint(brush: &mut Brush) {
    let (horizon, foot) = (brush.level(66), brush.level(100));
    brush.below(brush.all.y, SKY[0]);
    brush.hills(brush.level(20), 2, 60, SKY[1]);
    brush.stars(horizon - 16, c(3, 3, 5));
    aurora(brush, -22);
    aurora(brush, brush.level(12));
    let side = if brush.landmark.is_multiple_of(2) { 1 } else { -1 };
    brush.across(30, 70, |brush, x| {
        let height = brush.any(10, 20);
        brush.mountain(x, horizon + 4 - height, height, ROCK, CAP);
    });
    let (x, top) = (40 + side * brush.any(36, 44), brush.level(30));
    brush.mountain(x, top, horizon + 4 - top, ROCK, CAP);
    clouds(brush, horizon, 3, CLOUDS[0]);

    // The landmark stands on a crag, against the moon.
    let (x, ledge) = (40 - 14 * side, brush.level(46 + 4 * (brush.landmark as i32 % 3)));
    brush.disc(x, ledge - 12, 14, c(2, 1, 3));
    let (mut left, mut right) = (x - 14, x + 15);
    for y in (ledge..foot).step_by(3) {
        brush.rect(left, y, right - left, 3, ROCK[1]);
        let narrowing = i32::from(y < ledge + 15);
        (left, right) =
            (left + brush.any(-1, 0) + 2 * narrowing, right + brush.any(0, 1) - 2 * narrowing);
    }
    brush.picture(
        x - 13,
        ledge,
        [SHRINE, GATE, CAIRN, GONG][brush.landmark as usize],
        &[ROCK[1], c(2, 1, 0)],
    );
    flags(brush, Point::new(x, ledge - 16), side);
    clouds(brush, brush.level(82), 5, CLOUDS[1]);
    clouds(brush, brush.level(90), 7, CLOUDS[2]);
}

/// A curtain of light whose bright hem wanders about the height `y`.
fn aurora(brush: &mut Brush, y: i32) {
    let (mut hem, mut slope, mut tall) = (4 * y, 0, 8);
    brush.across(2, 2, |brush, x| {
        slope = (slope + brush.any(-1, 1) - (hem - 4 * y) / 20).clamp(-4, 4);
        (hem, tall) = (hem + slope, (tall + brush.any(-2, 2)).clamp(5, 16));
        for (color, reach) in AURORA.into_iter().zip([tall, tall / 2, 1]) {
            brush.rect(x, hem / 4 - reach, 2, reach, color);
        }
    });
}

fn clouds(brush: &mut Brush, y: i32, size: i32, color: Color) {
    brush.across(2 * size, 4 * size, |brush, x| {
        let (tall, y) = (brush.any(size / 2 + 1, size), y + brush.any(0, 3));
        brush.oval(x, y, 2 * tall + size, tall, color);
    });
    brush.below(y + 3, color);
}

/// A sagging string of flags that runs to one `side` from a pole.
fn flags(brush: &mut Brush, pole: Point, side: i32) {
    let hang = |flag: i32| pole + Point::new(side * 5 * flag, flag * (24 - flag) / 6);
    for flag in 0..16 {
        brush.line(hang(flag), hang(flag + 1), ROCK[1]);
        let at = hang(flag + 1);
        brush.rect(at.x, at.y + 1, 2, 2, FLAGS[flag as usize % FLAGS.len()]);
    }
}
