//! A tune for each theme, one for the bosses and one for the ending.

use crate::machine::{Tune, tunes};

/// Makes the cartridge's tunes and their names from one list.
macro_rules! list_tunes {
    ($($name:literal),+) => {
        pub const TUNES: &[Tune] = tunes!("specbong/tunes": $($name),+);
        const NAMES: &[&str] = &[$($name),+];
    };
}

list_tunes!("forest", "mill", "cave", "peak", "boss", "ending");

/// The place in [`TUNES`] of the tune called `name`.
///
/// # Panics
/// If it is not listed.
pub const fn index_of(name: &str) -> usize {
    let mut index = 0;
    while !NAMES[index].eq_ignore_ascii_case(name) {
        index += 1;
    }
    index
}
