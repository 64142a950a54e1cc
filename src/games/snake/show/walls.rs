//! Draws walls in the pattern of the level's theme, and boulders, lit from the top left.

use super::canvas::{Canvas, DETAILED, scatter};
use crate::games::snake::art::{Pattern, ramp};
use crate::games::snake::level::Heading;
use crate::machine::{Color, Frame, Look, Point, Rect};

/// A place in a wall's colours, from dark to bright.
type Shade = usize;

const BOULDER: [Color; 4] = ramp([[1, 1, 1], [2, 1, 0], [3, 2, 1], [4, 3, 2]]);

/// A square of wall or boulder, and by heading, its sides that have no more of that beside them.
pub type Piece = (Point, [bool; 4]);

/// The piece at `at`, if that `is_solid`.
pub fn piece(at: Point, is_solid: impl Fn(Point) -> bool) -> Option<Piece> {
    is_solid(at).then(|| (at, Heading::ALL.map(|way| !is_solid(at + way.step()))))
}

pub fn shadows(canvas: &Canvas, walls: impl Iterator<Item = Piece>, frame: &mut Frame) {
    let square = canvas.grid.square;
    // In the fine look a shadow is clean only where walls end on the edges of cells.
    if square == DETAILED || (square > DETAILED && canvas.view.look != Look::Fine) {
        for (at, _) in walls.filter(|&(_, [right, down, ..])| right || down) {
            let cell = canvas.grid.cell(at);
            let corner = cell.corner() + Point::new(1, 1) * (square / 3);
            frame.fill(Rect::at(corner, cell.size()), canvas.floor.shadow.backdrop());
        }
    }
}

pub fn draw(
    canvas: &Canvas,
    walls: impl Iterator<Item = Piece>,
    flashing: bool,
    frame: &mut Frame,
) {
    let colors = if flashing { [Color::WHITE; 4] } else { canvas.theme.wall };
    // Each pattern has a loop of its own, with no choice left inside it.
    match canvas.theme.pattern {
        Pattern::Bricks => paint(canvas, walls, colors, frame, Wall::bricks),
        Pattern::Blocks => paint(canvas, walls, colors, frame, Wall::blocks),
        Pattern::Leaves => paint(canvas, walls, colors, frame, Wall::leaves),
        Pattern::Stripes => paint(canvas, walls, colors, frame, Wall::stripes),
        Pattern::Glow => paint(canvas, walls, colors, frame, Wall::glow),
    }
}

pub fn boulders(canvas: &Canvas, boulders: impl Iterator<Item = Piece>, frame: &mut Frame) {
    paint(canvas, boulders, BOULDER, frame, Wall::boulder);
}

fn paint(
    canvas: &Canvas,
    walls: impl Iterator<Item = Piece>,
    colors: [Color; 4],
    frame: &mut Frame,
    pattern: impl Fn(&Wall, Point) -> Shade,
) {
    for (at, open) in walls {
        let wall = Wall { square: canvas.grid.square, at, cell: canvas.grid.cell(at), open };
        for y in 0..wall.cell.h {
            for x in 0..wall.cell.w {
                let within = Point::new(x, y);
                frame.plot(wall.pixel(within), colors[pattern(&wall, within)].scenery());
            }
        }
    }
}

/// One square of wall. Each pattern gives the shade of a pixel `within` it.
struct Wall {
    square: i32,
    at: Point,
    cell: Rect,
    open: [bool; 4],
}

impl Wall {
    fn pixel(&self, within: Point) -> Point {
        self.cell.corner() + within
    }

    /// How far a pixel is from each side, by heading.
    fn depths(&self, Point { x, y }: Point) -> [i32; 4] {
        [self.cell.w - 1 - x, self.cell.h - 1 - y, x, y]
    }

    fn is_lit(&self, within: Point) -> bool {
        let [_, _, left, up] = self.open;
        (up && within.y == 0) || (left && within.x == 0)
    }

    fn is_shaded(&self, within: Point) -> bool {
        let ([right, down, ..], depths) = (self.open, self.depths(within));
        self.square > 1 && ((right && depths[0] == 0) || (down && depths[1] == 0))
    }

    /// A brick is two squares long, and each course is set off by one.
    fn bricks(&self, within: Point) -> Shade {
        let along = self.at.x + self.at.y % 2;
        let is_joint = along % 2 == 0 && within.x == 0 && self.square > 1;
        let is_bed = within.y == self.cell.h - 1 && self.square > 2;
        if is_joint || is_bed {
            // Dark mortar would swamp the smallest bricks.
            usize::from(self.square < DETAILED)
        } else if within.y == 0 && self.square != DETAILED {
            3
        } else {
            2 + usize::from(
                self.square == DETAILED && scatter(Point::new(along / 2, self.at.y), 3) == 0,
            )
        }
    }

    fn blocks(&self, within @ Point { x, y }: Point) -> Shade {
        let [right, down, ..] = self.depths(within);
        let plain = 1 + (self.at.x + self.at.y) as usize % 2;
        match self.square {
            ..DETAILED if self.is_lit(within) => plain + 1,
            ..DETAILED => plain - usize::from(self.is_shaded(within)),
            _ if right == 0 || down == 0 => 0,
            // The fine look has two colours to a half square.
            DETAILED => plain + 1,
            _ if x == 0 || y == 0 => 3,
            _ => 1 + usize::from(x + y < self.square),
        }
    }

    /// Staggered rows of round clumps, or a dapple where there is no room for those.
    fn leaves(&self, within: Point) -> Shade {
        let side = self.square;
        if side == DETAILED {
            // The fine look has two colours to a half square.
            return 2 + usize::from(scatter(self.pixel(within), 4) == 0);
        } else if side < DETAILED {
            let leaf = 2 + usize::from(scatter(self.pixel(within), 3) == 0);
            return if self.is_shaded(within) { leaf - 2 } else { leaf };
        }
        let x = (within.x + self.at.y % 2 * side / 2) % self.cell.w;
        let from_glint = (3 * x + 1 - side).pow(2) + (3 * within.y + 1 - side).pow(2);
        let reach = 4 * from_glint;
        [2, 7, 14].into_iter().filter(|ring| reach < ring * side * side).count()
    }

    fn stripes(&self, within: Point) -> Shade {
        let pixel = self.pixel(within);
        let pale = (pixel.x + pixel.y) / self.square.max(3) % 2;
        2 * pale as usize + usize::from(!self.is_shaded(within))
    }

    fn glow(&self, within: Point) -> Shade {
        let (depths, open) = (self.depths(within), self.open);
        let depth = |side: usize| if open[side] { depths[side] } else { i32::MAX };
        match depth(0).min(depth(1)).min(depth(2)).min(depth(3)) {
            0 => 2 + usize::from(self.is_lit(within)),
            1 if self.square > DETAILED => 1,
            _ => 0,
        }
    }

    /// Rough rock, with cracks running through it.
    fn boulder(&self, within: Point) -> Shade {
        let (pixel, side) = (self.pixel(within), self.square.max(2));
        let slope = if scatter(pixel / (2 * side), 2) == 0 { 1 } else { -1 };
        if self.is_shaded(within) || (pixel.x + slope * pixel.y).rem_euclid(2 * side + 1) == 0 {
            1
        } else {
            2 + usize::from(self.is_lit(within) && self.square != DETAILED)
        }
    }
}
