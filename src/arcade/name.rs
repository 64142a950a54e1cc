//! The names of players and rooms, which other people see.

use crate::machine::Seat;
use std::fmt;
use unicode_width::UnicodeWidthChar;

/// Up to ten letters, digits, `-`, `_` and `.`, each one column wide. A guest's starts with `~`,
/// which nobody can type into a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 10;

    pub fn allows(mark: char) -> bool {
        let narrow = mark <= '\u{ffff}' && mark.width() == Some(1);
        mark.is_alphanumeric() && narrow || "-_.".contains(mark)
    }

    /// Keeps what a name may hold of `text`.
    pub fn new(text: &str) -> Self {
        let kept: String = text.chars().filter(|&c| Self::allows(c)).take(Self::LONGEST).collect();
        Self(if kept.is_empty() { "player".into() } else { kept })
    }

    /// The same for one that has been shown before, which may be a guest's or a bot's.
    pub fn as_shown(text: &str) -> Self {
        Self(
            text.chars()
                .filter(|&c| Self::allows(c) || "~#".contains(c))
                .take(Self::LONGEST + 1)
                .collect(),
        )
    }

    pub fn as_guest(&self) -> Self {
        Self(format!("~{}", self.0))
    }

    /// Nobody can type `#` into a name, so nobody passes for a bot.
    pub fn bot(seat: Seat) -> Self {
        Self(format!("bot#{}", seat.index() + 1))
    }

    /// The name of the bot that plays for this player.
    pub fn as_bot(&self) -> Self {
        Self(format!("{}#bot", String::from_iter(self.0.chars().take(7))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether `text` is this name as somebody would type it.
    pub fn matches(&self, text: &str) -> bool {
        self.0.to_lowercase() == text.to_lowercase()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_holds_no_controls_wide_characters_or_guest_mark() {
        assert_eq!(Name::new("\x1b[2J~zo\u{eb} 漢\u{202e}'; DROP TABLE").as_str(), "2JzoëDROPT");
        assert_eq!(Name::new("\n").as_str(), "player");
    }
}
