//! What a run does between the levels of an expedition: its offers, and loading the next level.

use super::{Phase, Run};
use crate::machine::{Upgrade, Upgrades};
use crate::run::generator::{LevelAddress, LevelJob};
use crate::run::offers::Offer;

impl Run {
    pub(super) fn start_generated_level(&mut self) -> Phase {
        let depth = self.levels_started;
        let level = self.generated.get(depth).unwrap_or_else(|| self.address_at(depth).generate());
        self.generated.insert(depth, level.clone());
        self.start_level(level)
    }

    /// Whether it stands still until somebody takes an offer. A demo takes its own.
    pub fn is_waiting_for_choice(&self) -> bool {
        self.phase == Phase::Choosing && !self.spec.demo
    }

    /// What the players may take, while they are choosing.
    pub fn offers(&self) -> Vec<Offer> {
        let (Phase::Choosing, Some(expedition)) = (self.phase, &self.spec.cartridge.expedition)
        else {
            return Vec::new();
        };
        let lives = self.seats().map(|seat| self.stats(seat).lives.max(1)).min().unwrap_or(1);
        Offer::all_after(expedition, self.spec.seed, self.levels_passed(), self.upgrades(), lives)
    }

    pub(super) fn take(&mut self, place: u8) -> Phase {
        let Some(&offer) = self.offers().get(usize::from(place)) else { return self.phase };
        self.taken = self.taken.iter().copied().chain([offer]).collect();
        Phase::Loading
    }

    pub(super) fn upgrades(&self) -> Upgrades {
        self.taken.iter().filter_map(|offer| offer.index).fold(self.spec.upgrades, Upgrades::with)
    }

    /// The game's own upgrades that the players hold, in the order in which they took them.
    pub fn held_upgrades(&self) -> impl Iterator<Item = &'static Upgrade> {
        self.taken.iter().filter(|offer| offer.index.is_some()).map(|offer| offer.upgrade)
    }

    /// How many levels make a lap, if it is an expedition.
    pub fn lap_length(&self) -> Option<usize> {
        let expedition = self.spec.cartridge.expedition.filter(|_| self.spec.is_expedition())?;
        Some(expedition.length)
    }

    /// Whether the level that it has just cleared was the last of an expedition's lap.
    pub fn has_won_lap(&self) -> bool {
        self.has_cleared_level()
            && self.lap_length().is_some_and(|length| self.levels_started.is_multiple_of(length))
    }

    fn address_at(&self, depth: usize) -> LevelAddress {
        LevelAddress { cartridge: self.spec.cartridge, seed: self.spec.seed, depth }
    }

    fn lacks_next_level(&self) -> bool {
        self.spec.is_expedition()
            && !self.is_over()
            && self.generated.get(self.levels_started).is_none()
    }

    /// The making of an expedition's next level, until that has been done.
    pub fn next_level_job(&self) -> Option<LevelJob> {
        self.lacks_next_level().then(|| LevelJob {
            address: self.address_at(self.levels_started),
            day: self.spec.day,
            levels: self.generated.downgrade(),
        })
    }

    /// Whether its next tick would have to make a level, which takes longer than a frame.
    pub fn needs_level(&self) -> bool {
        self.phase == Phase::Loading && self.lacks_next_level()
    }
}
