//! Splits an asset file into lines and words. It is all `const`, because the compiler reads tunes.

use super::file::{AssetFile, Location};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub const NAME_RULE: &str = "a name is a lower-case letter, and then letters, digits, - or _";

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub location: Location,
    /// Without the white space at either end.
    pub text: &'static str,
    /// The offset in the file just after `text`.
    pub end: usize,
}

/// A line such as `[sprite apple]`.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub kind: &'static str,
    pub name: &'static str,
}

/// A line such as `palette: fruit`.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub key: &'static str,
    pub value: &'static str,
}

impl Line {
    /// Whether it is meant as a heading, even if it is not a valid one.
    pub const fn is_heading(&self) -> bool {
        self.text.as_bytes()[0] == b'['
    }

    pub const fn heading(&self) -> Option<Heading> {
        let [b'[', .., b']'] = self.text.as_bytes() else { return None };
        let (kind, name) = split_word(slice(self.text, 1, self.text.len() - 1));
        Some(Heading { kind, name })
    }

    pub const fn setting(&self) -> Option<Setting> {
        let colon = find(self.text, b':', 0);
        if colon == self.text.len() {
            return None;
        }
        let key = slice(self.text, 0, colon).trim_ascii();
        let value = slice(self.text, colon + 1, self.text.len()).trim_ascii();
        Some(Setting { key, value })
    }
}

/// The lines of a file, without blank ones and comments.
pub struct Lines {
    file: AssetFile,
    offset: usize,
    number: usize,
}

impl Lines {
    pub const fn new(file: AssetFile) -> Self {
        Self { file, offset: start_of(file.text), number: 0 }
    }

    pub const fn next_line(&mut self) -> Option<Line> {
        while self.offset < self.file.text.len() {
            let start = self.offset;
            let newline = find(self.file.text, b'\n', start);
            self.offset = newline + 1;
            self.number += 1;
            let indented = slice(self.file.text, start, newline).trim_ascii_end();
            let text = indented.trim_ascii_start();
            if !matches!(text.as_bytes(), [] | [b';', ..]) {
                let location = Location { path: self.file.path, line: self.number };
                return Some(Line { location, text, end: start + indented.len() });
            }
        }
        None
    }
}

/// The offset of a file's first character, which is after any byte order mark.
pub const fn start_of(text: &str) -> usize {
    match text.split_at_checked(BYTE_ORDER_MARK.len()) {
        Some((start, _)) if equal(start, BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
        _ => 0,
    }
}

/// The first word of `text`, and what follows it.
pub const fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii();
    let mut length = 0;
    while length < text.len() && !text.as_bytes()[length].is_ascii_whitespace() {
        length += 1;
    }
    let (word, rest) = text.split_at(length);
    (word, rest.trim_ascii_start())
}

/// Whether `word` may name a section, a frame or a colour.
pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_lowercase())
        && word.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_'))
}

/// Whether `letter` may stand for a pixel. The three that are left out begin a heading, begin a
/// comment and follow a key.
pub fn is_mark(letter: char) -> bool {
    letter.is_ascii_graphic() && !matches!(letter, '[' | ';' | ':')
}

pub const fn slice(text: &str, start: usize, end: usize) -> &str {
    text.split_at(end).0.split_at(start).1
}

pub const fn equal(left: &str, right: &str) -> bool {
    let left = left.as_bytes();
    let right = right.as_bytes();
    if left.len() != right.len() {
        return false;
    }
    let mut index = 0;
    while index < left.len() && left[index] == right[index] {
        index += 1;
    }
    index == left.len()
}

/// The offset of the first `byte` at or after `start`, or else the length of `text`.
const fn find(text: &str, byte: u8, start: usize) -> usize {
    let bytes = text.as_bytes();
    let length = bytes.len();
    let mut offset = start;
    while offset < length && bytes[offset] != byte {
        offset += 1;
    }
    offset
}
