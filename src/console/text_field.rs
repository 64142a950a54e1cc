//! One line of text that is being typed, or spelt with a joypad.

use super::context::Context;
use super::paint::Card;
use super::paint::theme::{DIM, KEY, tinted};
use super::ui::Nav;
use crate::machine::MAX_VALUE;
use crate::terminal::{Code, Key};
use crate::text;
use ratatui::text::Line;

/// What a joypad can spell with. The space is last, so that it is one step down from `a`.
const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789-'.,!?/ ";

const DIGITS: &[u8] = b"0123456789";
/// How a joypad edits the text.
pub const SPELLING_HINT: &str = "↑↓ letter, → adds, ← deletes";

/// The letter of `alphabet` after `letter`, or with Down the one before it.
pub fn turn_letter(letter: char, nav: Nav, alphabet: &[u8]) -> char {
    let index = alphabet.iter().position(|&known| char::from(known) == letter.to_ascii_lowercase());
    alphabet[nav.cycle(index.unwrap_or(0), alphabet.len())].into()
}

/// Edits the end of `text` by a direction: up and down turn a letter, and left and right move along.
pub fn spell_with_joypad(text: &mut String, nav: Nav, alphabet: &[u8]) {
    let first = char::from(alphabet[0]);
    match nav {
        Nav::Left => _ = text.pop(),
        Nav::Right => text.push(first),
        Nav::Up | Nav::Down => {
            let letter = text.pop().map_or(first, |last| turn_letter(last, nav, alphabet));
            text.push(letter);
        }
        Nav::Confirm | Nav::Back => {}
    }
}

/// It holds as much as one value of a level's file may.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    before_caret: String,
    after_caret: String,
    /// A joypad spells it with digits alone.
    is_number: bool,
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self { before_caret: text.into(), ..Self::default() }
    }

    pub fn for_number(text: &str) -> Self {
        Self { is_number: true, ..Self::new(text) }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before_caret, self.after_caret).trim().into()
    }

    fn is_full(&self) -> bool {
        self.before_caret.chars().chain(self.after_caret.chars()).count() >= MAX_VALUE
    }

    pub fn insert(&mut self, character: char) {
        if !self.is_full() && !character.is_control() {
            self.before_caret.push(character);
        }
    }

    /// Gives whether it has a use for `key`.
    pub fn take_key(&mut self, key: Key) -> bool {
        match (key.code, key.text) {
            _ if key.ctrl => return false,
            (Code::Backspace, _) => _ = self.before_caret.pop(),
            (Code::Left, _) => {
                if let Some(passed) = self.before_caret.pop() {
                    self.after_caret.insert(0, passed);
                }
            }
            (Code::Right, _) if self.after_caret.is_empty() => {}
            (Code::Right, _) => self.before_caret.push(self.after_caret.remove(0)),
            // As directions, these would change a letter.
            (Code::Up | Code::Down, _) => {}
            (_, Some(character)) => self.insert(character),
            (_, None) => return false,
        }
        true
    }

    /// Takes a joypad's direction. The first letter is a capital.
    pub fn spell(&mut self, nav: Nav) {
        if nav != Nav::Right || !self.is_full() {
            let alphabet = if self.is_number { DIGITS } else { ALPHABET };
            spell_with_joypad(&mut self.before_caret, nav, alphabet);
        }
        if self.before_caret.len() == 1 {
            self.before_caret.make_ascii_uppercase();
        }
    }

    /// The caret, and as much of the text around it as fits in `columns`.
    pub fn shown(&self, columns: usize) -> String {
        let room = columns.saturating_sub(1);
        let room_after = text::width(&self.after_caret).min(room / 3);
        let before = text::truncate_start(&self.before_caret, room - room_after);
        let after = text::truncate(&self.after_caret, room - text::width(before));
        format!("{before}{}{after}", if after.is_empty() { '_' } else { '│' })
    }

    /// A card that asks for the text, with a `note` under it.
    pub fn card(&self, title: &str, note: &str, cx: &Context) -> Card {
        let mut card = Card::new(title, Card::WIDE, cx.size);
        card.lines.push(Line::from(tinted(self.shown(card.width.into()), KEY)).centered());
        card.lines.extend(card.tinted_prose(note, DIM));
        if cx.uses_joypad() {
            card.lines.extend(card.tinted_prose(SPELLING_HINT, DIM));
        }
        Card {
            footer: format!("{} keeps it, {} does not", cx.confirm_key(), cx.back_key()),
            ..card
        }
    }
}
