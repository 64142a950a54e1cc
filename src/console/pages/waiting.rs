//! A room that has yet to start.

use super::help::control_lines;
use super::invite::invite_item;
use super::menu::GameMenu;
use super::party::{join_lines, party_items};
use crate::arcade::{Access, RoomCommand};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, dim, tinted};
use crate::console::ui::{Command, Item, Nav, PageKind};
use ratatui::text::Line;

pub fn waiting() -> GameMenu {
    GameMenu::new(PageKind::InPlaceOfGame, card, items)
}

fn card(cx: &Context, GameContext { room, member, .. }: &GameContext) -> Card {
    let roster = &room.roster;
    let footer = if roster.is_draining {
        "The arcade is about to restart"
    } else if roster.event().is_some() {
        "Waiting for your opponent"
    } else if room.run.spec().people() == 2 && roster.cup.is_none() {
        "Waiting for a second player"
    } else {
        "Waiting for more players"
    };
    let mut card = Card { footer: footer.into(), ..Card::new(room.title(), 62, cx.size) };
    card = card.with_text(match roster.access {
        Access::Event(_) => "If they do not come in time, you go on without a match.",
        Access::Private if room.run.has_begun() => {
            "Your partners join from their own Continue, or with:"
        }
        Access::Private => "This room is private. A friend joins with:",
        Access::Open | Access::QuickPlay => "A friend can join from the lobby, or with:",
    });
    let join = join_lines(room, &mut card, cx);
    card.lines.extend(join);
    if roster.cup.is_some() {
        let names = Vec::from_iter(roster.members().map(|member| member.name.as_str()));
        card.lines.extend(card.tinted_prose(&names.join(", "), KEY));
        return card;
    }
    let seats = room.run.seats().map(|seat| match room.taken_seat(seat) {
        Some(taken) => tinted(format!(" {} ", taken.name), seat.color()),
        None => dim(" (free) "),
    });
    card.lines.push(Line::from_iter(seats).centered());
    if member.is_some() {
        card.lines.extend(control_lines(cx, card.width));
    }
    card
}

fn items(cx: &Context, game: &GameContext, _: Nav) -> Vec<Item> {
    // A key that was meant for the game must not start it or leave it, so the first item does nothing.
    let mut items = vec![Item::new("Wait", Command::Redraw)];
    items.extend(invite_item(cx, game));
    let start = |bots| Command::Room(RoomCommand::Start { bots });
    if game.may_start && game.room.roster.cup.is_some() {
        items.push(Item::new("Start the cup", start(true)));
    } else if game.may_start {
        items.push(Item::new("Start with bots", start(true)).with_note("in the free seats"));
        let spec = game.room.run.spec();
        let players = game.room.roster.players().count() + spec.bots;
        if spec.mode.seats.contains(&players) && !game.room.run.has_begun() {
            items.push(Item::new(format!("Start with {players} players"), start(false)));
        }
    }
    items.extend(party_items(cx, game));
    items.push(Item::new("Main menu", Command::LeaveGame));
    items
}
