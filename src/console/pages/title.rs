//! A game's title card, and the list of its levels.

use super::help::control_lines;
use super::scores::Scores;
use crate::console::command::{Command, Item, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::machine::{Cartridge, Mode};
use crate::run::RunSpec;

const LEVEL_ROW: usize = 1;

pub struct Title {
    cartridge: &'static Cartridge,
    level: usize,
    cursor: usize,
    /// The cursor in the list of levels, while that is open.
    browsing: Option<usize>,
}

impl Title {
    /// It offers the level after the furthest that has been cleared.
    pub fn new(cartridge: &'static Cartridge, cx: &Context) -> Self {
        let furthest =
            cartridge.levels.iter().rposition(|level| cx.player.has_cleared(cartridge, level));
        let level = furthest.map_or(0, |level| (level + 1) % cartridge.levels.len());
        Self { cartridge, level, cursor: 0, browsing: None }
    }

    fn play(&self, mode: &'static Mode, in_room: bool) -> Command {
        let level = if mode.levels.is_some() { 0 } else { self.level };
        Command::Play { spec: RunSpec::new(self.cartridge, level, 0).in_mode(mode), in_room }
    }

    fn level_items(&self, cx: &Context) -> Vec<Item> {
        let item = |(number, level): (usize, &crate::machine::BuiltIn)| {
            let note =
                if cx.player.has_cleared(self.cartridge, level) { "♦ cleared" } else { "" };
            Item::new(format!("{number:2}  {}", level.name()), Command::Redraw).noting(note)
        };
        (1..).zip(self.cartridge.levels).map(item).collect()
    }
}

fn mode_label(mode: &Mode) -> String {
    match mode.seats.start() {
        1 => format!("Play {}", mode.name),
        2 => format!("Two-player {}", mode.name),
        seats => format!("{seats}-player {}", mode.name),
    }
}

impl Page for Title {
    fn card(&self, cx: &Context) -> Card {
        let Cartridge { title, goal, levels, .. } = *self.cartridge;
        if self.browsing.is_some() {
            let cleared =
                levels.iter().filter(|level| cx.player.has_cleared(self.cartridge, level)).count();
            return Card::new(
                format!("{title}: {cleared} of {} cleared", levels.len()),
                40,
                cx.size,
            );
        }
        let mut card = Card { banner: title, ..Card::new(title, 62, cx.size) }.with_text(goal);
        card.lines.extend(control_lines(cx, card.width));
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        if self.browsing.is_some() {
            return self.level_items(cx);
        }
        let Cartridge { levels, modes, .. } = *self.cartridge;
        let chosen = format!("{}/{} {}", self.level + 1, levels.len(), levels[self.level].name());
        let mut items = vec![
            Item::new("Play", self.play(&modes[0], false)),
            Item::option("Level", chosen, Command::Redraw),
        ];
        for mode in &modes[1..] {
            let item = |in_room| Item::new(mode_label(mode), self.play(mode, in_room));
            if cx.player.visit.lobby.is_some() && !mode.is_solo() {
                items.push(item(true).noting("open a room"));
            }
            items.push(item(false).noting(if mode.is_solo() { "" } else { "at this terminal" }));
        }
        items.push(Item::new("Top ten", Command::open(Scores::new(Some(self.cartridge), cx))));
        items.push(Item::new("Back", Command::Close));
        items
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(self.browsing.as_mut().unwrap_or(&mut self.cursor))
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match (self.browsing, self.cursor, nav) {
            (Some(level), _, Nav::Confirm) => {
                (self.level, self.cursor, self.browsing) = (level, 0, None)
            }
            (Some(_), _, Nav::Back) => self.browsing = None,
            (None, LEVEL_ROW, Nav::Confirm) => self.browsing = Some(self.level),
            (None, LEVEL_ROW, Nav::Left | Nav::Right) => {
                self.level = nav.cycle(self.level, self.cartridge.levels.len())
            }
            _ => return navigate_menu(self, nav, cx),
        }
        Command::Redraw
    }
}
