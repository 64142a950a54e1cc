//! The level that is being edited, and what each action does to it.

use super::actions::{Action, Button, Tool, area_between};
use super::dialog::Dialog;
use super::draft::{Draft, is_same_text, starter};
use super::form::Form;
use super::picture::{Swatches, Window};
use super::piece::{Piece, Selection};
use crate::console::context::Context;
use crate::console::paint::MenuRows;
use crate::console::ui::Command;
use crate::console::{Document, FileRequest};
use crate::machine::{Cartridge, Fault, Level, MAX_LEVEL_BYTES, Point};
use crate::run::{LevelAddress, Verdict};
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

/// The level's file.
pub(super) struct EditedFile {
    pub path: PathBuf,
    /// Nobody has chosen the path, so the first save calls the file after the level.
    pub is_unnamed: bool,
    /// What the file is thought to hold.
    pub saved: Option<String>,
    /// The text that has no changes to lose.
    pub clean: String,
    /// What something else has written to the file, until it is loaded or overwritten.
    pub newer: Option<String>,
    pub closes_when_saved: bool,
}

pub struct Editor {
    pub cartridge: &'static Cartridge,
    pub(super) file: EditedFile,
    pub(super) draft: Draft,
    /// Edits that an earlier editor left unsaved, until they have been taken up.
    recovered: Option<String>,
    undo: VecDeque<String>,
    redo: Vec<String>,
    pub(super) cursor: Point,
    /// Where a line, a box or a selection was started.
    pub(super) anchor: Option<Point>,
    pub(super) stroke: Option<Drag>,
    pub(super) selection: Option<Selection>,
    pub(super) clipboard: Option<Piece>,
    /// The mouse has put the cursor where it is.
    pub(super) is_moved_by_mouse: bool,
    /// The level is new, and the player has yet to do anything with it.
    pub(super) is_untouched: bool,
    /// The seed of the level that is being generated. Any edit means that it is no longer wanted.
    pub(super) awaited_seed: Option<u64>,
    pub(super) tool: Tool,
    /// The chosen tile, by its place in the palette.
    pub(super) tile: usize,
    /// None until the host has checked the text.
    pub(super) verdict: Option<Result<Verdict, Vec<Fault>>>,
    /// Which of the faults is shown.
    pub(super) fault: usize,
    pub(super) dialog: Option<Dialog>,
    /// Loading the file again is to be offered once the dialog has closed.
    pub(super) is_reload_due: bool,
    pub(super) window: Window,
    pub(super) swatches: Swatches,
    /// What can be clicked on, as it was last drawn.
    pub(super) buttons: Vec<Button>,
    pub(super) dialog_rows: MenuRows,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        let Document { cartridge, file, is_unnamed, saved, recovered, outdated } = document;
        let schema = cartridge.schema;
        let own_text = saved.as_deref().filter(|saved| !saved.trim().is_empty());
        let is_untouched = own_text.is_none();
        let clean = String::from(own_text.unwrap_or(starter(cartridge)));
        let draft = Draft::new(clean.clone(), schema).squared();
        let first_plain_tile =
            schema.marks().enumerate().skip(1).find(|(_, (_, tile))| !tile.single);
        Self {
            cartridge,
            file: EditedFile {
                path: file,
                is_unnamed,
                saved: saved.filter(|_| !outdated),
                clean,
                newer: None,
                closes_when_saved: false,
            },
            cursor: draft.start().map_or(Point::ZERO, |(at, _)| at),
            draft,
            recovered,
            undo: VecDeque::new(),
            redo: Vec::new(),
            anchor: None,
            stroke: None,
            selection: None,
            clipboard: None,
            is_moved_by_mouse: false,
            is_untouched,
            awaited_seed: None,
            tool: Tool::Pen,
            tile: first_plain_tile.map_or(0, |(index, _)| index),
            verdict: None,
            fault: 0,
            dialog: None,
            is_reload_due: false,
            window: Window::default(),
            swatches: Swatches::default(),
            buttons: Vec::new(),
            dialog_rows: MenuRows::default(),
        }
    }

    /// Takes up any recovered edits, and has the level checked and its file watched.
    pub fn first_command(&mut self) -> Command {
        let watch = self.watch_file();
        if let Some(text) =
            self.recovered.take().filter(|text| !is_same_text(text, &self.file.clean))
        {
            let notice = Command::notify("Your unsaved edits are back. Undo takes them away.");
            return watch.then(self.edit(self.draft_of(text))).then(notice);
        }
        let command = watch.then(self.show(self.draft.clone()));
        if self.is_changed() {
            command.then(Command::notify("Holes in the grid have been filled with empty tiles"))
        } else {
            command
        }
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
        self.is_untouched = false;
        self.show(draft)
    }

    /// Changes the level, and has it kept safe and checked.
    pub(super) fn show(&mut self, draft: Draft) -> Command {
        if draft.level.size() != self.draft.level.size() {
            self.drop_work_in_hand();
        }
        self.draft = draft;
        self.awaited_seed = None;
        self.verdict = None;
        self.fault = 0;
        self.move_to(self.cursor);
        let check =
            FileRequest::CheckLevel { game: self.cartridge.id, text: self.draft.text.clone() };
        self.keep_draft().then(Command::File(check))
    }

    /// Forgets any selection, and any line or box that has been started.
    pub(super) fn drop_work_in_hand(&mut self) {
        self.anchor = None;
        self.stroke = None;
        self.selection = None;
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) -> Command {
        // The end of a drag would go to the dialog.
        if self.stroke.take().is_some() {
            self.anchor = None;
        }
        self.dialog = Some(dialog);
        Command::Redraw
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = self.is_reload_due.then(Dialog::reload);
        self.is_reload_due = false;
    }

    pub(super) fn act(&mut self, action: Action, cx: &Context) -> Command {
        let schema = self.cartridge.schema;
        self.close_dialog();
        self.is_untouched &= action == Action::Menu;
        match action {
            Action::Paint => return self.paint(),
            Action::Erase | Action::Copy if self.carried().is_some() => {}
            Action::Erase => return self.erase(),
            Action::Copy => return self.copy_selection_or_tile(cx),
            Action::Move => return self.lift(),
            Action::Deselect if self.anchor.is_some() => self.anchor = None,
            Action::Deselect => self.drop_selection(),
            Action::Paste => return self.paste(),
            Action::Mirror(mirror) => return self.mirror(mirror),
            Action::ChooseTile(tile) => self.choose_tile(tile),
            Action::StepTile(step) => {
                let count = schema.marks().count().max(1) as i32;
                self.choose_tile((self.tile as i32 + step).rem_euclid(count) as usize);
            }
            Action::Use(tool) => {
                self.tool = tool;
                self.drop_work_in_hand();
            }
            Action::NextTool => return self.act(Action::Use(self.tool.next()), cx),
            Action::Undo => {
                self.drop_work_in_hand();
                let Some(text) = self.undo.pop_back() else { return Command::Redraw };
                self.redo.push(self.draft.text.clone());
                return self.show(Draft::new(text, schema));
            }
            Action::Redo => {
                self.drop_work_in_hand();
                let Some(text) = self.redo.pop() else { return Command::Redraw };
                self.undo.push_back(self.draft.text.clone());
                return self.show(Draft::new(text, schema));
            }
            Action::Zoom => self.window.next_zoom(),
            Action::NextFault => self.go_to_fault(),
            Action::Palette => return self.open_dialog(Dialog::palette(&schema, self.tile)),
            Action::Form => {
                return self.open_dialog(Dialog::Form(Form::new(
                    self.cartridge,
                    &self.draft,
                    None,
                )));
            }
            Action::Resize | Action::ResizeBy(_) => return self.open_dialog(Dialog::Resize),
            Action::Menu => return self.open_dialog(Dialog::menu(self.selection.is_some(), cx)),
            Action::Sources => return self.open_dialog(Dialog::sources(self.cartridge)),
            Action::StartFrom { text, mode } => return self.start_from(text, mode),
            Action::Generate { depth } => {
                let seed = cx.player.config.entropy ^ cx.now.as_millis() as u64;
                self.awaited_seed = Some(seed);
                let address = LevelAddress { cartridge: self.cartridge, seed, depth };
                return Command::File(FileRequest::GenerateLevel(address));
            }
            Action::Test(test) => return self.test(test, cx),
            Action::Save | Action::SaveAndClose => {
                self.file.closes_when_saved = action == Action::SaveAndClose;
                return self.save(false);
            }
            Action::SaveAs => {
                self.file.closes_when_saved = false;
                return self.ask_for_name();
            }
            Action::Overwrite => return self.save(true),
            Action::Reload => return self.reload(),
            Action::Close if self.is_changed() => return self.open_dialog(Dialog::unsaved()),
            Action::Close | Action::Discard => return self.close(),
            Action::Nothing => {}
        }
        Command::Redraw
    }

    /// Whoever chooses a tile means to paint with it, which the tool for selecting cannot.
    fn choose_tile(&mut self, tile: usize) {
        self.tile = tile;
        if self.tool == Tool::Select && self.selection.is_none() {
            self.tool = Tool::Pen;
            self.anchor = None;
        }
    }

    /// Uses the tool at the cursor.
    fn paint(&mut self) -> Command {
        if self.carried().is_some() {
            return self.put_down();
        }
        if self.marked().is_some_and(|area| area.contains(self.cursor)) {
            return self.lift();
        }
        if self.tool.has_ends() && self.anchor.is_none() {
            self.selection = None;
            self.anchor = Some(self.cursor);
            return Command::Redraw;
        }
        self.finish_tool(self.mark())
    }

    /// Finishes at the cursor what was started at the anchor.
    pub(super) fn finish_tool(&mut self, mark: char) -> Command {
        let draft = self.painted(mark);
        if let Some(anchor) = self.anchor.take().filter(|_| self.tool == Tool::Select) {
            self.selection = Some(Selection::Marked(area_between(anchor, self.cursor)));
        }
        self.edit(draft)
    }

    /// Cuts the selection out, or else erases the tile at the cursor.
    fn erase(&mut self) -> Command {
        let marked = self.marked();
        if let Some(area) = marked {
            self.copy(area);
            self.selection = None;
        }
        self.edit(self.draft.cleared(marked.unwrap_or(area_between(self.cursor, self.cursor))))
    }

    fn copy_selection_or_tile(&mut self, cx: &Context) -> Command {
        if let Some(area) = self.marked() {
            self.copy(area);
            let key = cx.key_or_button("I", "The menu");
            return Command::notify(format!("Copied. {key} pastes it"));
        }
        let under_cursor = self.draft.level.tile(self.cursor);
        let mut marks = self.cartridge.schema.marks();
        self.choose_tile(
            marks.position(|(mark, _)| Some(mark) == under_cursor).unwrap_or(self.tile),
        );
        Command::Redraw
    }

    /// Replaces the level with that of `text`, which is for `mode` unless it says otherwise. The
    /// name and the author stay, and the step can be undone.
    fn start_from(&mut self, text: &str, mode: Option<&str>) -> Command {
        let mut draft = self.draft_of(text.into());
        for key in ["name", "author"] {
            draft = draft.with_key(key, self.draft.level.text(key).unwrap_or_default());
        }
        if let Some(mode) = mode.filter(|_| draft.level.text("mode").is_none()) {
            draft = draft.with_key("mode", mode);
        }
        self.drop_work_in_hand();
        let command = self.edit(draft);
        self.move_to(self.draft.start().map_or(Point::ZERO, |(at, _)| at));
        command
    }

    /// Takes the `level` that the host has generated from `seed`, if it is still wanted.
    pub fn take_generated(&mut self, seed: u64, level: &Level) -> Command {
        if self.awaited_seed.take_if(|awaited| *awaited == seed).is_none() {
            return Command::Redraw;
        }
        self.start_from(level.source(), None)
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
            self.is_moved_by_mouse = false;
        } else if let Some(fault) = self.faults().get(self.fault) {
            self.dialog =
                Some(Dialog::Form(Form::new(self.cartridge, &self.draft, Some(fault.line - 1))));
        }
    }

    /// Takes the host's `verdict` on `text`, unless the level has changed since.
    pub fn take_verdict(&mut self, text: &str, verdict: Result<Verdict, Fault>) -> Command {
        if text == self.draft.text {
            self.verdict = Some(verdict.map_err(Fault::all));
        }
        Command::Redraw
    }
}
