//! A server's rooms to join, its games to watch, and who is there.

use super::cup_setup::cup_item;
use super::lineup::{Lineup, modes_for_several};
use super::matches::matches_item;
use super::menu::Menu;
use crate::arcade::{Activity, Listing, Offer};
use crate::console::Start;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::run::RunSpec;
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

/// The row that leads to every game's modes for several.
fn open_room_item() -> Item {
    let card = |cx: &Context| {
        Card::new("Open a room", Card::MEDIUM, cx.size).with_text("What will you play?")
    };
    Item::new("Open a room", Command::open(Menu::new(card, mode_items)))
        .with_note("for your friends")
}

fn mode_items(cx: &Context, _: Nav) -> Vec<Item> {
    let mut items = Vec::new();
    for game in cx.player.config.catalogue {
        let campaign = RunSpec::new(game, 0, 0);
        for mode in modes_for_several(&campaign) {
            let spec = campaign.clone().in_mode(mode);
            let note = format!("for up to {}", spec.most_seats());
            items.push(
                Item::new(spec.title(), Command::open(Lineup::for_new_room(spec, cx)))
                    .with_note(note),
            );
        }
    }
    items.push(Item::back());
    items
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
        Card::new("Lobby", Card::WIDE, cx.size).with_text(nobody)
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = Vec::from_iter(self.listings.iter().map(listing_item));
        items.push(open_room_item());
        items.extend(cup_item(cx));
        items.push(matches_item());
        if !self.activities.is_empty() {
            items.push(Item::new("Who is here:", Command::Redraw));
        }
        for Activity { name, doing } in &self.activities {
            items.push(Item::new(format!("  {name}"), Command::Redraw).with_note(doing));
        }
        items.push(Item::back());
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
