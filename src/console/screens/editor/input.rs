//! The editor's keys, mouse and joypad.

use super::actions::{Action, Tool};
use super::dialog::{Dialog, List};
use super::state::{Drag, Editor};
use crate::console::context::Context;
use crate::console::ui::{Command, InputHandler, Nav};
use crate::controls::JoypadButton;
use crate::machine::Point;
use crate::terminal::{Click, Code, Key};

/// Left and Right move this many rows of a list.
const PAGE_ROWS: i32 = 10;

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
        } else if self.anchor.is_some() || self.selection.is_some() {
            return self.act(Action::Deselect, cx);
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

    /// The left button uses the tool. Any other erases, or opens the menu for a selection.
    fn begin_stroke(&mut self, at: Point, is_left: bool, cx: &Context) -> Command {
        if !is_left && (self.tool == Tool::Select || self.selection.is_some()) {
            return self.act(Action::Menu, cx);
        }
        let mark = if is_left { self.mark() } else { self.cartridge.schema.empty() };
        self.cursor = at;
        self.stroke = Some(Drag { mark, has_changed_level: false });
        if self.marked().is_some_and(|area| area.contains(at)) {
            return self.lift();
        }
        if self.carried().is_none() {
            self.selection = None;
            self.anchor = Some(at);
        }
        Command::Redraw
    }

    fn drag(&mut self, to: Point, stroke: Drag) -> Command {
        self.move_to(to);
        if self.tool != Tool::Pen || self.carried().is_some() {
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
        let command = if self.carried().is_some() {
            self.put_down()
        } else if self.tool == Tool::Pen {
            self.drag(self.cursor, stroke)
        } else {
            self.finish_tool(stroke.mark)
        };
        self.anchor = None;
        self.stroke = None;
        command
    }

    /// What the mouse does to the dialog, as a key would.
    fn click_dialog(&mut self, cell: Point, click: Click) -> Option<Nav> {
        match (self.dialog.as_mut()?, click) {
            (Dialog::List(List { cursor, .. }), _) => {
                Nav::of_click(cell, click, &self.dialog_rows, cursor)
            }
            (Dialog::Form(form), _) if !form.is_typing() => {
                Nav::of_click(cell, click, &self.dialog_rows, &mut form.cursor)
            }
            (Dialog::Resize, _) => match (self.button_at(cell), click) {
                (Some(Action::ResizeBy(nav)), Click::Press { .. }) => Some(nav),
                (_, Click::Press { .. }) => Some(Nav::Back),
                _ => None,
            },
            (_, Click::Press { left }) => Some(if left { Nav::Confirm } else { Nav::Back }),
            _ => None,
        }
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
                let count = list.items.len() as i32;
                let paged = (list.cursor as i32 + step.x * PAGE_ROWS).clamp(0, count - 1);
                list.cursor = (paged + step.y).rem_euclid(count) as usize;
            }
            (Some(Dialog::SaveAs(field)), Some(_)) => field.spell(nav),
            (Some(Dialog::SaveAs(field)), None) if nav == Nav::Confirm => {
                let name = field.text();
                self.close_dialog();
                return self.save_as(&name);
            }
            (Some(Dialog::List(list)), None) if nav == Nav::Confirm => {
                let action = list.items[list.cursor].action;
                return self.act(action, cx);
            }
            (Some(Dialog::Resize), Some(step)) => return self.resize(step),
            (Some(_), _) => self.close_dialog(),
        }
        Command::Redraw
    }

    fn take_key(&mut self, key: Key, _: bool, cx: &Context) -> Option<Command> {
        let action = match &mut self.dialog {
            Some(Dialog::Form(form)) if form.is_typing() => {
                return form.take_key(key).then_some(Command::Redraw);
            }
            Some(Dialog::SaveAs(field)) => return field.take_key(key).then_some(Command::Redraw),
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
        match &mut self.dialog {
            Some(Dialog::Form(form)) => form.take_pasted(character, &self.draft),
            Some(Dialog::SaveAs(field)) => field.insert(character),
            _ => return None,
        }
        Some(Command::Redraw)
    }

    fn take_button(&mut self, button: JoypadButton, cx: &Context) -> Option<Command> {
        let action = Action::of_button(button).filter(|_| self.dialog.is_none())?;
        Some(self.act(action, cx))
    }

    fn take_mouse(&mut self, cell: Point, click: Click, cx: &Context) -> Option<Command> {
        self.is_moved_by_mouse = true;
        if self.dialog.is_some() {
            let nav = self.click_dialog(cell, click)?;
            return Some(self.navigate(nav, cx));
        }
        let tile = self.window.tile_at(cell);
        Some(match click {
            Click::Wheel(step) => self.act(Action::StepTile(step), cx),
            Click::Press { left } => match self.button_at(cell) {
                Some(action) => self.act(action, cx),
                None => {
                    let at = tile.filter(|&at| self.draft.level.tile(at).is_some())?;
                    self.begin_stroke(at, left, cx)
                }
            },
            Click::Drag => self.drag(tile.filter(|&at| at != self.cursor)?, self.stroke?),
            Click::Release => self.end_stroke(self.stroke?),
        })
    }
}
