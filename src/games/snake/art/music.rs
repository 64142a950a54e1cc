//! A tune for each world, and one for the ending.

use crate::games::snake::level::Ground;
use crate::machine::{Tune, tunes};

/// Declares [`Song`] and [`TUNES`] from one list, so that a song's number is its tune's place.
macro_rules! songs {
    ($($song:ident => $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Song { $($song,)+ }

        pub const TUNES: &[Tune] = tunes!("snake/tunes": $($name),+);
    };
}

songs! {
    Garden => "garden",
    Desert => "desert",
    Glacier => "glacier",
    Volcano => "volcano",
    Ending => "ending",
}

impl Song {
    pub fn of(ground: Ground) -> Self {
        match ground {
            Ground::Garden => Self::Garden,
            Ground::Desert | Ground::Night => Self::Desert,
            Ground::Glacier => Self::Glacier,
            Ground::Volcano => Self::Volcano,
        }
    }

    /// Its place among the [`TUNES`].
    pub const fn index(self) -> usize {
        self as usize
    }
}
