//! The title card of a game or a pack, and the list of its levels.

use super::help::control_lines;
use super::levels::Levels;
use super::lineup::{Lineup, here, level_item};
use super::scores::Scores;
use crate::console::command::{Command, Item, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::machine::Mode;
use crate::run::RunSpec;

const LEVEL_ROW: usize = 1;

pub struct Title {
    /// In its first mode.
    spec: RunSpec,
    level: usize,
    cursor: usize,
    /// The cursor in the list of levels, while that is open.
    browsing: Option<usize>,
}

impl Title {
    /// It offers the level after the furthest that has been cleared.
    pub fn new(spec: RunSpec, cx: &Context) -> Self {
        let furthest = (0..spec.count()).rfind(|&level| cx.player.has_cleared(&spec, level));
        let level = furthest.map_or(0, |level| (level + 1) % spec.count());
        Self { spec, level, cursor: 0, browsing: None }
    }

    fn play(&self, mode: &'static Mode, cx: &Context) -> Command {
        let spec = self.spec.clone().at(self.level).in_mode(mode);
        if mode.is_solo() {
            Command::Play(spec, here)
        } else {
            Command::open(Lineup::new(spec, cx))
        }
    }

    fn level_items(&self, cx: &Context) -> Vec<Item> {
        let item = |level: usize| {
            let note = if cx.player.has_cleared(&self.spec, level) { "♦ cleared" } else { "" };
            Item::new(format!("{:2}  {}", level + 1, self.spec.name_at(level)), Command::Redraw)
                .noting(note)
        };
        (0..self.spec.count()).map(item).collect()
    }
}

impl Page for Title {
    fn card(&self, cx: &Context) -> Card {
        let (game, title) = (self.spec.cartridge, self.spec.title());
        if self.browsing.is_some() {
            let (cleared, count) = (cx.player.cleared(&self.spec), self.spec.count());
            return Card::new(format!("{title}: {cleared} of {count} cleared"), 40, cx.size);
        }
        let mut card =
            Card { banner: game.title, ..Card::new(title, 62, cx.size) }.with_text(game.goal);
        card.lines.extend(control_lines(cx, card.width));
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        if self.browsing.is_some() {
            return self.level_items(cx);
        }
        let (game, visit) = (self.spec.cartridge, &cx.player.visit);
        let mut items = vec![
            Item::new("Play", self.play(self.spec.mode, cx)),
            level_item(&self.spec, self.level),
        ];
        for (mode, most) in self.spec.modes().into_iter().skip(1) {
            let label = mode.name[..1].to_uppercase() + &mode.name[1..];
            let players = if mode.is_solo() { String::new() } else { format!("for up to {most}") };
            items.push(Item::new(label, self.play(mode, cx)).noting(players));
        }
        if self.spec.mode.is_solo() {
            items.push(Item::new("Top ten", Command::open(Scores::new(Some(&self.spec), cx))));
        }
        let packs =
            visit.library.shelf().packs.iter().filter(|it| it.cartridge.id == game.id).count();
        if packs > 0 && self.spec.pack.is_none() {
            let list = Levels::to_play(game, |spec, cx| Command::open(Title::new(spec, cx)));
            items.push(Item::new("More levels", Command::open(list)).noting(packs.to_string()));
        }
        if visit.can_edit && self.spec.pack.is_none() {
            items.push(Item::new("Level editor", Command::open(Levels::to_edit(Some(game)))));
        }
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
                self.level = nav.cycle(self.level, self.spec.count())
            }
            _ => return navigate_menu(self, nav, cx),
        }
        Command::Redraw
    }
}
