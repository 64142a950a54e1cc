//! What the console asks the store to keep, and what it gets back.

use super::Settings;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// Identifies one game, so that saving it again changes its row.
    #[serde(skip)]
    pub ticket: i64,
    pub game: String,
    pub score: u32,
    /// The level reached, counted from 1.
    pub level: u32,
    pub initials: String,
    pub name: String,
    /// As in 2027-01-31, in UTC. The store fills it in.
    pub date: String,
}

/// Built-in levels that a player has cleared, by game, counted from 1.
pub type Progress = BTreeSet<(String, u32)>;

/// What one player has stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub settings: Settings,
    pub progress: Progress,
}

/// Changes to save together. An empty batch just asks for the tables.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// The settings that changed, and no others: another terminal may have changed those.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub progress: Progress,
    pub scores: Vec<Score>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.progress.is_empty() && self.scores.is_empty()
    }

    /// Replaces any earlier score of the same game.
    pub fn add_score(&mut self, score: Score) {
        self.scores.retain(|other| other.ticket != score.ticket);
        self.scores.push(score);
    }
}

/// The store's answer to a batch, once that is safe on disk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    /// The top ten of every game, best first.
    pub scores: Vec<Score>,
    /// Why nothing is being saved.
    pub trouble: Option<String>,
}

impl Tables {
    pub fn of(&self, game: &str) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(move |score| score.game == game)
    }
}

/// Collects changes while the store is busy, so that a visit has one batch under way at most.
#[derive(Debug, Default)]
pub(super) struct Outbox {
    batch: Option<Batch>,
    awaiting: bool,
}

impl Outbox {
    pub fn batch(&mut self) -> &mut Batch {
        self.batch.get_or_insert_default()
    }

    pub fn answered(&mut self) {
        self.awaiting = false;
    }

    /// The batch to send now. The `last` of a visit does not wait its turn.
    pub fn take(&mut self, last: bool) -> Option<Batch> {
        let batch = self.batch.take_if(|_| last || !self.awaiting);
        self.awaiting |= batch.is_some();
        batch
    }
}
