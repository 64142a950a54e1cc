//! Writing a user's own file without losing it, or anything about it.

use super::platform::process::{give_same_owner, usual_permissions};
use crate::store::make_folder;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The system's own limit is 40.
const MOST_LINKS: usize = 40;

/// The one name of `file`, whatever links and `..` lead to it. Only its folder need exist.
pub fn resolve(file: &Path) -> io::Result<PathBuf> {
    let mut file = std::path::absolute(file)?;
    for _ in 0..MOST_LINKS {
        if let Ok(resolved) = file.canonicalize() {
            return Ok(resolved);
        }
        let (Some(folder), Some(name)) = (file.parent(), file.file_name()) else { break };
        let folder =
            folder.canonicalize().map_err(|_| io::Error::other("its folder does not exist"))?;
        match fs::read_link(&file) {
            Ok(target) => file = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("not a file"))
}

/// Writes a new file and moves it into place, so that `file` holds either its old bytes or the new.
/// Where that would change its owner or part it from its other names, it is written in place.
pub fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let file = resolve(file)?;
    let old = fs::metadata(&file).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let mut builder = tempfile::Builder::new();
    if let Some(permissions) = usual_permissions() {
        builder.permissions(permissions);
    }
    let mut new = match builder.tempfile_in(file.parent().ok_or(ErrorKind::IsADirectory)?) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied && old.is_some() => {
            return overwrite(&file, bytes);
        }
        result => result?,
    };
    if let Some(old) = old {
        if !old.is_file() || !give_same_owner(new.as_file(), &old) {
            return overwrite(&file, bytes);
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&file)?;
    Ok(())
}

/// The file is cut only once the new bytes are in it, so a full disk does not empty it.
fn overwrite(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(file)?;
    file.write_all(bytes)?;
    if file.metadata()?.is_file() {
        file.set_len(bytes.len() as u64)?;
        file.sync_all()?;
    }
    Ok(())
}

/// The first of `PREFIX-1.EXTENSION`, `PREFIX-2.EXTENSION` and so on that is not in `folder`.
pub fn unused_file(folder: &Path, prefix: &str, extension: &str) -> PathBuf {
    let mut files = (1..).map(|number| folder.join(format!("{prefix}-{number}.{extension}")));
    files.find(|file| !file.exists()).unwrap_or_default()
}

/// Moves a file or a folder into the folder `deleted` under a name that is free there, which it gives.
pub fn move_to_deleted(path: &Path, deleted: &Path) -> io::Result<PathBuf> {
    make_folder(deleted)?;
    let target = if path.is_dir() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut folders = (1..).map(|number| deleted.join(format!("{name}-{number}")));
        folders.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_default()
    } else {
        unused_file(deleted, &path.file_stem().unwrap_or_default().to_string_lossy(), "txt")
    };
    match fs::rename(path, &target) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            copy_all(path, &target)?;
            if path.is_dir() { fs::remove_dir_all(path)? } else { fs::remove_file(path)? }
        }
        result => result?,
    }
    Ok(target)
}

/// Copies a file, or a folder with all that is in it.
fn copy_all(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        copy_all(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}
