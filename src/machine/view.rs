//! How one viewer wants a game drawn. Nothing here reaches the rules.

use super::{Seat, Size};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Blocks,
    /// Printable ASCII alone. A game may draw its own glyphs; pixels are converted for it.
    Ascii,
}

/// The colours that reach the screen. Games always draw in 256, and the display reduces them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colors {
    #[default]
    Full,
    Sixteen,
    Mono,
}

/// A fixed-point format for drawing, as in Q12.12. The whole bits include the sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Precision {
    pub whole: u32,
    pub fraction: u32,
}

impl Precision {
    pub const ALL: [Self; 5] =
        [Self::q(12, 12), Self::q(12, 9), Self::q(12, 8), Self::q(11, 9), Self::q(10, 8)];

    const fn q(whole: u32, fraction: u32) -> Self {
        Self { whole, fraction }
    }
}

impl Default for Precision {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl FromStr for Precision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = Self::ALL.map(|each| format!("Q{}.{}", each.whole, each.fraction));
        let found = names.iter().position(|name| name.eq_ignore_ascii_case(text));
        found.map(|index| Self::ALL[index]).ok_or_else(|| format!("use {}", names.join(", ")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The pixels on offer: one a column and two a row. An 80x24 terminal has 80x46.
    pub size: Size,
    /// Whom the camera follows.
    pub seat: Seat,
    /// This is a part of the screen, which follows the hero if the stage is wider: the menu's
    /// preview, or one side of a split screen, which is 39x46 on an 80x24 terminal.
    pub split: bool,
    pub look: Look,
    pub colors: Colors,
    /// Show the whole stage.
    pub zoom: bool,
    pub map: bool,
    /// Reduce motion: no bob, shake, wobble or flash.
    pub calm: bool,
    pub precision: Precision,
}

impl View {
    /// The pixels of an 80x24 terminal, which the art is drawn for.
    pub const STANDARD: Size = Size::new(80, 46);

    pub fn new(size: Size) -> Self {
        Self {
            size,
            seat: Seat::One,
            split: false,
            look: Look::Blocks,
            colors: Colors::Full,
            zoom: false,
            map: false,
            calm: false,
            precision: Precision::default(),
        }
    }

    /// The frame size that fills most of the view when it is enlarged a whole number of times,
    /// for a game that shows at least `least` and at most `most` of its stage.
    pub fn fit(&self, least: Size, most: Size) -> Size {
        let scale = (self.size.w / least.w).min(self.size.h / least.h).max(1);
        Size::new(
            (self.size.w / scale).clamp(least.w, most.w),
            (self.size.h / scale).clamp(least.h, most.h),
        )
    }
}
