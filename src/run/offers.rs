//! What an expedition offers between its levels.

use super::generated::derived_seed;
use crate::machine::{Color, Expedition, Rng, Upgrade, Upgrades};

const OFFERS_AT_ONCE: usize = 3;

/// Offered once the game's own upgrades run short. It can be taken again and again.
const SPARE_LIFE: Upgrade =
    Upgrade { lives: 1, ..Upgrade::new("Spare life", '+', Color::WHITE, "One more life") };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub upgrade: &'static Upgrade,
    /// Its place among the game's upgrades. A spare life has none.
    pub index: Option<usize>,
}

impl Offer {
    /// What is offered after the level at `depth`, to players who hold `held` and have at least
    /// `lives` each. Players of one seed are offered the same for as long as they choose alike.
    pub fn all_after(
        expedition: &Expedition,
        seed: u64,
        depth: usize,
        held: Upgrades,
        lives: u8,
    ) -> Vec<Self> {
        let mut upgrades = Vec::from_iter(expedition.upgrades.iter().enumerate());
        Rng::new(derived_seed(seed, "offers", depth)).shuffle(&mut upgrades);
        let mut offers = Vec::new();
        for (index, upgrade) in upgrades {
            let is_affordable = lives.saturating_add_signed(upgrade.lives) > 0;
            if !held.has(index) && is_affordable {
                offers.push(Self { upgrade, index: Some(index) });
            }
        }
        offers.push(Self { upgrade: &SPARE_LIFE, index: None });
        offers.truncate(OFFERS_AT_ONCE);
        offers
    }
}
