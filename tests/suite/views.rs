//! The fine view, maps and large windows.

use crate::harness::{DOWN, Desk, game};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Event, Start};
use halfblock::machine::{Frame, Size, View};
use halfblock::run::{Demo, RunSpec};
use halfblock::terminal::Peer;

fn is_fine(desk: &Desk) -> bool {
    desk.emulator.cells().iter().any(|cell| !cell.is_text() && !cell.is_halves())
}

fn playing_on(name: &str) -> Desk {
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("specbong"), 0, 1)));
    desk.keys(&[&format!("\x1bP>|{name}\x1b\\")]).wait(3000);
    desk
}

#[test]
fn only_a_terminal_that_names_a_version_with_octants_gets_them_unasked() {
    for (name, fine) in [("kitty(0.41.1)", true), ("kitty(0.39.0)", false), ("XTerm(390)", false)] {
        let desk = playing_on(name);
        assert_eq!(is_fine(&desk), fine, "{name}");
        desk.emulator.assert_shows(desk.console.cells());
    }
}

#[test]
fn elsewhere_a_sample_comes_first_and_the_answer_is_kept() {
    let mut desk = playing_on("XTerm(390)");
    desk.keys(&["v", "v"]).shows("smooth ball").keys(&["\r"]).hides("smooth ball");
    assert!(!is_fine(&desk));
    desk.keys(&["v", "v"]).hides("smooth ball");
    let mut desk = playing_on("XTerm(390)");
    assert!(is_fine(desk.keys(&["v", "v", DOWN, "\r"]).hides("smooth ball")));
    assert!(is_fine(desk.keys(&["v", "v", "v"]).hides("smooth ball")));
}

#[test]
fn an_automatic_fine_view_steps_down_on_a_slow_link() {
    let config = ConsoleConfig { peer: Peer::Remote, ..Desk::config() };
    let mut desk = Desk::with(config, Start::Play(RunSpec::new(game("raybox"), 0, 1).into_demo()));
    assert!(is_fine(desk.keys(&["\x1bP>|kitty(0.41.1)\x1b\\"]).wait(2000)));
    for _ in 0..12 {
        desk.event(Event::Clogged(true)).wait(200).event(Event::Clogged(false)).wait(20);
    }
    assert!(!is_fine(desk.wait(100).shows("half blocks")));
}

#[test]
fn a_larger_window_never_shows_less_of_a_platform_game() {
    for game in ["onslaught", "specbong"].map(game) {
        let demo = Demo::new(RunSpec::new(game, game.levels.len() - 2, 1));
        let shown = |w: i32, h: i32| {
            let mut frame = Frame::default();
            demo.run.draw(&View::new(Size::new(w, 2 * h - 2)), &mut frame);
            frame.size()
        };
        for (w, h) in (80..300).step_by(11).flat_map(|w| (24..90).step_by(7).map(move |h| (w, h))) {
            let own = shown(w, h);
            let wider = shown(w + 11, h);
            let taller = shown(w, h + 7);
            let grows = |size: Size| size.w >= own.w && size.h >= own.h;
            assert!(
                grows(wider) && grows(taller),
                "{} at {w}x{h}: {own:?} {wider:?} {taller:?}",
                game.id
            );
        }
    }
}

#[test]
fn z_and_tab_show_a_map_in_each_game_that_has_one() {
    for &game in CATALOGUE.iter().filter(|game| game.map.is_some()) {
        let after = |keys: &[&str]| {
            let mut desk = Desk::new(Start::Play(RunSpec::new(game, 0, 1)));
            desk.wait(3000).keys(keys).emulator.cells()
        };
        assert!(after(&["z", ""]) != after(&["", ""]) && after(&["z", "\t"]) == after(&["", ""]));
    }
}
