//! Above the clouds: the aurora, the last peak with its shrine, and banks of cloud far below.

use super::super::inks::c;
use super::brush::Brush;
use crate::machine::{Color, Point};

const SKY: [Color; 2] = [Color::grey(1), c(1, 0, 2)];
const AURORA: [Color; 3] = [c(0, 1, 1), c(0, 2, 1), c(0, 3, 2)];
const ROCK: [Color; 2] = [Color::grey(5), Color::grey(2)];
const CAP: [Color; 2] = [c(2, 2, 4), c(1, 1, 3)];
const CLOUDS: [Color; 3] = [c(2, 0, 2), c(2, 1, 3), c(1, 1, 2)];
const FLAGS: [Color; 4] = [c(3, 0, 0), c(3, 3, 0), c(0, 2, 4), c(0, 3, 1)];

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

pub fn paint(brush: &mut Brush) {
    let (horizon, foot) = (brush.level(66), brush.level(100));
    brush.below(brush.all.y, SKY[0]);
    brush.hills(brush.level(20), 2, 60, SKY[1]);
    brush.stars(horizon - 16, c(3, 3, 5));
    aurora(brush, -22);
    aurora(brush, brush.level(12));
    let side = if brush.landmark.is_multiple_of(2) { 1 } else { -1 };
    brush.disc(40 - 24 * side, brush.level(34), 5 + brush.landmark as i32, c(3, 2, 4));
    brush.disc(38 - 24 * side, brush.level(34) - 1, 1, c(2, 1, 3));
    brush.across(40, 80, |brush, x| {
        let height = brush.any(14, 26);
        brush.mountain(x, horizon + 4 - height, height, ROCK, CAP);
    });
    clouds(brush, horizon, 3, CLOUDS[0]);
    let (x, top) = (40 + side * brush.any(10, 22), brush.level(30));
    brush.mountain(x, top, foot - top, ROCK, CAP);
    let (ledge, art) = (brush.level(62), if brush.landmark < 2 { SHRINE } else { GATE });
    let x = x - 12 - 14 * side;
    brush.spike(x + 13, ledge + 12, -13, 18, ROCK[1]);
    brush.picture(x, ledge, art, &[c(2, 0, 0), c(4, 3, 0)]);
    flags(brush, Point::new(x + 13, ledge - 16), -side);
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
        brush.line(hang(flag), hang(flag + 1), ROCK[0]);
        let at = hang(flag + 1);
        brush.rect(at.x, at.y + 1, 2, 2, FLAGS[flag as usize % FLAGS.len()]);
    }
}
