//! How one viewer wants a game drawn. Nothing here reaches the rules.

use super::{Pose, Seat, Size};

/// The glyphs that pixels become.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Half blocks: two pixels a cell.
    #[default]
    Blocks,
    /// Printable ASCII alone. A game may draw its own glyphs; pixels are converted for it.
    Ascii,
    /// Eight pixels a cell, in two colours. On a terminal that draws sextants and no octants, the
    /// display merges the second and third of each four rows.
    Fine,
}

impl Look {
    /// The pixels of one character cell.
    pub const fn cell(self) -> Size {
        if matches!(self, Self::Fine) { Size::new(2, 4) } else { Size::new(1, 2) }
    }
}

/// The colours that reach the screen. Games always draw in all, and the display reduces them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colors {
    /// xterm's 256, or more: see [`View::true_color`].
    #[default]
    Full,
    /// The terminal's own sixteen.
    Sixteen,
    /// None.
    Mono,
}

/// What a [`Show`](super::Show) is asked to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The pixels on offer. An 80x24 terminal has 80x46, or 160x92 in the fine look.
    pub size: Size,
    /// Whom the camera follows.
    pub seat: Seat,
    /// This is a part of the screen, which follows the hero if the stage is wider: the menu's
    /// preview, or one side of a split screen, which is 39 columns on an 80x24 terminal.
    pub split: bool,
    /// The glyphs that the pixels will become.
    pub look: Look,
    /// The colours that they will have.
    pub colors: Colors,
    /// The frame's palette and fade will be seen. Otherwise each colour will look like its stand-in.
    pub true_color: bool,
    /// The player has asked for the map.
    pub map: bool,
    /// Reduce motion: no bob, shake, wobble or flash.
    pub calm: bool,
    /// In a large window, the player prefers larger pixels to more of the stage.
    pub large_pixels: bool,
    /// How far the link falls short. At 1, detail that costs many bytes is better left out. From 2,
    /// so is anything else that the game can spare.
    pub frugality: u8,
    /// A rival from a stored run, to draw faintly. It touches nothing.
    pub ghost: Option<Pose>,
    /// For each of the cartridge's options, the place of the chosen value.
    pub options: [u8; 4],
}

impl View {
    /// The pixels of an 80x24 terminal in half blocks, which art is drawn for first.
    pub const STANDARD: Size = Size::new(80, 46);

    /// The first seat's view of `size` pixels, with every setting at its default.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            seat: Seat::FIRST,
            split: false,
            look: Look::Blocks,
            colors: Colors::Full,
            true_color: false,
            map: false,
            calm: false,
            large_pixels: false,
            frugality: 0,
            ghost: None,
            options: [0; 4],
        }
    }

    /// Whether to leave out detail that costs many bytes.
    pub fn is_frugal(&self) -> bool {
        self.frugality > 0
    }

    /// How many times to enlarge a game that shows at least `least` and at most `most` of its
    /// stage. Unless large pixels are preferred, a larger window never shows less.
    pub fn scale(&self, least: Size, most: Size) -> i32 {
        let needed = if self.large_pixels { least } else { most };
        (self.size.w / needed.w).min(self.size.h / needed.h).max(1)
    }

    /// How much of the stage such a game then shows.
    pub fn fit(&self, least: Size, most: Size) -> Size {
        let scale = self.scale(least, most);
        Size::new(
            (self.size.w / scale).clamp(least.w, most.w),
            (self.size.h / scale).clamp(least.h, most.h),
        )
    }
}
