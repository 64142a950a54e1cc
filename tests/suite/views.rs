//! The fine view, maps and large windows.

use crate::harness::{DOWN, Desk, game};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Event, Start};
use halfblock::machine::{Camera, Color, Frame, Look, Point, Rect, Size, View};
use halfblock::run::{Demo, RunSpec};
use halfblock::terminal::{CellGrid, Downsampler, FineGlyphs, Overflow, Peer, Shape, Style};

fn is_fine(desk: &Desk) -> bool {
    desk.emulator.cells().iter().any(|cell| !cell.is_text() && !cell.is_halves())
}

fn playing_on(name: &str) -> Desk {
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("specbong"), 0, 1)));
    desk.keys(&[&format!("\x1bP>|{name}\x1b\\")]).wait(3000);
    desk
}

fn has_sextants(desk: &Desk) -> bool {
    desk.console.cells().cells().iter().any(|cell| matches!(cell.shape(), Shape::Sextants(_)))
}

#[test]
fn a_terminal_starts_in_the_best_glyphs_that_it_is_known_to_draw() {
    for (name, fine, sextants) in [
        ("kitty(0.41.1)", true, false),
        ("kitty(0.39.0)", true, true),
        ("XTerm(390)", false, false),
    ] {
        let desk = playing_on(name);
        assert_eq!((is_fine(&desk), has_sextants(&desk)), (fine, sextants), "{name}");
        desk.emulator.assert_shows(desk.console.cells());
    }
}

#[test]
fn elsewhere_samples_come_first_and_the_answers_are_kept() {
    let mut desk = playing_on("XTerm(390)");
    desk.keys(&["v", "v"]).shows("in octants").keys(&["\r"]).shows("in sextants");
    assert!(!is_fine(desk.keys(&["\r"]).hides("smooth ball")));
    desk.keys(&["v", "v"]).hides("smooth ball");
    for (answers, sextants) in [(&[DOWN, "\r"][..], false), (&["\r", DOWN, "\r"], true)] {
        let mut desk = playing_on("XTerm(390)");
        assert!(is_fine(desk.keys(&["v", "v"]).keys(answers).hides("smooth ball")));
        assert!(is_fine(desk.keys(&["v", "v", "v"]).hides("smooth ball")));
        assert_eq!(has_sextants(&desk), sextants);
    }
}

#[test]
fn the_sample_is_in_sextants_where_octants_turn_out_to_be_dropped() {
    let without_octants =
        |text: &str| text.replace(|glyph| ('\u{1cd00}'..='\u{1cde5}').contains(&glyph), "");
    let mut desk = Desk::on(Desk::config(), Start::Menu, false, without_octants);
    desk.keys(&["\r"]).choose("Try the fine view").shows("in sextants");
    desk.emulator.assert_shows(desk.console.cells());
    assert!(has_sextants(desk.keys(&[DOWN, "\r"]).hides("smooth ball")));
}

#[test]
fn a_title_card_offers_the_samples_until_they_are_answered_and_only_where_they_are_needed() {
    const OFFER: &str = "Try the fine view";
    let mut desk = Desk::new(Start::Menu);
    desk.keys(&[DOWN, "\r"]).shows(OFFER).choose(OFFER).shows("smooth ball");
    assert!(!is_fine(desk.keys(&["\r", "\r"]).shows("Daily challenge").hides(OFFER)));
    // The view is still automatic, for the player's other terminals.
    assert!(is_fine(desk.keys(&["\x1bP>|kitty(0.41.1)\x1b\\"])));
    let mut desk = Desk::new(Start::Menu);
    desk.keys(&[DOWN, "\r"]).choose(OFFER).keys(&["\r", DOWN, "\r"]).hides(OFFER);
    assert!(has_sextants(&desk));
    let mut known = Desk::new(Start::Menu);
    known.keys(&["\x1bP>|Konsole 25.08.3\x1b\\", DOWN, "\r"]).shows("Daily challenge").hides(OFFER);
}

#[test]
fn a_larger_window_is_suggested_once_and_only_where_it_would_show_more() {
    const SUGGESTION: &str = "A larger window";
    let newcomer = |id: &str, size: Size| {
        let mut config = ConsoleConfig { size, ..Desk::config() };
        config.profile.settings.knows_of_larger_windows = false;
        let mut desk = Desk::with(config, Start::Play(RunSpec::new(game(id), 0, 1)));
        desk.wait(1000);
        desk
    };
    newcomer("snake", Size::new(80, 24)).hides(SUGGESTION);
    newcomer("onslaught", Size::new(160, 50)).hides(SUGGESTION);
    let mut desk = newcomer("onslaught", Size::new(80, 24));
    desk.shows(SUGGESTION).wait(8000).keys(&["p", DOWN, "\r"]).wait(800);
    desk.shows("Ready").hides(SUGGESTION);
}

#[test]
fn in_sextants_scenery_keeps_its_cells_as_the_camera_moves() {
    let style = Style { look: Look::Fine, fine_glyphs: FineGlyphs::Sextants, ..Style::default() };
    let screen = |focus: Point| {
        let size = Size::new(16, 16);
        let mut frame = Frame::default();
        frame.begin(size, Camera { focus }.origin(size, Look::Fine), Color::BLACK);
        for y in (-40..40_i32).step_by(3) {
            frame.fill(Rect::new(y.rem_euclid(7) - 8, y, 5, 1), Color::WHITE.scenery());
        }
        let mut grid = CellGrid::new(Size::new(8, 4), style.blank());
        let area = grid.area();
        let scroll = Downsampler::default().draw(&frame, Overflow::Crop, style, &mut grid, area);
        (scroll.origin.y / 2, grid)
    };
    let (first_top, first) = screen(Point::ZERO);
    for y in 1..12 {
        let (top, moved) = screen(Point::new(0, y));
        assert_eq!(moved.row(0), first.row(top - first_top));
    }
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
