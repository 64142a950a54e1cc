//! Making packs in the editor, and the file that describes a pack.

use crate::editor::click_on;
use crate::harness::{
    CTRL_C, DOWN, Desk, ESC, LEFT, RIGHT, Term, UP, eventually, halfblock, outcome,
};
use crate::levels::{corridor, open_packs, open_packs_again, write};
use halfblock::console::{ConsoleConfig, FileRequest, Start};
use halfblock::controls::JoypadButton;
use std::fs;
use tempfile::TempDir;

/// Chooses the row that has `label`, with the mouse.
fn click<'a>(term: &'a Term, label: &str) -> &'a Term {
    term.send(&click_on(&term.expect(label).text(), label))
}

fn read(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

/// A pack of two levels that play differently.
fn trip() -> TempDir {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "levels/trip/a.txt", &corridor("First"));
    write(folder.path(), "levels/trip/b.txt", &corridor("Last").replace("$..X", "$$.X"));
    folder
}

#[test]
fn a_pack_is_made_described_filled_and_put_in_order_in_the_editor_alone() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "levels/mine.txt", &corridor("Readme"));
    let term = Term::start(halfblock(folder.path(), "edit"));
    click(&term, "New pack").expect("its title").send("Dark Halls\r");
    click(&term, "Description").expect("One line").send("Three: short\r").expect_no("One line");
    // The rows move down once the description has been saved, so no click may come before that.
    term.expect("Three: short").expect("Delete this");
    for (number, name) in [(1, "Zebra"), (2, "Apple")] {
        click(&term, "New Raybox level").expect("won by").send("s").expect("Save as");
        term.send(name).send("\r").expect("Saved").send("q").expect(&format!("{number}. {name}"));
    }
    click(click(&term, "Add a copy").expect("stays where"), "Readme").expect("3. Readme");
    click(click(&term, "3. Readme"), "Move up").expect("► 2. Readme");
    term.send(LEFT).expect("► 1. Readme").send(DOWN).send(RIGHT).expect("► 3. Zebra");
    click(term.send("\r"), "Rename").expect("Zebra_").send(" Two\r").expect("zebra-two.txt");
    assert_eq!(
        read(&folder, "levels/dark-halls/pack.txt"),
        "title: Dark Halls\ndescription: Three: short\n\
         level: readme-2.txt\nlevel: apple.txt\nlevel: zebra-two.txt\n"
    );
    assert_eq!(read(&folder, "levels/mine.txt"), corridor("Readme"));

    click(click(click(&term, "2. Apple").expect("Move down"), "Delete"), "Delete it")
        .expect("2. Zebra Two");
    assert!(read(&folder, "deleted/apple-1.txt").contains("name: Apple"));
    assert!(outcome(halfblock(folder.path(), "check levels/dark-halls")).0);
    click(&term, "Play it").expect("1/2 Readme");
}

#[test]
fn renaming_and_moving_keep_every_record_and_deleting_keeps_the_old_board() {
    let folder = trip();
    let mut term = Term::start(halfblock(folder.path(), ""));
    open_packs(&term);
    term.expect("0/2").send("\r").expect("1/2 First").send("\r").playing();
    eventually(|| term.send(UP).send("x").text().contains("Last").then_some(())).unwrap();
    term.send(CTRL_C);
    term.wait();
    let scores = || outcome(halfblock(folder.path(), "scores raybox --board campaign/trip")).1;
    let before = scores();
    assert!(before.contains("tester"), "{before}");

    let editor = Term::start(halfblock(folder.path(), "edit"));
    click(click(&editor, "pack of 2"), "Title").expect("trip_").send(" away\r").expect("trip away");
    click(click(&editor, "1. First"), "Rename").expect("First_").send("ly\r").expect("firstly.txt");
    editor.send(RIGHT).expect("2. Firstly");
    assert_eq!(scores(), before);
    let level_board = outcome(halfblock(folder.path(), "scores raybox --board level-2-time/trip"));
    assert!(level_board.1.contains("tester"), "{level_board:?}");
    let term = Term::start(halfblock(folder.path(), ""));
    open_packs_again(&term);
    term.expect("trip away").expect("best ").expect("1/2");

    click(click(click(&editor, "1. Last").expect("Move down"), "Delete"), "Delete it")
        .expect("1. Firstly");
    term.expect("1/1").expect_no("best ");
    let all_boards = outcome(halfblock(folder.path(), "scores raybox")).1;
    assert!(all_boards.contains("campaign/trip#"), "{all_boards}");
    fs::copy(folder.path().join("deleted/b-1.txt"), folder.path().join("levels/trip/b.txt"))
        .unwrap();
    assert_eq!(scores(), before);
}

#[test]
fn a_readme_is_no_level_and_a_manifest_that_is_edited_by_hand_is_checked() {
    let folder = trip();
    write(folder.path(), "levels/trip/README.txt", "These are my levels: enjoy them.\n");
    write(folder.path(), "levels/trip/notes.txt", &corridor("Noted"));
    write(
        folder.path(),
        "levels/trip/Pack.txt",
        "\u{feff}; Mine\r\nTITLE: Away \r\n\r\nlevel: B.TXT\r\n",
    );
    let (ok, text, _) = outcome(halfblock(folder.path(), "check levels"));
    let names = Vec::from_iter(text.lines().filter_map(|line| line.split('"').nth(1)));
    assert!(ok && names == ["Last", "First", "Noted"], "{text}");

    write(folder.path(), "levels/trip/Pack.txt", "; Mine\ntitle: Away\nlevel: gone.txt\n");
    let (ok, _, errors) = outcome(halfblock(folder.path(), "check levels/trip"));
    assert!(!ok && errors.contains("Pack.txt:3:1: this folder has no level file"), "{errors}");
    let term = Term::start(halfblock(folder.path(), "edit"));
    click(term.expect("pack of 3").expect_no("fault"), "Away").expect("1. First").send(RIGHT);
    term.expect("2. First");
    assert_eq!(
        read(&folder, "levels/trip/Pack.txt"),
        "; Mine\n; level: gone.txt\ntitle: Away\nlevel: b.txt\nlevel: a.txt\nlevel: notes.txt\n"
    );
}

#[test]
fn the_editor_destroys_no_file_to_change_a_pack() {
    let folder = trip();
    write(folder.path(), "levels/trip/pack.txt", &corridor("Packed"));
    write(folder.path(), "levels/empty/README.txt", "Soon");
    let term = Term::start(halfblock(folder.path(), "edit"));
    click(&term, "pack of 3").expect("3. Packed").send(RIGHT).expect("That did not work");
    assert_eq!(read(&folder, "levels/trip/pack.txt"), corridor("Packed"));
    click(click(click(term.send(ESC), "pack of 0"), "Delete this pack"), "Delete it");
    term.expect("pack of 3").expect_no("pack of 0");
    assert_eq!(read(&folder, "deleted/empty-1/README.txt"), "Soon");
}

#[test]
fn an_installed_pack_is_deleted_whole_and_can_be_put_back() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "sent.txt", &corridor("Hall"));
    assert!(outcome(halfblock(folder.path(), "install sent.txt")).0);
    let exported = outcome(halfblock(folder.path(), "export hall")).1;
    let term = Term::start(halfblock(folder.path(), "edit"));
    click(click(click(&term, "pack of 1"), "Delete this pack"), "Delete it");
    term.expect("New pack").expect_no("pack of 1");
    fs::rename(folder.path().join("deleted/hall-1"), folder.path().join("levels/hall")).unwrap();
    term.expect("pack of 1");
    assert_eq!(outcome(halfblock(folder.path(), "export hall")).1, exported);
}

#[test]
fn a_joypad_spells_a_title_with_a_capital_and_spaces() {
    use JoypadButton::{Down, Right, South, Up};
    let config = ConsoleConfig { can_edit: true, ..Desk::config() };
    let mut desk = Desk::with(config, Start::Edit(None));
    desk.buttons(&[Up, Up, South, Right, Up, Right, Down, Right, South]);
    let request = desk.file_requests.last();
    assert!(
        matches!(request, Some(FileRequest::NewPack { title, .. }) if title == "B a"),
        "{request:?}"
    );
}

#[test]
fn a_level_that_is_in_no_pack_is_deleted_from_the_list() {
    let folder = trip();
    write(folder.path(), "levels/mine.txt", &corridor("Alone"));
    let term = Term::start(halfblock(folder.path(), "edit"));
    click(&term, "Delete a level").expect("its own page").expect_no("First");
    click(click(&term, "Alone"), "Delete it").expect("pack of 2").expect_no("Alone");
    assert_eq!(read(&folder, "deleted/mine-1.txt"), corridor("Alone"));
}
