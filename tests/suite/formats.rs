//! What players have stored opens whole. The files in `tests/fixtures` never change: a new
//! format gets a new folder beside them.

use crate::harness::{Server, halfblock, outcome};
use halfblock::controls::{Bindings, JoypadButton};
use halfblock::machine::Button;
use halfblock::records::{
    ColorChoice, GhostChoice, Identity, LevelKey, Profile, Settings, ViewChoice,
};
use halfblock::replay::Replay;
use halfblock::run::{CheckedLevel, Demo, Phase};
use halfblock::store::{Database, Store};
use halfblock::terminal::{Code, Key};
use halfblock::time::Cap;
use rustix::process::Signal;
use serde_json::Value;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// A data folder that has a copy of the store in the folder `fixture`.
fn folder_with_store(fixture: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let stored = format!("tests/fixtures/{fixture}/halfblock.sqlite");
    fs::copy(stored, Store::file_in(folder.path())).unwrap();
    folder
}

fn read_fixture(path: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/{path}")).unwrap()
}

/// Whether `now` has all that `then` had. Objects may have gained fields, and lists rows.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| includes(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            then.iter().all(|then| now.iter().any(|now| includes(now, then)))
        }
        _ => now == then,
    }
}

/// Checks that the JSON that is `printed` has all of `fixture`, which is from a release's output.
#[track_caller]
fn assert_includes(printed: &str, fixture: &str) {
    let then = serde_json::from_str(&read_fixture(fixture)).unwrap();
    assert!(includes(&serde_json::from_str(printed).unwrap(), &then), "{fixture}: {printed}");
}

/// Checks that the store in `folder` has each score that its release listed, with its replay.
#[track_caller]
fn assert_scores_are_kept(folder: &Path, fixture: &str) {
    let scores = serde_json::from_str(&outcome(halfblock(folder, "scores --json")).1).unwrap();
    let listed = read_fixture(&format!("{fixture}/scores.json"));
    for mut row in serde_json::from_str::<Vec<Value>>(&listed).unwrap() {
        // A board's name gains its version once the rules have changed.
        row.as_object_mut().unwrap().remove("board");
        assert!(includes(&scores, &Value::Array(vec![row.clone()])), "{row} in {scores}");
        if let Some(id) = row["replay"].as_str() {
            assert!(outcome(halfblock(folder, &format!("replay {id} --out a.png"))).0, "{row}");
        }
    }
}

/// Checks that a replay's file is verified, unless the rules have changed, and can be watched.
#[track_caller]
fn assert_replay_plays(fixture: &str) {
    let folder = TempDir::new().unwrap();
    fs::copy(format!("tests/fixtures/{fixture}"), folder.path().join("a.replay")).unwrap();
    let (_, verdict, _) = outcome(halfblock(folder.path(), "check a.replay"));
    assert!(verdict.contains(": verified") || verdict.contains("only its film plays"), "{verdict}");
    assert!(outcome(halfblock(folder.path(), "replay a.replay --out a.cast")).0);
    assert!(fs::read_to_string(folder.path().join("a.cast")).unwrap().lines().count() > 30);
}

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
    let folder = folder_with_store("format-1");
    let database = Database::open(&Store::file_in(folder.path())).unwrap();
    for owner in [Identity::Local, Identity::Key("SHA256:fixture".into())] {
        assert_eq!(database.profile(&owner).unwrap(), stored_profile());
    }
    let rows = |json: &str| serde_json::from_str::<Vec<Value>>(json).unwrap();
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
    let folder = folder_with_store("store-2");
    let database = Database::open(&Store::file_in(folder.path())).unwrap();
    let [ann] = &database.accounts().unwrap()[..] else { panic!("it has one account") };
    let key = Identity::Key(ann.keys[0].clone());
    let caps =
        [&Identity::Local, &key].map(|player| database.profile(player).unwrap().settings.cap);
    assert_eq!((&*ann.name, caps), ("ann", [Cap::Hz25, Cap::Hz17]));
    assert_eq!(database.last_runs(&Identity::Local).unwrap().len(), 2);
    assert_scores_are_kept(folder.path(), "store-2");
}

#[test]
fn a_version_2_server_keeps_its_keys_bans_progress_and_ghosts() {
    let folder = folder_with_store("store-2-played");
    let levels = fs::canonicalize("tests/fixtures/store-2-played/levels").unwrap();
    std::os::unix::fs::symlink(levels, folder.path().join("offered")).unwrap();
    let mut server = Server::start_in(folder, "--levels offered");
    assert!(server.stop(Signal::TERM).success());
    assert_scores_are_kept(server.folder.path(), "store-2-played");

    let database = Database::open(&Store::file_in(server.folder.path())).unwrap();
    let accounts = database.accounts().unwrap();
    let [ann, bobby, pest] = ["ann", "bobby", "pest"]
        .map(|name| accounts.iter().find(|account| account.name == name).unwrap());
    assert_eq!(ann.keys.len(), 2);
    let [ban] = &database.bans().unwrap()[..] else { panic!("it has one ban") };
    assert_eq!((&ban.subject, ban.until), (&pest.owner, None));

    let profile = database.profile(&Identity::Key(ann.owner.clone())).unwrap();
    assert_eq!(profile.settings.ghost, GhostChoice::Leader);
    assert_eq!(profile.progress.len(), 2);
    assert!(!database.has_levels_known_by_file_name().unwrap());
    for level in &profile.progress {
        assert!(database.ghost_track(level, Some("ann")).unwrap().is_some(), "{level:?}");
    }

    let bobby = Identity::Key(bobby.owner.clone());
    let first_level = LevelKey { game: "onslaught".into(), id: 1 };
    assert!(database.profile(&bobby).unwrap().progress.contains(&first_level));
    assert!(database.ghost_track(&first_level, Some("bobby")).unwrap().is_some());
    assert!(database.bests(&bobby, "bobby").unwrap().values().any(|best| best.ticks == 1393));
    assert!(database.last_runs(&bobby).unwrap().iter().any(|run| run.can_continue));
}

#[test]
fn a_version_3_store_keeps_its_scores_matches_events_and_packs() {
    let server = Server::start_in(folder_with_store("store-3"), "");
    let ask = |command| outcome(server.ssh("~guest", "", command)).1;
    assert_includes(&ask("matches --json"), "store-3/matches.json");
    assert_includes(&ask("events friday --json"), "store-3/friday.json");
    assert_includes(&ask("events open --json"), "store-3/open.json");
    assert_eq!(ask("fetch pond-life"), read_fixture("pack-1/pond-life.txt"));
    assert_scores_are_kept(server.folder.path(), "store-3");

    // An event's rows are on a board of the rules that it was played by.
    let database = Database::to_read(&Store::file_in(server.folder.path())).unwrap();
    let boards = database.boards_of("onslaught").unwrap();
    let friday = boards.iter().find(|board| board.name.starts_with("event-friday-")).unwrap();
    let [row] = &database.top(friday, 10).unwrap()[..] else { panic!("it has one row") };
    assert_eq!((&*row.name, row.score), ("ann", 50));
}

#[test]
fn a_format_1_pack_installs_whole() {
    let folder = TempDir::new().unwrap();
    let pack = read_fixture("pack-1/pond-life.txt");
    fs::write(folder.path().join("sent.txt"), &pack).unwrap();
    assert!(outcome(halfblock(folder.path(), "install sent.txt")).0);
    assert_eq!(outcome(halfblock(folder.path(), "export pond-life")).1, pack);
}

#[test]
fn format_1_replays_play_under_any_rules() {
    for id in ["snake", "onslaught", "specbong", "raybox"] {
        assert_replay_plays(&format!("replay-1/{id}.replay"));
    }
}

#[test]
fn format_2_replays_play_under_any_rules() {
    for name in ["snake", "onslaught", "specbong", "raybox", "expedition"] {
        let fixture = format!("replay-2/{name}.replay");
        assert_replay_plays(&fixture);

        // Under other rules, only the film is left to play.
        let bytes = fs::read(format!("tests/fixtures/{fixture}")).unwrap();
        let mut replay = Replay::from_bytes(&bytes).unwrap();
        assert_eq!(replay.header.expedition, name == "expedition");
        replay.header.version = u32::MAX;
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("a.replay"), replay.to_bytes()).unwrap();
        assert!(outcome(halfblock(folder.path(), "replay a.replay --out a.cast")).0);
        let frames = fs::read_to_string(folder.path().join("a.cast")).unwrap().lines().count();
        assert!(frames > 30, "{name}: {frames}");
    }
}
