//! The editor as a page: its keys, mouse and joypad, and how its parts are laid out.

use super::actions::Action;
use super::dialog::Dialog;
use super::picture::Marks;
use super::shapes::Tool;
use super::state::Editor;
use super::strips::FOOT;
use crate::console::command::{Command, Kind, Nav, Page};
use crate::console::context::Context;
use crate::console::errand::Answer;
use crate::console::paint::{Anchor, Canvas, Card};
use crate::controls::PadButton;
use crate::machine::{Point, Rect};
use crate::terminal::{Click, Code, Key};

fn step(nav: Nav) -> Option<Point> {
    match nav {
        Nav::Up => Some(Point::new(0, -1)),
        Nav::Down => Some(Point::new(0, 1)),
        Nav::Left => Some(Point::new(-1, 0)),
        Nav::Right => Some(Point::new(1, 0)),
        Nav::Confirm | Nav::Back => None,
    }
}

impl Editor {
    fn press(&mut self, at: Point, left: bool) -> Command {
        let mark = if left { self.mark() } else { self.cartridge.schema.empty() };
        (self.cursor, self.anchor, self.stroke) = (at, Some(at), Some(mark));
        Command::Redraw
    }

    fn drag(&mut self, to: Point, mark: char) -> Command {
        self.move_to(to);
        let (Tool::Pen, Some(from)) = (self.tool, self.anchor) else { return Command::Redraw };
        // The whole stroke is one step to undo.
        let is_under_way = self.stroke_begun;
        let draft =
            self.draft.painted(&Tool::Pen.covers(from, self.cursor, &self.draft.level), mark);
        self.anchor = Some(self.cursor);
        self.stroke_begun = is_under_way || draft.text != self.draft.text;
        if is_under_way { self.show(draft) } else { self.edit(draft) }
    }

    fn release(&mut self, mark: char) -> Command {
        let command = match self.tool {
            Tool::Pen => self.drag(self.cursor, mark),
            _ => self.edit(self.painted(mark)),
        };
        (self.anchor, self.stroke, self.stroke_begun) = (None, None, false);
        command
    }
}

impl Page for Editor {
    fn kind(&self) -> Kind {
        Kind::Editor
    }

    fn card(&self, cx: &Context) -> Card {
        match &self.dialog {
            Some(Dialog::List(list)) => {
                // It has room for the longest of its texts, so that it holds still.
                let mut card =
                    Card::new(list.title, list.width, cx.size).with_text(list.items[list.cursor].1);
                let rows = list.items.iter().map(|it| card.prose(it.1).len()).max();
                card.lines.resize(rows.unwrap_or(0), Default::default());
                card
            }
            Some(Dialog::Form(form)) => form.card(cx.size),
            Some(Dialog::Resize) | None => Card::default(),
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match (&mut self.dialog, step(nav), nav) {
            (Some(Dialog::Form(form)), ..) if nav != Nav::Back || form.typing.is_some() => {
                let changed = form.navigate(nav, &self.draft);
                return changed.map_or(Command::Redraw, |draft| self.edit(draft));
            }
            (Some(Dialog::List(list)), Some(step), _) => {
                list.cursor =
                    (list.cursor as i32 + step.y).rem_euclid(list.items.len() as i32) as usize
            }
            (Some(Dialog::List(list)), _, Nav::Confirm) => {
                let action = list.items[list.cursor].2;
                return self.act(action, cx);
            }
            (Some(Dialog::Resize), Some(step), _) => {
                let resized = self
                    .draft
                    .resized(self.cursor, step)
                    .filter(|_| self.draft.level.size().area() > 0);
                let limit =
                    Command::Notify(format!("That is the limit for {}", self.cartridge.title));
                return resized.map_or(limit, |draft| self.edit(draft));
            }
            (Some(_), ..) => self.dialog = None,
            (None, Some(step), _) => {
                self.move_to(self.cursor + step);
                self.by_mouse = false;
            }
            (None, _, Nav::Confirm) => return self.act(Action::Paint, cx),
            (None, ..) if self.anchor.is_some() => self.anchor = None,
            (None, ..) => return self.act(Action::Menu, cx),
        }
        Command::Redraw
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        let action = Action::of_key(key);
        match &mut self.dialog {
            Some(Dialog::Form(form)) if form.typing.is_some() => {
                form.take_key(key).then_some(Command::Redraw)
            }
            // A tile can be chosen by its own character.
            Some(Dialog::List(list))
                if matches!(list.items[0].2, Action::Choose(_)) && !key.ctrl =>
            {
                let typed = self
                    .cartridge
                    .schema
                    .marks()
                    .position(|it| Some(it.0) == key.text.map(|it| it.to_ascii_uppercase()));
                let action = typed
                    .map(Action::Choose)
                    .or((key.code == Code::Tab).then_some(Action::Nothing));
                Some(self.act(action?, cx))
            }
            _ => Some(self.act(action?, cx)),
        }
    }

    fn take_button(&mut self, button: PadButton, cx: &Context) -> Option<Command> {
        let action = Action::of_button(button).filter(|_| self.dialog.is_none())?;
        Some(self.act(action, cx))
    }

    fn take_mouse(&mut self, cell: Point, click: Click, cx: &Context) -> Option<Command> {
        let tile = self.window.tile_at(cell);
        self.by_mouse = true;
        Some(match (click, self.stroke) {
            (Click::Wheel(step), _) if self.dialog.is_some() => {
                self.navigate(if step < 0 { Nav::Up } else { Nav::Down }, cx)
            }
            (Click::Wheel(step), _) => self.act(Action::Step(step), cx),
            (Click::Press { left }, _) if self.dialog.is_some() => {
                self.navigate(if left { Nav::Confirm } else { Nav::Back }, cx)
            }
            (Click::Press { left }, _) => match tile {
                Some(at) => self.draft.level.tile(at).map(|_| self.press(at, left))?,
                None => self.act(self.action_at(cell, cx.size)?, cx),
            },
            (Click::Drag, Some(mark)) => self.drag(tile.filter(|&at| at != self.cursor)?, mark),
            (Click::Release, Some(mark)) => self.release(mark),
            (_, None) => return None,
        })
    }

    fn take_answer(&mut self, answer: &Answer) -> Option<Command> {
        Some(self.hear(answer))
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        self.swatches.follow(&self.draft, self.cartridge);
        let pending = self.anchor.map(|_| self.painted(self.stroke.unwrap_or(self.mark())));
        let level = &pending.as_ref().unwrap_or(&self.draft).level;
        let faults = Vec::from_iter(self.faults().iter().filter_map(|fault| level.tile_of(fault)));
        let marks = Marks { cursor: self.cursor, looks_ahead: !self.by_mouse, faults: &faults };
        let area = Rect { y: 1, h: canvas.grid.size().h - 1 - FOOT, ..canvas.grid.area() };
        self.window.draw(level, &marks, self.cartridge.tileset, &self.swatches, area, canvas);
        self.draw_strips(canvas);
        let (rows, cursor) = match &self.dialog {
            Some(Dialog::List(list)) => {
                (list.items.iter().map(|it| it.0.clone()).collect(), list.cursor)
            }
            Some(Dialog::Form(form)) => (form.rows(&self.draft, cx.size), form.cursor),
            Some(Dialog::Resize) | None => return,
        };
        canvas.card(self.card(cx), &rows, cursor, self.cartridge.accent, Anchor::Centre);
    }
}
