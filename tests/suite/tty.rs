//! The binary on a real pty: its keys, its signals, and the state that it leaves the terminal in.

use crate::harness::{
    BINARY, CTRL_C, DOWN, Kind, Term, Tmux, count, eventually, halfblock, helper, isolated,
};
use halfblock::machine::Size;
use halfblock::terminal::ENTER;
use rustix::process::Signal;
use std::time::Duration;
use tempfile::TempDir;

const SIZE: Size = Size::new(80, 24);

fn start(arguments: &str, kind: Kind) -> (Term, TempDir) {
    let folder = TempDir::new().unwrap();
    (Term::with(halfblock(folder.path(), arguments), SIZE, kind), folder)
}

#[test]
fn a_press_and_its_release_move_one_menu_row() {
    let (term, _folder) = start("", Kind::Kitty);
    term.expect("► Snake").moving(3).send("\x1b[1;1:1B\x1b[1;1:3B\x1b[13;1:1u\x1b[13;1:3u");
    term.expect("► Play").expect(" Onslaught ").expect("1/50");
}

#[test]
fn ctrl_c_quits_on_a_russian_layout_and_caps_lock_changes_nothing() {
    let (mut term, _folder) = start("", Kind::Plain);
    term.expect("► Snake").send("S").expect("► Onslaught").send("\x1b[1089::99;5u");
    assert!(term.wait_restored().success());
}

#[test]
fn an_arrow_that_arrives_in_pieces_is_one_key() {
    // A terminal that answers could put a reply between the pieces.
    let (term, _folder) = start("", Kind::Silent);
    // A cut just after Esc leaves only 50 ms, so the parser's tests try that on simulated time.
    let (introducer, rest) = DOWN.split_at(2);
    term.expect("► Snake").send(introducer);
    std::thread::sleep(Duration::from_millis(20));
    term.send(rest).expect("► Onslaught");
}

#[test]
fn a_terminal_that_answers_nothing_and_has_no_size_still_plays() {
    let folder = TempDir::new().unwrap();
    let mut shell = isolated("sh", folder.path());
    shell.args(["-c", "stty rows 0 cols 0; exec \"$0\" play snake", BINARY]);
    let mut term = Term::with(shell, SIZE, Kind::Silent);
    term.playing().moving(20).send(CTRL_C);
    assert!(term.wait_restored().success());
}

#[test]
fn a_small_window_pauses_and_a_large_one_is_repainted() {
    let (term, _folder) = start("play onslaught", Kind::Plain);
    term.playing().resize(Size::new(20, 5)).expect("Too small");
    term.resize(Size::new(120, 40)).expect("Paused").expect("50 Hz").send("p").expect_no("Paused");
}

#[test]
fn every_way_out_restores_the_terminal_and_leaves_no_reply_for_the_shell() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::QUIT)] {
        let (mut term, _folder) = start("play raybox", Kind::Kitty);
        term.expect("Ready");
        signal.map_or_else(|| _ = term.send(CTRL_C), |signal| term.signal(signal));
        assert_eq!(
            term.wait_restored().code(),
            Some(signal.map_or(0, |signal| 128 + signal.as_raw()))
        );
        assert_eq!(term.unread(), 0);
    }
}

#[test]
fn every_other_signal_that_would_end_it_does_as_sigterm_does() {
    for signal in
        [Signal::ABORT, Signal::SEGV, Signal::USR2, Signal::ALARM, Signal::XFSZ, Signal::POWER]
    {
        let (mut term, _folder) = start("play raybox", Kind::Kitty);
        term.expect("Ready").signal(signal);
        assert_eq!(term.wait_restored().code(), Some(143));
    }
}

#[test]
#[ignore = "the next test runs it"]
fn abort_on_the_terminal() {
    if std::env::var_os("HELPER").is_some() {
        use halfblock::host::platform::{Listener, signals};
        signals::listen(Listener::Console, drop).unwrap();
        let tty = halfblock::host::Tty::take().unwrap();
        tty.set_in_console(true);
        tty.write(&[ENTER, b"aborting"].concat()).unwrap();
        std::process::abort();
    }
}

#[test]
fn an_abort_restores_the_terminal() {
    let folder = TempDir::new().unwrap();
    let mut term = Term::start(helper(folder.path(), "tty::abort_on_the_terminal"));
    term.until("the screen taken", |seen| count(&seen.bytes, ENTER) == 1);
    assert_eq!(term.wait_restored().code(), None);
}

#[test]
#[ignore = "the next test runs it"]
fn panic_on_the_terminal() {
    if std::env::var_os("HELPER").is_some() {
        let tty = halfblock::host::Tty::take().unwrap();
        tty.set_in_console(true);
        tty.write(ENTER).unwrap();
        panic!("on purpose");
    }
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    let folder = TempDir::new().unwrap();
    let mut term =
        Term::with(helper(folder.path(), "tty::panic_on_the_terminal"), SIZE, Kind::Kitty);
    assert!(!term.expect("on purpose").seen().bytes.is_empty());
    assert!(!term.wait_restored().success());
    assert_eq!(count(&term.seen().bytes, ENTER), 1);
}

#[test]
fn it_exits_when_the_terminal_closes_even_with_sighup_ignored() {
    let folder = TempDir::new().unwrap();
    for arguments in ["demo snake", "play snake"] {
        let mut shell = isolated("sh", folder.path());
        shell.args(["-c", &format!("trap '' HUP; exec \"$0\" {arguments}"), BINARY]);
        let mut term = Term::start(shell);
        term.expect("50 Hz").hang_up();
        assert_eq!(term.wait().code(), Some(129));
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_finds_the_game_paused() {
    let folder = TempDir::new().unwrap();
    let mut shell = isolated("bash", folder.path());
    shell.args(["--norc", "--noediting", "-i"]).env("PS1", "shell> ");
    let term = Term::with(shell, SIZE, Kind::Kitty);
    term.expect("shell>").send(&format!("{BINARY} play snake\n")).playing().send("\x1a");
    term.expect("Stopped").until("the modes restored", |seen| seen.emulator.is_restored());
    term.send("echo $((6 * 7))\n").expect("42").send("fg\n").expect("Paused");
    term.send("p").expect_no("Paused").send("\x1a").expect("shell>");
    term.until("it stop again", |seen| seen.emulator.text().matches("Stopped").count() == 2);
    term.send("kill %1; sleep 0.2; fg; echo $((7 * 7))\n").expect("49");
    assert!(term.seen().emulator.is_restored());
}

#[test]
fn a_level_file_reloads_when_it_is_saved() {
    let folder = TempDir::new().unwrap();
    let save = |text: &str| {
        std::fs::write(folder.path().join("draft"), text).unwrap();
        std::fs::rename(folder.path().join("draft"), folder.path().join("mine.txt")).unwrap();
    };
    let level = include_str!("../fixtures/format-1/snake.txt");
    save(level);
    let term = Term::start(halfblock(folder.path(), "play snake --level mine.txt"));
    term.expect("Back Yard");
    save(&format!("{level}###"));
    term.expect("ragged grid");
    save(&level.replace("Back Yard", "Front Lawn"));
    term.expect("Front Lawn");
}

#[test]
fn it_plays_inside_tmux_and_says_how_keys_work_there() {
    let folder = TempDir::new().unwrap();
    let tmux =
        Tmux::start(folder.path(), SIZE, &format!("{BINARY} play onslaught; echo over; sleep 60"));
    tmux.expect("Ready");
    tmux.run(&["send-keys", "?"]);
    tmux.expect("reports no key releases");
    tmux.run(&["send-keys", "C-c"]);
    tmux.expect("over");
    let modes = || tmux.run(&["display", "-p", "#{alternate_on}#{cursor_flag}#{wrap_flag}"]);
    assert!(eventually(|| (modes().trim() == "011").then_some(())).is_some());
}

#[test]
fn a_recording_of_play_shows_what_the_player_saw() {
    let (mut term, folder) = start("play specbong --record mine.cast", Kind::Plain);
    term.playing().send("p").expect("Quit");
    let seen = term.seen().emulator.cells();
    term.send(CTRL_C);
    term.wait();
    assert!(crate::commands::replay(&folder.path().join("mine.cast")).0.cells() == seen);
}
