//! What one player has stored, and changes to it.

use super::{Score, Settings};
use std::collections::BTreeSet;

/// Whose settings and progress a visit has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    Local,
    /// An SSH key, by its fingerprint.
    Key(String),
    /// Only a guest's scores are kept.
    Guest,
}

/// Built-in levels that a player has cleared, by game and level id.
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
