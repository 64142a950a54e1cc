//! What a run is to play. With every seat's pads, it decides all that happens.

use super::{Pack, Practice};
use crate::machine::{BuiltIn, Cartridge, Fault, Level, Mode, Setup, Skill, Stats};
use crate::records::{Assist, Board};
use crate::time::date;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum LevelChoice {
    /// The pack's or else the mode's levels from this one on, counted from 0.
    Numbered(usize),
    /// A player's own level, which has passed its check.
    Custom(Arc<Level>),
}

#[derive(Clone, Debug)]
pub struct RunSpec {
    pub cartridge: &'static Cartridge,
    pub mode: &'static Mode,
    /// People and bots. Only in a drop-in mode may they be fewer than it takes.
    pub seats: usize,
    /// The last this many seats are for bots.
    pub bots: usize,
    pub skill: Skill,
    /// Played in place of the built-in levels.
    pub pack: Option<Arc<Pack>>,
    pub level: LevelChoice,
    pub seed: u64,
    /// A demo has no ready beat.
    pub demo: bool,
    /// A second try has a shorter one.
    pub is_retry: bool,
    pub assist: Assist,
    /// What every seat starts with.
    pub stats: Stats,
    /// The day whose challenge it is.
    pub day: Option<u32>,
    /// Why it is practice from the start.
    pub practice: Option<Practice>,
}

impl RunSpec {
    /// The most bots that one can ask for.
    pub const MOST_BOTS: usize = 15;

    /// The cartridge's first mode, for as few as can play it.
    pub fn new(cartridge: &'static Cartridge, level: usize, seed: u64) -> Self {
        let mode = &cartridge.modes[0];
        Self {
            cartridge,
            mode,
            seats: *mode.seats.start(),
            bots: 0,
            skill: Skill::default(),
            pack: None,
            level: LevelChoice::Numbered(level),
            seed,
            demo: false,
            is_retry: false,
            assist: Assist::NONE,
            stats: Stats::START,
            day: None,
            practice: None,
        }
    }

    /// The challenge of `day`, if the game has any.
    pub fn daily(cartridge: &'static Cartridge, day: u32) -> Option<Self> {
        let daily = cartridge.daily(day)?;
        let level = LevelChoice::Custom(Level::parse(&daily.text).ok()?.into());
        let stats = Stats { lives: daily.lives, ..Stats::START };
        Some(Self { level, stats, day: Some(day), ..Self::new(cartridge, 0, daily.seed) })
    }

    /// A pack from its first level, in the mode that it is made for.
    pub fn of_pack(pack: Arc<Pack>, seed: u64) -> Self {
        let spec = Self::new(pack.cartridge, 0, seed).in_mode(pack.modes[0].0);
        Self { pack: Some(pack), ..spec }
    }

    /// The same in another `mode`, for as few as can play that.
    pub fn in_mode(self, mode: &'static Mode) -> Self {
        let keeps_level = self.pack.is_some() || mode.levels == self.mode.levels;
        let first = self.first_level().filter(|_| !keeps_level).map(|_| LevelChoice::Numbered(0));
        Self {
            mode,
            seats: *mode.seats.start(),
            bots: 0,
            level: first.unwrap_or(self.level),
            ..self
        }
    }

    /// The same for `people`, with `bots` or as many more as the mode needs.
    pub fn with_players(self, people: usize, bots: usize) -> Self {
        let least = if self.mode.drop_in { 1 } else { *self.mode.seats.start() };
        let seats = (people + bots).max(least);
        Self { seats, bots: seats - people, ..self }
    }

    pub fn at(self, level: usize) -> Self {
        Self { level: LevelChoice::Numbered(level), ..self }
    }

    pub fn into_demo(self) -> Self {
        let seats = self.seats.max(self.mode.crowd).max(*self.mode.seats.start());
        Self { demo: true, seats, ..self }
    }

    /// How many seats are for people.
    pub fn people(&self) -> usize {
        self.seats - self.bots
    }

    /// How many seats the rules have.
    pub fn places(&self) -> usize {
        self.mode.places(self.seats)
    }

    /// The modes that its levels can be played in, each with the most seats.
    pub fn modes(&self) -> Vec<(&'static Mode, usize)> {
        let all = || self.cartridge.modes.iter().map(|mode| (mode, *mode.seats.end())).collect();
        self.pack.as_ref().map_or_else(all, |pack| pack.modes.clone())
    }

    /// The most who can play its levels in its mode. It is 0 if nobody can.
    pub fn most_seats(&self) -> usize {
        self.modes().iter().find(|it| it.0.name == self.mode.name).map_or(0, |it| it.1)
    }

    /// Whether its players can start `level`.
    pub fn starts(&self, level: &Level) -> Result<(), Fault> {
        self.cartridge.start(level, &Setup::new(0, self.mode, self.seats)).map(drop)
    }

    fn built_in(&self) -> &'static [BuiltIn] {
        self.cartridge.levels_of(self.mode)
    }

    /// How many numbered levels there are.
    pub fn count(&self) -> usize {
        self.pack.as_ref().map_or(self.built_in().len(), |pack| pack.levels.len())
    }

    pub fn level_at(&self, index: usize) -> Arc<Level> {
        let built_in = || self.built_in()[index].level().into();
        self.pack.as_ref().map_or_else(built_in, |pack| pack.levels[index].1.clone())
    }

    pub fn name_at(&self, index: usize) -> &str {
        let built_in = || self.built_in()[index].name();
        self.pack.as_ref().map_or_else(built_in, |pack| pack.levels[index].1.name())
    }

    /// What it is stored under that a level has been cleared.
    pub fn progress_at(&self, index: usize) -> (String, u32) {
        let id =
            self.pack.as_ref().map_or_else(|| self.built_in()[index].id, |it| it.levels[index].0);
        (self.within_pack(self.cartridge.id), id)
    }

    /// The board for whole runs like it.
    pub fn board(&self) -> Board {
        let daily = self.day.map(|day| format!("daily-{}", date(day)));
        self.board_called(daily.as_deref().unwrap_or(self.mode.name))
    }

    /// A level's boards: of times, and of scores. A pack's levels have no numbers that last.
    pub fn level_boards(&self, index: usize) -> [Board; 2] {
        let number =
            if self.pack.is_some() { self.progress_at(index).1 as usize } else { index + 1 };
        ["time", "score"].map(|kind| self.board_called(&format!("level-{number}-{kind}")))
    }

    fn board_called(&self, name: &str) -> Board {
        let Cartridge { id, version, .. } = *self.cartridge;
        Board { game: id.into(), version, name: self.within_pack(name), week: 0 }
    }

    fn within_pack(&self, name: &str) -> String {
        match &self.pack {
            Some(pack) => format!("{name}/{}", pack.key.as_deref().unwrap_or_default()),
            None => name.into(),
        }
    }

    /// The numbered level that it starts at.
    pub fn first_level(&self) -> Option<usize> {
        match self.level {
            LevelChoice::Numbered(index) => Some(index),
            LevelChoice::Custom(_) => None,
        }
    }

    /// Whether its levels can be found again later, which those of a pack with no key cannot.
    pub fn is_lasting(&self) -> bool {
        self.pack.as_ref().is_none_or(|pack| pack.key.is_some())
    }

    /// Whether it can count for progress and boards, unless it is practice.
    pub fn is_ranked(&self) -> bool {
        self.mode.is_solo()
            && !self.demo
            && (self.first_level().is_some() || self.day.is_some())
            && self.is_lasting()
    }

    /// Whether it starts where all runs on its [board](Self::board) do.
    pub fn is_whole(&self) -> bool {
        self.day.is_some() || self.first_level() == Some(0) && self.stats == Stats::START
    }

    /// Whether its levels each have boards. A mode with levels of its own has just the one.
    pub fn has_level_boards(&self) -> bool {
        self.mode.levels.is_none() && self.first_level().is_some()
    }

    pub fn title(&self) -> String {
        let title = self.cartridge.title_of(self.mode);
        match (&self.pack, self.day) {
            (Some(pack), _) => format!("{title}: {}", pack.title),
            (None, Some(day)) => format!("{title}: {}", date(day)),
            (None, None) => title,
        }
    }
}
