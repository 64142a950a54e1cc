//! Draws walls in the pattern of the level's theme, lit from the top left.

use super::floor::{DETAILED, SHADOW, scatter};
use crate::games::snake::art::{Pattern, THEMES};
use crate::games::snake::level::{Board, Heading, Layout, Tile};
use crate::machine::{Color, Frame, Point, Rect, Size};

/// A place in a theme's colours, from dark to bright.
type Shade = usize;

pub fn draw(layout: &Layout, square: i32, flashing: bool, frame: &mut Frame) {
    let board = &layout.board;
    if square >= DETAILED {
        for at in walls(board) {
            let corner = at * square + Point::new(1, 1) * (square / 3);
            frame.fill(Rect::at(corner, Size::new(square, square)), SHADOW);
        }
    }
    let colors = if flashing { [Color::WHITE; 4] } else { THEMES[layout.theme].wall };
    let pattern = THEMES[layout.theme].pattern;
    for at in walls(board) {
        let open = Heading::ALL.map(|way| board.tile(at + way.step()) != Some(Tile::Wall));
        let wall = Wall { square, at, open };
        for within in Size::new(square, square).points() {
            frame.plot(wall.pixel(within), colors[wall.shade(pattern, within)].scenery());
        }
    }
}

fn walls(board: &Board) -> impl Iterator<Item = Point> {
    board.obstacles().iter().filter(|(_, tile)| *tile == Tile::Wall).map(|&(at, _)| at)
}

/// One square of wall. Each pattern gives the shade of a pixel `within` it.
struct Wall {
    square: i32,
    at: Point,
    /// By heading, whether that side has no wall beside it.
    open: [bool; 4],
}

impl Wall {
    fn pixel(&self, within: Point) -> Point {
        self.at * self.square + within
    }

    fn shade(&self, pattern: Pattern, within: Point) -> Shade {
        match pattern {
            Pattern::Bricks => self.bricks(within),
            Pattern::Blocks => self.blocks(within),
            Pattern::Leaves => self.leaves(within),
            Pattern::Stripes => self.stripes(within),
            Pattern::Glow => self.glow(within),
        }
    }

    fn is_lit(&self, within: Point) -> bool {
        let [_, _, left, up] = self.open;
        (up && within.y == 0) || (left && within.x == 0)
    }

    fn is_shaded(&self, within: Point) -> bool {
        let ([right, down, ..], last) = (self.open, self.square - 1);
        (down && within.y == last) || (right && within.x == last)
    }

    fn bricks(&self, within: Point) -> Shade {
        let square = self.square;
        let (long, high) = if square < 6 { (2 * square, square) } else { (square, square / 2) };
        let lower = within.y >= high;
        let course = self.at.y * (square / high) + i32::from(lower);
        let along = self.pixel(within).x + course % 2 * long / 2 + long / 4;
        let is_bed = within.y == high - 1 || within.y == square - 1;
        if along % long == 0 || (is_bed && square > 2) {
            // Dark mortar would swamp the smallest bricks.
            usize::from(square == 2)
        } else if within.y == 0 || within.y == high {
            3
        } else {
            2 - usize::from(square > 2 && scatter(Point::new(along / long, course), 3) == 0)
        }
    }

    fn blocks(&self, within @ Point { x, y }: Point) -> Shade {
        let last = self.square - 1;
        if self.square < DETAILED {
            let plain = 1 + (self.at.x + self.at.y) as usize % 2;
            if self.is_lit(within) {
                plain + 1
            } else {
                plain - usize::from(self.is_shaded(within))
            }
        } else if x == last || y == last {
            0
        } else if x == 0 || y == 0 {
            3
        } else {
            1 + usize::from(x + y < self.square)
        }
    }

    /// Staggered rows of round clumps, or a dapple where there is no room for those.
    fn leaves(&self, within: Point) -> Shade {
        let (pixel, side) = (self.pixel(within), self.square);
        if side < DETAILED {
            let leaf = 1 + usize::from(scatter(pixel, 3) == 0);
            return if self.is_shaded(within) { leaf - 1 } else { leaf };
        }
        let x = (within.x + self.at.y % 2 * side / 2) % side;
        let from_glint = (3 * x + 1 - side).pow(2) + (3 * within.y + 1 - side).pow(2);
        match from_glint * 4 / (side * side) {
            0..=1 => 3,
            2..=6 => 2,
            7..=13 => 1,
            _ => 0,
        }
    }

    fn stripes(&self, within: Point) -> Shade {
        let pixel = self.pixel(within);
        let pale = (pixel.x + pixel.y) / self.square.max(3) % 2;
        2 * pale as usize + usize::from(!self.is_shaded(within))
    }

    fn glow(&self, within @ Point { x, y }: Point) -> Shade {
        let last = self.square - 1;
        let sides = [last - x, last - y, x, y].into_iter().zip(self.open);
        match sides.filter(|&(_, open)| open).map(|(depth, _)| depth).min() {
            Some(0) => 2 + usize::from(self.is_lit(within)),
            Some(1) if self.square > DETAILED => 1,
            _ => 0,
        }
    }
}
