//! Editing the player's name. A joypad can: up and down turn a letter, and left and right move along.

use crate::arcade::Name;
use crate::console::command::{Command, Nav, Page};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, dim, highlighted, tinted};
use crate::terminal::{Code, Key};
use ratatui::text::{Line, Span};

const WHEEL: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789-_.";

pub fn spin(mark: char, nav: Nav) -> char {
    let at = WHEEL.iter().position(|&each| char::from(each) == mark.to_ascii_lowercase());
    WHEEL[nav.cycle(at.unwrap_or(0), WHEEL.len())].into()
}

/// What `key` adds to a name.
pub fn typed(key: Key) -> Option<char> {
    key.text.filter(|&mark| Name::allows(mark))
}

pub fn with_cursor(marks: &[char], cursor: usize) -> impl Iterator<Item = Span<'static>> {
    marks.iter().enumerate().map(move |(at, &mark)| match at == cursor {
        true => highlighted(mark),
        false => tinted(mark, KEY),
    })
}

pub struct NamePage {
    pub draft: Vec<char>,
}

impl NamePage {
    fn add(&mut self, mark: char) {
        self.draft.extend((self.draft.len() < Name::LONGEST).then_some(mark));
    }
}

impl Page for NamePage {
    fn card(&self, cx: &Context) -> Card {
        let line = Line::from_iter(with_cursor(&self.draft, self.draft.len().saturating_sub(1)));
        Card {
            lines: vec![
                line.centered(),
                Line::from(dim("↑↓ letter, → adds, ← deletes")).centered(),
            ],
            footer: "Enter keeps it, Esc does not",
            ..Card::new("Your name", 32, cx.size)
        }
    }

    fn navigate(&mut self, nav: Nav, _: &Context) -> Command {
        match nav {
            Nav::Confirm => {
                let name = String::from_iter(&self.draft);
                return Command::Rename(Name::new(&name)).then(Command::Close);
            }
            Nav::Back => return Command::Close,
            Nav::Left => _ = self.draft.pop(),
            Nav::Right => self.add('a'),
            Nav::Up | Nav::Down => {
                let spun = self.draft.pop().map_or('a', |mark| spin(mark, nav));
                self.add(spun);
            }
        }
        Command::Redraw
    }

    fn take_key(&mut self, key: Key, _: bool, _: &Context) -> Option<Command> {
        match key.code {
            Code::Backspace => _ = self.draft.pop(),
            _ => self.add(typed(key)?),
        }
        Some(Command::Redraw)
    }
}
