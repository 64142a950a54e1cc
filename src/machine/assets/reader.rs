//! Divides a game's asset files into sections, and reads each by its kind.

use super::lines::{Heading, Line, Lines, is_name};
use super::{AssetError, AssetFile, Location, Palette, Sheet};
use std::collections::BTreeMap;

pub const NAME_RULE: &str = "a name is a lower-case letter, and then letters, digits, - or _";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Palette,
    Sprite,
    Text,
    Tune,
}

/// A heading and the lines under it.
pub struct Section {
    kind: Kind,
    pub name: &'static str,
    pub location: Location,
    /// The `palette:` line at the top of its file.
    pub default_palettes: Option<Line>,
    /// The lines under the heading, and then those under each `[more]`.
    pub blocks: Vec<Block>,
}

pub struct Block {
    /// Of the heading or the `[more]`.
    pub location: Location,
    pub lines: Vec<Line>,
}

#[derive(Debug, Default)]
pub struct Contents {
    pub palettes: BTreeMap<&'static str, Palette>,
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
            let palette = Palette::read(section, &contents.palettes)?;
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

fn read_sections(file: AssetFile) -> Result<Vec<Section>, AssetError> {
    let mut sections: Vec<Section> = Vec::new();
    let mut default_palettes = None;
    let mut lines = Lines::new(file);
    while let Some(line) = lines.next_line() {
        let location = line.location;
        let block = Block { location, lines: Vec::new() };
        if line.text == "[more]" {
            match sections.last_mut() {
                Some(section) if matches!(section.kind, Kind::Sprite | Kind::Text) => {
                    section.blocks.push(block);
                }
                _ => return Err(location.error("[more] belongs in a sprite or a text")),
            }
        } else if line.is_heading() {
            let (kind, name) = read_heading(line)?;
            sections.push(Section { kind, name, location, default_palettes, blocks: vec![block] });
        } else if let Some(block) = sections.last_mut().and_then(|last| last.blocks.last_mut()) {
            block.lines.push(line);
        } else if default_palettes.is_none()
            && line.setting().is_some_and(|setting| setting.key == "palette")
        {
            default_palettes = Some(line);
        } else {
            return Err(location.error("only one `palette:` may come before the first heading"));
        }
    }
    Ok(sections)
}

fn read_heading(line: Line) -> Result<(Kind, &'static str), AssetError> {
    let Some(Heading { kind, name }) = line.heading() else {
        return Err(line.location.error("a heading ends with ]"));
    };
    let kind = match kind {
        "palette" => Kind::Palette,
        "sprite" => Kind::Sprite,
        "text" => Kind::Text,
        "tune" => Kind::Tune,
        _ => {
            let cause = format!("`{kind}` is not palette, sprite, text or tune");
            return Err(line.location.error(cause));
        }
    };
    if !is_name(name) {
        return Err(line.location.error(format!("`{name}` is not a name: {NAME_RULE}")));
    }
    Ok((kind, name))
}

fn check_names_differ(sections: &[Section]) -> Result<(), AssetError> {
    for (index, section) in sections.iter().enumerate() {
        let is_same = |other: &&Section| other.kind == section.kind && other.name == section.name;
        if let Some(first) = sections[..index].iter().find(is_same) {
            let Location { path, line } = first.location;
            let cause = format!("`{}` is already defined at {path}:{line}", section.name);
            return Err(section.location.error(cause));
        }
    }
    Ok(())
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
