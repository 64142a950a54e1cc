//! The ways to play a game, and how a level of one starts and ends.

use super::{Level, Seat, Stats, Upgrades};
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

/// Builds the files `levels/GAME/NAME.txt` of the calling crate into the program, as a list of
/// [`BuiltIn`] levels. Each name follows its level's id.
///
/// ```
/// use halfblock::machine::{BuiltIn, levels};
///
/// const LEVELS: &[BuiltIn] = levels!("snake": 1 "00-open-field");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __levels {
    ($game:literal: $($id:literal $name:literal),+ $(,)?) => {
        &[$($crate::machine::BuiltIn {
            id: $id,
            text: include_str!(
                concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", $game, "/", $name, ".txt")
            ),
        }),+]
    };
}
#[doc(inline)]
pub use __levels as levels;

/// A way to play a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mode {
    /// One lower-case word, as `--mode` takes it.
    pub name: &'static str,
    /// How many may play: [`Seat::MOST`] at most.
    pub seats: RangeInclusive<usize>,
    /// Whether the players are partners or rivals, and how they come and go.
    pub kind: ModeKind,
    /// Whether the HUD shows lives.
    pub counts_lives: bool,
    /// The names of the cartridge's actions that do nothing in it, and so are not listed.
    pub unused_actions: &'static [&'static str],
    /// Its own levels, in place of the cartridge's.
    pub levels: Option<&'static [BuiltIn]>,
}

/// What the players of a [`Mode`] are to each other. Each `contest` says how one player beats the
/// others, in at most 60 characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    /// One player or several partners go through the levels in order.
    Campaign,
    /// Rivals play one level, whose rules name the winner. The HUD shows every rival's first meter,
    /// which should be what decides it.
    Versus {
        /// How one player wins.
        contest: &'static str,
    },
    /// Rivals play several levels, each ending as cleared, and then the best score wins.
    Rounds {
        /// How one player wins.
        contest: &'static str,
        /// How many levels they play.
        rounds: usize,
    },
    /// Rivals join and leave in mid-play, and the console ranks them by score. The rules always
    /// have the most seats, and each that nobody is in has a [`vacant`](super::Pad::vacant) pad.
    DropIn {
        /// How one player wins.
        contest: &'static str,
        /// Bots keep at least this many seats filled.
        filled_seats: usize,
    },
}

impl Mode {
    /// One player, through the cartridge's levels in order.
    pub const CAMPAIGN: Self = Self {
        name: "campaign",
        seats: 1..=1,
        kind: ModeKind::Campaign,
        counts_lives: true,
        unused_actions: &[],
        levels: None,
    };
    /// Two partners, through the cartridge's levels in order.
    pub const COOP: Self = Self { name: "co-op", seats: 2..=2, ..Self::CAMPAIGN };

    /// Two rivals on one level.
    pub const fn versus(name: &'static str, contest: &'static str) -> Self {
        Self::for_rivals(name, ModeKind::Versus { contest })
    }

    /// Two rivals, in a match of any `kind`.
    pub const fn for_rivals(name: &'static str, kind: ModeKind) -> Self {
        Self { name, kind, counts_lives: false, ..Self::COOP }
    }

    /// How one player beats the others. None for partners.
    pub const fn contest(&self) -> Option<&'static str> {
        match self.kind {
            ModeKind::Campaign => None,
            ModeKind::Versus { contest }
            | ModeKind::Rounds { contest, .. }
            | ModeKind::DropIn { contest, .. } => Some(contest),
        }
    }

    /// Whether the players are rivals. It is true of every kind but `Campaign`.
    pub const fn is_versus(&self) -> bool {
        self.contest().is_some()
    }

    /// Whether players join and leave in mid-play.
    pub const fn is_drop_in(&self) -> bool {
        matches!(self.kind, ModeKind::DropIn { .. })
    }

    /// Whether it is for one player alone.
    pub const fn is_solo(&self) -> bool {
        *self.seats.end() == 1
    }

    /// How many levels make a match, in a mode of [`ModeKind::Rounds`].
    pub const fn rounds(&self) -> Option<usize> {
        if let ModeKind::Rounds { rounds, .. } = self.kind { Some(rounds) } else { None }
    }

    /// How many seats the rules have, when `players` play.
    pub const fn places(&self, players: usize) -> usize {
        if self.is_drop_in() { *self.seats.end() } else { players }
    }

    /// The fewest people and bots that it can start with.
    pub(crate) const fn fewest_players(&self) -> usize {
        if self.is_drop_in() { 1 } else { *self.seats.start() }
    }

    /// How many seats bots keep filled while people come and go.
    pub const fn filled_seats(&self) -> usize {
        if let ModeKind::DropIn { filled_seats, .. } = self.kind { filled_seats } else { 0 }
    }

    /// Whether a rematch is played on the next level.
    pub(crate) const fn rotates_levels(&self) -> bool {
        matches!(self.kind, ModeKind::Rounds { .. } | ModeKind::DropIn { .. })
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
    /// What the players have taken on an expedition.
    pub upgrades: Upgrades,
}

impl Setup {
    /// The start of a run with `seats` players.
    pub fn new(seed: u64, mode: &'static Mode, seats: usize) -> Self {
        Self { seed, mode, stats: vec![Stats::START; mode.places(seats)], upgrades: Upgrades::NONE }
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

impl Outcome {
    /// The end of a match in which `leaders` stand first. If they are several, it is a draw.
    pub fn of_leaders(leaders: impl IntoIterator<Item = Seat>) -> Self {
        let mut leaders = leaders.into_iter();
        match (leaders.next(), leaders.next()) {
            (Some(winner), None) => Self::Winner(winner),
            _ => Self::Draw,
        }
    }
}
