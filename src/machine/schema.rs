//! What one game's level files may hold. The reader's checks and the manual's tables follow from it.

use super::level::HOLE;
use super::{Fault, Faults, Level, MAX_GRID, Size};
use std::ops::RangeInclusive;

/// The keys that every game's levels may have.
const COMMON_KEYS: [&str; 6] = ["game", "format", "name", "hint", "author", "mode"];

/// One kind of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The characters that stand for it, with letters in upper case. `:` and `;` are never one.
    pub marks: &'static str,
    /// A word or two.
    pub name: &'static str,
    /// One line on what it does. It may be empty.
    pub help: &'static str,
    /// A level has one at most, so painting it moves it.
    pub single: bool,
}

impl Tile {
    /// A tile that each of `marks` stands for.
    pub const fn new(marks: &'static str, name: &'static str, help: &'static str) -> Self {
        Self { marks, name, help, single: false }
    }

    /// This tile, limited to one in a level.
    pub const fn single(self) -> Self {
        Self { single: true, ..self }
    }
}

/// What the value of a [`Key`] may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// A whole number.
    Number(RangeInclusive<u32>),
    /// One of these words, in any letter case.
    Word(&'static [&'static str]),
    /// Text that the game reads itself, in the form that this describes.
    Text(&'static str),
}

/// One `key: value` line of a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// In lower case.
    pub name: &'static str,
    /// What it may be set to.
    pub values: Values,
    /// Its value where the line is left out. Empty if it then has none.
    pub default: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// It changes the look or the music alone, so a level keeps its records when it changes.
    pub is_cosmetic: bool,
}

impl Key {
    /// A key called `name`.
    pub const fn new(
        name: &'static str,
        values: Values,
        default: &'static str,
        help: &'static str,
    ) -> Self {
        Self { name, values, default, help, is_cosmetic: false }
    }

    /// This key, marked as making no difference to play.
    pub const fn cosmetic(mut self) -> Self {
        self.is_cosmetic = true;
        self
    }

    /// Its value in `level`, or its default.
    pub fn text<'a>(&self, level: &'a Level) -> &'a str {
        level.text(self.name).unwrap_or(self.default)
    }

    /// Its number in `level`, or the place of its word among the choices. It is 0 if it has none.
    pub fn get(&self, level: &Level) -> u32 {
        self.read(self.text(level)).unwrap_or(0)
    }

    fn read(&self, text: &str) -> Result<u32, String> {
        let name = self.name;
        match &self.values {
            Values::Number(range) => {
                text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                    format!("`{name}` is a whole number from {} to {}", range.start(), range.end())
                })
            }
            Values::Word(words) => {
                let found = (0..).zip(*words).find(|(_, word)| word.eq_ignore_ascii_case(text));
                let unknown = || format!("unknown {name} `{text}`: use {}", words.join(", "));
                found.map(|(place, _)| place).ok_or_else(unknown)
            }
            Values::Text(_) => Ok(0),
        }
    }
}

/// The tiles, keys and sizes of one game's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schema {
    /// Every tile that a grid may hold. The first is the empty one.
    pub tiles: &'static [Tile],
    /// Its keys, beside those that all games have.
    pub keys: &'static [Key],
    /// The smallest grid.
    pub least: Size,
    /// The largest grid.
    pub most: Size,
}

impl Schema {
    /// A schema for grids of any size.
    pub const fn new(tiles: &'static [Tile], keys: &'static [Key]) -> Self {
        let most = Size::new(MAX_GRID as i32, MAX_GRID as i32);
        Self { tiles, keys, least: Size::new(1, 1), most }
    }

    /// Refuses whatever it does not list, so that a slip is not silently ignored.
    pub fn check(&self, level: &Level) -> Result<(), Fault> {
        let mut faults = Faults::default();
        self.mend(level, &mut faults);
        faults.finish()
    }

    /// The mark of the empty tile.
    pub(crate) fn empty(&self) -> char {
        self.marks().next().map_or('.', |(mark, _)| mark)
    }

    /// Every character that stands for a tile.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (char, &'static Tile)> + use<> {
        self.tiles.iter().flat_map(|tile| tile.marks.chars().map(move |mark| (mark, tile)))
    }

    /// Adds the faults of `level` to `faults`, and gives it without its faulty keys and tiles, so
    /// that the game can look for more. A grid of the wrong size cannot be mended.
    pub(crate) fn mend(&self, level: &Level, faults: &mut Faults) -> Option<Level> {
        let mut mended = level.clone();
        for name in level.keys().filter(|name| !COMMON_KEYS.contains(name)) {
            if faults.note(self.check_key(level, name)).is_none() {
                mended.remove_key(name);
            }
        }
        let marks = String::from_iter(self.marks().map(|(mark, _)| mark));
        let known = Vec::from_iter(marks.chars().map(String::from)).join(" ");
        for (at, mark) in level.tiles().filter(|&(_, mark)| !marks.contains(mark)) {
            if mark != HOLE {
                faults.add(level.fault_at(at, format!("unknown tile `{mark}`: use {known}")));
            }
            mended.set_tile(at, self.empty());
        }
        let (Size { w, h }, Self { least, most, .. }) = (level.size(), self);
        let fits = (least.w..=most.w).contains(&w) && (least.h..=most.h).contains(&h);
        if !fits && w > 0 {
            faults.add(level.fault(format!(
                "the grid is {w}x{h}: it must be from {}x{} to {}x{}",
                least.w, least.h, most.w, most.h
            )));
        }
        fits.then_some(mended)
    }

    fn check_key(&self, level: &Level, name: &str) -> Result<u32, Fault> {
        let key = self.keys.iter().find(|key| key.name == name).ok_or_else(|| {
            let own = self.keys.iter().map(|key| key.name);
            let known = Vec::from_iter(COMMON_KEYS.into_iter().chain(own)).join(", ");
            level.fault_of_key(name, format!("unknown key `{name}`: use {known}"))
        })?;
        key.read(key.text(level)).map_err(|cause| level.fault_in(name, cause))
    }
}
