//! gilrs and rodio on emulated devices, locally and through `connect`.
#![cfg(all(target_os = "linux", feature = "gamepad", feature = "sound"))]

use crate::harness::devices::{HAT_Y, Joypad, SOUTH, START, STICK_Y, SoundCard};
use crate::harness::{CTRL_C, Server, Term, count, eventually, halfblock, outcome};
use tempfile::TempDir;

/// From the main menu: plugs a pad in, plays with it alone until it shakes, and pulls it out.
fn play_by_joypad(term: &Term, pad: &Joypad, folder: &TempDir) {
    term.expect("► Snake");
    // The first of these is a worn stick's drift.
    pad.order("plug").flick(STICK_Y, 6500).flick(HAT_Y, 1);
    term.expect("► Onslaught");
    pad.flick(STICK_Y, -32768);
    term.expect("► Snake");
    pad.flick(SOUTH, 1).flick(SOUTH, 1).flick(START, 1);
    term.expect("Paused").expect("LENGTH");
    pad.flick(START, 1);
    term.playing();
    pad.flick(HAT_Y, -1);
    assert!(eventually(|| folder.path().join("rumbled").exists().then_some(())).is_some());
    pad.order("unplug");
    term.expect("Joypad unplugged").expect("Paused");
}

#[test]
fn a_joypad_is_plugged_in_plays_shakes_and_is_pulled_out() {
    let folder = TempDir::new().unwrap();
    let (pad, command) = Joypad::new(folder.path());
    play_by_joypad(&Term::start(command), &pad, &folder);
}

#[test]
fn doctor_finds_the_joypad_and_says_why_there_is_no_sound() {
    let folder = TempDir::new().unwrap();
    let (_pad, mut doctor) = Joypad::new(folder.path());
    doctor.arg("doctor").env("PLUGGED", "1");
    let (ok, report, errors) = outcome(doctor);
    assert!(ok && report.contains("360") && report.contains("play is silent"), "{report}");
    assert_eq!(errors, "");
}

#[test]
fn sound_plays_and_mute_silences_it() {
    let folder = TempDir::new().unwrap();
    let mut demo = halfblock(folder.path(), "demo onslaught");
    let card = SoundCard::plug_into(&mut demo, folder.path());
    let term = Term::start(demo);
    card.expect(true);
    term.send("m");
    card.expect(false);
}

#[test]
fn with_no_sound_card_play_is_clean() {
    let folder = TempDir::new().unwrap();
    let mut term = Term::start(halfblock(folder.path(), "demo onslaught"));
    term.moving(50).send(CTRL_C);
    assert!(term.wait_restored().success());
    assert_eq!((term.text().trim(), count(&term.seen().bytes, b"ALSA")), ("", 0));
}

#[test]
fn connect_takes_the_joypad_to_the_server() {
    let (server, folder) = (Server::start(""), TempDir::new().unwrap());
    let (pad, mut connect) = Joypad::new(folder.path());
    connect.arg("connect").args(server.login("ann", server.port));
    play_by_joypad(&Term::start(connect), &pad, &folder);
}

#[test]
fn connect_plays_the_cues_that_no_terminal_sees() {
    let (server, folder) = (Server::start(""), TempDir::new().unwrap());
    let mut connect = halfblock(folder.path(), "connect");
    connect.args(server.login("ann", server.port)).args(["demo", "onslaught"]);
    let card = SoundCard::plug_into(&mut connect, folder.path());
    let (mut linked, plain) = (Term::start(connect), server.visit("bob", "demo onslaught"));
    card.expect(true);
    linked.send("m");
    card.expect(false);
    for term in [&linked, plain.moving(50)] {
        assert_eq!(count(&term.seen().bytes, b";0y"), 0);
    }
    linked.send(CTRL_C);
    assert!(linked.wait_restored().success());
}

#[test]
fn connect_mends_the_terminal_when_the_link_is_cut() {
    let (mut server, folder) = (Server::start(""), TempDir::new().unwrap());
    let mut connect = halfblock(folder.path(), "connect");
    connect.args(server.login("ann", server.port));
    let mut term = Term::start(connect);
    term.expect("Lobby");
    server.child.kill().unwrap();
    assert!(!term.wait_restored().success());
    term.expect("the link was cut");
}
