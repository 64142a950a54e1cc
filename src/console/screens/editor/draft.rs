//! The text of a level that is being edited. A change rewrites only the lines that it concerns,
//! so comments, blank lines and the order of keys stay.

use super::piece::Piece;
use crate::machine::{Cartridge, Faults, Level, Point, Rect, Schema, Size};
use std::collections::BTreeSet;

/// The text that a new level of `cartridge` starts as.
pub fn starter(cartridge: &Cartridge) -> &'static str {
    if cartridge.starter.is_empty() { cartridge.levels[0].text } else { cartridge.starter }
}

/// Whether two texts differ only in their line ends, and in spaces before those.
pub fn is_same_text(left: &str, right: &str) -> bool {
    let trimmed = |text| Level::lines(text).into_iter().map(|line| line.trim_end().to_owned());
    trimmed(left).eq(trimmed(right))
}

/// The level file `text`, with another name.
pub fn renamed_level(text: &str, name: &str) -> String {
    Draft::new(text.into(), Schema::new(&[], &[])).with_key("name", name).text
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub text: String,
    /// As much as can be read of the text.
    pub level: Level,
    schema: Schema,
}

impl Draft {
    pub fn new(text: String, schema: Schema) -> Self {
        Self { level: Level::read(&text, &mut Faults::default()), text, schema }
    }

    /// A copy with a grid that can be painted: rows of one length, and a tile in every place.
    pub fn squared(&self) -> Self {
        if self.level.size().area() == 0 {
            return self.clone();
        }
        let empty = self.schema.empty();
        self.with_rows(|rows| {
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            for row in rows {
                row.resize(width, empty);
                for mark in row.iter_mut().filter(|mark| !mark.is_ascii_graphic()) {
                    *mark = empty;
                }
            }
        })
    }

    /// A copy with `mark` at each of `places`. A tile that may stand only once moves to the last.
    pub fn painted(&self, mut places: &[Point], mark: char) -> Self {
        if places.is_empty() {
            return self.clone();
        }
        self.with_rows(|rows| {
            if let Some(marks) = self.marks_if_single(mark) {
                places = &places[places.len().saturating_sub(1)..];
                for old in
                    rows.iter_mut().flatten().filter(|old| marks.contains(old.to_ascii_uppercase()))
                {
                    *old = self.schema.empty();
                }
            }
            for at in places.iter().filter(|&&at| self.level.size().index(at).is_some()) {
                rows[at.y as usize][at.x as usize] = mark;
            }
        })
    }

    /// A copy with nothing in `area`.
    pub fn cleared(&self, area: Rect) -> Self {
        self.painted(&Vec::from_iter(area.points()), self.schema.empty())
    }

    /// A copy with `piece` laid at `corner`. A tile that may stand only once is left out of the
    /// piece if the level has it elsewhere.
    pub fn stamped(&self, piece: &Piece, corner: Point) -> Self {
        let area = Rect::at(corner, piece.size);
        let outside = self.level.tiles().filter(|&(at, _)| !area.contains(at));
        let marks_outside = BTreeSet::from_iter(outside.map(|(_, mark)| mark));
        let is_taken = |marks: &str| marks.chars().any(|mark| marks_outside.contains(&mark));
        self.with_rows(|rows| {
            for (offset, mark) in piece.tiles() {
                let at = corner + offset;
                if self.level.size().index(at).is_some() {
                    let is_second = self.marks_if_single(mark).is_some_and(is_taken);
                    rows[at.y as usize][at.x as usize] =
                        if is_second { self.schema.empty() } else { mark };
                }
            }
        })
    }

    /// A copy with the column or row of `at` doubled or taken out, as `step` is 1 or -1 along it.
    /// That keeps walls and floors whole. Gives None at the schema's limits.
    pub fn resized(&self, at: Point, step: Point) -> Option<Self> {
        let is_column = step.x != 0;
        let grows = step.x + step.y > 0;
        let length = |size: Size| if is_column { size.w } else { size.h };
        let present = length(self.level.size());
        let has_room = if grows {
            present < length(self.schema.most)
        } else {
            present > length(self.schema.least)
        };
        if !has_room || self.level.size().area() == 0 {
            return None;
        }
        let (x, y) = (at.x as usize, at.y as usize);
        let copy = |mark: char| {
            if self.marks_if_single(mark).is_some() { self.schema.empty() } else { mark }
        };
        Some(self.with_rows(|rows| match (is_column, grows) {
            (true, true) => {
                for row in rows {
                    row.insert(x + 1, copy(row[x]));
                }
            }
            (true, false) => {
                for row in rows {
                    row.remove(x);
                }
            }
            (false, true) => rows.insert(y + 1, rows[y].iter().copied().map(copy).collect()),
            (false, false) => _ = rows.remove(y),
        }))
    }

    /// A copy with `key` set to `value`, or without it if that is empty.
    pub fn with_key(&self, key: &str, value: &str) -> Self {
        let mut lines = Level::lines(&self.text);
        let line = format!("{key}: {}", value.trim());
        match (self.level.line_of_key(key), value.trim().is_empty()) {
            (Some(index), true) => _ = lines.remove(index),
            (Some(index), false) => lines[index] = line,
            (None, true) => {}
            (None, false) => {
                let grid_start = self.level.row_lines().first().map_or(lines.len(), |&first| first);
                let is_key =
                    |line: &String| line.contains(':') && !line.trim_start().starts_with(';');
                let last_key = lines[..grid_start].iter().rposition(is_key);
                lines.insert(last_key.map_or(0, |index| index + 1), line);
            }
        }
        self.with_lines(lines)
    }

    /// The place and the mark of the player's start. That is the tile called "start", or in a game
    /// with none the first that a level has only one of.
    pub fn start(&self) -> Option<(Point, char)> {
        let singles = self.schema.tiles.iter().filter(|tile| tile.single);
        let start = singles.min_by_key(|tile| tile.name != "start")?;
        self.level.tiles().find(|&(_, mark)| start.marks.contains(mark))
    }

    /// The level's name, unless it has yet to be given one.
    pub fn given_name(&self) -> Option<&str> {
        Some(self.level.name()).filter(|name| !["", "Untitled"].contains(name))
    }

    /// The lines above the grid.
    pub fn head(&self) -> String {
        let grid_start = self.level.row_lines().first().map_or(usize::MAX, |&first| first);
        Level::lines(&self.text).into_iter().take(grid_start).map(|line| line + "\n").collect()
    }

    /// All marks of the tile that `mark` stands for, if a level has one of it at most.
    fn marks_if_single(&self, mark: char) -> Option<&'static str> {
        let (_, tile) = self
            .schema
            .marks()
            .find(|(own, tile)| own.eq_ignore_ascii_case(&mark) && tile.single)?;
        Some(tile.marks)
    }

    fn with_rows(&self, edit: impl FnOnce(&mut Vec<Vec<char>>)) -> Self {
        let mut lines = Level::lines(&self.text);
        let row_lines = self.level.row_lines();
        let old_rows = Vec::from_iter(
            row_lines.iter().map(|&index| Vec::from_iter(lines[index].trim().chars())),
        );
        let mut rows = old_rows.clone();
        edit(&mut rows);
        // A row that has come or gone is the first that differs, and comments stay with the others.
        let first_changed = old_rows.iter().zip(&rows).take_while(|(old, new)| old == new).count();
        if rows.len() > old_rows.len() {
            lines.insert(row_lines[first_changed - 1] + 1, String::from_iter(&rows[first_changed]));
        } else if rows.len() < old_rows.len() {
            lines.remove(row_lines[first_changed]);
        } else {
            for (&index, row) in row_lines.iter().zip(rows) {
                let indent = lines[index].len() - lines[index].trim_start().len();
                lines[index].replace_range(indent.., &String::from_iter(row));
            }
        }
        self.with_lines(lines)
    }

    /// It keeps the byte order mark and the line ends that the text has.
    fn with_lines(&self, lines: Vec<String>) -> Self {
        let line_end =
            ["\r\n", "\r"].into_iter().find(|end| self.text.contains(end)).unwrap_or("\n");
        let mark = if self.text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        Self::new(format!("{mark}{}{line_end}", lines.join(line_end)), self.schema)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Tile;

    const TILES: &[Tile] = &[
        Tile::new(".", "floor", ""),
        Tile::new("#", "wall", ""),
        Tile::new("S", "start", "").single(),
    ];
    const TEXT: &str = "; mine\ngame: a\nformat: 1\n\n###\n; the hall\n#s.\n###\n; end\n";

    fn draft() -> Draft {
        Draft::new(TEXT.into(), Schema::new(TILES, &[]))
    }

    #[test]
    fn edits_keep_comments_and_move_a_single_tile() {
        let edited = draft().painted(&[Point::new(2, 1)], 'S').with_key("name", "A: b");
        assert_eq!(edited.text, TEXT.replace("#s.", "#.S").replace("1\n", "1\nname: A: b\n"));
        assert_eq!(edited.with_key("name", " ").text, TEXT.replace("#s.", "#.S"));
    }

    #[test]
    fn resizing_copies_walls_but_no_start_and_can_be_taken_back() {
        let start = Point::new(1, 1);
        let down = Point::new(0, 1);
        let right = Point::new(1, 0);
        let grown = draft().resized(start, down).unwrap().resized(start, right).unwrap();
        assert!(grown.text.contains("####\n; the hall\n#s..\n#...\n####\n; end"), "{}", grown.text);
        let shrunk =
            grown.resized(Point::new(2, 2), -down).unwrap().resized(Point::new(2, 1), -right);
        assert_eq!(shrunk.unwrap().text, TEXT);
    }

    #[test]
    fn edits_keep_the_line_ends_and_the_byte_order_mark() {
        let from_windows = format!("\u{feff}{}", TEXT.replace('\n', "\r\n"));
        let edited = Draft::new(from_windows.clone(), Schema::new(TILES, &[]))
            .painted(&[Point::new(2, 1)], '#');
        assert_eq!(edited.text, from_windows.replace("#s.", "#s#"));
    }

    #[test]
    fn a_ragged_grid_is_squared_without_losing_a_tile() {
        let ragged = Draft::new("game: a\n##\n# #S\n#".into(), Schema::new(TILES, &[]));
        assert_eq!(ragged.squared().text, "game: a\n##..\n#.#S\n#...\n");
    }
}
