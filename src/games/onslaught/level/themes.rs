//! Every theme, with one row each. A theme is a level's scenery and tune, and never affects play.
//!
//! A new theme needs a row, and the palettes and sprites that `themes.txt` and `backdrops.txt` in
//! `assets/onslaught` list.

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
            distant_shapes: &[("large-cloud", 5), ("small-cloud", 4), ("bird", 2)],
            wind: Point::new(5, 1),
        },
        Castle => ThemeSpec {
            name: "castle",
            tune: TuneName::Volcano,
            distant_shapes: &[("cloud", 4), ("wisp", 4), ("star", 16)],
            wind: Point::new(2, 3),
        },
        Reef => ThemeSpec {
            name: "reef",
            tune: TuneName::Reef,
            distant_shapes: &[("whale", 1), ("sunbeam", 3), ("shoal", 5), ("bubbles", 4)],
            wind: Point::new(0, -9),
        },
        Works => ThemeSpec {
            name: "works",
            tune: TuneName::Works,
            distant_shapes: &[("cog", 4), ("pipe", 3), ("smog", 5)],
            wind: Point::new(3, -6),
        },
        Glacier => ThemeSpec {
            name: "glacier",
            tune: TuneName::Glacier,
            distant_shapes: &[("aurora", 2), ("small-aurora", 2), ("star", 16)],
            wind: Point::new(-5, 9),
        },
        Volcano => ThemeSpec {
            name: "volcano",
            tune: TuneName::Volcano,
            distant_shapes: &[("ash", 6), ("smoke", 5)],
            wind: Point::new(3, -8),
        },
    }
}
