//! Fruit: its three sizes, where it may grow, and how it shrinks.

use crate::games::snake::tuning::{FRUIT_GROWTH, FRUIT_POINTS};
use crate::machine::{Fields, Point, Rect, Rng, Size};

/// Kinds differ in looks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FruitKind {
    Apple,
    Orange,
    Grapes,
    Banana,
    Melon,
}

impl FruitKind {
    pub const ALL: [Self; 5] = [Self::Apple, Self::Orange, Self::Grapes, Self::Banana, Self::Melon];

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FruitSize {
    Small,
    Medium,
    Large,
}

impl FruitSize {
    /// New fruit is one of these, where there is room.
    const NEW: [Self; 3] = [Self::Large, Self::Large, Self::Medium];

    /// In squares.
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
        [None, Some(Self::Small), Some(Self::Medium)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fruit {
    pub kind: FruitKind,
    pub size: FruitSize,
    pub corner: Point,
    /// Since it sprouted.
    pub age: Fields,
}

impl Fruit {
    /// A new fruit that covers free squares alone, and is smaller if it has to be. It chooses among
    /// the places that fit, because trying at random might never end on a crowded board.
    pub fn sprout(
        kind: FruitKind,
        board: Size,
        is_free: impl Fn(Point) -> bool,
        rng: &mut Rng,
    ) -> Option<Self> {
        let first = rng.pick(&FruitSize::NEW);
        std::iter::successors(Some(first), |size| size.smaller()).find_map(|size| {
            let anywhere = board.points().map(|corner| Self { kind, size, corner, age: 0 });
            let fitting: Vec<Self> =
                anywhere.filter(|fruit| fruit.squares().all(&is_free)).collect();
            (!fitting.is_empty()).then(|| rng.pick(&fitting))
        })
    }

    pub fn area(self) -> Rect {
        Rect::at(self.corner, Size::new(self.size.side(), self.size.side()))
    }

    pub fn squares(self) -> impl Iterator<Item = Point> {
        self.area().size().points().map(move |offset| self.corner + offset)
    }

    /// One size smaller and within its old squares, unless it has withered away.
    pub fn shrunk(self) -> Option<Self> {
        // A large fruit shrinks towards its bottom right, then back to what was its middle.
        let shift = if self.size == FruitSize::Large { Point::new(1, 1) } else { Point::ZERO };
        Some(Self { size: self.size.smaller()?, corner: self.corner + shift, ..self })
    }
}
