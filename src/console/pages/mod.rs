//! Menus and dialogs: a stack of pages, each described as a card of text and items.

mod controls;
mod editing;
mod endings;
mod menus;
mod options;

use super::actions::Action;
use super::input::Nav;
use super::paint::theme::plain;
use super::{Console, LOBBY_POLL};
use crate::arcade::Role;
use crate::controls::Slot;
use crate::machine::Sound;
use ratatui::text::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    /// The title card of the game on screen.
    Title {
        level: usize,
    },
    Levels,
    Scores(usize),
    Lobby,
    Settings,
    Bindings,
    /// Waits for the key or button to bind.
    Capture(Slot),
    Name {
        draft: Vec<char>,
    },
    Pause,
    Help,
    /// With the top ten, and a cursor in the initials, which is past them once they are done.
    GameOver {
        cursor: usize,
    },
    /// The end of a game that is not ranked.
    Result,
}

#[derive(Clone, Debug)]
pub struct Open {
    pub page: Page,
    pub selected: usize,
}

impl Open {
    pub fn new(page: Page) -> Self {
        Self { page, selected: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Item {
    pub label: String,
    pub value: String,
    pub action: Action,
    /// Left and right change its value.
    pub adjustable: bool,
}

impl Item {
    fn new(label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), value: String::new(), action, adjustable: false }
    }

    fn noting(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    fn option(label: &str, value: impl Into<String>, action: Action) -> Self {
        Self { adjustable: true, ..Self::new(label, action).noting(value) }
    }

    fn switch(label: &str, on: bool, action: Action) -> Self {
        Self::option(label, if on { "on" } else { "off" }, action)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub title: String,
    /// Inside the border, in columns.
    pub width: u16,
    /// Large letters, shown where there is room.
    pub banner: &'static str,
    pub lines: Vec<Line<'static>>,
    /// The line to keep in view when not all fit.
    pub key_line: usize,
    pub items: Vec<Item>,
    pub footer: &'static str,
}

impl Card {
    fn new(title: impl Into<String>, width: u16) -> Self {
        Self { title: title.into(), width, ..Self::default() }
    }
}

impl Console {
    /// What a small window leaves of a card's `width`.
    fn fitted(&self, width: u16) -> u16 {
        width.min(self.visit.size.w.clamp(5, 200) as u16 - 4)
    }

    /// Wraps `text` into centred lines, for a card of `width`.
    fn prose(&self, text: &str, width: u16) -> Vec<Line<'static>> {
        let lines = textwrap::wrap(text, usize::from(self.fitted(width))).into_iter();
        lines
            .filter(|line| !line.is_empty())
            .map(|line| Line::from(plain(line)).centered())
            .collect()
    }

    pub(super) fn card(&self, page: &Page) -> Card {
        match page {
            Page::Home => self.home_card(),
            Page::Title { level } => self.title_card(*level),
            Page::Levels => self.levels_card(),
            Page::Scores(game) => self.scores_card(*game),
            Page::Lobby => self.lobby_card(),
            Page::Settings => self.settings_card(),
            Page::Bindings => self.bindings_card(),
            Page::Capture(slot) => options::capture_card(*slot),
            Page::Name { draft } => editing::name_card(draft),
            Page::Pause => self.pause_card(),
            Page::Help => self.help_card(),
            Page::GameOver { cursor } => self.game_over_card(*cursor),
            Page::Result => self.result_card(),
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        match page {
            Page::Scores(_) => drop(self.outbox.batch()),
            Page::Lobby => self.refresh_lobby(),
            _ => {}
        }
        // A page stands in the stack once, so the stack cannot grow without end.
        self.pages.retain(|open| open.page != page);
        self.pages.push(Open::new(page));
        self.pages_changed();
    }

    pub(super) fn close(&mut self) {
        self.pages.pop();
        self.pages_changed();
    }

    pub(super) fn close_all(&mut self) {
        self.pages.clear();
        self.pages_changed();
    }

    fn pages_changed(&mut self) {
        self.release_holds();
        if self.pages.is_empty() {
            self.resume_holds();
        }
        if self.session.place.role() == Role::Owner {
            self.session.place.room().pause(!self.pages.is_empty(), self.now);
        }
        self.display.invalidate();
    }

    pub(super) fn toggle_pause(&mut self) {
        match self.pages.first().map(|open| &open.page) {
            None => {
                self.open(Page::Pause);
                self.display.menu_opened = true;
            }
            Some(Page::Pause | Page::Help) => self.close_all(),
            Some(_) => {}
        }
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        let Some(Open { page, selected }) = self.pages.last().cloned() else { return };
        self.display.invalidate();
        self.audio.blip(match nav {
            Nav::Confirm => Sound::MenuPick,
            Nav::Back => Sound::MenuBack,
            _ => Sound::MenuMove,
        });
        if self.edit(nav) {
            return;
        }
        let items = self.card(&page).items;
        let (last, item) = (items.len().saturating_sub(1), items.get(selected).cloned());
        match (nav, &page, item) {
            (Nav::Back, Page::Home, _) => self.select(last),
            (Nav::Back, Page::GameOver { .. } | Page::Result, _) => self.go_home(),
            (Nav::Back, ..) | (Nav::Confirm, _, None) => self.close(),
            (Nav::Up, ..) => self.select(selected.checked_sub(1).unwrap_or(last)),
            (Nav::Down, ..) => self.select(if selected < last { selected + 1 } else { 0 }),
            (Nav::Confirm, _, Some(item)) => self.perform(item.action, 0),
            (Nav::Left, _, Some(item)) if item.adjustable => self.perform(item.action, -1),
            (Nav::Right, _, Some(item)) if item.adjustable => self.perform(item.action, 1),
            _ => {}
        }
    }

    fn select(&mut self, selected: usize) {
        self.pages.last_mut().into_iter().for_each(|open| open.selected = selected);
        if self.page() == Some(&Page::Home) && selected < crate::games::CATALOGUE.len() {
            self.preview(selected);
        }
    }

    /// Keeps the same room selected as others come and go.
    pub(super) fn refresh_lobby(&mut self) {
        self.backlog.spend_all();
        let fresh = self.visit.lobby.iter().flat_map(|lobby| lobby.listings()).collect();
        let (old, _) = std::mem::replace(&mut self.listings, (fresh, self.now + LOBBY_POLL));
        let fresh = &self.listings.0;
        if let Some(open) =
            self.pages.last_mut().filter(|open| open.page == Page::Lobby && old != *fresh)
        {
            let id = old.get(open.selected).map(|listing| listing.id);
            open.selected = fresh.iter().position(|listing| Some(listing.id) == id).unwrap_or(0);
            self.display.invalidate();
        }
    }
}
