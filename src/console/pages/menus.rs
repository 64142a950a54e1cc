//! The main menu, a game's title card, its levels, and the lobby.

use super::{Card, Item, Page};
use crate::arcade::{Listing, Name};
use crate::console::Console;
use crate::console::actions::Action;
use crate::console::paint::theme::plain;
use crate::games::CATALOGUE;
use crate::machine::Mode;
use ratatui::text::Line;

impl Console {
    pub(super) fn home_card(&self) -> Card {
        let games = CATALOGUE.iter().enumerate();
        let mut items: Vec<Item> =
            games.map(|(game, it)| Item::new(it.title, Action::Insert(game))).collect();
        items.extend(
            self.visit.lobby.as_ref().map(|_| Item::new("Lobby", Action::Open(Page::Lobby))),
        );
        let played = CATALOGUE.iter().position(|game| self.tables.of(game.id).next().is_some());
        items.extend([
            Item::new("Top tens", Action::Open(Page::Scores(played.unwrap_or(0)))),
            Item::new("Settings", Action::Open(Page::Settings)),
            Item::new("Quit", Action::Quit),
        ]);
        Card { items, ..Card::default() }
    }

    pub(super) fn title_card(&self, level: usize) -> Card {
        let cartridge = self.session.cartridge;
        let card = Card { banner: cartridge.title, ..Card::new(cartridge.title, 62) };
        let mut lines = self.prose(cartridge.goal, card.width);
        lines.extend(self.control_lines(card.width));
        let chosen =
            format!("{}/{} {}", level + 1, cartridge.levels.len(), cartridge.level(level).name());
        let mut items = vec![
            Item::new("Play", Action::Play(Mode::Solo)),
            Item::option("Level", chosen, Action::BrowseLevels),
        ];
        for duo in cartridge.duos {
            let label = format!("Two-player {}", duo.name);
            if self.visit.lobby.is_some() {
                items.push(Item::new(&label, Action::OpenRoom(duo.mode)).noting("open a room"));
            }
            items.push(Item::new(label, Action::Play(duo.mode)).noting("at this terminal"));
        }
        items.push(Item::new("Top ten", Action::Open(Page::Scores(self.game()))));
        items.push(Item::new("Back", Action::Close));
        Card { lines, items, ..card }
    }

    pub(super) fn levels_card(&self) -> Card {
        let (cartridge, game) = (self.session.cartridge, self.game());
        let count = cartridge.levels.len();
        let item = |level: usize| {
            let label = format!("{:2}  {}", level + 1, cartridge.level(level).name());
            let note = if self.has_cleared(game, level) { "♦ cleared" } else { "" };
            Item::new(label, Action::ChooseLevel(level)).noting(note)
        };
        let cleared = (0..count).filter(|&level| self.has_cleared(game, level)).count();
        let title = format!("{}: {cleared} of {count} cleared", cartridge.title);
        Card { items: (0..count).map(item).collect(), ..Card::new(title, 40) }
    }

    pub(super) fn lobby_card(&self) -> Card {
        let item = |Listing { id, open, room, players, game }: &Listing| {
            let players = players.iter().map(Name::as_str).collect::<Vec<_>>().join(" and ");
            let room = room.as_ref().filter(|room| !room.matches(players.trim_start_matches('~')));
            let room = room.map(|room| format!(" in {room}")).unwrap_or_default();
            let (verb, action) =
                if *open { ("Join ", Action::Join(*id)) } else { ("Watch", Action::Watch(*id)) };
            Item::new(format!("{verb} {players}{room}"), action).noting(game)
        };
        let mut items: Vec<Item> = self.listings.0.iter().map(item).collect();
        let mut lines = self.prose("To open a room, choose a game and then two players.", 64);
        if items.is_empty() {
            lines.insert(0, Line::from(plain("Nobody else is playing just now.")).centered());
        }
        items.push(Item::new("Back", Action::Close));
        Card { lines, items, ..Card::new("Lobby", 64) }
    }
}
