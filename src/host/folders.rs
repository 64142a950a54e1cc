//! Where things are kept.

use anyhow::{Context, Result};
use std::path::PathBuf;

pub fn data_folder() -> Result<PathBuf> {
    let chosen = std::env::var_os("HALFBLOCK_DATA").filter(|folder| !folder.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "halfblock")?.data_dir().into());
    chosen.map(PathBuf::from).or_else(usual).context("no home folder: set HALFBLOCK_DATA")
}
