//! The landscape behind a stage. It is dark and in large flat shapes, so that white balls stand
//! out and a row of it costs few bytes.

use crate::machine::{Color, Frame, Point, Rect, Rng};

#[derive(Clone, Copy)]
pub struct Sky {
    /// At the top, and towards the horizon.
    pub high: Color,
    low: Color,
    /// A mountain's lit side, its shaded side, and the snow on each.
    rock: [Color; 2],
    cap: [Color; 2],
    pine: Color,
    moon: Color,
    /// The timber of the floors, and its shade.
    pub beam: [Color; 2],
}

const fn c(red: u8, green: u8, blue: u8) -> Color {
    Color::cube(red, green, blue)
}

impl Sky {
    pub const NIGHT: Self = Self {
        high: c(0, 0, 1),
        low: c(0, 0, 1),
        rock: [Color::grey(3), Color::grey(1)],
        cap: [c(1, 1, 3), c(1, 1, 2)],
        pine: c(0, 1, 1),
        moon: c(5, 5, 3),
        beam: [c(4, 0, 1), c(2, 0, 0)],
    };
    const DUSK: Self = Self {
        high: c(1, 0, 1),
        low: c(1, 0, 2),
        rock: [c(0, 0, 1), Color::grey(1)],
        cap: [c(2, 1, 3), c(1, 1, 2)],
        pine: c(0, 1, 1),
        moon: c(5, 3, 1),
        beam: [c(4, 2, 0), c(2, 1, 0)],
    };
    const STORM: Self = Self {
        high: Color::grey(4),
        low: Color::grey(5),
        rock: [Color::grey(2), Color::grey(1)],
        cap: [Color::grey(9), Color::grey(7)],
        pine: c(0, 1, 0),
        moon: Color::grey(12),
        beam: [c(4, 1, 0), c(2, 0, 0)],
    };
    const AURORA: Self = Self {
        high: Color::grey(0),
        low: c(0, 1, 1),
        rock: [c(0, 0, 1), Color::grey(1)],
        cap: [c(0, 2, 2), c(0, 1, 2)],
        pine: c(0, 1, 1),
        moon: c(3, 5, 4),
        beam: [c(3, 1, 4), c(2, 0, 2)],
    };
}

pub const SKIES: [(&str, Sky); 4] =
    [("night", Sky::NIGHT), ("dusk", Sky::DUSK), ("storm", Sky::STORM), ("aurora", Sky::AURORA)];

/// Pixels from one range of mountains down to the next.
const RANGE_SPACING: i32 = 44;
const SNOW_LINE: i32 = 7;

/// Fills the whole of `frame`.
pub fn paint(frame: &mut Frame, sky: Sky) {
    let all = frame.window();
    // The same landscape every time, whatever the game's seed.
    let mut rng = Rng::new(all.h as u64);
    frame.fill(Rect { y: 24, ..all }, sky.low.backdrop());
    for _ in 0..all.w / 7 {
        let at = Point::new(all.x + rng.between(0, all.w), rng.between(0, 50));
        frame.plot(at, sky.cap[0].backdrop());
    }
    moon(frame, Point::new(66, 8), sky);
    for (range, y) in (34..all.h - 16).step_by(RANGE_SPACING as usize).enumerate() {
        let mut x = all.x - range as i32 * 17 % 40;
        while x < all.x + all.w + RANGE_SPACING {
            mountain(frame, Point::new(x, y + rng.between(0, 14)), sky);
            x += rng.between(34, 54);
        }
    }
    let mut x = all.x;
    while x < all.x + all.w {
        pine(frame, Point::new(x, all.h - rng.between(16, 25)), sky);
        x += rng.between(11, 24);
    }
}

fn moon(frame: &mut Frame, centre: Point, sky: Sky) {
    let inside = |at: Point| at.x * at.x + at.y * at.y <= 20;
    for at in (-4..=4).flat_map(|y| (-4..=4).map(move |x| Point::new(x, y))) {
        if inside(at) && !inside(at + Point::new(3, 1)) {
            frame.plot(centre + at, sky.moon.backdrop());
        }
    }
}

fn mountain(frame: &mut Frame, peak: Point, sky: Sky) {
    let zigzag = |along: i32| (along.rem_euclid(6) - 3).abs();
    for depth in 0..frame.window().h.min(peak.y + 2 * RANGE_SPACING) - peak.y {
        let spine = depth / 3 + zigzag(depth / 2) - 2;
        for aside in -depth..=depth {
            let colors = if depth < SNOW_LINE + zigzag(aside) { sky.cap } else { sky.rock };
            let color = colors[usize::from(aside < -spine)];
            frame.plot(peak + Point::new(aside, depth), color.backdrop());
        }
    }
}

fn pine(frame: &mut Frame, tip: Point, sky: Sky) {
    for depth in 0..frame.window().h - tip.y {
        let spread = depth / 5 + depth % 5 * 2 / 3;
        let row = Rect::new(tip.x - spread, tip.y + depth, 2 * spread + 1, 1);
        frame.fill(row, sky.pine.backdrop());
    }
}
