//! A tune for each world, and one for the ending.

use crate::games::snake::level::Ground;
use crate::machine::tune_table;

tune_table! {
    "snake/tunes":
    Garden => "garden",
    Desert => "desert",
    Glacier => "glacier",
    Volcano => "volcano",
    Ending => "ending",
}

impl TuneName {
    pub fn of(ground: Ground) -> Self {
        match ground {
            Ground::Garden => Self::Garden,
            Ground::Desert | Ground::Night => Self::Desert,
            Ground::Glacier => Self::Glacier,
            Ground::Volcano => Self::Volcano,
        }
    }
}
