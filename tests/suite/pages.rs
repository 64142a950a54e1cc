//! What all the menus' pages have in common, in the smallest window and with only a joypad.

use crate::harness::{DOWN, Desk, ESC, UP, game, in_mode, online};
use crate::menus::snake;
use halfblock::console::{ConsoleConfig, Document, Start};
use halfblock::controls::JoypadButton::{self, Down, East, South, Up};
use halfblock::machine::{Cartridge, Size};
use halfblock::run::RunSpec;

const SMALLEST: Size = Size::new(40, 12);
const KEY_NAMES: [&str; 6] = ["Enter", "Esc", "Space", "Backspace", "number keys", "arrows"];

fn small_with_joypad(config: ConsoleConfig, start: Start) -> Desk {
    let mut desk = Desk::with(ConsoleConfig { size: SMALLEST, ..config }, start);
    desk.buttons(&[Down, Up]);
    desk
}

#[track_caller]
fn choose<'a>(desk: &'a mut Desk, label: &str) -> &'a mut Desk {
    for _ in 0..20 {
        if desk.selected().starts_with(label) {
            return desk.buttons(&[South]);
        }
        desk.buttons(&[Down]);
    }
    panic!("no {label}:\n{}", desk.text());
}

/// Opens the pages of `path` one over another, and leaves them again.
#[track_caller]
fn visit(desk: &mut Desk, path: &[&str]) {
    let Some((label, rest)) = path.split_first() else { return };
    choose(desk, label);
    for key in KEY_NAMES {
        // That page lists what is bound to both.
        if (*label, key) != ("Controls", "Space") {
            desk.hides(key);
        }
    }
    visit(desk, rest);
    if desk.text().contains("► ") {
        choose(desk, "Back");
    } else {
        desk.shows("East").buttons(&[East]);
    }
    assert!(desk.selected().starts_with(label), "{label}:\n{}", desk.text());
}

#[test]
fn the_longest_help_scrolls_to_its_end() {
    let raybox = Start::Play(RunSpec::new(game("raybox"), 0, 1));
    let mut desk = Desk::with(ConsoleConfig { size: SMALLEST, ..Desk::config() }, raybox);
    desk.keys(&["?"]).shows("scroll").hides("quit");
    desk.keys(&[DOWN]).shows("Ctrl-C quit").keys(&[UP]).hides("quit");
}

#[test]
fn a_joypad_opens_and_leaves_each_page_of_the_main_menu() {
    let config = ConsoleConfig { can_edit: true, ..Desk::config() };
    let mut desk = small_with_joypad(config, Start::Menu);
    let paths: [&[&str]; 10] = [
        &["Snake", "Level"],
        &["Snake", "Duel"],
        &["Snake", "Top ten"],
        &["Snake", "Level editor", "New pack"],
        &["Today"],
        &["Cup"],
        &["Top tens"],
        &["Settings", "Assist"],
        &["Settings", "Controls"],
        &["Settings", "Name"],
    ];
    for path in paths {
        visit(&mut desk, path);
    }
}

#[test]
fn a_joypad_opens_a_room_from_the_lobby_and_the_smallest_window_shows_how_to_join_it() {
    let mut desk = small_with_joypad(Desk::config_on_server(&online(), "ann"), Start::Menu);
    visit(&mut desk, &["Lobby", "Cup"]);
    visit(&mut desk, &["Lobby", "Finished matches"]);
    for label in ["Lobby", "Open a room", "Raybox duel", "Open a room"] {
        choose(&mut desk, label);
    }
    desk.wait(1000).shows("join ann");
    for label in ["Invite", "Change the game", "Play the cup", "Say", "The room"] {
        visit(&mut desk, &[label]);
    }
    choose(&mut desk, "Main menu").shows("halfblock");
}

#[test]
fn a_joypad_finds_the_help_and_the_way_from_a_lost_game_to_the_menu() {
    let config = ConsoleConfig { size: SMALLEST, ..Desk::config() };
    let mut desk = Desk::with(config, Start::Play(snake()));
    visit(desk.buttons(&[JoypadButton::Start]), &["Help"]);
    desk.buttons(&[East]).wait_for("Game over").wait(1000).shows("initials.").shows("PLA");
    desk.buttons(&[South; 3]);
    choose(&mut desk, "Watch the replay").shows("East back").buttons(&[East]).wait(1000);
    choose(&mut desk, "Main menu").shows("halfblock");
}

#[test]
fn a_menu_that_does_not_fit_points_to_its_other_rows() {
    let mut desk = Desk::with(ConsoleConfig { size: SMALLEST, ..Desk::config() }, Start::Menu);
    desk.choose("Snake").shows("new levels each time").hides("time,").keys(&[ESC]);
    desk.choose("Settings").shows("↓").hides("↑");
    desk.keys(&[UP]).shows("↑").hides("↓");
    desk.resize(Size::new(80, 24)).hides("↑").hides("↓");
    desk.keys(&[ESC]).shows("the controls and your name");
}

#[test]
fn the_editor_offers_generated_levels_only_for_a_game_that_has_them() {
    let snake = in_mode("snake", "endless").cartridge;
    let without_generator = Box::leak(Box::new(Cartridge { expedition: None, ..*snake }));
    for (cartridge, is_offered) in [(snake, true), (&*without_generator, false)] {
        let document = Document {
            cartridge,
            file: "new.txt".into(),
            is_unnamed: true,
            saved: None,
            recovered: None,
            outdated: false,
        };
        let config = ConsoleConfig { can_edit: true, ..Desk::config() };
        let mut desk = Desk::with(config, Start::Edit(Some(document)));
        desk.shows("starts from a built-in level");
        assert_eq!(desk.text().contains("a generated one"), is_offered);
    }
}
