//! The pause menu.

use super::help::Help;
use super::invite::invite_item;
use super::menu::Menu;
use super::settings::{cap_item, settings, sound_item, watchers_item};
use super::view::next_view;
use crate::arcade::{Role, RoomCommand};
use crate::console::command::{Command, Item, Kind, Nav};
use crate::console::context::Context;
use crate::console::link::Exit;
use crate::console::paint::Card;

pub fn pause() -> Menu {
    Menu::new(Kind::Pause, card, items)
}

fn card(cx: &Context) -> Card {
    let title = match cx.role {
        Role::Owner => "Paused",
        Role::Seated(_) => "The game goes on",
        Role::Watcher => "Watching",
    };
    Card::new(title, 26, cx.size)
}

fn items(cx: &Context, nav: Nav) -> Vec<Item> {
    let look = format!("{:?}", cx.style().look).to_lowercase();
    let items = [
        Some(Item::new(if cx.role == Role::Watcher { "Back" } else { "Resume" }, Command::Close)),
        (cx.role == Role::Owner)
            .then(|| Item::new("Restart", Command::Room(RoomCommand::Restart(None)))),
        invite_item(cx),
        Some(cap_item(cx, nav)),
        Some(Item::option("View", look, next_view(cx))),
        cx.cartridge().map.map(|_| Item::switch("Map", cx.map, Command::ToggleMap)),
        sound_item(cx),
        cx.seats().next().and(watchers_item(cx)),
        Some(Item::new("Help", Command::open(Help))),
        Some(Item::new("Settings", Command::open(settings()))),
        Some(Item::new(if cx.is_test { "Back to the editor" } else { "Main menu" }, Command::Home)),
        Some(Item::new("Quit", Command::Leave(Exit::Quit))),
    ];
    items.into_iter().flatten().collect()
}
