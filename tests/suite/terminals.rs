//! Terminals and keyboards that differ from the usual.

use crate::harness::{BINARY, CTRL_C, DOWN, Desk, LEFT, Term, Tmux, count, game, isolated, xterm};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Event, Start};
use halfblock::machine::Size;
use halfblock::records::{ColorChoice, ViewChoice};
use halfblock::run::RunSpec;
use halfblock::terminal::{Environment, FineGlyphs};
use tempfile::TempDir;

fn visit_with(variables: &[(&str, &str)]) -> ConsoleConfig {
    let find = |name: &str| {
        variables.iter().find(|variable| variable.0 == name).map(|variable| variable.1.into())
    };
    ConsoleConfig { environment: Environment::read(find), ..Desk::config() }
}

fn has_half_blocks(desk: &Desk) -> bool {
    desk.emulator.cells().iter().any(|cell| !cell.is_text() && !cell.is_solid())
}

#[test]
fn the_view_follows_what_the_terminal_does_with_the_glyphs() {
    let wide: fn(&str) -> String =
        |text| text.replace(|character: char| character > '\u{2000}', "漢");
    let wide_symbols: fn(&str) -> String = |text| text.replace(['►', '♥'], "漢");
    let latin1: fn(&str) -> String = |text| text.bytes().map(char::from).collect();
    for (quirk, lang, view, blocks, marker) in [
        (wide, "ja_JP.UTF-8", ViewChoice::Blocks, false, "> Snake"),
        (wide_symbols, "ja_JP.UTF-8", ViewChoice::Auto, true, "> Snake"),
        (latin1, "en_GB", ViewChoice::Auto, false, "> Snake"),
        (str::to_owned, "en_IN", ViewChoice::Auto, true, "► Snake"),
    ] {
        let mut config = visit_with(&[("LANG", lang)]);
        config.profile.settings.view = view;
        let mut desk = Desk::on(config, Start::Menu, false, quirk);
        desk.wait(200).shows(marker);
        desk.emulator.assert_shows(desk.console.cells());
        assert_eq!(has_half_blocks(&desk), blocks, "{lang}");
    }
}

#[test]
fn no_colour_that_a_base16_theme_redefines_is_sent() {
    for &game in CATALOGUE {
        let mut config = Desk::config();
        config.profile.settings.colors = ColorChoice::Full;
        let mut desk = Desk::with(config, Start::Play(RunSpec::new(game, 0, 1).into_demo()));
        desk.wait(2000).keys(&["p"]);
        for (index, end) in (0..22).flat_map(|index| [(index, ';'), (index, 'm')]) {
            assert_eq!(count(&desk.bytes, format!("8;5;{index}{end}").as_bytes()), 0);
        }
    }
}

#[test]
fn the_linux_console_gets_no_bright_paper_and_keeps_its_greys() {
    let start = Start::Play(RunSpec::new(game("raybox"), 0, 1).into_demo());
    let mut desk = Desk::with(visit_with(&[("TERM", "linux")]), start);
    desk.wait(1000).keys(&["p"]);
    desk.emulator.assert_shows(desk.console.cells());
    let text = String::from_utf8_lossy(&desk.bytes);
    let pens = text
        .split("\x1b[")
        .filter_map(|sequence| sequence.split_once('m'))
        .flat_map(|sequence| sequence.0.split(';'));
    assert!(pens.filter_map(|number| number.parse::<u32>().ok()).all(|number| number < 48));
    assert!(desk.emulator.cells().iter().any(|cell| cell.upper() == xterm(8)));
}

#[test]
fn modes_that_break_a_shell_are_on_only_while_a_game_runs() {
    let mut desk = Desk::on(Desk::config(), Start::Menu, true, str::to_owned);
    assert!(desk.wait(500).emulator.is_harmless());
    // While the mouse is reported, no terminal turns its wheel into arrows.
    assert!(desk.keys(&["\r"]).choose("Endless").shows("Ready").emulator.reports_mouse());
    assert!(desk.keys(&["\x1b[112u"]).shows("Paused").emulator.is_harmless());
    assert!(!desk.keys(&[DOWN, "p"]).hides("Paused").emulator.is_harmless());
    assert!(desk.wait_for("Game over").emulator.is_harmless());
}

#[test]
fn letters_go_by_their_letter_and_movement_by_its_place() {
    let picture = |kitty: bool, key: &str| {
        let start = Start::Play(RunSpec::new(game("onslaught"), 0, 1));
        let mut desk = Desk::on(Desk::config(), start, kitty, str::to_owned);
        desk.wait(2600).keys(&[key]).wait(200).emulator.cells()
    };
    // Dvorak has E where D is, X where B is, and P where R is.
    for (kitty, key, same) in [
        (true, "\x1b[101::100u", "\x1b[C"),
        (true, "\x1b[120::98u", "\x1b[120u"),
        (true, "\x1b[112::114u", "\x1b[27u"),
        (true, "\x1b[1;5C", "\x1b[C"),
        (false, "в", "\x1b[C"),
        (false, "з", "p"),
        (false, "l", "\x1b[C"),
        (false, "h", LEFT),
    ] {
        assert!(picture(kitty, key) == picture(kitty, same), "{key:?}");
        assert!(picture(kitty, key) != picture(kitty, ""), "{key:?}");
    }
    Desk::new(Start::Menu).keys(&["j", "j", "k"]).shows("► Onslaught");
}

#[test]
fn a_turn_that_is_pressed_before_the_start_is_kept() {
    let picture = |keys: &[&str]| {
        let mut desk = Desk::new(Start::Play(RunSpec::new(game("snake"), 0, 1)));
        desk.keys(keys).wait(2700).emulator.cells()
    };
    assert!(picture(&[DOWN, LEFT]) != picture(&["", ""]));
    assert!(picture(&[LEFT, DOWN]) != picture(&["", ""]));
}

#[test]
fn no_flood_of_keys_or_resizes_gets_round_the_cap() {
    let mut config = Desk::config();
    config.profile.settings.cap = halfblock::time::Cap::Hz17;
    let mut desk = Desk::with(config, Start::Play(RunSpec::new(game("snake"), 0, 1).into_demo()));
    for n in 0..600 {
        desk.event(Event::Bytes(b"\x0cvm")).event(Event::Resize(Size::new(80 - n % 2, 24))).wait(2);
    }
    assert!(desk.frames <= 21, "{}", desk.frames);
}

#[test]
fn a_flood_of_keys_starts_one_game_a_tick_at_most() {
    let mut desk = Desk::new(Start::Menu);
    // Starting a game allocates, and moving past a key does not.
    let mut allocations = |keys: usize| {
        let keys = "s".repeat(keys);
        desk.wait(3000);
        allocation_counter::measure(|| _ = desk.event(Event::Bytes(keys.as_bytes()))).count_total
    };
    assert!(allocations(100_000) < 20 * allocations(1).max(1000));
    assert!(desk.keys(&[CTRL_C]).wait(3000).has_quit);
}

#[test]
fn inside_gnu_screen_the_picture_is_whole_and_the_prompt_is_clean() {
    let folder = TempDir::new().unwrap();
    let mut screen = isolated("screen", folder.path());
    let script = format!("TERM=xterm-256color {BINARY} demo raybox; echo prompt; sleep 60");
    screen.env("SCREENDIR", folder.path().join("sockets")).env("LANG", "C.UTF-8");
    screen.args(["-U", "-c", "/dev/null", "sh", "-c", &script]);
    let term = Term::start(screen);
    term.expect("DEMO").moving(30).send("p").expect("Quit");
    // A hole has the terminal's own background.
    term.until("no holes", |seen| {
        seen.emulator.cells().iter().all(|cell| cell.lower() != xterm(0))
    });
    term.send(CTRL_C).until("a clean prompt", |seen| seen.emulator.text().trim() == "prompt");
    assert!(term.seen().emulator.cells().iter().all(|cell| cell.lower() == xterm(0)));
    let mut quit = isolated("screen", folder.path());
    quit.env("SCREENDIR", folder.path().join("sockets")).args(["-X", "quit"]).status().unwrap();
}

#[test]
fn doctor_in_tmux_does_not_claim_that_frames_are_paced() {
    let folder = TempDir::new().unwrap();
    let tmux =
        Tmux::start(folder.path(), Size::new(200, 30), &format!("{BINARY} doctor; sleep 60"));
    tmux.expect("answers in the terminal's place");
}

#[test]
fn terminal_app_gets_lower_half_blocks_alone() {
    for &game in CATALOGUE {
        let mut desk = Desk::new(Start::Play(RunSpec::new(game, 0, 1).into_demo()));
        let before = desk.wait(100).event(Event::Bytes(b"\x1b[>1;95;0c")).bytes.len();
        desk.wait(3000).keys(&["p"]);
        desk.emulator.assert_shows(desk.console.cells());
        let [upper, lower] = ["▀", "▄"].map(|glyph| count(&desk.bytes[before..], glyph.as_bytes()));
        assert!(upper == 0 && lower > 0, "{}: {upper}", game.id);
    }
}

#[test]
fn connect_can_tell_the_size_that_its_ssh_does_not() {
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("snake"), 0, 1)));
    desk.keys(&["\x1b[>10;0;0;0y"]);
    assert_eq!(desk.console.cells().size(), Size::new(80, 24));
    desk.emulator.resize(Size::new(100, 30));
    desk.keys(&["\x1b[>10;100;30;0y"]).hides("Paused");
    desk.emulator.assert_shows(desk.console.cells());
    assert_eq!(desk.console.cells().size(), Size::new(100, 30));
    desk.keys(&["\x1b[>15;100;30;0y", "\x1b[>15;99999999;0;0y"]).hides("Paused");
    desk.keys(&["\x1b[>15;90;30;0y"]).shows("Paused");
}

#[test]
fn glyphs_are_not_used_where_they_are_dropped_whatever_was_once_answered() {
    fn is_octant(character: char) -> bool {
        ('\u{1cd00}'..='\u{1cde5}').contains(&character)
    }
    fn is_sextant(character: char) -> bool {
        ('\u{1fb00}'..='\u{1fb3b}').contains(&character)
    }
    let later_text_on = |quirk: fn(&str) -> String, is_told: bool| {
        let mut config = Desk::config();
        config.profile.settings.view = ViewChoice::Fine;
        config.environment.requested_glyphs = Some(FineGlyphs::Octants);
        let start = Start::Play(RunSpec::new(game("raybox"), 0, 1).into_demo());
        let mut desk = Desk::on(config, start, false, quirk);
        let probed = desk.wait(500).bytes.len();
        assert_eq!(desk.emulator.text().contains("drops the fine view's glyphs"), is_told);
        desk.wait(1000);
        desk.emulator.assert_shows(desk.console.cells());
        String::from_utf8_lossy(&desk.bytes[probed..]).into_owned()
    };
    let text = later_text_on(|text| text.replace(is_octant, ""), false);
    assert!(!text.contains(is_octant) && text.contains(is_sextant));
    let text = later_text_on(|text| text.replace(is_octant, "").replace(is_sextant, ""), true);
    assert!(!text.contains(is_octant) && !text.contains(is_sextant));
}

#[test]
fn the_picture_is_whole_where_the_end_of_bold_resets_everything() {
    let as_in_emacs: fn(&str) -> String =
        |text| text.replace("\x1b[22;", "\x1b[0;").replace("\x1b[22m", "\x1b[0m");
    let start = Start::Play(RunSpec::new(game("raybox"), 0, 1));
    let mut desk = Desk::on(visit_with(&[("TERM", "eterm-color")]), start, false, as_in_emacs);
    desk.wait(4000).keys(&["p"]);
    desk.emulator.assert_shows(desk.console.cells());
}
