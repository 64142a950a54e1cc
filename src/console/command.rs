//! What a page is, and all that one can ask of the console. Only the console applies commands.

use super::context::Context;
use super::errand::{Answer, Errand};
use super::filing::Question;
use super::link::Exit;
use super::paint::{Anchor, Canvas, Card, Row};
use super::session::Destination;
use crate::arcade::{Name, RoomCommand};
use crate::controls::PadButton;
use crate::machine::{Button, Cue, Music, Point, Sound};
use crate::records::Settings;
use crate::run::RunSpec;
use crate::terminal::{Click, Key};
use crate::time::Time;

pub enum Command {
    /// Nothing but a page's own state has changed.
    Redraw,
    /// Redraws every cell, whatever the terminal is thought to show.
    Repaint,
    Open(Box<dyn Page>),
    Close,
    /// Goes back to the game from whatever lies over it.
    CloseAll,
    /// Pauses a game that this terminal alone plays, because its player cannot see or steer it.
    Interrupt,
    Home,
    Leave(Exit),
    Go(Destination),
    /// Plays on a seed that the console chooses, at the place that the function gives.
    Play(RunSpec, fn(RunSpec) -> Destination),
    /// Plays the editor's level, and then goes back to the editor.
    Test(RunSpec),
    Ask(Errand),
    Look(Question),
    /// Watches the run on screen from its start.
    Review,
    Room(RoomCommand),
    Change(Box<dyn FnOnce(&mut Settings)>),
    Rename(Name),
    /// Asks a player into the room on screen.
    Invite(Name),
    ToggleMap,
    /// Shows the game's line for `--debug`.
    Inspect,
    Notify(String),
    Blip(Sound),
    Several(Vec<Command>),
}

impl Command {
    pub fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    pub fn change(edit: impl FnOnce(&mut Settings) + 'static) -> Self {
        Self::Change(Box::new(edit))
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

    /// The next of `count` choices, or with Left or Down the one before, going round.
    pub fn cycle(self, at: usize, count: usize) -> usize {
        (at + if matches!(self, Self::Left | Self::Down) { count - 1 } else { 1 }) % count
    }

    /// The same, but Left and Right stop at the ends.
    pub fn slide(self, at: usize, count: usize) -> usize {
        match self {
            Self::Left => at.saturating_sub(1),
            Self::Right => (at + 1).min(count - 1),
            _ => self.cycle(at, count),
        }
    }
}

/// The pages that the console and its keys treat apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Home,
    Pause,
    Help,
    /// The end of a game, which Back leaves for the main menu.
    Outcome,
    /// A room that has yet to start, which Back leaves in the same way.
    Waiting,
    Editor,
    Replay,
    /// Waits for a key to bind, so keys are reported as in a game.
    Capture,
    /// Takes about as long to open as a frame does to draw.
    Costly,
    Plain,
}

impl Kind {
    /// Whether it hides the game. Such a page also has the mouse.
    pub fn fills_screen(self) -> bool {
        matches!(self, Self::Editor | Self::Replay)
    }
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

    pub fn noting(mut self, value: impl Into<String>) -> Self {
        self.row.value = value.into();
        self
    }

    /// One whose value Left and Right change.
    pub fn option(label: &str, value: impl Into<String>, command: Command) -> Self {
        Self { row: Row { label: label.into(), value: value.into(), adjustable: true }, command }
    }

    pub fn switch(label: &str, on: bool, command: Command) -> Self {
        Self::option(label, if on { "on" } else { "off" }, command)
    }
}

/// A screen or a dialog. It owns its state, draws itself, and answers input with a command.
pub trait Page: Send {
    fn kind(&self) -> Kind {
        Kind::Plain
    }

    /// What it shows, but for its items.
    fn card(&self, cx: &Context) -> Card;

    /// Its menu, with what each item would do for `nav`.
    fn items(&self, _cx: &Context, _nav: Nav) -> Vec<Item> {
        Vec::new()
    }

    /// The item that is selected, if it has a choice of them.
    fn cursor(&mut self) -> Option<&mut usize> {
        None
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_menu(self, nav, cx)
    }

    /// Takes a key as it is, ahead of any meaning that it has.
    fn take_key(&mut self, _key: Key, _repeat: bool, _cx: &Context) -> Option<Command> {
        None
    }

    /// The same for a joypad's button.
    fn take_button(&mut self, _button: PadButton, _cx: &Context) -> Option<Command> {
        None
    }

    fn take_mouse(&mut self, _cell: Point, _click: Click, _cx: &Context) -> Option<Command> {
        None
    }

    /// Takes the host's answer to an errand, even while it is not on top.
    fn take_answer(&mut self, _answer: &Answer) -> Option<Command> {
        None
    }

    /// Adds its own sounds to `cues`, and gives its music with the id of the game that that is from.
    fn take_sound(&mut self, _cues: &mut Vec<Cue>) -> Option<(&str, Music)> {
        None
    }

    /// When [`Self::refresh`] is next due, for a page that follows something outside the room.
    fn refresh_at(&self) -> Option<Time> {
        None
    }

    fn refresh(&mut self, _cx: &Context) {}

    /// Draws it over the game's picture.
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        draw_menu(self, cx, canvas);
    }
}

/// Draws a plain menu.
pub fn draw_menu<P: Page + ?Sized>(page: &mut P, cx: &Context, canvas: &mut Canvas) {
    let rows = Vec::from_iter(page.items(cx, Nav::Confirm).into_iter().map(|item| item.row));
    let cursor = page.cursor().map_or(0, |cursor| *cursor);
    canvas.card(page.card(cx), &rows, cursor, cx.cartridge().accent, Anchor::Centre);
}

/// What `nav` does in a plain menu.
pub fn navigate_menu<P: Page + ?Sized>(page: &mut P, nav: Nav, cx: &Context) -> Command {
    let (items, kind, mut only) = (page.items(cx, nav), page.kind(), 0);
    let (cursor, count) = (page.cursor().unwrap_or(&mut only), items.len().max(1));
    *cursor = match (nav, items.into_iter().nth(*cursor)) {
        (Nav::Back, _) if kind == Kind::Home => count - 1,
        (Nav::Back, _) if matches!(kind, Kind::Outcome | Kind::Waiting) => return Command::Home,
        (Nav::Back, _) | (Nav::Confirm, None) => return Command::Close,
        (Nav::Up, _) => (*cursor + count - 1) % count,
        (Nav::Down, _) => (*cursor + 1) % count,
        (_, Some(item)) if nav == Nav::Confirm || item.row.adjustable => return item.command,
        _ => *cursor,
    };
    Command::Redraw
}
