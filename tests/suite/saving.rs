//! Who owns a run, what its records belong to, and what makes room when replays fill their space.

use crate::harness::{DOWN, Desk, ESC, Server, eventually, game, halfblock, online, outcome};
use crate::store::scores;
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, LevelLibrary, Load, Start};
use halfblock::host::scan_folder;
use halfblock::host::storage::{FilmPolicy, Storage};
use halfblock::records::{AccountChange, Identity};
use halfblock::run::RunSpec;
use halfblock::store::{Database, Store};
use halfblock::time::Time;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const DAY: u64 = 86_400;

fn snake_from(level: usize) -> Start {
    Start::Play(RunSpec::new(game("snake"), level, 1))
}

fn continue_snake() -> Start {
    Start::Load(Load::UnfinishedRun { game: "snake", id: None, room_slot: None })
}

fn ticks(desk: &Desk) -> u32 {
    desk.console.replay().unwrap().summary.ticks
}

#[test]
fn continue_on_a_server_moves_the_live_run_at_its_present_tick() {
    let online = online();
    let mut first = Desk::on_server(&online, "ann", snake_from(0));
    let ticks_played = ticks(first.wait(4100));
    let config = Desk::config_on_server(&online, "ann");
    let second = Desk::with_storage(config, continue_snake(), first.storage.clone(), first.now);
    assert_eq!(ticks(&second), ticks_played);
    first.wait(100).shows("has moved to your other terminal");
    assert_eq!(first.console.run_id(), None);
}

#[test]
fn every_restart_has_an_id_of_its_own() {
    let restart = |desk: &mut Desk| desk.choose("Restart").wait(4000).console.run_id().unwrap();
    let mut desk = Desk::new(snake_from(0));
    let mut ids = vec![desk.wait(4000).console.run_id().unwrap()];
    for _ in 0..2 {
        ids.push(restart(desk.keys(&[ESC])));
        desk = desk.again(continue_snake());
        ids.push(restart(desk.wait(1000)));
        desk.hides("other terminal");
    }
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 5);
}

#[test]
fn a_leader_keeps_its_replay_and_the_lowest_rows_make_room() {
    let mut desk = Desk::new(Start::Menu);
    for (name, seconds) in [("low", 25), ("leader", 70), ("middle", 40)] {
        let mut config =
            ConsoleConfig { identity: Identity::Guest, entropy: seconds, ..Desk::config() };
        config.profile.settings.name = name.into();
        let start = Start::Play(RunSpec::new(game("onslaught"), 0, 1));
        desk = Desk::with_storage(config, start, desk.storage.clone(), Time::ZERO);
        desk.wait(3000);
        for _ in 0..seconds {
            desk.keys(&["x"]);
        }
        desk = desk.again(Start::Menu);
    }
    let is_filmed =
        || desk.in_store(|database| database.unfilmed_replays(CATALOGUE, Time::ZERO, 0)).is_empty();
    eventually(|| is_filmed().then_some(())).unwrap();
    let before = desk.scores();
    assert!(before.len() >= 2 && before.iter().all(|row| row.replay.is_some()), "{before:?}");
    desk.in_store(|database| database.limit_replay_space(1));
    let after = desk.scores();
    assert_eq!(after.len(), before.len());
    assert_eq!(after[0].replay, before[0].replay);
    assert!(after[1..].iter().all(|row| row.replay.is_none()), "{after:?}");
}

#[test]
fn a_run_that_was_left_under_older_rules_goes_on_from_its_level() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    fs::copy("tests/fixtures/store-2/halfblock.sqlite", &file).unwrap();
    let runs = Database::open(&file).unwrap().last_runs(&Identity::Local).unwrap();
    let run = runs.iter().find(|run| run.can_continue).unwrap();
    let load = Load::UnfinishedRun { game: game(&run.game).id, id: Some(run.id), room_slot: None };
    let mut desk =
        Desk::with_database(Desk::config(), Start::Load(load), Database::open(&file).unwrap());
    desk.wait(100).shows("from the start of your level");
    let header = desk.console.replay().unwrap().header;
    assert_eq!(
        (header.score, header.lives),
        (run.summary.level_began.score, run.summary.level_began.lives)
    );
}

/// A level whose only fruit can be nowhere but straight ahead.
fn lane(name: &str, quota: u32) -> String {
    let wall = format!("{}\n", "#".repeat(24));
    let lane = format!("#..S{}#\n", ".".repeat(19));
    format!("game: snake\nformat: 1\nname: {name}\nquota: {quota}\n{wall}{lane}{}", wall.repeat(8))
}

fn install(library: &LevelLibrary, folder: &Path, file: &str, text: &str) -> RunSpec {
    fs::create_dir_all(folder.join("cup")).unwrap();
    fs::write(folder.join("cup").join(file), text).unwrap();
    library.rescan(|| Some(scan_folder(folder.into(), CATALOGUE)));
    RunSpec::of_pack(library.installed().packs[0].clone(), 1)
}

#[test]
fn records_follow_what_affects_play_and_not_a_levels_name_or_comments() {
    let folder = TempDir::new().unwrap();
    let library = LevelLibrary::default();
    let records_of = |text: &str| {
        let spec = install(&library, folder.path(), "1.txt", text);
        (spec.level_key(0), spec.level_boards(0).time, spec.board())
    };
    let first = records_of(&lane("Lane", 1));
    let reworded = format!(
        "; a comment\r\nhint: Go on\r\ntheme: lava\r\n{}",
        lane("Alley", 1).replace('\n', " \r\n")
    );
    assert_eq!(records_of(&reworded), first);
    let harder = records_of(&lane("Lane", 2));
    assert!(harder.0 != first.0 && harder.1 != first.1 && harder.2 != first.2);
}

#[test]
fn a_run_of_a_pack_can_be_continued_after_a_level_is_added() {
    let folder = TempDir::new().unwrap();
    let config = Desk::config();
    let spec = install(&config.library, folder.path(), "5.txt", &lane("Lane", 3));
    let mut desk = Desk::with(config.clone(), Start::Play(spec));
    desk.wait(3000).keys(&["p"]);
    install(&config.library, folder.path(), "1.txt", &lane("Earlier", 1));
    // This makes a second pack of the same folder.
    install(
        &config.library,
        folder.path(),
        "0.txt",
        &format!("mode: arena\n{}", game("snake").starter),
    );
    let mut desk = desk.again(continue_snake());
    desk.wait(100).shows("Paused").hides("Sorry");
    let replay = desk.console.replay().unwrap();
    assert_eq!((&*replay.summary.level.name, replay.header.first.unwrap().count), ("Lane", 1));
}

#[test]
fn a_daily_says_when_it_ends_and_when_ranking_has_stopped() {
    let config = ConsoleConfig { epoch: Time::from_secs(20_000 * DAY - 600), ..Desk::config() };
    let mut desk = Desk::with(config.clone(), Start::Menu);
    desk.choose("Snake").keys(&[DOWN, DOWN]).shows("10 min left");
    let daily = RunSpec::daily(game("snake"), 19_999).unwrap();
    let mut desk = Desk::with(config, Start::Play(daily));
    desk.wait(2000).hides("has closed");
    // The machine has slept for two days.
    desk.console.set_epoch(Time::from_secs(20_002 * DAY));
    desk.wait(100).shows("challenge has closed");
}

#[test]
fn a_backup_that_is_made_during_play_restores() {
    let server = Server::start("");
    let ann = server.visit("ann", "play onslaught");
    ann.scoring();
    eventually(|| scores(server.folder.path()).pop()).unwrap();
    let restored = TempDir::new().unwrap();
    let copy = Store::file_in(restored.path());
    assert!(outcome(halfblock(server.folder.path(), &format!("backup {}", copy.display()))).0);
    assert_eq!(scores(restored.path())[0]["name"], "ann");
    let (_, _, errors) = outcome(halfblock(server.folder.path(), "backup halfblock.sqlite"));
    assert!(errors.contains("is the store itself"), "{errors}");
    let (_, _, errors) = outcome(halfblock(server.folder.path(), "backup host_key"));
    assert!(errors.contains("not an earlier backup"), "{errors}");
    assert!(outcome(halfblock(server.folder.path(), &format!("backup {}", copy.display()))).0);
}

#[test]
fn a_score_from_a_console_that_had_the_store_open_before_its_upgrade_is_kept() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    fs::copy("tests/fixtures/format-1/halfblock.sqlite", &file).unwrap();
    let older_console = rusqlite::Connection::open(&file).unwrap();
    let count_before = scores(folder.path()).len();
    Database::open(&file).unwrap();
    let insert = "INSERT INTO scores (ticket, owner, game, score, level, initials, name, at)
                  VALUES (77, '', 'snake', 4321, 1, 'OLD', 'older', 5)";
    older_console.execute(insert, []).unwrap();
    let rows = scores(folder.path());
    assert!(rows.len() == count_before + 1 && rows.iter().any(|row| row["score"] == 4321));
}

#[test]
fn a_name_that_has_gone_is_blanked_in_the_films_of_the_last_release() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    fs::copy("tests/fixtures/store-2/halfblock.sqlite", &file).unwrap();
    let rows = scores(folder.path());
    let row = rows.iter().find(|row| row["replay"].is_string()).unwrap();
    let old = row["name"].as_str().unwrap().to_owned();
    let shown = || {
        let command = format!("replay {} --out a.cast", row["replay"].as_str().unwrap());
        assert!(outcome(halfblock(folder.path(), &command)).0);
        fs::read_to_string(folder.path().join("a.cast")).unwrap()
    };
    assert!(shown().contains(&old));
    let storage =
        Storage::start(Store::open(file), LevelLibrary::default(), CATALOGUE, FilmPolicy::LOCAL);
    let rename = AccountChange::Rename { owner: None, old: old.clone(), new: "other".into() };
    storage.save_accounts(&online(), vec![rename], |_| {});
    storage.close(30, || false).unwrap();
    assert!(!shown().contains(&old));
}
