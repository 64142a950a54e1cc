//! Draws the floor, and the portals in it.

use crate::games::snake::art::{PORTAL_GLOWS, THEMES};
use crate::games::snake::level::{Board, Layout, Tile};
use crate::machine::{Color, Fields, Frame, Pixel, Point, Rect, Size};

/// A faint chequer helps the eye to line the head up with distant fruit.
const CHEQUER: [Color; 2] = [Color::grey(1), Color::grey(2)];
pub const SHADOW: Pixel = Color::grey(0).backdrop();
/// Smaller squares have no room for decal or shadows.
pub const DETAILED: i32 = 4;
/// One square in this many has some decal.
const DECAL_ODDS: u32 = 37;
const RIPPLE: Fields = 6;

/// Begins the frame.
pub fn draw(layout: &Layout, square: i32, window: Rect, frame: &mut Frame) {
    frame.begin(window.size(), window.corner(), CHEQUER[0]);
    // Only the first two rows of squares are worked out. The rest repeat them.
    let (width, pixels) = (window.w as usize, frame.pixels_mut());
    let period = 2 * square as usize * width;
    for (y, row) in (window.y..).zip(pixels[..period].chunks_mut(width)) {
        for (x, pixel) in (window.x..).zip(row) {
            *pixel = CHEQUER[((x / square + y / square) % 2) as usize].backdrop();
        }
    }
    for start in (period..pixels.len()).step_by(period) {
        pixels.copy_within(..period.min(pixels.len() - start), start);
    }
    if square >= DETAILED {
        let (color, pixels) = THEMES[layout.theme].decal;
        for at in layout.board.size().points().filter(|&at| scatter(at, DECAL_ODDS) == 0) {
            let middle = at * square + Point::new(1, 1) * (square / 2);
            for &(x, y) in pixels {
                frame.plot(middle + Point::new(x, y), color.backdrop());
            }
        }
    }
}

/// A number below `limit` that is fixed for each place, and looks random.
pub fn scatter(at: Point, limit: u32) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) % limit
}

/// A portal is a hole with lights running round it. Its rim lies under the snakes.
pub fn portal_rims(board: &Board, square: i32, clock: Fields, frame: &mut Frame) {
    let ripple = (clock / RIPPLE % 4) as i32;
    let rim = (square + 1) / 3;
    for (at, pair) in portals(board) {
        for within in Size::new(square + 2 * rim, square + 2 * rim).points() {
            let beyond = |along: i32| (rim - along).max(along + 1 - rim - square).max(0);
            if beyond(within.x) + beyond(within.y) <= rim {
                let pixel = at * square + within - Point::new(rim, rim);
                let wave = (pixel.x + pixel.y).div_euclid(square / 2) + ripple;
                let shade = [1, 2, 3, 2][wave.rem_euclid(4) as usize];
                frame.plot(pixel, PORTAL_GLOWS[pair][shade].scenery());
            }
        }
    }
}

/// The holes lie over the snakes, which slide into them.
pub fn portal_holes(board: &Board, square: i32, frame: &mut Frame) {
    for (at, pair) in portals(board) {
        let hole = Rect::at(at * square, Size::new(square, square));
        frame.fill(hole, PORTAL_GLOWS[pair][0].backdrop());
    }
}

fn portals(board: &Board) -> impl Iterator<Item = (Point, usize)> {
    board.obstacles().iter().filter_map(|&(at, tile)| match tile {
        Tile::Portal { pair, .. } => Some((at, pair)),
        _ => None,
    })
}
