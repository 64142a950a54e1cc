//! The level that is being edited, and what each action does to it.

use super::actions::{Action, Tool};
use super::dialog::Dialog;
use super::draft::Draft;
use super::form::Form;
use super::picture::{Swatches, Window};
use crate::console::context::Context;
use crate::console::ui::Command;
use crate::console::{Document, FileRequest};
use crate::machine::{Cartridge, Fault, Level, MAX_LEVEL_BYTES, Point};
use crate::run::{CheckedLevel, Verdict};
use std::collections::VecDeque;
use std::path::PathBuf;

const UNDO_STEPS: usize = 1000;

/// A drag of the mouse.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    /// What it paints.
    pub mark: char,
    pub has_changed_level: bool,
}

pub struct Editor {
    pub cartridge: &'static Cartridge,
    pub(super) file: PathBuf,
    pub(super) draft: Draft,
    /// What the file is thought to hold.
    saved: Option<String>,
    /// The text that has no changes to lose.
    clean: String,
    /// Edits that an earlier editor left unsaved, until they have been taken up.
    recovered: Option<String>,
    undo: VecDeque<String>,
    redo: Vec<String>,
    pub(super) cursor: Point,
    /// Where a line or a box was started.
    pub(super) anchor: Option<Point>,
    pub(super) stroke: Option<Drag>,
    /// The mouse has put the cursor where it is.
    pub(super) is_moved_by_mouse: bool,
    pub(super) tool: Tool,
    /// The chosen tile, by its place in the palette.
    pub(super) tile: usize,
    /// None until the host has checked the text.
    pub(super) verdict: Option<Result<Verdict, Vec<Fault>>>,
    /// Which of the faults is shown.
    pub(super) fault: usize,
    pub(super) dialog: Option<Dialog>,
    pub(super) window: Window,
    pub(super) swatches: Swatches,
    closes_when_saved: bool,
}

impl Editor {
    pub fn new(Document { cartridge, file, saved, recovered, outdated }: Document) -> Self {
        let schema = cartridge.schema;
        let text = match &saved {
            Some(saved) if !saved.trim().is_empty() => saved.as_str(),
            _ if cartridge.starter.is_empty() => cartridge.levels[0].text,
            _ => cartridge.starter,
        };
        let draft = Draft::new(text.into(), schema).squared();
        // The cursor begins at the player's start, or at whatever else a level has only one of.
        let mut single_marks = schema.marks().filter(|(_, tile)| tile.single).map(|(mark, _)| mark);
        let start =
            single_marks.find_map(|single| draft.level.tiles().find(|&(_, mark)| mark == single));
        let first_plain_tile =
            schema.marks().enumerate().skip(1).find(|(_, (_, tile))| !tile.single);
        Self {
            cartridge,
            file,
            clean: text.into(),
            cursor: start.map_or(Point::ZERO, |(at, _)| at),
            draft,
            saved: saved.filter(|_| !outdated),
            recovered,
            undo: VecDeque::new(),
            redo: Vec::new(),
            anchor: None,
            stroke: None,
            is_moved_by_mouse: false,
            tool: Tool::Pen,
            tile: first_plain_tile.map_or(0, |(index, _)| index),
            verdict: None,
            fault: 0,
            dialog: None,
            window: Window::default(),
            swatches: Swatches::default(),
            closes_when_saved: false,
        }
    }

    /// Takes up any recovered edits, and has the level checked.
    pub fn first_command(&mut self) -> Command {
        let recovered =
            self.recovered.take().filter(|text| Level::lines(text) != Level::lines(&self.clean));
        if let Some(text) = recovered {
            let command = self.edit(Draft::new(text, self.cartridge.schema).squared());
            return command
                .then(Command::notify("Your unsaved edits are back. U takes them away."));
        }
        let command = self.show(self.draft.clone());
        if self.is_changed() {
            command.then(Command::notify("Holes in the grid have been filled with empty tiles"))
        } else {
            command
        }
    }

    pub(super) fn is_changed(&self) -> bool {
        let trimmed = |text| Level::lines(text).into_iter().map(|line| line.trim_end().to_owned());
        !trimmed(&self.draft.text).eq(trimmed(&self.clean))
    }

    /// The character of the chosen tile.
    pub(super) fn mark(&self) -> char {
        self.cartridge.schema.marks().nth(self.tile).map_or('.', |(mark, _)| mark)
    }

    pub(super) fn faults(&self) -> &[Fault] {
        match &self.verdict {
            Some(Err(faults)) => faults,
            _ => &[],
        }
    }

    pub(super) fn move_to(&mut self, at: Point) {
        let size = self.draft.level.size();
        self.cursor = Point::new(at.x.min(size.w - 1).max(0), at.y.min(size.h - 1).max(0));
    }

    /// The draft as it would be if the tool were finished at the cursor.
    pub(super) fn painted(&self, mark: char) -> Draft {
        let places =
            self.tool.covers(self.anchor.unwrap_or(self.cursor), self.cursor, &self.draft.level);
        self.draft.painted(&places, mark)
    }

    /// Changes the level, as one step that can be undone.
    pub(super) fn edit(&mut self, draft: Draft) -> Command {
        if draft.text == self.draft.text {
            return Command::Redraw;
        }
        if draft.text.len() > MAX_LEVEL_BYTES {
            return Command::notify(format!(
                "A level's file is at most {} KiB",
                MAX_LEVEL_BYTES >> 10
            ));
        }
        if self.undo.len() == UNDO_STEPS {
            self.undo.pop_front();
        }
        self.undo.push_back(self.draft.text.clone());
        self.redo.clear();
        self.show(draft)
    }

    /// Changes the level, and has it kept safe and checked.
    pub(super) fn show(&mut self, draft: Draft) -> Command {
        self.draft = draft;
        self.verdict = None;
        self.fault = 0;
        self.move_to(self.cursor);
        let check =
            FileRequest::CheckLevel { game: self.cartridge.id, text: self.draft.text.clone() };
        self.keep_draft().then(Command::File(check))
    }

    fn keep_draft(&self) -> Command {
        let text = self.is_changed().then(|| self.draft.text.clone());
        Command::File(FileRequest::KeepDraft { file: self.file.clone(), text })
    }

    pub(super) fn act(&mut self, action: Action, cx: &Context) -> Command {
        let schema = self.cartridge.schema;
        self.dialog = None;
        match action {
            Action::Paint if self.tool.has_ends() && self.anchor.is_none() => {
                self.anchor = Some(self.cursor)
            }
            Action::Paint => {
                let draft = self.painted(self.mark());
                self.anchor = None;
                return self.edit(draft);
            }
            Action::Erase => return self.edit(self.draft.painted(&[self.cursor], schema.empty())),
            Action::CopyTile => {
                let under_cursor = self.draft.level.tile(self.cursor);
                self.tile = schema
                    .marks()
                    .position(|(mark, _)| Some(mark) == under_cursor)
                    .unwrap_or(self.tile);
            }
            Action::ChooseTile(tile) => self.tile = tile,
            Action::StepTile(step) => {
                let count = schema.marks().count().max(1) as i32;
                self.tile = (self.tile as i32 + step).rem_euclid(count) as usize;
            }
            Action::Use(tool) => {
                self.tool = tool;
                self.anchor = None;
            }
            Action::NextTool => return self.act(Action::Use(self.tool.next()), cx),
            Action::Undo => {
                let Some(text) = self.undo.pop_back() else { return Command::Redraw };
                self.redo.push(self.draft.text.clone());
                return self.show(Draft::new(text, schema));
            }
            Action::Redo => {
                let Some(text) = self.redo.pop() else { return Command::Redraw };
                self.undo.push_back(self.draft.text.clone());
                return self.show(Draft::new(text, schema));
            }
            Action::Overview => self.window.is_overview = !self.window.is_overview,
            Action::NextFault => self.go_to_fault(),
            Action::Palette => self.dialog = Some(Dialog::palette(&schema, self.tile)),
            Action::Form => {
                self.dialog = Some(Dialog::Form(Form::new(self.cartridge, &self.draft, None)))
            }
            Action::Resize => self.dialog = Some(Dialog::Resize),
            Action::Menu => self.dialog = Some(Dialog::menu(cx)),
            Action::Test | Action::Watch => return self.test(action == Action::Watch, cx),
            Action::Save | Action::SaveAndClose => {
                self.closes_when_saved = action == Action::SaveAndClose;
                return self.save(false);
            }
            Action::Overwrite => return self.save(true),
            Action::Close if self.is_changed() => self.dialog = Some(Dialog::unsaved()),
            Action::Close | Action::Discard => return self.close(),
            Action::Nothing => {}
        }
        Command::Redraw
    }

    /// The tile of the fault that is shown, if that is at one.
    fn fault_tile(&self) -> Option<Point> {
        self.draft.level.tile_of(self.faults().get(self.fault)?)
    }

    fn go_to_fault(&mut self) {
        if self.fault_tile() == Some(self.cursor) {
            self.fault = (self.fault + 1) % self.faults().len();
        }
        if let Some(at) = self.fault_tile() {
            self.move_to(at);
        } else if let Some(fault) = self.faults().get(self.fault) {
            self.dialog =
                Some(Dialog::Form(Form::new(self.cartridge, &self.draft, Some(fault.line - 1))));
        }
    }

    fn test(&self, by_pilot: bool, cx: &Context) -> Command {
        match CheckedLevel::read(&self.draft.text, cx.player.config.catalogue, Some(self.cartridge))
        {
            Ok(level) if by_pilot => Command::TestLevel(level.spec(1).into_demo()),
            Ok(level) => Command::TestLevel(level.spec(cx.now.as_millis() as u64)),
            Err(fault) => Command::notify(format!("It cannot be played yet: {}", fault.cause)),
        }
    }

    fn save(&self, overwrite: bool) -> Command {
        if self.draft.text.len() > MAX_LEVEL_BYTES {
            return Command::notify(format!(
                "It is not saved: a level's file is at most {} KiB",
                MAX_LEVEL_BYTES >> 10
            ));
        }
        Command::File(FileRequest::SaveLevel {
            file: self.file.clone(),
            text: self.draft.text.clone(),
            saved_before: self.saved.clone(),
            overwrite,
        })
    }

    fn close(&self) -> Command {
        Command::File(FileRequest::KeepDraft { file: self.file.clone(), text: None })
            .then(Command::CloseScreen)
    }

    /// Takes the host's `verdict` on `text`, unless the level has changed since.
    pub fn take_verdict(&mut self, text: &str, verdict: Result<Verdict, Fault>) -> Command {
        if text == self.draft.text {
            self.verdict = Some(verdict.map_err(Fault::all));
        }
        Command::Redraw
    }

    /// Call when the file holds `text`.
    pub fn mark_saved(&mut self, text: String) -> Command {
        self.saved = Some(text.clone());
        self.clean = text;
        let next = if self.closes_when_saved && !self.is_changed() {
            self.close()
        } else {
            self.keep_draft()
        };
        Command::notify(format!("Saved to {}", self.file.display())).then(next)
    }

    pub fn ask_to_overwrite(&mut self) -> Command {
        self.dialog = Some(Dialog::changed_on_disk());
        Command::Redraw
    }
}
