//! Lists of players' own levels: to play, and to edit.

use crate::console::command::{Command, Item, Kind, Nav, Page, navigate_menu};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::{Errand, Shelf};
use crate::machine::Cartridge;
use crate::run::{Pack, RunSpec};
use crate::time::Time;
use std::sync::Arc;

const REFRESH_EVERY: Time = Time::from_millis(500);
/// Left and Right move this many rows.
const PAGE: usize = 15;

/// Opens a pack's title card.
type Open = fn(RunSpec, &Context) -> Command;

pub struct Levels {
    /// With None, every game's are listed.
    game: Option<&'static Cartridge>,
    /// With None, files are listed for the editor.
    open: Option<Open>,
    /// What is on screen, so that a row means what it says.
    shelf: Arc<Shelf>,
    cursor: usize,
    refresh_at: Time,
}

impl Levels {
    pub fn to_play(game: &'static Cartridge, open: Open) -> Self {
        Self { open: Some(open), ..Self::to_edit(Some(game)) }
    }

    pub fn to_edit(game: Option<&'static Cartridge>) -> Self {
        Self { game, open: None, shelf: Arc::default(), cursor: 0, refresh_at: Time::ZERO }
    }

    fn lists(&self, game: &str) -> bool {
        self.game.is_none_or(|own| own.id == game)
    }

    fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.shelf.packs.iter().filter(|pack| self.lists(pack.cartridge.id))
    }

    fn pack_items(&self, cx: &Context) -> Vec<Item> {
        let item = |(row, pack): (usize, &Arc<Pack>)| {
            let spec = RunSpec::of_pack(pack.clone(), 0);
            let best = cx.player.best(&spec.board());
            let best = best.map(|it| format!("best {}  ", it.score)).unwrap_or_default();
            let note = format!("{best}{}/{}", cx.player.cleared(&spec), spec.count());
            let open = self.open.filter(|_| row == self.cursor);
            let title = String::from_iter(pack.title.chars().take(34));
            Item::new(title, open.map_or(Command::Redraw, |open| open(spec, cx))).noting(note)
        };
        self.packs().enumerate().map(item).collect()
    }

    fn file_items(&self, cx: &Context) -> Vec<Item> {
        let games = cx.player.visit.catalogue.iter().filter(|game| self.lists(game.id));
        let new = games.map(|game| {
            Item::new(
                format!("New {} level", game.title),
                Command::Ask(Errand::Open { game: game.id, file: None }),
            )
        });
        let files = self.shelf.files.iter().filter_map(|file| {
            let open = Errand::Open {
                game: file.game.filter(|game| self.lists(game))?,
                file: Some(file.path.clone()),
            };
            Some(Item::new(&file.label, Command::Ask(open)).noting(if file.is_faulty {
                "has a fault"
            } else {
                ""
            }))
        });
        new.chain(files).collect()
    }
}

impl Page for Levels {
    fn kind(&self) -> Kind {
        Kind::Costly
    }

    fn card(&self, cx: &Context) -> Card {
        Card::new(if self.open.is_some() { "More levels" } else { "Level editor" }, 56, cx.size)
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = if self.open.is_some() { self.pack_items(cx) } else { self.file_items(cx) };
        items.push(Item::new("Back", Command::Close));
        items
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        match nav {
            Nav::Left => self.cursor = self.cursor.saturating_sub(PAGE),
            Nav::Right => self.cursor = (self.cursor + PAGE).min(self.items(cx, nav).len() - 1),
            _ => return navigate_menu(self, nav, cx),
        }
        Command::Redraw
    }

    fn refresh_at(&self) -> Option<Time> {
        Some(self.refresh_at)
    }

    fn refresh(&mut self, cx: &Context) {
        (self.shelf, self.refresh_at) = (cx.player.visit.library.shelf(), cx.now + REFRESH_EVERY);
        self.cursor = self.cursor.min(self.items(cx, Nav::Confirm).len() - 1);
    }
}
