//! Editing the player's name. A joypad can: up and down turn a letter, and left and right move along.

use crate::arcade::Name;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, dim, highlighted, tinted};
use crate::console::text_field::{spell_with_joypad, turn_letter};
use crate::console::ui::{Command, InputHandler, Nav, Page};
use crate::terminal::{Code, Key};
use crate::text;
use ratatui::text::Line;

/// What a joypad can spell with.
const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789-_.";
/// Marks take no columns, so the length has a limit of its own.
const MOST_CHARACTERS: usize = 40;

/// The letter after `letter`, or with Down the one before it.
pub fn next_letter(letter: char, nav: Nav) -> char {
    turn_letter(letter, nav, ALPHABET)
}

pub struct NamePage {
    pub draft: String,
}

impl NamePage {
    fn keep_within_limits(&mut self) -> Command {
        if text::width(&self.draft) > Name::MOST_COLUMNS
            || self.draft.chars().count() > MOST_CHARACTERS
        {
            self.draft.pop();
        }
        Command::Redraw
    }
}

impl InputHandler for NamePage {
    fn navigate(&mut self, nav: Nav, _: &Context) -> Command {
        match nav {
            Nav::Confirm => Command::Rename(Name::new(&self.draft)).then(Command::Close),
            Nav::Back => Command::Close,
            direction => {
                spell_with_joypad(&mut self.draft, direction, ALPHABET);
                self.keep_within_limits()
            }
        }
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        if key.code == Code::Backspace {
            self.draft.pop();
            return Some(Command::Redraw);
        }
        self.take_pasted(key.text?, cx)
    }

    fn take_pasted(&mut self, character: char, _: &Context) -> Option<Command> {
        if !Name::allows(character) {
            return None;
        }
        self.draft.push(character);
        Some(self.keep_within_limits())
    }
}

impl Page for NamePage {
    fn card(&self, cx: &Context) -> Card {
        let (start, last_letter) = text::split_last(&self.draft);
        Card {
            lines: vec![
                Line::from(vec![tinted(start, KEY), highlighted(last_letter)]).centered(),
                Line::from(dim(
                    cx.key_or_button("Type it. Backspace deletes.", "↑↓ letter, → adds, ← deletes")
                ))
                .centered(),
            ],
            footer: format!("{} keeps it, {} does not", cx.confirm_key(), cx.back_key()),
            ..Card::new("Your name", Card::NARROW, cx.size)
        }
    }
}
