//! The text of a level that is being edited. A change rewrites only the lines that it concerns,
//! so comments, blank lines and the order of keys stay.

use crate::machine::{Faults, Level, Point, Schema, Size};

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

    /// The same with a grid that can be painted: rows of one length, and a tile in every place.
    pub fn squared(&self) -> Self {
        let empty = self.schema.empty();
        if self.level.size().area() == 0 {
            return self.clone();
        }
        self.with_rows(|rows| {
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            for row in rows {
                row.iter_mut().filter(|mark| !mark.is_ascii_graphic()).for_each(|it| *it = empty);
                row.resize(width, empty);
            }
        })
    }

    /// The same with `mark` at each of `places`. A tile that may stand only once moves to the last.
    pub fn painted(&self, places: &[Point], mark: char) -> Self {
        let (single, empty) = (self.single(mark), self.schema.empty());
        self.with_rows(|rows| {
            let old =
                rows.iter_mut().flatten().filter(|it| single.contains(it.to_ascii_uppercase()));
            old.for_each(|it| *it = empty);
            let places =
                &places[if single.is_empty() { 0 } else { places.len().saturating_sub(1) }..];
            for at in places.iter().filter(|&&at| self.level.size().index(at).is_some()) {
                rows[at.y as usize][at.x as usize] = mark;
            }
        })
    }

    /// The same with the column or row of `at` doubled or taken out, as `step` is 1 or -1 along it.
    /// That keeps walls and floors whole. Gives None at the schema's limits.
    pub fn resized(&self, at: Point, step: Point) -> Option<Self> {
        let (Size { w, h }, Schema { least, most, .. }) = (self.level.size(), self.schema);
        let (length, least, most) =
            if step.x != 0 { (w, least.w, most.w) } else { (h, least.h, most.h) };
        let grows = step.x + step.y > 0;
        let (x, y) = (at.x as usize, at.y as usize);
        let copy =
            |mark: char| if self.single(mark).is_empty() { mark } else { self.schema.empty() };
        (if grows { length < most } else { length > least }).then(|| {
            self.with_rows(|rows| match (step.x != 0, grows) {
                (true, true) => rows.iter_mut().for_each(|row| row.insert(x + 1, copy(row[x]))),
                (true, false) => rows.iter_mut().for_each(|row| _ = row.remove(x)),
                (false, true) => rows.insert(y + 1, rows[y].iter().copied().map(copy).collect()),
                (false, false) => _ = rows.remove(y),
            })
        })
    }

    /// The same with `key` set to `value`, or without it if that is empty.
    pub fn with_key(&self, key: &str, value: &str) -> Self {
        let (mut lines, line) = (Level::lines(&self.text), format!("{key}: {}", value.trim()));
        let grid = self.level.row_lines().first().map_or(lines.len(), |&first| first);
        let is_key = |line: &String| line.contains(':') && !line.trim_start().starts_with(';');
        match (self.level.line_of_key(key), value.trim().is_empty()) {
            (Some(at), true) => _ = lines.remove(at),
            (Some(at), false) => lines[at] = line,
            (None, true) => {}
            (None, false) => {
                lines.insert(lines[..grid].iter().rposition(is_key).map_or(0, |it| it + 1), line)
            }
        }
        self.with_lines(lines)
    }

    /// The lines above the grid.
    pub fn head(&self) -> String {
        let grid = self.level.row_lines().first().map_or(usize::MAX, |&first| first);
        Level::lines(&self.text).into_iter().take(grid).map(|line| line + "\n").collect()
    }

    /// All marks of the tile that `mark` stands for, if a level has one of it at most.
    fn single(&self, mark: char) -> &'static str {
        let tile =
            self.schema.marks().find(|(own, tile)| own.eq_ignore_ascii_case(&mark) && tile.single);
        tile.map_or("", |(_, tile)| tile.marks)
    }

    fn with_rows(&self, edit: impl FnOnce(&mut Vec<Vec<char>>)) -> Self {
        let (mut lines, places) = (Level::lines(&self.text), self.level.row_lines());
        let old = Vec::from_iter(places.iter().map(|&at| Vec::from_iter(lines[at].trim().chars())));
        let mut rows = old.clone();
        edit(&mut rows);
        // A row that has come or gone is the first that differs, and comments stay with the others.
        let first = old.iter().zip(&rows).take_while(|(old, new)| old == new).count();
        if rows.len() > old.len() {
            lines.insert(places[first - 1] + 1, String::from_iter(&rows[first]));
        } else if rows.len() < old.len() {
            lines.remove(places[first]);
        } else {
            for (&at, row) in places.iter().zip(rows) {
                let indent = lines[at].len() - lines[at].trim_start().len();
                lines[at].replace_range(indent.., &String::from_iter(row));
            }
        }
        self.with_lines(lines)
    }

    fn with_lines(&self, lines: Vec<String>) -> Self {
        Self::new(lines.into_iter().map(|line| line + "\n").collect(), self.schema)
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
        let (start, down, right) = (Point::new(1, 1), Point::new(0, 1), Point::new(1, 0));
        let grown = draft().resized(start, down).unwrap().resized(start, right).unwrap();
        assert!(grown.text.contains("####\n; the hall\n#s..\n#...\n####\n; end"), "{}", grown.text);
        let shrunk =
            grown.resized(Point::new(2, 2), -down).unwrap().resized(Point::new(2, 1), -right);
        assert_eq!(shrunk.unwrap().text, TEXT);
    }

    #[test]
    fn a_ragged_grid_is_squared_without_losing_a_tile() {
        let ragged = Draft::new("game: a\n##\n# #S\n#".into(), Schema::new(TILES, &[]));
        assert_eq!(ragged.squared().text, "game: a\n##..\n#.#S\n#...\n");
    }
}
