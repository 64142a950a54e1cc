//! Draws walls in the pattern of the level's theme, and boulders, lit from the top left.

use super::canvas::{Canvas, DETAILED, noise};
use crate::games::snake::art::{COLORS, Masonry};
use crate::games::snake::level::Pattern;
use crate::machine::{Color, Frame, Look, Point, Rect, Size};

/// A place in a wall's four colours, from dark to bright.
type Shade = usize;

/// A square of wall or boulder.
#[derive(Clone, Copy)]
pub struct Block {
    pub at: Point,
    pub exposed: Sides,
}

/// The sides of a block that have no more of the same beside them.
#[derive(Clone, Copy)]
pub struct Sides {
    right: bool,
    bottom: bool,
    left: bool,
    top: bool,
}

impl Block {
    /// The block at `at`, if that `is_solid`.
    pub fn at(at: Point, is_solid: impl Fn(Point) -> bool) -> Option<Self> {
        if !is_solid(at) {
            return None;
        }
        let exposed = Sides {
            right: !is_solid(at + Point::RIGHT),
            bottom: !is_solid(at + Point::DOWN),
            left: !is_solid(at + Point::LEFT),
            top: !is_solid(at + Point::UP),
        };
        Some(Self { at, exposed })
    }

    /// Its square, unless other blocks hide all of its shadow.
    pub fn shadow_caster(self) -> Option<Rect> {
        (self.exposed.right || self.exposed.bottom).then(|| Rect::at(self.at, Size::new(1, 1)))
    }
}

pub fn draw(
    canvas: &Canvas,
    walls: impl Iterator<Item = Block>,
    is_flashing: bool,
    frame: &mut Frame,
) {
    let white = [Color::WHITE; 4];
    let colors = if is_flashing {
        Masonry { top: white, lit: white, front: white }
    } else {
        canvas.walls.masonry
    };
    // Each pattern has a loop of its own, with no choice left inside it.
    match canvas.walls.pattern {
        Pattern::Bricks => paint(canvas, walls, colors, frame, Shader::bricks),
        Pattern::Blocks => paint(canvas, walls, colors, frame, Shader::blocks),
        Pattern::Leaves => paint(canvas, walls, colors, frame, Shader::leaves),
        Pattern::Stripes => paint(canvas, walls, colors, frame, Shader::stripes),
        Pattern::Glow => paint(canvas, walls, colors, frame, Shader::glow),
    }
}

pub fn draw_boulders(canvas: &Canvas, boulders: impl Iterator<Item = Block>, frame: &mut Frame) {
    paint(canvas, boulders, COLORS.boulder, frame, Shader::boulder);
}

fn paint(
    canvas: &Canvas,
    blocks: impl Iterator<Item = Block>,
    colors: Masonry,
    frame: &mut Frame,
    pattern: impl Fn(&Shader, Point) -> Shade,
) {
    let side = canvas.projection.square_size;
    let [top, lit, front] =
        [colors.top, colors.lit, colors.front].map(|shades| shades.map(Color::scenery));
    // Only half blocks have a colour to spare for each pixel of an edge.
    let has_edges = side > 1 && canvas.view.look == Look::Blocks;
    let front_height = (side + 1) / 3;
    for Block { at, exposed } in blocks {
        let shader = Shader { side, at, area: canvas.projection.square_area(at), exposed };
        for y in 0..shader.area.h {
            let pixels = if has_edges && exposed.bottom && y >= shader.area.h - front_height {
                &front
            } else if has_edges && exposed.top && y == 0 {
                &lit
            } else {
                &top
            };
            for x in 0..shader.area.w {
                let within = Point::new(x, y);
                frame.plot(shader.pixel(within), pixels[pattern(&shader, within)]);
            }
        }
    }
}

/// Shades one block. Each pattern gives the shade of a pixel `within` it.
struct Shader {
    /// The size of square that the art is for.
    side: i32,
    at: Point,
    /// The block's pixels, which may be one more or fewer across than `side`.
    area: Rect,
    exposed: Sides,
}

impl Shader {
    fn pixel(&self, within: Point) -> Point {
        self.area.corner() + within
    }

    fn pixels_to_right(&self, within: Point) -> i32 {
        self.area.w - 1 - within.x
    }

    fn pixels_below(&self, within: Point) -> i32 {
        self.area.h - 1 - within.y
    }

    fn is_lit(&self, within: Point) -> bool {
        (self.exposed.top && within.y == 0) || (self.exposed.left && within.x == 0)
    }

    fn is_shaded(&self, within: Point) -> bool {
        self.side > 1
            && ((self.exposed.right && self.pixels_to_right(within) == 0)
                || (self.exposed.bottom && self.pixels_below(within) == 0))
    }

    /// A brick is two squares long, and each course is set off by one.
    fn bricks(&self, within: Point) -> Shade {
        let along = self.at.x + self.at.y % 2;
        let is_joint = along % 2 == 0 && within.x == 0 && self.side > 1;
        let is_bed = within.y == self.area.h - 1 && self.side > 2;
        if is_joint || is_bed {
            // Dark mortar would swamp the smallest bricks.
            usize::from(self.side < DETAILED)
        } else if within.y == 0 && self.side != DETAILED {
            3
        } else {
            2 + usize::from(
                self.side == DETAILED && noise(Point::new(along / 2, self.at.y), 3) == 0,
            )
        }
    }

    /// A chessboard of bevelled blocks.
    fn blocks(&self, within: Point) -> Shade {
        let plain = 1 + (self.at.x + self.at.y) as usize % 2;
        if self.side < DETAILED {
            if self.is_lit(within) {
                plain + 1
            } else {
                plain - usize::from(self.is_shaded(within))
            }
        } else if self.pixels_to_right(within) == 0 || self.pixels_below(within) == 0 {
            0
        } else if self.side == DETAILED {
            // The fine look has two colours to a half square.
            plain + 1
        } else if within.x == 0 || within.y == 0 {
            3
        } else {
            1 + usize::from(within.x + within.y < self.side)
        }
    }

    /// Staggered rows of round clumps, or a dapple where there is no room for those.
    fn leaves(&self, within: Point) -> Shade {
        let side = self.side;
        if side == DETAILED {
            // The fine look has two colours to a half square.
            return 2 + usize::from(noise(self.pixel(within), 4) == 0);
        } else if side < DETAILED {
            let leaf = 2 + usize::from(noise(self.pixel(within), 3) == 0);
            return if self.is_shaded(within) { leaf - 2 } else { leaf };
        }
        let x = (within.x + self.at.y % 2 * side / 2) % self.area.w;
        let from_glint = (3 * x + 1 - side).pow(2) + (3 * within.y + 1 - side).pow(2);
        let reach = 4 * from_glint;
        [2, 7, 14].into_iter().filter(|ring| reach < ring * side * side).count()
    }

    fn stripes(&self, within: Point) -> Shade {
        let pixel = self.pixel(within);
        let pale = (pixel.x + pixel.y) / self.side.max(3) % 2;
        2 * pale as usize + usize::from(!self.is_shaded(within))
    }

    /// A bright outline round a dark core.
    fn glow(&self, within: Point) -> Shade {
        let depth_from = |is_exposed: bool, depth: i32| if is_exposed { depth } else { i32::MAX };
        let depth = depth_from(self.exposed.right, self.pixels_to_right(within))
            .min(depth_from(self.exposed.bottom, self.pixels_below(within)))
            .min(depth_from(self.exposed.left, within.x))
            .min(depth_from(self.exposed.top, within.y));
        match depth {
            0 => 2 + usize::from(self.is_lit(within)),
            1 if self.side > DETAILED => 1,
            _ => 0,
        }
    }

    /// Rough rock, with cracks running through it.
    fn boulder(&self, within: Point) -> Shade {
        let pixel = self.pixel(within);
        let side = self.side.max(2);
        let slope = if noise(pixel / (2 * side), 2) == 0 { 1 } else { -1 };
        if self.is_shaded(within) || (pixel.x + slope * pixel.y).rem_euclid(2 * side + 1) == 0 {
            1
        } else {
            2 + usize::from(self.is_lit(within) && self.side != DETAILED)
        }
    }
}
