//! The editor's keys, mouse and joypad.

use super::actions::{Action, Tool};
use super::dialog::Dialog;
use super::state::{Drag, Editor};
use crate::console::context::Context;
use crate::console::ui::{Command, InputHandler, Nav};
use crate::controls::JoypadButton;
use crate::machine::Point;
use crate::terminal::{Click, Code, Key};

fn step_of(nav: Nav) -> Option<Point> {
    match nav {
        Nav::Up => Some(Point::UP),
        Nav::Down => Some(Point::DOWN),
        Nav::Left => Some(Point::LEFT),
        Nav::Right => Some(Point::RIGHT),
        Nav::Confirm | Nav::Back => None,
    }
}

impl Editor {
    fn navigate_picture(&mut self, nav: Nav, cx: &Context) -> Command {
        if let Some(step) = step_of(nav) {
            self.move_to(self.cursor + step);
            self.is_moved_by_mouse = false;
        } else if nav == Nav::Confirm {
            return self.act(Action::Paint, cx);
        } else if self.anchor.is_some() {
            self.anchor = None;
        } else {
            return self.act(Action::Menu, cx);
        }
        Command::Redraw
    }

    fn resize(&mut self, step: Point) -> Command {
        match self.draft.resized(self.cursor, step) {
            Some(draft) => self.edit(draft),
            None => Command::notify(format!("That is the limit for {}", self.cartridge.title)),
        }
    }

    /// The left button paints the chosen tile, and any other erases.
    fn begin_stroke(&mut self, at: Point, is_left: bool) -> Command {
        let mark = if is_left { self.mark() } else { self.cartridge.schema.empty() };
        self.cursor = at;
        self.anchor = Some(at);
        self.stroke = Some(Drag { mark, has_changed_level: false });
        Command::Redraw
    }

    fn drag(&mut self, to: Point, stroke: Drag) -> Command {
        self.move_to(to);
        if self.tool != Tool::Pen {
            return Command::Redraw;
        }
        let draft = self.painted(stroke.mark);
        self.anchor = Some(self.cursor);
        // The whole stroke is one step to undo.
        if stroke.has_changed_level {
            return self.show(draft);
        }
        self.stroke = Some(Drag { has_changed_level: draft.text != self.draft.text, ..stroke });
        self.edit(draft)
    }

    fn end_stroke(&mut self, stroke: Drag) -> Command {
        let command = if self.tool == Tool::Pen {
            self.drag(self.cursor, stroke)
        } else {
            self.edit(self.painted(stroke.mark))
        };
        self.anchor = None;
        self.stroke = None;
        command
    }
}

impl InputHandler for Editor {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match (&mut self.dialog, step_of(nav)) {
            (None, _) => return self.navigate_picture(nav, cx),
            (Some(Dialog::Form(form)), _) if nav != Nav::Back || form.is_typing() => {
                if let Some(draft) = form.navigate(nav, &self.draft) {
                    return self.edit(draft);
                }
            }
            (Some(Dialog::List(list)), Some(step)) => {
                list.cursor =
                    (list.cursor as i32 + step.y).rem_euclid(list.items.len() as i32) as usize;
            }
            (Some(Dialog::List(list)), None) if nav == Nav::Confirm => {
                let action = list.items[list.cursor].action;
                return self.act(action, cx);
            }
            (Some(Dialog::Resize), Some(step)) => return self.resize(step),
            (Some(_), _) => self.dialog = None,
        }
        Command::Redraw
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        let action = match &mut self.dialog {
            Some(Dialog::Form(form)) if form.is_typing() => {
                return form.take_key(key).then_some(Command::Redraw);
            }
            Some(Dialog::List(list)) if list.is_palette() && key.code == Code::Tab => {
                Action::Nothing
            }
            // A tile can be chosen by its own character.
            Some(Dialog::List(list)) if list.is_palette() && !key.ctrl => {
                let typed = key.text?.to_ascii_uppercase();
                Action::ChooseTile(
                    self.cartridge.schema.marks().position(|(mark, _)| mark == typed)?,
                )
            }
            _ => Action::of_key(key)?,
        };
        Some(self.act(action, cx))
    }

    fn take_pasted(&mut self, character: char, _: &Context) -> Option<Command> {
        let Some(Dialog::Form(form)) = &mut self.dialog else { return None };
        form.take_pasted(character, &self.draft);
        Some(Command::Redraw)
    }

    fn take_button(&mut self, button: JoypadButton, cx: &Context) -> Option<Command> {
        let action = Action::of_button(button).filter(|_| self.dialog.is_none())?;
        Some(self.act(action, cx))
    }

    fn take_mouse(&mut self, cell: Point, click: Click, cx: &Context) -> Option<Command> {
        let tile = self.window.tile_at(cell);
        let has_dialog = self.dialog.is_some();
        self.is_moved_by_mouse = true;
        Some(match click {
            Click::Wheel(step) if has_dialog => {
                self.navigate(if step < 0 { Nav::Up } else { Nav::Down }, cx)
            }
            Click::Wheel(step) => self.act(Action::StepTile(step), cx),
            Click::Press { left } if has_dialog => {
                self.navigate(if left { Nav::Confirm } else { Nav::Back }, cx)
            }
            Click::Press { left } => match tile {
                Some(at) if self.draft.level.tile(at).is_some() => self.begin_stroke(at, left),
                Some(_) => return None,
                None => self.act(self.action_at(cell, cx.size)?, cx),
            },
            Click::Drag => self.drag(tile.filter(|&at| at != self.cursor)?, self.stroke?),
            Click::Release => self.end_stroke(self.stroke?),
        })
    }
}
