//! Integer points, sizes and rectangles. X runs right and Y runs down.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// A place, or the way from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Down.
    pub y: i32,
}

impl Point {
    /// The top left.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Rounds down, so that the squares on both sides of zero are the same size.
impl Div<i32> for Point {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self::new(self.x.div_euclid(divisor), self.y.div_euclid(divisor))
    }
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Size {
    /// A size of `w` by `h`.
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }

    /// The width times the height.
    pub const fn area(self) -> usize {
        self.w as usize * self.h as usize
    }

    /// Where `at` lies in a row-major array of this size, if it is inside.
    pub const fn index(self, at: Point) -> Option<usize> {
        if at.x >= 0 && at.y >= 0 && at.x < self.w && at.y < self.h {
            Some((at.y * self.w + at.x) as usize)
        } else {
            None
        }
    }

    /// Every point inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.h).flat_map(move |y| (0..self.w).map(move |x| Point::new(x, y)))
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its left column.
    pub x: i32,
    /// Its top row.
    pub y: i32,
    /// Its width.
    pub w: i32,
    /// Its height.
    pub h: i32,
}

impl Rect {
    /// From its left, top, width and height.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// From its top left corner and its size.
    pub const fn at(corner: Point, size: Size) -> Self {
        Self::new(corner.x, corner.y, size.w, size.h)
    }

    /// Its top left.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Its width and height.
    pub const fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    /// Whether `at` is inside.
    pub const fn contains(self, at: Point) -> bool {
        at.x >= self.x && at.y >= self.y && at.x < self.x + self.w && at.y < self.y + self.h
    }

    /// The part that both cover, if there is one.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let w = (self.x + self.w).min(other.x + other.w) - x;
        let h = (self.y + self.h).min(other.y + other.h) - y;
        (w > 0 && h > 0).then_some(Self { x, y, w, h })
    }
}
