//! The ways to play a game, and how a level of one starts and ends.

use super::{Level, Seat, Stats};
use std::ops::RangeInclusive;

/// A level that comes with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// Players' progress is stored under this number. It stays with the level when that moves,
    /// and is never given to another.
    pub id: u32,
    /// The level file.
    pub text: &'static str,
}

impl BuiltIn {
    /// Reads it.
    ///
    /// # Panics
    /// If its text is faulty. Levels are part of the program.
    pub fn level(&self) -> Level {
        Level::parse(self.text).expect("a built-in level is sound")
    }

    /// Its name, found without reading its grid.
    pub fn name(&self) -> &'static str {
        self.text
            .lines()
            .find_map(|line| line.trim().strip_prefix("name:"))
            .map_or("Untitled", str::trim)
    }
}

/// Lists `levels/GAME/NAME.txt` as built-in levels, each after its id.
macro_rules! levels {
    ($game:literal: $($id:literal $name:literal),+ $(,)?) => {
        &[$($crate::machine::BuiltIn {
            id: $id,
            text: include_str!(
                concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", $game, "/", $name, ".txt")
            ),
        }),+]
    };
}
pub(crate) use levels;

/// A way to play a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mode {
    /// One lower-case word, as `--mode` takes it.
    pub name: &'static str,
    /// How many may play: [`Seat::MOST`] at most.
    pub seats: RangeInclusive<usize>,
    /// How one player beats the others, in at most 60 characters. None for partners.
    pub contest: Option<&'static str>,
    /// Whether the HUD shows lives.
    pub counts_lives: bool,
    /// Its own levels, in place of the cartridge's.
    pub levels: Option<&'static [BuiltIn]>,
    /// Players join and leave in mid-play. The rules always have the most seats, and each that
    /// nobody is in has a [`vacant`](super::Pad::vacant) pad. The console ranks the others by score.
    pub drop_in: bool,
    /// In such a mode, bots keep at least this many seats filled.
    pub crowd: usize,
    /// Rivals play this many levels, each ending as cleared, and then the best score wins.
    pub rounds: Option<usize>,
}

impl Mode {
    /// One player, through the cartridge's levels in order.
    pub const CAMPAIGN: Self = Self {
        name: "campaign",
        seats: 1..=1,
        contest: None,
        counts_lives: true,
        levels: None,
        drop_in: false,
        crowd: 0,
        rounds: None,
    };
    /// The same for two partners.
    pub const COOP: Self = Self { name: "co-op", seats: 2..=2, ..Self::CAMPAIGN };

    /// Two rivals on one level.
    pub const fn versus(name: &'static str, contest: &'static str) -> Self {
        Self { name, contest: Some(contest), counts_lives: false, ..Self::COOP }
    }

    /// Whether the players are rivals.
    pub const fn is_versus(&self) -> bool {
        self.contest.is_some()
    }

    /// How many seats the rules have, when `players` play.
    pub const fn places(&self, players: usize) -> usize {
        if self.drop_in { *self.seats.end() } else { players }
    }

    /// Whether it is for one player alone.
    pub const fn is_solo(&self) -> bool {
        *self.seats.end() == 1
    }
}

/// What a level starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The only source of chance.
    pub seed: u64,
    /// The way of playing.
    pub mode: &'static Mode,
    /// One for each seat.
    pub stats: Vec<Stats>,
}

impl Setup {
    /// The start of a run with `seats` players.
    pub fn new(seed: u64, mode: &'static Mode, seats: usize) -> Self {
        Self { seed, mode, stats: vec![Stats::START; mode.places(seats)] }
    }

    /// The start of a campaign.
    pub fn solo(seed: u64) -> Self {
        Self::new(seed, &Mode::CAMPAIGN, 1)
    }

    /// Each seat, with its score and lives.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, Stats)> {
        Seat::all(self.stats.len()).zip(self.stats.iter().copied())
    }
}

/// How a level ended. The rules report it once their own celebration or death scene is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The next level follows.
    Cleared,
    /// Nobody has a life left.
    GameOver,
    /// One of the rivals has won.
    Winner(Seat),
    /// None of the rivals has.
    Draw,
}
