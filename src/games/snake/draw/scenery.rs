//! Draws the floor, the walls and the portals.

use crate::games::snake::art::{Masonry, PORTAL_GLOWS};
use crate::games::snake::board::{Board, Heading, Tile};
use crate::games::snake::level::Stage;
use crate::machine::{Color, Fields, Frame, Pixel, Point, Rect, Size};

/// A faint chequer helps the eye to line the head up with distant fruit.
const CHEQUER: [Color; 2] = [Color::grey(1), Color::grey(2)];
pub const SHADOW: Pixel = Color::grey(0).backdrop();
/// Smaller squares have no room for tufts, mortar or shadows.
const DETAILED: i32 = 4;
const SQUARES_A_TUFT: u32 = 29;
const RIPPLE: Fields = 6;

/// Begins the frame.
pub fn floor(stage: &Stage, square: i32, window: Rect, frame: &mut Frame) {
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
        for at in stage.board.size().points().filter(|&at| scatter(at, SQUARES_A_TUFT) == 0) {
            let root = at * square + Point::new(square / 2, square - 2);
            for (x, y) in [(0, 0), (-1, -1), (1, -1), (1, -2)] {
                frame.plot(root + Point::new(x, y), stage.theme.tuft.backdrop());
            }
        }
    }
}

/// A number below `limit` that is fixed for each place, and looks random.
fn scatter(at: Point, limit: u32) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) % limit
}

pub fn walls(stage: &Stage, square: i32, flashing: bool, frame: &mut Frame) {
    let board = &stage.board;
    let walls = || board.fixtures().iter().filter(|(_, tile)| *tile == Tile::Wall);
    let size = Size::new(square, square);
    if square >= DETAILED {
        for (at, _) in walls() {
            frame.fill(Rect::at(*at * square + Point::new(1, 1) * (square / 3), size), SHADOW);
        }
    }
    let colors = if flashing { [Color::WHITE; 4] } else { stage.theme.wall };
    for &(at, _) in walls() {
        let open = Heading::ALL.map(|way| board.tile(at + way.step()) != Some(Tile::Wall));
        let wall = Wall { square, at, open };
        for y in 0..square {
            for x in 0..square {
                let within = Point::new(x, y);
                let shade = wall.shade(stage.theme.masonry, within);
                frame.plot(at * square + within, colors[shade].scenery());
            }
        }
    }
}

/// One square of wall.
struct Wall {
    square: i32,
    at: Point,
    /// By heading, whether that side has no wall beside it.
    open: [bool; 4],
}

impl Wall {
    /// Which of the theme's four colours the pixel `within` the square has.
    fn shade(&self, masonry: Masonry, within: Point) -> usize {
        let (square, last) = (self.square, self.square - 1);
        let pixel = self.at * square + within;
        let [right, down, left, up] = self.open;
        let lit = (up && within.y == 0) || (left && within.x == 0);
        let shaded = (down && within.y == last) || (right && within.x == last);
        let detailed = square >= DETAILED;
        match masonry {
            Masonry::Bricks if detailed => {
                let (long, high) =
                    if square < 6 { (2 * square, square) } else { (square, square / 2) };
                let course = self.at.y * (square / high) + (within.y / high).min(square / high - 1);
                let top = within.y == 0 || within.y == high;
                let bottom = within.y == last || within.y == high - 1;
                let along = pixel.x + course % 2 * long / 2 + long / 4;
                match () {
                    () if bottom || along % long == 0 => 0,
                    () if top => 3,
                    () => 1 + scatter(Point::new(along / long, course), 2) as usize,
                }
            }
            Masonry::Bricks => {
                let along = pixel.x + pixel.y / 2 % 2 * 2;
                match () {
                    () if along % 4 == 3 => 1,
                    () if pixel.y % 2 == 0 => 3,
                    () => 2,
                }
            }
            Masonry::Blocks if detailed => match (within.x, within.y) {
                (x, y) if x == last || y == last => 0,
                (0, _) | (_, 0) => 3,
                (x, y) if x + y < square => 2,
                _ => 1,
            },
            Masonry::Blocks => match within.x + within.y {
                0 => 3,
                sum if sum == 2 * last => 0,
                sum => 1 + usize::from(sum <= last),
            },
            Masonry::Leaves => {
                let clump = scatter(pixel / (square / 3).max(1), 4) as usize;
                match () {
                    () if shaded => 0,
                    () if lit => 2 + clump / 2,
                    () => [0, 1, 1, 3][clump],
                }
            }
            Masonry::Stripes => {
                let pale = (pixel.x + pixel.y) / square % 2;
                2 * pale as usize + usize::from(!shaded)
            }
            Masonry::Glow => {
                let sides = [last - within.x, last - within.y, within.x, within.y];
                let depths = sides.into_iter().zip(self.open).filter(|&(_, open)| open);
                match depths.map(|(depth, _)| depth).min() {
                    Some(0) => 2 + usize::from(lit),
                    Some(1) if square > DETAILED => 1,
                    _ => 0,
                }
            }
        }
    }
}

/// Portals go over the snakes, which seem to slide into them. Light ripples along each.
pub fn portals(board: &Board, square: i32, clock: Fields, frame: &mut Frame) {
    let ripple = (clock / RIPPLE % 6) as i32;
    for &(at, tile) in board.fixtures() {
        let Tile::Portal { pair, .. } = tile else { continue };
        for within in Size::new(square, square).points() {
            let pixel = at * square + within;
            let wave = (pixel.x + pixel.y) / (square / 2) + ripple;
            let shade = [0, 1, 2, 3, 2, 1][wave as usize % 6];
            frame.plot(pixel, PORTAL_GLOWS[pair][shade].actor());
        }
    }
}
