//! What one player has stored, and changes to it.

use super::{Change, Entry, Ghost, Part, ReplayId, Settings};
use std::collections::BTreeSet;

/// Whose settings and progress a visit has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    Local,
    /// A server's profile, by its owner: the fingerprint of its first key.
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

/// Changes to save together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// The settings that changed, and no others: another terminal may have changed those.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub progress: Progress,
    pub entries: Vec<Entry>,
    /// Each after the run that it is from.
    pub ghosts: Vec<(ReplayId, Ghost)>,
    pub parts: Vec<Part>,
    pub changes: Vec<Change>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Replaces any earlier entry of the same run on the same board.
    pub fn add_entry(&mut self, entry: Entry) {
        self.entries.retain(|other| (other.replay, &other.board) != (entry.replay, &entry.board));
        self.entries.push(entry);
    }
}
