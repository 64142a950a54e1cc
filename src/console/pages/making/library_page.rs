//! A menu that follows the player's folder of levels, for keys, joypads and the mouse.

use crate::console::context::Context;
use crate::console::pages::levels::{PAGE_ROWS, REFRESH_EVERY};
use crate::console::paint::{Anchor, Canvas, Card, MenuRows};
use crate::console::ui::{
    Command, InputHandler, Item, Nav, Page, PageKind, navigate_items, rows_of,
};
use crate::console::{InstalledLevels, LevelFile};
use crate::machine::Point;
use crate::terminal::Click;
use crate::text;
use crate::time::Time;
use std::path::PathBuf;
use std::sync::Arc;

/// The most that a level's name or a pack's title takes of a row.
pub const NAME_COLUMNS: usize = 30;

pub struct Entry {
    pub item: Item,
    /// What the row stands for. The cursor stays with that when the rows move.
    pub path: Option<PathBuf>,
    /// What Left and Right do, in place of turning the page.
    pub sideways: Option<[Command; 2]>,
}

impl Entry {
    pub fn new(label: impl Into<String>, command: Command) -> Self {
        Self { item: Item::new(label, command), path: None, sideways: None }
    }

    /// A level by its name, with `file_name` beside it unless it has a fault.
    pub fn level(prefix: &str, file: &LevelFile, file_name: &str, command: Command) -> Self {
        let label = format!("{prefix}{}", text::truncate(&file.name, NAME_COLUMNS));
        let file_name = text::printable(file_name);
        let note = if file.is_faulty { format!("has a fault: {file_name}") } else { file_name };
        Self { path: Some(file.path.clone()), ..Self::new(label, command).with_note(note) }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { item: self.item.with_note(note), ..self }
    }
}

pub struct Content {
    pub card: Card,
    /// "Back" follows them.
    pub entries: Vec<Entry>,
}

type Describe = dyn Fn(&InstalledLevels, &Context) -> Content + Send;

pub struct LibraryPage {
    describe: Box<Describe>,
    /// As they are on screen, so that a row means what it says.
    installed: Arc<InstalledLevels>,
    cursor: usize,
    rows: MenuRows,
    refresh_at: Time,
}

impl LibraryPage {
    pub fn open(
        describe: impl Fn(&InstalledLevels, &Context) -> Content + Send + 'static,
    ) -> Command {
        Command::open(Self {
            describe: Box::new(describe),
            installed: Arc::default(),
            cursor: 0,
            rows: MenuRows::default(),
            refresh_at: Time::ZERO,
        })
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let mut entries = (self.describe)(&self.installed, cx).entries;
        entries.push(Entry::new("Back", Command::Close));
        entries
    }
}

impl InputHandler for LibraryPage {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        if !matches!(nav, Nav::Left | Nav::Right) {
            return navigate_items(self.items(cx, nav), &mut self.cursor, nav);
        }
        let entries = self.entries(cx);
        let last = entries.len() - 1;
        match (entries.into_iter().nth(self.cursor).and_then(|entry| entry.sideways), nav) {
            (Some([left, _]), Nav::Left) => return left,
            (Some([_, right]), _) => return right,
            (None, Nav::Left) => self.cursor = self.cursor.saturating_sub(PAGE_ROWS),
            (None, _) => self.cursor = (self.cursor + PAGE_ROWS).min(last),
        }
        Command::Redraw
    }

    fn take_mouse(&mut self, cell: Point, click: Click, cx: &Context) -> Option<Command> {
        let nav = Nav::of_click(cell, click, &self.rows, &mut self.cursor)?;
        Some(self.navigate(nav, cx))
    }
}

impl Page for LibraryPage {
    fn kind(&self) -> PageKind {
        PageKind::Making
    }

    fn card(&self, cx: &Context) -> Card {
        (self.describe)(&self.installed, cx).card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        self.entries(cx).into_iter().map(|entry| entry.item).collect()
    }

    fn refresh_at(&self) -> Option<Time> {
        Some(self.refresh_at)
    }

    fn refresh(&mut self, cx: &Context) {
        self.refresh_at = cx.now + REFRESH_EVERY;
        let latest = cx.player.config.library.installed();
        if Arc::ptr_eq(&latest, &self.installed) {
            return;
        }
        let selected = self.entries(cx).into_iter().nth(self.cursor).and_then(|entry| entry.path);
        self.installed = latest;
        let entries = self.entries(cx);
        let moved_to =
            entries.iter().position(|entry| selected.is_some() && entry.path == selected);
        self.cursor = moved_to.unwrap_or(self.cursor).min(entries.len() - 1);
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let rows = rows_of(self.items(cx, Nav::Confirm));
        self.rows =
            canvas.card(self.card(cx), &rows, self.cursor, cx.cartridge.accent, Anchor::Centre);
    }
}
