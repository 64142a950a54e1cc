//! Which terminals get 24-bit colour, and what it does on them.

use crate::harness::{Desk, Far, Kind, Server, Term, count, game};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Start};
use halfblock::machine::Size;
use halfblock::records::{ColorChoice, ViewChoice};
use halfblock::run::RunSpec;
use halfblock::terminal::{CellGrid, Environment};

const TRUE_COLOR: &[u8] = b"8;2;";

fn has_true_color(screen: &CellGrid) -> bool {
    screen.cells().iter().any(|cell| cell.lower().as_xterm().is_none())
}

/// The menu on a terminal that answers nothing but `answers`.
fn menu_on(variables: &[(&str, &str)], answers: &str, colors: ColorChoice) -> Desk {
    let find = |name: &str| {
        variables.iter().find(|(known, _)| *known == name).map(|&(_, value)| value.into())
    };
    let mut config = ConsoleConfig { environment: Environment::read(find), ..Desk::config() };
    config.profile.settings.colors = colors;
    let without_queries = |text: &str| text.replace("\x1b[>c", "").replace("\x1b[?2026$p", "");
    let mut desk = Desk::on(config, Start::Menu, false, without_queries);
    desk.keys(&[answers]).wait(500);
    desk
}

#[test]
fn only_a_terminal_that_is_known_to_have_it_is_ever_sent_true_colour() {
    let xterm = ("TERM", "xterm-256color");
    let declared = ("COLORTERM", "truecolor");
    let cases: [(&[_], &str, bool); 8] = [
        (&[xterm], "", false),
        (&[xterm], "\x1b[>1;95;0c", false),
        (&[xterm], "\x1b[>65;7006;1c", true),
        (&[xterm], "\x1bP>|XTerm(379)\x1b\\", true),
        (&[xterm, declared], "", true),
        (&[("TERM", "screen"), declared], "\x1b[>83;40900;0c", false),
        (&[("TERM", "screen"), declared], "\x1b[>84;0;0c", true),
        (&[xterm, declared, ("NO_COLOR", "1")], "", false),
    ];
    for (variables, answers, expected) in cases {
        let desk = menu_on(variables, answers, ColorChoice::Auto);
        assert_eq!(count(&desk.bytes, TRUE_COLOR) > 0, expected, "{variables:?} {answers:?}");
        desk.emulator.assert_shows(desk.console.cells());
    }
}

#[test]
fn the_setting_overrides_the_terminal_both_ways() {
    assert!(count(&menu_on(&[], "", ColorChoice::True).bytes, TRUE_COLOR) > 0);
    let declared = [("COLORTERM", "truecolor")];
    assert_eq!(count(&menu_on(&declared, "", ColorChoice::Full).bytes, TRUE_COLOR), 0);
}

#[test]
fn it_reaches_a_stock_ssh_client_that_sends_no_colorterm() {
    let server = Server::start("");
    let mut ssh = server.ssh("~ann", "-t", "");
    ssh.env("TERM", "xterm-256color").env_remove("COLORTERM");
    let term = Term::with(ssh, Size::new(80, 24), Kind::Plain);
    term.expect("Lobby").send("?").expect("How to play");
    assert!(count(&term.seen().bytes, TRUE_COLOR) > 0);
}

#[test]
fn every_level_of_every_game_has_true_colours() {
    for &game in CATALOGUE {
        for level in 0..game.levels.len() {
            let mut desk = Desk::new(Start::Play(RunSpec::new(game, level, 1).into_demo()));
            assert!(has_true_color(desk.wait(60).console.cells()), "{} {level}", game.id);
        }
    }
}

#[test]
fn a_link_that_falls_a_little_short_loses_true_colour_and_no_detail() {
    let raybox = |kilobits| {
        let spec = RunSpec::new(game("raybox"), 8, 1);
        Far::demo(spec, Size::new(80, 24), ViewChoice::Blocks, kilobits)
    };
    let mut narrowing = raybox(2000);
    assert!(has_true_color(narrowing.wait(3000).console.cells()));
    while has_true_color(narrowing.console.cells()) {
        narrowing.kilobits -= narrowing.kilobits / 20;
        narrowing.wait(500);
    }
    // With all its detail, it is what a wide link shows in 256 colours.
    let mut config = Desk::config();
    config.profile.settings.colors = ColorChoice::Full;
    let mut wide = Desk::with(config, Start::Play(RunSpec::new(game("raybox"), 8, 1).into_demo()));
    narrowing.kilobits = narrowing.kilobits * 3 / 2;
    narrowing.wait(301);
    wide.wait(narrowing.now.as_millis() as u64 - 1);
    assert!(wide.console.cells().cells()[80..] == narrowing.console.cells().cells()[80..]);
    narrowing.kilobits = 50_000;
    assert!(has_true_color(narrowing.wait(6000).console.cells()));
}
