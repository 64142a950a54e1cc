//! The tunes, which are written in `assets/onslaught/music.txt`.

use crate::machine::tune_table;

tune_table! {
    "onslaught/music":
    Garden => "garden",
    Reef => "reef",
    Works => "works",
    Glacier => "glacier",
    Volcano => "volcano",
    Boss => "boss",
}
