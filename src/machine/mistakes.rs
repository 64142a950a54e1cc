//! What a person gets wrong at a glance, for a pilot that measures how hard a level is.

use super::{Rng, Ticks};

/// A mistake about one thing lasts this long.
const SPELL: Ticks = 30;
/// A thing is overlooked in one spell of this many.
const OVERLOOK_ODDS: u32 = 5;

/// The mistakes of one moment. Each is about a `thing`: any number that stays with a monster, a
/// shot or a ledge. It lasts a little over half a second, as a lapse of attention does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistakes {
    seed: u64,
    clock: Ticks,
}

impl Mistakes {
    /// Those of the player that `seed` makes, at the tick `clock`.
    pub const fn new(seed: u64, clock: Ticks) -> Self {
        Self { seed, clock }
    }

    /// Whether `thing` goes unnoticed just now.
    pub fn overlooks(self, thing: u32) -> bool {
        self.rng(thing).one_in(OVERLOOK_ODDS)
    }

    /// How wrongly `thing` is placed or timed just now, from `-most` to `most`.
    pub fn misjudges(self, thing: u32, most: i32) -> i32 {
        self.rng(thing).fork().between(-most, most)
    }

    fn rng(self, thing: u32) -> Rng {
        let mut own = Rng::new(self.seed ^ u64::from(thing) << 32);
        // Spells begin at different times, or all mistakes would change at once.
        let spell = (self.clock + own.below(SPELL)) / SPELL;
        Rng::new(own.next_seed() ^ u64::from(spell).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_is_overlooked_about_a_fifth_of_the_time_and_for_whole_spells() {
        let lapses = Vec::from_iter((0..30_000).map(|clock| Mistakes::new(1, clock).overlooks(7)));
        assert!((5000..7000).contains(&lapses.iter().filter(|&&is_lapse| is_lapse).count()));
        let runs = Vec::from_iter(lapses.chunk_by(|left, right| left == right).map(<[bool]>::len));
        assert!(runs[1..runs.len() - 1].iter().all(|length| length % SPELL as usize == 0));
    }
}
