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
pub struct Library(Arc<(Mutex<Arc<Shelf>>, Mutex<()>)>);

impl Library {
    pub fn shelf(&self) -> Arc<Shelf> {
        self.0.0.lock().clone()
    }

    /// The same, once any restocking is done. No thread that draws frames may wait for that.
    pub fn settled_shelf(&self) -> Arc<Shelf> {
        let _idle = self.0.1.lock();
        self.shelf()
    }

    /// Changes the shelf to the one that `look` gives, if it gives one.
    pub fn restock(&self, look: impl FnOnce() -> Option<Shelf>) {
        let _busy = self.0.1.lock();
        // The old one is freed once the lock has been let go.
        let _old = look().map(|shelf| std::mem::replace(&mut *self.0.0.lock(), shelf.into()));
    }
}
