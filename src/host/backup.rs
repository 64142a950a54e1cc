//! `halfblock backup`: a whole, consistent copy of the store, also while it is in use.

use super::folders::data_folder;
use crate::store::{Database, Store};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// An earlier backup at `file` is replaced only once the new one is whole.
pub fn run(file: &Path) -> Result<()> {
    let store = Store::file_in(&data_folder()?);
    ensure!(store.exists(), "there is no store at {} yet", store.display());
    let target = super::files::resolve(file)?;
    let is_store_file = target
        .as_os_str()
        .as_encoded_bytes()
        .strip_prefix(store.canonicalize()?.as_os_str().as_encoded_bytes());
    ensure!(
        !matches!(is_store_file, Some(b"" | b"-wal" | b"-shm" | b"-journal")),
        "{} is the store itself",
        file.display()
    );
    let back_up = || {
        if target.exists() {
            ensure!(target.is_file(), "not a file");
            // An empty file counts as a store. Anything else, such as the host key, could not be made again.
            ensure!(Database::is_store(&target), "that file is not an earlier backup");
        }
        // A temporary file is for its owner alone, as the store is.
        let copy = tempfile::NamedTempFile::new_in(target.parent().context("not a file")?)?;
        Database::back_up(&store, copy.path())?;
        copy.as_file().sync_all()?;
        copy.persist(&target)?;
        anyhow::Ok(())
    };
    back_up().with_context(|| format!("cannot back up to {}", file.display()))
}
