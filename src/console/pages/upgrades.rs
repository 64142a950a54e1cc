//! The upgrades that an expedition's players hold.

use super::help::flow;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{ALARM, TEXT, tinted};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::machine::Upgrade;
use crate::run::Run;
use ratatui::text::Line;

const INDENT: &str = "    ";

/// Their letters and names.
pub fn held_upgrades(run: &Run, width: u16) -> Vec<Line<'static>> {
    let entry = |upgrade: &Upgrade| (tinted(upgrade.letter, upgrade.color), upgrade.name);
    flow(run.held_upgrades().map(entry), width)
}

/// What `upgrade` does, and what it costs.
pub fn upgrade_details(upgrade: &Upgrade, width: u16) -> Vec<Line<'static>> {
    let options =
        textwrap::Options::new(width.into()).initial_indent(INDENT).subsequent_indent(INDENT);
    let mut lines = Vec::new();
    // The sign marks a price where there is no colour.
    for (sign, text, ink) in [('+', Some(upgrade.effect), TEXT), ('-', upgrade.price, ALARM)] {
        let Some(text) = text else { continue };
        let text = format!("{sign} {text}");
        lines.extend(
            textwrap::wrap(&text, &options).into_iter().map(|line| tinted(line, ink).into()),
        );
    }
    lines
}

/// Lists them, and explains the one that is selected.
#[derive(Default)]
pub struct HeldUpgrades {
    cursor: usize,
}

fn upgrades_of(cx: &Context) -> Vec<&'static Upgrade> {
    cx.game.iter().flat_map(|game| game.room.run.held_upgrades()).collect()
}

impl InputHandler for HeldUpgrades {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }
}

impl Page for HeldUpgrades {
    fn card(&self, cx: &Context) -> Card {
        let mut card = Card::new("Your upgrades", Card::WIDE, cx.size);
        if let Some(upgrade) = upgrades_of(cx).get(self.cursor) {
            card.lines = upgrade_details(upgrade, card.width);
        }
        // The list stays where it is, whether or not the upgrade has a price.
        card.lines.resize(card.lines.len().max(2), Line::default());
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let item = |upgrade: &Upgrade| {
            Item::new(format!("{} {}", upgrade.letter, upgrade.name), Command::Close)
        };
        upgrades_of(cx).into_iter().map(item).chain([Item::back()]).collect()
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
