//! The maze, which wraps on both axes. Positions are never wrapped: things travel on through
//! endless copies of the maze, and only look-ups and distances bring them back into one.
//!
//! A "square" is a position in tiles. Any other position is in pixels.

use crate::games::onslaught::tuning::{LEDGE_DEPTH, TILE, WIND_SPEED};
use crate::machine::{Point, Rect, Size};

/// The most tiles each way. A row of solids, laid twice end to end, fits in a `u64`.
pub const MOST_TILES: i32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side on which an offset lies, unless it is zero.
    pub fn of(offset: i32) -> Option<Self> {
        (offset != 0).then_some(if offset < 0 { Self::Left } else { Self::Right })
    }

    pub fn sign(self) -> i32 {
        if self == Self::Left { -1 } else { 1 }
    }

    /// One pixel or one tile this way.
    pub fn step(self) -> Point {
        Point::new(self.sign(), 0)
    }

    pub fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Open,
    Block,
    Ledge,
    Spring,
    Belt(Side),
    Crate {
        hits_left: u8,
    },
    Current,
    Ice,
    Vent,
    /// One of a pair, which lead to each other.
    Door {
        /// 0 for the doors `A`, and 1 for the doors `B`.
        pair: u8,
        exit: DoorOffset,
    },
}

/// The offset from a door to the other of its pair, in tiles. It is small, so that tiles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DoorOffset {
    x: i8,
    y: i8,
}

impl DoorOffset {
    pub fn new(offset: Point) -> Self {
        Self { x: offset.x as i8, y: offset.y as i8 }
    }

    /// Where the door in `square` leads.
    pub fn destination(self, square: Point) -> Point {
        square + Point::new(self.x.into(), self.y.into())
    }
}

impl Tile {
    /// How much of the tile is solid, from its top down.
    pub fn solid_depth(self) -> i32 {
        match self {
            Self::Open | Self::Current | Self::Vent | Self::Door { .. } => 0,
            Self::Ledge | Self::Belt(_) | Self::Ice => LEDGE_DEPTH,
            Self::Block | Self::Spring | Self::Crate { .. } => TILE,
        }
    }
}

/// Wraps numbers into `0..length`. It multiplies in place of dividing, because a pilot that
/// thinks ahead spends most of its time on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct FastModulo {
    length: u32,
    reciprocal: u64,
    /// A large multiple of the length, which makes any coordinate positive.
    bias: u32,
}

impl FastModulo {
    fn new(length: i32) -> Self {
        let length = length as u32;
        Self {
            length,
            reciprocal: u64::MAX / u64::from(length) + 1,
            bias: (1 << 31) / length * length,
        }
    }

    fn wrap(self, number: i32) -> usize {
        let positive = self.bias.wrapping_add_signed(number);
        let fraction = self.reciprocal.wrapping_mul(positive.into());
        ((u128::from(fraction) * u128::from(self.length)) >> 64) as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    /// The side towards which the wind blows, if it does.
    pub wind: Option<Side>,
    size_in_tiles: Size,
    columns: FastModulo,
    rows: FastModulo,
    half_rows: FastModulo,
    tiles: Vec<Tile>,
    /// For each half row, a bit for each solid tile. It is laid twice, so that one shift tests a
    /// span that crosses the seam.
    solids: Vec<u64>,
}

impl Maze {
    pub fn new(size_in_tiles: Size, tiles: &[Tile]) -> Self {
        let solids = vec![0; 2 * size_in_tiles.h as usize];
        let [columns, rows, half_rows] =
            [size_in_tiles.w, size_in_tiles.h, 2 * size_in_tiles.h].map(FastModulo::new);
        let mut maze = Self {
            wind: None,
            size_in_tiles,
            columns,
            rows,
            half_rows,
            tiles: tiles.to_vec(),
            solids,
        };
        for (square, &tile) in size_in_tiles.points().zip(tiles) {
            maze.set(square, tile);
        }
        maze
    }

    pub fn size_in_tiles(&self) -> Size {
        self.size_in_tiles
    }

    pub fn size_in_pixels(&self) -> Size {
        Size::new(self.size_in_tiles.w * TILE, self.size_in_tiles.h * TILE)
    }

    /// A number for `square` that all its copies share.
    #[inline]
    pub fn index(&self, square: Point) -> usize {
        self.rows.wrap(square.y) * self.size_in_tiles.w as usize + self.columns.wrap(square.x)
    }

    #[inline]
    pub fn tile(&self, square: Point) -> Tile {
        self.tiles[self.index(square)]
    }

    /// Whether there is something to stand on under `square`.
    pub fn has_floor(&self, square: Point) -> bool {
        self.tile(square + Point::DOWN).solid_depth() > 0
    }

    /// Whether a hero who stands still in `square` is neither moved nor hurt by the maze.
    pub fn is_safe_to_stand_in(&self, square: Point) -> bool {
        let floor = self.tile(square + Point::DOWN);
        self.tile(square) == Tile::Open
            && matches!(floor, Tile::Block | Tile::Ledge | Tile::Crate { .. })
    }

    pub fn set(&mut self, square: Point, tile: Tile) {
        let index = self.index(square);
        self.tiles[index] = tile;
        let square = self.size_in_tiles.wrap(square);
        let bits = (1 | 1 << self.size_in_tiles.w) << square.x;
        for half in 0..2 {
            let row = &mut self.solids[(2 * square.y + half) as usize];
            *row = if tile.solid_depth() > half * LEDGE_DEPTH { *row | bits } else { *row & !bits };
        }
    }

    /// What the wind adds to the speed to the right of whatever it carries.
    pub fn wind_speed(&self) -> i32 {
        self.wind.map_or(0, |side| side.sign() * WIND_SPEED)
    }

    pub fn reverse_belts(&mut self) {
        for tile in &mut self.tiles {
            if let Tile::Belt(side) = tile {
                *side = side.opposite();
            }
        }
    }

    pub fn has_same_walls(&self, other: &Self) -> bool {
        self.solids == other.solids
    }

    /// Whether anything solid lies in `area`, which is no larger than the maze.
    #[inline]
    pub fn is_blocked(&self, area: Rect) -> bool {
        let left = area.x.div_euclid(TILE);
        let right = (area.x + area.w - 1).div_euclid(TILE);
        let span = ((2u64 << (right - left)) - 1) << self.columns.wrap(left);
        let top = area.y.div_euclid(LEDGE_DEPTH);
        let bottom = (area.y + area.h - 1).div_euclid(LEDGE_DEPTH);
        (top..bottom + 1).any(|row| self.solids[self.half_rows.wrap(row)] & span != 0)
    }

    /// Whether no wall lies within `reach` pixels to the right of `from`, or left if it is
    /// negative.
    pub fn has_line_of_sight(&self, from: Point, reach: i32) -> bool {
        !self.is_blocked(Rect::new(from.x + reach.min(0), from.y, reach.abs() + 1, 1))
    }

    /// The shortest offset from `from` to any copy of `to`.
    pub fn shortest_offset(&self, from: Point, to: Point) -> Point {
        let size = self.size_in_pixels();
        size.wrap(to - from + size.centre()) - size.centre()
    }

    /// The shortest distance from `from` to any copy of `to`, along the axes.
    pub fn distance(&self, from: Point, to: Point) -> i32 {
        self.shortest_offset(from, to).manhattan_length()
    }

    /// Whether any copies of the two are at most `radius` apart, in a straight line.
    pub fn is_within(&self, radius: i32, one: Point, other: Point) -> bool {
        let Point { x, y } = self.shortest_offset(one, other);
        x * x + y * y <= radius * radius
    }

    /// Whether any copies of the two overlap.
    pub fn overlaps(&self, one: Rect, other: Rect) -> bool {
        let offset = self.shortest_offset(one.corner(), other.corner());
        -other.w < offset.x && offset.x < one.w && -other.h < offset.y && offset.y < one.h
    }
}

/// The pixels of `square`.
pub fn square_area(square: Point) -> Rect {
    Rect::at(square * TILE, Size::new(TILE, TILE))
}

/// The pixel in the middle of `square`.
pub fn square_centre(square: Point) -> Point {
    square_area(square).centre()
}
