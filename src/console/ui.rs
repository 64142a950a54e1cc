//! What screens and pages have in common: how they take input, and the commands that they answer with.

use super::context::Context;
use super::link::Exit;
use super::paint::{Anchor, Canvas, Card, MenuRows, Row};
use super::{FileRequest, Load, Query, Start};
use crate::arcade::{Name, PartyCommand, RoomCommand};
use crate::controls::JoypadButton;
use crate::machine::Sound;
use crate::machine::{Button, Point};
use crate::records::Settings;
use crate::run::RunSpec;
use crate::terminal::{Click, FineGlyphs, Key};
use crate::time::Time;

/// All that input, pages and screens can ask of the console. Only the console applies commands.
pub enum Command {
    /// Nothing but a page's or a screen's own state has changed.
    Redraw,
    /// Redraws every cell, whatever the terminal is thought to show.
    Repaint,
    /// Says that slow work has been done, so that further keys wait for the next tick.
    UseUpTick,
    Open(Box<dyn Page>),
    /// Closes the page on top.
    Close,
    /// Closes every page over the screen.
    CloseAll,
    /// Goes back to the screen under this one, or quits if there is none.
    CloseScreen,
    /// Pauses a game that this terminal alone plays, because its player cannot see or steer it.
    AutoPause,
    /// Leaves the game, for the editor that started it or else for the main menu.
    LeaveGame,
    Exit(Exit),
    Start(Start),
    /// Gives the run a seed of the console's choice, and starts it in the way that the function says.
    Play(RunSpec, fn(RunSpec) -> Start),
    /// Plays the editor's level, and then goes back to the editor.
    TestLevel(RunSpec),
    File(FileRequest),
    Query(Query),
    Load(Load),
    /// Watches the run on screen from its start.
    WatchThisRun,
    /// Has the host write the run on screen as a GIF.
    SaveGif,
    Room(RoomCommand),
    ChangeSettings(Box<dyn FnOnce(&mut Settings)>),
    /// The player's answer to a sample of the fine look.
    AnswerSample {
        glyphs: FineGlyphs,
        are_drawn: bool,
    },
    Rename(Name),
    /// Asks a player into the room on screen.
    Invite(Name),
    /// Enters the player for a knockout, or withdraws them.
    SignUp {
        event: String,
        is_entered: bool,
    },
    ToggleMap,
    /// Shows the game's line for `--debug`.
    Inspect,
    Notify(String),
    MenuSound(Sound),
    Several(Vec<Command>),
}

impl Command {
    pub fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    pub fn change_settings(edit: impl FnOnce(&mut Settings) + 'static) -> Self {
        Self::ChangeSettings(Box::new(edit))
    }

    pub fn party(command: PartyCommand) -> Self {
        Self::Room(RoomCommand::Party(command))
    }

    pub fn notify(text: impl Into<String>) -> Self {
        Self::Notify(text.into())
    }

    pub fn then(self, next: Self) -> Self {
        Self::Several(vec![self, next])
    }
}

/// What any key or button means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl Nav {
    pub fn of(button: Button) -> Option<Self> {
        match button {
            Button::Up => Some(Self::Up),
            Button::Down => Some(Self::Down),
            Button::Left => Some(Self::Left),
            Button::Right => Some(Self::Right),
            _ => None,
        }
    }

    /// What the mouse does to a menu that is drawn at `rows`. A click on an item moves the `cursor`
    /// there, and one beside the card goes back.
    pub fn of_click(
        cell: Point,
        click: Click,
        rows: &MenuRows,
        cursor: &mut usize,
    ) -> Option<Self> {
        match click {
            Click::Wheel(step) => Some(if step < 0 { Self::Up } else { Self::Down }),
            Click::Press { left: true } if rows.is_on_card(cell) => {
                *cursor = rows.item_at(cell)?;
                Some(Self::Confirm)
            }
            Click::Press { .. } => Some(Self::Back),
            Click::Drag | Click::Release => None,
        }
    }

    /// The choice after `index` of `count`, or with Left or Down the one before, going round.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        let step = if matches!(self, Self::Left | Self::Down) { count - 1 } else { 1 };
        (index + step) % count
    }

    /// Like [`Self::cycle`], except that Left and Right stop at the ends.
    pub fn slide(self, index: usize, count: usize) -> usize {
        match self {
            Self::Left => index.saturating_sub(1),
            Self::Right => (index + 1).min(count - 1),
            _ => self.cycle(index, count),
        }
    }
}

/// Whatever has the player's input when a game does not: a page, or a screen with none over it.
pub trait InputHandler {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command;

    /// Takes a key as it is, ahead of any meaning that it has.
    fn take_key(&mut self, _key: Key, _is_repeat: bool, _cx: &Context) -> Option<Command> {
        None
    }

    /// Takes a joypad's button as it is, ahead of any meaning that it has.
    fn take_button(&mut self, _button: JoypadButton, _cx: &Context) -> Option<Command> {
        None
    }

    /// Takes one character of a paste, if it has a field for text.
    fn take_pasted(&mut self, _character: char, _cx: &Context) -> Option<Command> {
        None
    }

    fn take_mouse(&mut self, _cell: Point, _click: Click, _cx: &Context) -> Option<Command> {
        None
    }
}

/// The pages that the console and its keys treat apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Pause,
    Help,
    /// Stands in for a game that has ended or has yet to start. Back leaves that game, except for
    /// a room's member at a result, whom it only moves to the row that leaves.
    InPlaceOfGame,
    /// Waits for a key to bind, so keys are reported as in a game.
    Capture,
    /// Takes about as long to open as a frame does to draw.
    SlowToOpen,
    /// Shows the fine look's glyphs, so those are measured first.
    Sample,
    /// One of the editor's lists and prompts. It takes the mouse, and may be slow to open.
    Making,
    Plain,
}

/// A row of a menu, and what choosing it does.
pub struct Item {
    pub row: Row,
    pub command: Command,
}

impl Item {
    pub fn new(label: impl Into<String>, command: Command) -> Self {
        Self { row: Row { label: label.into(), ..Row::default() }, command }
    }

    /// The last row of a menu that lies over another.
    pub fn back() -> Self {
        Self::new("Back", Command::Close)
    }

    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.row.value = note.into();
        self
    }

    /// One whose value Left and Right change.
    pub fn option(label: &str, value: impl Into<String>, command: Command) -> Self {
        Self { row: Row { label: label.into(), value: value.into(), adjustable: true }, command }
    }

    pub fn switch(label: &str, is_on: bool, command: Command) -> Self {
        Self::option(label, if is_on { "on" } else { "off" }, command)
    }
}

/// A menu or a dialog. It owns its state, draws itself, and answers input with a command.
pub trait Page: InputHandler + Send {
    fn kind(&self) -> PageKind {
        PageKind::Plain
    }

    /// What it shows, but for its items.
    fn card(&self, cx: &Context) -> Card;

    /// Its menu, with what each item would do for `nav`.
    fn items(&self, _cx: &Context, _nav: Nav) -> Vec<Item> {
        Vec::new()
    }

    /// The item that is selected.
    fn cursor(&self) -> usize {
        0
    }

    /// When [`Self::refresh`] is next due, for a page that follows something outside the console.
    fn refresh_at(&self) -> Option<Time> {
        None
    }

    fn refresh(&mut self, _cx: &Context) {}

    /// Draws it over the screen's picture.
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        draw_card_and_items(self, cx, canvas);
    }
}

pub fn rows_of(items: Vec<Item>) -> Vec<Row> {
    items.into_iter().map(|item| item.row).collect()
}

pub fn draw_card_and_items(page: &(impl Page + ?Sized), cx: &Context, canvas: &mut Canvas) {
    let rows = rows_of(page.items(cx, Nav::Confirm));
    let cursor = page.cursor().min(rows.len().saturating_sub(1));
    canvas.card(page.card(cx), &rows, cursor, cx.cartridge.accent, Anchor::Centre);
}

/// What `nav` does in a plain menu of `items`. Back closes it, and so does Confirm if it has none.
pub fn navigate_items(items: Vec<Item>, cursor: &mut usize, nav: Nav) -> Command {
    let count = items.len().max(1);
    // Rows can go while a menu is open.
    *cursor = (*cursor).min(count - 1);
    match (nav, items.into_iter().nth(*cursor)) {
        (Nav::Back, _) | (Nav::Confirm, None) => return Command::Close,
        (Nav::Up, _) => *cursor = (*cursor + count - 1) % count,
        (Nav::Down, _) => *cursor = (*cursor + 1) % count,
        (Nav::Confirm, Some(item)) => return item.command,
        (Nav::Left | Nav::Right, Some(item)) if item.row.adjustable => return item.command,
        (Nav::Left | Nav::Right, _) => {}
    }
    Command::Redraw
}
