//! Colours and pixels.

use super::Rgb;

/// A colour to draw with. The numbers below 256 are xterm's, of which games use black and 22-255,
/// because themes redefine the others.
///
/// A higher number is a 24-bit colour from a [`ScenePalette`](super::ScenePalette). Its low byte is
/// the xterm colour that stands in for it on other terminals, and its high byte says which of that
/// colour's shades it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub u16);

/// A pixel has its colour in this many bits, and its layer above them.
const COLOR_BITS: u32 = 14;
const COLOR_MASK: u16 = (1 << COLOR_BITS) - 1;

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// xterm's defaults for the sixteen colours that themes redefine.
const THEMED: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

const XTERM: &[Rgb; 256] = &{
    let mut colors = [Rgb::BLACK; 256];
    let mut index = 0;
    while index < 256 {
        colors[index] = match index {
            0..16 => Rgb::hex(THEMED[index]),
            16..232 => {
                let n = index - 16;
                Rgb([CUBE_LEVELS[n / 36], CUBE_LEVELS[n / 6 % 6], CUBE_LEVELS[n % 6]])
            }
            _ => Rgb([8 + 10 * (index as u8 - 232); 3]),
        };
        index += 1;
    }
    colors
};

impl Color {
    /// The cube's black.
    pub const BLACK: Self = Self::cube(0, 0, 0);
    /// The cube's white.
    pub const WHITE: Self = Self::cube(5, 5, 5);

    /// How many of a palette's colours can have the same stand-in.
    pub const MOST_SHADES: u8 = (COLOR_MASK >> 8) as u8;

    /// A colour of the 6x6x6 cube. The steps 0-5 are 0, 95, 135, 175, 215 and 255.
    pub const fn cube(red: u8, green: u8, blue: u8) -> Self {
        Self((16 + 36 * red + 6 * green + blue) as u16)
    }

    /// One of 24 greys, from 0 (nearly black) to 23 (nearly white).
    pub const fn grey(step: u8) -> Self {
        Self(232 + step as u16)
    }

    /// The nearest to `rgb` of the xterm colours that no theme redefines. For a dark colour that is
    /// often a grey, so check it by eye.
    pub fn nearest(rgb: Rgb) -> Self {
        let candidates = [Self::BLACK].into_iter().chain((22..=255).map(Self));
        candidates.min_by_key(|color| rgb.distance(Rgb(color.rgb()))).unwrap_or(Self::BLACK)
    }

    /// What it is on a terminal without 24-bit colour.
    pub const fn stand_in(self) -> Self {
        Self(self.xterm_index() as u16)
    }

    /// The number of its [stand-in](Self::stand_in).
    pub const fn xterm_index(self) -> u8 {
        self.0 as u8
    }

    pub(super) const fn with_shade(self, shade: u8) -> Self {
        Self(u16::from_le_bytes([self.xterm_index(), shade]))
    }

    /// What the terminal is sent for it. base16 themes redefine 16-21 too, so others stand in.
    pub const fn theme_proof(self) -> Self {
        match self.0 {
            16 => Self::grey(0),
            17 => Self::grey(3),
            18..=21 => Self::cube(0, 1, self.0 as u8 - 16),
            _ => self,
        }
    }

    /// The red, green and blue of its stand-in, as xterm shows it.
    pub const fn rgb(self) -> [u8; 3] {
        XTERM[self.xterm_index() as usize].0
    }

    /// The perceived brightness of its stand-in, 0-255.
    pub const fn luma(self) -> u8 {
        // A table, because the ASCII and mono views ask this of every pixel.
        const LUMAS: &[u8; 256] = &{
            let mut lumas = [0; 256];
            let mut index = 0;
            while index < 256 {
                lumas[index] = XTERM[index].luma();
                index += 1;
            }
            lumas
        };
        LUMAS[self.xterm_index() as usize]
    }

    /// A pixel of this colour on `layer`.
    pub const fn on(self, layer: Layer) -> Pixel {
        Pixel((layer as u16) << COLOR_BITS | self.0 & COLOR_MASK)
    }

    /// A pixel on [`Layer::Backdrop`].
    pub const fn backdrop(self) -> Pixel {
        self.on(Layer::Backdrop)
    }

    /// A pixel on [`Layer::Scenery`].
    pub const fn scenery(self) -> Pixel {
        self.on(Layer::Scenery)
    }

    /// A pixel on [`Layer::Actor`].
    pub const fn actor(self) -> Pixel {
        self.on(Layer::Actor)
    }
}

/// How much a pixel matters. The higher layer survives when a picture is shrunk, and the views
/// with few colours use it to keep figures apart from their ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Decoration, which the mono view leaves dark.
    Backdrop,
    /// What the player stands on or bumps into.
    Scenery,
    /// What moves, kills or can be collected.
    Actor,
}

/// A colour on a layer, packed so that rows convert to cells in vector registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel(u16);

impl Pixel {
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Its colour.
    pub const fn color(self) -> Color {
        Color(self.0 & COLOR_MASK)
    }

    /// With its colour's stand-in.
    pub(crate) const fn stand_in(self) -> Self {
        Self(self.0 & (!COLOR_MASK | 0xff))
    }

    /// Its layer.
    pub const fn layer(self) -> Layer {
        match self.0 >> COLOR_BITS {
            0 => Layer::Backdrop,
            1 => Layer::Scenery,
            _ => Layer::Actor,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_xterm_colour_is_never_one_that_themes_redefine() {
        assert_eq!(Color::nearest(Rgb::hex(0xff8000)), Color::cube(5, 2, 0));
        assert!(Color::nearest(Rgb::hex(0x0000ff)).0 >= 22);
    }
}
