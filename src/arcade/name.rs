//! The names of players and rooms, which other people see.

use crate::machine::Bot;
use crate::records::{BOT_PREFIX, ERASED_NAME, bot_name, is_bot_name};
use crate::text;
use std::fmt;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::GeneralSecurityProfile;
use unicode_width::UnicodeWidthChar;

/// No script needs more on one letter, and a pile of them would spill into other rows.
const MOST_MARKS_IN_A_ROW: usize = 3;

/// Up to ten columns of letters in any script with their marks, digits, `-`, `_` and `.`.
/// A guest's starts with `~`, and a bot's has a `#`. Nobody can type those into a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MOST_COLUMNS: usize = 10;

    /// Whether `character` fills one column by itself, as each of a player's initials does.
    pub fn allows_as_initial(character: char) -> bool {
        let is_narrow = character <= '\u{ffff}' && character.width() == Some(1);
        character.is_alphanumeric() && is_narrow || "-_.".contains(character)
    }

    pub fn allows(character: char) -> bool {
        // Unicode's profile for identifiers leaves out the marks and letters that cannot be seen.
        let is_part_of_word = character.is_alphanumeric() || is_combining_mark(character);
        Self::allows_as_initial(character) || is_part_of_word && character.identifier_allowed()
    }

    /// Keeps what a name may hold of `text`.
    pub fn new(text: &str) -> Self {
        let mut kept = String::new();
        let mut marks_in_a_row = 0;
        for character in text.nfc().filter(|&character| Self::allows(character)) {
            marks_in_a_row = if is_combining_mark(character) { marks_in_a_row + 1 } else { 0 };
            if marks_in_a_row == 0 || !kept.is_empty() && marks_in_a_row <= MOST_MARKS_IN_A_ROW {
                kept.push(character);
            }
        }
        match text::truncate(&kept, Self::MOST_COLUMNS) {
            "" => Self("player".into()),
            name => Self(name.into()),
        }
    }

    /// Takes `text` only if all of it can be kept.
    pub fn parse(text: &str) -> Result<Self, String> {
        let name = Self::new(text);
        if name.0.chars().eq(text.nfc()) {
            Ok(name)
        } else {
            Err(format!(
                "a name is up to {} letters, digits, `-`, `_` and `.`; a wide letter counts as two",
                Self::MOST_COLUMNS
            ))
        }
    }

    pub fn as_guest(&self) -> Self {
        Self(format!("~{}", self.0))
    }

    /// What a further player at one terminal is called.
    pub fn of_player_number(number: usize) -> Self {
        Self(format!("P{number}"))
    }

    pub fn of_bot(bot: Bot) -> Self {
        Self(format!("{BOT_PREFIX}{}", bot.name))
    }

    /// The name of the bot that plays in a seat which a run was `saved` with. That may have been a bot's already.
    pub(super) fn of_stand_in(saved: &str) -> Self {
        Self(if is_bot_name(saved) { saved.into() } else { bot_name(saved) })
    }

    /// What a room calls a player who has been erased.
    pub fn erased() -> Self {
        Self(ERASED_NAME.into())
    }

    /// The name of the bot that plays for this player.
    pub fn as_bot(&self) -> Self {
        Self(bot_name(&self.0))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether `text` is this name as somebody would type it.
    pub fn matches(&self, text: &str) -> bool {
        self.0.to_lowercase().chars().eq(text.to_lowercase().nfc())
    }
}

/// A width in the format string counts columns.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        text::padded(&self.0, f.width().unwrap_or(0)).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_holds_no_controls_invisible_marks_or_guest_mark() {
        assert_eq!(Name::new("\x1b[2J~zo\u{eb} \u{202e}'; DROP TABLE").as_str(), "2JzoëDROPT");
        assert_eq!(Name::new("\u{301}a\u{fe0f}n\u{34f}n\u{3164}\u{200b}").as_str(), "ann");
        assert_eq!(Name::new("\n").as_str(), "player");
    }

    #[test]
    fn a_name_in_any_script_is_kept_whole_up_to_ten_columns() {
        for name in ["राहुल", "美咲", "민준", "สมศักดิ์", "Nguyễn", "محمد", "Ἀθηνᾶ", "லக்ஷ்மி"]
        {
            assert_eq!(Name::new(name).as_str(), name);
        }
        assert_eq!(Name::new("Jose\u{301}").as_str(), "José");
        assert_eq!(Name::new("一二三四五六").as_str(), "一二三四五");
        assert_eq!(format!("{:6}|", Name::new("美咲")), "美咲  |");
    }
}
