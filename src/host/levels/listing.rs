//! What a folder of levels holds: which files are levels, in what order, and its manifest.

use super::file::{located, read};
use crate::machine::{Fault, Faults, Level};
use crate::run::{Manifest, PackInfo};
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The most level files in a folder and its packs together.
pub const MOST_LEVELS: usize = 5000;
/// Numbers in names are padded to this many digits, so that they sort as numbers.
const SORTED_DIGITS: usize = 20;
/// Text files with these names are no levels, unless they name a game.
const OTHER_FILES: [&str; 6] =
    [Manifest::FILE_NAME, "readme.txt", "license.txt", "licence.txt", "credits.txt", "notes.txt"];

/// One folder, without what is in the folders within it.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Listing {
    pub folder: PathBuf,
    /// In the order of play.
    pub levels: Vec<PathBuf>,
    /// It is empty if the folder has none.
    pub manifest: Manifest,
    pub manifest_file: Option<PathBuf>,
    manifest_fault: Option<Box<Fault>>,
}

impl Listing {
    pub fn read(folder: &Path) -> Result<Self> {
        let (mut levels, others): (Vec<_>, Vec<_>) =
            entries(folder)?.into_iter().partition(|path| is_level(path));
        let manifest_file = others.into_iter().find(|path| name_of(path) == Manifest::FILE_NAME);
        let mut faults = Faults::default();
        let text = manifest_file.as_deref().map(read).transpose().unwrap_or_else(|error| {
            faults.add(Fault::on_line(1, error.root_cause().to_string()));
            None
        });
        let names = BTreeSet::from_iter(levels.iter().map(|file| name_of(file)));
        let has_file = |name: &str| names.contains(&name.to_lowercase());
        let manifest = Manifest::read(&text.unwrap_or_default(), has_file, &mut faults);
        // A file that is listed twice keeps the first of its places.
        let listed = manifest.order.iter().enumerate().rev();
        let places = BTreeMap::from_iter(listed.map(|(place, name)| (name.to_lowercase(), place)));
        levels.sort_by_cached_key(|file| places.get(&name_of(file)).copied().unwrap_or(usize::MAX));
        let manifest_fault = faults.finish().err().map(Box::new);
        Ok(Self { folder: folder.into(), levels, manifest, manifest_file, manifest_fault })
    }

    /// Fails with every fault of the manifest.
    pub fn check_manifest(&self) -> Result<()> {
        match (&self.manifest_file, &self.manifest_fault) {
            (Some(file), Some(fault)) => Err(located(file, Fault::clone(fault))),
            _ => Ok(()),
        }
    }

    /// What the manifest says, with the folder's name for a title if it gives none.
    pub fn info(&self) -> PackInfo {
        let mut info = self.manifest.info.clone();
        if info.title.is_empty() {
            info.title = self.folder.file_name().unwrap_or_default().to_string_lossy().into();
        }
        info
    }
}

/// The name of a file, in lower case.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What `path` is sorted by: its name in lower case, where numbers count as numbers.
fn sort_key(path: &Path) -> Vec<Vec<u8>> {
    let name = path.file_stem().unwrap_or_default().as_encoded_bytes().to_ascii_lowercase();
    let padded = |part: &[u8]| {
        let zeros =
            if part[0].is_ascii_digit() { SORTED_DIGITS.saturating_sub(part.len()) } else { 0 };
        [&vec![b'0'; zeros], part].concat()
    };
    name.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit())
        .map(padded)
        .collect()
}

/// What is in `folder` and not hidden, in the order of the names.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let shown =
        listing.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(shown.map(|entry| entry.path()));
    paths.sort_by_cached_key(|path| (sort_key(path), path.clone()));
    Ok(paths)
}

/// Whether a file of this name is taken for something other than a level.
pub fn is_reserved(path: &Path) -> bool {
    OTHER_FILES.contains(&name_of(path).as_str())
}

fn is_level(path: &Path) -> bool {
    let names_a_game =
        |text: String| Level::read(&text, &mut Faults::default()).text("game").is_some();
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
        && !path.is_dir()
        && (!is_reserved(path) || read(path).is_ok_and(names_a_game))
}

/// What a folder of levels holds.
#[derive(Clone, PartialEq, Eq)]
pub enum Entry {
    LoneLevel(PathBuf),
    Pack(Listing),
}

impl Entry {
    pub fn path(&self) -> &Path {
        match self {
            Self::LoneLevel(file) => file,
            Self::Pack(listing) => &listing.folder,
        }
    }

    pub fn levels(&self) -> &[PathBuf] {
        match self {
            Self::LoneLevel(file) => std::slice::from_ref(file),
            Self::Pack(listing) => &listing.levels,
        }
    }
}

/// The level files and the folders in `folder`, in the order of their names.
pub fn entries_under(folder: &Path) -> Result<Vec<Entry>> {
    let mut found = Vec::new();
    let mut level_count = 0;
    for path in entries(folder)? {
        let entry = if path.is_dir() {
            Listing::read(&path).ok().map(Entry::Pack)
        } else {
            is_level(&path).then_some(Entry::LoneLevel(path))
        };
        level_count += entry.as_ref().map_or(0, |entry| entry.levels().len());
        ensure!(
            level_count <= MOST_LEVELS,
            "{}: a folder holds at most {MOST_LEVELS} levels",
            folder.display()
        );
        found.extend(entry);
    }
    Ok(found)
}
