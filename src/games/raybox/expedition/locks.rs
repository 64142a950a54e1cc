//! The two locks of a generated maze, and what opens them.

use super::ideas::Idea;
use crate::games::raybox::tuning::SIDE_LEVER_ODDS;
use crate::machine::{Piece, Rng};

/// The tile of a key or a lever, and that of the door which it opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lock {
    pub opener: char,
    pub door: char,
}

impl Lock {
    const KEYS: [Self; 3] = [
        Self { opener: 'R', door: '(' },
        Self { opener: 'B', door: '[' },
        Self { opener: 'Y', door: '{' },
    ];
    pub const AMBER_LEVER: Self = Self { opener: '/', door: '=' };
    const GREEN_LEVER: Self = Self { opener: '\\', door: '|' };
}

#[derive(Clone, Copy)]
pub struct Locks {
    /// It is opened from the set piece, and bars the exit.
    pub main: Lock,
    /// It is opened from a chamber, and bars the set piece. Not every floor plan has it.
    pub side: Lock,
}

impl Locks {
    pub fn choose(idea: &Idea, set_piece: &Piece, rng: &mut Rng) -> Self {
        let has = |tile: char| set_piece.tiles.values().contains(&tile);
        let mut keys = Lock::KEYS;
        rng.shuffle(&mut keys);
        // The amber lever turns the lights on, but it would also open false walls too soon.
        let has_side_lever =
            idea.lighting == "switched" || !has('_') && rng.one_in(SIDE_LEVER_ODDS);
        Self {
            main: if has(Lock::GREEN_LEVER.opener) { Lock::GREEN_LEVER } else { keys[0] },
            side: if has_side_lever { Lock::AMBER_LEVER } else { keys[1] },
        }
    }
}
