//! The grid of squares, its doors, and what opens them.

use crate::games::raybox::tuning::DOOR_WAIT;
use crate::machine::{Angle, Color, Fixed, Grid, Point, Rect, Size, Ticks};

/// The way that a face of a square looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    EastWest,
    NorthSouth,
}

/// A lever opens the gates of its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LeverColor {
    Amber,
    Green,
}

impl LeverColor {
    pub const ALL: [Self; 2] = [Self::Amber, Self::Green];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Amber => "amber",
            Self::Green => "green",
        }
    }
}

/// A key opens the locked doors of its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyColor {
    Red,
    Blue,
    Yellow,
}

impl KeyColor {
    pub const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Yellow];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
        }
    }

    pub const fn color(self) -> Color {
        match self {
            Self::Red => Color::cube(5, 0, 0),
            Self::Blue => Color::cube(0, 3, 5),
            Self::Yellow => Color::cube(5, 5, 0),
        }
    }
}

/// A set of keys that are held and levers that are pulled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Unlocks {
    /// The keys are the low bits, and the levers follow.
    bits: u8,
}

impl Unlocks {
    const COUNT: usize = KeyColor::ALL.len() + LeverColor::ALL.len();
    pub const NONE: Self = Self { bits: 0 };
    pub const ALL: Self = Self { bits: (1 << Self::COUNT) - 1 };

    pub const fn of_key(key: KeyColor) -> Self {
        Self { bits: 1 << key as usize }
    }

    pub const fn of_lever(lever: LeverColor) -> Self {
        Self { bits: 1 << (KeyColor::ALL.len() + lever as usize) }
    }

    pub const fn has_key(self, key: KeyColor) -> bool {
        self.overlaps(Self::of_key(key))
    }

    pub const fn has_lever(self, lever: LeverColor) -> bool {
        self.overlaps(Self::of_lever(lever))
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.bits & other.bits != 0
    }

    pub const fn with(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits }
    }

    pub const fn without(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits }
    }

    /// A set for each key and each lever alone.
    pub fn singles() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|bit| Self { bits: 1 << bit })
    }

    /// Every set that this one contains. Each comes before those that it contains.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        let all_up_to_this = (0..=self.bits).rev().map(|bits| Self { bits });
        all_up_to_this.filter(move |set| set.without(self) == Self::NONE)
    }

    /// A number of its own for each set, which is at most that of any set that contains it.
    pub const fn index(self) -> usize {
        self.bits as usize
    }
}

/// Which of a theme's walls a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wall {
    Main,
    Second,
    /// The main wall with a decoration.
    Feature,
    /// The second wall with a decoration.
    Landmark,
    /// The main wall with a torch or a lamp.
    Light,
    Lever(LeverColor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    /// Floor on which the view tips by a quarter turn.
    Vortex,
    /// Floor that burns.
    Pool,
    /// Floor that sends a player to its twin. Bytes keep a tile small for the tracer.
    Teleport {
        twin_x: u8,
        twin_y: u8,
    },
    /// Floor with something solid in its middle: a pillar, a brazier, an ornament or a barrel.
    Post,
    Wall(Wall),
    /// The door with this index among the maze's.
    Door(u8),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DoorKind {
    Plain,
    Locked(KeyColor),
    /// Looks like a cracked wall, and stays open once it is found.
    Secret,
    /// Bars that a lever opens for good.
    Gate(LeverColor),
    /// Looks like any wall, until the amber lever opens it.
    FalseWall,
    /// Stands open, except round a trap or a boss that the players are fighting.
    TrapGate,
}

impl DoorKind {
    /// Whether it is level with its wall. The others stand half a square back.
    pub const fn is_flush(self) -> bool {
        matches!(self, Self::Secret | Self::FalseWall)
    }

    /// The lever that opens it, if one does.
    pub const fn lever(self) -> Option<LeverColor> {
        match self {
            Self::Gate(lever) => Some(lever),
            Self::FalseWall => Some(LeverColor::Amber),
            Self::Plain | Self::Locked(_) | Self::Secret | Self::TrapGate => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Door {
    pub square: Point,
    pub kind: DoorKind,
    /// The gap between its two leaves: 0 when shut and 1 when open.
    pub gap: Fixed,
    /// It opens, or stays open, for this much longer.
    pub open_for: Ticks,
}

impl Door {
    pub fn new(square: Point, kind: DoorKind) -> Self {
        let (gap, open_for) =
            if kind == DoorKind::TrapGate { (Fixed::ONE, DOOR_WAIT) } else { (Fixed::ZERO, 0) };
        Self { square, kind, gap, open_for }
    }

    pub fn opens_with(&self, unlocks: Unlocks) -> bool {
        match self.kind {
            DoorKind::Plain | DoorKind::Secret => true,
            DoorKind::Locked(key) => unlocks.has_key(key),
            DoorKind::Gate(lever) => unlocks.has_lever(lever),
            DoorKind::FalseWall => self.open_for > 0 || unlocks.has_lever(LeverColor::Amber),
            DoorKind::TrapGate => self.open_for > 0,
        }
    }

    /// Whether it is a secret that nobody has found.
    pub fn is_hidden(&self) -> bool {
        self.kind == DoorKind::Secret && self.open_for == 0
    }
}

/// Where a player appears, and which way they face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    pub square: Point,
    pub angle: Angle,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    tiles: Grid<Tile>,
    pub doors: Vec<Door>,
}

impl Maze {
    /// A maze that is all floor.
    pub fn new(size: Size) -> Self {
        Self { tiles: Grid::new(size, Tile::Floor), doors: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// Everything outside is wall.
    pub fn tile(&self, square: Point) -> Tile {
        self.tiles.get(square).copied().unwrap_or(Tile::Wall(Wall::Main))
    }

    pub fn set(&mut self, square: Point, tile: Tile) {
        self.tiles.set(square, tile);
    }

    /// The first square in reading order that has `tile`.
    pub fn find(&self, tile: Tile) -> Option<Point> {
        self.size().points().find(|&square| self.tile(square) == tile)
    }

    pub fn door(&self, index: u8) -> &Door {
        &self.doors[usize::from(index)]
    }

    pub fn door_at(&self, square: Point) -> Option<&Door> {
        if let Tile::Door(index) = self.tile(square) { Some(self.door(index)) } else { None }
    }

    /// The way that a door on `square` faces.
    pub fn door_side(&self, square: Point) -> Side {
        if self.is_wall(square + Point::UP) && self.is_wall(square + Point::DOWN) {
            Side::EastWest
        } else {
            Side::NorthSouth
        }
    }

    pub fn is_wall(&self, square: Point) -> bool {
        matches!(self.tile(square), Tile::Wall(_))
    }

    /// Whether somebody can be put down on the square.
    pub fn is_floor(&self, square: Point) -> bool {
        matches!(self.tile(square), Tile::Floor | Tile::Vortex)
    }

    /// Whether one sidestep from `square` could end in a pool.
    pub fn is_near_pool(&self, square: Point) -> bool {
        let mut around = Rect::centred_on(square, Size::new(3, 3)).points();
        around.any(|neighbour| self.tile(neighbour) == Tile::Pool)
    }

    /// Where somebody who steps on to `square` ends up: there, unless it is a teleport.
    pub fn destination(&self, square: Point) -> Point {
        if let Tile::Teleport { twin_x, twin_y } = self.tile(square) {
            Point::new(twin_x.into(), twin_y.into())
        } else {
            square
        }
    }

    /// A spawn on `square` that faces the point of the compass with the most floor ahead.
    pub fn spawn_at(&self, square: Point) -> Spawn {
        let floor_ahead = |&quarter_turns: &i32| {
            let direction = Point::DIRECTIONS[quarter_turns as usize];
            (1..).take_while(|&steps| self.is_floor(square + direction * steps)).count()
        };
        let quarter_turns = (0..4).max_by_key(floor_ahead).unwrap_or_default();
        Spawn { square, angle: Angle(Angle::QUARTER.0 * quarter_turns) }
    }
}
