//! A page whose only state is its cursor.

use crate::console::command::{Item, Kind, Nav, Page};
use crate::console::context::Context;
use crate::console::paint::Card;

pub struct Menu {
    kind: Kind,
    card: fn(&Context) -> Card,
    items: fn(&Context, Nav) -> Vec<Item>,
    cursor: usize,
}

impl Menu {
    pub fn new(
        kind: Kind,
        card: fn(&Context) -> Card,
        items: fn(&Context, Nav) -> Vec<Item>,
    ) -> Self {
        Self { kind, card, items, cursor: 0 }
    }
}

impl Page for Menu {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn card(&self, cx: &Context) -> Card {
        (self.card)(cx)
    }

    fn items(&self, cx: &Context, nav: Nav) -> Vec<Item> {
        (self.items)(cx, nav)
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }
}
