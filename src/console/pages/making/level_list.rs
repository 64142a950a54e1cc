//! The editor's first page: a player's packs, and their levels that are in none.

use super::library_page::{Content, Entry, LibraryPage, NAME_COLUMNS, WIDTH};
use super::pack::{new_level_entries, open_level, pack_page};
use super::prompt::Prompt;
use crate::console::pages::levels::OpenPack;
use crate::console::paint::Card;
use crate::console::ui::Command;
use crate::console::{FileRequest, LevelFile};
use crate::machine::Cartridge;
use crate::text;

/// Opens the list for `game`, or with None for every game.
pub fn level_list(game: Option<&'static Cartridge>, open_pack: OpenPack) -> Command {
    let is_listed =
        move |file: &LevelFile| file.game.is_some_and(|id| game.is_none_or(|game| game.id == id));
    LibraryPage::open(move |installed, cx| {
        let mut entries = new_level_entries(game, None, cx);
        let ask_for_title = Prompt::open("New pack", "What is its title?", "", move |title| {
            Command::File(FileRequest::NewPack { title, game })
        });
        entries.push(Entry::new("New pack", ask_for_title));
        let mut is_in_pack = vec![false; installed.files.len()];
        for folder in &installed.folders {
            is_in_pack[folder.files.clone()].fill(true);
            let files = &installed.files[folder.files.clone()];
            if files.iter().any(is_listed) || files.iter().all(|file| file.game.is_none()) {
                let title = text::printable(text::truncate(&folder.info.title, NAME_COLUMNS));
                let page = pack_page(folder.path.clone(), game, open_pack);
                let has_fault = files.iter().any(|file| file.is_faulty);
                let fault = if has_fault { ", has a fault" } else { "" };
                let entry =
                    Entry::new(title, page).with_note(format!("pack of {}{fault}", files.len()));
                entries.push(Entry { path: Some(folder.path.clone()), ..entry });
            }
        }
        for (file, is_in_pack) in installed.files.iter().zip(is_in_pack) {
            if !is_in_pack && is_listed(file) {
                entries.push(Entry::level("", file, &file.label, open_level(file)));
            }
        }
        Content { card: Card::new("Level editor", WIDTH, cx.size), entries }
    })
}
