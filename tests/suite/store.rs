//! The store on disk: shared between processes, killed, damaged, and from a later version.

use crate::harness::{BINARY, CTRL_C, Server, Term, eventually, game, halfblock, outcome, rows};
use halfblock::records::{BoardEntry, Identity, ReplayId};
use halfblock::run::RunSpec;
use halfblock::store::{Database, Store};
use rusqlite::Connection;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use tempfile::TempDir;

pub fn scores(folder: &Path) -> Vec<serde_json::Value> {
    serde_json::from_str(&outcome(halfblock(folder, "scores --json")).1).unwrap()
}

fn execute(file: &Path, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

/// The result of a player called by the number `n`, who scored that much.
pub fn entry(n: u32) -> BoardEntry {
    BoardEntry {
        board: RunSpec::new(game("snake"), 0, 0).board(),
        name: format!("{n}'); DROP TABLE results; --"),
        initials: "\x1b[m".into(),
        score: n,
        ticks: 1,
        level: 1,
        at: 0,
        replay: ReplayId(n.into()),
        start: 0,
    }
}

fn play(folder: &Path) -> Term {
    Term::start(halfblock(folder, "play onslaught"))
}

#[test]
fn several_processes_make_and_share_one_store() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for (number, folder) in [folder.path(); 6].into_iter().enumerate() {
            scope.spawn(move || {
                let mut command = halfblock(folder, "play onslaught");
                command.env("USER", format!("p{number}"));
                let mut term = Term::start(command);
                term.scoring().send(CTRL_C);
                assert!(term.wait().success());
            });
        }
    });
    assert_eq!(scores(folder.path()).len(), 6);
}

#[test]
fn a_kill_loses_nothing_of_a_paused_run_and_it_is_continued() {
    let folder = TempDir::new().unwrap();
    let mut term = play(folder.path());
    let hud = |term: &Term| term.expect("Paused").text().lines().next().unwrap()[..40].to_owned();
    let before = hud(term.scoring().send("p"));
    let is_saved = || {
        scores(folder.path())
            .first()
            .filter(|row| before.contains(&format!("{:06}", row["score"].as_u64().unwrap())))
            .cloned()
    };
    assert_eq!(eventually(is_saved).unwrap()["name"], "tester");
    term.signal(rustix::process::Signal::KILL);
    term.wait();
    assert_eq!(
        hud(&Term::start(halfblock(folder.path(), "play onslaught --continue")))[..18],
        before[..18]
    );
}

#[test]
fn a_damaged_newer_or_foreign_store_is_left_alone_and_play_goes_on() {
    type Spoil = fn(&Path);
    let cases: [(Spoil, &str); 4] = [
        (|file| fs::write(file, "not a database, but a shopping list").unwrap(), "damaged"),
        (
            |file| fs::File::options().write(true).open(file).unwrap().set_len(9000).unwrap(),
            "damaged",
        ),
        (|file| execute(file, "PRAGMA user_version = 99"), "newer"),
        (|file| execute(file, "PRAGMA application_id = 7"), "other program"),
    ];
    for (spoil, cause) in cases {
        let folder = TempDir::new().unwrap();
        let file = Store::file_in(folder.path());
        drop(Database::open(&file).unwrap());
        spoil(&file);
        let before = fs::read(&file).unwrap();
        let mut term = play(folder.path());
        term.expect("without saving").expect(cause).send("-").expect("25 Hz").send(CTRL_C);
        assert!(term.wait_restored().success());
        let (ok, _, errors) = outcome(halfblock(folder.path(), "scores"));
        assert!(!ok && errors.contains(cause), "{errors}");
        assert!(fs::read(&file).unwrap() == before);
    }
}

#[test]
fn text_on_a_board_stays_text() {
    let folder = TempDir::new().unwrap();
    Database::open(&Store::file_in(folder.path()))
        .unwrap()
        .save([&rows((1..=30).map(entry).collect())])
        .unwrap();
    let table = outcome(halfblock(folder.path(), "scores snake")).1;
    assert!(
        table.contains("DROP TABLE")
            && !table.contains('\x1b')
            && table.matches("DROP").count() == 10
    );
}

#[test]
fn a_suspended_console_has_saved_its_score_and_holds_no_lock() {
    let folder = TempDir::new().unwrap();
    let mut shell = crate::harness::isolated("sh", folder.path());
    shell.args(["-c", "set -m; \"$0\" play onslaught; echo stopped; read line", BINARY]);
    let term = Term::start(shell);
    term.scoring().send("\x1a").expect("stopped");
    assert_eq!(scores(folder.path()).len(), 1);
    let other = Connection::open(Store::file_in(folder.path())).unwrap();
    other.execute_batch("BEGIN IMMEDIATE; COMMIT").unwrap();
}

#[test]
fn a_write_that_fails_is_reported_until_a_later_one_makes_it_good() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    let store = Store::open(file.clone());
    let save = |entries: Vec<_>| {
        if !entries.is_empty() {
            store.save(rows(entries));
        }
        let is_troubled = store.flush(1).is_err();
        (Database::to_read(&file).unwrap().top(&entry(1).board, 10).unwrap().len(), is_troubled)
    };
    assert_eq!(save(vec![]), (0, false));
    execute(
        &file,
        "CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(FAIL, 'full'); END",
    );
    assert_eq!([save(vec![entry(1)]), save(vec![])], [(0, true); 2]);
    execute(&file, "DROP TRIGGER full");
    assert!(eventually(|| (save(vec![]) == (1, false)).then_some(())).is_some());
}

#[test]
fn a_setting_that_cannot_be_read_costs_nothing_else() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    let database = Database::open(&file).unwrap();
    execute(&file, r#"INSERT INTO players VALUES ('local', '{"cap":"100","mute":true,"new":1}')"#);
    execute(&file, "INSERT INTO progress VALUES ('local', 'snake', 3)");
    let profile = database.profile(&Identity::Local).unwrap();
    assert_eq!((profile.settings.mute, profile.progress.len()), (true, 1));
}

fn lock(folder: &Path) -> Connection {
    let other = Connection::open(Store::file_in(folder)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

#[test]
fn a_server_that_cannot_write_says_so_serves_on_and_saves_later() {
    let server = Server::start("");
    let other = lock(server.folder.path());
    let mut ann = server.visit("ann", "play onslaught");
    ann.scoring().send("-").expect("has the store locked").send(CTRL_C);
    ann.wait();
    server.visit("ann", "play snake").expect("25 Hz");
    assert!(outcome(server.ssh("bob", "", "scores")).0);
    assert_eq!(server.log().matches("nothing is being saved").count(), 1);
    drop(other);
    assert!(eventually(|| server.log().contains("saving again").then_some(())).is_some());
    assert!(eventually(|| (scores(server.folder.path()).len() == 1).then_some(())).is_some());
}

#[test]
fn a_score_that_is_lost_to_a_lock_is_reported() {
    let folder = TempDir::new().unwrap();
    drop(Database::open(&Store::file_in(folder.path())).unwrap());
    let _other = lock(folder.path());
    let mut term = play(folder.path());
    term.scoring().signal(rustix::process::Signal::TERM);
    term.wait_restored();
    term.expect("not saved to");
}

#[test]
fn a_sound_store_in_a_read_only_folder_is_read_and_called_what_it_is() {
    let folder = TempDir::new().unwrap();
    let programs = TempDir::new().unwrap();
    let server = Server::start("");
    fs::copy(server.folder.path().join("host_key"), folder.path().join("host_key")).unwrap();
    let file = Store::file_in(folder.path());
    Database::open(&file).unwrap().save([&rows(vec![entry(7)])]).unwrap();
    // Root may write anywhere, so it runs a copy of the program as nobody.
    let root = rustix::process::geteuid().is_root();
    let program = programs.path().join("halfblock");
    assert!(std::process::Command::new("cp").arg(BINARY).arg(&program).status().unwrap().success());
    std::os::unix::fs::chown(folder.path().join("host_key"), root.then_some(65534), None).unwrap();
    let allow =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    let run = |arguments: &str| {
        let mut command = crate::harness::isolated(program.to_str().unwrap(), folder.path());
        command.args(arguments.split(' '));
        if root {
            command.uid(65534);
        }
        let (ok, out, errors) = outcome(command);
        (ok, out + &errors)
    };
    allow(programs.path(), 0o755);
    allow(folder.path(), 0o555);
    for mode in [0o666, 0o444] {
        allow(&file, mode);
        assert!(run("scores --json").1.contains("\"score\":7"));
        for (arguments, ok) in [("doctor", true), ("serve --listen 127.0.0.1:0", false)] {
            let said = run(arguments);
            assert!(
                said.0 == ok && said.1.contains("read-only") && !said.1.contains("away"),
                "{said:?}"
            );
        }
    }
    allow(&file, 0);
    assert!(run("scores").1.contains("Permission denied"));
    allow(folder.path(), 0o755);
}
