//! What commands call a pack.

use crate::run::Pack;
use crate::text;
use anyhow::anyhow;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// Words of letters and digits in lower case, with a hyphen between each two. So it is safe in a
/// command, in the name of a board and as the name of a folder, whoever has chosen it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PackName(String);

impl PackName {
    /// Takes `text` only if all of it can be kept, in any letter case.
    pub fn parse(text: &str) -> Result<Self, String> {
        let name = Self::like(text);
        if name.0 == text.to_lowercase() {
            Ok(name)
        } else {
            Err(format!("a pack's name is up to 40 letters, digits and hyphens, such as `{name}`"))
        }
    }

    /// The name that follows a title, or the name of a folder or of a level's file.
    pub fn like(text: &str) -> Self {
        let text = text.to_lowercase();
        let slug = text::slug(text.strip_suffix(".txt").unwrap_or(&text));
        Self(if slug.is_empty() { "untitled".into() } else { slug })
    }

    /// The name of the pack in the folder or the level's file at `path`.
    pub fn of_path(path: &Path) -> Self {
        Self::like(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for PackName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

fn keys(packs: &[Arc<Pack>]) -> impl Iterator<Item = &str> {
    packs.iter().filter_map(|pack| pack.key.as_deref())
}

/// The packs that somebody means by `typed`. There are several if their folder has levels for
/// several games or modes.
pub fn packs_named(packs: &[Arc<Pack>], typed: &str) -> Vec<Arc<Pack>> {
    let name = PackName::like(typed);
    let exact = keys(packs).find(|&key| key == typed);
    let Some(key) = exact.or_else(|| keys(packs).find(|key| PackName::like(key) == name)) else {
        return Vec::new();
    };
    packs.iter().filter(|pack| pack.key.as_deref() == Some(key)).cloned().collect()
}

/// What to type for each key of `packs`: its name, or the key itself if others have that name too.
pub fn typed_names(packs: &[Arc<Pack>]) -> BTreeMap<&str, String> {
    let mut keys_by_name = BTreeMap::<_, BTreeSet<_>>::new();
    for key in keys(packs) {
        keys_by_name.entry(PackName::like(key)).or_default().insert(key);
    }
    let mut typed_names = BTreeMap::new();
    for (name, keys) in &keys_by_name {
        for &key in keys {
            let typed = if keys.len() == 1 { name.as_str() } else { key };
            typed_names.insert(key, shlex::try_quote(typed).unwrap_or_default().into());
        }
    }
    typed_names
}

pub fn no_such_pack(typed: &str) -> anyhow::Error {
    anyhow!("no pack is called {typed}: `levels` lists those that there are")
}
