//! Tools for a generator: pieces of levels that are drawn in text files, and a level file to stamp them into.

use super::{Grid, Point, Rect, Size};
use std::fmt::{self, Display};

/// A rectangle of tiles that a generator can place.
#[derive(Clone, Debug)]
pub struct Piece {
    /// The first word of its heading.
    pub name: &'static str,
    /// The other words, which mean what the generator likes.
    pub tags: Vec<&'static str>,
    /// Its tiles.
    pub tiles: Grid<char>,
}

impl Piece {
    /// Where a piece has this, stamping it leaves the level's tile as it is.
    pub const TRANSPARENT: char = '`';

    /// Reads a file of pieces. Each has a heading and then its rows. Blank lines, and those that start
    /// with `;`, are left out.
    ///
    /// ```
    /// use halfblock::machine::{Piece, Size};
    ///
    /// let pieces = Piece::read_all("piece: arch easy\n###\n#.#");
    /// assert_eq!(pieces[0].tiles.size(), Size::new(3, 2));
    /// assert!(pieces[0].has_tag("easy"));
    /// ```
    ///
    /// # Panics
    /// If a piece is ragged or has no heading. Pieces are part of the program.
    pub fn read_all(text: &'static str) -> Vec<Self> {
        let mut sections: Vec<(&str, Vec<&[u8]>)> = Vec::new();
        for line in text.lines().map(str::trim) {
            if let Some(heading) = line.strip_prefix("piece:") {
                sections.push((heading, Vec::new()));
            } else if !line.is_empty() && !line.starts_with(';') {
                let (_, rows) = sections.last_mut().expect("rows follow a heading");
                rows.push(line.as_bytes());
            }
        }
        sections.into_iter().map(|(heading, rows)| Self::from_rows(heading, &rows)).collect()
    }

    fn from_rows(heading: &'static str, rows: &[&[u8]]) -> Self {
        let width = rows.first().map_or(0, |row| row.len());
        assert!(rows.iter().all(|row| row.len() == width), "the piece{heading} is ragged");
        let size = Size::new(width as i32, rows.len() as i32);
        let mut words = heading.split_whitespace();
        Self {
            name: words.next().unwrap_or_default(),
            tags: words.collect(),
            tiles: Grid::from_fn(size, |at| char::from(rows[at.y as usize][at.x as usize])),
        }
    }

    /// Whether `tag` is in its heading.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.contains(&tag)
    }

    /// Its mirror image, left to right. The tiles of each pair in `opposites` change places.
    pub fn mirrored(&self, opposites: &[(char, char)]) -> Self {
        let size = self.tiles.size();
        self.rearranged(size, opposites, |at| Point::new(size.w - 1 - at.x, at.y))
    }

    /// It, upside down.
    pub fn flipped(&self, opposites: &[(char, char)]) -> Self {
        let size = self.tiles.size();
        self.rearranged(size, opposites, |at| Point::new(at.x, size.h - 1 - at.y))
    }

    /// It, with rows for columns.
    pub fn transposed(&self, opposites: &[(char, char)]) -> Self {
        let size = self.tiles.size();
        self.rearranged(Size::new(size.h, size.w), opposites, |at| Point::new(at.y, at.x))
    }

    fn rearranged(
        &self,
        size: Size,
        opposites: &[(char, char)],
        source_of: impl Fn(Point) -> Point,
    ) -> Self {
        let tile_at = |at| {
            let tile = self.tiles[source_of(at)];
            let mut both_ways =
                opposites.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
            both_ways.find(|&(from, _)| from == tile).map_or(tile, |(_, to)| to)
        };
        Self { name: self.name, tags: self.tags.clone(), tiles: Grid::from_fn(size, tile_at) }
    }
}

/// A level file that is being made. `to_string` gives its text.
#[derive(Clone, Debug)]
pub struct LevelBuilder {
    keys: Vec<(&'static str, String)>,
    /// Its grid.
    pub tiles: Grid<char>,
}

impl LevelBuilder {
    /// A level of the game whose id is `game`, with every tile `ground`.
    pub fn new(game: &str, size: Size, ground: char) -> Self {
        let keys = vec![("game", game.into()), ("format", "1".into())];
        Self { keys, tiles: Grid::new(size, ground) }
    }

    /// Sets a key, in place of any value that it had.
    pub fn set(&mut self, key: &'static str, value: impl Display) {
        match self.keys.iter_mut().find(|(other, _)| *other == key) {
            Some((_, old_value)) => *old_value = value.to_string(),
            None => self.keys.push((key, value.to_string())),
        }
    }

    /// Places `piece` with its top left tile at `corner`. What falls outside the level is left out.
    pub fn stamp(&mut self, piece: &Piece, corner: Point) {
        for (at, &tile) in piece.tiles.iter() {
            if tile != Piece::TRANSPARENT {
                self.tiles.set(corner + at, tile);
            }
        }
    }

    /// Sets every tile of `area`.
    pub fn fill(&mut self, area: Rect, tile: char) {
        for at in area.points() {
            self.tiles.set(at, tile);
        }
    }

    /// Where `tile` stands, in reading order.
    pub fn places_of(&self, tile: char) -> Vec<Point> {
        self.tiles.iter().filter(|&(_, &each)| each == tile).map(|(at, _)| at).collect()
    }

    /// Makes every `from` tile a `to`.
    pub fn replace(&mut self, from: char, to: char) {
        for tile in self.tiles.values_mut().iter_mut().filter(|tile| **tile == from) {
            *tile = to;
        }
    }
}

impl Display for LevelBuilder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (key, value) in &self.keys {
            writeln!(f, "{key}: {value}")?;
        }
        writeln!(f)?;
        for y in 0..self.tiles.size().h {
            writeln!(f, "{}", String::from_iter(self.tiles.row(y)))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirrored_piece_points_the_other_way_and_lets_the_level_show_through() {
        let pieces = Piece::read_all("; belts\npiece: belt\n>>`\n#``\n");
        let mut level = LevelBuilder::new("game", Size::new(4, 2), '.');
        level.set("name", "First");
        level.set("name", "Second");
        level.stamp(&pieces[0].mirrored(&[('<', '>')]), Point::new(1, 0));
        assert_eq!(level.to_string(), "game: game\nformat: 1\nname: Second\n\n..<<\n...#\n");
    }
}
