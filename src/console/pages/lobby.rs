//! A server's rooms to join, its games to watch, and who is there.

use crate::arcade::{Listing, Name, Offer};
use crate::console::command::{Command, Item, Kind, Nav, Page};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::session::Destination;
use crate::time::Time;
use std::sync::Arc;

const REFRESH_EVERY: Time = Time::from_secs(1);

#[derive(Default)]
pub struct LobbyPage {
    listings: Arc<[Listing]>,
    people: Vec<(Name, String)>,
    cursor: usize,
    refresh_at: Time,
}

fn item(listing: &Listing) -> Item {
    let players = match &listing.players[..] {
        [first, _, _, ..] => format!("{first} and {} more", listing.players.len() - 1),
        few => Vec::from_iter(few.iter().map(Name::as_str)).join(" and "),
    };
    let room = listing.room.as_ref().filter(|room| !room.matches(players.trim_start_matches('~')));
    let room = room.map(|room| format!(" in {room}")).unwrap_or_default();
    let verb = match listing.offer {
        Offer::Join => "Join ",
        Offer::Queue => "Queue behind",
        Offer::Watch => "Watch",
    };
    Item::new(format!("{verb} {players}{room}"), Command::Go(Destination::Listed(listing.clone())))
        .noting(&listing.game)
}

impl Page for LobbyPage {
    fn kind(&self) -> Kind {
        Kind::Costly
    }

    fn card(&self, cx: &Context) -> Card {
        let nobody = if self.listings.is_empty() { "No game is under way just now." } else { "" };
        Card::new("Lobby", 64, cx.size)
            .with_text(nobody)
            .with_text("To open a room, choose a game and then a mode for several.")
    }

    fn items(&self, _: &Context, _: Nav) -> Vec<Item> {
        let people = self
            .people
            .iter()
            .map(|(name, doing)| Item::new(format!("      {name}"), Command::Redraw).noting(doing));
        self.listings
            .iter()
            .map(item)
            .chain(people)
            .chain([Item::new("Back", Command::Close)])
            .collect()
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn refresh_at(&self) -> Option<Time> {
        Some(self.refresh_at)
    }

    /// Keeps the same room selected as others come and go.
    fn refresh(&mut self, cx: &Context) {
        self.refresh_at = cx.now + REFRESH_EVERY;
        let fresh = cx.player.visit.lobby.as_ref().map(|it| it.posted(cx.now)).unwrap_or_default();
        self.people = cx.player.visit.badge.as_ref().map(|it| it.hall.people()).unwrap_or_default();
        if fresh != self.listings {
            let id = self.listings.get(self.cursor).map(|listing| listing.id);
            self.cursor = fresh.iter().position(|listing| Some(listing.id) == id).unwrap_or(0);
            self.listings = fresh;
        }
        self.cursor = self.cursor.min(self.listings.len() + self.people.len());
    }
}
