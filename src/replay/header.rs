//! What a replay says of its run: how it began, and where it has got to. Both are kept as JSON,
//! so the names here are a file format.

use super::Flaw;
use crate::machine::{Cartridge, Catalogue, Seat, Stats, Ticks};
use crate::records::Assist;
use crate::run::{Checked, LevelChoice, Pack, Phase, Practice, Run, RunSpec};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// More than any game gives, and few enough that none overflows.
const MOST_LIVES: u8 = 99;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub mode: String,
    /// Of the game's rules.
    pub version: u32,
    /// What to call it, whether or not the console has its game.
    pub title: String,
    pub seed: u64,
    pub seats: usize,
    /// The numbered level that it starts at, counted from 0, and how many there are.
    pub first: Option<(usize, usize)>,
    /// The title and the key of the pack that those are in.
    pub pack: Option<(String, Option<String>)>,
    pub day: Option<u32>,
    pub demo: bool,
    pub retry: bool,
    pub assist: Assist,
    pub score: u32,
    pub lives: u8,
    pub practice: Option<Practice>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub ticks: Ticks,
    /// Each seat's name and score. A vacant seat's name is empty.
    pub seats: Vec<(String, u32)>,
    pub over: bool,
    /// The level that it has reached: its name, and its id if it has one.
    pub level: (String, Option<u32>),
    /// The first seat's score and lives as that level began.
    pub level_began: (u32, u8),
    /// In Unix time.
    pub at: u64,
}

impl Summary {
    pub fn of(run: &Run, name: impl Fn(Seat) -> String, at: u64) -> Self {
        let id = run.level_index().map(|index| run.spec().progress_at(index).1);
        Self {
            ticks: run.clock(),
            seats: run.seats().map(|seat| (name(seat), run.stats(seat).score)).collect(),
            over: matches!(run.phase(), Phase::Over(_)),
            level: (run.level().name().into(), id),
            level_began: (run.level_stats().score, run.level_stats().lives),
            at,
        }
    }

    pub fn score(&self) -> u32 {
        self.seats.first().map_or(0, |seat| seat.1)
    }
}

impl Header {
    /// `spec` is as it was before the run began.
    pub fn of(spec: &RunSpec) -> Self {
        Self {
            game: spec.cartridge.id.into(),
            mode: spec.mode.name.into(),
            version: spec.cartridge.version,
            title: spec.title(),
            seed: spec.seed,
            seats: spec.seats,
            first: spec.first_level().map(|first| (first, spec.count())),
            pack: spec.pack.as_ref().map(|pack| (pack.title.clone(), pack.key.clone())),
            day: spec.day,
            demo: spec.demo,
            retry: spec.is_retry,
            assist: spec.assist,
            score: spec.stats.score,
            lives: spec.stats.lives,
            practice: spec.practice,
        }
    }

    /// Its game and mode from their first level, if the console has those, in any version.
    pub fn mode_in(&self, catalogue: Catalogue) -> Option<RunSpec> {
        let cartridge = Cartridge::find(catalogue, &self.game)?;
        let mode = cartridge.modes.iter().find(|mode| mode.name == self.mode)?;
        Some(RunSpec::new(cartridge, 0, self.seed).in_mode(mode))
    }

    /// The run that it began, on levels with these `texts`, which one of the `packs` may have.
    /// None if it was under other rules.
    pub(super) fn spec(
        &self,
        texts: &[&str],
        catalogue: Catalogue,
        packs: &[Arc<Pack>],
    ) -> Result<Option<RunSpec>, Flaw> {
        let Some(base) = self.mode_in(catalogue).filter(|it| it.cartridge.version == self.version)
        else {
            return Ok(None);
        };
        let least = if base.mode.drop_in { 1 } else { *base.mode.seats.start() };
        if !(least..=*base.mode.seats.end()).contains(&self.seats)
            || !(1..=MOST_LIVES).contains(&self.lives)
            || texts.is_empty()
        {
            return Err(Flaw::Damaged);
        }
        let stats = Stats { score: self.score, lives: self.lives, ..Stats::START };
        let (seats, demo, is_retry, assist, day, practice) =
            (self.seats, self.demo, self.retry, self.assist, self.day, self.practice);
        let spec = RunSpec { seats, demo, is_retry, assist, stats, day, practice, ..base };
        let read = |text: &&str| {
            let level =
                Checked::read(text, catalogue, Some(spec.cartridge)).or(Err(Flaw::Untrue))?.level;
            spec.starts(&level).or(Err(Flaw::Untrue)).map(|()| (0, level))
        };
        let Some((first, count)) = self.first else {
            return Ok(Some(RunSpec { level: LevelChoice::Custom(read(&texts[0])?.1), ..spec }));
        };
        let has_them = |spec: &RunSpec| {
            let is_same =
                |(passed, &text)| spec.level_at((first + passed) % count).source() == text;
            spec.count() == count
                && first < count
                && seats <= spec.most_seats()
                && texts.iter().enumerate().all(is_same)
        };
        let Some((title, key)) = self.pack.clone() else {
            return Ok(Some(spec.at(first)).filter(has_them));
        };
        let own = packs.iter().filter(|pack| pack.key == key && pack.cartridge.id == self.game);
        if let Some(spec) = own
            .map(|pack| RunSpec { pack: Some(pack.clone()), ..spec.clone().at(first) })
            .find(has_them)
        {
            return Ok(Some(spec));
        }
        // The levels that it reached stand in for the pack, and one more if it had not reached the last.
        let mut levels = texts.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        levels.extend((first.saturating_add(levels.len()) < count).then(|| levels[0].clone()));
        let pack = Pack {
            cartridge: spec.cartridge,
            title,
            key: None,
            levels,
            modes: vec![(spec.mode, seats)],
        };
        Ok(Some(RunSpec { pack: Some(pack.into()), ..spec }))
    }
}
