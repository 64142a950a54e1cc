//! The maze, which wraps on both axes. Places are never wrapped: things travel on through endless
//! copies of it, and only look-ups and distances fold them back.

use super::super::tuning::{LEDGE, TILE};
use crate::machine::{Point, Rect, Size};

pub const UP: Point = Point::new(0, -1);
pub const DOWN: Point = Point::new(0, 1);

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

    pub fn other(self) -> Self {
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
    /// One of a pair, with the way to the other in tiles.
    Door {
        pair: u8,
        exit: (i8, i8),
    },
}

impl Tile {
    /// How much of the tile is solid, from its top down.
    pub fn depth(self) -> i32 {
        match self {
            Self::Open | Self::Current | Self::Vent | Self::Door { .. } => 0,
            Self::Ledge | Self::Belt(_) | Self::Ice => LEDGE,
            Self::Block | Self::Spring | Self::Crate { .. } => TILE,
        }
    }
}

/// A length at which numbers wrap round. It multiplies in place of dividing, because a pilot
/// that thinks ahead spends most of its time on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Wrap {
    length: u32,
    reciprocal: u64,
    /// A large multiple of the length, which makes any place positive.
    bias: u32,
}

impl Wrap {
    fn new(length: i32) -> Self {
        let length = length as u32;
        Self {
            length,
            reciprocal: u64::MAX / u64::from(length) + 1,
            bias: (1 << 31) / length * length,
        }
    }

    fn of(self, number: i32) -> usize {
        let positive = self.bias.wrapping_add_signed(number);
        let fraction = self.reciprocal.wrapping_mul(positive.into());
        ((u128::from(fraction) * u128::from(self.length)) >> 64) as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    grid: Size,
    columns: Wrap,
    rows: Wrap,
    half_rows: Wrap,
    tiles: Vec<Tile>,
    /// For each half row, a bit for each solid tile. It is laid twice, so that one shift tests a
    /// span that crosses the seam.
    solids: Vec<u64>,
}

impl Maze {
    pub fn new(grid: Size, tiles: &[Tile]) -> Self {
        let solids = vec![0; 2 * grid.h as usize];
        let [columns, rows, half_rows] = [grid.w, grid.h, 2 * grid.h].map(Wrap::new);
        let mut maze = Self { grid, columns, rows, half_rows, tiles: tiles.to_vec(), solids };
        grid.points().zip(tiles).for_each(|(square, &tile)| maze.set(square, tile));
        maze
    }

    /// The size in tiles.
    pub fn grid(&self) -> Size {
        self.grid
    }

    /// The size in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.grid.w * TILE, self.grid.h * TILE)
    }

    /// A number for `square` that all its copies share.
    #[inline]
    pub fn index(&self, square: Point) -> usize {
        self.rows.of(square.y) * self.grid.w as usize + self.columns.of(square.x)
    }

    #[inline]
    pub fn tile(&self, square: Point) -> Tile {
        self.tiles[self.index(square)]
    }

    /// Whether there is something to stand on under `square`.
    pub fn has_floor(&self, square: Point) -> bool {
        self.tile(square + DOWN).depth() > 0
    }

    /// Whether a hero who stands still in `square` is neither moved nor hurt by the maze.
    pub fn is_safe_to_stand_in(&self, square: Point) -> bool {
        let floor = self.tile(square + DOWN);
        self.tile(square) == Tile::Open
            && matches!(floor, Tile::Block | Tile::Ledge | Tile::Crate { .. })
    }

    pub fn set(&mut self, square: Point, tile: Tile) {
        let index = self.index(square);
        self.tiles[index] = tile;
        let square = fold(square, self.grid);
        let bits = (1 | 1 << self.grid.w) << square.x;
        for half in 0..2 {
            let row = &mut self.solids[(2 * square.y + half) as usize];
            *row = if tile.depth() > half * LEDGE { *row | bits } else { *row & !bits };
        }
    }

    pub fn has_same_walls(&self, other: &Self) -> bool {
        self.solids == other.solids
    }

    /// Whether anything solid lies in `area`, which is no larger than the maze.
    #[inline]
    pub fn blocks(&self, area: Rect) -> bool {
        let (left, right) = (area.x.div_euclid(TILE), (area.x + area.w - 1).div_euclid(TILE));
        let span = ((2u64 << (right - left)) - 1) << self.columns.of(left);
        let (top, bottom) = (area.y.div_euclid(LEDGE), (area.y + area.h - 1).div_euclid(LEDGE));
        (top..bottom + 1).any(|row| self.solids[self.half_rows.of(row)] & span != 0)
    }

    /// Whether a level line from `from` runs for `reach` pixels, left if negative, without a wall.
    pub fn is_clear(&self, from: Point, reach: i32) -> bool {
        !self.blocks(Rect::new(from.x + reach.min(0), from.y, reach.abs() + 1, 1))
    }

    /// The shortest way from `from` to any copy of `to`.
    pub fn way(&self, from: Point, to: Point) -> Point {
        let size = self.size();
        let half = Point::new(size.w / 2, size.h / 2);
        fold(to - from + half, size) - half
    }

    /// Whether any copies of the two overlap.
    pub fn touch(&self, one: Rect, other: Rect) -> bool {
        let way = self.way(one.corner(), other.corner());
        -other.w < way.x && way.x < one.w && -other.h < way.y && way.y < one.h
    }
}

/// The copy of `at` that lies inside `size`.
pub fn fold(at: Point, size: Size) -> Point {
    Point::new(at.x.rem_euclid(size.w), at.y.rem_euclid(size.h))
}

/// The length of `way` along the axes.
pub fn distance(way: Point) -> i32 {
    way.x.abs() + way.y.abs()
}

/// The pixel in the middle of `square`.
pub fn middle(square: Point) -> Point {
    square * TILE + Point::new(TILE / 2, TILE / 2)
}

/// The pixel in the middle of `area`.
pub fn centre(area: Rect) -> Point {
    area.corner() + Point::new(area.w / 2, area.h / 2)
}
