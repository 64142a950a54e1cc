//! Colours and pixels.

/// An xterm colour. Games use black and 22-255, because themes redefine the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u8);

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// xterm's defaults for the sixteen colours that themes redefine.
const THEMED: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

impl Color {
    /// The cube's black.
    pub const BLACK: Self = Self::cube(0, 0, 0);
    /// The cube's white.
    pub const WHITE: Self = Self::cube(5, 5, 5);

    /// A colour of the 6x6x6 cube. The steps 0-5 are 0, 95, 135, 175, 215 and 255.
    pub const fn cube(red: u8, green: u8, blue: u8) -> Self {
        Self(16 + 36 * red + 6 * green + blue)
    }

    /// One of 24 greys, from 0 (nearly black) to 23 (nearly white).
    pub const fn grey(step: u8) -> Self {
        Self(232 + step)
    }

    /// What the terminal is sent for it. base16 themes redefine 16-21 too, so others stand in.
    pub const fn theme_proof(self) -> Self {
        match self.0 {
            16 => Self::grey(0),
            17 => Self::grey(3),
            18..=21 => Self::cube(0, 1, self.0 - 16),
            _ => self,
        }
    }

    /// Its red, green and blue, as xterm shows it.
    pub const fn rgb(self) -> [u8; 3] {
        let index = self.0 as usize;
        match index {
            0..16 => {
                let [_, red, green, blue] = THEMED[index].to_be_bytes();
                [red, green, blue]
            }
            16..232 => {
                let n = index - 16;
                [CUBE_LEVELS[n / 36], CUBE_LEVELS[n / 6 % 6], CUBE_LEVELS[n % 6]]
            }
            _ => [8 + 10 * (self.0 - 232); 3],
        }
    }

    /// Perceived brightness, 0-255.
    pub const fn luma(self) -> u8 {
        // A table, because the ASCII and mono views ask this of every pixel.
        const LUMAS: &[u8; 256] = &{
            let mut lumas = [0; 256];
            let mut index = 0;
            while index < 256 {
                let [red, green, blue] = Color(index as u8).rgb();
                lumas[index] =
                    ((red as u32 * 77 + green as u32 * 150 + blue as u32 * 29) >> 8) as u8;
                index += 1;
            }
            lumas
        };
        LUMAS[self.0 as usize]
    }

    /// A pixel of this colour on `layer`.
    pub const fn on(self, layer: Layer) -> Pixel {
        Pixel((layer as u16) << 8 | self.0 as u16)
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
        Color(self.0 as u8)
    }

    /// Its layer.
    pub const fn layer(self) -> Layer {
        match self.0 >> 8 {
            0 => Layer::Backdrop,
            1 => Layer::Scenery,
            _ => Layer::Actor,
        }
    }
}
