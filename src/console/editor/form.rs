//! The form for a level's keys.

use super::draft::Draft;
use crate::console::command::Nav;
use crate::console::pages::spin;
use crate::console::paint::{Card, Row};
use crate::machine::{Cartridge, Key, MAX_VALUE, Size, Values};
use crate::terminal::{self, Code};

const COMMON: [Key; 4] = [
    Key::new("name", Values::Text(""), "Untitled", "What menus call it"),
    Key::new("hint", Values::Text(""), "", "One line about its idea, shown before play"),
    Key::new("author", Values::Text(""), "", "Who made it"),
    Key::new("mode", Values::Word(&[]), "", "The way of playing that it is made for"),
];
const UNKNOWN: Key =
    Key::new("", Values::Text(""), "", "This game has no such key. Enter removes it");
const WIDTH: u16 = 62;

#[derive(Clone, Debug)]
pub struct Form {
    cartridge: &'static Cartridge,
    pub cursor: usize,
    /// The value that is being typed.
    pub typing: Option<String>,
    /// The file's keys that the game does not have. They follow the others.
    unknown: Vec<String>,
}

impl Form {
    /// It opens at the key that is on `line`, counted from 0.
    pub fn new(cartridge: &'static Cartridge, draft: &Draft, line: Option<usize>) -> Self {
        let mut form = Self { cartridge, cursor: 0, typing: None, unknown: Vec::new() };
        let known = Vec::from_iter(form.keys().iter().map(|key| key.name));
        let is_unknown = |key: &&str| !known.contains(key) && !["game", "format"].contains(key);
        form.unknown = draft.level.keys().filter(is_unknown).map(String::from).collect();
        let mut names = known.iter().copied().chain(form.unknown.iter().map(String::as_str));
        form.cursor = names
            .position(|key| line.is_some() && draft.level.line_of_key(key) == line)
            .unwrap_or(0);
        form
    }

    fn keys(&self) -> Vec<&Key> {
        COMMON.iter().chain(self.cartridge.schema.keys).collect()
    }

    fn key(&self) -> &Key {
        self.keys().get(self.cursor).copied().unwrap_or(&UNKNOWN)
    }

    /// Its words, if it has a choice of them.
    fn words(&self, key: &Key) -> Vec<&'static str> {
        match key.values {
            Values::Word([]) => self.cartridge.modes.iter().map(|mode| mode.name).collect(),
            Values::Word(words) => words.to_vec(),
            _ => Vec::new(),
        }
    }

    fn value<'a>(&self, key: &Key, draft: &'a Draft) -> &'a str {
        let given = Some(key.text(&draft.level)).filter(|text| !text.is_empty());
        given.or((key.name == "mode").then(|| self.cartridge.modes[0].name)).unwrap_or_default()
    }

    /// Gives the draft as it is after `nav`, if that changes it.
    pub fn navigate(&mut self, nav: Nav, draft: &Draft) -> Option<Draft> {
        let (known, count) = (self.keys().len(), self.keys().len() + self.unknown.len());
        if self.cursor >= known && nav == Nav::Confirm {
            self.cursor -= 1;
            return Some(draft.with_key(&self.unknown.remove(self.cursor + 1 - known), ""));
        }
        let key = self.key().clone();
        let (words, now) = (self.words(&key), self.value(&key, draft));
        let value = match (&mut self.typing, nav, &key.values) {
            (Some(_), Nav::Confirm, _) => self.typing.take(),
            (Some(_), Nav::Back, _) => self.typing.take().and(None),
            // A joypad spells, as it does for a name.
            (Some(text), nav, _) => {
                match nav {
                    Nav::Left => _ = text.pop(),
                    Nav::Right => text.push('a'),
                    _ => {
                        let spun = text.pop().map_or('a', |mark| spin(mark, nav));
                        text.push(spun);
                    }
                }
                None
            }
            (None, Nav::Up | Nav::Down | Nav::Back, _) => {
                self.cursor = (self.cursor + if nav == Nav::Up { count - 1 } else { 1 }) % count;
                None
            }
            (None, _, Values::Word(_)) => {
                let at = words.iter().position(|word| word.eq_ignore_ascii_case(now));
                Some(words[at.map_or(0, |at| nav.cycle(at, words.len()))].into())
            }
            (None, Nav::Confirm, _) => {
                self.typing = Some(
                    draft
                        .level
                        .text(key.name)
                        .filter(|&it| it != key.default)
                        .unwrap_or_default()
                        .into(),
                );
                None
            }
            (None, _, Values::Number(range)) => {
                let next = key.get(&draft.level).saturating_add_signed(if nav == Nav::Left {
                    -1
                } else {
                    1
                });
                Some(next.clamp(*range.start(), *range.end()).to_string())
            }
            (None, ..) => None,
        };
        value.map(|value| draft.with_key(key.name, &value))
    }

    /// Gives whether `key` was typed into a value.
    pub fn take_key(&mut self, key: terminal::Key) -> bool {
        match (&mut self.typing, key.code, key.text) {
            (Some(text), Code::Backspace, _) => _ = text.pop(),
            (Some(text), _, Some(mark)) if !mark.is_control() => {
                text.extend((text.chars().count() < MAX_VALUE).then_some(mark))
            }
            _ => return false,
        }
        true
    }

    pub fn card(&self, window: Size) -> Card {
        let key = self.key();
        let form = match &key.values {
            Values::Number(range) => format!(" ({} to {})", range.start(), range.end()),
            Values::Text(form) if !form.is_empty() => format!(" ({form})"),
            _ => String::new(),
        };
        let footer = if self.typing.is_some() {
            "Enter keeps it, Esc does not"
        } else {
            "Enter changes one, Esc goes back"
        };
        let mut card =
            Card::new("Name and keys", WIDTH, window).with_text(&format!("{}{form}", key.help));
        card.lines.resize(3, Default::default());
        Card { footer, ..card }
    }

    pub fn rows(&self, draft: &Draft, window: Size) -> Vec<Row> {
        let room = usize::from(Card::new("", WIDTH, window).width).saturating_sub(18);
        let row = |(index, key): (usize, &Key)| {
            let typed = self.typing.as_ref().filter(|_| index == self.cursor);
            let value = typed.map_or(self.value(key, draft).into(), |text| format!("{text}_"));
            // The end is what one types at.
            let value = value.chars().skip(value.chars().count().saturating_sub(room)).collect();
            let adjustable = typed.is_none() && !matches!(key.values, Values::Text(_));
            Row { label: key.name.into(), value, adjustable }
        };
        let unknown = self.unknown.iter().map(|key| Row {
            label: key.clone(),
            value: "unknown".into(),
            adjustable: false,
        });
        self.keys().into_iter().enumerate().map(row).chain(unknown).collect()
    }
}
