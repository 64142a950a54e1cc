//! A page that asks for one line of text.

use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::text_field::TextField;
use crate::console::ui::{Command, InputHandler, Nav, Page, PageKind};
use crate::machine::Point;
use crate::terminal::{Click, Key};

pub struct Prompt {
    title: &'static str,
    note: &'static str,
    field: TextField,
    answer: Box<dyn Fn(String) -> Command + Send>,
}

impl Prompt {
    /// It starts with `text`. Once that is kept, it closes and does what `answer` gives.
    pub fn open(
        title: &'static str,
        note: &'static str,
        text: &str,
        answer: impl Fn(String) -> Command + Send + 'static,
    ) -> Command {
        Command::open(Self { title, note, field: TextField::new(text), answer: Box::new(answer) })
    }
}

impl InputHandler for Prompt {
    fn navigate(&mut self, nav: Nav, _: &Context) -> Command {
        match nav {
            Nav::Confirm => Command::Close.then((self.answer)(self.field.text())),
            Nav::Back => Command::Close,
            direction => {
                self.field.spell(direction);
                Command::Redraw
            }
        }
    }

    fn take_key(&mut self, key: Key, _: bool, _: &Context) -> Option<Command> {
        self.field.take_key(key).then_some(Command::Redraw)
    }

    fn take_pasted(&mut self, character: char, _: &Context) -> Option<Command> {
        self.field.insert(character);
        Some(Command::Redraw)
    }

    fn take_mouse(&mut self, _: Point, click: Click, cx: &Context) -> Option<Command> {
        let Click::Press { left } = click else { return None };
        Some(self.navigate(if left { Nav::Confirm } else { Nav::Back }, cx))
    }
}

impl Page for Prompt {
    fn kind(&self) -> PageKind {
        PageKind::Making
    }

    fn card(&self, cx: &Context) -> Card {
        self.field.card(self.title, self.note, cx)
    }
}
