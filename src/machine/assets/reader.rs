//! Reads each section of a game's asset files by its kind.

use super::file::{AssetError, AssetFile};
use super::lines::Line;
use super::palette::Palette;
use super::section::{Block, Kind, check_names_differ, read_sections};
use super::sheet::Sheet;
use crate::machine::ScenePalette;
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Contents {
    pub palettes: BTreeMap<&'static str, Palette>,
    pub scene_palette: ScenePalette,
    pub sheets: BTreeMap<&'static str, Sheet>,
    pub texts: BTreeMap<&'static str, Vec<Vec<&'static str>>>,
}

impl Contents {
    pub fn read(files: &[AssetFile]) -> Result<Self, AssetError> {
        let mut sections = Vec::new();
        for &file in files {
            sections.extend(read_sections(file)?);
        }
        check_names_differ(&sections)?;

        // Palettes come first, so that a sprite can use one from anywhere.
        let mut contents = Self::default();
        for section in sections.iter().filter(|section| section.kind == Kind::Palette) {
            let palette = Palette::read(section, &contents.palettes, &mut contents.scene_palette)?;
            contents.palettes.insert(section.name, palette);
        }
        for section in &sections {
            match section.kind {
                Kind::Sprite => {
                    contents.sheets.insert(section.name, Sheet::read(section, &contents.palettes)?);
                }
                Kind::Text => {
                    let frames = section.blocks.iter().map(read_text).collect::<Result<_, _>>()?;
                    contents.texts.insert(section.name, frames);
                }
                // The palettes are read above, and the tunes by the compiler.
                Kind::Palette | Kind::Tune => {}
            }
        }
        Ok(contents)
    }
}

/// Reads one frame of ASCII art. The bar before each line lets it start with any character.
fn read_text(block: &Block) -> Result<Vec<&'static str>, AssetError> {
    if block.lines.is_empty() {
        return Err(block.location.error("there are no lines under this heading"));
    }
    let without_bar = |line: &Line| match line.text.strip_prefix('|') {
        Some(text) if text.chars().all(|letter| matches!(letter, ' '..='~')) => Ok(text),
        Some(_) => Err(line.location.error("a text may hold only printable ASCII and spaces")),
        None => Err(line.location.error("each line of a text starts with |")),
    };
    block.lines.iter().map(without_bar).collect()
}
