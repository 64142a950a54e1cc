//! The editor's changes to folders of levels: new files that are called after their levels, and packs.

use super::file::read;
use super::listing::{Listing, is_reserved};
use crate::console::{PackChange, renamed_level};
use crate::host::files;
use crate::machine::{Faults, Level, MAX_LEVEL_BYTES};
use crate::run::Manifest;
use crate::store::make_folder;
use crate::text::slug;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// `stem`, and then `stem-2`, `stem-3` and so on.
fn numbered(stem: String) -> impl Iterator<Item = String> {
    (1..).map(move |number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") })
}

fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// A file in `folder` that is called after the level `text`, or after its game if it has no name.
/// That is a new one, unless the caller `can_reuse` one that is there.
pub fn file_called_after(text: &str, folder: &Path, can_reuse: impl Fn(&Path) -> bool) -> PathBuf {
    let level = Level::read(text, &mut Faults::default());
    let stem = slug(level.name());
    if stem.is_empty() || level.name() == "Untitled" {
        return files::unused_file(folder, &slug(level.text("game").unwrap_or("level")), "txt");
    }
    let mut files = numbered(stem).map(|stem| folder.join(format!("{stem}.txt")));
    files.find(|file| !is_reserved(file) && (is_free(file) || can_reuse(file))).unwrap_or_default()
}

/// Makes a pack with no levels in the folder of `levels`, and gives its folder.
pub fn new_pack(levels: &Path, title: String) -> Result<PathBuf> {
    let stem = Some(slug(&title)).filter(|stem| !stem.is_empty()).unwrap_or("pack".into());
    let mut folders = numbered(stem).map(|name| levels.join(name));
    let folder = folders.find(|folder| is_free(folder)).unwrap_or_default();
    make_folder(&folder).with_context(|| folder.display().to_string())?;
    let mut listing = Listing::read(&folder)?;
    listing.manifest.info.title = title;
    write_manifest(listing)?;
    Ok(folder)
}

/// Makes `file`, which is in the folder of a pack, its last level.
pub fn put_last(file: &Path) -> Result<()> {
    let mut listing = open(file.parent().context("it is in no folder")?)?;
    listing.levels.sort_by_key(|level| level == file);
    write_manifest(listing)
}

/// A level that is deleted goes to the folder `deleted`.
pub fn change_pack(folder: &Path, change: PackChange, deleted: &Path) -> Result<()> {
    let mut listing = open(folder)?;
    let Listing { levels, manifest, .. } = &mut listing;
    let place_of = |file: &Path| {
        let place = levels.iter().position(|level| level == file);
        place.with_context(|| format!("{} has gone", file.display()))
    };
    match change {
        PackChange::SetTitle(title) => manifest.info.title = title,
        PackChange::SetDescription(description) => manifest.info.description = description,
        PackChange::SetMaker(maker) => manifest.info.maker = Some(maker),
        PackChange::AddCopy(file) => levels.push(copy_level(&file, folder)?),
        PackChange::Move { file, places } => {
            let from = place_of(&file)?;
            levels.remove(from);
            levels.insert(from.saturating_add_signed(places).min(levels.len()), file);
        }
        PackChange::Rename { file, name } => {
            let place = place_of(&file)?;
            let text = renamed_level(&read(&file)?, &name);
            ensure!(text.len() <= MAX_LEVEL_BYTES, "the level's file would be too large");
            files::replace(&file, text.as_bytes())?;
            levels[place] = file_called_after(&text, folder, |taken| taken == file);
            fs::rename(&file, &levels[place])?;
        }
        PackChange::Delete(file) => {
            let place = place_of(&file)?;
            files::move_to_deleted(&levels.remove(place), deleted)?;
        }
    }
    write_manifest(listing)
}

fn copy_level(file: &Path, folder: &Path) -> Result<PathBuf> {
    let text = read(file)?;
    let copy = file_called_after(&text, folder, |_| false);
    files::replace(&copy, text.as_bytes())?;
    Ok(copy)
}

/// Reads a pack's folder. It fails if writing the manifest would destroy what that file holds.
fn open(folder: &Path) -> Result<Listing> {
    let listing = Listing::read(folder)?;
    if let Some(file) = &listing.manifest_file {
        read(file)?;
    } else {
        let file = folder.join(Manifest::FILE_NAME);
        ensure!(is_free(&file), "{} is a level: give that file another name", file.display());
    }
    Ok(listing)
}

/// Writes the manifest of `listing`, with the order that its levels are in.
fn write_manifest(listing: Listing) -> Result<()> {
    let names = listing.levels.iter().filter_map(|file| file.file_name());
    let order = names.map(|name| name.to_string_lossy().into_owned()).collect();
    let text = Manifest { order, ..listing.manifest }.to_string();
    let file = listing.manifest_file.unwrap_or_else(|| listing.folder.join(Manifest::FILE_NAME));
    ensure!(text.len() <= MAX_LEVEL_BYTES, "{} would be too large", file.display());
    files::replace(&file, text.as_bytes()).with_context(|| file.display().to_string())
}
