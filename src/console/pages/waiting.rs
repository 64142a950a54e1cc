//! A room that has yet to start.

use super::help::control_lines;
use super::invite::invite_item;
use super::menu::{GameMenu, leave_item};
use super::party::{join_lines, party_items};
use crate::arcade::{Access, AwaitedOpponent, RoomCommand};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, dim, tinted};
use crate::console::ui::{Command, Item, Nav, PageKind};
use crate::time::{TICK, clock};
use ratatui::text::Line;

/// In an event's room, the page counts down the time that the opponent has left to come.
pub fn waiting(is_of_event: bool) -> GameMenu {
    let page = GameMenu::new(PageKind::InPlaceOfGame, card, items);
    if is_of_event { page.redrawn_each_second() } else { page }
}

/// Whom the player waits for in a knockout, and for how long.
fn awaited_opponent(cx: &Context) -> Option<String> {
    let online = &cx.player.config.connection.as_ref()?.online;
    let AwaitedOpponent { owner, deadline } =
        online.events.lock().opponent_of(cx.player.return_key())?;
    let ticks_left = deadline.saturating_sub(cx.now).div_duration_f32(TICK) as u32;
    let name = online.entrant_name(&owner);
    Some(format!("If {name} does not come within {}, you go through.", clock(ticks_left, false)))
}

fn card(cx: &Context, game: &GameContext) -> Card {
    let GameContext { room, member, .. } = game;
    let roster = &room.roster;
    let footer = if roster.is_draining {
        "The arcade is about to restart".into()
    } else if roster.event().is_some() {
        "Waiting for your opponent".into()
    } else if let Some(leader) = roster.leader().filter(|_| roster.cup.is_some()) {
        if game.is_leader() {
            "Start the cup when everybody is here".into()
        } else {
            format!("Waiting for {} to start the cup", leader.name)
        }
    } else if room.run.spec().people() == 2 {
        "Waiting for a second player".into()
    } else {
        "Waiting for more players".into()
    };
    let mut card = Card { footer, ..Card::new(room.title(), Card::WIDE, cx.size) };
    // Nobody loses by staying away while the server drains.
    let is_counting_down = roster.event().is_some() && member.is_some() && !roster.is_draining;
    let opponent = if is_counting_down { awaited_opponent(cx) } else { None };
    card = card.with_text(match roster.access {
        Access::Event(_) => opponent.as_deref().unwrap_or("This match has yet to start."),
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
        None => dim(format!(
            " ({}) ",
            roster.awaited_partner(seat).map_or("free".into(), |name| format!("for {name}"))
        )),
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
    items.push(leave_item(game));
    items
}
