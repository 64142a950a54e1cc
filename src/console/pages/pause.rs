//! The pause menu.

use super::help::Help;
use super::menu::{GameMenu, leave_item};
use super::party::party_items;
use super::settings::{cap_item, settings, sound_item, watchers_item};
use super::upgrades::{HeldUpgrades, held_upgrades};
use super::view::next_view;
use crate::arcade::{Role, RoomCommand};
use crate::console::context::{Context, GameContext};
use crate::console::link::Exit;
use crate::console::paint::Card;
use crate::console::ui::{Command, Item, Nav, PageKind};

/// The goal is left out of a window with fewer rows, where the items need them all.
const LEAST_ROWS_FOR_GOAL: i32 = 16;
/// A narrow card takes fewer bytes, so it appears sooner on a congested link.
const CARD_WIDTH: u16 = 32;

pub fn pause() -> GameMenu {
    GameMenu::new(PageKind::Pause, card, items)
}

fn card(cx: &Context, game: &GameContext) -> Card {
    let title = match game.role {
        Role::Owner => "Paused",
        Role::Seated(_) => "The game goes on",
        Role::Watcher => "Watching",
    };
    let card = Card::new(
        title,
        if game.room.run.spec().is_expedition() { Card::WIDE } else { CARD_WIDTH },
        cx.size,
    );
    if cx.size.h < LEAST_ROWS_FOR_GOAL {
        return card;
    }
    let mut card = card.with_text(&game.room.run.goal());
    card.lines.extend(held_upgrades(&game.room.run, card.width));
    card
}

fn items(cx: &Context, game: &GameContext, nav: Nav) -> Vec<Item> {
    let mut items =
        vec![Item::new(if game.role == Role::Watcher { "Back" } else { "Resume" }, Command::Close)];
    if game.room.run.held_upgrades().next().is_some() {
        items.push(Item::new("Upgrades", Command::open(HeldUpgrades::default())));
    }
    if game.role == Role::Owner && game.room.roster.cup.is_none() {
        let spec = game.room.run.spec();
        let note = match spec.day {
            Some(_) => "from its first level",
            None if spec.is_expedition() => "with new levels",
            None => "",
        };
        items.push(Item::new("Restart", Command::Room(RoomCommand::Restart(None))).with_note(note));
    }
    items.extend(party_items(cx, game));
    items.push(cap_item(cx, nav));
    items.push(Item::option(
        "View",
        format!("{:?}", cx.style().look).to_lowercase(),
        next_view(cx),
    ));
    if cx.cartridge.map.is_some() {
        items.push(Item::switch("Map", cx.shows_map, Command::ToggleMap));
    }
    items.extend(sound_item(cx));
    if game.seats().next().is_some() {
        items.extend(watchers_item(cx));
    }
    items.extend([
        Item::new("Help", Command::open(Help::default())),
        Item::new("Settings", Command::open(settings())),
        leave_item(game),
        Item::new("Quit", Command::Exit(Exit::Quit)),
    ]);
    items
}
