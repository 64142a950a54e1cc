//! The pages for making a pack: its title and description, and its levels in their order.

use super::library_page::{Content, Entry, LibraryPage, NAME_COLUMNS};
use super::prompt::Prompt;
use crate::console::context::Context;
use crate::console::pages::levels::OpenPack;
use crate::console::paint::Card;
use crate::console::ui::Command;
use crate::console::{FileRequest, InstalledLevels, LevelFile, PackChange, PackFolder};
use crate::machine::Cartridge;
use crate::run::{PackInfo, RunSpec};
use crate::text;
use std::path::{Path, PathBuf};

fn change(folder: &Path, change: PackChange) -> Command {
    Command::File(FileRequest::ChangePack { folder: folder.into(), change })
}

pub fn open_level(file: &LevelFile) -> Command {
    Command::File(FileRequest::OpenLevel { file: file.path.clone() })
}

/// A row that starts a level for `game`, or with None a row for each game.
pub fn new_level_entries(
    game: Option<&Cartridge>,
    pack: Option<&Path>,
    cx: &Context,
) -> Vec<Entry> {
    let games = cx.player.config.catalogue.iter();
    games
        .filter(|each| game.is_none_or(|game| game.id == each.id))
        .map(|&game| {
            let request = FileRequest::NewLevel { game, pack: pack.map(PathBuf::from) };
            Entry::new(format!("New {} level", game.title), Command::File(request))
        })
        .collect()
}

/// Opens the page of the pack in `path`. Until it has a level, its game is `game`, or any.
pub fn pack_page(path: PathBuf, game: Option<&'static Cartridge>, open_pack: OpenPack) -> Command {
    LibraryPage::open(move |installed, cx| {
        let Some(folder) = installed.folders.iter().find(|folder| folder.path == path) else {
            let card = Card::new("Pack", Card::WIDE, cx.size).with_text("Its folder has gone.");
            return Content { card, entries: Vec::new() };
        };
        let files = &installed.files[folder.files.clone()];
        let own_game = files.iter().find_map(|file| file.game);
        let game = own_game.and_then(|id| Cartridge::find(cx.player.config.catalogue, id)).or(game);
        let mut entries =
            Vec::from_iter((1..).zip(files).map(|(number, file)| level_entry(number, file, &path)));
        entries.extend(new_level_entries(game, Some(&path), cx));
        entries.push(Entry::new("Add a copy of a level", levels_to_add(path.clone(), game)));
        entries.extend(info_entries(folder));
        entries.extend(play_entries(folder, installed, open_pack, cx));
        entries.push(Entry::new("Delete this pack", confirm_pack_deletion(folder.clone())));
        let footer = if files.len() > 1 { "← → move a level" } else { "" };
        let card = Card::new(text::printable(&folder.info.title), Card::WIDE, cx.size)
            .with_text(&folder.info.description);
        Content { card: Card { footer: footer.into(), ..card }, entries }
    })
}

fn level_entry(number: usize, file: &LevelFile, folder: &Path) -> Entry {
    let file_name = file.path.file_name().unwrap_or_default().to_string_lossy();
    let menu = level_menu(file.clone(), folder.into());
    let moves = [-1, 1].map(|places| move_level(file, folder, places));
    Entry { sideways: Some(moves), ..Entry::level(&format!("{number}. "), file, &file_name, menu) }
}

fn move_level(file: &LevelFile, folder: &Path, places: isize) -> Command {
    change(folder, PackChange::Move { file: file.path.clone(), places })
}

fn info_entries(folder: &PackFolder) -> [Entry; 3] {
    let entry = |label, note, text: &str, to_change: fn(String) -> PackChange| {
        let path = folder.path.clone();
        let prompt = Prompt::open(label, note, text, move |text| change(&path, to_change(text)));
        Entry::new(label, prompt).with_note(text::printable(text))
    };
    let PackInfo { title, description, maker } = &folder.info;
    [
        entry("Title", "What menus call the pack", title, PackChange::SetTitle),
        // The card has it whole, which a row has no room for.
        entry("Description", "One line about it", description, PackChange::SetDescription)
            .with_note(""),
        entry("Maker", "Who made it", maker.as_deref().unwrap_or_default(), PackChange::SetMaker),
    ]
}

/// A folder with levels for several games or modes makes a pack for each.
fn play_entries(
    folder: &PackFolder,
    installed: &InstalledLevels,
    open_pack: OpenPack,
    cx: &Context,
) -> Vec<Entry> {
    let key = folder.path.file_name().map(|name| name.to_string_lossy());
    let packs = installed.packs.iter().filter(|pack| pack.key.as_deref() == key.as_deref());
    packs
        .map(|pack| {
            let note = pack.cartridge.title_of(pack.modes[0].mode);
            Entry::new("Play it", open_pack(RunSpec::of_pack(pack.clone(), 0), cx)).with_note(note)
        })
        .collect()
}

fn level_menu(file: LevelFile, folder: PathBuf) -> Command {
    LibraryPage::open(move |_, cx| {
        let (path, pack) = (file.path.clone(), folder.clone());
        let note = "Its file is renamed too, and its records stay";
        let rename = Prompt::open("Rename", note, &file.name, move |name| {
            change(&pack, PackChange::Rename { file: path.clone(), name })
        });
        let choices = [
            ("Edit", open_level(&file)),
            ("Move up", move_level(&file, &folder, -1)),
            ("Move down", move_level(&file, &folder, 1)),
            ("Rename", rename),
            ("Delete", confirm_deletion(file.clone(), Some(folder.clone()))),
        ];
        let entries =
            choices.map(|(label, command)| Entry::new(label, Command::Close.then(command)));
        Content { card: Card::new(&file.name, Card::NARROW, cx.size), entries: entries.into() }
    })
}

/// Asks before it deletes a level, which is in the `pack` with that folder or else in none.
pub fn confirm_deletion(file: LevelFile, pack: Option<PathBuf>) -> Command {
    LibraryPage::open(move |_, cx| {
        let card = Card::new(format!("Delete {}?", file.name), Card::MEDIUM, cx.size)
            .with_text("Its file goes to `deleted` in your data folder, and its records are kept.");
        let path = file.path.clone();
        let delete = match &pack {
            Some(folder) => change(folder, PackChange::Delete(path)),
            None => Command::File(FileRequest::Delete { path }),
        };
        Content { card, entries: vec![Entry::new("Delete it", Command::Close.then(delete))] }
    })
}

fn confirm_pack_deletion(folder: PackFolder) -> Command {
    LibraryPage::open(move |_, cx| {
        let title = text::printable(text::truncate(&folder.info.title, NAME_COLUMNS));
        let card = Card::new(format!("Delete {title}?"), Card::MEDIUM, cx.size).with_text(
            "Its folder goes to `deleted` in your data folder, and its records are kept.",
        );
        let delete = Command::File(FileRequest::Delete { path: folder.path.clone() });
        // The pack's own page lies under this one, and closes too.
        let command = Command::Close.then(Command::Close).then(delete);
        Content { card, entries: vec![Entry::new("Delete it", command)] }
    })
}

/// Opens the list of the player's levels that are not in the pack in `folder`.
fn levels_to_add(folder: PathBuf, game: Option<&'static Cartridge>) -> Command {
    LibraryPage::open(move |installed, cx| {
        let can_be_added = |file: &&LevelFile| {
            file.path.parent() != Some(&folder)
                && file.game.is_some_and(|id| game.is_none_or(|game| game.id == id))
        };
        let entries = Vec::from_iter(installed.files.iter().filter(can_be_added).map(|file| {
            let add = change(&folder, PackChange::AddCopy(file.path.clone()));
            Entry::level("", file, &file.label, Command::Close.then(add))
        }));
        let help = if entries.is_empty() {
            "You have no other level for this game."
        } else {
            "The level also stays where it is, with its records."
        };
        Content { card: Card::new("Add a copy", Card::WIDE, cx.size).with_text(help), entries }
    })
}
