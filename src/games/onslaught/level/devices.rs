//! Every device, with one row each. A device stands in one square, is set off by a shot, and is
//! ready again after a while. Nothing stands on it, and nothing but a shot bumps into it.
//!
//! A new device needs a row, `[sprite NAME]` and a frame in `[sprite editor-tiles]` of
//! `assets/onslaught/props.txt`, and a tile in the schema. The compiler asks for its effect in
//! `rules/device_effects.rs`.

use crate::machine::{TICKS_PER_SECOND as SECOND, Ticks, table};

pub struct DeviceSpec {
    /// Its name in the assets.
    pub name: &'static str,
    /// Its tile in level files.
    pub mark: char,
    /// Shown when a player first sees one. It has at most 70 characters.
    pub lesson: &'static str,
    /// The time from being set off until it acts.
    pub delay: Ticks,
    /// The time from acting until it is ready again.
    pub recovery: Ticks,
}

table! {
    pub enum DeviceKind: DeviceSpec {
        Keg => DeviceSpec {
            name: "keg",
            mark: 'X',
            lesson: "Shoot a keg when monsters are near it. The blast spares you.",
            delay: 8,
            recovery: 7 * SECOND,
        },
        Lever => DeviceSpec {
            name: "lever",
            mark: 'L',
            lesson: "Shoot the lever, and every belt runs the other way.",
            delay: 0,
            recovery: 2 * SECOND,
        },
        Bell => DeviceSpec {
            name: "bell",
            mark: 'G',
            lesson: "Shoot the bell, and every monster drops, dazed and harmless.",
            delay: 0,
            recovery: 11 * SECOND,
        },
        Icicle => DeviceSpec {
            name: "icicle",
            mark: 'V',
            lesson: "An icicle falls just after you pass under it, on whoever follows.",
            delay: 24,
            recovery: 4 * SECOND,
        },
    }
}

impl DeviceKind {
    /// The device that a tile of a level file stands for, if it stands for one.
    pub fn with_mark(mark: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.spec().mark == mark)
    }
}
