//! Pages that take keys as they are: initials, the player's name, and a new binding.
//! A joypad edits text too: up and down turn a letter, and left and right move along.

use super::{Card, Page};
use crate::arcade::Name;
use crate::console::Console;
use crate::console::actions::cycle;
use crate::console::input::Nav;
use crate::console::paint::theme::{KEY, highlighted, tinted};
use crate::controls::{PadButton, Touch};
use crate::machine::Sound;
use crate::terminal::{Code, Key};
use ratatui::text::{Line, Span};

pub const INITIALS: usize = 3;
const WHEEL: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789-_.";

fn spin(mark: char, nav: Nav) -> char {
    let step = if nav == Nav::Up { 1 } else { -1 };
    char::from(cycle(WHEEL, mark.to_ascii_lowercase() as u8, step))
}

pub fn with_cursor(marks: &[char], cursor: usize) -> impl Iterator<Item = Span<'static>> {
    marks.iter().enumerate().map(move |(at, &mark)| match at == cursor {
        true => highlighted(mark),
        false => tinted(mark, KEY),
    })
}

pub fn name_card(draft: &[char]) -> Card {
    let line = Line::from_iter(with_cursor(draft, draft.len().saturating_sub(1))).centered();
    Card { lines: vec![line], footer: "Enter keeps it, Esc does not", ..Card::new("Your name", 32) }
}

impl Console {
    /// Gives whether the page on top took the key as text.
    pub(in crate::console) fn type_key(&mut self, key: Key, touch: Touch) -> bool {
        let (mark, ranked) = (key.text.filter(|&mark| Name::allows(mark)), self.rank().is_some());
        let Some(open) = self.pages.last_mut() else { return false };
        match (&mut open.page, key.code, mark) {
            (Page::Capture(_), Code::Esc, _) => return false,
            (Page::Capture(_), ..) if touch.repeat => {}
            (&mut Page::Capture(slot), ..) => {
                self.rebind(|it| it.bind_key(slot, slot.name_of(key)))
            }
            (Page::Name { draft }, Code::Backspace, _) => drop(draft.pop()),
            (Page::Name { draft }, _, Some(mark)) => {
                draft.extend((draft.len() < Name::LONGEST).then_some(mark))
            }
            (Page::GameOver { cursor }, Code::Backspace, _) if ranked => {
                *cursor = cursor.saturating_sub(1);
                let at = *cursor;
                self.set_initial(at, '-');
            }
            (Page::GameOver { cursor: cursor @ ..INITIALS }, Code::Enter, _) if ranked => {
                *cursor = INITIALS
            }
            (Page::GameOver { cursor: INITIALS }, _, Some(_)) if ranked => {}
            (Page::GameOver { cursor }, _, Some(mark)) if ranked => {
                let at = std::mem::replace(cursor, *cursor + 1);
                self.set_initial(at, mark);
            }
            _ => return false,
        }
        self.audio.blip(Sound::MenuMove);
        self.display.invalidate();
        true
    }

    /// Gives whether the page on top took the button as a new binding.
    pub(in crate::console) fn capture_pad(&mut self, button: PadButton) -> bool {
        let Some(&Page::Capture(slot)) = self.page() else { return false };
        match button {
            PadButton::Start => self.close(),
            _ => self.rebind(|it| it.bind_pad(slot, button)),
        }
        true
    }

    /// Gives whether the page on top took `nav` for editing.
    pub(super) fn edit(&mut self, nav: Nav) -> bool {
        let ranked = self.rank().is_some();
        let Some(open) = self.pages.last_mut() else { return false };
        match (&mut open.page, nav) {
            (Page::Name { draft }, Nav::Confirm) => {
                let name = String::from_iter(&*draft);
                self.change(|it| it.name = name);
                self.close();
            }
            (Page::Name { draft }, Nav::Left) => drop(draft.pop()),
            (Page::Name { draft }, Nav::Right) => {
                draft.extend((draft.len() < Name::LONGEST).then_some('a'))
            }
            (Page::Name { draft }, Nav::Up | Nav::Down) => {
                let spun = draft.pop().map_or('a', |mark| spin(mark, nav));
                draft.push(spun);
            }
            (Page::GameOver { cursor }, Nav::Left) => *cursor = cursor.saturating_sub(1),
            (Page::GameOver { cursor }, Nav::Right) => *cursor = INITIALS.min(*cursor + 1),
            (&mut Page::GameOver { cursor: cursor @ ..INITIALS }, Nav::Up | Nav::Down)
                if ranked =>
            {
                self.set_initial(cursor, spin(self.initials()[cursor], nav));
            }
            _ => return false,
        }
        true
    }

    fn set_initial(&mut self, at: usize, mark: char) {
        let mut initials = self.initials();
        initials[at] = mark.to_ascii_uppercase();
        self.change(|it| it.initials = String::from_iter(initials));
        self.record_score();
    }

    fn rebind(&mut self, bind: impl FnOnce(&mut crate::controls::Bindings) -> bool) {
        let mut bound = false;
        self.change(|it| bound = bind(&mut it.bindings));
        self.close();
        if !bound {
            self.notify("That one cannot be bound to this");
        }
    }
}
