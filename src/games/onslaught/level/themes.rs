//! Every theme, with one row each. A theme is a level's scenery and tune, and never affects play.
//!
//! A new theme needs a row, and the palette and sprites that `assets/onslaught/themes.txt` lists.

use super::music::TuneName;
use crate::machine::Point;
use crate::machine::table;

pub struct ThemeSpec {
    /// Its name in level files and in the assets.
    pub name: &'static str,
    pub tune: TuneName,
    /// Each frame of its `distant` sprite, with how many of them a maze of 16x16 tiles has.
    pub distant_shapes: &'static [(&'static str, usize)],
    /// The velocity of the particles that drift by, in subpixels a tick.
    pub wind: Point,
}

table! {
    #[repr(u8)]
    pub enum Theme: ThemeSpec {
        Garden => ThemeSpec {
            name: "garden",
            tune: TuneName::Garden,
            distant_shapes: &[("large-cloud", 7), ("small-cloud", 4), ("bird", 3)],
            wind: Point::new(5, 1),
        },
        Castle => ThemeSpec {
            name: "castle",
            tune: TuneName::Volcano,
            distant_shapes: &[("window", 6), ("large-bricks", 16), ("small-bricks", 10)],
            wind: Point::new(2, 3),
        },
        Reef => ThemeSpec {
            name: "reef",
            tune: TuneName::Reef,
            distant_shapes: &[("whale", 2), ("shoal", 8), ("bubbles", 9)],
            wind: Point::new(0, -9),
        },
        Works => ThemeSpec {
            name: "works",
            tune: TuneName::Works,
            distant_shapes: &[("cog", 5), ("pipe", 7), ("grille", 8)],
            wind: Point::new(3, -6),
        },
        Glacier => ThemeSpec {
            name: "glacier",
            tune: TuneName::Glacier,
            distant_shapes: &[("mountain", 5), ("star", 14)],
            wind: Point::new(-5, 9),
        },
        Volcano => ThemeSpec {
            name: "volcano",
            tune: TuneName::Volcano,
            distant_shapes: &[("volcano", 5), ("smoke", 8)],
            wind: Point::new(3, -8),
        },
    }
}
