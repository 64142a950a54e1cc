//! The grid of squares and its doors.

use super::fixed::{Angle, Fixed};
use crate::machine::{Color, Point, Size, Ticks};

/// North, east, south and west.
pub const COMPASS: [Point; 4] =
    [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];

/// The way that a face of a square looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    EastWest,
    NorthSouth,
}

/// Joins levers to the gates that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Circuit {
    Amber,
    Green,
}

impl Circuit {
    pub const ALL: [Self; 2] = [Self::Amber, Self::Green];

    pub const fn name(self) -> &'static str {
        ["amber", "green"][self as usize]
    }
}

/// Which of a theme's walls a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wall {
    Main,
    Second,
    Feature,
    Landmark,
    Light,
    Lever(Circuit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    /// Floor on which the view tips by a quarter turn.
    Tipped,
    /// Floor that burns.
    Pool,
    /// Floor that sends a player to its twin, at this column and row.
    Teleport(u8, u8),
    /// Floor with something solid in its middle.
    Post,
    Wall(Wall),
    Door(u8),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub const fn color(self) -> Color {
        [Color::cube(5, 0, 0), Color::cube(0, 3, 5), Color::cube(5, 5, 0)][self as usize]
    }
}

/// The keys that are held and the levers that are pulled, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeyRing(pub u8);

impl KeyRing {
    pub const ALL: Self = Self(0b11111);

    pub const fn has(self, key: Key) -> bool {
        self.0 >> key as u8 & 1 == 1
    }

    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key as u8)
    }

    pub const fn has_pulled(self, circuit: Circuit) -> bool {
        self.0 >> (3 + circuit as u8) & 1 == 1
    }

    pub const fn with_pulled(self, circuit: Circuit) -> Self {
        Self(self.0 | 8 << circuit as u8)
    }

    /// The bits of the keys alone.
    pub const fn key_bits(self) -> usize {
        self.0 as usize & 0b111
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DoorKind {
    Plain,
    Locked(Key),
    /// Looks like a cracked wall, and stays open once it is found.
    Secret,
    /// Bars that a lever opens for good.
    Gate(Circuit),
    /// Looks like any wall, until the amber lever opens it.
    FalseWall,
}

impl DoorKind {
    /// Whether it is level with its wall. The others stand half a square back.
    pub const fn is_flush(self) -> bool {
        matches!(self, Self::Secret | Self::FalseWall)
    }

    pub const fn circuit(self) -> Option<Circuit> {
        match self {
            Self::Gate(circuit) => Some(circuit),
            Self::FalseWall => Some(Circuit::Amber),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Door {
    pub square: Point,
    pub kind: DoorKind,
    /// Between the leaves: 0 when shut and 1 when open.
    pub gap: Fixed,
    /// It opens, or stays open, for this much longer.
    pub held: Ticks,
}

impl Door {
    pub fn new(square: Point, kind: DoorKind) -> Self {
        Self { square, kind, gap: Fixed::ZERO, held: 0 }
    }

    /// The key that it needs and that `keys` lacks.
    pub fn missing_key(&self, keys: KeyRing) -> Option<Key> {
        match self.kind {
            DoorKind::Locked(key) if !keys.has(key) => Some(key),
            _ => None,
        }
    }

    pub fn opens_with(&self, keys: KeyRing) -> bool {
        self.missing_key(keys).is_none() && self.kind.circuit().is_none_or(|it| keys.has_pulled(it))
    }

    pub fn is_hidden(&self) -> bool {
        self.kind == DoorKind::Secret && self.held == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    size: Size,
    tiles: Vec<Tile>,
    pub doors: Vec<Door>,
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

    /// Whether somebody can be put down on the square.
    pub fn is_floor(&self, square: Point) -> bool {
        matches!(self.tile(square), Tile::Floor | Tile::Tipped)
    }

    /// Whether one sidestep from `square` could end in a pool.
    pub fn is_near_pool(&self, square: Point) -> bool {
        let mut around = Size::new(3, 3).points().map(|offset| square + offset - Point::new(1, 1));
        around.any(|neighbour| self.tile(neighbour) == Tile::Pool)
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
}
