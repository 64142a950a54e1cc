//! Makes the levels of expeditions. A level is offered only after the plain-keys pilot has won it
//! without upgrades. The search is bounded by ticks, so a seed gives the same levels on every machine.

use super::generated::{WeakGeneratedLevels, derived_seed};
use crate::controls::LaggedPilot;
use crate::machine::{
    AnyRules, Cartridge, Fault, Level, LevelPlan, Outcome, Rng, Setup, TICKS_PER_SECOND, Ticks,
};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

/// A level that takes the pilot longer would take a person too long.
const LONGEST_PROOF: Ticks = 150 * TICKS_PER_SECOND;
const MOST_ATTEMPTS: u32 = 40;

/// Names one level of one expedition.
#[derive(Clone, Copy, Debug)]
pub struct LevelAddress {
    pub cartridge: &'static Cartridge,
    pub seed: u64,
    /// Counted from 0.
    pub depth: usize,
}

/// A level that a run will need, for the host to make off the frame path.
#[derive(Clone, Debug)]
pub struct LevelJob {
    pub address: LevelAddress,
    /// The day, if the level is of a daily challenge, which other runs will need too.
    pub day: Option<u32>,
    pub(super) levels: WeakGeneratedLevels,
}

impl PartialEq for LevelJob {
    fn eq(&self, other: &Self) -> bool {
        self.levels.is_same_as(&other.levels) && self.address.depth == other.address.depth
    }
}

impl LevelJob {
    /// Whether its run is still there, and still lacks the level.
    pub fn is_wanted(&self) -> bool {
        self.levels.upgrade().is_some_and(|levels| levels.get(self.address.depth).is_none())
    }

    /// Gives the run its `level`.
    pub fn finish(&self, level: Arc<Level>) {
        if let Some(levels) = self.levels.upgrade() {
            levels.insert(self.address.depth, level);
        }
    }
}

/// Why a generated level is not offered.
#[derive(Debug)]
pub enum Rejection {
    Fault(Fault),
    PilotLost,
}

impl LevelAddress {
    /// Makes the level. If no attempt can be proven, the game's first level stands in.
    pub fn generate(self) -> Arc<Level> {
        let search =
            || (0..MOST_ATTEMPTS).find_map(|attempt| self.prove(&self.draft(attempt)).ok());
        // A game that panics must not leave its player, or anybody after them, waiting for good.
        let proven = catch_unwind(AssertUnwindSafe(search)).ok().flatten();
        proven.map_or_else(|| self.stand_in(), Arc::new)
    }

    /// The level that is played if none can be made.
    pub fn stand_in(self) -> Arc<Level> {
        self.cartridge.levels[0].level().into()
    }

    /// The text of one attempt, which may be faulty or too hard.
    pub fn draft(self, attempt: u32) -> String {
        let expedition = self.cartridge.expedition.expect("only an expedition has addresses");
        let lap = self.depth / expedition.length;
        let lap_seed = derived_seed(self.seed, "lap", lap);
        let plan = LevelPlan { lap_seed, lap, step: self.depth % expedition.length, attempt };
        let level_seed = derived_seed(lap_seed, "level", plan.step);
        let mut rng = Rng::new(derived_seed(level_seed, "attempt", attempt as usize));
        (expedition.generate)(&plan, &mut rng)
    }

    /// Reads a draft and starts it for one player. Partners must be able to start it too.
    pub fn start(self, text: &str) -> Result<(Level, Box<dyn AnyRules>), Fault> {
        let cartridge = self.cartridge;
        let level = Level::parse(text)?;
        let start = |mode, seats| cartridge.start(&level, &Setup::new(self.seed, mode, seats));
        if let Some(mode) = cartridge.co_op_mode() {
            start(mode, *mode.seats.end())?;
        }
        let rules = start(&cartridge.modes[0], 1)?;
        match rules.obstacles(&level).into_iter().next() {
            Some(obstacle) => Err(obstacle),
            None => Ok((level, rules)),
        }
    }

    /// Starts a draft, and has the pilot play it.
    pub fn prove(self, text: &str) -> Result<Level, Rejection> {
        let cartridge = self.cartridge;
        let (level, mut rules) = self.start(text).map_err(Rejection::Fault)?;
        let mut pilot =
            LaggedPilot::new(cartridge, &*rules, 0, self.seed).ok_or(Rejection::PilotLost)?;
        for _ in 0..LONGEST_PROOF {
            let pad = pilot.pad(&*rules);
            rules.tick(&[pad]);
            match rules.outcome() {
                Some(Outcome::Cleared) => return Ok(level),
                Some(_) => break,
                None => {}
            }
        }
        Err(Rejection::PilotLost)
    }
}
