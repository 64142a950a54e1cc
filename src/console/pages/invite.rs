//! Asking other players into the room.

use crate::arcade::Activity;
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::time::Time;

#[derive(Default)]
struct Invite {
    /// As they were when it opened, so that rows hold still.
    others: Option<Vec<Activity>>,
    cursor: usize,
}

/// The item that opens it, for a member of a server's room.
pub fn invite_item(cx: &Context, game: &GameContext) -> Option<Item> {
    let can_invite = game.member.is_some()
        && game.room.roster.event().is_none()
        && cx.player.config.is_on_server();
    can_invite.then(|| Item::new("Invite", Command::open(Invite::default())))
}

impl InputHandler for Invite {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }
}

impl Page for Invite {
    fn kind(&self) -> PageKind {
        PageKind::SlowToOpen
    }

    fn card(&self, cx: &Context) -> Card {
        let is_alone = self.others.as_ref().is_some_and(Vec::is_empty);
        Card::new("Invite", Card::MEDIUM, cx.size).with_text(if is_alone {
            "Nobody else is here just now."
        } else {
            ""
        })
    }

    fn items(&self, _: &Context, _: Nav) -> Vec<Item> {
        let item = |Activity { name, doing }: &Activity| {
            Item::new(name.as_str(), Command::Invite(name.clone())).with_note(doing)
        };
        self.others.iter().flatten().map(item).chain([Item::back()]).collect()
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn refresh_at(&self) -> Option<Time> {
        self.others.is_none().then_some(Time::ZERO)
    }

    fn refresh(&mut self, cx: &Context) {
        let others = self.others.insert(Vec::new());
        if let (Some(connection), Some(game)) = (&cx.player.config.connection, &cx.game) {
            *others = connection.online.activities();
            others
                .retain(|other| game.room.linked_players().all(|player| player.name != other.name));
        }
    }
}
