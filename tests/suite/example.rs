//! A game from outside the library gets the menu, the joypad, recording and SSH for nothing.

#[allow(dead_code, reason = "its `main` is not run here")]
#[path = "../../examples/catch.rs"]
mod catch;

use crate::harness::{Desk, Server, helper, online, room_request};
use halfblock::arcade::Name;
use halfblock::console::{ConsoleConfig, Start};
use halfblock::controls::JoypadButton;
use halfblock::machine::Catalogue;
use halfblock::run::RunSpec;
use tempfile::TempDir;

static CATALOGUE: Catalogue = &[&catch::CATCH];

#[test]
fn it_goes_from_the_menu_to_the_top_ten_by_joypad() {
    let mut desk =
        Desk::with(ConsoleConfig { catalogue: CATALOGUE, ..Desk::config() }, Start::Menu);
    desk.shows("► Catch")
        .buttons(&[JoypadButton::South])
        .shows("← → run")
        .buttons(&[JoypadButton::South]);
    desk.shows("press any button").buttons(&[JoypadButton::South]).wait(2600);
    let still = desk.emulator.cells();
    assert!(desk.buttons(&[JoypadButton::Left]).emulator.cells() != still);
    desk.buttons(&[JoypadButton::Right]).wait_for("Game over");
    assert_eq!(desk.scores()[0].game, "catch");
}

#[test]
fn any_number_that_a_mode_allows_can_meet_in_a_room() {
    let online = online();
    let spec =
        RunSpec { seats: 3, ..RunSpec::new(&catch::CATCH, 0, 1).in_mode(&catch::CATCH.modes[1]) };
    let mut desks = ["ann", "bob", "cat"].map(|name| {
        let config =
            ConsoleConfig { catalogue: CATALOGUE, ..Desk::config_on_server(&online, name) };
        Desk::with(config, room_request(Name::new("den"), spec.clone()))
    });
    for desk in &mut desks {
        desk.wait(100).shows("Ready").shows("ann 0").shows("bob 0").shows("cat 0");
    }
}

#[test]
#[ignore = "the next test runs it"]
fn command_line() {
    if let Ok(line) = std::env::var("LINE") {
        halfblock::host::main_with(CATALOGUE, line.split(' ').map(Into::into));
    }
}

#[test]
fn it_is_recorded_and_served() {
    let folder = TempDir::new().unwrap();
    let command = |line: &str| {
        let mut command = helper(folder.path(), "example::command_line");
        command.env("LINE", line);
        command
    };
    assert!(command("catch record catch --out a.cast").output().unwrap().status.success());
    assert!(crate::commands::replay(&folder.path().join("a.cast")).0.text().contains("DEMO"));
    let serve = command("catch serve --listen 127.0.0.1:0");
    Server::adopt(folder, serve).visit("ann", "play catch").playing().expect("LEFT");
}
