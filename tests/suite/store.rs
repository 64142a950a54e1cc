//! The store on disk: shared between processes, killed, damaged, and from a later version.

use crate::harness::{CTRL_C, Term, halfblock, outcome};
use crate::menus::HUNGRY;
use halfblock::console::{Batch, Identity, Score};
use halfblock::store::{Database, Store};
use rusqlite::Connection;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

pub fn scores(folder: &Path) -> Vec<serde_json::Value> {
    serde_json::from_str(&outcome(halfblock(folder, "scores --json")).1).unwrap()
}

fn play(folder: &Path) -> Term {
    Term::start(halfblock(folder, &format!("play snake --seed {HUNGRY}")))
}

#[test]
fn several_processes_make_and_share_one_store() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                let mut term = play(folder.path());
                term.scoring().send(CTRL_C);
                assert!(term.wait().success());
            });
        }
    });
    assert_eq!(scores(folder.path()).len(), 6);
}

#[test]
fn a_kill_loses_no_score_that_was_shown_in_the_table() {
    let folder = TempDir::new().unwrap();
    let mut term = play(folder.path());
    term.expect("the best yet").signal(rustix::process::Signal::KILL);
    term.wait();
    assert_eq!(scores(folder.path())[0]["name"], "tester");
}

#[test]
fn a_damaged_newer_or_foreign_store_is_left_alone_and_play_goes_on() {
    type Spoil = fn(&Path);
    fn execute(file: &Path, sql: &str) {
        Connection::open(file).unwrap().execute_batch(sql).unwrap();
    }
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
fn a_game_keeps_its_best_thousand_scores_and_text_stays_text() {
    let folder = TempDir::new().unwrap();
    let file = Store::file_in(folder.path());
    let score = |n: u32| Score {
        ticket: n.into(),
        game: "snake".into(),
        score: n,
        level: 1,
        initials: "\x1b[m".into(),
        name: "'); DROP TABLE scores; --".into(),
        date: String::new(),
    };
    let batch = Batch { scores: (1..=1100).map(score).collect(), ..Batch::default() };
    Database::open(&file).unwrap().save(&Identity::Guest, &batch).unwrap();
    let select = "SELECT count(*), min(score) FROM scores";
    let kept =
        Connection::open(&file).unwrap().query_row(select, [], |row| <(u32, u32)>::try_from(row));
    assert_eq!(kept.unwrap(), (1000, 101));
    let table = outcome(halfblock(folder.path(), "scores snake")).1;
    assert!(table.contains("DROP TABLE") && !table.contains('\x1b') && table.lines().count() == 11);
}
