//! What a run is to play. With every seat's pads, it decides all that happens.

use super::generated::derived_seed;
use super::{Pack, Practice, SuitedMode};
use crate::machine::{
    BuiltIn, Cartridge, Fault, Level, Mode, Setup, Skill, Stats, Ticks, Upgrades,
};
use crate::records::{Assist, Board, EventBoard, LevelKey};
use crate::time::{SECONDS_A_DAY, date};
use std::sync::Arc;

/// A day's challenge can be finished this many seconds after the day.
const DAILY_GRACE_SECONDS: u64 = 3600;

/// A mode's later levels may be too long or too hard for a short match.
const LEVELS_OF_SHORT_MATCHES: u64 = 5;

/// The two boards of one level.
#[derive(Clone, Debug)]
pub struct LevelBoards {
    pub time: Board,
    pub score: Board,
}

#[derive(Clone, Debug)]
pub enum LevelChoice {
    /// The pack's or else the mode's levels from this one on, counted from 0.
    Numbered(usize),
    /// A player's own level, which has passed its check.
    Custom(Arc<Level>),
    /// One numbered level, against the clock.
    TimeTrial(usize),
    /// Levels that follow from the seed. It holds the first of them, if a log has those.
    Expedition(Vec<Arc<Level>>),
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
    /// Pilots play every seat, and there is no wait before a level.
    pub demo: bool,
    /// A second try has a shorter wait before its first level.
    pub is_retry: bool,
    pub assist: Assist,
    /// What every seat starts with.
    pub stats: Stats,
    /// What the players start with, for measuring what an upgrade is worth.
    pub upgrades: Upgrades,
    /// The day whose challenge it is.
    pub day: Option<u32>,
    /// The event that it is played for.
    pub event: Option<Arc<EventBoard>>,
    /// A match of rivals ends after this much play, as they then stand.
    pub time_limit: Option<Ticks>,
    /// Why it is practice from the start.
    pub practice: Option<Practice>,
}

impl RunSpec {
    /// The most bots that one can ask for.
    pub const MOST_BOTS: usize = 15;
    /// What `--mode` takes beside the names of a cartridge's own modes.
    pub const EXPEDITION: &str = "expedition";
    pub const TIME_TRIAL: &str = "time-trial";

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
            upgrades: Upgrades::NONE,
            day: None,
            event: None,
            time_limit: None,
            practice: None,
        }
    }

    /// An expedition for one player, if the game has any.
    pub fn expedition(cartridge: &'static Cartridge, seed: u64) -> Option<Self> {
        cartridge.expedition.and(cartridge.program.new_pilot)?;
        Some(Self::new(cartridge, 0, seed).into_expedition())
    }

    /// The expedition of `day`, which counts UTC days from 1970-01-01.
    pub fn daily(cartridge: &'static Cartridge, day: u32) -> Option<Self> {
        let seed = derived_seed(day.into(), cartridge.id, 0);
        Some(Self { day: Some(day), ..Self::expedition(cartridge, seed)? })
    }

    /// A game in the mode that `--mode` calls `name`, for as few as can play it. That is no time trial.
    pub fn of_mode(cartridge: &'static Cartridge, name: &str, seed: u64) -> Option<Self> {
        if name.eq_ignore_ascii_case(Self::EXPEDITION) {
            return Self::expedition(cartridge, seed);
        }
        let mode = cartridge.modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name))?;
        Some(Self::new(cartridge, 0, seed).in_mode(mode))
    }

    /// What `--mode` calls it.
    pub fn mode_name(&self) -> &'static str {
        if self.is_expedition() { Self::EXPEDITION } else { self.mode.name }
    }

    pub fn is_expedition(&self) -> bool {
        matches!(self.level, LevelChoice::Expedition(_))
    }

    pub fn is_time_trial(&self) -> bool {
        matches!(self.level, LevelChoice::TimeTrial(_))
    }

    /// Its first level alone, against the clock. That is for one player, on levels that have boards.
    pub fn time_trial(self) -> Option<Self> {
        let level =
            self.first_level().filter(|_| self.has_level_boards() && self.mode.is_solo())?;
        Some(Self { level: LevelChoice::TimeTrial(level), ..self })
    }

    /// A pack from its first level, in the mode that it is made for.
    pub fn of_pack(pack: Arc<Pack>, seed: u64) -> Self {
        let spec = Self::new(pack.cartridge, 0, seed).in_mode(pack.modes[0].mode);
        Self { pack: Some(pack), ..spec }
    }

    /// Changes to `mode`, for as few players as that takes.
    pub fn in_mode(mut self, mode: &'static Mode) -> Self {
        let has_same_levels = self.pack.is_some() || mode.levels == self.mode.levels;
        if !has_same_levels && self.first_level().is_some() {
            self.level = LevelChoice::Numbered(0);
        }
        Self { mode, seats: *mode.seats.start(), bots: 0, ..self }
    }

    /// Seats `people` and `bots`, and as many more bots as the mode needs.
    pub fn with_players(self, people: usize, bots: usize) -> Self {
        let seats = (people + bots).max(self.mode.fewest_players());
        Self { seats, bots: seats - people, ..self }
    }

    /// Starts at a numbered level. A time trial stays one.
    pub fn at(self, index: usize) -> Self {
        let level = if self.is_time_trial() {
            LevelChoice::TimeTrial(index)
        } else {
            LevelChoice::Numbered(index)
        };
        Self { level, ..self }
    }

    /// A match on one of its mode's first levels, which its seed picks.
    pub fn short_match(self, time_limit: Ticks) -> Self {
        let level = self.seed % LEVELS_OF_SHORT_MATCHES.min(self.count() as u64);
        Self { time_limit: Some(time_limit), ..self.at(level as usize) }
    }

    /// Plays the levels that follow from its seed.
    pub fn into_expedition(self) -> Self {
        Self { level: LevelChoice::Expedition(Vec::new()), ..self }
    }

    pub fn into_demo(self) -> Self {
        let seats = self.seats.max(self.mode.filled_seats()).max(*self.mode.seats.start());
        Self { demo: true, seats, ..self }
    }

    /// How many seats are for people.
    pub fn people(&self) -> usize {
        self.seats - self.bots
    }

    /// How many seats the rules have.
    pub fn rules_seats(&self) -> usize {
        self.mode.places(self.seats)
    }

    /// The modes that its levels can be played in.
    pub fn modes(&self) -> Vec<SuitedMode> {
        if let Some(pack) = &self.pack {
            return pack.modes.clone();
        }
        let modes = self.cartridge.modes.iter();
        modes.map(|mode| SuitedMode { mode, most_seats: *mode.seats.end() }).collect()
    }

    /// The most who can play its levels in its mode. It is 0 if nobody can.
    pub fn most_seats(&self) -> usize {
        let suited = self.modes().into_iter().find(|suited| suited.mode.name == self.mode.name);
        suited.map_or(0, |suited| suited.most_seats)
    }

    /// What wins it, in words that suit any of its levels.
    pub fn goal(&self) -> &'static str {
        self.mode.contest().unwrap_or(self.cartridge.goal)
    }

    /// The Unix time at which it stops being ranked, if it is for a day or an event.
    pub fn closes_at(&self) -> Option<u64> {
        let end_of_day =
            self.day.map(|day| u64::from(day + 1) * SECONDS_A_DAY + DAILY_GRACE_SECONDS);
        end_of_day.or(self.event.as_ref().map(|event| event.ends_at))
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
        match &self.pack {
            Some(pack) => pack.levels[index].level.clone(),
            None => self.built_in()[index].level().into(),
        }
    }

    pub fn name_at(&self, index: usize) -> &str {
        match &self.pack {
            Some(pack) => pack.levels[index].level.name(),
            None => self.built_in()[index].name(),
        }
    }

    /// The id of a numbered level, which stays with it when it moves.
    pub fn level_id(&self, index: usize) -> u32 {
        match &self.pack {
            Some(pack) => pack.levels[index].id,
            None => self.built_in()[index].id,
        }
    }

    /// What a numbered level's progress and ghosts are stored under.
    pub fn level_key(&self, index: usize) -> LevelKey {
        LevelKey { game: self.within_pack(self.cartridge.id), id: self.level_id(index) }
    }

    /// The name of the board for whole runs like it, as players give it.
    pub fn board_name(&self) -> String {
        if let Some(event) = &self.event {
            return event.name.clone();
        }
        match self.day {
            Some(day) => format!("daily-{}", date(day)),
            None => self.within_pack(self.mode_name()),
        }
    }

    /// The board for whole runs like it. A pack has a new one whenever its levels change.
    pub fn board(&self) -> Board {
        if let LevelChoice::TimeTrial(level) = self.level {
            return self.level_boards(level).time;
        }
        match &self.pack {
            Some(pack) => {
                self.board_called(format!("{}#{:08x}", self.board_name(), pack.content_id()))
            }
            None => self.board_called(self.board_name()),
        }
    }

    /// A pack's levels have their ids in their boards' names, because their numbers can change.
    pub fn level_boards(&self, index: usize) -> LevelBoards {
        let number = if self.pack.is_some() { self.level_id(index) as usize } else { index + 1 };
        let board = |kind| self.board_called(self.within_pack(&format!("level-{number}-{kind}")));
        LevelBoards { time: board("time"), score: board("score") }
    }

    fn board_called(&self, name: String) -> Board {
        let Cartridge { id, version, .. } = *self.cartridge;
        Board { game: id.into(), version, name, week: 0 }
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
            LevelChoice::Numbered(index) | LevelChoice::TimeTrial(index) => Some(index),
            LevelChoice::Custom(_) | LevelChoice::Expedition(_) => None,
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
            && (self.first_level().is_some() || self.is_expedition())
            && self.is_lasting()
    }

    /// Whether it starts where all runs on its [board](Self::board) do.
    pub fn is_whole(&self) -> bool {
        matches!(self.level, LevelChoice::Numbered(0) | LevelChoice::Expedition(_))
            && self.stats == Stats::START
    }

    /// Whether its levels each have boards. A mode with levels of its own has just the one.
    pub fn has_level_boards(&self) -> bool {
        self.mode.levels.is_none() && self.first_level().is_some()
    }

    pub fn title(&self) -> String {
        let mut title = self.cartridge.title_of(self.mode);
        if self.is_time_trial() {
            title += " time trial";
        }
        match (&self.pack, self.day) {
            (Some(pack), _) => format!("{title}: {}", pack.title),
            (None, Some(day)) => format!("{title} daily: {}", date(day)),
            (None, None) if self.is_expedition() => format!("{title} expedition"),
            (None, None) => title,
        }
    }
}
