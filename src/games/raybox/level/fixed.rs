//! Q12.12 numbers, vectors of them, and angles. One is the side of a square of the maze.

use crate::machine::Point;
use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// Twelve whole bits, the sign among them, and twelve bits of fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(pub i32);

impl Fixed {
    pub const FRACTION_BITS: u32 = 12;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self::whole(1);
    pub const HALF: Self = Self::percent(50);

    pub const fn whole(number: i32) -> Self {
        Self(number << Self::FRACTION_BITS)
    }

    pub const fn percent(hundredths: i32) -> Self {
        Self::ratio(hundredths, 100)
    }

    pub const fn ratio(above: i32, below: i32) -> Self {
        Self((((above as i64) << Self::FRACTION_BITS) / below as i64) as i32)
    }

    pub const fn floor(self) -> i32 {
        self.0 >> Self::FRACTION_BITS
    }

    pub const fn fraction(self) -> Self {
        Self(self.0 & (Self::ONE.0 - 1))
    }

    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// This share of `count`, to the nearest whole number.
    pub const fn of(self, count: i32) -> i32 {
        ((self.0 as i64 * count as i64 + Self::HALF.0 as i64) >> Self::FRACTION_BITS) as i32
    }
}

impl Add for Fixed {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Fixed {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Rounds towards zero, so that no direction of the compass is favoured.
impl Mul for Fixed {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self((i64::from(self.0) * i64::from(other.0) / i64::from(Self::ONE.0)) as i32)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div for Fixed {
    type Output = Self;
    fn div(self, divisor: Self) -> Self {
        Self::ratio(self.0, divisor.0)
    }
}

impl Div<i32> for Fixed {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

/// A place or a direction. X runs east and Y runs south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    pub x: Fixed,
    pub y: Fixed,
}

impl Vector {
    pub const ZERO: Self = Self::raw(0, 0);

    pub const fn raw(x: i32, y: i32) -> Self {
        Self { x: Fixed(x), y: Fixed(y) }
    }

    pub fn centre_of(square: Point) -> Self {
        Self { x: Fixed::whole(square.x) + Fixed::HALF, y: Fixed::whole(square.y) + Fixed::HALF }
    }

    pub const fn square(self) -> Point {
        Point::new(self.x.floor(), self.y.floor())
    }

    pub fn dot(self, other: Self) -> Fixed {
        self.x * other.x + self.y * other.y
    }

    /// A quarter turn clockwise.
    pub fn right(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    pub fn length(self) -> Fixed {
        Fixed(self.raw_length_squared().isqrt() as i32)
    }

    pub fn within(self, reach: Fixed, of: Self) -> bool {
        (self - of).raw_length_squared() < i64::from(reach.0).pow(2)
    }

    /// The same direction with a length of one. Zero has no direction, and is given north.
    pub fn unit(self) -> Self {
        match self.length() {
            Fixed::ZERO => Angle::NORTH.facing(),
            length => Self { x: self.x / length, y: self.y / length },
        }
    }

    /// The angle that faces this way, to within a third of a degree.
    pub fn bearing(self) -> Angle {
        let (east, south) = (self.x.abs(), self.y.abs());
        let slope = east.min(south) / east.max(south).max(Fixed(1));
        let octant = slope.of(Angle::QUARTER.0 / 2) + (slope * (Fixed::ONE - slope)).of(178);
        let quadrant = if east > south { Angle::QUARTER.0 - octant } else { octant };
        let half = if self.y > Fixed::ZERO { Angle::CIRCLE / 2 - quadrant } else { quadrant };
        Angle(if self.x < Fixed::ZERO { -half } else { half })
    }

    fn raw_length_squared(self) -> i64 {
        i64::from(self.x.0).pow(2) + i64::from(self.y.0).pow(2)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<Fixed> for Vector {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Raw Q12.12, as the poses are written.
impl fmt::Display for Vector {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}", self.x.0, self.y.0)
    }
}

/// Clockwise from north, in 4,096ths of a circle. Whole turns are kept, so that the picture's
/// origin never jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(pub i32);

impl Angle {
    pub const CIRCLE: i32 = 4096;
    pub const NORTH: Self = Self(0);
    pub const QUARTER: Self = Self(Self::CIRCLE / 4);

    pub const fn degrees(count: i32) -> Self {
        Self(count * Self::CIRCLE / 360)
    }

    pub const fn turned(self, by: i32) -> Self {
        Self(self.0.wrapping_add(by))
    }

    /// The shorter turn that leads to `other`.
    pub const fn turn_to(self, other: Self) -> i32 {
        let half = Self::CIRCLE / 2;
        other.0.wrapping_sub(self.0).wrapping_add(half).rem_euclid(Self::CIRCLE) - half
    }

    pub fn sin(self) -> Fixed {
        let half = Self::CIRCLE / 2;
        let within = self.0.rem_euclid(half);
        let sine = Fixed(SINES[within.min(half - within) as usize].into());
        if self.0.rem_euclid(Self::CIRCLE) < half { sine } else { -sine }
    }

    pub fn cos(self) -> Fixed {
        self.turned(Self::QUARTER.0).sin()
    }

    pub fn facing(self) -> Vector {
        Vector { x: self.sin(), y: -self.cos() }
    }
}

/// `count` directions, `gap` apart, with `middle` in their middle.
pub fn fan(middle: Vector, count: i32, gap: Angle) -> impl Iterator<Item = Vector> {
    (0..count)
        .map(move |index| middle.bearing().turned((2 * index + 1 - count) * gap.0 / 2).facing())
}

/// A sine wave between -1 and 1 that repeats every `period` counts of `clock`.
pub fn wave(clock: u32, period: u32) -> Fixed {
    Angle((clock % period * Angle::CIRCLE as u32 / period) as i32).sin()
}

/// A quarter of a sine wave, from Taylor's series in 30-bit fractions.
static SINES: [i16; 1025] = {
    const HALF_PI: i64 = 1_686_629_713;
    let mut sines = [0; 1025];
    let mut index = 0;
    while index < sines.len() {
        let x = HALF_PI * index as i64 / 1024;
        let (mut sum, mut term, mut power) = (x, x, 1);
        while term != 0 {
            term = -((((term * x) >> 30) * x) >> 30) / ((power + 1) * (power + 2));
            sum += term;
            power += 2;
        }
        sines[index] = ((sum + (1 << 17)) >> 18) as i16;
        index += 1;
    }
    sines
};
