//! Players' own levels, as the host last found them on disk, and the packs that a server has approved.

use crate::records::LevelKey;
use crate::run::{Pack, PackInfo};
use parking_lot::Mutex;
use std::collections::BTreeSet;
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

#[derive(Clone, Debug, Default)]
pub struct InstalledLevels {
    /// A level that is in no folder is a pack of its own.
    pub packs: Vec<Arc<Pack>>,
    pub files: Vec<LevelFile>,
    pub folders: Vec<PackFolder>,
    /// What release 0.2 stored each level's records under, with the level's present id.
    pub ids_by_file_name: Vec<(LevelKey, u32)>,
}

/// What a library's levels are put together from.
#[derive(Default)]
struct Sources {
    in_folder: InstalledLevels,
    approved: Vec<Arc<Pack>>,
}

/// A handle that the host and all its consoles share.
#[derive(Clone, Default)]
pub struct LevelLibrary {
    installed: Arc<Mutex<Arc<InstalledLevels>>>,
    /// It is held while the folder is being read.
    scanning: Arc<Mutex<()>>,
    sources: Arc<Mutex<Sources>>,
    /// The keys of the packs whose records have been removed. What their last players save is dropped.
    removed: Arc<Mutex<BTreeSet<String>>>,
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
            self.change_sources(|sources| sources.in_folder = found);
        }
    }

    /// Replaces the packs that players have sent to a server, and that its admins have approved.
    pub fn set_approved(&self, packs: Vec<Arc<Pack>>) {
        self.removed.lock().retain(|key| packs.iter().all(|pack| pack.key.as_ref() != Some(key)));
        self.change_sources(|sources| sources.approved = packs);
    }

    fn change_sources(&self, change: impl FnOnce(&mut Sources)) {
        let mut sources = self.sources.lock();
        change(&mut sources);
        let mut installed = sources.in_folder.clone();
        installed.packs.extend(sources.approved.iter().cloned());
        // Holding the old levels here frees them after the lock has been let go.
        let _old = self.installed();
        *self.installed.lock() = installed.into();
    }

    pub fn mark_removed(&self, key: &str) {
        self.removed.lock().insert(key.into());
    }

    /// Whether the pack with this `key` has been removed, and no other has taken its place.
    pub fn is_removed(&self, key: &str) -> bool {
        self.removed.lock().contains(key)
    }

    /// Whether `key` is that of a pack which was sent to this server, and is no longer on offer.
    pub fn is_withdrawn(&self, key: &str) -> bool {
        key.starts_with(Pack::SUBMITTED_PREFIX)
            && self.installed().packs.iter().all(|pack| pack.key.as_deref() != Some(key))
    }
}
