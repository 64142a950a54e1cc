//! Paints what lies behind a maze's floors: a sky in bands, shapes in it, and three skylines.
//!
//! A maze wraps, so the picture has no top or bottom. The skylines darken as they come nearer, and
//! the nearest has the colour of the top of the sky, which it becomes. Nothing here moves against
//! the floors, because a terminal can scroll only the whole picture cheaply.

use super::assets::ASSETS;
use crate::games::onslaught::level::{Maze, Theme, Tile};
use crate::games::onslaught::tuning::TILE;
use crate::machine::{Color, Drawing, Grid, Palette, Pixel, Point, Rect, Rng};

/// A theme gives its numbers of distant shapes for a maze of this many tiles.
const STANDARD_AREA: usize = 16 * 16;
/// How many places are tried for each distant shape.
const TRIES_PER_SHAPE: usize = 12;
/// Colours change only between rows of character cells, which are this tall in the fine look.
const BAND_STEP: i32 = 4;
/// How far below the main floor the shapes of each skyline stand.
const FAR_BASE: i32 = -8;
const MIDDLE_BASE: i32 = 0;
const NEAR_BASE: i32 = 24;
/// The mist begins this far below a skyline's shapes.
const MIST_DEPTH: i32 = 4;
const DISTANT_MARKS: &str = "-+*";
const SKYLINE_MARKS: &str = "#+*";

pub fn paint(maze: &Maze, theme: Theme, rng: &mut Rng) -> Grid<Pixel> {
    let palette = backdrop_palette(theme);
    let size = maze.size_in_pixels();
    let floor = main_floor(maze);
    let top = floor + NEAR_BASE - size.h;
    let sky = Rect::new(0, top, size.w, floor + FAR_BASE - top);
    let bands = palette.list("sky");
    let pixels = Grid::new(size, bands[0].backdrop());
    let mut painter = Painter { maze, theme, sky, pixels, rng };
    for y in sky.y..sky.y + sky.h {
        painter.fill_row(y, painter.color_at_height(bands, y));
    }
    painter.paint_distant_shapes();
    for (name, base) in [("far", FAR_BASE), ("middle", MIDDLE_BASE)] {
        let [body, lit, accent, mist] = palette.array(name);
        for depth in base..NEAR_BASE {
            painter.fill_row(floor + depth, if depth < base + MIST_DEPTH { body } else { mist });
        }
        painter.paint_skyline(name, floor + base, [body, lit, accent]);
    }
    painter.paint_skyline("near", floor + NEAR_BASE, [bands[0]; 3]);
    painter.pixels
}

/// One colour that stands for the whole sky.
pub fn plain_sky(theme: Theme) -> Color {
    let bands = backdrop_palette(theme).list("sky");
    bands[bands.len() / 3]
}

fn backdrop_palette(theme: Theme) -> &'static Palette {
    ASSETS.palette(&format!("{}-backdrop", theme.spec().name))
}

/// The height of the row that has the most floor under open air. Of equals, it is the lowest.
fn main_floor(maze: &Maze) -> i32 {
    let tiles = maze.size_in_tiles();
    let is_floor = |&square: &Point| {
        matches!(maze.tile(square), Tile::Block | Tile::Ledge)
            && maze.tile(square + Point::UP) == Tile::Open
    };
    let floor_length = |&y: &i32| (0..tiles.w).map(|x| Point::new(x, y)).filter(is_floor).count();
    (0..tiles.h).max_by_key(floor_length).unwrap_or(0) * TILE
}

/// Each marked pixel of `drawing`, with the place of its mark among `marks`.
fn marked_pixels(drawing: &Drawing, marks: &str) -> impl Iterator<Item = (Point, usize)> {
    drawing.size().points().filter_map(move |at| {
        let place = marks.find(drawing.mark(at)?);
        Some((at, place.unwrap_or_else(|| drawing.reject(&format!("its marks are {marks}")))))
    })
}

struct Painter<'a> {
    maze: &'a Maze,
    theme: Theme,
    /// From the foot of the near skyline, round the maze's seam, to the foot of the far one.
    sky: Rect,
    pixels: Grid<Pixel>,
    rng: &'a mut Rng,
}

impl Painter<'_> {
    fn plot(&mut self, at: Point, color: Color) {
        let at = self.pixels.size().wrap(at);
        self.pixels[at] = color.backdrop();
    }

    fn fill_row(&mut self, y: i32, color: Color) {
        let y = y.rem_euclid(self.pixels.size().h);
        for x in 0..self.sky.w {
            self.pixels[Point::new(x, y)] = color.backdrop();
        }
    }

    /// The colour of row `y`, when `ramp` is spread from the top of the sky to the horizon.
    fn color_at_height(&self, ramp: &[Color], y: i32) -> Color {
        let depth = (y - self.sky.y) / BAND_STEP * BAND_STEP;
        // The far skyline hides the foot of the sky, so the ramp ends above that.
        let step = depth * ramp.len() as i32 / (self.sky.h - BAND_STEP);
        ramp[(step as usize).min(ramp.len() - 1)]
    }

    fn paint_distant_shapes(&mut self) {
        let Self { maze, theme, sky, .. } = *self;
        let sheet = ASSETS.sheet(&format!("{}-distant", theme.spec().name));
        let tones = ["tone1", "tone2", "tone3"].map(|name| backdrop_palette(theme).list(name));
        let mut taken: Vec<Rect> = Vec::new();
        for &(name, standard_count) in theme.spec().distant_shapes {
            let drawing = sheet.frame(name);
            let size = drawing.size();
            let count = (standard_count * maze.size_in_tiles().area()).div_ceil(STANDARD_AREA);
            for _ in 0..count {
                let tries = [(); TRIES_PER_SHAPE].map(|()| {
                    let x = self.rng.between(0, sky.w - 1);
                    let y = sky.y + self.rng.between(0, (sky.h - TILE - size.h).max(0));
                    Rect::at(Point::new(x, y), size)
                });
                let is_free =
                    |area: &Rect| !taken.iter().any(|&other| maze.overlaps(area.grown(1), other));
                let free = tries.into_iter().filter(is_free);
                // A place that no floor hides is best.
                let Some(area) = free.min_by_key(|&area| maze.is_blocked(area)) else { continue };
                for (offset, tone) in marked_pixels(drawing, DISTANT_MARKS) {
                    let at = area.corner() + offset;
                    self.plot(at, self.color_at_height(tones[tone], at.y));
                }
                taken.push(area);
            }
        }
    }

    /// Stands overlapping shapes on row `base`, all the way round the maze.
    fn paint_skyline(&mut self, name: &str, base: i32, colors: [Color; 3]) {
        let shapes = ASSETS.sheet(&format!("{}-{name}", self.theme.spec().name)).frames();
        let start = self.rng.between(0, self.sky.w - 1);
        let mut x = start;
        // Taking them in turn keeps two of a kind apart.
        for shape in shapes.iter().cycle() {
            let size = shape.size();
            for (offset, mark) in marked_pixels(shape, SKYLINE_MARKS) {
                self.plot(Point::new(x, base - size.h) + offset, colors[mark]);
            }
            x += self.rng.between(size.w * 2 / 3, size.w);
            if x + TILE >= start + self.sky.w {
                break;
            }
        }
    }
}
