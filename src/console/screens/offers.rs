//! The choice of an upgrade, between two levels of an expedition.

use crate::arcade::{Role, RoomCommand};
use crate::console::context::{Context, GameContext};
use crate::console::pages::{held_upgrades, pause, upgrade_details};
use crate::console::paint::theme::{GOOD, KEY, dim, highlighted, tinted};
use crate::console::paint::{Anchor, Canvas, Card};
use crate::console::ui::{Command, InputHandler, Item, Nav, navigate_items};
use crate::run::Run;
use crate::text;
use ratatui::text::Line;

/// In a window with fewer rows, only the offer that is selected is explained.
const LEAST_ROWS_FOR_ALL_DETAILS: i32 = 22;
const FINISH: &str = "Finish here";

#[derive(Default)]
pub struct OfferMenu {
    cursor: usize,
}

/// One for each offer, and after a boss one more.
fn items(run: &Run) -> Vec<Item> {
    let mut items = Vec::new();
    for (place, offer) in (0..).zip(run.offers()) {
        let take = RoomCommand::Take { place, levels_passed: run.levels_passed() };
        items.push(Item::new(offer.upgrade.name, Command::Room(take)));
    }
    if run.has_won_lap() {
        items.push(Item::new(FINISH, Command::Room(RoomCommand::Finish)));
    }
    items
}

/// The levels of this lap: those that have been cleared, and those to come.
fn route(run: &Run, lap_length: usize) -> Line<'static> {
    let cleared = run.levels_passed() % lap_length + 1;
    let mut line = Line::from(tinted("♦ ".repeat(cleared), GOOD));
    line.push_span(dim(format!("{}boss", "· ".repeat(lap_length - cleared - 1))));
    line.centered()
}

impl InputHandler for OfferMenu {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match &cx.game {
            _ if nav == Nav::Back => Command::open(pause()),
            Some(game) if game.role != Role::Watcher => {
                navigate_items(items(&game.room.run), &mut self.cursor, nav)
            }
            _ => Command::Redraw,
        }
    }
}

impl OfferMenu {
    pub fn draw(&self, game: &GameContext, cx: &Context, canvas: &mut Canvas) {
        let run = &game.room.run;
        let Some(lap_length) = run.lap_length() else { return };
        let is_roomy = cx.size.h >= LEAST_ROWS_FOR_ALL_DETAILS;
        let mut card = if run.has_won_lap() {
            let card = Card { banner: "You win", ..Card::new("You win", Card::WIDE, cx.size) };
            card.with_text("Take an upgrade to go round again, harder.")
        } else {
            let title = format!("Level {} cleared: take one", run.clears());
            Card { lines: vec![route(run, lap_length)], ..Card::new(title, Card::WIDE, cx.size) }
        };
        let offers = run.offers();
        for (index, item) in items(run).into_iter().enumerate() {
            let upgrade = offers.get(index).map(|offer| offer.upgrade);
            let is_selected = index == self.cursor && game.role != Role::Watcher;
            if is_roomy {
                card.lines.push(Line::default());
            }
            let mut hud_mark = Line::default();
            if let Some(upgrade) = upgrade {
                hud_mark.extend([dim(" shown as "), tinted(upgrade.letter, upgrade.color)]);
            }
            let marker = if is_selected { '►' } else { ' ' };
            let label = format!("{marker} {}", item.row.label);
            let label =
                text::padded(&label, usize::from(card.width) - hud_mark.width()).to_string();
            let label = if is_selected { highlighted(label) } else { tinted(label, KEY) };
            card.lines.push(Line::from_iter([label].into_iter().chain(hud_mark)));
            if let Some(upgrade) = upgrade.filter(|_| is_roomy || is_selected) {
                card.lines.extend(upgrade_details(upgrade, card.width));
            }
            if is_selected {
                card.key_line = card.lines.len() - 1;
            }
        }
        let held = held_upgrades(run, card.width);
        if is_roomy && !held.is_empty() {
            card.lines.push(Line::default());
            card.lines.extend(held);
        }
        card.footer = if game.role == Role::Watcher {
            "The players are choosing".into()
        } else if game.room.linked_players().count() > 1 {
            format!("↑↓ {}: the first choice decides", cx.confirm_key())
        } else {
            format!("↑↓ choose, {} takes it", cx.confirm_key())
        };
        canvas.dim(1);
        canvas.card(card, &[], 0, cx.cartridge.accent, Anchor::Centre);
    }
}
