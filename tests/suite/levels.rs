//! `check`, and folders of levels: locally and on a server.

use crate::harness::{CTRL_C, DOWN, ESC, Server, Term, UP, eventually, game, halfblock, outcome};
use halfblock::CATALOGUE;
use halfblock::run::{CheckedLevel, Verdict};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const SEALED: &str = "game: onslaught\nformat: 1\nmonsters: mouse 3\n\
    ############\n#.......####\n#.......#1.#\n#.......####\n#..........#\n#..........#\n#..........#\n#..........#\n#.S........#\n############\n";

/// A level whose exit is a few steps ahead.
pub fn corridor(name: &str) -> String {
    format!(
        "; short\ngame: raybox\nformat: 1\nname: {name}\nauthor: Somebody\n######\n#....#\n#>$..X\n#....#\n######\n"
    )
}

pub fn write(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

fn check(text: &str) -> (bool, String) {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "a.txt", text);
    let (ok, out, errors) = outcome(halfblock(folder.path(), "check a.txt"));
    (ok, out + &errors)
}

#[test]
fn a_level_is_won_or_cannot_be_or_is_not_proven() {
    let (ok, text) = check(&corridor("Hall"));
    assert!(ok && text.starts_with("a.txt: ok, \"Hall\", 6x5: won by the pilot in 0:0"), "{text}");
    let (ok, text) = check(SEALED);
    assert!(!ok && text.starts_with("a.txt:6:10: cannot be won: "), "{text}");
    let level = CheckedLevel::read(&corridor("Hall"), CATALOGUE, None).unwrap();
    assert_eq!(level.judge(|| true), Ok(Verdict::NotProven));
}

#[test]
fn every_fault_of_a_file_is_reported_once() {
    let text = "game: raybox\nformat: 1\ncolour: red\ntheme: none\n######\n#>.`.#\n#..>#\n#.`..#\n######\n";
    let (ok, text) = check(text);
    let places = Vec::from_iter(
        text.lines().map(|line| line.split(": ").next().unwrap().replace("a.txt:", "")),
    );
    assert!(!ok && places == ["3:1", "4:8", "5:1", "6:4", "7:4", "7:6", "8:3"], "{text}");
}

#[test]
fn each_mode_is_judged_apart() {
    let narrow = ["#".repeat(12), "#..S.......#".into()].join("\n")
        + &format!("\n{}", "#".repeat(12)).repeat(8);
    let (ok, text) = check(&format!("game: snake\nformat: 1\nquota: 1\n{narrow}\n"));
    assert!(ok && text.contains("not for duel"), "{text}");
    let arena = corridor("Pit").replace('X', "#");
    assert!(!check(&arena).0 && check(&format!("mode: deathmatch\n{arena}")).0);
}

#[test]
fn every_starter_is_won_and_every_built_in_level_suits_all_who_may_play_it() {
    for &game in CATALOGUE {
        assert!(game.schema.tiles.iter().all(|tile| !tile.marks.contains([':', ';'])));
        let read = |text| CheckedLevel::read(text, CATALOGUE, Some(game)).unwrap();
        assert!(matches!(read(game.starter).judge(|| false), Ok(Verdict::Won(_))), "{}", game.id);
        for (mode, level) in game
            .modes
            .iter()
            .flat_map(|mode| game.levels_of(mode).iter().map(move |level| (mode, level)))
        {
            let seats = read(level.text)
                .modes()
                .find(|verdict| verdict.0.name == mode.name)
                .map(|verdict| verdict.1);
            assert_eq!(seats, Some(Ok(*mode.seats.end())), "{} in {}", level.name(), mode.name);
        }
    }
}

#[test]
fn a_folder_is_checked_and_played_in_the_order_of_its_names() {
    let folder = TempDir::new().unwrap();
    for (file, name) in [
        ("trip/10.txt", "Last"),
        ("trip/9.TXT", "First"),
        ("trip/.hidden.txt", "Not"),
        ("trip/notes.md", "Not"),
    ] {
        write(folder.path(), file, &corridor(name));
    }
    let (ok, text, _) = outcome(halfblock(folder.path(), "check trip"));
    assert!(ok && text.find("First") < text.find("Last") && !text.contains("Not"), "{text}");
    let term = Term::start(halfblock(folder.path(), "play raybox --level trip/"));
    term.expect("Level 1: First, by Somebody");
    write(folder.path(), "trip/11.txt", game("snake").starter);
    assert!(
        outcome(halfblock(folder.path(), "demo raybox --level trip"))
            .2
            .contains("this is a snake level")
    );
}

/// From the main menu to Raybox's list of packs.
pub fn open_packs(term: &Term) {
    open_raybox(term).choose("More levels");
}

/// For a player with a stored run, whose rows move the others down once they have been read.
pub fn open_packs_again(term: &Term) {
    open_raybox(term).expect("Watch your last run").choose("More levels");
}

fn open_raybox(term: &Term) -> &Term {
    term.expect("Top tens").send(&[DOWN; 3].concat()).send("\r").expect("More levels")
}

#[test]
fn a_pack_in_the_data_folder_has_its_own_progress_and_best_score() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "levels/trip/a.txt", &corridor("First"));
    write(folder.path(), "levels/trip/b.txt", &corridor("Last").replace("$..X", "$$.X"));
    let mut term = Term::start(halfblock(folder.path(), ""));
    open_packs(&term);
    term.expect("0/2").send("\r").expect("1/2 First").send("\r").playing();
    eventually(|| term.send(UP).send("x").text().contains("Last").then_some(())).unwrap();
    term.send(CTRL_C);
    term.wait();
    // A level that is added in front makes a new board. The old one stays, and so does progress.
    write(folder.path(), "levels/trip/0.txt", &corridor("New").replace("$..X", "...X"));
    let term = Term::start(halfblock(folder.path(), ""));
    open_packs_again(&term);
    term.expect("1/3").send("\r").expect("3/3 Last").send(ESC);
    let scores = outcome(halfblock(folder.path(), "scores raybox")).1;
    assert!(
        scores.starts_with("Raybox\n  no scores yet")
            && scores.contains("Raybox: campaign/trip")
            && scores.contains("\n  1 "),
        "{scores}"
    );
    write(folder.path(), "levels/trip/a.txt", &corridor("First").replace("$..X", "$$$X"));
    let scores = outcome(halfblock(folder.path(), "scores raybox")).1;
    let earlier = scores.lines().find(|line| line.contains("-time/trip")).unwrap();
    assert!(
        outcome(halfblock(folder.path(), &format!("scores raybox --board {earlier}")))
            .1
            .contains("tester")
    );
}

#[test]
fn a_server_offers_a_folder_notices_changes_and_leaves_a_faulty_file_out() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "shared/hall.txt", &corridor("Hall\x1b[2J"));
    write(folder.path(), "shared/bad.txt", SEALED);
    let server = Server::start_in(folder, "--levels shared");
    eventually(|| server.log().contains("bad.txt:6:10: cannot be won").then_some(())).unwrap();
    let ann = server.visit("ann", "");
    open_packs(&ann);
    ann.expect("Hall [2J").expect_no("Level editor");
    write(server.folder.path(), "shared/way.txt", &corridor("Newer"));
    ann.expect("Newer").send(DOWN).send("\r").choose("Co-op");
    ann.expect("Open a room").send("\r").expect("Waiting");
    server.visit("bob", "play raybox --room ann").expect("Newer, by Somebody");
    server.visit("bob", "play raybox --level shared").expect("do not work on a server");
    server.visit("bob", "edit").expect("no such command");
}

#[test]
fn a_folder_past_the_limit_is_refused() {
    let folder = TempDir::new().unwrap();
    (0..=5000)
        .for_each(|number| fs::write(folder.path().join(format!("{number}.txt")), "").unwrap());
    assert!(outcome(halfblock(folder.path(), "check .")).2.contains("at most 5000 levels"));
}

#[test]
fn a_common_slip_gets_one_fault_that_names_it() {
    let folder = TempDir::new().unwrap();
    let sound = "game: snake\nformat: 1\nquota: 5\n############\n#..........#\n#...S......#\n#..........#\n#..........#\n############\n";
    for (text, cause) in [
        (sound.replace("quota", "# my comment\nquota"), "A comment starts with `;`"),
        (sound.replace("quota:", "quota"), "neither `key: value`"),
        (sound.replace('.', " "), "' ' is no tile"),
    ] {
        std::fs::write(folder.path().join("a.txt"), text).unwrap();
        let (ok, out, errors) = outcome(halfblock(folder.path(), "check a.txt"));
        let report = out + &errors;
        assert!(!ok && report.contains(cause) && report.matches("a.txt:").count() == 1, "{report}");
    }
}
