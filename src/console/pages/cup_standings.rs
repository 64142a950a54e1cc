//! The standings between a cup's matches, and its podium.

use super::menu::{GameMenu, leave_item};
use super::party::{next_match_footer, party_items, rematch_item};
use crate::arcade::{Cup, Entrant};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::paint::theme::{GOOD, KEY, TEXT, dim, medal_color, plain, tinted};
use crate::console::ui::{Item, Nav, PageKind};
use crate::run::Medal;
use crate::text;
use ratatui::text::Line;

const STEP_COLUMNS: usize = 12;
/// From left to right, each step's index in the standings.
const STEPS: [usize; 3] = [1, 0, 2];
const HIGHEST_STEP_ROWS: usize = 3;
const MEDALS: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];
/// A window with fewer rows has room for the standings alone.
const LEAST_ROWS_FOR_PODIUM: i32 = 22;

pub fn cup_standings() -> GameMenu {
    GameMenu::new(PageKind::InPlaceOfGame, card, items)
}

fn podium(standings: &[(usize, &Entrant)]) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for row in (0..=HIGHEST_STEP_ROWS).rev() {
        let mut line = Line::default();
        for index in STEPS {
            let Some(&(place, entrant)) = standings.get(index) else { continue };
            let height = HIGHEST_STEP_ROWS + 1 - place;
            let text = if row < height {
                "█".repeat(STEP_COLUMNS - 1)
            } else if row == height {
                let name = entrant.name().to_string();
                " ".repeat((STEP_COLUMNS - 1).saturating_sub(text::width(&name)) / 2) + &name
            } else {
                String::new()
            };
            line.push_span(tinted(
                text::padded(&text, STEP_COLUMNS).to_string(),
                medal_color(MEDALS[place - 1]),
            ));
        }
        lines.push(line.centered());
    }
    lines
}

fn what_is_next(cup: &Cup) -> String {
    if cup.has_another_heat() {
        let heat = cup.heats[cup.heat_number + 1].iter();
        let names = Vec::from_iter(heat.map(|&index| cup.entrants[index].name().to_string()));
        format!("Next heat: {}", names.join(", "))
    } else {
        cup.games.get(cup.round + 1).map(|game| format!("Next: {}", game.title)).unwrap_or_default()
    }
}

fn card(cx: &Context, game: &GameContext) -> Card {
    let Some(cup) = &game.room.roster.cup else { return Card::default() };
    let standings = cup.standings();
    let winners =
        standings.iter().filter(|&&(place, _)| place == 1).map(|(_, entrant)| entrant.name());
    let title = match &Vec::from_iter(winners)[..] {
        _ if !cup.is_over() => format!("Cup: round {} of {}", cup.round + 1, cup.games.len()),
        [winner] => format!("{winner} wins the cup"),
        _ => "The cup is shared".into(),
    };
    let mut card =
        Card { footer: next_match_footer(game), ..Card::new(title, Card::MEDIUM, cx.size) };
    if cup.is_over() && cx.size.h >= LEAST_ROWS_FOR_PODIUM {
        card.lines = podium(&standings);
    }
    for (place, entrant) in standings {
        let is_own = entrant.player.as_ref().is_some_and(|player| Some(player.id) == game.member);
        let is_ready = entrant.player.as_ref().is_some_and(|player| player.wants_rematch);
        if is_own {
            card.key_line = card.lines.len();
        }
        let line = Line::from(vec![
            dim(format!("{place:2}  ")),
            tinted(
                text::padded(entrant.name().as_str(), 12).to_string(),
                if is_own { KEY } else { TEXT },
            ),
            plain(format!("{:4}", entrant.points)),
            tinted(
                format!(
                    "{:>5}",
                    entrant.gained.map(|points| format!("+{points}")).unwrap_or_default()
                ),
                GOOD,
            ),
            dim(if is_ready { "  ready" } else { "       " }),
        ]);
        card.lines.push(line.centered());
    }
    card.with_text(&what_is_next(cup))
}

fn items(cx: &Context, game: &GameContext, _: Nav) -> Vec<Item> {
    let is_over = game.room.roster.cup.as_ref().is_some_and(Cup::is_over);
    let mut items =
        Vec::from_iter(rematch_item(if is_over { "Another cup" } else { "Ready" }, game));
    items.extend(party_items(cx, game));
    items.push(leave_item(game));
    items
}
