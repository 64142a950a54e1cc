//! The map: the whole maze as plain terrain, with a mark of its own shape for each kind of thing.

use super::super::art;
use super::super::level::{Side, Tile, centre, fold};
use super::super::rules::{hazards::Heat, world::World};
use super::super::tuning::TILE;
use super::ghost::Ghost;
use super::scene::{Scene, watched};
use crate::machine::{Color, Frame, GHOST_GREEN, Pixel, Point, Rect, Size, View, blink};

const PAPER: Color = Color::BLACK;
const BORDER: Color = Color::grey(3);
const WALL: Color = Color::grey(10);
/// The width of the key to the marks, which shows where there is room.
const KEY_WIDTH: i32 = 15;

/// Three rows of three pixels, each row in binary.
type Mark = [u8; 3];
const HERO_RIGHT: Mark = [0b110, 0b111, 0b110];
const HERO_LEFT: Mark = [0b011, 0b111, 0b011];
const FOE: Mark = [0b101, 0b010, 0b101];
const TOKEN: Mark = [0b010, 0b111, 0b010];
const GENERATOR: Mark = [0b111, 0b101, 0b111];
const POWER_UP: Mark = [0b111, 0b010, 0b010];
const FLAME: Mark = [0b010, 0b010, 0b111];
const DOOR: Mark = [0b111, 0b101, 0b101];

struct Map<'a> {
    world: &'a World,
    frame: &'a mut Frame,
    /// Where the maze lies in the frame.
    area: Rect,
}

pub fn draw(scene: &Scene, world: &World, view: &View, frame: &mut Frame) {
    let (grid, scale) = (world.maze.grid(), view.scale(View::STANDARD, View::STANDARD));
    let size = Size::new((view.size.w / scale).max(grid.w), (view.size.h / scale).max(grid.h));
    let key = if size.w - KEY_WIDTH >= 3 * grid.w && size.h >= 40 { KEY_WIDTH } else { 0 };
    // Tiles are stretched by up to a half, to use the room that there is. Uneven rows hardly show.
    let across = ((size.w - key) / grid.w).min((3 * size.h / grid.h + 1) / 2).min(TILE);
    let (w, h) = (across * grid.w, size.h.min(grid.h * across * 3 / 2).min(grid.h * TILE));
    let area = Rect::new((size.w - key - w) / 2, ((size.h - h) / 2) & !1, w, h);
    frame.begin(size, Point::ZERO, BORDER);
    frame.fill(area, PAPER.backdrop());
    let mut map = Map { world, frame, area };
    grid.points().for_each(|square| map.terrain(square));
    if let Some(ghost) = Ghost::new(view.ghost, world) {
        let at = map.standing(ghost.area);
        stamp(map.frame, hero_mark(ghost.facing), at, GHOST_GREEN.scenery());
    }
    map.things(view);
    if key > 0 {
        map.key(
            Point::new(size.w - key + 1, (size.h / 2 - 14) & !1),
            watched(world, view.seat).seat.color(),
        );
    }
    if let Some(cause) = scene.cause_of_death(watched(world, view.seat), world) {
        frame.label(Point::new(area.x + w / 2, area.y + 4), cause, Color::WHITE);
    }
    if let Some(penalty) = scene.effects.penalty {
        frame.label(Point::new(area.x + w / 2, 0), penalty, Color::WHITE);
    }
}

impl Map<'_> {
    fn terrain(&mut self, square: Point) {
        let corner = self.scaled(square * TILE);
        let Point { x: w, y: h } = self.scaled((square + Point::new(1, 1)) * TILE) - corner;
        let whole = Rect::at(corner, Size::new(w, h));
        let top = Rect { h: (h / 2).max(1), ..whole };
        let (area, color) = match self.world.maze.tile(square) {
            Tile::Open => return,
            Tile::Block => (whole, WALL),
            Tile::Ledge => (top, WALL),
            Tile::Crate { .. } => (whole, Color::cube(3, 2, 1)),
            Tile::Spring => (whole, Color::cube(4, 3, 5)),
            Tile::Ice => (top, Color::cube(3, 5, 5)),
            Tile::Vent => (Rect { y: whole.y + h - 1, h: 1, ..whole }, Color::cube(2, 1, 0)),
            Tile::Current => (whole, Color::cube(0, 1, 2)),
            Tile::Belt(side) => {
                // A gap travels the way that the belt runs.
                self.frame.fill(top, Color::cube(0, 3, 3).scenery());
                let gap = (self.world.age as i32 / 12 * side.sign()).rem_euclid(w);
                (Rect { x: top.x + gap, w: 1, ..top }, Color::cube(0, 1, 1))
            }
            Tile::Door { pair, .. } => {
                let at = Point::new(whole.x + w / 2, whole.y + h - 2);
                return stamp(self.frame, DOOR, at, art::DOOR_COLORS[usize::from(pair)].scenery());
            }
        };
        self.frame.fill(area, color.scenery());
    }

    fn things(&mut self, view: &View) {
        let world = self.world;
        let lit = view.calm || blink(world.age);
        for generator in &world.generators {
            self.mark(
                GENERATOR,
                Rect::at(generator.square * TILE, Size::new(TILE, TILE)),
                art::GENERATOR,
            );
        }
        world.pickups.iter().for_each(|it| self.mark(POWER_UP, it.body.area, art::ENERGY));
        for vent in &world.vents {
            match vent.heat(world.age) {
                Heat::Cold => {}
                Heat::Sputtering => self.dot(centre(vent.flame()), art::ACCENT),
                Heat::Burning => self.mark(FLAME, vent.flame(), art::ACCENT),
            }
        }
        for token in &world.tokens {
            let color = if token.is_urgent() && lit { Color::WHITE } else { art::GOLD };
            self.mark(TOKEN, token.body.area, color);
        }
        if let Some(boss) = world.boss {
            let color = if boss.is_solid() { art::DANGER } else { art::DUST };
            let area = boss.body.area;
            area.size().points().for_each(|at| self.dot(area.corner() + at, color));
        }
        for monster in &world.monsters {
            let color = if monster.is_shimmering() { art::DUST } else { art::DANGER };
            monster.parts().skip(1).for_each(|part| self.dot(part.centre(), color));
            self.mark(FOE, monster.body.area, color);
        }
        world.shots.iter().for_each(|shot| self.dot(shot.body.centre(), Color::WHITE));
        world.missiles.iter().for_each(|it| self.dot(it.body.centre(), art::ACCENT));
        let own = watched(world, view.seat);
        for hero in world.heroes.iter().chain([own]).filter(|hero| hero.is_alive()) {
            let mark = hero_mark(hero.runner.facing);
            let color = if hero.is_shielded() && !lit { Color::WHITE } else { hero.seat.color() };
            self.mark(mark, hero.runner.body.area, color);
        }
        for partner in world.heroes.iter().filter(|it| it.is_alive() && it.seat != own.seat) {
            self.frame.name_tag(self.place(partner.centre()) - Point::new(0, 4), partner.seat);
        }
    }

    /// Where a pixel of the maze is on the map.
    fn place(&self, at: Point) -> Point {
        self.scaled(fold(at, self.world.maze.size()))
    }

    fn scaled(&self, at: Point) -> Point {
        let maze = self.world.maze.size();
        self.area.corner() + Point::new(at.x * self.area.w / maze.w, at.y * self.area.h / maze.h)
    }

    fn dot(&mut self, at: Point, color: Color) {
        self.frame.plot(self.place(at), color.actor());
    }

    fn mark(&mut self, mark: Mark, area: Rect, color: Color) {
        let at = self.standing(area);
        stamp(self.frame, mark, at, color.actor());
    }

    /// The middle of a mark that stands where the feet of `area` do.
    fn standing(&self, area: Rect) -> Point {
        let feet = fold(Point::new(centre(area).x, area.y + area.h - 1), self.world.maze.size());
        let floor = self.scaled(feet + Point::new(0, 1));
        // At the top of the map, half of it would be lost.
        Point::new(floor.x, (floor.y - 2).max(1))
    }

    fn key(&mut self, corner: Point, own: Color) {
        let entries = [
            (HERO_RIGHT, own, "you      "),
            (FOE, art::DANGER, "monster  "),
            (TOKEN, art::GOLD, "token    "),
            (GENERATOR, art::GENERATOR, "generator"),
            (POWER_UP, art::ENERGY, "power-up "),
        ];
        for (row, (mark, color, name)) in (0..).zip(entries) {
            let at = corner + Point::new(1, 6 * row + 3);
            stamp(self.frame, mark, at, color.scenery());
            self.frame.label(at + Point::new(7, 0), name, art::DUST);
        }
    }
}

fn hero_mark(facing: Side) -> Mark {
    if facing == Side::Left { HERO_LEFT } else { HERO_RIGHT }
}

/// Draws `mark` round `middle`.
fn stamp(frame: &mut Frame, mark: Mark, middle: Point, pixel: Pixel) {
    for at in Size::new(3, 3).points().filter(|at| mark[at.y as usize] >> (2 - at.x) & 1 == 1) {
        frame.plot(middle + at - Point::new(1, 1), pixel);
    }
}
