//! The level that is being edited, and what each action does to it.

use super::actions::Action;
use super::dialog::Dialog;
use super::draft::Draft;
use super::form::Form;
use super::picture::Window;
use super::shapes::Tool;
use super::swatches::Swatches;
use crate::console::command::Command;
use crate::console::context::Context;
use crate::console::errand::{Answer, Document, Errand};
use crate::console::link::Exit;
use crate::machine::{Cartridge, Fault, Level, Point};
use crate::run::{Checked, Verdict};
use std::collections::VecDeque;
use std::path::PathBuf;

const UNDO_STEPS: usize = 1000;

pub struct Editor {
    pub(super) cartridge: &'static Cartridge,
    pub(super) file: PathBuf,
    pub(super) draft: Draft,
    /// What the file is thought to hold.
    saved: Option<String>,
    /// The text that has no changes to lose.
    clean: String,
    undo: VecDeque<String>,
    redo: Vec<String>,
    pub(super) cursor: Point,
    /// Where a line or a box was started.
    pub(super) anchor: Option<Point>,
    /// What the mouse paints, while its button is down.
    pub(super) stroke: Option<char>,
    /// That stroke has changed the level.
    pub(super) stroke_begun: bool,
    /// The mouse has put the cursor where it is.
    pub(super) by_mouse: bool,
    pub(super) tool: Tool,
    /// The chosen tile, by its place in the palette.
    pub(super) tile: usize,
    /// None until the host has judged the text.
    pub(super) verdict: Option<Result<Verdict, Vec<Fault>>>,
    /// Which of the faults is shown.
    pub(super) fault: usize,
    pub(super) dialog: Option<Dialog>,
    pub(super) window: Window,
    pub(super) swatches: Swatches,
    /// It closes once the file is saved.
    closing: bool,
    /// The command line opened it, so closing it quits.
    quits: bool,
}

impl Editor {
    /// Gives the command that opens it.
    pub fn open(document: Document, quits: bool) -> Command {
        let Document { cartridge, file, saved, recovered, outdated } = document;
        let starter =
            Some(cartridge.starter).filter(|it| !it.is_empty()).unwrap_or(cartridge.levels[0].text);
        let clean = saved.clone().filter(|it| !it.trim().is_empty()).unwrap_or(starter.into());
        let mut editor = Self {
            cartridge,
            file,
            draft: Draft::new(clean.clone(), cartridge.schema).squared(),
            saved: saved.filter(|_| !outdated),
            clean: String::new(),
            undo: VecDeque::new(),
            redo: Vec::new(),
            cursor: Point::ZERO,
            anchor: None,
            stroke: None,
            stroke_begun: false,
            by_mouse: false,
            tool: Tool::Pen,
            tile: cartridge
                .schema
                .marks()
                .skip(1)
                .position(|it| !it.1.single)
                .map_or(0, |it| it + 1),
            verdict: None,
            fault: 0,
            dialog: None,
            window: Window::default(),
            swatches: Swatches::default(),
            closing: false,
            quits,
        };
        editor.clean = Level::lines(&clean).iter().map(|line| format!("{line}\n")).collect();
        let is_mended = editor.is_changed();
        let singles =
            Vec::from_iter(cartridge.schema.marks().filter(|it| it.1.single).map(|it| it.0));
        let start =
            singles.iter().find_map(|&mark| editor.draft.level.tiles().find(|it| it.1 == mark));
        editor.cursor = start.map_or(Point::ZERO, |it| it.0);
        let first = match recovered.filter(|text| *text != editor.clean) {
            Some(text) => editor
                .edit(Draft::new(text, cartridge.schema).squared())
                .then(Command::Notify("Your unsaved edits are back. U takes them away.".into())),
            None if is_mended => editor.show(editor.draft.clone()).then(Command::Notify(
                "Holes in the grid have been filled with empty tiles".into(),
            )),
            None => editor.show(editor.draft.clone()),
        };
        Command::open(editor).then(first)
    }

    pub(super) fn is_changed(&self) -> bool {
        !self.draft.text.lines().map(str::trim_end).eq(self.clean.lines().map(str::trim_end))
    }

    pub(super) fn mark(&self) -> char {
        self.cartridge.schema.marks().nth(self.tile).map_or('.', |it| it.0)
    }

    pub(super) fn faults(&self) -> &[Fault] {
        self.verdict.as_ref().and_then(|it| it.as_ref().err()).map_or(&[], Vec::as_slice)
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
        self.undo.drain(..(self.undo.len() + 1).saturating_sub(UNDO_STEPS));
        self.undo.push_back(self.draft.text.clone());
        self.redo.clear();
        self.show(draft)
    }

    /// Changes the level, and has it kept safe and judged.
    pub(super) fn show(&mut self, draft: Draft) -> Command {
        (self.draft, self.verdict, self.fault) = (draft, None, 0);
        self.move_to(self.cursor);
        self.keep().then(Command::Ask(Errand::Judge {
            game: self.cartridge.id,
            text: self.draft.text.clone(),
        }))
    }

    fn keep(&self) -> Command {
        let text = self.is_changed().then(|| self.draft.text.clone());
        Command::Ask(Errand::Keep { file: self.file.clone(), text })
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
            Action::Pick => {
                let under = self.draft.level.tile(self.cursor);
                self.tile = schema.marks().position(|it| Some(it.0) == under).unwrap_or(self.tile);
            }
            Action::Choose(tile) => self.tile = tile,
            Action::Step(step) => {
                self.tile = (self.tile as i32 + step)
                    .rem_euclid(schema.marks().count().max(1) as i32)
                    as usize
            }
            Action::Use(tool) => (self.tool, self.anchor) = (tool, None),
            Action::NextTool => {
                (self.tool, self.anchor) =
                    (Tool::ALL[(self.tool as usize + 1) % Tool::ALL.len()], None)
            }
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
            Action::Overview => self.window.overview ^= true,
            Action::NextFault => self.go_to_fault(),
            Action::Palette => self.dialog = Some(Dialog::palette(&schema, self.tile)),
            Action::Form => {
                self.dialog = Some(Dialog::Form(Form::new(self.cartridge, &self.draft, None)))
            }
            Action::Resize => self.dialog = Some(Dialog::Resize),
            Action::Menu => self.dialog = Some(Dialog::menu()),
            Action::Test | Action::Watch => return self.test(action == Action::Watch, cx),
            Action::Save | Action::SaveAndClose | Action::Overwrite => {
                self.closing =
                    action == Action::SaveAndClose || action == Action::Overwrite && self.closing;
                let (file, text, saved) =
                    (self.file.clone(), self.draft.text.clone(), self.saved.clone());
                return Command::Ask(Errand::Save {
                    file,
                    text,
                    saved,
                    force: action == Action::Overwrite,
                });
            }
            Action::Close if self.is_changed() => self.dialog = Some(Dialog::unsaved()),
            Action::Close | Action::Discard => return self.close(),
            Action::Nothing => {}
        }
        Command::Redraw
    }

    fn go_to_fault(&mut self) {
        let place = |editor: &Self| editor.draft.level.tile_of(editor.faults().get(editor.fault)?);
        if place(self) == Some(self.cursor) {
            self.fault = (self.fault + 1) % self.faults().len().max(1);
        }
        match (place(self), self.faults().get(self.fault).map(|fault| fault.line)) {
            (Some(at), _) => self.move_to(at),
            (None, Some(line)) => {
                self.dialog =
                    Some(Dialog::Form(Form::new(self.cartridge, &self.draft, Some(line - 1))))
            }
            (None, None) => {}
        }
    }

    fn test(&self, by_pilot: bool, cx: &Context) -> Command {
        match Checked::read(&self.draft.text, cx.player.visit.catalogue, Some(self.cartridge)) {
            Ok(level) if by_pilot => Command::Test(level.spec(1).into_demo()),
            Ok(level) => Command::Test(level.spec(cx.now.as_millis() as u64)),
            Err(fault) => Command::Notify(format!("It cannot be played yet: {}", fault.cause)),
        }
    }

    fn close(&self) -> Command {
        let forget = Command::Ask(Errand::Keep { file: self.file.clone(), text: None });
        forget.then(if self.quits { Command::Leave(Exit::Quit) } else { Command::Close })
    }

    pub(super) fn hear(&mut self, answer: &Answer) -> Command {
        match answer {
            Answer::Judged(text, verdict) if *text == self.draft.text => {
                self.verdict = Some(verdict.clone().map_err(Fault::all))
            }
            Answer::Saved(text) => {
                (self.saved, self.clean) = (Some(text.clone()), text.clone());
                let saved = Command::Notify(format!("Saved to {}", self.file.display()));
                return saved.then(if self.closing && !self.is_changed() {
                    self.close()
                } else {
                    self.keep()
                });
            }
            Answer::ChangedOnDisk => self.dialog = Some(Dialog::changed_on_disk()),
            _ => {}
        }
        Command::Redraw
    }
}
