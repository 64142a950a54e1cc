//! What a terminal calls itself, and what follows from that.

use arrayvec::ArrayString;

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

impl TerminalName {
    /// Reads an answer to XTVERSION, such as `kitty(0.41.1)` or `ghostty 1.2.0`, or else `TERM`.
    pub fn read(text: &str) -> Self {
        let (name, version) = text.split_once(['(', ' ']).unwrap_or((text, ""));
        let mut numbers = version.split(|mark: char| !mark.is_ascii_digit());
        let mut read = Self {
            version: [(); 3].map(|()| numbers.next().and_then(|it| it.parse().ok()).unwrap_or(0)),
            ..Self::default()
        };
        name.chars()
            .filter(char::is_ascii_graphic)
            .for_each(|mark| _ = read.name.try_push(mark.to_ascii_lowercase()));
        read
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
