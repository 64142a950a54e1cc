//! What a run is to play. With every seat's pads, it decides all that happens.

use super::Pack;
use crate::machine::{BuiltIn, Cartridge, Fault, Level, Mode, Setup, Skill};
use crate::records::Assist;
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
    pub assist: Assist,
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
            assist: Assist::NONE,
        }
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

    /// The name of its top ten, among those of its game.
    pub fn board(&self) -> String {
        self.within_pack(self.mode.name)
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

    /// Whether it can count for progress and a top ten.
    pub fn is_ranked(&self) -> bool {
        let is_kept = self.pack.as_ref().is_none_or(|pack| pack.key.is_some());
        self.mode.is_solo() && !self.demo && self.first_level().is_some() && is_kept
    }

    pub fn title(&self) -> String {
        let title = self.cartridge.title_of(self.mode);
        self.pack.as_ref().map(|pack| format!("{title}: {}", pack.title)).unwrap_or(title)
    }
}
