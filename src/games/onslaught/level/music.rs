//! The tunes, which are written in `assets/onslaught/music.txt`.

use crate::machine::{Tune, tunes};

/// Makes the cartridge's list of tunes and the names of the places in it, so that they agree.
macro_rules! tune_list {
    ($($variant:ident = $section:literal,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub enum TuneName {
            $($variant,)+
        }

        pub const TUNES: &[Tune] = tunes!("onslaught/music": $($section),+);
    };
}

tune_list! {
    Garden = "garden",
    Reef = "reef",
    Works = "works",
    Glacier = "glacier",
    Volcano = "volcano",
    Boss = "boss",
}

impl TuneName {
    /// Its place in [`TUNES`].
    pub const fn index(self) -> usize {
        self as usize
    }
}
