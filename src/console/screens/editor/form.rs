//! The form for a level's keys.

use super::draft::Draft;
use crate::console::context::Context;
use crate::console::paint::theme::dim;
use crate::console::paint::{Card, Row};
use crate::console::text_field::{SPELLING_HINT, TextField};
use crate::console::ui::Nav;
use crate::machine::{Cartridge, Key, Size, Values};
use crate::terminal;
use crate::text;
use ratatui::text::Line;

/// The keys that every game has.
static COMMON_KEYS: [Key; 4] = [
    Key::new("name", Values::Text(""), "Untitled", "What menus call it"),
    Key::new("hint", Values::Text(""), "", "One line about its idea, shown before play"),
    Key::new("author", Values::Text(""), "", "Who made it"),
    Key::new("mode", Values::Word(&[]), "", "The way of playing that it is made for"),
];
const WIDTH: u16 = 62;
/// What a row needs besides its value.
const LABEL_COLUMNS: usize = 18;
const HELP_LINES: usize = 3;

#[derive(Clone, Debug)]
pub struct Form {
    cartridge: &'static Cartridge,
    keys: Vec<&'static Key>,
    /// The file's keys that the game does not have. Their rows follow the others.
    unknown_keys: Vec<String>,
    pub cursor: usize,
    /// The value that is being typed.
    typed: Option<TextField>,
}

impl Form {
    /// It opens at the key that is on `line`, counted from 0.
    pub fn new(cartridge: &'static Cartridge, draft: &Draft, line: Option<usize>) -> Self {
        let keys = Vec::from_iter(COMMON_KEYS.iter().chain(cartridge.schema.keys));
        let is_unknown = |name: &&str| {
            keys.iter().all(|key| key.name != *name) && !["game", "format"].contains(name)
        };
        let unknown_keys = Vec::from_iter(draft.level.keys().filter(is_unknown).map(String::from));
        let mut names =
            keys.iter().map(|key| key.name).chain(unknown_keys.iter().map(String::as_str));
        let cursor = names
            .position(|name| line.is_some() && draft.level.line_of_key(name) == line)
            .unwrap_or(0);
        Self { cartridge, keys, unknown_keys, cursor, typed: None }
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// None on the row of an unknown key.
    fn selected_key(&self) -> Option<&'static Key> {
        self.keys.get(self.cursor).copied()
    }

    fn value<'a>(&self, key: &Key, draft: &'a Draft) -> &'a str {
        match key.text(&draft.level) {
            "" if key.name == "mode" => self.cartridge.modes[0].name,
            text => text,
        }
    }

    /// Gives the draft as it is after `nav`, if that changes it.
    pub fn navigate(&mut self, nav: Nav, draft: &Draft) -> Option<Draft> {
        let count = self.keys.len() + self.unknown_keys.len();
        match (&mut self.typed, nav) {
            (Some(_), Nav::Confirm) => {
                return Some(draft.with_key(self.selected_key()?.name, &self.typed.take()?.text()));
            }
            (Some(_), Nav::Back) => self.typed = None,
            (Some(typed), direction) => typed.spell(direction),
            (None, Nav::Up) => self.cursor = (self.cursor + count - 1) % count,
            (None, Nav::Down) => self.cursor = (self.cursor + 1) % count,
            (None, _) => return self.change_value(nav, draft),
        }
        None
    }

    fn change_value(&mut self, nav: Nav, draft: &Draft) -> Option<Draft> {
        let Some(key) = self.selected_key() else {
            return (nav == Nav::Confirm).then(|| self.remove_unknown_key(draft));
        };
        let value = match &key.values {
            Values::Word(words) => {
                // The mode's words are those of the cartridge.
                let modes = self.cartridge.modes.iter().map(|mode| mode.name);
                let words = if words.is_empty() { modes.collect() } else { words.to_vec() };
                let index =
                    words.iter().position(|word| word.eq_ignore_ascii_case(self.value(key, draft)));
                words[index.map_or(0, |index| nav.cycle(index, words.len()))].into()
            }
            Values::Number(range) if nav != Nav::Confirm => {
                let number = key.get(&draft.level).saturating_add_signed(if nav == Nav::Left {
                    -1
                } else {
                    1
                });
                number.clamp(*range.start(), *range.end()).to_string()
            }
            Values::Number(_) | Values::Text(_) => {
                if nav == Nav::Confirm {
                    self.begin_typing(key, draft);
                }
                return None;
            }
        };
        Some(draft.with_key(key.name, &value))
    }

    fn remove_unknown_key(&mut self, draft: &Draft) -> Draft {
        let name = self.unknown_keys.remove(self.cursor - self.keys.len());
        self.cursor -= 1;
        draft.with_key(&name, "")
    }

    fn begin_typing(&mut self, key: &Key, draft: &Draft) {
        let given = draft.level.text(key.name).filter(|&text| text != key.default);
        let text = given.unwrap_or_default();
        self.typed = Some(match key.values {
            Values::Number(_) => TextField::for_number(text),
            _ => TextField::new(text),
        });
    }

    /// Gives whether `key` was typed into a value.
    pub fn take_key(&mut self, key: terminal::Key) -> bool {
        self.typed.as_mut().is_some_and(|typed| typed.take_key(key))
    }

    /// A paste goes into the selected row, if that can be typed in.
    pub fn take_pasted(&mut self, character: char, draft: &Draft) {
        if let Some(key) = self.selected_key()
            && !self.is_typing()
            && !matches!(key.values, Values::Word(_))
        {
            self.begin_typing(key, draft);
        }
        if let Some(typed) = &mut self.typed {
            typed.insert(character);
        }
    }

    pub fn card(&self, cx: &Context) -> Card {
        let help = match self.selected_key() {
            None => format!("This game has no such key. {} removes it", cx.confirm_key()),
            Some(Key { help, values: Values::Number(range), .. }) => {
                format!("{help} ({} to {})", range.start(), range.end())
            }
            Some(Key { help, values: Values::Text(form), .. }) if !form.is_empty() => {
                format!("{help} ({form})")
            }
            Some(key) => key.help.into(),
        };
        let footer = if self.is_typing() {
            format!("{} keeps it, {} does not", cx.confirm_key(), cx.back_key())
        } else {
            format!("{} changes one, {} goes back", cx.confirm_key(), cx.back_key())
        };
        let mut card = Card::new("Name and keys", WIDTH, cx.size).with_text(&help);
        card.lines.resize(HELP_LINES, Default::default());
        if self.is_typing() && cx.uses_joypad() {
            card.lines[HELP_LINES - 1] = Line::from(dim(SPELLING_HINT)).centered();
        }
        Card { footer, ..card }
    }

    pub fn rows(&self, draft: &Draft, window: Size) -> Vec<Row> {
        let columns = usize::from(Card::new("", WIDTH, window).width).saturating_sub(LABEL_COLUMNS);
        let mut rows = Vec::new();
        for (index, key) in self.keys.iter().enumerate() {
            let typed = self.typed.as_ref().filter(|_| index == self.cursor);
            let value = match typed {
                Some(typed) => typed.shown(columns),
                None => text::truncate(self.value(key, draft), columns).into(),
            };
            rows.push(Row {
                label: key.name.into(),
                value,
                adjustable: typed.is_none() && !matches!(key.values, Values::Text(_)),
            });
        }
        for name in &self.unknown_keys {
            rows.push(Row { label: name.clone(), value: "unknown".into(), adjustable: false });
        }
        rows
    }
}
