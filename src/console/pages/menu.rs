//! Pages whose only state is their cursor.

use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::time::Time;

pub struct Menu {
    card: fn(&Context) -> Card,
    items: fn(&Context, Nav) -> Vec<Item>,
    cursor: usize,
}

impl Menu {
    pub fn new(card: fn(&Context) -> Card, items: fn(&Context, Nav) -> Vec<Item>) -> Self {
        Self { card, items, cursor: 0 }
    }
}

impl InputHandler for Menu {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }
}

impl Page for Menu {
    fn card(&self, cx: &Context) -> Card {
        (self.card)(cx)
    }

    fn items(&self, cx: &Context, nav: Nav) -> Vec<Item> {
        (self.items)(cx, nav)
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}

/// The row that leaves the game, by the name of the place that it leads to.
pub fn leave_item(game: &GameContext) -> Item {
    Item::new(
        if game.is_level_test { "Back to the editor" } else { "Main menu" },
        Command::LeaveGame,
    )
}

/// A menu about the game that it lies over.
pub struct GameMenu {
    kind: PageKind,
    card: fn(&Context, &GameContext) -> Card,
    items: fn(&Context, &GameContext, Nav) -> Vec<Item>,
    cursor: usize,
    /// None for a page that changes only when its room does.
    refresh_at: Option<Time>,
}

impl GameMenu {
    pub fn new(
        kind: PageKind,
        card: fn(&Context, &GameContext) -> Card,
        items: fn(&Context, &GameContext, Nav) -> Vec<Item>,
    ) -> Self {
        Self { kind, card, items, cursor: 0, refresh_at: None }
    }

    pub fn redrawn_each_second(self) -> Self {
        Self { refresh_at: Some(Time::ZERO), ..self }
    }
}

impl InputHandler for GameMenu {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let items = self.items(cx, nav);
        if nav != Nav::Back || self.kind != PageKind::InPlaceOfGame {
            return navigate_items(items, &mut self.cursor, nav);
        }
        // A result takes the place of any menu, so this key may have been meant to close that. It must
        // not cost a member their place, and only moves to the last row, which leaves.
        if cx.game.as_ref().is_some_and(|game| game.member.is_some() && game.room.run.is_over()) {
            self.cursor = items.len() - 1;
            return Command::Redraw;
        }
        Command::LeaveGame
    }
}

impl Page for GameMenu {
    fn kind(&self) -> PageKind {
        self.kind
    }

    fn card(&self, cx: &Context) -> Card {
        cx.game.as_ref().map(|game| (self.card)(cx, game)).unwrap_or_default()
    }

    fn items(&self, cx: &Context, nav: Nav) -> Vec<Item> {
        cx.game.as_ref().map(|game| (self.items)(cx, game, nav)).unwrap_or_default()
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn refresh_at(&self) -> Option<Time> {
        self.refresh_at
    }

    fn refresh(&mut self, cx: &Context) {
        self.refresh_at = self.refresh_at.map(|_| cx.now + Time::from_secs(1));
    }
}
