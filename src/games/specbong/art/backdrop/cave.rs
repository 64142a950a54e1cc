//! Inside the glacier: a roof of stalactites, a shaft of old ice with something frozen in it,
//! and crystals.

use super::super::inks::c;
use super::brush::Brush;
use crate::machine::Color;

const VOID: Color = Color::BLACK;
pub const ROCK: Color = Color::grey(2);
const NEAR_ROCK: Color = Color::grey(4);
const OLD_ICE: Color = c(0, 1, 1);
const GLINT: Color = c(0, 2, 2);

const MAMMOTH: &str = "
    .....0000.000.......
    ....00000000000000..
    ....000000000000000.
    ....0100000000000000
    1...0000000000000000
    1...000000000000000.
    11.1000.00000000000.
    .111.00..000000000..
    .....00..000...000..
    ...0.00..000...000..
    ...000...000...000..";

const FISH: &str = "
    .........0..0..0........
    ...000...0..0..0..0...00
    .000000..0..0..0..0..00.
    00100000000000000000000.
    0000000..0..0..0..0..00.
    ..00000..0..0..0..0...00
    00000....0..0..0........";

const LONGSHIP: &str = "
    ..........0.........
    ......111111111.....
    .00...110111011.....
    000...110111011....0
    ..0...110111011...00
    ..0.......0.......0.
    ..00......0......00.
    ...000000000000000..
    ....0000000000000...";

const GIANT: &str = "
    1..............1
    11...000000...11
    .11000000000011.
    ...0000000000...
    ...0110000110...
    ...0000000000...
    ..000101101000..
    0000000000000000
    0000000000000000
    000.00000000.000";

pub fn paint(brush: &mut Brush) {
    let foot = brush.level(100);
    brush.below(brush.all.y, VOID);
    brush.across(26, 50, |brush, x| {
        let (waist, wide) = (brush.any(foot / 4, foot * 3 / 4), brush.any(7, 14));
        brush.spike(x, waist + 14, -waist - 14, wide, ROCK);
        brush.spike(x, waist - 14, foot - waist + 14, wide, ROCK);
    });
    shaft(brush);
    // Over the roof lie the glacier and the night, for the windows that are tall enough.
    for (color, depth, swing) in
        [(NEAR_ROCK, 0, 0), (OLD_ICE, -9, 3), (c(0, 1, 2), -18, 2), (GLINT, -27, 2), (VOID, -32, 4)]
    {
        brush.rect(brush.all.x, brush.all.y, brush.all.w, depth - brush.all.y, color);
        brush.across(12, 26, |brush, x| {
            let wide = brush.any(8, 18);
            brush.oval(x, depth - 1, wide, swing, color);
        });
    }
    brush.stars(-36, GLINT);
    brush.across(5, 13, |brush, x| {
        let (long, wide) = (brush.any(4, 20), brush.any(2, 5));
        brush.spike(x, long, -long - 1, wide, NEAR_ROCK);
    });
    brush.across(9, 24, |brush, x| {
        let (tall, wide) = (brush.any(10, 30), brush.any(3, 7));
        brush.spike(x, foot - tall, tall, wide, NEAR_ROCK);
    });
    brush.across(14, 26, |brush, x| {
        // Behind the stage they keep to the ground, where they cannot be taken for a prize.
        let y = if (-8..88).contains(&x) { foot - 9 } else { brush.any(foot / 4, foot - 8) };
        let violet = y != foot - 9 && brush.any(0, 1) == 0;
        crystals(
            brush,
            x,
            y,
            if violet { [c(1, 0, 2), c(1, 0, 1)] } else { [c(0, 1, 2), OLD_ICE] },
        );
    });
}

/// Ice that has flowed down from a hole in the roof, and widens round what it caught.
fn shaft(brush: &mut Brush) {
    let (middle, percent) = [(44, 50), (46, 60), (40, 53), (40, 62)][brush.landmark as usize];
    let (heart, foot) = (brush.level(percent), brush.level(100));
    let (mut left, mut right) = (0, 0);
    for y in (0..foot).step_by(2) {
        let half = 7 + y / 24 + (22 - (y - heart) * (y - heart) / 48).max(0);
        (left, right) =
            ((left + brush.any(-1, 1)).clamp(-3, 3), (right + brush.any(-1, 1)).clamp(-3, 3));
        brush.rect(middle - half + left, y, 2 * half - left + right, 2, OLD_ICE);
        if y % 14 == 0 {
            let (x, long) = (middle + brush.any(4 - half, half - 4), brush.any(4, 9));
            brush.rect(x, y - long, 1, long, GLINT);
        }
    }
    let art = [MAMMOTH, FISH, LONGSHIP, GIANT][brush.landmark as usize];
    let wide = art.split_whitespace().next().map_or(0, str::len) as i32;
    brush.picture(middle - wide, heart + 10, art, &[ROCK, GLINT]);
}

fn crystals(brush: &mut Brush, x: i32, foot: i32, [lit, shade]: [Color; 2]) {
    brush.spike(x, foot + 8, -8, 7, NEAR_ROCK);
    for (aside, tall) in [(-3, brush.any(3, 6)), (3, brush.any(3, 7)), (0, brush.any(7, 11))] {
        brush.rect(x + aside - 1, foot - tall + 1, 3, tall, shade);
        brush.rect(x + aside, foot - tall, 1, tall + 1, lit);
        brush.rect(x + aside - 1, foot - tall + 1, 1, tall, lit);
    }
}
