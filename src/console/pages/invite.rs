//! Asking other players into the room.

use crate::arcade::{Name, Role};
use crate::console::command::{Command, Item, Kind, Nav, Page};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::time::Time;

#[derive(Default)]
pub struct Invite {
    /// As they were when it opened, so that rows hold still.
    people: Option<Vec<(Name, String)>>,
    cursor: usize,
}

/// The item that opens it, for one who has a seat in a server's room.
pub fn invite_item(cx: &Context) -> Option<Item> {
    let is_seated = matches!(cx.role, Role::Seated(_)) && cx.player.visit.badge.is_some();
    is_seated.then(|| Item::new("Invite", Command::open(Invite::default())))
}

impl Page for Invite {
    fn kind(&self) -> Kind {
        Kind::Costly
    }

    fn card(&self, cx: &Context) -> Card {
        let is_alone = self.people.as_ref().is_some_and(Vec::is_empty);
        Card::new("Invite", 50, cx.size).with_text(if is_alone {
            "Nobody else is here just now."
        } else {
            ""
        })
    }

    fn items(&self, _: &Context, _: Nav) -> Vec<Item> {
        let item = |(name, doing): &(Name, String)| {
            Item::new(name.as_str(), Command::Invite(name.clone())).noting(doing)
        };
        self.people.iter().flatten().map(item).chain([Item::new("Back", Command::Close)]).collect()
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn refresh_at(&self) -> Option<Time> {
        self.people.is_none().then_some(Time::ZERO)
    }

    fn refresh(&mut self, cx: &Context) {
        let mut people =
            cx.player.visit.badge.as_ref().map(|it| it.hall.people()).unwrap_or_default();
        people.retain(|(name, _)| {
            cx.room.roster.people().all(|(_, it)| it.name != *name || !it.is_linked())
        });
        self.people = Some(people);
    }
}
