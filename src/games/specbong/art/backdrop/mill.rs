//! A mill town at sunset: smoke and chimneys, then roofs, then the inside of the works.

use super::super::inks::c;
use super::brush::Brush;
use crate::machine::{Color, Point};

const SKY: [Color; 4] = [c(1, 0, 1), c(2, 0, 1), c(2, 1, 1), c(3, 1, 0)];
const SUN: Color = c(4, 1, 0);
const SMOKE: Color = Color::grey(5);
const TOWN: Color = Color::grey(2);
pub const BRICK: Color = c(1, 0, 0);
const IRON: Color = Color::grey(3);
const DARK: Color = Color::grey(0);
const LAMP: Color = c(2, 1, 0);

const CRANE: &str = "
    ......0...............
    ....00000000..........
    0000000000000000000000
    000..000...........0..
    000..0.0...........0..
    .....000..........000.
    .....0.0..........000.
    .....000..............
    .....0.0..............
    .....000..............
    .....0.0..............
    .....000..............";

const WATER_TOWER: &str = "
    ....00....
    .00000000.
    0000000000
    0000000000
    0000000000
    .00000000.
    .0..00..0.
    .00.00.00.
    .0.0000.0.
    .00.00.00.
    .0..00..0.";

pub fn paint(brush: &mut Brush) {
    let skyline = brush.level(36);
    brush.below(brush.all.y, SKY[0]);
    for (band, &color) in (1..).zip(&SKY[1..]) {
        brush.hills(skyline * (2 * band - 1) / 7, 1, 70, color);
    }
    let sun = 16 + 16 * brush.landmark as i32;
    brush.disc(sun, skyline - 9, 9, SUN);
    brush.across(30, 60, |brush, x| {
        let top = brush.any(skyline / 3, skyline * 2 / 3);
        for puff in 0..4 {
            brush.oval(
                x + 2 + puff * (puff + 4),
                top - 3 - puff * 4,
                2 + 2 * puff,
                1 + puff / 2,
                SMOKE,
            );
        }
        brush.rect(x, top, 4, skyline, TOWN);
        brush.rect(x - 1, top, 6, 2, TOWN);
    });
    brush.across(8, 16, |brush, x| {
        let (wide, top) = (brush.any(8, 14), skyline - brush.any(0, 8));
        brush.rect(x, top, wide, 12, TOWN);
        brush.rect(x + wide / 3, top + 3, 2, 1, LAMP);
    });
    brush.below(skyline, TOWN);
    let odd = brush.landmark % 2 == 1;
    brush.picture((sun + 22) % 56, skyline, if odd { CRANE } else { WATER_TOWER }, &[TOWN]);

    if brush.landmark == 1 {
        return gorge(brush, skyline + 10);
    }
    let eaves = skyline + 14;
    brush.below(eaves, BRICK);
    brush.across(18, 34, |brush, x| {
        let rise = brush.any(5, 10);
        (0..2 * rise).for_each(|along| brush.rect(x + along, eaves - along / 2, 1, rise, BRICK));
    });
    brush.across(22, 46, |brush, x| {
        let (top, lit) = (eaves + brush.any(6, 12), brush.landmark < 3 && brush.any(0, 2) > 0);
        let glass = if lit { LAMP } else { DARK };
        brush.disc(x, top + 4, 4, glass);
        brush.rect(x - 4, top + 4, 9, 9, glass);
        brush.rect(x, top, 1, 13, BRICK);
        brush.rect(x - 4, top + 6, 9, 1, BRICK);
    });
    brush.across(9, 25, |brush, x| {
        let y = brush.any(eaves, brush.level(100).max(eaves));
        brush.rect(x, y, 4, 1, c(2, 0, 0));
    });
    let y = (eaves + 34).max(brush.level(78));
    if brush.landmark == 0 {
        wheels(brush, y);
        return logs(brush);
    }
    if brush.landmark == 2 {
        silos(brush, y);
    }
    boilers(brush);
}

/// The town stands on a viaduct, whose arches start at the height `y`.
fn gorge(brush: &mut Brush, y: i32) {
    let foot = brush.level(100);
    brush.below(y, BRICK);
    brush.across(44, 52, |brush, x| {
        brush.disc(x, y + 22, 16, SKY[2]);
        brush.rect(x - 16, y + 22, 33, foot, SKY[2]);
        let hill = y + brush.any(24, 36);
        brush.spike(x, hill, 14, 17, SMOKE);
        brush.rect(x - 16, hill + 14, 33, foot, SMOKE);
    });
    brush.hills(foot - 30, 5, 30, TOWN);
    brush.across(30, 60, |brush, x| {
        let top = foot - brush.any(10, 24);
        brush.spike(x + 6, top - 5, 5, 9, DARK);
        brush.rect(x, top, 13, 30, DARK);
        brush.rect(x + 3, top + 3, 3, 3, LAMP);
    });
}

fn silos(brush: &mut Brush, y: i32) {
    brush.across(34, 46, |brush, x| {
        let (top, half) = (y - brush.any(0, 12), brush.any(8, 12));
        brush.oval(x, top, half, 5, IRON);
        brush.rect(x - half, top, 2 * half + 1, 60, IRON);
        (1..5).for_each(|hoop| brush.rect(x - half, top + 9 * hoop - 6, 2 * half + 1, 1, BRICK));
    });
}

/// Stacks of timber, seen from the end.
fn logs(brush: &mut Brush) {
    let foot = brush.level(100) - 10;
    brush.across(40, 70, |brush, x| {
        let wide = brush.any(3, 4);
        for (row, log) in (0..wide).flat_map(|row| (0..wide - row).map(move |log| (row, log))) {
            let (x, y) = (x + 8 * log + 4 * row, foot - 6 * row);
            brush.disc(x, y, 4, DARK);
            brush.disc(x, y, 2, IRON);
        }
    });
}

fn wheels(brush: &mut Brush, y: i32) {
    brush.across(44, 70, |brush, x| {
        let (radius, y) = (brush.any(8, 15), y + brush.any(-6, 6));
        cog(brush, Point::new(x, y), radius);
        cog(brush, Point::new(x + radius + 6, y + radius - 2), 5);
    });
}

fn boilers(brush: &mut Brush) {
    let foot = brush.level(100);
    brush.across(36, 64, |brush, x| {
        let (top, reach) = (foot - brush.any(18, 26), brush.any(10, 24));
        brush.rect(x, top - 8, 3, 12, DARK);
        brush.rect(x, top - 8, reach, 3, DARK);
        brush.rect(x + reach, top - 8, 3, 40, DARK);
        brush.oval(x + 1, top + 5, 9, 5, DARK);
        brush.rect(x - 8, top + 5, 19, 30, DARK);
        brush.rect(x - 2, top + 8, 7, 2, LAMP);
    });
}

fn cog(brush: &mut Brush, hub: Point, radius: i32) {
    // The directions of a quarter of the teeth, in eighths of the radius.
    let quarter = [(8, 0), (7, 4), (4, 7)].map(|(x, y)| Point::new(x, y));
    brush.disc(hub.x, hub.y, radius, IRON);
    brush.disc(hub.x, hub.y, radius - 3, BRICK);
    for at in quarter
        .into_iter()
        .flat_map(|at| [at, -at, Point::new(-at.y, at.x), Point::new(at.y, -at.x)])
    {
        let tooth = hub + at * (radius + 1) / 8;
        brush.rect(tooth.x - 1, tooth.y - 1, 2 + radius / 8, 2 + radius / 8, IRON);
    }
    brush.rect(hub.x - radius, hub.y, 2 * radius, 2, IRON);
    brush.rect(hub.x, hub.y - radius, 2, 2 * radius, IRON);
}
