//! gilrs and rodio on emulated devices, locally and through `connect`.
#![cfg(all(target_os = "linux", feature = "gamepad", feature = "sound"))]

use crate::harness::devices::{Control, HAT_Y, SOUTH, START, STICK_Y, SoundCard, with_pad};
use crate::harness::{CTRL_C, Server, Term, count, halfblock, outcome};
use tempfile::TempDir;

/// Drifts, goes down to SpecBong by d-pad and stick, starts it, and pauses.
fn to_a_paused_specbong(from: f32) -> Vec<(f32, Control, i32)> {
    let moves = [(STICK_Y, 6500), (HAT_Y, 1), (STICK_Y, 32767), (SOUTH, 1), (SOUTH, 1), (START, 1)];
    let timed = moves
        .into_iter()
        .zip(0..)
        .map(|((control, value), n)| (from + n as f32 * 0.3, control, value));
    timed.flat_map(|(at, control, value)| [(at, control, value), (at + 0.05, control, 0)]).collect()
}

#[test]
fn a_joypad_drives_the_menus_and_its_drift_does_not() {
    let folder = TempDir::new().unwrap();
    let term = Term::start(with_pad(folder.path(), &to_a_paused_specbong(2.0)));
    term.expect("Paused").expect("BONUS");
}

#[test]
fn doctor_finds_the_joypad_and_says_why_there_is_no_sound() {
    let folder = TempDir::new().unwrap();
    let mut doctor = with_pad(folder.path(), &[]);
    doctor.arg("doctor");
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
    let mut connect = with_pad(folder.path(), &to_a_paused_specbong(4.0));
    connect.arg("connect").args(server.login("ann", server.port));
    Term::start(connect).expect("Paused").expect("BONUS");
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
