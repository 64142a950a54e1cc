//! Divides an asset file into sections.

use super::file::{AssetError, AssetFile, Location};
use super::lines::{Heading, Line, Lines, NAME_RULE, is_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Palette,
    Sprite,
    Text,
    Tune,
}

/// A heading and the lines under it.
pub struct Section {
    pub kind: Kind,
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

pub fn read_sections(file: AssetFile) -> Result<Vec<Section>, AssetError> {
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

pub fn check_names_differ(sections: &[Section]) -> Result<(), AssetError> {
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
