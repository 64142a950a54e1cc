//! A room that has yet to start.

use super::help::control_lines;
use super::invite::invite_item;
use super::menu::Menu;
use crate::arcade::{Role, RoomCommand};
use crate::console::command::{Command, Item, Kind, Nav};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{dim, tinted};
use ratatui::text::Line;

pub fn waiting() -> Menu {
    Menu::new(Kind::Waiting, card, items)
}

fn card(cx: &Context) -> Card {
    let (spec, roster) = (cx.room.run.spec(), &cx.room.roster);
    let name = roster.name.as_ref().map_or("", |name| name.as_str());
    let footer =
        if spec.people() == 2 { "Waiting for a second player" } else { "Waiting for more players" };
    let mut card = Card { footer, ..Card::new(spec.title(), 62, cx.size) }
        .with_text("A friend can join from the lobby,")
        .with_text(&format!("or with: ssh -t HOST play {} --room {name}", spec.cartridge.id));
    let seats = cx.room.run.seats().map(|seat| match cx.room.player(seat) {
        Some(player) => tinted(format!(" {} ", player.name), seat.color()),
        None => dim(" (free) "),
    });
    card.lines.push(Line::from_iter(seats).centered());
    if cx.role != Role::Watcher {
        card.lines.extend(control_lines(cx, card.width));
    }
    card
}

fn items(cx: &Context, _: Nav) -> Vec<Item> {
    let (spec, people) = (cx.room.run.spec(), cx.room.roster.people().count());
    let is_maker = cx.room.may_start(cx.role);
    let start = |label: String, bots| Item::new(label, Command::Room(RoomCommand::Start { bots }));
    // A key that was meant for the game must not start it or leave it.
    let items = [
        Some(Item::new("Wait", Command::Redraw)),
        invite_item(cx),
        is_maker.then(|| start("Start with bots".into(), true).noting("in the free seats")),
        (is_maker && spec.mode.seats.contains(&(people + spec.bots)))
            .then(|| start(format!("Start with {} players", people + spec.bots), false)),
        Some(Item::new("Main menu", Command::Home)),
    ];
    items.into_iter().flatten().collect()
}
