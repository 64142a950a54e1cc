//! Boards, and the results on them.

use super::ReplayId;
use crate::machine::Ticks;
use crate::time::clock;
use serde::Serialize;
use std::fmt;

/// One ranking. It has one row for each name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pub game: String,
    /// Of the game's rules. The first release's scores are under 0.
    pub version: u32,
    /// A mode, `level-N-time`, `level-N-score`, `daily-DATE` or `event-NAME-START`, and after a `/` the key of any pack.
    /// The name of a board of whole runs of a pack ends with a `#` and a digest of its levels.
    pub name: String,
    /// The week that it is for, or 0 for all time.
    pub week: u32,
}

impl Board {
    /// Whether the quickest leads, and not the highest score.
    pub fn is_timed(&self) -> bool {
        self.name.split('/').next().is_some_and(|kind| kind.ends_with("-time"))
    }

    pub fn is_daily(&self) -> bool {
        self.name.starts_with("daily-")
    }

    pub fn is_of_event(&self) -> bool {
        self.name.starts_with("event-")
    }

    /// Whether there is one like it for each week.
    pub fn has_weeks(&self) -> bool {
        !self.is_daily() && !self.is_of_event()
    }

    /// The N of `level-N-time` or `level-N-score`.
    pub fn level_number(&self) -> Option<usize> {
        self.name.strip_prefix("level-")?.split('-').next()?.parse().ok()
    }

    /// The key of the pack that it is for.
    pub fn pack(&self) -> Option<&str> {
        self.plain_name().split_once('/').map(|(_, key)| key)
    }

    /// Its name without the digest that a pack's board of whole runs has.
    pub fn plain_name(&self) -> &str {
        match self.name.rsplit_once('#') {
            Some((name, _)) if self.is_of_whole_runs() => name,
            _ => &self.name,
        }
    }

    /// Whether it is a mode's, and not one level's, one day's or an event's.
    pub fn is_of_whole_runs(&self) -> bool {
        !self.name.starts_with("level-") && self.has_weeks()
    }

    /// Its name as players give it, when the game's rules are at `version`.
    pub fn label(&self, version: u32) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if self.version == version {
                f.write_str(&self.name)
            } else {
                write!(f, "{}@{}", self.name, self.version)
            }
        })
    }
}

/// A result that has been verified. It takes its name's row if it is better, or of the same run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardEntry {
    /// For all time. The week's follows from `at`.
    pub board: Board,
    pub name: String,
    pub initials: String,
    pub score: u32,
    pub ticks: Ticks,
    /// The level reached, counted from 1.
    pub level: u32,
    /// In Unix time.
    pub at: u64,
    pub replay: ReplayId,
    /// The tick of the replay at which it begins.
    pub start: Ticks,
}

impl BoardEntry {
    /// What orders the rows of its board. The least leads.
    pub fn sort_key(&self) -> i64 {
        if self.board.is_timed() { self.ticks.into() } else { -i64::from(self.score) }
    }
}

/// A row of a board. Its fields that are not skipped are the output of `scores --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Score {
    pub game: String,
    pub score: u32,
    pub level: u32,
    pub initials: String,
    pub name: String,
    /// As in 2027-01-31, in UTC.
    pub date: String,
    pub board: String,
    /// None if it has not been kept.
    pub replay: Option<ReplayId>,
    /// On a board of times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// Counted from 1. Equal results share one.
    #[serde(skip)]
    pub rank: u32,
    #[serde(skip)]
    pub ticks: Ticks,
    #[serde(skip)]
    pub start: Ticks,
    /// The run that it is of, whether that has been kept or not.
    #[serde(skip)]
    pub run: Option<ReplayId>,
}

impl Score {
    /// What it is ranked by.
    pub fn result(&self) -> String {
        if self.seconds.is_some() { clock(self.ticks, true) } else { self.score.to_string() }
    }
}

/// A board as one player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub board: Board,
    /// The top ten, and then the player's row and its neighbours, if those are further down.
    pub rows: Vec<Score>,
    /// How many rows the board has.
    pub count: u32,
}

/// A player's own row on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: u32,
    pub ticks: Ticks,
}
