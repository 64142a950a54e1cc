//! What is asked of a local host, which has the files and the time to think, and the answers.

use crate::machine::{Cartridge, Fault};
use crate::replay::Verified;
use crate::run::Verdict;
use std::path::PathBuf;
use std::sync::Arc;

/// A level file, as it was when the editor opened it.
#[derive(Clone, Debug)]
pub struct Document {
    pub cartridge: &'static Cartridge,
    pub file: PathBuf,
    /// None for a new file.
    pub saved: Option<String>,
    /// Edits that an earlier editor did not get to save.
    pub recovered: Option<String>,
    /// The file has changed since those edits were made.
    pub outdated: bool,
}

#[derive(Clone, Debug)]
pub enum Errand {
    /// Writes a replay to a new file in the player's own folder.
    Export(Arc<Verified>),
    /// Opens a file, or a new one in the player's own folder.
    Open { game: &'static str, file: Option<PathBuf> },
    /// Keeps unsaved text safe from a crash. None forgets it.
    Keep { file: PathBuf, text: Option<String> },
    /// Writes the file, unless it has come to differ from what was `saved` and is not to be forced.
    Save { file: PathBuf, text: String, saved: Option<String>, force: bool },
    /// Gives up any earlier text.
    Judge { game: &'static str, text: String },
}

#[derive(Clone, Debug)]
pub enum Answer {
    Opened(Document),
    Saved(String),
    ChangedOnDisk,
    Judged(String, Result<Verdict, Fault>),
    /// A line for the player.
    Notice(String),
}
