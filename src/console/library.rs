//! Players' own levels, as the host last found them on disk.

use crate::records::LevelKey;
use crate::run::{Pack, PackInfo};
use parking_lot::Mutex;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct LevelFile {
    pub path: PathBuf,
    /// Its path within the folder of levels.
    pub label: String,
    /// The name of its level.
    pub name: String,
    /// None if it names no game that the console has.
    pub game: Option<&'static str>,
    pub is_faulty: bool,
}

/// The folder of a pack, which may have no level that can be played yet.
#[derive(Clone, Debug)]
pub struct PackFolder {
    pub path: PathBuf,
    pub info: PackInfo,
    /// Where its levels are among the [files](InstalledLevels::files).
    pub files: Range<usize>,
}

#[derive(Debug, Default)]
pub struct InstalledLevels {
    /// A level that is in no folder is a pack of its own.
    pub packs: Vec<Arc<Pack>>,
    pub files: Vec<LevelFile>,
    pub folders: Vec<PackFolder>,
    /// What release 0.2 stored each level's records under, with the level's present id.
    pub ids_by_file_name: Vec<(LevelKey, u32)>,
}

/// A handle that the host and all its consoles share.
#[derive(Clone, Default)]
pub struct LevelLibrary {
    installed: Arc<Mutex<Arc<InstalledLevels>>>,
    /// It is held while the folder is being read.
    scanning: Arc<Mutex<()>>,
}

impl LevelLibrary {
    pub fn installed(&self) -> Arc<InstalledLevels> {
        self.installed.lock().clone()
    }

    /// Waits for any scan to end first. No thread that draws frames may call it.
    pub fn installed_after_scan(&self) -> Arc<InstalledLevels> {
        let _idle = self.scanning.lock();
        self.installed()
    }

    /// Replaces the levels with those that `scan` gives, if it gives any.
    pub fn rescan(&self, scan: impl FnOnce() -> Option<InstalledLevels>) {
        let _busy = self.scanning.lock();
        if let Some(found) = scan() {
            // Holding the old levels here frees them after the lock has been let go.
            let _old = self.installed();
            *self.installed.lock() = found.into();
        }
    }
}
