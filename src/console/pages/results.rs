//! The end of a game that is not ranked as a whole, with everybody's scores.

use super::events::open_event;
use super::menu::{GameMenu, leave_item};
use super::outcome::replay_items;
use super::party::{next_match_footer, party_items, rematch_item};
use crate::arcade::{Decision, Placing, Role, Snapshot};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, dim, plain, tinted};
use crate::console::ui::{Item, Nav, PageKind};
use crate::machine::Outcome;
use crate::run::Phase;
use ratatui::text::Line;

/// A smaller window needs the heading's row for the fourth player.
const LEAST_ROWS_FOR_HEADING: i32 = 16;

pub fn results() -> GameMenu {
    GameMenu::new(PageKind::InPlaceOfGame, results_card, results_items)
}

/// What the match that has ended in a knockout's `room` means for the bracket.
fn knockout_verdict(room: &Snapshot) -> String {
    let Some(Decision { side, is_walkover }) = Decision::of_room(room) else {
        return "A draw is played again".into();
    };
    let mut placings = room.roster.last_result.iter();
    let Some(winner) = placings.find(|placing| Some(placing.seat.index()) == side) else {
        return "Both have left, so both are out".into();
    };
    let prize = if room.roster.is_final { "is the champion" } else { "goes through" };
    let reason = if is_walkover {
        ", as their opponent has left"
    } else if room.run.phase() == Phase::Over(Outcome::Draw) {
        ", by lot"
    } else {
        ""
    };
    format!("{} {prize}{reason}", winner.name)
}

fn results_card(cx: &Context, game: &GameContext) -> Card {
    let room = &game.room;
    let run = &room.run;
    let roster = &room.roster;
    let headline = match (run.phase(), roster.last_result.first()) {
        (Phase::Over(Outcome::Winner(seat)), Some(winner)) => {
            tinted(format!("{} wins!", winner.name), seat.color())
        }
        (Phase::Over(Outcome::Draw), _) => plain("A draw"),
        (Phase::Over(Outcome::Cleared), _) => tinted("Cleared!", KEY),
        _ => plain("Game over"),
    };
    let counts_wins = run.spec().mode.is_versus();
    let heading = if counts_wins {
        format!("  match {:<6}{:>8}{:>6}", roster.matches_played, "score", "wins")
    } else {
        String::new()
    };
    let mut lines = vec![Line::from(headline).centered()];
    if cx.size.h >= LEAST_ROWS_FOR_HEADING {
        lines.push(Line::from(dim(heading)));
    }
    let mut key_line = 0;
    for Placing { seat, name, score, wins, .. } in &roster.last_result {
        if game.role == Role::Seated(*seat) {
            key_line = lines.len();
        }
        let is_ready =
            room.player(*seat).is_some_and(|player| player.wants_rematch && player.name == *name);
        lines.push(Line::from(vec![
            tinted(format!("  {name:12}"), seat.color()),
            plain(format!("{score:8}")),
            tinted(if counts_wins { format!("{wins:6}") } else { String::new() }, KEY),
            dim(if is_ready { "  ready" } else { "" }),
        ]));
    }
    let card = Card::new(room.title(), Card::NARROW, cx.size);
    for (seat, next) in roster.seats_rotating_out().into_iter().zip(&roster.queue) {
        if let Some(loser) = room.player(seat) {
            lines.extend(card.prose(&format!("Next: {} in place of {}", next.name, loser.name)));
        }
    }
    if roster.event().is_some() {
        lines.extend(card.tinted_prose(&knockout_verdict(room), KEY));
    }
    if run.spec().is_ranked() {
        lines.extend(match run.practice() {
            Some(practice) => card.prose(&practice.to_string()),
            None => card.prose("Only a run from the first level is ranked as a whole"),
        });
    }
    Card { lines, key_line, footer: next_match_footer(game), ..card }
}

fn results_items(cx: &Context, game: &GameContext, _: Nav) -> Vec<Item> {
    let label = if game.room.run.spec().rules_seats() == 1 { "Play again" } else { "Rematch" };
    let mut items = Vec::from_iter(rematch_item(label, game));
    if let Some(event) = game.room.roster.event() {
        items.push(Item::new("The bracket", open_event(event, cx)));
    }
    items.extend(party_items(cx, game));
    items.extend(replay_items(cx));
    items.push(leave_item(game));
    items
}
