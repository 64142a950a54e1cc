//! Paints all of a maze that never changes into one picture, which each frame copies from.

use super::super::level::{DOWN, Maze, Tile, UP, fold};
use super::super::tuning::{FINE, TILE};
use super::inks::{picture, strip};
use super::{props::PROPS, themes::Theme};
use crate::machine::{Color, Frame, Layer, Pixel, Point, Rect, Rng, Size, Sprite, Ticks};
use std::sync::LazyLock;

/// The themes give their numbers of distant shapes for a maze of this many tiles.
const USUAL_AREA: usize = 16 * 16;
const TILES_A_MOTE: usize = 14;
/// How many places are tried for a distant shape.
const TRIES: usize = 12;

pub struct Scenery {
    size: Size,
    pixels: Vec<Pixel>,
    shadow: Vec<Pixel>,
    motes: Vec<Point>,
    mote_color: Color,
    wind: Point,
}

impl Scenery {
    pub fn paint(maze: &Maze, theme: &Theme) -> Self {
        LazyLock::force(&PROPS);
        // The seed comes from the maze, so that a level always looks the same.
        let floors = maze.grid().points().filter(|&square| maze.tile(square) != Tile::Open);
        let mut rng = Rng::new(floors.map(|square| maze.index(square) as u64).sum());
        let size = maze.size();
        let mut scenery = Self {
            size,
            pixels: vec![theme.sky.backdrop(); size.area()],
            shadow: Vec::new(),
            motes: (0..maze.grid().area() / TILES_A_MOTE).map(|_| spot(size, &mut rng)).collect(),
            mote_color: theme.motes.0,
            wind: theme.motes.1,
        };
        let mut taken = Vec::new();
        scenery.decorate(maze, theme.standing, DOWN, &mut taken, &mut rng);
        scenery.paint_distance(maze, theme, &mut taken, &mut rng);
        scenery.decorate(maze, theme.hanging, UP, &mut Vec::new(), &mut rng);
        scenery.paint_floors(maze, theme);
        let shade = |pixel: &Pixel| theme.beyond[usize::from(pixel.layer() != Layer::Backdrop)];
        scenery.shadow = scenery.pixels.iter().map(|pixel| shade(pixel).backdrop()).collect();
        scenery
    }

    fn put(&mut self, sprite: &Sprite, at: Point, layer: Layer) {
        for offset in sprite.size().points() {
            if let Some(color) = sprite.get(offset) {
                let Point { x, y } = fold(at + offset, self.size);
                self.pixels[(y * self.size.w + x) as usize] = color.on(layer);
            }
        }
    }

    fn paint_distance(&mut self, maze: &Maze, theme: &Theme, taken: &mut Vec<Rect>, rng: &mut Rng) {
        for &(count, art) in theme.distant {
            let sprite = picture(art);
            for _ in 0..(count * maze.grid().area()).div_ceil(USUAL_AREA) {
                let places = [(); TRIES].map(|()| Rect::at(spot(self.size, rng), sprite.size()));
                let free = places.into_iter().filter(|&area| is_free(area, taken, maze));
                if let Some(area) = free.min_by_key(|&area| maze.blocks(area)) {
                    self.put(&sprite, area.corner(), Layer::Backdrop);
                    taken.push(area);
                }
            }
        }
    }

    /// Fixes ornaments to the solids that lie towards `root` from them.
    fn decorate(
        &mut self,
        maze: &Maze,
        ornaments: &[&str],
        root: Point,
        taken: &mut Vec<Rect>,
        rng: &mut Rng,
    ) {
        let sprites: Vec<Sprite> = ornaments.iter().map(|art| picture(art)).collect();
        let is_firm = |square| matches!(maze.tile(square), Tile::Block | Tile::Ledge);
        for square in maze.grid().points().filter(|&square| is_firm(square)) {
            let sprite = &sprites[rng.below(sprites.len() as u32) as usize];
            let Size { w, h } = sprite.size();
            let y = if root == DOWN { -h } else { maze.tile(square).depth() };
            let area = Rect::at(square * TILE + Point::new(rng.between(0, 3), y), sprite.size());
            let far_end = Point::new((area.x + w - 1) / TILE, square.y);
            let rooted = is_firm(far_end) && maze.tile(far_end) == maze.tile(square);
            let wanted = rng.one_in(if root == DOWN { 2 } else { 4 });
            if wanted && rooted && !maze.blocks(area) && is_free(area, taken, maze) {
                self.put(sprite, area.corner(), Layer::Backdrop);
                taken.push(area);
            }
        }
    }

    fn paint_floors(&mut self, maze: &Maze, theme: &Theme) {
        let stream = Sprite::from_fn(Size::new(TILE, TILE), |_| Some(theme.current));
        let tiles = strip(theme.tiles, 3, &[]);
        for square in maze.grid().points() {
            let tile = maze.tile(square);
            let sprite = match tile {
                Tile::Block if matches!(maze.tile(square + UP), Tile::Block | Tile::Spring) => {
                    &tiles[1]
                }
                Tile::Block => &tiles[0],
                Tile::Ledge => &tiles[2],
                Tile::Spring => &PROPS.spring,
                Tile::Vent => {
                    self.put(&PROPS.vent, square * TILE, Layer::Scenery);
                    continue;
                }
                Tile::Current => {
                    self.put(&stream, square * TILE, Layer::Backdrop);
                    continue;
                }
                _ => continue,
            };
            // A bottom corner that sticks out is rounded off.
            let corner = square * TILE;
            let bottom = tile.depth() - 1;
            let is_open = |x, y| !maze.blocks(Rect::new(corner.x + x, corner.y + y, 1, 1));
            let is_cut = |at: Point| {
                let outside = if at.x == 0 { -1 } else { TILE };
                let at_corner = at.y == bottom && (at.x == 0 || at.x == TILE - 1);
                at_corner && is_open(outside, bottom) && is_open(at.x, bottom + 1)
            };
            let rounded =
                Sprite::from_fn(sprite.size(), |at| sprite.get(at).filter(|_| !is_cut(at)));
            self.put(&rounded, corner, Layer::Scenery);
        }
    }

    /// Fills `area` of the frame with that part of the maze.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        self.copy(&self.pixels, frame, area);
    }

    /// Fills it with the maze's shadow, in which nothing happens.
    pub fn draw_beyond(&self, frame: &mut Frame, area: Rect) {
        self.copy(&self.shadow, frame, area);
    }

    fn copy(&self, pixels: &[Pixel], frame: &mut Frame, area: Rect) {
        let window = frame.window();
        let Some(area) = area.overlap(window) else { return };
        let (from, width) = (fold(area.corner(), self.size), self.size.w as usize);
        let rows = frame.pixels_mut().chunks_exact_mut(window.w as usize);
        for (y, row) in (from.y..from.y + area.h).zip(rows.skip((area.y - window.y) as usize)) {
            let source = &pixels[(y % self.size.h) as usize * width..][..width];
            let row = &mut row[(area.x - window.x) as usize..][..area.w as usize];
            let (near, wrapped) = row.split_at_mut((width - from.x as usize).min(row.len()));
            near.copy_from_slice(&source[from.x as usize..][..near.len()]);
            wrapped.chunks_mut(width).for_each(|part| part.copy_from_slice(&source[..part.len()]));
        }
    }

    /// Draws the seeds, bubbles, snow or embers, behind the floors, from `origin` on.
    pub fn draw_motes(&self, frame: &mut Frame, origin: Point, age: Ticks) {
        for (index, &start) in (0..).zip(&self.motes) {
            let blown = self.wind * (age as i32 / 2 * (3 + index % 3) / 2) / FINE;
            let at = origin + fold(start + blown - origin, self.size);
            if frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Backdrop) {
                frame.plot(at, self.mote_color.backdrop());
            }
        }
    }
}

fn spot(size: Size, rng: &mut Rng) -> Point {
    Point::new(rng.between(0, size.w - 1), rng.between(0, size.h - 1))
}

fn is_free(area: Rect, taken: &[Rect], maze: &Maze) -> bool {
    let with_margin = Rect::new(area.x - 1, area.y - 1, area.w + 2, area.h + 2);
    !taken.iter().any(|&other| maze.touch(with_margin, other))
}
