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
pub struct Checked {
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

impl Checked {
    /// Reads a level, which must be for `wanted` if that is given. It fails with every fault.
    pub fn read(
        text: &str,
        catalogue: Catalogue,
        wanted: Option<&Cartridge>,
    ) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let level = Level::read(text, &mut faults);
        let checked = level.text("game").and_then(|named| {
            let cartridge = faults.note(game_of(&level, named, catalogue, wanted))?;
            let mended = cartridge.schema.mend(&level, &mut faults);
            let (mode, mended) = (faults.note(cartridge.mode_of(&level))?, mended?);
            // A tile that was mended has had its fault already.
            let is_new = |fault: &Fault| {
                level.tile_of(fault).is_none_or(|at| level.tile(at) == mended.tile(at))
            };
            let more = cartridge.check(&mended).err().map(Fault::all).unwrap_or_default();
            more.into_iter().filter(is_new).for_each(|fault| faults.add(fault));
            Some(Self { cartridge, mode, level: mended.into() })
        });
        faults.finish().map(|()| checked.expect("what stops the reading is a fault"))
    }

    /// Whether `seats` players can start it in `mode`, and nothing is known to keep them from winning.
    pub fn suits(&self, mode: &'static Mode, seats: usize) -> Result<(), Fault> {
        let game = self.cartridge.start(&self.level, &Setup::new(0, mode, seats))?;
        let mut faults = Faults::default();
        game.obstacles(&self.level).into_iter().for_each(|fault| faults.add(fault));
        faults.finish().map_err(|fault| fault.prefixed("cannot be won"))
    }

    /// The same, for as few as can play its own mode.
    pub fn suits_own_mode(&self) -> Result<(), Fault> {
        self.suits(self.mode, *self.mode.seats.start())
    }

    /// Its own mode, and then the others that play the same kind of level. Each has the most seats
    /// that the level suits, or else why it suits none.
    pub fn modes(&self) -> impl Iterator<Item = (&'static Mode, Result<usize, Fault>)> {
        let own = self.mode;
        let akin = move |mode: &&Mode| mode.name != own.name && mode.levels == own.levels;
        [own].into_iter().chain(self.cartridge.modes.iter().filter(akin)).map(|mode| {
            let (least, most) = (*mode.seats.start(), *mode.seats.end());
            let starts = |&seats: &usize| {
                let setup = Setup::new(0, mode, seats);
                mode.drop_in || self.cartridge.start(&self.level, &setup).is_ok()
            };
            let seats = (least + 1..=most).take_while(starts).last().unwrap_or(least);
            (mode, self.suits(mode, least).map(|()| seats))
        })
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
            let mut demo = Demo::new(self.spec(seed));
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
