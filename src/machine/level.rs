//! The one reader of level files: `key: value` lines, then a grid with one character a tile.
//! Line ends, a byte-order mark, blank lines, spaces around a line and letter case do not matter.

use super::{Point, Size};

pub const MAX_LEVEL_BYTES: usize = 64 * 1024;
/// The most tiles across or down.
pub const MAX_GRID: usize = 128;
const FORMAT: &str = "1";
const MAX_TEXT: usize = 120;

/// What is wrong with a level, and where. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct Fault {
    /// Of the file.
    pub line: usize,
    /// In characters.
    pub column: usize,
    /// In plain words, with no control characters.
    pub cause: String,
    /// The others that were found with it.
    more: Vec<Fault>,
}

impl Fault {
    /// It and the others that were found with it, in the order of the file.
    pub fn all(mut self) -> Vec<Self> {
        let mut all = std::mem::take(&mut self.more);
        all.insert(0, self);
        all
    }
}

/// Collects faults, so that a level's maker hears of them all at once.
#[derive(Clone, Debug, Default)]
pub struct Faults(Vec<Fault>);

impl Faults {
    /// Adds `fault`.
    pub fn add(&mut self, fault: Fault) {
        self.0.extend(fault.all());
    }

    /// Gives the value of `result`, or else adds its fault.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.add(fault)).ok()
    }

    /// Fails with all of them, if there are any.
    pub fn finish(mut self) -> Result<(), Fault> {
        self.0.sort_by_key(|fault| (fault.line, fault.column));
        self.0.dedup();
        let mut all = self.0.into_iter();
        all.next().map_or(Ok(()), |first| Err(Fault { more: all.collect(), ..first }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Position {
    line: usize,
    column: usize,
}

impl Position {
    const START: Self = Self { line: 1, column: 1 };

    fn right(self, columns: usize) -> Self {
        Self { column: self.column + columns, ..self }
    }

    fn fault(self, cause: impl Into<String>) -> Fault {
        // Causes quote the file, which must not be able to drive the terminal that shows them.
        let cause = cause.into().replace(char::is_control, "?");
        Fault { line: self.line, column: self.column, cause, more: Vec::new() }
    }
}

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
    entries: Vec<Entry>,
    size: Size,
    tiles: Vec<u8>,
    rows: Vec<Position>,
}

impl Level {
    /// Reads what all games' files have in common.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        if text.len() > MAX_LEVEL_BYTES {
            return Err(Position::START.fault("a level file is at most 64 KiB"));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut level = Self::default();
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            let place = Position { line: index + 1, column: 1 }.right(indent(line));
            match line.trim() {
                "" => {}
                line => match line.split_once(':') {
                    Some((key, value)) => level.add_entry(key, value, place)?,
                    None => level.add_row(line, place)?,
                },
            }
        }
        for key in ["game", "format"] {
            if level.text(key).is_none() {
                return Err(Position::START.fault(format!("the `{key}:` line is missing")));
            }
        }
        if level.text("format") != Some(FORMAT) {
            return Err(level.fault_in("format", format!("this version reads format {FORMAT}")));
        }
        if level.rows.is_empty() {
            return Err(level.fault("there is no grid after the `key: value` lines"));
        }
        Ok(level)
    }

    fn add_entry(&mut self, key: &str, value: &str, place: Position) -> Result<(), Fault> {
        if !self.rows.is_empty() {
            return Err(place.fault("`key: value` lines go before the grid, and `:` is no tile"));
        }
        let value_at = place.right(key.chars().count() + 1 + indent(value));
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        if self.entry(&key).is_some() {
            return Err(place.fault(format!("`{key}` is given twice")));
        }
        if value.chars().count() > MAX_TEXT {
            return Err(value_at.fault(format!("a value is at most {MAX_TEXT} characters")));
        }
        let value = value.replace(char::is_control, " ");
        self.entries.push(Entry { key, key_at: place, value, value_at });
        Ok(())
    }

    fn add_row(&mut self, row: &str, place: Position) -> Result<(), Fault> {
        if let Some((column, mark)) = row.chars().enumerate().find(|(_, c)| !c.is_ascii_graphic()) {
            let cause = format!("{mark:?} is no tile: each is one visible ASCII character");
            return Err(place.right(column).fault(cause));
        }
        if row.len() > MAX_GRID || self.rows.len() == MAX_GRID {
            return Err(place.fault(format!("a grid is at most {MAX_GRID} tiles each way")));
        }
        let width = if self.rows.is_empty() { row.len() } else { self.size.w as usize };
        if row.len() != width {
            let cause = format!("ragged grid: this row has {} tiles, the first {width}", row.len());
            return Err(place.right(row.len().min(width)).fault(cause));
        }
        self.tiles.extend(row.bytes().map(|tile| tile.to_ascii_uppercase()));
        self.rows.push(place);
        self.size = Size::new(width as i32, self.rows.len() as i32);
        Ok(())
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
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

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.key.as_str())
    }

    pub(super) fn fault_of_key(&self, key: &str, cause: String) -> Fault {
        self.entry(key).map_or(Position::START, |entry| entry.key_at).fault(cause)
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
        match (places.next(), places.next()) {
            (_, Some(second)) => Err(self.fault_at(second, format!("a second {what} (`{tile}`)"))),
            (first, None) => Ok(first),
        }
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
        assert_eq!(
            fault(&format!("{CLEAN}..")),
            "6:3: ragged grid: this row has 2 tiles, the first 3"
        );
        assert!(fault(&format!("{CLEAN}. .")).starts_with("6:2: ' ' is no tile"));
        assert_eq!(fault("game: snake\nformat: 2\n."), "2:9: this version reads format 1");
        assert_eq!(fault("format: 1\n."), "1:1: the `game:` line is missing");
        assert_eq!(fault("game: a\nGame: b"), "2:1: `game` is given twice");
        assert!(fault(&"\n".repeat(MAX_LEVEL_BYTES + 1)).contains("64 KiB"));
    }

    #[test]
    fn text_from_the_file_cannot_drive_a_terminal() {
        let level = Level::parse("game: a\nformat: 1\nname: x\x1b[2Jy\n\x1b[1m: 1\n.").unwrap();
        assert_eq!(level.name(), "x [2Jy");
        assert!(!level.fault_of_key("", level.keys().collect()).cause.contains('\x1b'));
    }
}
