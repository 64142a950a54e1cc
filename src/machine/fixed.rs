//! Fixed-point numbers. Rules use them in place of floats, so that every platform gets the same
//! results.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A number with twelve bits of fraction. The field is the raw value, in 4,096ths.
///
/// ```
/// use halfblock::machine::Fixed;
///
/// let speed = Fixed::percent(75);
/// assert_eq!(speed * 4, Fixed::whole(3));
/// assert_eq!(speed.mul_round(10), 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(pub i32);

impl Fixed {
    /// How many of the raw value's bits are fraction.
    pub const FRACTION_BITS: u32 = 12;
    /// The number 0.
    pub const ZERO: Self = Self(0);
    /// The smallest number above 0.
    pub const EPSILON: Self = Self(1);
    /// The number 0.5.
    pub const HALF: Self = Self::percent(50);
    /// The number 1.
    pub const ONE: Self = Self::whole(1);

    /// A whole number.
    pub const fn whole(number: i32) -> Self {
        Self(number << Self::FRACTION_BITS)
    }

    /// So many hundredths, rounded towards zero.
    pub const fn percent(hundredths: i32) -> Self {
        Self::ratio(hundredths, 100)
    }

    /// `numerator / denominator`, rounded towards zero.
    ///
    /// # Panics
    /// If `denominator` is 0.
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Self((((numerator as i64) << Self::FRACTION_BITS) / denominator as i64) as i32)
    }

    /// The largest whole number that is not above this one.
    pub const fn floor(self) -> i32 {
        self.0 >> Self::FRACTION_BITS
    }

    /// The nearest whole number. A half rounds up.
    pub const fn round(self) -> i32 {
        self.mul_round(1)
    }

    /// What is left above the [floor](Self::floor): at least 0, and less than 1.
    pub const fn fraction(self) -> Self {
        Self(self.0 & (Self::ONE.0 - 1))
    }

    /// The same number without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// -1, 0 or 1, as the number is negative, zero or positive.
    pub const fn signum(self) -> i32 {
        self.0.signum()
    }

    /// Multiplies by `factor`, and gives the nearest whole number. A half rounds up.
    pub const fn mul_round(self, factor: i32) -> i32 {
        ((self.0 as i64 * factor as i64 + Self::HALF.0 as i64) >> Self::FRACTION_BITS) as i32
    }

    /// A product that rounds down. It is quicker than `*`, which matters once for each pixel.
    #[inline(always)]
    pub const fn mul_floor(self, other: Self) -> Self {
        Self(((self.0 as i64 * other.0 as i64) >> Self::FRACTION_BITS) as i32)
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

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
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

/// Rounds towards zero.
impl Div for Fixed {
    type Output = Self;
    fn div(self, divisor: Self) -> Self {
        Self::ratio(self.0, divisor.0)
    }
}

/// Rounds towards zero.
impl Div<i32> for Fixed {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floor_and_fraction_split_a_negative_number() {
        let number = -Fixed::percent(125);
        assert_eq!((number.floor(), number.fraction()), (-2, Fixed::percent(75)));
    }

    #[test]
    fn a_half_rounds_up_on_both_sides_of_zero() {
        let rounded = [-175, -150, 125, 150].map(|hundredths| Fixed::percent(hundredths).round());
        assert_eq!(rounded, [-2, -1, 1, 2]);
    }

    #[test]
    fn a_product_is_the_same_size_whatever_its_sign_unless_it_is_floored() {
        assert_eq!(Fixed(3) * Fixed::HALF, Fixed(1));
        assert_eq!(Fixed(-3) * Fixed::HALF, Fixed(-1));
        assert_eq!(Fixed(-3).mul_floor(Fixed::HALF), Fixed(-2));
    }

    #[test]
    fn large_products_and_quotients_do_not_overflow_on_the_way() {
        assert_eq!(Fixed::whole(500) * Fixed::whole(1000), Fixed::whole(500_000));
        assert_eq!(Fixed::whole(500_000) / Fixed::whole(1000), Fixed::whole(500));
    }
}
