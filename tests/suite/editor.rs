//! The level editor, on a pty with real files.

use crate::harness::{DOWN, Desk, ESC, RIGHT, Term, UP, eventually, game, halfblock, outcome};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Document, FileRequest, Start};
use halfblock::controls::JoypadButton;
use halfblock::machine::{Rng, Size};
use rustix::process::Signal;
use std::fs;
use tempfile::TempDir;

const HALL: &str = "; my hall\ngame: raybox\nformat: 1\n\n########\n#......#\n; the way\n#>.....X\n#......#\n########\n";
const CTRL_S: &str = "\x13";

fn hall() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.txt"), HALL.replace('\n', "\r\n")).unwrap();
    folder
}

fn edit(folder: &TempDir) -> Term {
    let term = Term::start(halfblock(folder.path(), "edit a.txt"));
    term.expect("8x5");
    term
}

fn saved(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("a.txt")).unwrap()
}

fn desk(text: &str, id: &str) -> Desk {
    let file = "a.txt".into();
    let saved = Some(text.into());
    let document = Document { cartridge: game(id), file, saved, recovered: None, outdated: false };
    Desk::with(ConsoleConfig { can_edit: true, ..Desk::config() }, Start::Edit(Some(document)))
}

/// The grid as the editor last had it judged, with a space between rows.
fn grid(desk: &Desk) -> String {
    let text = desk.file_requests.iter().rev().find_map(|request| {
        if let FileRequest::CheckLevel { text, .. } = request { Some(text) } else { None }
    });
    Vec::from_iter(
        text.unwrap().lines().filter(|line| !line.is_empty() && !line.contains([':', ';'])),
    )
    .join(" ")
}

#[test]
fn a_new_level_of_each_game_is_won_and_can_be_tested_watched_and_saved() {
    for game in CATALOGUE {
        let folder = TempDir::new().unwrap();
        let mut term =
            Term::start(halfblock(folder.path(), &format!("edit new.txt --game {}", game.id)));
        term.expect("won by the pilot").send("t").expect("Ready").send(ESC).expect("new.txt");
        term.send("w").expect("DEMO").send("t").expect("new.txt").send("k\rMine\r").expect("Mine");
        term.send(CTRL_S).expect("Saved to new.txt").send("q");
        assert!(term.wait_restored().success());
        assert!(outcome(halfblock(folder.path(), "check new.txt")).1.contains("ok, \"Mine\""));
    }
}

#[test]
fn the_verdict_follows_the_edits_and_saving_keeps_comments() {
    let folder = hall();
    let term = edit(&folder);
    term.expect("won by the pilot").send(&[RIGHT, RIGHT, UP, "\t#l ", DOWN, DOWN, " "].concat());
    term.expect("cannot be won").send("g").expect(" 8,3 ").send("u").expect("won by the pilot");
    term.send("y").expect("cannot be won").send(CTRL_S).expect("Saved");
    let expected = HALL.replace("#......#", "#..#...#").replace("#>..", "#>.#");
    assert_eq!(saved(&folder), expected.replace('\n', "\r\n"));
}

#[test]
fn it_asks_before_it_overwrites_another_change_or_drops_its_own() {
    let folder = hall();
    let mut term = edit(&folder);
    fs::write(folder.path().join("a.txt"), "theirs").unwrap();
    term.send(&[UP, "\t$ ", CTRL_S].concat())
        .expect("Changed on disk")
        .send("\r")
        .expect_no("Changed on disk");
    assert_eq!(saved(&folder), "theirs");
    term.send(CTRL_S).expect("Changed on disk").send(DOWN).send("\r").expect("Saved");
    term.send("x").expect("a.txt*").send("q").expect("Not saved").send(DOWN).send("\r");
    term.wait_restored();
    assert!(saved(&folder).contains("#$....."));
    edit(&folder).expect("won by the pilot").expect_no("a.txt*");
}

#[test]
fn a_hang_up_or_a_crash_loses_no_edit() {
    for signal in [Signal::HUP, Signal::KILL] {
        let folder = hall();
        let mut term = edit(&folder);
        term.send(&[UP, "\t$ "].concat()).expect("a.txt*");
        let drafts = || {
            fs::read_dir(folder.path().join("drafts"))
                .ok()?
                .flatten()
                .find(|entry| entry.path().extension().is_some())
        };
        eventually(drafts).unwrap();
        term.signal(signal);
        term.wait();
        edit(&folder).expect("Your unsaved edits are back").send(CTRL_S).expect("Saved");
        assert!(saved(&folder).contains("#$....."));
    }
}

#[test]
fn a_level_made_from_the_title_card_is_in_the_menu() {
    let folder = TempDir::new().unwrap();
    let term = Term::start(halfblock(folder.path(), ""));
    term.expect("Top tens").send("\r").expect("Level editor").send(&[UP, UP, "\r"].concat());
    term.expect("New Snake level").send("\r").expect("won by the pilot").send("s").expect("Saved");
    term.send("q")
        .expect("► New Snake level")
        .expect(" snake-1.txt")
        .send(ESC)
        .expect("More levels");
}

#[test]
fn the_tools_work_by_keys_and_by_joypad() {
    let mut desk = desk(HALL, "raybox");
    desk.keys(&[RIGHT, UP, "\t", "$", "b", " ", RIGHT, RIGHT, DOWN, DOWN, " "]);
    assert_eq!(grid(&desk), "######## #.$$$..# #>$.$..X #.$$$..# ########");
    desk.keys(&[RIGHT, "f", " ", "r", RIGHT, UP, "\r"]);
    assert_eq!(grid(&desk), "######### #.$$$$$$# #>$.$$$$X #########");
    let mut desk = self::desk(HALL, "raybox");
    use JoypadButton::*;
    desk.buttons(&[RightShoulder, Right, South]);
    assert_eq!(grid(&desk), "######## #......# #>%....X #......# ########");
    desk.buttons(&[West]).buttons(&[LeftTrigger]).buttons(&[Start]).shows("Watch the pilot");
    desk.buttons(&[South])
        .shows("Ready")
        .buttons(&[Start])
        .choose("Back to the editor")
        .shows(" 3,3 ");
}

#[test]
fn the_mouse_paints_where_it_points_and_a_stroke_is_one_step() {
    for overview in ["", "z"] {
        let mut desk = desk(HALL, "raybox");
        desk.keys(&[overview, "\t", "$"]);
        // The picture's middle is the level's, and a tile is six columns or two.
        let [from, to] = if overview.is_empty() { [38, 50] } else { [40, 44] };
        let y = if overview.is_empty() { 12 } else { 11 };
        desk.keys(&[&format!("\x1b[<0;{from};{y}M\x1b[<32;{to};{y}M\x1b[<0;{to};{y}m")]);
        assert_eq!(grid(&desk), "######## #......# #>.$$$.X #......# ########");
        desk.keys(&[&format!("\x1b[<2;{to};{y}M\x1b[<2;{to};{y}m")]);
        assert_eq!(grid(&desk), "######## #......# #>.$$..X #......# ########");
        assert_eq!(grid(desk.keys(&["u", "u"])), "######## #......# #>.....X #......# ########");
    }
}

#[test]
fn any_keys_at_any_size_leave_a_screen_that_is_right_and_edits_that_can_be_undone() {
    let keys = "plbfxcuyzgrk]]][ \r\r\t7#";
    for (seed, game) in (0..12).zip(CATALOGUE.iter().cycle()) {
        let mut rng = Rng::new(seed);
        let mut desk = desk(game.starter, game.id);
        let first = grid(&desk);
        desk.resize(Size::new(rng.between(40, 160), rng.between(12, 50)));
        for _ in 0..250 {
            let letter = rng.pick(&Vec::from_iter(keys.chars())).to_string();
            let mouse = format!(
                "\x1b[<{};{};{}{}",
                rng.pick(&[0, 32, 65]),
                rng.between(1, 160),
                rng.between(2, 50),
                rng.pick(&['M', 'm'])
            );
            let arrow = rng.pick(&[UP, DOWN, RIGHT, crate::harness::LEFT]);
            desk.keys(&[rng.pick(&[&letter, &letter, &mouse, arrow])]);
        }
        desk.emulator.assert_shows(desk.console.cells());
        assert_eq!(grid(desk.keys(&[ESC]).keys(&["u"; 250])), first, "seed {seed}");
    }
}

#[test]
fn a_faulty_file_can_be_mended_and_says_what_was_done_to_it() {
    let folder = hall();
    fs::write(folder.path().join("a.txt"), format!("sped: 4\n{}", HALL.replace("#>.", "#>é")))
        .unwrap();
    let term = edit(&folder);
    term.expect("Holes in the grid")
        .expect("a.txt*")
        .send(RIGHT)
        .expect("unknown key `sped`")
        .send("g");
    term.expect("Enter removes it").send("\r").expect_no("sped").send(CTRL_S).expect("Saved");
    assert_eq!(saved(&folder), HALL);
}

#[test]
fn a_draft_is_found_by_any_path_and_outlasts_a_second_editor() {
    let folder = hall();
    let mut term = edit(&folder);
    let mut second = edit(&folder);
    term.send(&[UP, "\t$ "].concat()).expect("a.txt*").signal(Signal::HUP);
    term.wait();
    second.send("q");
    second.wait();
    fs::create_dir(folder.path().join("sub")).unwrap();
    std::os::unix::fs::symlink("a.txt", folder.path().join("link.txt")).unwrap();
    let term = Term::start(halfblock(folder.path(), "edit sub/../link.txt"));
    term.expect("Your unsaved edits are back").send(CTRL_S).expect("Saved");
    assert!(saved(&folder).contains("#$.....#\r\n") && folder.path().join("link.txt").is_symlink());
}

#[test]
fn a_paste_is_text_in_a_field_and_nothing_elsewhere() {
    let paste = "\x1b[200~quit\tnow\x1b[201~";
    let mut desk = desk(HALL, "raybox");
    desk.keys(&[paste]).hides("a.txt*").keys(&["k", "\r", paste, "\r"]).shows("quit now");
    assert!(!desk.has_quit);
}
