//! A server's rooms to join, its games to watch, and who is there.

use super::cup_setup::cup_item;
use super::matches::matches_item;
use crate::arcade::{Activity, Listing, Offer};
use crate::console::Start;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::time::Time;
use std::sync::Arc;

const REFRESH_EVERY: Time = Time::from_secs(1);

#[derive(Default)]
pub struct LobbyPage {
    listings: Arc<[Listing]>,
    activities: Vec<Activity>,
    cursor: usize,
    refresh_at: Time,
}

fn listing_item(listing: &Listing) -> Item {
    let players = match (&listing.names[..], listing.player_count) {
        ([], 1) => "a player".into(),
        ([], count) => format!("{count} players"),
        ([only], 1) => only.to_string(),
        ([first, second], 2) => format!("{first} and {second}"),
        ([first, ..], count) => format!("{first} and {} more", count - 1),
    };
    let verb = match listing.offer {
        Offer::Join => "Join ",
        Offer::Queue => "Queue behind",
        Offer::Watch => "Watch",
    };
    let label = match &listing.room {
        Some(room) if !room.matches(players.trim_start_matches('~')) => {
            format!("{verb} {players} in {room}")
        }
        _ => format!("{verb} {players}"),
    };
    Item::new(label, Command::Start(Start::Listed(listing.clone()))).with_note(&listing.game)
}

impl InputHandler for LobbyPage {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }
}

impl Page for LobbyPage {
    fn kind(&self) -> PageKind {
        PageKind::SlowToOpen
    }

    fn card(&self, cx: &Context) -> Card {
        let nobody = if self.listings.is_empty() { "No game is under way just now." } else { "" };
        Card::new("Lobby", 64, cx.size)
            .with_text(nobody)
            .with_text("To open a room, choose the cup, or a game and then a mode for several.")
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = Vec::from_iter(self.listings.iter().map(listing_item));
        items.extend(cup_item(cx));
        items.push(matches_item());
        for Activity { name, doing } in &self.activities {
            items.push(Item::new(format!("      {name}"), Command::Redraw).with_note(doing));
        }
        items.push(Item::new("Back", Command::Close));
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn refresh_at(&self) -> Option<Time> {
        Some(self.refresh_at)
    }

    /// Keeps the same room selected as others come and go.
    fn refresh(&mut self, cx: &Context) {
        let is_first_refresh = self.refresh_at.is_zero();
        self.refresh_at = cx.now + REFRESH_EVERY;
        let Some(connection) = &cx.player.config.connection else { return };
        self.activities = connection.online.activities();
        let listings = connection.online.lobby.cached_listings(cx.now);
        self.cursor = match self.listings.get(self.cursor) {
            Some(selected) => {
                listings.iter().position(|listing| listing.id == selected.id).unwrap_or(0)
            }
            None if is_first_refresh => 0,
            None => self.cursor - self.listings.len() + listings.len(),
        };
        self.listings = listings;
        self.cursor = self.cursor.min(self.items(cx, Nav::Confirm).len() - 1);
    }
}
