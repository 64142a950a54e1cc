//! Paints all of a maze that never changes into one picture, which each frame copies from.

use super::assets::ASSETS;
use super::backdrop;
use super::props::PROPS;
use crate::games::onslaught::level::{Maze, Side, Theme, Tile};
use crate::games::onslaught::tuning::{SUBPIXELS, TILE};
use crate::machine::{
    Color, Frame, Grid, Layer, Pixel, Point, Rect, Rng, Sheet, Size, Sprite, Ticks,
};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Weak};

const TILES_PER_PARTICLE: usize = 30;
/// A wind blows this many times as many particles, this fast, in streaks of this length.
const GALE_PARTICLES: usize = 4;
const GALE_SPEED: i32 = 70;
const GALE_STREAK: i32 = 4;
const RARE_BLOCK_ONE_IN: u32 = 5;
/// The rows of grass, sand or snow at the top of a block, which a wall's edges leave alone.
const TOPSOIL: i32 = 4;

/// The colours and the floor tiles of a theme.
pub struct ThemeArt {
    pub sky: Color,
    /// The colour behind a current's bubbles.
    pub current: Color,
    /// A block with open sky above it.
    pub block: Sprite,
    pub buried_block: Sprite,
    /// A buried block with a stone, a shell or a crack in it.
    pub rare_block: Sprite,
    pub ledge: Sprite,
    /// The left side of a wall.
    pub lit_edge: Color,
    /// The right side and the underside of a wall.
    pub shaded_edge: Color,
}

impl ThemeArt {
    pub fn load(theme: Theme) -> Self {
        let palette = ASSETS.palette(theme.spec().name);
        let tiles = theme_sheet(theme, "tiles");
        let [lit_edge, shaded_edge] = palette.array("edges");
        Self {
            sky: backdrop::plain_sky(theme),
            current: palette.color("current"),
            block: tiles.frame("block").sprite(),
            buried_block: tiles.frame("buried").sprite(),
            rare_block: tiles.frame("rare").sprite(),
            ledge: tiles.frame("ledge").sprite(),
            lit_edge,
            shaded_edge,
        }
    }
}

fn theme_sheet(theme: Theme, part: &str) -> &'static Sheet {
    ASSETS.sheet(&format!("{}-{part}", theme.spec().name))
}

pub struct Scenery {
    pixels: Grid<Pixel>,
    /// The same picture in two dull colours, for the margins of a window that is larger than the
    /// maze.
    shadow: Grid<Pixel>,
    /// Where each drifting particle starts.
    particles: Vec<Point>,
    particle_color: Color,
    wind: Point,
    /// The length of each particle.
    streak: i32,
}

impl Scenery {
    /// Painting is slow, so all the runs that are in one maze share its scenery.
    pub fn of(maze: &Maze, theme: Theme) -> Arc<Self> {
        static IN_USE: Mutex<BTreeMap<u64, Weak<Scenery>>> = Mutex::new(BTreeMap::new());
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((maze, theme));
        let shared = IN_USE.lock().get(&key).and_then(Weak::upgrade);
        shared.unwrap_or_else(|| {
            let scenery = Arc::new(Self::paint(maze, theme, theme));
            let mut in_use = IN_USE.lock();
            in_use.retain(|_, other| other.strong_count() > 0);
            in_use.insert(key, Arc::downgrade(&scenery));
            scenery
        })
    }

    /// Paints the floors of `theme` in front of the backdrop of `sky`.
    pub fn paint(maze: &Maze, theme: Theme, sky: Theme) -> Self {
        let art = ThemeArt::load(theme);
        let size = maze.size_in_pixels();
        // The seed comes from the maze, so that a level always looks the same.
        let filled =
            maze.size_in_tiles().points().filter(|&square| maze.tile(square) != Tile::Open);
        let mut rng = Rng::new(filled.map(|square| maze.index(square) as u64).sum());
        let particle_count = maze.size_in_tiles().area() / TILES_PER_PARTICLE
            * maze.wind.map_or(1, |_| GALE_PARTICLES);
        let particles = (0..particle_count).map(|_| random_point(size, &mut rng)).collect();

        let pixels = backdrop::paint(maze, sky, &mut rng);
        let mut painter = Painter { maze, theme, pixels, rng, taken: Vec::new() };
        painter.paint_ornaments(Ornaments::Standing);
        // Hanging ornaments may cover the others.
        painter.taken.clear();
        painter.paint_ornaments(Ornaments::Hanging);
        painter.paint_tiles(&art);

        let pixels = painter.pixels;
        let palette = ASSETS.palette(theme.spec().name);
        let [dull_sky, dull_floor] = palette.array("beyond");
        let mut shadow = pixels.clone();
        for pixel in shadow.values_mut() {
            *pixel =
                if pixel.layer() == Layer::Backdrop { dull_sky } else { dull_floor }.backdrop();
        }
        Self {
            pixels,
            shadow,
            particles,
            particle_color: palette.color("particles"),
            wind: maze.wind.map_or(theme.spec().wind, |side| side.step() * GALE_SPEED),
            streak: maze.wind.map_or(1, |_| GALE_STREAK),
        }
    }

    /// Fills `area` of the frame with that part of the maze.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        copy_wrapping(&self.pixels, frame, area);
    }

    /// Fills `area` of the frame with the maze's shadow, in which nothing happens.
    pub fn draw_shadow(&self, frame: &mut Frame, area: Rect) {
        copy_wrapping(&self.shadow, frame, area);
    }

    /// Draws the seeds, bubbles, snow or embers behind the floors, in the copy of the maze that
    /// begins at `origin`.
    pub fn draw_particles(&self, frame: &mut Frame, origin: Point, age: Ticks) {
        for (index, &start) in (0..).zip(&self.particles) {
            // They drift at three different speeds, and move on every second tick.
            let drift = self.wind * (age as i32 / 2 * (3 + index % 3) / 2) / SUBPIXELS;
            for along in 0..self.streak {
                let at =
                    origin + self.pixels.size().wrap(start + drift + Point::RIGHT * along - origin);
                if frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Backdrop) {
                    frame.plot(at, self.particle_color.backdrop());
                }
            }
        }
    }
}

/// Fills `area` of the frame from `picture`, which repeats in both directions.
fn copy_wrapping(picture: &Grid<Pixel>, frame: &mut Frame, area: Rect) {
    let window = frame.window();
    let Some(area) = area.overlap(window) else { return };
    let from = picture.size().wrap(area.corner());
    let frame_rows = frame.pixels_mut().chunks_exact_mut(window.w as usize);
    for (y, frame_row) in
        (from.y..from.y + area.h).zip(frame_rows.skip((area.y - window.y) as usize))
    {
        let source = picture.row(y % picture.size().h);
        let up_to_seam = &source[from.x as usize..];
        let target = &mut frame_row[(area.x - window.x) as usize..][..area.w as usize];
        let (before_seam, after_seam) = target.split_at_mut(up_to_seam.len().min(target.len()));
        before_seam.copy_from_slice(&up_to_seam[..before_seam.len()]);
        for part in after_seam.chunks_mut(source.len()) {
            part.copy_from_slice(&source[..part.len()]);
        }
    }
}

fn random_point(size: Size, rng: &mut Rng) -> Point {
    Point::new(rng.between(0, size.w - 1), rng.between(0, size.h - 1))
}

#[derive(Clone, Copy)]
enum Ornaments {
    Standing,
    Hanging,
}

/// A picture of a maze while it is being painted.
struct Painter<'a> {
    maze: &'a Maze,
    theme: Theme,
    pixels: Grid<Pixel>,
    rng: Rng,
    /// The areas of the shapes that the next one must not touch.
    taken: Vec<Rect>,
}

impl Painter<'_> {
    fn paint(&mut self, sprite: &Sprite, corner: Point, layer: Layer) {
        let size = self.pixels.size();
        for offset in sprite.size().points() {
            if let Some(color) = sprite.get(offset) {
                self.pixels[size.wrap(corner + offset)] = color.on(layer);
            }
        }
    }

    fn is_free(&self, area: Rect) -> bool {
        !self.taken.iter().any(|&other| self.maze.overlaps(area.grown(1), other))
    }

    /// Puts ornaments on, or under, some of the blocks and ledges that have room for one.
    fn paint_ornaments(&mut self, ornaments: Ornaments) {
        let maze = self.maze;
        let (part, one_in) = match ornaments {
            Ornaments::Standing => ("standing", 3),
            Ornaments::Hanging => ("hanging", 5),
        };
        let sprites = theme_sheet(self.theme, part).sprites();
        for square in maze.size_in_tiles().points() {
            let tile = maze.tile(square);
            if !matches!(tile, Tile::Block | Tile::Ledge) {
                continue;
            }
            let sprite = &sprites[self.rng.below(sprites.len() as u32) as usize];
            let y = match ornaments {
                Ornaments::Standing => -sprite.size().h,
                Ornaments::Hanging => tile.solid_depth(),
            };
            let area =
                Rect::at(square * TILE + Point::new(self.rng.between(0, 3), y), sprite.size());
            let right_end = Point::new((area.x + area.w - 1) / TILE, square.y);
            let is_chosen = self.rng.one_in(one_in);
            if is_chosen
                && maze.tile(right_end) == tile
                && !maze.is_blocked(area)
                && self.is_free(area)
            {
                self.paint(sprite, area.corner(), Layer::Backdrop);
                self.taken.push(area);
            }
        }
    }

    fn paint_tiles(&mut self, art: &ThemeArt) {
        let current = Sprite::from_fn(Size::new(TILE, TILE), |_| Some(art.current));
        for square in self.maze.size_in_tiles().points() {
            match self.maze.tile(square) {
                Tile::Block => self.paint_block(art, square),
                Tile::Ledge => self.paint_solid(&art.ledge, square),
                Tile::Spring => self.paint_solid(&PROPS.spring, square),
                Tile::Vent => self.paint(&PROPS.vent, square * TILE, Layer::Scenery),
                Tile::Current => self.paint(&current, square * TILE, Layer::Backdrop),
                // These move or break, so the show draws them in each frame.
                Tile::Belt(_) | Tile::Crate { .. } | Tile::Ice | Tile::Door { .. } => {}
                Tile::Open => {}
            }
        }
    }

    /// Light falls from the top left, so that a wall of many blocks is one solid shape.
    fn paint_block(&mut self, art: &ThemeArt, square: Point) {
        let maze = self.maze;
        let is_wall = |step: Point| matches!(maze.tile(square + step), Tile::Block | Tile::Spring);
        let is_buried = is_wall(Point::UP);
        let tile = if !is_buried {
            &art.block
        } else if self.rng.one_in(RARE_BLOCK_ONE_IN) {
            &art.rare_block
        } else {
            &art.buried_block
        };
        let edged = Sprite::from_fn(tile.size(), |at| {
            let is_underside = at.y == TILE - 1 && !is_wall(Point::DOWN);
            if !is_buried && at.y < TOPSOIL {
                tile.get(at)
            } else if is_underside || at.x == TILE - 1 && !is_wall(Side::Right.step()) {
                Some(art.shaded_edge)
            } else if at.x == 0 && !is_wall(Side::Left.step()) {
                Some(art.lit_edge)
            } else {
                tile.get(at)
            }
        });
        self.paint_solid(&edged, square);
    }

    /// Paints a solid tile, and rounds off each of its bottom corners that sticks out.
    fn paint_solid(&mut self, sprite: &Sprite, square: Point) {
        let corner = square * TILE;
        let bottom = self.maze.tile(square).solid_depth() - 1;
        let is_open = |x, y| !self.maze.is_blocked(Rect::new(corner.x + x, corner.y + y, 1, 1));
        let sticks_out = |at: Point| {
            let beside = if at.x == 0 { -1 } else { TILE };
            let is_bottom_corner = at.y == bottom && (at.x == 0 || at.x == TILE - 1);
            is_bottom_corner && is_open(beside, bottom) && is_open(at.x, bottom + 1)
        };
        let rounded =
            Sprite::from_fn(sprite.size(), |at| if sticks_out(at) { None } else { sprite.get(at) });
        self.paint(&rounded, corner, Layer::Scenery);
    }
}
