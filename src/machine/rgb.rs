//! 24-bit colours, and the arithmetic that palettes are made with.

/// A 24-bit colour. To draw with one, [add](super::ScenePalette::add) it to a palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// `#000000`.
    pub const BLACK: Self = Self::hex(0x000000);
    /// `#ffffff`.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// From a number that is written as `0xRRGGBB`.
    pub const fn hex(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// Perceived brightness, 0-255.
    pub const fn luma(self) -> u8 {
        let [red, green, blue] = self.0;
        ((red as u32 * 77 + green as u32 * 150 + blue as u32 * 29) >> 8) as u8
    }

    /// The colour that lies `percent` of the way to `other`.
    pub fn mix(self, other: Self, percent: i32) -> Self {
        let percent = percent.clamp(0, 100);
        self.combine(other, |own, other| (own * (100 - percent) + other * percent + 50) / 100)
    }

    /// As it looks in `light`. White light leaves it as it is.
    pub fn lit_by(self, light: Self) -> Self {
        self.combine(light, |own, light| (own * light + 127) / 255)
    }

    /// With `percent` of `light` added to it.
    pub fn plus(self, light: Self, percent: i32) -> Self {
        self.combine(light, |own, light| own + light * percent / 100)
    }

    /// How unlike the two look, 0-255. Green counts most, as it does to the eye.
    pub fn distance(self, other: Self) -> u32 {
        let [red, green, blue] =
            [0, 1, 2].map(|channel| u32::from(self.0[channel].abs_diff(other.0[channel])));
        (5 * red + 8 * green + 3 * blue).div_ceil(16)
    }

    fn combine(self, other: Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        Self([0, 1, 2].map(|channel| {
            combine(self.0[channel].into(), other.0[channel].into()).clamp(0, 255) as u8
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORANGE: Rgb = Rgb::hex(0xff8000);

    #[test]
    fn mixing_runs_from_one_colour_to_the_other_and_no_further() {
        let mixes = [-10, 0, 50, 100, 150].map(|percent| ORANGE.mix(Rgb::BLACK, percent));
        assert_eq!(mixes, [ORANGE, ORANGE, Rgb::hex(0x804000), Rgb::BLACK, Rgb::BLACK]);
    }

    #[test]
    fn light_multiplies_or_adds_and_stops_at_white() {
        assert_eq!(Rgb::hex(0x808080).lit_by(ORANGE), Rgb::hex(0x804000));
        assert_eq!(Rgb::hex(0x808080).plus(ORANGE, 100), Rgb::hex(0xffff80));
    }
}
