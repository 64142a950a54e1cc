//! Players' own levels, as the host last found them on disk.

use crate::run::Pack;
use parking_lot::Mutex;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct LevelFile {
    pub path: PathBuf,
    /// Its path within the folder of levels.
    pub label: String,
    /// None if it names no game that the console has.
    pub game: Option<&'static str>,
    pub is_faulty: bool,
}

#[derive(Debug, Default)]
pub struct Shelf {
    /// A level that is in no folder is a pack of its own.
    pub packs: Vec<Arc<Pack>>,
    pub files: Vec<LevelFile>,
}

/// A handle that the host and all its visits share.
#[derive(Clone, Default)]
pub struct Library(Arc<Mutex<Arc<Shelf>>>);

impl Library {
    pub fn shelf(&self) -> Arc<Shelf> {
        self.0.lock().clone()
    }

    pub fn restock(&self, shelf: Shelf) {
        // The old one is freed once the lock has been let go.
        let _old = std::mem::replace(&mut *self.0.lock(), shelf.into());
    }
}
