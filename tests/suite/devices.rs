//! gilrs and rodio on emulated devices, locally and through `connect`.
#![cfg(all(target_os = "linux", feature = "gamepad", feature = "sound"))]

use crate::harness::devices::{Control, HAT_Y, Joypad, SOUTH, START, STICK_Y, SoundCard};
use crate::harness::{CTRL_C, Server, Term, count, eventually, halfblock, outcome};
use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use tempfile::TempDir;

/// From the main menu: plugs a pad in, plays with it alone until it shakes, and pulls it out.
fn play_by_joypad(term: &Term, pad: &Joypad, folder: &TempDir) {
    term.expect("► Snake");
    // The first of these is a worn stick's drift.
    pad.order("plug").flick(STICK_Y, 6500).flick(HAT_Y, 1);
    term.expect("► Onslaught");
    pad.flick(STICK_Y, -32768);
    term.expect("► Snake");
    // The first level has soft walls, so it plays the endless board.
    pad.flick(SOUTH, 1);
    for _ in ["Level", "Expedition", "Daily challenge", "Time trial", "Endless"] {
        pad.flick(HAT_Y, 1);
    }
    pad.flick(SOUTH, 1).flick(START, 1);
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
fn sound_plays_returns_with_its_device_and_mute_silences_it() {
    let folder = TempDir::new().unwrap();
    let mut demo = halfblock(folder.path(), "demo onslaught");
    let card = SoundCard::plug_into(&mut demo, folder.path());
    let term = Term::start(demo);
    card.expect(true);
    card.restart();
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
    let server = Server::start("");
    let folder = TempDir::new().unwrap();
    let (pad, mut connect) = Joypad::new(folder.path());
    connect.arg("connect").args(server.login("ann", server.port));
    play_by_joypad(&Term::start(connect), &pad, &folder);
}

#[test]
fn connect_plays_the_cues_that_no_terminal_sees() {
    let server = Server::start("");
    let folder = TempDir::new().unwrap();
    let mut connect = halfblock(folder.path(), "connect");
    connect.args(server.login("ann", server.port)).args(["demo", "onslaught"]);
    let card = SoundCard::plug_into(&mut connect, folder.path());
    let mut linked = Term::start(connect);
    let plain = server.visit("bob", "demo onslaught");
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
    let mut server = Server::start("");
    let folder = TempDir::new().unwrap();
    let mut connect = halfblock(folder.path(), "connect");
    connect.args(server.login("ann", server.port));
    let mut term = Term::start(connect);
    term.expect("Lobby");
    server.child.kill().unwrap();
    assert!(!term.wait_restored().success());
    term.expect("the link was cut");
}

#[test]
fn connect_has_keys_sent_at_once_unless_ssh_is_too_old_or_the_user_has_chosen() {
    let folder = TempDir::new().unwrap();
    let arguments_given = |knows_option: bool, own_arguments: &[&str]| {
        let refusal = if knows_option { "" } else { "case $* in *Obscure*) exit 255;; esac" };
        let script = format!("#!/bin/sh\n{refusal}\necho \"given $* end\"\n");
        let programs = TempDir::new_in(&folder).unwrap().keep();
        let ssh = programs.join("ssh");
        std::fs::write(&ssh, script).unwrap();
        std::fs::set_permissions(&ssh, PermissionsExt::from_mode(0o755)).unwrap();
        let mut connect = halfblock(folder.path(), "connect");
        connect.args(own_arguments).env("PATH", programs).env_remove("COLORTERM");
        Term::start(connect)
    };
    arguments_given(true, &["host"]).expect("given -t -C -oObscureKeystrokeTiming=no host end");
    arguments_given(false, &["host"]).expect("given -t -C host end");
    arguments_given(true, &["-o", "obscurekeystroketiming=yes", "host"])
        .expect("given -t -C -o obscurekeystroketiming=yes host end");
}

/// The Linux mappings that gilrs bundles, from its source.
fn bundled_mappings() -> String {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"]);
    let metadata: serde_json::Value = serde_json::from_str(&outcome(cargo).1).unwrap();
    let gilrs =
        metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "gilrs");
    let manifest = std::path::Path::new(gilrs.unwrap()["manifest_path"].as_str().unwrap());
    std::fs::read_to_string(manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt"))
        .unwrap()
}

/// How SDL would read a mapping's source: the control, its value when pushed, and at rest.
fn source(text: &str, negative: bool) -> (Control, i32, i32) {
    let number = |text: &str| text.trim_end_matches('~').parse::<u16>().unwrap();
    match text.split_at(1) {
        ("b", n) => ((1, if number(n) < 16 { 288 + number(n) } else { 688 + number(n) }), 1, 0),
        ("h", "0.1") => ((3, 17), -1, 0),
        ("h", "0.4") => ((3, 17), 1, 0),
        ("h", "0.8") => ((3, 16), -1, 0),
        ("h", _) => ((3, 16), 1, 0),
        ("a", n) => ((3, number(n)), if negative != n.ends_with('~') { 0 } else { 255 }, 127),
        (sign, axis) => source(axis, sign == "-"),
    }
}

#[test]
fn every_kind_of_bundled_mapping_gives_four_directions() {
    let text = bundled_mappings();
    let mut kinds = BTreeSet::new();
    for line in text.lines().filter(|line| line.contains("platform:Linux")) {
        let find = |name: &str| {
            line.split(',').find_map(|field| field.strip_prefix(name)?.strip_prefix(':'))
        };
        let d_pad = ["dpdown", "dpup", "dpright", "dpleft"].map(|name| Some((find(name)?, false)));
        let stick =
            [("lefty", "+"), ("lefty", "-"), ("leftx", "+"), ("leftx", "-")].map(|(name, sign)| {
                Some((find(name).or(find(&format!("{sign}{name}")))?, sign == "-"))
            });
        for sources in
            [d_pad, stick].into_iter().filter(|sources| sources.iter().all(Option::is_some))
        {
            let kind = sources
                .map(|source| source.unwrap().0)
                .map(|name| if name.starts_with('b') { "b" } else { name });
            // The odd ones are put right one by one, so each of those is tried.
            let odd = kind.iter().any(|source| source.ends_with('~')).then_some(&line[..32]);
            // The emulated pad has only a device's numbers for its identifier, and 24 buttons.
            let plain = [4, 12, 20, 28].iter().all(|&at| &line[at..at + 4] == "0000");
            let fits =
                |text: &str| text.strip_prefix('b').is_none_or(|n| n.parse::<u8>().unwrap() < 24);
            if plain
                && sources.iter().flatten().all(|source| fits(source.0))
                && kinds.insert((kind, odd))
            {
                let controls = sources
                    .map(|binding| binding.map(|(text, negative)| source(text, negative)).unwrap());
                println!("{line}");
                steer_the_menu(&line[..32], controls);
            }
        }
    }
    assert!(kinds.len() > 10);
}

fn steer_the_menu(id: &str, [down, up, right, left]: [(Control, i32, i32); 4]) {
    let folder = TempDir::new().unwrap();
    let (pad, mut command) = Joypad::new(folder.path());
    command.env("PAD", id);
    let term = Term::start(command);
    term.expect("► Snake");
    pad.order("plug");
    let push = |(control, pushed, rest): (Control, i32, i32), shown: &str| {
        pad.set(control, pushed).set(control, rest);
        term.expect(shown);
    };
    push(down, "► Onslaught");
    push(up, "► Snake");
    term.send("\rs").expect("► Level");
    push(right, "◄ 2/");
    push(left, "◄ 1/");
}
