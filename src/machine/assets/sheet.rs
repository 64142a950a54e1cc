//! A `[sprite]` section: frames drawn in marks, and the palettes that colour them.

use super::file::{AssetError, Location};
use super::lines::{Line, NAME_RULE, Setting, is_mark, is_name};
use super::palette::Palette;
use super::section::Section;
use crate::machine::{Color, Point, Size, Sprite};
use std::collections::BTreeMap;
use std::sync::Arc;

const TRANSPARENT: char = '.';

#[derive(Clone, Debug)]
struct Row {
    location: Location,
    marks: &'static str,
}

/// One frame of a sprite as it is written: a rectangle of marks.
#[derive(Clone, Debug)]
pub struct Drawing {
    rows: Vec<Row>,
    /// The marks of its sheet's palettes. Where a mark is listed twice, the first counts.
    colors: Arc<[(char, Color)]>,
}

impl Drawing {
    /// In marks.
    pub fn size(&self) -> Size {
        Size::new(self.rows[0].marks.len() as i32, self.rows.len() as i32)
    }

    /// Its marks, a row at a time from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &'static str> + ExactSizeIterator {
        self.rows.iter().map(|row| row.marks)
    }

    /// The mark at `at`, unless that is `.` or outside.
    pub fn mark(&self, at: Point) -> Option<char> {
        let row = self.rows.get(usize::try_from(at.y).ok()?)?;
        let mark = *row.marks.as_bytes().get(usize::try_from(at.x).ok()?)?;
        Some(char::from(mark)).filter(|&mark| mark != TRANSPARENT)
    }

    /// What each mark means to the game, in the order of [`Size::points`]. `meaning` is asked
    /// about `.` too.
    ///
    /// # Panics
    /// If `meaning` gives None.
    pub fn convert<T>(&self, mut meaning: impl FnMut(char) -> Option<T>) -> Vec<T> {
        let mut values = Vec::with_capacity(self.size().area());
        for row in &self.rows {
            for mark in row.marks.chars() {
                match meaning(mark) {
                    Some(value) => values.push(value),
                    None => row.location.panic(format!("the game does not know the mark `{mark}`")),
                }
            }
        }
        values
    }

    /// Painted in its palettes.
    pub fn sprite(&self) -> Sprite {
        self.sprite_with(&[])
    }

    /// Painted in `colors`, and in its palettes for the marks that `colors` lacks.
    ///
    /// # Panics
    /// If a mark is in neither.
    pub fn sprite_with(&self, colors: &[(char, Color)]) -> Sprite {
        let pixels = self.convert(|mark| {
            if mark == TRANSPARENT {
                return Some(None);
            }
            color_of(mark, colors).or_else(|| color_of(mark, &self.colors)).map(Some)
        });
        let size = self.size();
        Sprite::from_fn(size, |at| pixels[size.index(at)?])
    }

    /// Panics with the file and line of its first row, for a rule of the game's own that it breaks.
    #[track_caller]
    pub fn reject(&self, cause: &str) -> ! {
        self.rows[0].location.panic(cause)
    }
}

/// The frames of one sprite. There is at least one.
#[derive(Clone, Debug)]
pub struct Sheet {
    name: &'static str,
    location: Location,
    frames: Vec<Drawing>,
    /// One for each frame, or none at all.
    frame_names: Vec<&'static str>,
}

impl Sheet {
    /// From left to right, and then from the top down.
    pub fn frames(&self) -> &[Drawing] {
        &self.frames
    }

    /// The frame that the `frames:` line calls `name`.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn frame(&self, name: &str) -> &Drawing {
        match self.frame_names.iter().position(|&frame_name| frame_name == name) {
            Some(index) => &self.frames[index],
            None => self.location.panic(format!("[sprite {}] has no frame `{name}`", self.name)),
        }
    }

    /// Every frame, painted in its palettes.
    pub fn sprites(&self) -> Vec<Sprite> {
        self.sprites_with(&[])
    }

    /// Every frame, painted as [`Drawing::sprite_with`] does.
    pub fn sprites_with(&self, colors: &[(char, Color)]) -> Vec<Sprite> {
        self.frames.iter().map(|frame| frame.sprite_with(colors)).collect()
    }

    /// Its `N` frames, painted in its palettes.
    ///
    /// # Panics
    /// If it has another number of frames.
    #[track_caller]
    pub fn array<const N: usize>(&self) -> [Sprite; N] {
        self.array_with(&[])
    }

    /// Its `N` frames, painted as [`Drawing::sprite_with`] does.
    ///
    /// # Panics
    /// If it has another number of frames.
    #[track_caller]
    pub fn array_with<const N: usize>(&self, colors: &[(char, Color)]) -> [Sprite; N] {
        let count = self.frames.len();
        if count != N {
            let name = self.name;
            self.location.panic(format!("[sprite {name}] has {count} frames, and needs {N}"));
        }
        std::array::from_fn(|index| self.frames[index].sprite_with(colors))
    }

    pub(super) fn read(
        section: &Section,
        palettes: &BTreeMap<&str, Palette>,
    ) -> Result<Self, AssetError> {
        let first_block = &section.blocks[0].lines;
        let setting_count = first_block.iter().take_while(|line| line.setting().is_some()).count();
        let settings = Settings::read(&first_block[..setting_count])?;
        let colors = match settings.palettes.or(section.default_palettes) {
            Some(line) => Some(read_palettes(line, palettes)?),
            None => None,
        };

        let mut frames = Vec::new();
        for (index, block) in section.blocks.iter().enumerate() {
            let lines = if index == 0 { &block.lines[setting_count..] } else { &block.lines };
            if lines.is_empty() {
                return Err(block.location.error("there are no rows under this heading"));
            }
            for line in lines {
                check_marks(line, colors.as_deref())?;
            }
            for rows in split_frames(lines)? {
                frames.push(Drawing { rows, colors: colors.clone().unwrap_or_default() });
            }
        }

        let frame_names = match settings.frame_names {
            Some(line) => read_frame_names(line, frames.len())?,
            None => Vec::new(),
        };
        Ok(Self { name: section.name, location: section.location, frames, frame_names })
    }
}

/// The lines between a sprite's heading and its rows.
#[derive(Default)]
struct Settings {
    palettes: Option<Line>,
    frame_names: Option<Line>,
}

impl Settings {
    fn read(lines: &[Line]) -> Result<Self, AssetError> {
        let mut settings = Self::default();
        for &line in lines {
            let key = line.setting().map_or("", |setting| setting.key);
            let slot = match key {
                "palette" => &mut settings.palettes,
                "frames" => &mut settings.frame_names,
                _ => return Err(line.location.error(format!("`{key}` is not palette or frames"))),
            };
            if slot.is_some() {
                return Err(line.location.error(format!("`{key}` is given twice")));
            }
            *slot = Some(line);
        }
        Ok(settings)
    }
}

fn words_of_setting(line: Line) -> impl Iterator<Item = &'static str> {
    line.setting().map_or("", |Setting { value, .. }| value).split_ascii_whitespace()
}

fn read_palettes(
    line: Line,
    palettes: &BTreeMap<&str, Palette>,
) -> Result<Arc<[(char, Color)]>, AssetError> {
    let mut colors = Vec::new();
    for name in words_of_setting(line) {
        let Some(palette) = palettes.get(name) else {
            return Err(line.location.error(format!("there is no [palette {name}]")));
        };
        colors.extend(palette.marks());
    }
    Ok(colors.into())
}

fn read_frame_names(line: Line, frame_count: usize) -> Result<Vec<&'static str>, AssetError> {
    let mut names = Vec::new();
    for name in words_of_setting(line) {
        if !is_name(name) {
            return Err(line.location.error(format!("`{name}` is not a name: {NAME_RULE}")));
        }
        if names.contains(&name) {
            return Err(line.location.error(format!("two frames are called `{name}`")));
        }
        names.push(name);
    }
    if names.len() != frame_count {
        let cause = format!("there are {} names for {frame_count} frames", names.len());
        return Err(line.location.error(cause));
    }
    Ok(names)
}

/// A sprite with no palette may use any mark, because the game says what they mean.
fn check_marks(line: &Line, colors: Option<&[(char, Color)]>) -> Result<(), AssetError> {
    for mark in line.text.chars().filter(|&mark| mark != TRANSPARENT && !mark.is_ascii_whitespace())
    {
        if !is_mark(mark) {
            return Err(line.location.error(format!("{mark:?} cannot be a mark")));
        }
        if colors.is_some_and(|colors| color_of(mark, colors).is_none()) {
            return Err(line.location.error(format!("the mark `{mark}` is not in the palette")));
        }
    }
    Ok(())
}

/// Takes apart frames that stand side by side. The first line sets their number and widths.
fn split_frames(lines: &[Line]) -> Result<Vec<Vec<Row>>, AssetError> {
    let first = lines[0].location.line;
    let widths: Vec<usize> = lines[0].text.split_ascii_whitespace().map(str::len).collect();
    let mut frames = vec![Vec::with_capacity(lines.len()); widths.len()];
    for &Line { location, text, .. } in lines {
        let count = text.split_ascii_whitespace().count();
        if count != widths.len() {
            let cause =
                format!("this row has {count} frames, and line {first} has {}", widths.len());
            return Err(location.error(cause));
        }
        for (index, marks) in text.split_ascii_whitespace().enumerate() {
            if marks.len() != widths[index] {
                return Err(location.error(format!(
                    "frame {} is {} wide here, and {} wide on line {first}",
                    index + 1,
                    marks.len(),
                    widths[index]
                )));
            }
            frames[index].push(Row { location, marks });
        }
    }
    Ok(frames)
}

fn color_of(mark: char, colors: &[(char, Color)]) -> Option<Color> {
    colors.iter().find(|&&(listed, _)| listed == mark).map(|&(_, color)| color)
}
