//! What covers a wall: its masonry, its paint, and perhaps a picture.

use super::masonry::Masonry;
use super::palette::{Glow, Paint, Ramp};
use super::sheet::Sheet;
use super::sheets;
use crate::games::raybox::level::{Circuit, Key, Wall};
use std::sync::LazyLock;

macro_rules! decals {
    ($($decal:ident: $sheet:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Decal { $($decal,)* }

        /// Parsed once, before anything is drawn.
        pub static DECALS: LazyLock<Vec<Sheet>> = LazyLock::new(|| {
            vec![$(Sheet::parse(sheets::$sheet),)*]
        });
    };
}

decals! {
    Banner: WALL_BANNER, Torch: WALL_TORCH, Window: WALL_WINDOW, Niche: WALL_NICHE,
    Furnace: WALL_FURNACE, Roses: WALL_ROSES, Fountain: WALL_FOUNTAIN, Fungus: WALL_FUNGUS,
    Crystal: WALL_CRYSTAL, Circuit: WALL_CIRCUIT, Porthole: WALL_PORTHOLE, Screen: WALL_SCREEN,
    Tube: WALL_TUBE, Skull: WALL_SKULL, Crest: WALL_CREST, Sun: WALL_SUN,
    Vent: WALL_VENT, Crack: WALL_CRACK, Lever: WALL_LEVER, Handles: WALL_HANDLES,
    Arrows: WALL_ARROWS, Lock: WALL_LOCK, Bars: WALL_BARS, Exit: WALL_EXIT,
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
