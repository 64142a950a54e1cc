//! Fruit: its three sizes, where it may grow, and how it shrinks.

use crate::games::snake::level::FruitKind;
use crate::games::snake::tuning::{FRUIT_GROWTH, FRUIT_POINTS};
use crate::machine::{Point, Rect, Rng, Size, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FruitSize {
    Small,
    Medium,
    Large,
}

impl FruitSize {
    pub(super) const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
    /// New fruit is one of these, where there is room.
    pub(super) const NEW: [Self; 3] = [Self::Large, Self::Large, Self::Medium];

    /// Its width and height, in squares.
    pub const fn side(self) -> i32 {
        self as i32 + 1
    }

    pub const fn points(self) -> u32 {
        FRUIT_POINTS[self as usize]
    }

    pub const fn growth(self) -> usize {
        FRUIT_GROWTH[self as usize]
    }

    const fn smaller(self) -> Option<Self> {
        match self {
            Self::Large => Some(Self::Medium),
            Self::Medium => Some(Self::Small),
            Self::Small => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fruit {
    pub kind: FruitKind,
    pub size: FruitSize,
    pub corner: Point,
    /// The time since it sprouted.
    pub age: Ticks,
}

impl Fruit {
    /// A new fruit that covers free squares alone, and is smaller if it has to be.
    pub fn sprout(
        kind: FruitKind,
        board: Size,
        is_free: impl Fn(Point) -> bool,
        rng: &mut Rng,
    ) -> Option<Self> {
        let first = rng.pick(&FruitSize::NEW);
        std::iter::successors(Some(first), |size| size.smaller()).find_map(|size| {
            let corner = find_space(size.side(), board, &is_free, rng)?.corner();
            Some(Self { kind, size, corner, age: 0 })
        })
    }

    pub fn area(self) -> Rect {
        Rect::at(self.corner, Size::new(self.size.side(), self.size.side()))
    }

    /// One size smaller and within its old squares, unless it has withered away.
    pub fn shrunk(self) -> Option<Self> {
        // A large fruit shrinks towards its bottom right, then back to what was its middle.
        let shift = if self.size == FruitSize::Large { Point::new(1, 1) } else { Point::ZERO };
        Some(Self { size: self.size.smaller()?, corner: self.corner + shift, ..self })
    }
}

/// A free area `side` squares across. It chooses among the places that fit, because trying at
/// random might never end on a crowded board.
pub fn find_space(
    side: i32,
    board: Size,
    is_free: impl Fn(Point) -> bool,
    rng: &mut Rng,
) -> Option<Rect> {
    let corners = Size::new(board.w - side + 1, board.h - side + 1).points();
    let anywhere = corners.map(|corner| Rect::at(corner, Size::new(side, side)));
    let fitting: Vec<Rect> = anywhere.filter(|&area| area.points().all(&is_free)).collect();
    (!fitting.is_empty()).then(|| rng.pick(&fitting))
}
