//! The sky behind a boss in his inset: the world's own, over a low skyline. It is plainer than a
//! landscape, because the figures in front of it are small.

use super::brush::Brush;
use crate::games::specbong::art::assets::ASSETS;
use crate::games::specbong::level::{Sky, Theme};
use crate::machine::Point;

pub fn paint(brush: &mut Brush, theme: Theme, sky: Sky) {
    match theme {
        Theme::Forest => forest(brush, sky),
        Theme::Mill => mill(brush),
        Theme::Cave => cave(brush),
        Theme::Peak => peak(brush),
    }
}

fn forest(brush: &mut Brush, sky: Sky) {
    let palette = ASSETS.palette(sky.word());
    let bottom = brush.bottom();
    brush.sky(0..bottom, palette.list("air"));
    let [_, trees] = palette.array("middle-trees");
    brush.repeat_across(9..=20, |brush, x| {
        let height = brush.random(3..=5);
        brush.spike(x, bottom - height, height, height / 2 + 1, trees);
    });
}

fn mill(brush: &mut Brush) {
    let palette = ASSETS.palette("mill-landscape");
    let bottom = brush.bottom();
    brush.sky(0..bottom + 2, palette.list("sky"));
    brush.repeat_across(14..=24, |brush, x| {
        let width = brush.random(6..=11);
        let chimney = brush.random(4..=6);
        brush.rect(x, bottom - 2, width, 2, palette.color("town"));
        brush.rect(x + 1, bottom - chimney, 2, chimney, palette.color("town"));
    });
}

/// Nothing hangs from the roof, where it would be taken for a bell's icicle.
fn cave(brush: &mut Brush) {
    let palette = ASSETS.palette("cave-landscape");
    let bottom = brush.bottom();
    brush.sky(0..bottom, &["rock", "old-ice", "clear-ice"].map(|key| palette.color(key)));
    brush.repeat_across(12..=24, |brush, x| {
        let height = brush.random(3..=5);
        brush.lit_spike(Point::new(x, bottom - height), height, 3, palette.array("near-rock"));
    });
}

fn peak(brush: &mut Brush) {
    let palette = ASSETS.palette("peak-landscape");
    let bottom = brush.bottom();
    brush.sky(-4..bottom, palette.list("sky"));
    let [clouds, _] = palette.array("far-clouds");
    brush.repeat_across(16..=28, |brush, x| {
        let half_width = brush.random(5..=9);
        brush.oval(x, bottom, half_width, 2, clouds);
    });
}
