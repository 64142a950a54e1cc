//! A room that has yet to start.

use super::help::control_lines;
use super::invite::invite_item;
use super::menu::GameMenu;
use crate::arcade::{Name, Role, RoomCommand};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::paint::theme::{dim, tinted};
use crate::console::ui::{Command, Item, Nav, PageKind};
use ratatui::text::Line;

pub fn waiting() -> GameMenu {
    GameMenu::new(PageKind::InPlaceOfGame, card, items)
}

fn card(cx: &Context, GameContext { room, role, .. }: &GameContext) -> Card {
    let spec = room.run.spec();
    let name = room.roster.name.as_ref().map_or("", Name::as_str);
    let footer =
        if spec.people() == 2 { "Waiting for a second player" } else { "Waiting for more players" };
    let mut card = Card { footer: footer.into(), ..Card::new(spec.title(), 62, cx.size) }
        .with_text("A friend can join from the lobby,")
        .with_text(&format!("or with: ssh -t HOST play {} --room {name}", spec.cartridge.id));
    let seats = room.run.seats().map(|seat| match room.taken_seat(seat) {
        Some(taken) => tinted(format!(" {} ", taken.name), seat.color()),
        None => dim(" (free) "),
    });
    card.lines.push(Line::from_iter(seats).centered());
    if *role != Role::Watcher {
        card.lines.extend(control_lines(cx, card.width));
    }
    card
}

fn items(cx: &Context, game: &GameContext, _: Nav) -> Vec<Item> {
    // A key that was meant for the game must not start it or leave it, so the first item does nothing.
    let mut items = vec![Item::new("Wait", Command::Redraw)];
    items.extend(invite_item(cx, game));
    if game.room.may_start(game.role) {
        let start = |bots| Command::Room(RoomCommand::Start { bots });
        items.push(Item::new("Start with bots", start(true)).with_note("in the free seats"));
        let spec = game.room.run.spec();
        let players = game.room.roster.players().count() + spec.bots;
        if spec.mode.seats.contains(&players) {
            items.push(Item::new(format!("Start with {players} players"), start(false)));
        }
    }
    items.push(Item::new("Main menu", Command::LeaveGame));
    items
}
