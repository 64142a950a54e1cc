//! The editor's unsaved edits, kept safe from a crash.
//!
//! Each editor of a level has a draft of its own, which it holds a lock for. So a second editor
//! neither takes up the edits of one that is still open, nor deletes them when it closes.

use crate::host::files;
use crate::run::digest;
use crate::store::make_folder;
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// More editors than this of one level share its last draft.
const MOST_DRAFTS: usize = 16;

struct Draft {
    file: PathBuf,
    /// None if the data folder cannot be written, where no draft can be either.
    _lock: Option<File>,
}

pub struct Drafts {
    data: PathBuf,
    /// By the level's file, as the editor names it.
    held: BTreeMap<PathBuf, Draft>,
}

fn digest_of(path: &Path) -> String {
    format!("{:016x}", digest(|hasher| hasher.write(path.as_os_str().as_encoded_bytes())))
}

impl Drafts {
    pub fn new(data: PathBuf) -> Self {
        Self { data, held: BTreeMap::new() }
    }

    fn file_called(&self, name: &str) -> PathBuf {
        self.data.join("drafts").join(format!("{name}.txt"))
    }

    /// Gives None if another editor has the draft of this `name`.
    fn try_to_hold(&self, name: &str) -> Option<Draft> {
        let folder = self.data.join("locks");
        let lock = make_folder(&folder).and_then(|()| File::create(folder.join(name))).ok();
        let is_taken = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Draft { file: self.file_called(name), _lock: lock })
    }

    /// Holds a draft for `level`, and gives its file. That exists if an editor that is no longer
    /// open has left edits there.
    pub fn open(&mut self, level: &Path) -> PathBuf {
        // A console has one editor at a time.
        self.held.clear();
        let as_given = std::path::absolute(level).unwrap_or_default();
        let stem = digest_of(&files::resolve(level).unwrap_or_else(|_| as_given.clone()));
        let mut names = Vec::from_iter(
            (1..=MOST_DRAFTS)
                .map(|number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") }),
        );
        // Release 0.2 named a draft after the path as it was given.
        names.push(digest_of(&as_given));
        let with_edits = names.iter().filter(|name| self.file_called(name).exists());
        let held = with_edits.chain(&names).find_map(|name| self.try_to_hold(name));
        let draft = held.unwrap_or_else(|| Draft {
            file: self.file_called(&names[MOST_DRAFTS - 1]),
            _lock: None,
        });
        self.held.entry(level.into()).or_insert(draft).file.clone()
    }

    /// The draft that is held for `level`.
    pub fn file_for(&self, level: &Path) -> Option<&Path> {
        self.held.get(level).map(|draft| draft.file.as_path())
    }

    /// With no `text`, the draft is deleted.
    pub fn keep(&self, level: &Path, text: Option<&str>) -> io::Result<()> {
        let Some(file) = self.file_for(level) else { return Ok(()) };
        let Some(text) = text else {
            let _ = fs::remove_file(file);
            return Ok(());
        };
        make_folder(&self.data.join("drafts"))?;
        files::replace(file, text.as_bytes())
    }
}
