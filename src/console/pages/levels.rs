//! The list of a game's packs, and of players' own levels, to play.

use crate::console::InstalledLevels;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::machine::Cartridge;
use crate::run::RunSpec;
use crate::text;
use crate::time::Time;
use std::sync::Arc;

pub const REFRESH_EVERY: Time = Time::from_millis(500);
/// Left and Right move this many rows.
pub const PAGE_ROWS: usize = 15;

/// Gives the command that opens a pack's title card.
pub type OpenPack = fn(RunSpec, &Context) -> Command;

pub struct Levels {
    game: &'static Cartridge,
    open_pack: OpenPack,
    /// As they are on screen, so that a row means what it says.
    installed: Arc<InstalledLevels>,
    cursor: usize,
    refresh_at: Time,
}

impl Levels {
    pub fn to_play(game: &'static Cartridge, open_pack: OpenPack) -> Self {
        Self { game, open_pack, installed: Arc::default(), cursor: 0, refresh_at: Time::ZERO }
    }

    fn pack_items(&self, cx: &Context) -> Vec<Item> {
        let mut items = Vec::new();
        for pack in self.installed.packs.iter().filter(|pack| pack.cartridge.id == self.game.id) {
            let spec = RunSpec::of_pack(pack.clone(), 0);
            let best = cx.player.best(&spec.board()).map(|best| format!("best {}  ", best.score));
            let note = format!(
                "{}{}/{}",
                best.unwrap_or_default(),
                cx.player.cleared_count(&spec),
                spec.count()
            );
            // There may be thousands, and only the selected one can be opened.
            let command = if items.len() == self.cursor {
                (self.open_pack)(spec, cx)
            } else {
                Command::Redraw
            };
            let title = pack.credited_title();
            items.push(Item::new(text::truncate(&title, 36), command).with_note(note));
        }
        items
    }
}

impl InputHandler for Levels {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let items = self.items(cx, nav);
        match nav {
            Nav::Left => self.cursor = self.cursor.saturating_sub(PAGE_ROWS),
            Nav::Right => self.cursor = (self.cursor + PAGE_ROWS).min(items.len() - 1),
            _ => return navigate_items(items, &mut self.cursor, nav),
        }
        Command::Redraw
    }
}

impl Page for Levels {
    fn kind(&self) -> PageKind {
        PageKind::SlowToOpen
    }

    fn card(&self, cx: &Context) -> Card {
        Card::new("More levels", Card::WIDE, cx.size)
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = self.pack_items(cx);
        items.push(Item::back());
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn refresh_at(&self) -> Option<Time> {
        Some(self.refresh_at)
    }

    fn refresh(&mut self, cx: &Context) {
        self.installed = cx.player.config.library.installed();
        self.refresh_at = cx.now + REFRESH_EVERY;
        self.cursor = self.cursor.min(self.items(cx, Nav::Confirm).len() - 1);
    }
}
