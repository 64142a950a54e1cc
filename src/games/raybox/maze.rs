//! The grid of squares, its sliding doors, and how a body moves among them.

use super::fixed::{Angle, Fixed, Vector};
use super::tuning::{BODY, DOOR_CLEARANCE, DOOR_PASSABLE, DOOR_SPEED, DOOR_WAIT, POST};
use crate::machine::{Color, Fields, Point, Size};

/// North, east, south and west.
pub const COMPASS: [Point; 4] =
    [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];

/// A body's radius, less what rounding may take from it.
const SQUEEZE: Fixed = Fixed(BODY.0 - 8);

/// The way that a face of a square looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    EastWest,
    NorthSouth,
}

/// Which of a theme's three walls a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Main,
    Second,
    Feature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    /// Floor on which the view tips by a quarter turn.
    Tipped,
    /// Floor that sends a player to its twin, at this column and row.
    Teleport(u8, u8),
    /// Floor with something solid in its middle.
    Post,
    Wall(Wall),
    Door(u8),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Red,
    Blue,
    Yellow,
}

impl Key {
    pub const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Yellow];

    pub const fn name(self) -> &'static str {
        ["red", "blue", "yellow"][self as usize]
    }

    pub const fn initial(self) -> u8 {
        self.name().as_bytes()[0].to_ascii_uppercase()
    }

    pub const fn color(self) -> Color {
        [Color::cube(5, 0, 0), Color::cube(0, 3, 5), Color::cube(5, 5, 0)][self as usize]
    }
}

/// A set of keys, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(pub u8);

impl Keys {
    pub const ALL: Self = Self(0b111);

    pub const fn has(self, key: Key) -> bool {
        self.0 >> key as u8 & 1 == 1
    }

    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorKind {
    Plain,
    Locked(Key),
    /// Looks like a cracked wall, and stays open once it is found.
    Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub square: Point,
    pub kind: DoorKind,
    /// Between the leaves: 0 when shut and 1 when open.
    pub gap: Fixed,
    /// It opens, or stays open, for this much longer.
    pub held: Fields,
}

impl Door {
    pub fn new(square: Point, kind: DoorKind) -> Self {
        Self { square, kind, gap: Fixed::ZERO, held: 0 }
    }

    /// The key that it needs and that `keys` lacks.
    pub fn missing_key(&self, keys: Keys) -> Option<Key> {
        match self.kind {
            DoorKind::Locked(key) if !keys.has(key) => Some(key),
            _ => None,
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.kind == DoorKind::Secret && self.held == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    size: Size,
    tiles: Vec<Tile>,
    doors: Vec<Door>,
}

impl Maze {
    pub fn new(size: Size, tiles: Vec<Tile>, doors: Vec<Door>) -> Self {
        Self { size, tiles, doors }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Everything outside is wall.
    pub fn tile(&self, square: Point) -> Tile {
        self.size.index(square).map_or(Tile::Wall(Wall::Main), |index| self.tiles[index])
    }

    pub fn set(&mut self, square: Point, tile: Tile) {
        if let Some(index) = self.size.index(square) {
            self.tiles[index] = tile;
        }
    }

    pub fn door(&self, index: u8) -> &Door {
        &self.doors[usize::from(index)]
    }

    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    pub fn door_at(&self, square: Point) -> Option<&Door> {
        if let Tile::Door(index) = self.tile(square) { Some(self.door(index)) } else { None }
    }

    /// The way that a door on `square` faces.
    pub fn doorway(&self, square: Point) -> Side {
        let walled = |y| matches!(self.tile(square + Point::new(0, y)), Tile::Wall(_));
        if walled(-1) && walled(1) { Side::EastWest } else { Side::NorthSouth }
    }

    pub fn open(&mut self, index: u8) {
        self.doors[usize::from(index)].held = DOOR_WAIT;
    }

    /// Slides the doors for one field. None closes on any of `bodies`.
    pub fn slide_doors(&mut self, bodies: impl Iterator<Item = Vector> + Clone) {
        for door in self.doors.iter_mut().filter(|door| door.held > 0 || door.gap > Fixed::ZERO) {
            let centre = Vector::centre_of(door.square);
            let in_the_way = bodies.clone().any(|body| body.within(DOOR_CLEARANCE, centre));
            let stays = in_the_way || door.kind == DoorKind::Secret;
            door.held = if stays { DOOR_WAIT } else { door.held.saturating_sub(1) };
            let slide = if door.held > 0 { DOOR_SPEED } else { -DOOR_SPEED };
            door.gap = (door.gap + slide).clamp(Fixed::ZERO, Fixed::ONE);
        }
    }

    /// Whether the whole square keeps bodies out.
    pub fn is_solid(&self, square: Point) -> bool {
        match self.tile(square) {
            Tile::Wall(_) | Tile::Exit => true,
            Tile::Door(index) => self.door(index).gap < DOOR_PASSABLE,
            _ => false,
        }
    }

    /// Whether somebody can be put down on the square.
    pub fn is_floor(&self, square: Point) -> bool {
        matches!(self.tile(square), Tile::Floor | Tile::Tipped)
    }

    /// Where somebody who steps on to `square` ends up.
    pub fn landing(&self, square: Point) -> Point {
        match self.tile(square) {
            Tile::Teleport(x, y) => Point::new(x.into(), y.into()),
            _ => square,
        }
    }

    /// The point of the compass with the most floor ahead of `square`.
    pub fn outlook(&self, square: Point) -> Angle {
        let floor = |way: Point| (1..).take_while(|&n| self.is_floor(square + way * n)).count();
        let best = (0..4).max_by_key(|&way| floor(COMPASS[way as usize]));
        Angle(Angle::QUARTER.0 * best.unwrap_or_default())
    }

    /// Moves a round body by `step`, which is shorter than its radius. It slides along walls and
    /// rolls round corners, so that a doorway need not be hit squarely.
    pub fn slide(&self, from: Vector, step: Vector) -> Vector {
        let mut at = from + step;
        let square = at.square();
        // Faces come before corners, or the joints of a flat wall would catch.
        let diagonals = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| Point::new(x, y));
        for way in COMPASS.into_iter().chain(diagonals).filter(|&way| self.is_solid(square + way)) {
            let centre = Vector::centre_of(square + way);
            let nearest = |at: Fixed, mid: Fixed| at.clamp(mid - Fixed::HALF, mid + Fixed::HALF);
            let touch = Vector { x: nearest(at.x, centre.x), y: nearest(at.y, centre.y) };
            at = kept_from(at, touch, BODY);
        }
        // A post reaches no further than its own square. If it pushes the body back into a
        // wall, the gap between them is too narrow.
        if self.tile(square) == Tile::Post {
            at = kept_from(at, Vector::centre_of(square), BODY + POST);
        }
        let edge = |way: Point| at + Vector { x: SQUEEZE * way.x, y: SQUEEZE * way.y };
        if COMPASS.into_iter().any(|way| self.is_solid(edge(way).square())) { from } else { at }
    }
}

/// The nearest place to `at` that is `reach` or more from `obstacle`.
fn kept_from(at: Vector, obstacle: Vector, reach: Fixed) -> Vector {
    if at.within(reach, obstacle) { obstacle + (at - obstacle).unit() * reach } else { at }
}

/// What is left of `step` when a body at `at` may not move nearer to any of `others` that it touches.
pub fn step_among(at: Vector, step: Vector, others: impl Iterator<Item = Vector>) -> Vector {
    others.filter(|&other| other != at && other.within(BODY * 5 / 2, at)).fold(
        step,
        |step, other| {
            let towards = (other - at).unit();
            step - towards * step.dot(towards).max(Fixed::ZERO)
        },
    )
}
