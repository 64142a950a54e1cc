//! A mill town at sunset: smoke and chimneys, then roofs, then the inside of the works.

use super::brush::Brush;
use crate::games::specbong::art::assets::ASSETS;
use crate::machine::{Color, Point};

const SAWMILL_VARIANT: usize = 0;
const VIADUCT_VARIANT: usize = 1;
const SILO_VARIANT: usize = 2;
const UNLIT_VARIANT: usize = 3;

struct MillColors {
    /// From the top down.
    sky: [Color; 4],
    sun: Color,
    sunlight: Color,
    mist: Color,
    valley: [Color; 2],
    worn_brick: [Color; 2],
    lamplight: Color,
    embers: Color,
    smoke: Color,
    town: Color,
    brick: Color,
    pale_brick: Color,
    iron: Color,
    dark: Color,
    lamp: Color,
}

pub fn paint(brush: &mut Brush) {
    let palette = ASSETS.palette("mill-landscape");
    let colors = &MillColors {
        sky: palette.array("sky"),
        sun: palette.color("sun"),
        sunlight: palette.color("sunlight"),
        mist: palette.color("mist"),
        valley: palette.array("valley"),
        worn_brick: palette.array("worn-brick"),
        lamplight: palette.color("lamplight"),
        embers: palette.color("embers"),
        smoke: palette.color("smoke"),
        town: palette.color("town"),
        brick: palette.color("brick"),
        pale_brick: palette.color("pale-brick"),
        iron: palette.color("iron"),
        dark: palette.color("dark"),
        lamp: palette.color("lamp"),
    };
    let skyline = brush.row_at_percent(36);
    town(brush, skyline, colors);
    if brush.variant == VIADUCT_VARIANT {
        viaduct(brush, skyline + 10, colors);
        return;
    }
    let eaves = skyline + 14;
    factory_wall(brush, eaves, colors);
    let machinery_top = (eaves + 34).max(brush.row_at_percent(78));
    if brush.variant == SAWMILL_VARIANT {
        cogs(brush, machinery_top, colors);
        log_stacks(brush, colors);
    } else {
        if brush.variant == SILO_VARIANT {
            silos(brush, machinery_top, colors);
        }
        boilers(brush, colors);
    }
}

/// The sky, and all that stands against it.
fn town(brush: &mut Brush, skyline: i32, colors: &MillColors) {
    brush.sky(-12..skyline - 4, &colors.sky);
    let sun_x = 16 + 16 * brush.variant as i32;
    brush.glow(Point::new(sun_x, skyline - 9), 22, colors.sunlight, 18);
    brush.disc(sun_x, skyline - 9, 9, colors.sun);
    // Chimneys, and then houses.
    brush.repeat_across(30..=60, |brush, x| {
        let top = brush.random(skyline / 3..=skyline * 2 / 3);
        for puff in 0..4 {
            let at = Point::new(x + 2 + puff * (puff + 4), top - 3 - puff * 4);
            brush.oval(at.x, at.y, 2 + 2 * puff, 1 + puff / 2, colors.smoke);
        }
        brush.rect(x, top, 4, skyline, colors.town);
        brush.rect(x - 1, top, 6, 2, colors.town);
    });
    brush.repeat_across(8..=16, |brush, x| {
        let width = brush.random(8..=14);
        let top = skyline - brush.random(0..=8);
        brush.rect(x, top, width, 12, colors.town);
        brush.rect(x + width / 3, top + 3, 2, 1, colors.lamp);
    });
    brush.fill_below(skyline, colors.town);
    let landmarks = ASSETS.sheet("mill-landmarks").sprites();
    brush.landmark((sun_x + 22) % 56, skyline, &landmarks[brush.variant % landmarks.len()]);
    brush.mist(skyline..skyline + 16, colors.mist, 80);
}

/// A wall under a saw-tooth roof, with arched windows and odd pale bricks.
fn factory_wall(brush: &mut Brush, eaves: i32, colors: &MillColors) {
    brush.fill_below(eaves, colors.brick);
    brush.repeat_across(18..=34, |brush, x| {
        let rise = brush.random(5..=10);
        for along in 0..2 * rise {
            brush.rect(x + along, eaves - along / 2, 1, rise, colors.brick);
        }
    });
    brickwork(brush, eaves, colors);
    let bottom = brush.bottom();
    brush.mist(bottom - 32..bottom, colors.embers, 70);
    brush.repeat_across(22..=46, |brush, x| {
        let top = eaves + brush.random(6..=12);
        let is_lit = brush.variant != UNLIT_VARIANT && brush.random(0..=2) > 0;
        let glass = if is_lit { colors.lamp } else { colors.dark };
        if is_lit {
            brush.glow(Point::new(x, top + 6), 13, colors.lamplight, 12);
        }
        brush.disc(x, top + 4, 4, glass);
        brush.rect(x - 4, top + 4, 9, 9, glass);
        brush.rect(x, top, 1, 13, colors.brick);
        brush.rect(x - 4, top + 6, 9, 1, colors.brick);
    });
    brush.repeat_across(9..=25, |brush, x| {
        let y = brush.random(eaves..=brush.bottom().max(eaves));
        brush.rect(x, y, 4, 1, colors.pale_brick);
    });
}

/// Small clusters of bricks that stand out from the wall under the row `top`.
fn brickwork(brush: &mut Brush, top: i32, colors: &MillColors) {
    for course in (top / 2 + 1..(brush.bottom() - 32) / 2).step_by(4) {
        brush.repeat_across(22..=48, |brush, x| {
            let color = colors.worn_brick[brush.random(0..=1) as usize];
            for (along, down) in [(0, 0), (6, 0), (3, 4)] {
                brush.rect(x + along, 2 * course + down, 5, 2, color);
            }
        });
    }
}

/// Arches under the town, with hills seen through them and cottages at their feet.
fn viaduct(brush: &mut Brush, top: i32, colors: &MillColors) {
    let bottom = brush.bottom();
    let [air, hills] = colors.valley;
    brush.fill_below(top, colors.brick);
    brickwork(brush, top, colors);
    brush.repeat_across(44..=52, |brush, x| {
        brush.disc(x, top + 22, 16, air);
        brush.rect(x - 16, top + 22, 33, bottom, air);
        let hilltop = top + brush.random(24..=36);
        brush.spike(x, hilltop, 14, 17, hills);
        brush.rect(x - 16, hilltop + 14, 33, bottom, hills);
    });
    brush.mist(bottom - 56..bottom - 24, colors.mist, 70);
    brush.hills(bottom - 30, 5, 30, colors.town);
    brush.repeat_across(30..=60, |brush, x| {
        let eaves = bottom - brush.random(10..=24);
        brush.spike(x + 6, eaves - 5, 5, 9, colors.dark);
        brush.rect(x, eaves, 13, 30, colors.dark);
        brush.rect(x + 3, eaves + 3, 3, 3, colors.lamp);
    });
}

fn silos(brush: &mut Brush, lowest_top: i32, colors: &MillColors) {
    brush.repeat_across(34..=46, |brush, x| {
        let top = lowest_top - brush.random(0..=12);
        let half = brush.random(8..=12);
        brush.oval(x, top, half, 5, colors.iron);
        brush.rect(x - half, top, 2 * half + 1, 60, colors.iron);
        for hoop in 0..4 {
            brush.rect(x - half, top + 3 + 9 * hoop, 2 * half + 1, 1, colors.brick);
        }
    });
}

/// Stacks of timber, seen from the end.
fn log_stacks(brush: &mut Brush, colors: &MillColors) {
    let foot = brush.bottom() - 10;
    brush.repeat_across(40..=70, |brush, left| {
        let rows = brush.random(3..=4);
        for row in 0..rows {
            for log in 0..rows - row {
                let (x, y) = (left + 8 * log + 4 * row, foot - 6 * row);
                brush.disc(x, y, 4, colors.dark);
                brush.disc(x, y, 2, colors.iron);
            }
        }
    });
}

fn boilers(brush: &mut Brush, colors: &MillColors) {
    brush.repeat_across(36..=64, |brush, x| {
        let top = brush.bottom() - brush.random(18..=26);
        let pipe_length = brush.random(10..=24);
        brush.rect(x, top - 8, 3, 12, colors.dark);
        brush.rect(x, top - 8, pipe_length, 3, colors.dark);
        brush.rect(x + pipe_length, top - 8, 3, 40, colors.dark);
        brush.oval(x + 1, top + 5, 9, 5, colors.dark);
        brush.rect(x - 8, top + 5, 19, 30, colors.dark);
        brush.rect(x - 2, top + 8, 7, 2, colors.lamp);
    });
}

/// Pairs of cogs, a large and a small, at about the row `y`.
fn cogs(brush: &mut Brush, y: i32, colors: &MillColors) {
    brush.repeat_across(44..=70, |brush, x| {
        let radius = brush.random(8..=15);
        let hub = Point::new(x, y + brush.random(-6..=6));
        cog(brush, hub, radius, colors);
        cog(brush, hub + Point::new(radius + 6, radius - 2), 5, colors);
    });
}

fn cog(brush: &mut Brush, hub: Point, radius: i32, colors: &MillColors) {
    /// The directions of a quarter of the teeth, in eighths of the radius.
    const QUARTER: [Point; 3] = [Point::new(8, 0), Point::new(7, 4), Point::new(4, 7)];
    brush.disc(hub.x, hub.y, radius, colors.iron);
    brush.disc(hub.x, hub.y, radius - 3, colors.brick);
    let tooth_size = 2 + radius / 8;
    for first in QUARTER {
        let turned = Point::new(-first.y, first.x);
        for direction in [first, turned, -first, -turned] {
            let tooth = hub + direction * (radius + 1) / 8;
            brush.rect(tooth.x - 1, tooth.y - 1, tooth_size, tooth_size, colors.iron);
        }
    }
    brush.rect(hub.x - radius, hub.y, 2 * radius, 2, colors.iron);
    brush.rect(hub.x, hub.y - radius, 2, 2 * radius, colors.iron);
}
