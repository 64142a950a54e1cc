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

    /// One step up.
    pub const UP: Self = Self::new(0, -1);
    /// One step to the right.
    pub const RIGHT: Self = Self::new(1, 0);
    /// One step down.
    pub const DOWN: Self = Self::new(0, 1);
    /// One step to the left.
    pub const LEFT: Self = Self::new(-1, 0);
    /// The steps to a square's four neighbours, clockwise from up.
    pub const DIRECTIONS: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];

    /// The point at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Its distance from zero along the axes: the steps across plus the steps down.
    pub const fn manhattan_length(self) -> i32 {
        self.x.abs() + self.y.abs()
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

    /// The copy of `at` that lies inside, on a stage of this size whose opposite edges are joined.
    #[inline]
    pub const fn wrap(self, at: Point) -> Point {
        Point::new(wrap(at.x, self.w), wrap(at.y, self.h))
    }

    /// The point in the middle. An odd width or height is rounded down.
    pub const fn centre(self) -> Point {
        Point::new(self.w / 2, self.h / 2)
    }

    /// Every point inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.h).flat_map(move |y| (0..self.w).map(move |x| Point::new(x, y)))
    }
}

#[inline]
const fn wrap(coordinate: i32, length: i32) -> i32 {
    // Most points are inside already, and dividing is slow.
    if 0 <= coordinate && coordinate < length { coordinate } else { coordinate.rem_euclid(length) }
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

    /// The rectangle of `size` whose [`centre`](Self::centre) is `centre`.
    pub const fn centred_on(centre: Point, size: Size) -> Self {
        Self::new(centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h)
    }

    /// The point in its middle. Of two middle columns or rows, it is in the right or lower one.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// The same rectangle, moved by `offset`.
    pub const fn shifted(self, offset: Point) -> Self {
        Self::new(self.x + offset.x, self.y + offset.y, self.w, self.h)
    }

    /// The same rectangle with `margin` added on every side. A negative margin shrinks it.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)
    }

    /// Every point inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.size().points().map(move |offset| self.corner() + offset)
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

    /// The smallest rectangle that covers both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let w = (self.x + self.w).max(other.x + other.w) - x;
        let h = (self.y + self.h).max(other.y + other.h) - y;
        Self { x, y, w, h }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangle_centred_on_a_point_has_that_centre() {
        let centre = Point::new(-3, 7);
        for size in [Size::new(1, 1), Size::new(4, 5), Size::new(7, 2)] {
            assert_eq!(Rect::centred_on(centre, size).centre(), centre);
        }
        assert_eq!(Rect::new(10, 20, 4, 5).centre(), Point::new(12, 22));
    }

    #[test]
    fn a_union_covers_both_rectangles_and_the_gap_between_them() {
        let left = Rect::new(-2, 1, 2, 2);
        let right = Rect::new(3, 0, 1, 2);
        assert_eq!(left.union(right), Rect::new(-2, 0, 6, 3));
        assert_eq!(right.union(left), left.union(right));
        assert_eq!(left.grown(1).union(left), Rect::new(-3, 0, 4, 4));
    }

    #[test]
    fn a_shifted_rectangle_lists_its_points_in_reading_order() {
        let points = Vec::from_iter(Rect::new(0, 0, 2, 2).shifted(Point::new(5, -1)).points());
        assert_eq!(points, [(5, -1), (6, -1), (5, 0), (6, 0)].map(|(x, y)| Point::new(x, y)));
    }

    #[test]
    fn wrapping_brings_a_point_inside_from_any_side() {
        let size = Size::new(4, 3);
        assert_eq!(size.wrap(Point::new(3, 2)), Point::new(3, 2));
        assert_eq!(size.wrap(Point::new(4, -1)), Point::new(0, 2));
        assert_eq!(size.wrap(Point::new(-9, 31)), Point::new(3, 1));
    }
}
