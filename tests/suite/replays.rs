//! Replays: as files, in the viewer, on a server, and under later rules.

use crate::harness::{
    CTRL_C, DOWN, Desk, ESC, LEFT, RIGHT, Server, Term, UP, eventually, game, halfblock, in_mode,
    outcome,
};
use crate::store::scores;
use halfblock::CATALOGUE;
use halfblock::console::Start;
use halfblock::host::storage::FilmPolicy;
use halfblock::machine::Rng;
use halfblock::records::Board;
use halfblock::replay::{Picture, Playback, Replay, ReplayError, VerifiedReplay};
use halfblock::run::RunSpec;
use halfblock::store::{Database, Store};
use halfblock::time::Time;
use std::fs;
use std::sync::Arc;
use tempfile::TempDir;

const OTHER_RULES: &str = "tests/fixtures/replay-1/other-rules.replay";

/// The file of the first `seconds` of a game's demo.
pub fn recorded(game: &str, seconds: u32) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    assert!(
        outcome(halfblock(
            folder.path(),
            &format!("record {game} --seed 3 --seconds {seconds} --out a.replay")
        ))
        .0
    );
    fs::read(folder.path().join("a.replay")).unwrap()
}

fn verified(bytes: &[u8]) -> Arc<VerifiedReplay> {
    VerifiedReplay::new(Replay::from_bytes(bytes).unwrap(), CATALOGUE).unwrap().into()
}

fn check(bytes: &[u8]) -> (bool, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.replay"), bytes).unwrap();
    let (ok, out, errors) = outcome(halfblock(folder.path(), "check a.replay"));
    (ok, out + &errors)
}

#[test]
fn any_run_of_any_mode_plays_out_again_and_seeking_finds_the_same_moments() {
    for (&game, mode) in
        CATALOGUE.iter().flat_map(|game| game.modes.iter().map(move |mode| (game, mode)))
    {
        let spec = in_mode(game.id, mode.name).with_players(1, usize::from(!mode.is_solo()));
        let mut desk = Desk::new(Start::Play(spec));
        let mut rng = Rng::new(5);
        for _ in 0..60 {
            desk.keys(&[rng.pick(&[UP, LEFT, RIGHT, "x", "w", "d"])]).wait(rng.below(600).into());
        }
        let Some(replay) = desk.console.replay() else {
            assert_eq!(mode.name, "arena");
            continue;
        };
        let mut playback = Playback::new(verified(&replay.to_bytes()));
        let mut digest_at = |tick| {
            playback.seek(tick, &mut Vec::new());
            let Picture::Run(run) = playback.picture() else { panic!("it is under today's rules") };
            run.digest()
        };
        let in_order = Vec::from_iter((0..=replay.summary.ticks).map(&mut digest_at));
        for tick in [(); 20].map(|()| rng.below(replay.summary.ticks)) {
            assert_eq!(digest_at(tick), in_order[tick as usize], "{} {}", game.id, mode.name);
        }
    }
}

#[test]
fn check_verifies_a_replay_and_refuses_one_that_is_cut_changed_foreign_or_too_large() {
    let file = recorded("onslaught", 20);
    let replay = Replay::from_bytes(&file).unwrap();
    let (ok, text) = check(&file);
    assert!(
        ok && text.contains(&format!(
            "verified, Onslaught from level 1 in 0:20: score {} ",
            replay.summary.score()
        )),
        "{text}"
    );
    let forged = |change: fn(&mut Replay)| {
        let mut replay = replay.clone();
        change(&mut replay);
        replay.to_bytes()
    };
    let mut flipped = file.clone();
    flipped[file.len() / 2] ^= 1;
    for (bytes, error) in [
        (file[..file.len() - 1].to_vec(), ReplayError::Damaged),
        (flipped, ReplayError::Damaged),
        (b"GIF89a".to_vec(), ReplayError::NotAReplay),
        ([&file[..17], &[9], &file[18..]].concat(), ReplayError::Newer),
        (forged(|replay| replay.summary.seats[0].score += 10), ReplayError::Mismatch),
        (forged(|replay| replay.header.seed += 1), ReplayError::Mismatch),
        (forged(|replay| replay.header.day = Some(9)), ReplayError::Mismatch),
        (forged(|replay| replay.summary.ticks = u32::MAX), ReplayError::TooLarge),
        (forged(|replay| replay.log = vec![0; 17 << 20]), ReplayError::Damaged),
    ] {
        assert_eq!(check(&bytes), (false, format!("a.replay: {error}\n")));
    }
    let folder = TempDir::new().unwrap();
    fs::File::create(folder.path().join("a.replay")).unwrap().set_len(1 << 40).unwrap();
    assert!(outcome(halfblock(folder.path(), "replay a.replay")).2.contains("too large"));
}

#[test]
fn a_film_is_what_the_run_looked_like() {
    for game in CATALOGUE {
        let file = recorded(game.id, 12);
        let mut old = Replay::from_bytes(&file).unwrap();
        old.header.version = 0;
        let [run, film] = [file, old.to_bytes()].map(|bytes| {
            let mut desk = Desk::new(Start::Replay(verified(&bytes)));
            desk.keys(&[" ", "9"]).shows("pause 0:10.8/0:12").emulator.cells()
        });
        // A film's HUD calls the player P1, so that it holds no name.
        assert!(run[80..] == film[80..], "{}", game.id);
    }
}

#[test]
fn a_kept_replay_from_other_rules_plays_its_film_with_sound_and_is_not_called_verified() {
    let file = fs::read(OTHER_RULES).unwrap();
    let replay = verified(&file);
    assert!(replay.plays_its_film() && replay.replay.header.version != game("snake").version);
    let mut desk = Desk::new(Start::Replay(replay));
    let first = desk.shows("FRUIT 0/").emulator.cells();
    assert!(desk.wait(5000).hides("FRUIT 0/").emulator.cells() != first);
    assert!(
        desk.signals
            .iter()
            .any(|signal| matches!(signal, halfblock::console::Signal::Effect { .. }))
    );
    assert!(check(&file).1.contains("not verified"));
}

#[test]
fn the_viewer_pauses_steps_changes_speed_and_seeks() {
    let mut desk = Desk::new(Start::Replay(verified(&recorded("specbong", 40))));
    desk.wait(1000).shows("1x    0:01.0").keys(&[" ", "0"]).wait(900).shows("pause 0:00.0");
    desk.keys(&[RIGHT; 10])
        .shows("0:00.2")
        .keys(&[LEFT; 5])
        .shows("0:00.1")
        .keys(&["5"])
        .shows("0:20.0");
    desk.keys(&[UP; 4]).keys(&["0", " "]).wait(1880).shows("8x    0:16.");
    desk.keys(&[DOWN; 9])
        .keys(&[" ", "0", " "])
        .wait(4000)
        .shows("0.25x 0:01.0")
        .keys(&[RIGHT])
        .shows("0:06.0");
    assert!(desk.keys(&[ESC]).has_quit);
}

#[test]
fn a_run_is_written_at_the_end_and_converted() {
    let folder = TempDir::new().unwrap();
    let mut term = Term::start(halfblock(folder.path(), "play onslaught --record run.replay"));
    term.scoring().send(CTRL_C);
    assert!(term.wait_restored().success());
    let row = &scores(folder.path())[0];
    assert!(
        outcome(halfblock(folder.path(), "check run.replay"))
            .1
            .contains(&format!("score {} ", row["score"]))
    );
    for (source, out) in
        [("run.replay", "a.gif"), ("last", "a.cast"), (row["replay"].as_str().unwrap(), "a.png")]
    {
        assert!(
            outcome(halfblock(folder.path(), &format!("replay {source} --hz 17 --out {out}"))).0
        );
        assert!(fs::metadata(folder.path().join(out)).unwrap().len() > 2000);
    }
    assert!(fs::read_to_string(folder.path().join("a.cast")).unwrap().contains("tester"));
    let term = Term::start(halfblock(folder.path(), "replay last"));
    term.expect("speed").send("f").expect("Saved to");
    assert!(folder.path().join("replays/onslaught-1.replay").exists());
}

#[test]
fn a_server_plays_a_replay_to_a_terminal_and_sends_it_as_a_file_without_one() {
    let server = Server::start("");
    server.visit("~ann", "play onslaught").scoring().send(CTRL_C).expect_no("♥");
    let id =
        eventually(|| Some(scores(server.folder.path()).first()?["replay"].as_str()?.to_owned()))
            .unwrap();
    server
        .visit("bob", &format!("replay {id}"))
        .expect("~ann")
        .expect("1x")
        .send("f")
        .expect(&format!("replay {id} >"));
    let file = server.ssh("bob", "", &format!("replay {id}")).output().unwrap().stdout;
    assert!(
        check(&file).1.contains("verified, Onslaught")
            && !Replay::from_bytes(&file).unwrap().film.0.is_empty()
    );
    assert!(outcome(server.ssh("bob", "", "replay 0000000000000000")).2.contains("no such replay"));
}

#[test]
fn a_server_films_a_last_run_only_when_it_stops() {
    let mut server = Server::start("");
    // A run from a later level that clears none is on no board.
    server
        .visit("ann", "play onslaught --level 2")
        .playing()
        .expect("♥")
        .moving(5)
        .send(CTRL_C)
        .expect_no("♥");
    let database = Database::open(&Store::file_in(server.folder.path())).unwrap();
    let unfilmed = |wait| database.unfilmed_replays(CATALOGUE, wait, 0).unwrap();
    let id = eventually(|| unfilmed(Time::ZERO).pop()).unwrap();
    assert_eq!(unfilmed(FilmPolicy::for_server(1).last_run_wait), []);
    assert!(server.stop(rustix::process::Signal::TERM).success());
    assert!(database.replay(id).unwrap().unwrap().film_length > 0);
}

#[test]
fn a_start_and_a_stop_film_what_a_crash_has_left_open() {
    let mut server = Server::start("");
    let ann = server.visit("ann", "play onslaught --level 2");
    ann.playing().expect("♥").moving(5);
    let database = Database::open(&Store::file_in(server.folder.path())).unwrap();
    let any_unfilmed =
        || database.unfilmed_replays(CATALOGUE, Time::ZERO, u32::MAX.into()).unwrap().pop();
    let id = eventually(any_unfilmed).unwrap();
    server.stop(rustix::process::Signal::KILL);
    // The store keeps times in whole seconds.
    std::thread::sleep(Time::from_secs(1));
    let mut server = Server::start_in(server.take_folder(), "");
    assert!(server.stop(rustix::process::Signal::TERM).success());
    assert!(database.replay(id).unwrap().unwrap().film_length > 0);
}

#[test]
fn an_unfinished_run_outlasts_a_servers_restart() {
    let mut server = Server::start("");
    let ann = server.visit("ann", "play onslaught");
    ann.scoring();
    server.stop(rustix::process::Signal::TERM);
    let server = Server::start_in(server.take_folder(), "");
    server.visit("bob", "play onslaught --continue").expect("no unfinished run");
    let ann = server.visit("ann", "");
    ann.expect("Continue")
        .send(&[DOWN; 4].concat())
        .send("\r")
        .expect("Paused")
        .expect_no("000000");
}

#[test]
fn a_title_card_opens_on_the_run_that_play_would_replace() {
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("snake"), 0, 1)));
    desk.wait(40_000).hides("000000").keys(&["p"]);
    let mut desk = desk.again(Start::Menu);
    desk.wait(100).choose("Snake").shows("replaces your unfinished run");
    assert!(desk.selected().starts_with("Continue"), "{}", desk.text());
    desk.keys(&["\r"]).wait(100).shows("Paused").hides("000000");
}

#[test]
fn a_continued_run_is_one_run() {
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("snake"), 0, 1)));
    let hud =
        |desk: &mut Desk| desk.shows("Paused").text().lines().next().unwrap()[..40].to_owned();
    let before = hud(desk.wait(40_000).hides("000000").keys(&["p"]));
    let mut desk = desk.again(Start::Menu);
    assert_eq!(hud(desk.wait(100).choose("Continue")), before);
    let replay = desk.keys(&["p"]).wait(20_000).console.replay().unwrap();
    assert!(replay.verify(CATALOGUE).unwrap().unwrap().clock() > 2900 && desk.scores().len() == 1);
}

#[test]
fn a_run_that_is_continued_twice_goes_on_at_one_terminal_alone() {
    let folder = TempDir::new().unwrap();
    let start = |line| Term::start(halfblock(folder.path(), line));
    let mut first = start("play onslaught");
    first.scoring().send(CTRL_C);
    first.wait();
    let one = start("play onslaught --continue");
    one.expect("Paused").send("p").send(LEFT);
    let other = start("play onslaught --continue");
    other.expect("Paused").send("p").send(RIGHT);
    one.expect("has moved to your other terminal");
    other.moving(400).expect_no("Top tens").send(CTRL_C).expect_no("♥");
    assert!(outcome(halfblock(folder.path(), "replay last --out a.replay")).0);
    assert!(outcome(halfblock(folder.path(), "check a.replay")).1.contains("verified, Onslaught"));
    assert_eq!(scores(folder.path()).len(), 1);
}

#[test]
fn another_kind_of_run_leaves_the_campaign_to_be_continued_and_continuing_earns_nothing_twice() {
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("snake"), 0, 1)));
    desk.wait(40_000).hides("000000");
    let mut desk = desk.again(Start::Play(RunSpec::new(game("snake"), 5, 1)));
    desk.wait(3000).config.epoch = halfblock::time::Time::from_secs(30 * 86_400);
    let mut desk = desk.again(Start::Menu);
    desk.choose("Snake")
        .shows("The Glutton, ")
        .shows("First Bite, ")
        .keys(&["\r"])
        .shows("L1")
        .shows("Paused");
    let desk = desk.again(Start::Menu);
    let board =
        Board { week: halfblock::time::week_of(30), ..RunSpec::new(game("snake"), 0, 1).board() };
    assert_eq!((desk.scores().len(), desk.top(board).len()), (1, 0));
}
