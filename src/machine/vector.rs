//! Lengths, directions and angles, without floats. X runs right and Y runs down.
//!
//! A game that counts in whole units uses the methods that this adds to [`Point`]. One that needs
//! fractions, or turns freely, uses [`Vector`] and [`Angle`].

use super::{Fixed, Point, Ticks};
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

impl Point {
    /// The dot product. If `other` is one step long, it is how far this reaches in that direction.
    pub const fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }

    /// The square of the distance from the origin. It compares distances without a square root.
    pub const fn length_squared(self) -> i32 {
        self.dot(self)
    }

    /// The distance from the origin, rounded down.
    pub const fn length(self) -> i32 {
        self.length_squared().isqrt()
    }
}

/// A position or a direction in fixed point. On a grid, 1 is the side of a square.
///
/// ```
/// use halfblock::machine::{Angle, Fixed, Point, Vector};
///
/// let start = Vector::centre_of(Point::new(2, 5));
/// let end = start + Angle::degrees(90).direction() * Fixed::whole(3);
/// assert_eq!(end.square(), Point::new(5, 5));
/// assert_eq!((end - start).angle(), Angle::QUARTER);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    /// To the right, or east.
    pub x: Fixed,
    /// Down, or south.
    pub y: Fixed,
}

impl Vector {
    /// The origin.
    pub const ZERO: Self = Self::raw(0, 0);

    /// The vector with these parts.
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// The vector whose parts have these raw values, in 4,096ths.
    pub const fn raw(x: i32, y: i32) -> Self {
        Self::new(Fixed(x), Fixed(y))
    }

    /// The vector with the same whole numbers as `point`.
    pub const fn whole(point: Point) -> Self {
        Self::new(Fixed::whole(point.x), Fixed::whole(point.y))
    }

    /// The middle of a grid's `square`.
    pub fn centre_of(square: Point) -> Self {
        Self::whole(square) + Self::new(Fixed::HALF, Fixed::HALF)
    }

    /// The square of a grid that this position is in.
    pub const fn square(self) -> Point {
        Point::new(self.x.floor(), self.y.floor())
    }

    /// The dot product. If `other` has a length of 1, it is how far this reaches in that direction.
    pub fn dot(self, other: Self) -> Fixed {
        self.x * other.x + self.y * other.y
    }

    /// Turned a quarter of a circle clockwise.
    pub fn turned_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The distance from the origin, rounded down.
    pub fn length(self) -> Fixed {
        Fixed(self.raw_length_squared().isqrt() as i32)
    }

    /// Whether this is less than `distance` from `other`. It needs no square root.
    pub fn is_within(self, distance: Fixed, other: Self) -> bool {
        (self - other).raw_length_squared() < i64::from(distance.0).pow(2)
    }

    /// The same direction with a length of 1. Zero has no direction, and is given north.
    pub fn normalized(self) -> Self {
        let length = self.length();
        if length == Fixed::ZERO {
            Angle::NORTH.direction()
        } else {
            Self::new(self.x / length, self.y / length)
        }
    }

    /// The angle that points this way, to within a third of a degree.
    pub fn angle(self) -> Angle {
        // Between slopes of 0 and 1, the arctangent is close to a line plus a parabola this high.
        const BULGE: i32 = 178;
        let east = self.x.abs();
        let south = self.y.abs();
        let slope = east.min(south) / east.max(south).max(Fixed::EPSILON);
        let in_octant =
            slope.mul_round(Angle::QUARTER.0 / 2) + (slope * (Fixed::ONE - slope)).mul_round(BULGE);
        let in_quadrant = if east > south { Angle::QUARTER.0 - in_octant } else { in_octant };
        let in_half = if self.y > Fixed::ZERO { Angle::HALF.0 - in_quadrant } else { in_quadrant };
        Angle(if self.x < Fixed::ZERO { -in_half } else { in_half })
    }

    /// `count` directions with a length of 1, `gap` apart, with this direction in their middle.
    pub fn fan(self, count: i32, gap: Angle) -> impl Iterator<Item = Self> {
        let middle = self.angle();
        (0..count).map(move |index| middle.turned((2 * index + 1 - count) * gap.0 / 2).direction())
    }

    fn raw_length_squared(self) -> i64 {
        i64::from(self.x.0).pow(2) + i64::from(self.y.0).pow(2)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<Fixed> for Vector {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Clockwise from north, in 4,096ths of a circle, as [`Pad::turn`](super::Pad::turn) is. Whole
/// turns are kept, so that a picture that scrolls with an angle never jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(pub i32);

impl Angle {
    /// How many units make a full turn.
    pub const CIRCLE: i32 = 4096;
    /// Straight up the screen.
    pub const NORTH: Self = Self(0);
    /// A right angle, which points east.
    pub const QUARTER: Self = Self(Self::CIRCLE / 4);
    /// Half a turn, which points south.
    pub const HALF: Self = Self(Self::CIRCLE / 2);

    /// So many degrees, rounded towards zero.
    pub const fn degrees(count: i32) -> Self {
        Self(count * Self::CIRCLE / 360)
    }

    /// This angle after a clockwise turn of so many `units`.
    pub const fn turned(self, units: i32) -> Self {
        Self(self.0.wrapping_add(units))
    }

    /// The shorter turn that leads to `other`, in units. It is negative if it is anticlockwise.
    pub const fn turn_to(self, other: Self) -> i32 {
        let half = Self::HALF.0;
        other.0.wrapping_sub(self.0).wrapping_add(half).rem_euclid(Self::CIRCLE) - half
    }

    /// The sine, from a table.
    pub fn sin(self) -> Fixed {
        let half = Self::HALF.0;
        let in_half = self.0.rem_euclid(half);
        let sine = Fixed(SINES[in_half.min(half - in_half) as usize].into());
        if self.0.rem_euclid(Self::CIRCLE) < half { sine } else { -sine }
    }

    /// The cosine, from a table.
    pub fn cos(self) -> Fixed {
        self.turned(Self::QUARTER.0).sin()
    }

    /// The vector with a length of 1 that points this way.
    pub fn direction(self) -> Vector {
        Vector::new(self.sin(), -self.cos())
    }
}

/// A wave between -1 and 1 that starts at 0, rising, and repeats every `period`.
///
/// # Panics
/// If `period` is 0.
pub fn sine_wave(clock: Ticks, period: Ticks) -> Fixed {
    let phase = u64::from(clock % period) * Angle::CIRCLE as u64 / u64::from(period);
    Angle(phase as i32).sin()
}

/// The raw sine of each angle from 0 to a right angle. It is summed from Taylor's series, with 30
/// bits of fraction.
static SINES: [i16; Angle::QUARTER.0 as usize + 1] = {
    const HALF_PI: i64 = 1_686_629_713;
    let mut sines = [0; Angle::QUARTER.0 as usize + 1];
    let mut index = 0;
    while index < sines.len() {
        let radians = HALF_PI * index as i64 / Angle::QUARTER.0 as i64;
        let mut sum = radians;
        let mut term = radians;
        let mut power = 1;
        while term != 0 {
            term = -((((term * radians) >> 30) * radians) >> 30) / ((power + 1) * (power + 2));
            sum += term;
            power += 2;
        }
        sines[index] = ((sum + (1 << 17)) >> 18) as i16;
        index += 1;
    }
    sines
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_has_a_straight_length_and_one_along_the_axes() {
        let point = Point::new(-3, 4);
        assert_eq!((point.length(), point.length_squared(), point.manhattan_length()), (5, 25, 7));
        assert_eq!(point.dot(Point::new(0, -1)), -4);
    }

    #[test]
    fn sines_and_the_angles_of_vectors_match_floating_point() {
        for angle in (-Angle::CIRCLE..Angle::CIRCLE).map(Angle) {
            let radians = f64::from(angle.0) * std::f64::consts::TAU / f64::from(Angle::CIRCLE);
            let sine = f64::from(angle.sin().0) / f64::from(Fixed::ONE.0);
            assert!((sine - radians.sin()).abs() < 0.0002);
            assert!(angle.turn_to(angle.direction().angle()).abs() <= 3);
        }
    }

    #[test]
    fn the_shorter_turn_may_cross_north() {
        assert_eq!(Angle(4000).turn_to(Angle(100)), 196);
        assert_eq!(Angle(100).turn_to(Angle(4000 + 3 * Angle::CIRCLE)), -196);
    }

    #[test]
    fn a_vector_is_normalized_and_zero_is_given_north() {
        let vector = Vector::whole(Point::new(3, -4));
        assert_eq!(vector.length(), Fixed::whole(5));
        assert_eq!(vector.normalized(), Vector::new(Fixed::percent(60), Fixed::percent(-80)));
        assert_eq!(Vector::ZERO.normalized(), Vector::whole(Point::new(0, -1)));
    }

    #[test]
    fn the_edge_of_a_range_is_outside_it() {
        let vector = Vector::whole(Point::new(3, 4));
        assert!(!vector.is_within(Fixed::whole(5), Vector::ZERO));
        assert!(vector.is_within(Fixed::whole(5) + Fixed::EPSILON, Vector::ZERO));
    }

    #[test]
    fn a_fan_is_centred_on_its_direction() {
        let fan = Vec::from_iter(Angle::QUARTER.direction().fan(3, Angle::QUARTER));
        assert_eq!(fan, [Angle::NORTH, Angle::QUARTER, Angle::HALF].map(Angle::direction));
    }

    #[test]
    fn a_sine_wave_repeats_at_any_period() {
        for period in [40, 4_000_000] {
            let quarters = [0, 1, 2, 3, 5].map(|quarter| sine_wave(quarter * period / 4, period));
            assert_eq!(quarters, [0, 1, 0, -1, 1].map(Fixed::whole));
        }
    }
}
