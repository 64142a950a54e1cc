//! The landscape behind a stage: ranges of mountains, each rising out of a forest, so that every
//! screenful has a skyline. It is dark and in large flat shapes, so that white balls stand out
//! and a row of it costs few bytes.

use crate::machine::{Color, Frame, Point, Rect, Rng};

/// The colours of a stage.
#[derive(Clone, Copy)]
pub struct Sky {
    /// The sky, and the forests.
    pub dark: Color,
    /// The wavy band over the highest peaks.
    glow: Color,
    /// A mountain's lit side and its shaded side, and the snow on each.
    rock: [Color; 2],
    cap: [Color; 2],
    moon: Color,
    pub flake: Color,
    /// The timber of the floors, and its shade.
    pub beam: [Color; 2],
}

const fn c(red: u8, green: u8, blue: u8) -> Color {
    Color::cube(red, green, blue)
}

impl Sky {
    const NIGHT: Self = Self {
        dark: c(0, 0, 1),
        glow: c(0, 0, 2),
        rock: [c(0, 0, 2), c(0, 0, 2)],
        cap: [c(1, 1, 3), c(1, 1, 2)],
        moon: c(5, 5, 3),
        flake: c(3, 3, 5),
        beam: [c(4, 0, 1), c(2, 0, 0)],
    };
    const DUSK: Self = Self {
        dark: Color::grey(0),
        glow: c(2, 0, 1),
        rock: [c(1, 0, 1), c(0, 0, 1)],
        cap: [c(2, 1, 2), c(1, 1, 2)],
        moon: c(5, 3, 1),
        flake: c(4, 3, 4),
        beam: [c(4, 2, 0), c(2, 1, 0)],
    };
    const STORM: Self = Self {
        dark: Color::grey(1),
        glow: Color::grey(3),
        rock: [Color::grey(4), Color::grey(3)],
        cap: [Color::grey(10), Color::grey(7)],
        moon: Color::grey(16),
        flake: Color::grey(17),
        beam: [c(4, 1, 0), c(2, 0, 0)],
    };
    const AURORA: Self = Self {
        dark: Color::grey(0),
        glow: c(0, 2, 1),
        rock: [c(0, 0, 1), Color::grey(2)],
        cap: [c(0, 1, 2), c(0, 1, 1)],
        moon: c(3, 5, 4),
        flake: c(2, 4, 4),
        beam: [c(3, 1, 4), c(2, 0, 2)],
    };
}

pub const SKIES: [Sky; 4] = [Sky::NIGHT, Sky::DUSK, Sky::STORM, Sky::AURORA];

/// In pixels: the highest peak, the distance to the next range, and from a peak to its forest.
const FIRST_RANGE: i32 = 35;
const RANGE_SPACING: i32 = 42;
const RANGE_HEIGHT: i32 = 34;
const SNOW_LINE: i32 = 6;
const MOON: Point = Point::new(67, 6);

/// Paints over the whole of `frame`, which starts in the sky's dark colour.
pub fn paint(frame: &mut Frame, sky: Sky) {
    let all = frame.window();
    // The same landscape every time, whatever the game's seed.
    let mut rng = Rng::new(all.h as u64);
    for x in all.x..all.x + all.w {
        let band = Rect::new(x, 8 + zigzag(x, 64) / 3, 1, 3 + zigzag(x + 9, 36) / 4);
        frame.fill(band, sky.glow.backdrop());
        if rng.one_in(7) {
            frame.plot(Point::new(x, rng.between(0, FIRST_RANGE)), sky.cap[0].backdrop());
        }
    }
    moon(frame, sky);
    for top in (FIRST_RANGE..all.h).step_by(RANGE_SPACING as usize) {
        let foot = top + RANGE_HEIGHT;
        let mut x = all.x - rng.between(0, 30);
        while x < all.x + all.w + RANGE_HEIGHT {
            mountain(frame, Point::new(x, top + rng.between(0, 5)), foot, sky);
            x += rng.between(32, 48);
        }
        let mut x = all.x;
        while x < all.x + all.w {
            pine(frame, Point::new(x, foot - rng.between(8, 12)), foot, sky);
            x += rng.between(12, 22);
        }
    }
}

/// Rises from 0 to half of `period` and falls again.
fn zigzag(along: i32, period: i32) -> i32 {
    (along.rem_euclid(period) - period / 2).abs()
}

fn moon(frame: &mut Frame, sky: Sky) {
    let inside = |at: Point| at.x * at.x + at.y * at.y <= 20;
    for at in (-4..=4).flat_map(|y| (-4..=4).map(move |x| Point::new(x, y))) {
        if inside(at) && !inside(at + Point::new(3, 1)) {
            frame.plot(MOON + at, sky.moon.backdrop());
        }
    }
}

fn mountain(frame: &mut Frame, peak: Point, foot: i32, sky: Sky) {
    for depth in 0..foot - peak.y {
        let ridge = -depth / 3;
        for aside in -depth..=depth {
            let colors = if depth < SNOW_LINE + zigzag(aside, 6) { sky.cap } else { sky.rock };
            let color = colors[usize::from(aside < ridge)];
            frame.plot(peak + Point::new(aside, depth), color.backdrop());
        }
    }
}

fn pine(frame: &mut Frame, tip: Point, foot: i32, sky: Sky) {
    for depth in 0..foot - tip.y {
        let spread = depth / 3 + depth % 3;
        let row = Rect::new(tip.x - spread, tip.y + depth, 2 * spread + 1, 1);
        frame.fill(row, sky.dark.backdrop());
    }
}
