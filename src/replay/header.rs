//! What a replay says of its run: how it began, and where it has got to.
//!
//! Both are kept as JSON, so the names here are a file format. So is the order of the fields in
//! the small structs, which format 1 wrote as arrays.

use super::ReplayError;
use crate::machine::{Cartridge, Catalogue, Level, Seat, Stats, Ticks};
use crate::records::{Assist, EventBoard};
use crate::run::{CheckedLevel, LevelChoice, Pack, PackLevel, Practice, Run, RunSpec, SuitedMode};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// More than any game gives, and few enough that none overflows.
const MOST_LIVES: u8 = 99;
/// More than a folder of levels may hold.
const MOST_PACK_LEVELS: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub mode: String,
    /// The version of the game's rules.
    pub version: u32,
    /// What to call it, whether or not the console has its game.
    pub title: String,
    pub seed: u64,
    pub seats: usize,
    /// None for an expedition, or a level from a file.
    pub first: Option<FirstLevel>,
    pub pack: Option<PackName>,
    pub day: Option<u32>,
    pub demo: bool,
    pub retry: bool,
    pub assist: Assist,
    pub score: u32,
    pub lives: u8,
    pub practice: Option<Practice>,
    #[serde(default)]
    pub expedition: bool,
    #[serde(default)]
    pub time_trial: bool,
    #[serde(default)]
    pub event: Option<EventBoard>,
    #[serde(default)]
    pub time_limit: Option<Ticks>,
}

/// The numbered level that a run starts at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstLevel {
    /// Counted from 0.
    pub index: usize,
    /// How many numbered levels there are.
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackName {
    pub title: String,
    pub key: Option<String>,
    /// As [`Pack::content_id`] gives it.
    #[serde(default)]
    pub content_id: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub ticks: Ticks,
    pub seats: Vec<SeatScore>,
    pub over: bool,
    pub level: LevelReached,
    pub level_began: StartStats,
    /// When it was last saved, in Unix time.
    pub at: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatScore {
    /// Empty for a vacant seat.
    pub name: String,
    pub score: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelReached {
    pub name: String,
    /// Only a numbered level has one.
    pub id: Option<u32>,
}

/// The first seat's score and lives as a level began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartStats {
    pub score: u32,
    pub lives: u8,
}

impl Summary {
    pub fn of(run: &Run, name_of: impl Fn(Seat) -> String, at: u64) -> Self {
        let seat_score = |seat| SeatScore { name: name_of(seat), score: run.stats(seat).score };
        let Stats { score, lives, .. } = run.level_start_stats();
        Self {
            ticks: run.clock(),
            seats: run.seats().map(seat_score).collect(),
            over: run.is_over(),
            level: LevelReached {
                name: run.level().name().into(),
                id: run.level_index().map(|index| run.spec().level_id(index)),
            },
            level_began: StartStats { score, lives },
            at,
        }
    }

    /// The first seat's score.
    pub fn score(&self) -> u32 {
        self.seats.first().map_or(0, |seat| seat.score)
    }

    /// Whether `run` has ended up where this says. The names and the date cannot be checked.
    pub(super) fn describes(&self, run: &Run) -> bool {
        let name_of = |seat: Seat| match self.seats.get(seat.index()) {
            Some(seat) => seat.name.clone(),
            None => String::new(),
        };
        *self == Self::of(run, name_of, self.at)
    }
}

impl Header {
    /// `spec` is as it was before the run began.
    pub fn of(spec: &RunSpec) -> Self {
        let pack_name = |pack: &Arc<Pack>| PackName {
            title: pack.title.clone(),
            key: pack.key.clone(),
            content_id: pack.content_id(),
        };
        Self {
            game: spec.cartridge.id.into(),
            mode: spec.mode.name.into(),
            version: spec.cartridge.version,
            title: spec.title(),
            seed: spec.seed,
            seats: spec.seats,
            first: spec.first_level().map(|index| FirstLevel { index, count: spec.count() }),
            pack: spec.pack.as_ref().map(pack_name),
            day: spec.day,
            demo: spec.demo,
            retry: spec.is_retry,
            assist: spec.assist,
            score: spec.stats.score,
            lives: spec.stats.lives,
            practice: spec.practice,
            expedition: spec.is_expedition(),
            time_trial: spec.is_time_trial(),
            event: spec.event.as_deref().cloned(),
            time_limit: spec.time_limit,
        }
    }

    /// Its game and mode from their first level, if the console has those, in any version.
    pub(super) fn mode_in(&self, catalogue: Catalogue) -> Option<RunSpec> {
        let cartridge = Cartridge::find(catalogue, &self.game)?;
        let mode = cartridge.modes.iter().find(|mode| mode.name == self.mode)?;
        Some(RunSpec::new(cartridge, 0, self.seed).in_mode(mode))
    }

    /// How its run began, given the `texts` of the levels in its log. It is None if the run was
    /// played under other rules.
    pub(super) fn spec(
        &self,
        texts: &[&str],
        catalogue: Catalogue,
    ) -> Result<Option<RunSpec>, ReplayError> {
        let Some(base) = self.mode_in(catalogue) else { return Ok(None) };
        if base.cartridge.version != self.version {
            return Ok(None);
        }
        let seat_counts = base.mode.fewest_players()..=*base.mode.seats.end();
        if !seat_counts.contains(&self.seats)
            || !(1..=MOST_LIVES).contains(&self.lives)
            || texts.is_empty()
        {
            return Err(ReplayError::Damaged);
        }
        let spec = RunSpec {
            seats: self.seats,
            demo: self.demo,
            is_retry: self.retry,
            assist: self.assist,
            stats: Stats { score: self.score, lives: self.lives, ..Stats::START },
            day: self.day,
            practice: self.practice,
            event: self.event.clone().map(Arc::new),
            time_limit: self.time_limit,
            ..base
        };
        if self.expedition {
            if RunSpec::expedition(spec.cartridge, spec.seed).is_none() {
                return Ok(None);
            }
            let levels = texts.iter().map(|text| read_level(text, &spec, catalogue));
            let level = LevelChoice::Expedition(levels.collect::<Result<_, _>>()?);
            return Ok(Some(RunSpec { level, ..spec }));
        }
        let Some(first) = self.first else {
            let level = LevelChoice::Custom(read_level(texts[0], &spec, catalogue)?);
            return Ok(Some(RunSpec { level, ..spec }));
        };
        if first.index >= first.count || first.count > MOST_PACK_LEVELS {
            return Err(ReplayError::Damaged);
        }
        let level = if self.time_trial {
            LevelChoice::TimeTrial(first.index)
        } else {
            LevelChoice::Numbered(first.index)
        };
        let spec = RunSpec { level, ..spec };
        let index_of = |passed: usize| (first.index + passed) % first.count;
        let Some(pack_name) = &self.pack else {
            let is_built_in = |(passed, &text)| spec.level_at(index_of(passed)).source() == text;
            let has_same_levels =
                spec.count() == first.count && texts.iter().enumerate().all(is_built_in);
            return Ok(has_same_levels.then_some(spec));
        };
        // The pack may have changed or gone, so it is made again from the log. The first level
        // of the log stands in for those that the run did not play.
        let pack_level = |text| {
            read_level(text, &spec, catalogue).map(|level| PackLevel::new(spec.cartridge, level))
        };
        let mut levels = vec![pack_level(texts[0])?; first.count];
        for (passed, text) in texts.iter().enumerate().skip(1) {
            levels[index_of(passed)] = pack_level(text)?;
        }
        let pack = Pack {
            cartridge: spec.cartridge,
            title: pack_name.title.clone(),
            description: String::new(),
            maker: None,
            key: pack_name.key.clone(),
            levels,
            modes: vec![SuitedMode { mode: spec.mode, most_seats: spec.seats }],
            pars: String::new(),
        };
        Ok(Some(RunSpec { pack: Some(pack.into()), ..spec }))
    }
}

/// Reads a level of a log, which the players of `spec` must be able to start.
pub(super) fn read_level(
    text: &str,
    spec: &RunSpec,
    catalogue: Catalogue,
) -> Result<Arc<Level>, ReplayError> {
    match CheckedLevel::read(text, catalogue, Some(spec.cartridge)) {
        Ok(checked) if spec.starts(&checked.level).is_ok() => Ok(checked.level),
        _ => Err(ReplayError::Mismatch),
    }
}
