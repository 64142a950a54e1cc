//! What players have stored opens whole. The files in `tests/fixtures` never change: a new
//! format gets a new folder beside them.

use crate::harness::{Server, halfblock, outcome};
use halfblock::controls::{Bindings, JoypadButton};
use halfblock::machine::Button;
use halfblock::records::{ColorChoice, Identity, LevelKey, Profile, Settings, ViewChoice};
use halfblock::run::{CheckedLevel, Demo, Phase};
use halfblock::store::{Database, Store};
use halfblock::terminal::{Code, Key};
use halfblock::time::Cap;
use std::fs;
use tempfile::TempDir;

fn stored_profile() -> Profile {
    let mut bindings = Bindings::default();
    bindings.bind_key(Button::A, Key::struck(Code::Enter));
    bindings.bind_key(Button::B, Key::typed('k'));
    bindings.bind_pad(Button::C, JoypadButton::LeftTrigger);
    let settings = Settings {
        cap: Cap::Hz25,
        view: ViewChoice::Ascii,
        colors: ColorChoice::Sixteen,
        volume: 3,
        mute: true,
        music: false,
        rumble: false,
        sticky_keys: true,
        reduce_motion: true,
        allow_watchers: false,
        name: "één".into(),
        initials: "ONE".into(),
        bindings,
        ..Settings::default()
    };
    Profile {
        settings,
        progress: [("raybox", 1), ("snake", 2)]
            .map(|(game, id)| LevelKey { game: game.into(), id })
            .into(),
    }
}

#[test]
fn a_version_1_store_opens_whole() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    fs::copy("tests/fixtures/format-1/halfblock.sqlite", &file).unwrap();
    let database = Database::open(&file).unwrap();
    for owner in [Identity::Local, Identity::Key("SHA256:fixture".into())] {
        assert_eq!(database.profile(&owner).unwrap(), stored_profile());
    }
    let rows = |json: &str| serde_json::from_str::<Vec<serde_json::Value>>(json).unwrap();
    let mut scores = rows(&outcome(halfblock(folder.path(), "scores --json")).1);
    for score in &mut scores {
        let row = score.as_object_mut().unwrap();
        assert!(
            row.remove("board").unwrap() == "campaign@0" && row.remove("replay").unwrap().is_null()
        );
    }
    let stored = rows(include_str!("../fixtures/format-1/scores.json"));
    assert!(scores.len() == stored.len() && stored.iter().all(|row| scores.contains(row)));
}

#[test]
fn format_1_levels_open_and_can_be_won() {
    for id in ["snake", "onslaught", "specbong", "raybox"] {
        let text = fs::read_to_string(format!("tests/fixtures/format-1/{id}.txt")).unwrap();
        let mut demo =
            Demo::new(CheckedLevel::read(&text, halfblock::CATALOGUE, None).unwrap().spec(1));
        for _ in 0..15_000 {
            if demo.run.phase() == Phase::Playing {
                demo.tick();
            }
        }
        assert!(matches!(demo.run.phase(), Phase::Cleared(_)), "{id}");
    }
}

#[test]
fn the_host_key_is_an_openssh_key_and_one_that_is_damaged_is_not_replaced() {
    let server = Server::start("");
    let folder = TempDir::new().unwrap();
    let key = server.key("made");
    let file = folder.path().join("host_key");
    fs::write(&file, "damaged").unwrap();
    let (ok, _, errors) = outcome(halfblock(folder.path(), "serve --listen 127.0.0.1:0"));
    assert!(!ok && errors.contains("host_key") && fs::read(&file).unwrap() == b"damaged");
    fs::copy(&key, &file).unwrap();
    let server = Server::start_in(folder, "");
    let known = format!("* {}", fs::read_to_string(key + ".pub").unwrap());
    fs::write(server.folder.path().join("known"), known).unwrap();
    let strict = "-o StrictHostKeyChecking=yes -o UserKnownHostsFile=known";
    assert!(outcome(server.ssh("~ann", strict, "scores")).0);
}

#[test]
fn a_version_2_store_opens_whole() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    fs::copy("tests/fixtures/store-2/halfblock.sqlite", &file).unwrap();
    let database = Database::open(&file).unwrap();
    let [ann] = &database.accounts().unwrap()[..] else { panic!("it has one account") };
    let key = Identity::Key(ann.keys[0].clone());
    let caps =
        [&Identity::Local, &key].map(|player| database.profile(player).unwrap().settings.cap);
    assert_eq!((&*ann.name, caps), ("ann", [Cap::Hz25, Cap::Hz17]));
    assert_eq!(database.last_runs(&Identity::Local).unwrap().len(), 2);
    let rows = |json: &str| serde_json::from_str::<Vec<serde_json::Value>>(json).unwrap();
    let scores = rows(&outcome(halfblock(folder.path(), "scores --json")).1);
    for row in rows(include_str!("../fixtures/store-2/scores.json")) {
        let is_kept = |kept: &serde_json::Value| {
            ["name", "score", "date", "replay"].iter().all(|key| kept[key] == row[key])
        };
        assert!(scores.iter().any(is_kept), "{row}");
        let watch = |id| outcome(halfblock(folder.path(), &format!("replay {id} --out a.png")));
        assert!(row["replay"].as_str().map(watch).is_none_or(|outcome| outcome.0));
    }
}

#[test]
fn format_1_replays_play_under_any_rules() {
    for id in ["snake", "onslaught", "specbong", "raybox"] {
        let folder = TempDir::new().unwrap();
        fs::copy(format!("tests/fixtures/replay-1/{id}.replay"), folder.path().join("a.replay"))
            .unwrap();
        let (_, verdict, _) = outcome(halfblock(folder.path(), "check a.replay"));
        assert!(
            verdict.contains(": verified") || verdict.contains("only its film plays"),
            "{verdict}"
        );
        assert!(outcome(halfblock(folder.path(), "replay a.replay --out a.cast")).0);
        assert!(fs::read_to_string(folder.path().join("a.cast")).unwrap().lines().count() > 60);
    }
}
