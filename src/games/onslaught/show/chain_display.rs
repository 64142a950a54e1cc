//! What the show remembers of a chain: where its beads lie, and its latest banner.

use crate::games::onslaught::rules::chain::Chain;
use crate::games::onslaught::rules::hero::Hero;
use crate::machine::{Point, Ticks};
use arrayvec::ArrayVec;

const MOST_BEADS: usize = 30;
const BEAD_SPACING: i32 = 4;
const BANNER_LIFE: Ticks = 60;
/// What each rank from the first is called. Any higher rank has the last name.
const RANK_NAMES: [&str; 6] = ["NICE", "FEVER", "SUPER", "WILD", "UNREAL", "LEGEND"];

#[derive(Clone, Copy, Debug)]
pub struct Banner {
    pub word: &'static str,
    pub chain: Chain,
    left: Ticks,
}

/// What the show keeps about one hero's chain.
#[derive(Clone, Debug, Default)]
pub struct ChainDisplay {
    /// Where the hero has been, newest first. Beads lie on these places and do not slide between
    /// them, which costs few bytes.
    trail: ArrayVec<Point, { MOST_BEADS + 1 }>,
    pub banner: Option<Banner>,
}

impl ChainDisplay {
    pub fn follow(&mut self, hero: &Hero) {
        let here = hero.centre();
        if self.trail.first().is_none_or(|&last| (here - last).manhattan_length() >= BEAD_SPACING) {
            self.trail.truncate(MOST_BEADS);
            self.trail.insert(0, here);
        }
        self.banner = self
            .banner
            .and_then(|banner| Some(Banner { left: banner.left.checked_sub(1)?, ..banner }));
    }

    /// The places of the beads of `chain`. The newest place is left out, for the hero hides it.
    pub fn beads(&self, chain: Chain) -> impl Iterator<Item = Point> {
        self.trail.iter().copied().skip(1).take(chain.length as usize)
    }

    pub fn announce_rank(&mut self, chain: Chain) {
        let name = (chain.rank() as usize).min(RANK_NAMES.len()) - 1;
        self.announce(RANK_NAMES[name], chain);
    }

    pub fn announce(&mut self, word: &'static str, chain: Chain) {
        self.banner = Some(Banner { word, chain, left: BANNER_LIFE });
    }
}
