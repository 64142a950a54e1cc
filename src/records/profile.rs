//! What one player has stored, and changes to it.

use super::Settings;
use std::collections::BTreeSet;

/// Whose settings and progress a console has.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    #[default]
    Local,
    /// A server's profile, by its owner: the fingerprint of its first key.
    Key(String),
    /// Only a guest's scores are kept.
    Guest,
}

impl Identity {
    /// What its records are stored under. A guest has no records but scores, which go by name.
    pub fn owner(&self) -> Option<&str> {
        match self {
            Self::Local => Some("local"),
            Self::Key(owner) => Some(owner),
            Self::Guest => None,
        }
    }
}

/// Names a level in progress and ghosts, in every version of its game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelKey {
    /// The game's id, and for a level of a pack a `/` and the pack's key.
    pub game: String,
    pub id: u32,
}

/// The levels that a player has cleared.
pub type Progress = BTreeSet<LevelKey>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub settings: Settings,
    pub progress: Progress,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProfileChanges {
    /// The settings that changed, and no others: another terminal may have changed those.
    pub settings: serde_json::Map<String, serde_json::Value>,
    /// The levels that have been newly cleared.
    pub progress: Progress,
}

impl ProfileChanges {
    pub fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.progress.is_empty()
    }

    pub fn add(&mut self, later: Self) {
        self.settings.extend(later.settings);
        self.progress.extend(later.progress);
    }
}
