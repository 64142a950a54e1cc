//! What covers a wall: its masonry, its paint, and perhaps a picture.

use super::masonry::Masonry;
use super::palette::{Glow, Paint, Ramp};
use super::sheet::Sheet;
use crate::games::raybox::level::{Circuit, Key, Wall};
use std::sync::LazyLock;

macro_rules! decals {
    ($($decal:ident: $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Decal { $($decal,)* }

        /// Parsed once, before anything is drawn.
        pub static DECALS: LazyLock<Vec<Sheet>> = LazyLock::new(|| {
            vec![$(Sheet::parse(include_str!(concat!("sheets/wall-", $file, ".txt"))),)*]
        });
    };
}

decals! {
    Banner: "banner", Torch: "torch", Window: "window", Niche: "niche",
    Furnace: "furnace", Roses: "roses", Fountain: "fountain", Fungus: "fungus",
    Crystal: "crystal", Circuit: "circuit", Porthole: "porthole", Screen: "screen",
    Tube: "tube", Skull: "skull", Crest: "crest", Sun: "sun",
    Vent: "vent", Crack: "crack", Lever: "lever", Handles: "handles",
    Arrows: "arrows", Lock: "lock", Bars: "bars", Exit: "exit",
}

impl Decal {
    pub fn sheet(self) -> &'static Sheet {
        &DECALS[self as usize]
    }

    /// Whether it lights the floor before it.
    pub const fn shines(self) -> bool {
        use Decal::*;
        matches!(
            self,
            Torch
                | Window
                | Furnace
                | Fungus
                | Crystal
                | Circuit
                | Screen
                | Tube
                | Vent
                | Lever
                | Exit
        )
    }
}

/// What a column of the picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Wall(Wall),
    Secret,
    /// The side of a doorway.
    Jamb,
    Door(Option<Key>),
    Gate(Circuit),
    Exit {
        sealed: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Skin {
    pub masonry: &'static Masonry,
    pub stone: &'static Ramp,
    pub trim: &'static Ramp,
    /// The first material of its paint is the wall's stone.
    pub decal: Option<(Decal, Paint)>,
}

impl Skin {
    pub const fn new(masonry: &'static Masonry, stone: &'static Ramp, trim: &'static Ramp) -> Self {
        Self { masonry, stone, trim, decal: None }
    }

    pub const fn with(
        self,
        decal: Decal,
        second: &'static Ramp,
        third: &'static Ramp,
        glow: Glow,
    ) -> Self {
        Self { decal: Some((decal, Paint::new(self.stone, second, third, glow))), ..self }
    }

    pub const fn with_paint(self, decal: Decal, paint: Paint) -> Self {
        self.with(decal, paint.ramps[1], paint.ramps[2], paint.glow)
    }
}
