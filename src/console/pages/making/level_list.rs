//! The editor's first page: a player's packs, and their levels that are in none.

use super::library_page::{Content, Entry, LibraryPage, NAME_COLUMNS};
use super::pack::{confirm_deletion, new_level_entries, open_level, pack_page};
use super::prompt::Prompt;
use crate::console::pages::levels::OpenPack;
use crate::console::paint::Card;
use crate::console::ui::Command;
use crate::console::{FileRequest, InstalledLevels, LevelFile};
use crate::machine::Cartridge;
use crate::text;

/// Opens the list for `game`, or with None for every game.
pub fn level_list(game: Option<&'static Cartridge>, open_pack: OpenPack) -> Command {
    LibraryPage::open(move |installed, cx| {
        let mut entries = new_level_entries(game, None, cx);
        let ask_for_title = Prompt::open("New pack", "What is its title?", "", move |title| {
            Command::File(FileRequest::NewPack { title, game })
        });
        entries.push(Entry::new("New pack", ask_for_title));
        for folder in &installed.folders {
            let files = &installed.files[folder.files.clone()];
            if files.iter().any(|file| is_for(game, file))
                || files.iter().all(|file| file.game.is_none())
            {
                let title = text::printable(text::truncate(&folder.info.title, NAME_COLUMNS));
                let page = pack_page(folder.path.clone(), game, open_pack);
                let has_fault = files.iter().any(|file| file.is_faulty);
                let fault = if has_fault { ", has a fault" } else { "" };
                let entry =
                    Entry::new(title, page).with_note(format!("pack of {}{fault}", files.len()));
                entries.push(Entry { path: Some(folder.path.clone()), ..entry });
            }
        }
        let lone_levels = lone_levels(installed, game);
        for file in &lone_levels {
            entries.push(Entry::level("", file, &file.label, open_level(file)));
        }
        if !lone_levels.is_empty() {
            entries.push(Entry::new("Delete a level", levels_to_delete(game)));
        }
        Content { card: Card::new("Level editor", Card::WIDE, cx.size), entries }
    })
}

/// Whether `file` is a level of `game`, or with None of any game.
fn is_for(game: Option<&Cartridge>, file: &LevelFile) -> bool {
    file.game.is_some_and(|id| game.is_none_or(|game| game.id == id))
}

/// The levels for `game` that are in no pack.
fn lone_levels<'a>(installed: &'a InstalledLevels, game: Option<&Cartridge>) -> Vec<&'a LevelFile> {
    let mut is_in_pack = vec![false; installed.files.len()];
    for folder in &installed.folders {
        is_in_pack[folder.files.clone()].fill(true);
    }
    let files = installed.files.iter().zip(is_in_pack);
    files
        .filter(|&(file, is_in_pack)| !is_in_pack && is_for(game, file))
        .map(|(file, _)| file)
        .collect()
}

fn levels_to_delete(game: Option<&'static Cartridge>) -> Command {
    LibraryPage::open(move |installed, cx| {
        let entry = |file: &LevelFile| {
            let confirm = Command::Close.then(confirm_deletion(file.clone(), None));
            Entry::level("", file, &file.label, confirm)
        };
        let card = Card::new("Delete a level", Card::WIDE, cx.size)
            .with_text("A pack's levels are deleted from its own page.");
        Content { card, entries: lone_levels(installed, game).into_iter().map(entry).collect() }
    })
}
