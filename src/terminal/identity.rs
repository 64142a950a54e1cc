//! What a terminal calls itself, and what follows from that.

use arrayvec::ArrayString;
use std::fmt;

/// The first versions that draw octants themselves, whatever the font. No query tells whether a
/// glyph will be drawn, so this is the only safe way to know.
const DRAW_OCTANTS: [(&str, [u32; 3]); 4] = [
    ("kitty", [0, 40, 0]),
    // 1.20.0 has them too, but a fault with the older block characters.
    ("foot", [1, 20, 1]),
    ("ghostty", [1, 2, 0]),
    // GNOME Terminal and others. It gives 0.80.1 as one number.
    ("vte", [8001, 0, 0]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TerminalName {
    /// In lower case, without its version.
    pub name: ArrayString<24>,
    version: [u32; 3],
}

/// A terminal's answer to `CSI > c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub number: u32,
    pub version: u32,
}

/// What a player's answer about a terminal is remembered under. Many terminals share one `TERM`,
/// so one that does not name itself goes by its model too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalId {
    pub name: TerminalName,
    pub model: Option<Model>,
}

impl fmt::Display for TerminalId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.model {
            Some(Model { number, version }) => write!(f, "{} {number};{version}", self.name.name),
            None => f.write_str(&self.name.name),
        }
    }
}

impl TerminalName {
    /// Reads an answer to XTVERSION, such as `kitty(0.41.1)` or `ghostty 1.2.0`, or else `TERM`.
    pub fn read(text: &str) -> Self {
        let (name, version) = text.split_once(['(', ' ']).unwrap_or((text, ""));
        let mut terminal = Self::default();
        let numbers = version.split(|character: char| !character.is_ascii_digit());
        for (part, digits) in terminal.version.iter_mut().zip(numbers) {
            *part = digits.parse().unwrap_or(0);
        }
        for character in name.chars().filter(char::is_ascii_graphic).take(terminal.name.capacity())
        {
            terminal.name.push(character.to_ascii_lowercase());
        }
        terminal
    }

    pub fn draws_octants(&self) -> bool {
        DRAW_OCTANTS
            .iter()
            .any(|&(name, first)| self.name.as_str() == name && self.version >= first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_version_that_is_known_to_draw_octants_counts() {
        let draws = |text| TerminalName::read(text).draws_octants();
        let yes = [
            "kitty(0.40.0)",
            "kitty(1.0)",
            "foot(1.21.0-3-gabc)",
            "ghostty 1.3.1-arch2",
            "VTE(8203)",
        ];
        let no = [
            "kitty(0.39.1)",
            "kitty",
            "foot(1.9.9)",
            "VTE(7600)",
            "XTerm(390)",
            "tmux 3.5a",
            "xterm-kitty",
        ];
        assert_eq!((yes.map(draws), no.map(draws)), ([true; 5], [false; 7]));
    }
}
