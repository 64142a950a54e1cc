//! The one reader of level files: `key: value` lines, then a grid with one character a tile.
//! Line ends, a byte-order mark, blank lines, spaces around a line and letter case do not matter,
//! and a line that starts with `;` is a comment.

use super::fault::Position;
use super::{Fault, Faults, Point, Size};
use std::collections::BTreeSet;

pub const MAX_LEVEL_BYTES: usize = 64 * 1024;
/// The most tiles across or down.
pub const MAX_GRID: usize = 128;
const FORMAT: &str = "1";
/// The most characters in a key's value.
pub const MAX_VALUE: usize = 120;
/// Stands where a faulty file has no tile.
pub(super) const HOLE: char = ' ';

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    key: String,
    key_at: Position,
    value: String,
    value_at: Position,
}

/// A level file that has been read: its keys, and its grid of tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    source: String,
    entries: Vec<Entry>,
    size: Size,
    tiles: Vec<u8>,
    rows: Vec<Position>,
}

impl Level {
    /// Reads what all games' files have in common.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let level = Self::read(text, &mut faults);
        faults.finish().map(|()| level)
    }

    /// Reads all that it can, and adds to `faults` what it cannot.
    pub(crate) fn read(text: &str, faults: &mut Faults) -> Self {
        let mut level = Self::default();
        let mut rows = Vec::new();
        if text.len() > MAX_LEVEL_BYTES {
            faults.add(Position::START.fault("a level file is at most 64 KiB"));
            return level;
        }
        level.source = text.into();
        for (index, line) in Self::lines(text).iter().enumerate() {
            let place = Position { line: index + 1, column: 1 }.right(indent(line));
            let line = line.trim();
            match line.split_once(':') {
                _ if line.is_empty() || line.starts_with(';') => {}
                Some(_) if !rows.is_empty() => faults
                    .add(place.fault("`key: value` lines go before the grid, and `:` is no tile")),
                Some((key, value)) => _ = faults.note(level.add_entry(key, value, place)),
                None if is_prose(line) => faults.add(place.fault(
                    "this is neither `key: value` nor a row of tiles. A comment starts with `;`",
                )),
                None => rows.push((place, Vec::from_iter(line.chars()))),
            }
        }
        for key in ["game", "format"].into_iter().filter(|key| level.text(key).is_none()) {
            faults.add(Position::START.fault(format!("the `{key}:` line is missing")));
        }
        if level.text("format").is_some_and(|format| format != FORMAT) {
            faults.add(level.fault_in("format", format!("this version reads format {FORMAT}")));
        }
        level.add_grid(rows, faults);
        level
    }

    /// The lines of a file, as faults number them.
    pub(crate) fn lines(text: &str) -> Vec<String> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        text.split_terminator(['\n', '\r']).map(String::from).collect()
    }

    fn add_entry(&mut self, key: &str, value: &str, place: Position) -> Result<(), Fault> {
        let value_at = place.right(key.chars().count() + 1 + indent(value));
        let key = key.trim().to_lowercase();
        let value = value.trim();
        if self.entry(&key).is_some() {
            return Err(place.fault(format!("`{key}` is given twice")));
        }
        if value.chars().count() > MAX_VALUE {
            return Err(value_at.fault(format!("a value is at most {MAX_VALUE} characters")));
        }
        let value = value.replace(char::is_control, " ");
        self.entries.push(Entry { key, key_at: place, value, value_at });
        Ok(())
    }

    fn add_grid(&mut self, rows: Vec<(Position, Vec<char>)>, faults: &mut Faults) {
        let too_large = rows.iter().find(|(_, row)| row.len() > MAX_GRID).or(rows.get(MAX_GRID));
        if let Some((place, _)) = too_large {
            return faults.add(place.fault(format!("a grid is at most {MAX_GRID} tiles each way")));
        }
        let widths = || rows.iter().map(|(_, row)| row.len());
        let Some(width) =
            widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count())
        else {
            return faults.add(self.fault("there is no grid after the `key: value` lines"));
        };
        self.size = Size::new(width as i32, rows.len() as i32);
        let mut reported = BTreeSet::new();
        for (place, mut row) in rows {
            for (column, mark) in
                row.iter_mut().enumerate().filter(|(_, mark)| !mark.is_ascii_graphic())
            {
                let cause = format!("{mark:?} is no tile: each is one visible ASCII character");
                if reported.insert(*mark) {
                    faults.add(place.right(column).fault(cause));
                }
                *mark = HOLE;
            }
            if row.len() != width {
                let cause = format!("ragged grid: this row has {} tiles, not {width}", row.len());
                faults.add(place.right(row.len().min(width)).fault(cause));
            }
            row.resize(width, HOLE);
            self.tiles.extend(row.iter().map(|&mark| mark.to_ascii_uppercase() as u8));
            self.rows.push(place);
        }
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// The text that it was read from.
    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    /// The value of `key`, as it was written.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.entry(key).map(|entry| entry.value.as_str())
    }

    /// Its `name`, or "Untitled".
    pub fn name(&self) -> &str {
        self.text("name").unwrap_or("Untitled")
    }

    /// One line about the level's idea, shown before play.
    pub fn hint(&self) -> &str {
        self.text("hint").unwrap_or_default()
    }

    /// What `word`, a part of the value of `key`, names among `choices`.
    pub fn word<T: Copy>(&self, key: &str, word: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
            self.fault_in(key, format!("unknown {key} `{word}`: use {}", names.join(", ")))
        })
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.key.as_str())
    }

    pub(super) fn fault_of_key(&self, key: &str, cause: String) -> Fault {
        self.entry(key).map_or(Position::START, |entry| entry.key_at).fault(cause)
    }

    pub(super) fn remove_key(&mut self, key: &str) {
        self.entries.retain(|entry| entry.key != key);
    }

    pub(super) fn set_tile(&mut self, at: Point, mark: char) {
        if let Some(index) = self.size.index(at) {
            self.tiles[index] = mark as u8;
        }
    }

    /// The line of `key`, counted from 0.
    pub(crate) fn line_of_key(&self, key: &str) -> Option<usize> {
        self.entry(key).map(|entry| entry.key_at.line - 1)
    }

    /// The line of each row, counted from 0.
    pub(crate) fn row_lines(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row.line - 1).collect()
    }

    /// The tile that `fault` points at, if it is in the grid.
    pub(crate) fn tile_of(&self, fault: &Fault) -> Option<Point> {
        let y = self.rows.iter().position(|row| row.line == fault.line)?;
        Some(Point::new(fault.column.checked_sub(self.rows[y].column)? as i32, y as i32))
    }

    /// The grid's size in tiles.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `at`, with letters in upper case.
    pub fn tile(&self, at: Point) -> Option<char> {
        self.size.index(at).map(|index| char::from(self.tiles[index]))
    }

    /// Every tile in reading order, with letters in upper case.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, char)> {
        self.size.points().zip(self.tiles.iter().map(|&tile| char::from(tile)))
    }

    /// The place of a tile that may stand once at most. `what` names it in the fault.
    pub fn at_most_one(&self, tile: char, what: &str) -> Result<Option<Point>, Fault> {
        let mut places = self.tiles().filter(|&(_, each)| each == tile).map(|(at, _)| at);
        let first = places.next();
        let mut faults = Faults::default();
        for at in places {
            faults.add(self.fault_at(at, format!("a second {what} (`{tile}`)")));
        }
        faults.finish().map(|()| first)
    }

    /// The place of a tile that must stand exactly once.
    pub fn exactly_one(&self, tile: char, what: &str) -> Result<Point, Fault> {
        let missing = || self.fault(format!("the grid has no {what} (`{tile}`)"));
        self.at_most_one(tile, what)?.ok_or_else(missing)
    }

    /// A fault of the grid as a whole.
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        self.fault_at(Point::ZERO, cause)
    }

    /// A fault of the tile at `at`.
    pub fn fault_at(&self, at: Point, cause: impl Into<String>) -> Fault {
        let row = self.rows.get(at.y as usize);
        row.map_or(Position::START, |row| row.right(at.x as usize)).fault(cause)
    }

    /// A fault in the value of `key`.
    pub fn fault_in(&self, key: &str, cause: impl Into<String>) -> Fault {
        self.entry(key).map_or(Position::START, |entry| entry.value_at).fault(cause)
    }
}

/// Whether `line` has several words, one of which has letters that no row of tiles would.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && BTreeSet::from_iter(word.bytes()).len() > 3
    };
    line.contains(' ') && line.split(' ').any(is_word)
}

fn indent(text: &str) -> usize {
    text.chars().take_while(|mark| mark.is_whitespace()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "game: snake\nformat: 1\nname: A: b\n#S#\n...\n";

    fn fault(text: &str) -> String {
        Level::parse(text).unwrap_err().to_string()
    }

    #[test]
    fn a_file_as_editors_save_it_reads_like_a_clean_one() {
        let clean = Level::parse(CLEAN).unwrap();
        let messy = "\u{feff}GAME : snake \r\n\r\nFormat:1\rName:\tA: b\r\n\r\n  #s# \t\r\n\n...";
        let messy = Level::parse(messy).unwrap();
        assert_eq!((messy.name(), messy.text("game")), ("A: b", Some("snake")));
        assert!(messy.tiles().eq(clean.tiles()));
        assert_eq!(messy.fault_at(Point::new(1, 0), "x").to_string(), "6:4: x");
    }

    #[test]
    fn faults_give_line_column_and_cause() {
        assert_eq!(fault(&format!("{CLEAN}..")), "6:3: ragged grid: this row has 2 tiles, not 3");
        assert!(fault(&format!("{CLEAN}. .")).starts_with("6:2: ' ' is no tile"));
        assert_eq!(fault("game: snake\nformat: 2\n."), "2:9: this version reads format 1");
        assert_eq!(fault("format: 1\n."), "1:1: the `game:` line is missing");
        assert_eq!(fault("game: a\nGame: b\nformat: 1\n."), "2:1: `game` is given twice");
        assert!(fault(&"\n".repeat(MAX_LEVEL_BYTES + 1)).contains("64 KiB"));
    }

    #[test]
    fn comments_go_anywhere_and_every_fault_is_found() {
        let noted = Level::parse("; a: b\ngame: snake\nformat: 1\n#S#\n  ;the floor\n...").unwrap();
        assert!(noted.tiles().eq(Level::parse(CLEAN).unwrap().tiles()));
        let faults = Level::parse("game: a\ngame: b\nformat: 1\n..\n...\n.é.\n....").unwrap_err();
        let places = Vec::from_iter(faults.all().iter().map(|fault| (fault.line, fault.column)));
        assert_eq!(places, [(2, 1), (4, 3), (6, 2), (7, 4)]);
    }

    #[test]
    fn text_from_the_file_cannot_drive_a_terminal() {
        let level = Level::parse("game: a\nformat: 1\nname: x\x1b[2Jy\n\x1b[1m: 1\n.").unwrap();
        assert_eq!(level.name(), "x [2Jy");
        assert!(!level.fault_of_key("", level.keys().collect()).cause.contains('\x1b'));
    }
}
