//! Judges players' own levels: their faults, and whether they can be won.

use super::{Demo, LevelChoice, Phase, RunSpec};
use crate::machine::{
    Cartridge, Catalogue, Fault, Faults, Level, Mode, Setup, TICKS_PER_SECOND, Ticks,
};
use crate::time::clock;
use std::fmt;
use std::sync::Arc;

/// The pilot starts again on another seed after this long.
const LONGEST_TRY: Ticks = 900 * TICKS_PER_SECOND;
const MOST_TRIES: u64 = 24;

/// A level without a fault.
#[derive(Clone, Debug)]
pub struct CheckedLevel {
    pub cartridge: &'static Cartridge,
    /// The mode that it is made for.
    pub mode: &'static Mode,
    pub level: Arc<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The pilot took this long.
    Won(Ticks),
    /// Its mode has nothing to clear: it is endless, or for rivals.
    Playable,
    /// The pilot found no way in the time that it had, which proves nothing.
    NotProven,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Won(time) => write!(f, "won by the pilot in {}", clock(*time, false)),
            Self::Playable => f.write_str("playable, with no goal to prove"),
            Self::NotProven => f.write_str("not proven: the pilot found no way, but you may"),
        }
    }
}

impl CheckedLevel {
    /// Reads a level, which must be for `wanted` if that is given. It fails with every fault.
    pub fn read(
        text: &str,
        catalogue: Catalogue,
        wanted: Option<&Cartridge>,
    ) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let level = Level::read(text, &mut faults);
        let checked = Self::check(&level, catalogue, wanted, &mut faults);
        faults.finish()?;
        Ok(checked.expect("whatever stops the check is a fault"))
    }

    /// Goes on past each fault for as long as it can, so that a level's maker hears of them all.
    fn check(
        level: &Level,
        catalogue: Catalogue,
        wanted: Option<&Cartridge>,
        faults: &mut Faults,
    ) -> Option<Self> {
        let cartridge = faults.note(game_of(level, level.text("game")?, catalogue, wanted))?;
        let mended = cartridge.schema.mend(level, faults);
        let mode = faults.note(cartridge.mode_of(level))?;
        let mended = mended?;
        if let Err(game_faults) = cartridge.check(&mended) {
            for fault in game_faults.all() {
                // A tile that was mended has had its fault already.
                if level.tile_of(&fault).is_none_or(|at| level.tile(at) == mended.tile(at)) {
                    faults.add(fault);
                }
            }
        }
        Some(Self { cartridge, mode, level: mended.into() })
    }

    /// Whether `seats` players can start it in `mode`, and nothing is known to keep them from winning.
    pub fn suits(&self, mode: &'static Mode, seats: usize) -> Result<(), Fault> {
        let rules = self.cartridge.start(&self.level, &Setup::new(0, mode, seats))?;
        let mut faults = Faults::default();
        for fault in rules.obstacles(&self.level) {
            faults.add(fault);
        }
        faults.finish().map_err(|fault| fault.prefixed("cannot be won"))
    }

    /// Whether it [suits](Self::suits) its own mode, with as few players as that takes.
    pub fn suits_own_mode(&self) -> Result<(), Fault> {
        self.suits(self.mode, *self.mode.seats.start())
    }

    /// Its own mode, and then the others that play the same kind of level. Each has the most seats
    /// that the level suits, or else why it suits none.
    pub fn modes(&self) -> impl Iterator<Item = (&'static Mode, Result<usize, Fault>)> {
        let own = self.mode;
        let cartridge = self.cartridge;
        let is_similar = move |mode: &&Mode| {
            let shares_levels = cartridge
                .levels_of(mode)
                .iter()
                .any(|level| cartridge.levels_of(own).contains(level));
            mode.name != own.name && shares_levels
        };
        let modes = [own].into_iter().chain(self.cartridge.modes.iter().filter(is_similar));
        modes.map(|mode| (mode, self.most_seats(mode)))
    }

    fn most_seats(&self, mode: &'static Mode) -> Result<usize, Fault> {
        let fewest = *mode.seats.start();
        self.suits(mode, fewest)?;
        let can_start =
            |&seats: &usize| self.cartridge.start(&self.level, &Setup::new(0, mode, seats)).is_ok();
        // Trying each count would be slow, and some modes start the rules alike for all of them.
        if mode.places(fewest) == *mode.seats.end() {
            return Ok(*mode.seats.end());
        }
        Ok((fewest + 1..=*mode.seats.end()).take_while(can_start).last().unwrap_or(fewest))
    }

    /// A run of it in its own mode. Bots take every seat but one.
    pub fn spec(&self, seed: u64) -> RunSpec {
        let spec = RunSpec::new(self.cartridge, 0, seed).in_mode(self.mode).with_players(1, 0);
        RunSpec { level: LevelChoice::Custom(self.level.clone()), ..spec }
    }

    /// Has the pilot try it, on one seed after another, until it wins or is `out_of_time`.
    pub fn judge(&self, out_of_time: impl Fn() -> bool) -> Result<Verdict, Fault> {
        self.suits_own_mode()?;
        if self.mode.is_versus() || self.mode.levels.is_some() {
            return Ok(Verdict::Playable);
        }
        let won = (1..=MOST_TRIES).find_map(|seed| {
            let mut demo = Demo::without_show(self.spec(seed));
            while demo.run.phase() == Phase::Playing
                && demo.run.clock() < LONGEST_TRY
                && !out_of_time()
            {
                demo.tick();
            }
            matches!(demo.run.phase(), Phase::Cleared(_)).then_some(demo.run.level_time())
        });
        Ok(won.map_or(Verdict::NotProven, Verdict::Won))
    }
}

fn game_of(
    level: &Level,
    named: &str,
    catalogue: Catalogue,
    wanted: Option<&Cartridge>,
) -> Result<&'static Cartridge, Fault> {
    let cause = match (Cartridge::find(catalogue, named), wanted) {
        (Some(found), Some(wanted)) if found.id != wanted.id => {
            format!("this is a {} level, not {}", found.id, wanted.id)
        }
        (Some(found), _) => return Ok(found),
        (None, _) => {
            let ids = Vec::from_iter(catalogue.iter().map(|game| game.id));
            format!("unknown game `{named}`: use {}", ids.join(", "))
        }
    };
    Err(level.fault_in("game", cause))
}
