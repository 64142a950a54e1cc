//! The 24-bit colours of one piece of a film. A cell's colour is stored as its stand-in, and the
//! number of one of that stand-in's shades.

use crate::machine::{Color, Rgb, ScreenColor};

/// For each shade: its stand-in, red, green and blue.
const ENTRY_BYTES: usize = 4;
pub const MAX_PALETTE_BYTES: usize = 256 * u8::MAX as usize * ENTRY_BYTES;

pub struct FilmPalette {
    /// By stand-in. Shades are counted from 1, and 0 is the stand-in itself.
    shades: Vec<Vec<ScreenColor>>,
}

impl Default for FilmPalette {
    fn default() -> Self {
        Self { shades: vec![Vec::new(); 256] }
    }
}

impl FilmPalette {
    /// The number of `color` among the shades of `stand_in`. If there is no room for
    /// another, it is that of the nearest.
    pub fn add(&mut self, stand_in: u8, color: ScreenColor) -> u8 {
        let shades = &mut self.shades[usize::from(stand_in)];
        if color == xterm(stand_in) {
            return 0;
        }
        if let Some(index) = shades.iter().position(|&shade| shade == color) {
            return index as u8 + 1;
        }
        if let Ok(number) = u8::try_from(shades.len() + 1) {
            shades.push(color);
            return number;
        }
        let nearest =
            (1..=u8::MAX).zip(shades).min_by_key(|(_, shade)| shade.rgb().distance(color.rgb()));
        nearest.map_or(0, |(number, _)| number)
    }

    pub fn screen_color(&self, stand_in: u8, shade: u8) -> ScreenColor {
        let index = usize::from(shade).checked_sub(1);
        let color = index.and_then(|index| self.shades[usize::from(stand_in)].get(index));
        color.copied().unwrap_or(xterm(stand_in))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (stand_in, shades) in (0..=u8::MAX).zip(&self.shades) {
            for shade in shades {
                bytes.push(stand_in);
                bytes.extend(shade.rgb().0);
            }
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut palette = Self::default();
        for &[stand_in, red, green, blue] in bytes.as_chunks::<ENTRY_BYTES>().0 {
            let color = ScreenColor::true_color(Rgb([red, green, blue]));
            palette.shades[usize::from(stand_in)].push(color);
        }
        palette
    }
}

pub fn xterm(index: u8) -> ScreenColor {
    ScreenColor::xterm(Color(index.into()))
}
