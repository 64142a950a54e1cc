//! The packs in the data folder: finding one, and `halfblock export`, `install` and `check`.

use super::{
    PackFile, PackName, PackVerdict, fault_report, judge_levels, no_such_pack, packs_named,
};
use crate::host::folders::data_folder;
use crate::host::{files, levels};
use crate::machine::{Catalogue, Faults};
use crate::run::{Manifest, Pack, PlayableLevel};
use crate::store::make_folder;
use crate::time::Time;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How long the pilot may take over all the levels of a pack that is being installed or checked.
const JUDGING_TIME: Time = Time::from_secs(30);

fn levels_folder() -> Result<PathBuf> {
    Ok(data_folder()?.join("levels"))
}

/// There are none without a data folder.
pub fn installed_packs(catalogue: Catalogue) -> Vec<Arc<Pack>> {
    levels_folder().map(|folder| levels::scan_folder(folder, catalogue).packs).unwrap_or_default()
}

/// The packs that `--pack` names. Without that option the folder is not read.
pub fn installed_packs_named(typed: Option<&str>, catalogue: Catalogue) -> Vec<Arc<Pack>> {
    typed.map(|typed| packs_named(&installed_packs(catalogue), typed)).unwrap_or_default()
}

/// The folder or the level at `path`, which must have no fault.
fn read_from(path: &Path, catalogue: Catalogue) -> Result<PackFile> {
    let path = std::path::absolute(path)?;
    let (info, texts) = levels::read_sources(&path, catalogue)?;
    Ok(PackFile::new(PackName::of_path(&path), info, texts))
}

/// The file of a folder or a level, or else of the installed pack of that name.
pub fn export(pack: &Path, catalogue: Catalogue) -> Result<String> {
    let typed = pack.to_string_lossy();
    // `export NAME > NAME` has already made an empty file of that name.
    if pack.is_dir() || fs::metadata(pack).is_ok_and(|file| file.len() > 0) {
        return read_from(pack, catalogue)?.to_text();
    }
    let found = installed_packs_named(Some(&typed), catalogue);
    let key =
        found.first().and_then(|pack| pack.key.as_ref()).ok_or_else(|| no_such_pack(&typed))?;
    // It is read again, because the pack that was found leaves out any level with a fault.
    read_from(&levels_folder()?.join(key), catalogue)?.to_text()
}

/// One byte more than the limit is read, so that a larger file is refused and not cut short.
fn read_bytes(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(PackFile::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// It fails with every fault of the file and of its levels.
fn read_checked(path: &Path, catalogue: Catalogue) -> Result<(PackFile, Vec<PlayableLevel>)> {
    let source = if path == "-" { "input".into() } else { path.to_string_lossy() };
    let bytes = if path.is_dir() {
        read_from(path, catalogue)?.to_text()?.into_bytes()
    } else {
        read_bytes(path).with_context(|| source.to_string())?
    };
    ensure!(!bytes.is_empty(), "{source} is empty");
    let mut faults = Faults::default();
    let file = PackFile::read(&bytes, &mut faults);
    let levels = file.playable_levels(catalogue, || false, &mut faults);
    faults.finish().map_err(|fault| fault_report(&source, fault))?;
    Ok((file, levels))
}

/// Whether `path` holds a whole pack, and not one level or a replay.
pub fn is_pack_file(path: &Path) -> bool {
    path != "-"
        && path.is_file()
        && read_bytes(path).is_ok_and(|bytes| PackFile::has_heading(&bytes))
}

/// The verdict on each level of a pack's file.
pub fn check(path: &Path, catalogue: Catalogue) -> Result<String> {
    let (file, levels) = read_checked(path, catalogue)?;
    let verdict = judge_levels(&levels, JUDGING_TIME, || false);
    Ok(format!("{}: ok, \"{}\"\n{}", path.display(), file.info.title, verdict.report))
}

/// Installs the file at `path` under its own name, or else under `name`. Gives what to tell the player.
pub fn install(
    path: &Path,
    name: Option<PackName>,
    may_replace: bool,
    catalogue: Catalogue,
) -> Result<String> {
    let (mut file, levels) = read_checked(path, catalogue)?;
    file.name = name.unwrap_or(file.name);

    let place = place_of(&file.name)?;
    let title = &file.info.title;
    let how_to_play =
        format!("\n    halfblock play {} --pack {}\n", levels[0].cartridge.id, file.name);
    let is_taken = place.symlink_metadata().is_ok();
    let present = read_from(&place, catalogue).and_then(|present| present.to_text());
    let is_same = present.ok() == Some(file.to_text()?);
    ensure!(
        !is_taken || is_same || may_replace,
        "you have another pack called {}, in {}. Add --as NAME to keep both, or --replace to put \
         this one in its place and move yours to `deleted` in the data folder",
        file.name,
        place.display()
    );
    let PackVerdict { pars, mut report } = judge_levels(&levels, JUDGING_TIME, || false);
    let cannot_write = || format!("cannot write {}", place.display());
    if is_same {
        // This is how a pack that was made here gets its medals.
        files::replace(&levels::pars_file(&place), pars.as_bytes()).with_context(cannot_write)?;
        report += &format!("{title} is installed already, and now has these medals.");
    } else {
        let deleted = data_folder()?.join("deleted");
        let replaced = write_folder(&place, &file, &levels, &pars, &deleted);
        if let Some(replaced) = replaced.with_context(cannot_write)? {
            report += &format!("The pack that you had is now in {}.\n", replaced.display());
        }
        report += &format!("{title} is installed in {}.", place.display());
    }
    Ok(format!("{report} Play it with:\n{how_to_play}"))
}

/// The folder or the level file that has `name` already, however it is spelt, or else a new folder.
/// A pack that replaces another takes its very path, because records are stored under that.
fn place_of(name: &PackName) -> Result<PathBuf> {
    let levels = levels_folder()?;
    let exact = levels.join(name.as_str());
    if exact.exists() {
        return Ok(exact);
    }
    let has_name = |path: &PathBuf| PackName::of_path(path) == *name;
    Ok(levels::pack_paths(&levels)?.into_iter().find(has_name).unwrap_or(exact))
}

/// Builds the pack in a hidden folder and then moves it, so that no console sees half of it.
/// Whatever is in its place goes to the folder `deleted`, and the path that it has there is given.
fn write_folder(
    folder: &Path,
    file: &PackFile,
    levels: &[PlayableLevel],
    pars: &str,
    deleted: &Path,
) -> Result<Option<PathBuf>> {
    let parent = folder.parent().context("not a folder")?;
    make_folder(parent)?;
    let workspace = tempfile::Builder::new().prefix(".installing").tempdir_in(parent)?;
    let new = workspace.path().join("new");
    fs::create_dir(&new)?;
    let write = |path: PathBuf, text: &str| {
        let mut file = File::create_new(path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    };
    let mut manifest = Manifest { info: file.info.clone(), ..Manifest::default() };
    for (number, (playable, text)) in (1..).zip(levels.iter().zip(file.level_texts())) {
        let name = format!("{number:02}-{}.txt", PackName::like(playable.level.level.name()));
        write(new.join(&name), &text)?;
        manifest.order.push(name);
    }
    write(new.join(Manifest::FILE_NAME), &manifest.to_string())?;
    write(levels::pars_file(&new), pars)?;
    let is_taken = folder.symlink_metadata().is_ok();
    let replaced = is_taken.then(|| files::move_to_deleted(folder, deleted)).transpose()?;
    fs::rename(&new, folder).with_context(|| match &replaced {
        Some(replaced) => format!("the pack that you had is in {}", replaced.display()),
        None => "nothing was installed".into(),
    })?;
    Ok(replaced)
}
