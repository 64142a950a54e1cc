//! Boards that can be trusted, and what a player gets from them: medals, ghosts and a streak.

use crate::harness::{DOWN, Desk, ESC, RIGHT, Term, UP, game, halfblock};
use crate::menus::snake;
use crate::store::{entry, scores};
use halfblock::CATALOGUE;
use halfblock::console::{Start, Visit};
use halfblock::machine::Rng;
use halfblock::records::{Batch, Board, Entry, Identity, Part, ReplayId};
use halfblock::replay::{Claim, Flaw, Referee, Tape};
use halfblock::run::{Phase, Run, RunSpec, Source};
use halfblock::store::Database;
use halfblock::time::{Time, week_of};
use std::collections::BTreeMap;

const DAY: u64 = 86_400;

fn save(database: &mut Database, batch: Batch) {
    database.save(&[(Identity::Local, batch)].into()).unwrap();
}

/// The pilot's way through the first level of `spec`, claimed for the player.
fn pilots_claim(spec: RunSpec) -> Claim {
    let (mut run, mut pilot) = (Run::new(spec.clone()), Source::pilot(None));
    let mut tape = Tape::new(&run, Vec::new());
    while matches!(run.phase(), Phase::Ready(_) | Phase::Playing) {
        let pads = [pilot.pad(&run, halfblock::machine::Seat::FIRST, Time::ZERO)];
        run.tick(&pads);
        tape.tick(&pads, &run);
    }
    let (game, tape, [header, summary]) =
        (spec.cartridge.id.into(), tape.seal(&run).unwrap().into(), Default::default());
    let part = Part {
        id: ReplayId(7),
        game,
        version: 1,
        header,
        summary,
        from: 0,
        tape,
        slot: Some("campaign".into()),
        is_unfinished: false,
        is_closed: true,
    };
    Claim {
        part,
        referee: Some(Referee::new(spec, (0, 0))),
        name: "player".into(),
        initials: "PLA".into(),
        at: 0,
    }
}

fn after_clearing(spec: RunSpec) -> Database {
    let (mut database, mut batch) = (Database::in_memory(), Batch::default());
    pilots_claim(spec).settle(&mut batch).unwrap();
    save(&mut database, batch);
    database
}

#[test]
fn ranks_and_neighbours_are_those_of_a_plain_sort_with_one_row_a_name() {
    for seed in 0..8 {
        let (mut rng, mut database, mut bests) =
            (Rng::new(seed), Database::in_memory(), BTreeMap::new());
        let most = rng.pick(&[3, 100, 100_000]);
        for order in 0..rng.between(1, 900) as u32 {
            let (name, score) = (format!("p{}", rng.below(500)), 1 + rng.below(most));
            let best = bests.entry(name.clone()).or_insert((0, order));
            *best = if score > best.0 { (score, order) } else { *best };
            save(
                &mut database,
                Batch { entries: vec![Entry { name, score, ..entry(order) }], ..Batch::default() },
            );
        }
        let mut sorted = Vec::from_iter(bests);
        sorted.sort_by_key(|(_, (score, order))| (u32::MAX - score, *order));
        for own in (0..sorted.len()).step_by(7) {
            let shown = (0..sorted.len()).filter(|&at| at < 10 || at.abs_diff(own) <= 2);
            let rank =
                |at: usize| 1 + sorted.iter().filter(|it| it.1.0 > sorted[at].1.0).count() as u32;
            let standings = database.standings(entry(0).board, &sorted[own].0).unwrap();
            let rows = standings.rows.iter().map(|it| (it.rank, &it.name));
            assert!(rows.eq(shown.map(|at| (rank(at), &sorted[at].0))), "seed {seed}, row {own}");
            assert_eq!(standings.count as usize, sorted.len());
        }
    }
}

#[test]
fn this_week_has_a_board_of_its_own_and_the_page_shows_a_rank_far_down() {
    let mut database = Database::in_memory();
    let mut entries = Vec::from_iter((2..=400).map(entry));
    entries.push(Entry { name: "player".into(), at: 100 * DAY, ..entry(1) });
    save(&mut database, Batch { entries, ..Batch::default() });
    assert_eq!(database.top(&Board { week: week_of(100), ..entry(0).board }, 10).unwrap().len(), 1);
    assert_eq!([3, 4, 10, 11].map(week_of), [1, 2, 2, 3], "1970-01-05 was a Monday");
    let mut desk = Desk::at(
        Visit { epoch: Time::from_secs(100 * DAY), ..Desk::visit() },
        Start::Menu,
        database,
    );
    desk.choose("Top tens").shows("400 on this board").shows(" 398 ").shows(" 400♦");
    desk.keys(&[DOWN, DOWN, RIGHT]).shows("this week").shows("   1♦").hides("398");
}

#[test]
fn ten_runs_make_one_row_whose_replay_plays() {
    let mut desk = Desk::new(Start::Play(snake()));
    for _ in 0..10 {
        desk.wait_for("Play again").wait(1000).keys(&[" "]);
    }
    assert_eq!(desk.scores().len(), 1);
    let best = format!("{:06}", desk.scores()[0].score);
    let mut desk = desk.again(Start::Menu);
    desk.choose("Top tens")
        .keys(&[DOWN, DOWN, DOWN, "\r"])
        .shows("replay")
        .wait_for("pause 0")
        .shows(&best);
    desk.keys(&[ESC]).shows("top ten");
}

#[test]
fn a_run_from_a_later_level_is_on_that_levels_boards_alone() {
    for (level, whole) in [(0, true), (9, false)] {
        let spec = RunSpec::new(game("snake"), level, 1);
        let database = after_clearing(spec.clone());
        let [time, score] = spec.level_boards(level);
        let rows = [spec.board(), time, score].map(|board| database.top(&board, 10).unwrap().len());
        assert_eq!(rows, [usize::from(whole), 1, 1]);
    }
}

#[test]
fn a_run_that_does_not_play_out_again_earns_nothing() {
    let spec = RunSpec::new(game("onslaught"), 0, 1);
    let claim = Claim {
        referee: Some(Referee::new(RunSpec { seed: 2, ..spec.clone() }, (0, 0))),
        ..pilots_claim(spec)
    };
    let mut batch = Batch::default();
    assert_eq!((claim.settle(&mut batch), batch.entries), (Err(Flaw::Untrue), Vec::new()));
}

#[test]
fn a_chosen_seed_or_debug_keys_make_practice_and_the_player_is_told_at_once() {
    let folder = tempfile::TempDir::new().unwrap();
    Term::start(halfblock(folder.path(), "play raybox --debug"))
        .expect("practice, and not ranked: it has debug keys");
    let mut term = Term::start(halfblock(folder.path(), "play onslaught --seed 4"));
    term.expect("its seed was chosen").scoring().send("\x03");
    term.wait();
    assert!(scores(folder.path()).is_empty());
}

#[test]
fn stepping_by_pauses_makes_practice_after_a_warning_and_ordinary_pauses_do_not() {
    for (between, is_ranked) in [(1300, true), (0, false)] {
        let mut desk = Desk::new(Start::Play(RunSpec::new(game("snake"), 0, 1)));
        desk.wait(2600);
        for pause in 1..=8 {
            desk.wait(between).keys(&["p"]).wait(500).keys(&["p"]);
            assert!(
                is_ranked || pause != 5 || desk.text().contains("One more pause"),
                "{}",
                desk.text()
            );
        }
        assert_eq!(desk.text().contains("stepped through"), !is_ranked);
        assert_eq!(desk.wait(60_000).hides("000000").scores().len(), usize::from(is_ranked));
    }
}

#[test]
fn the_picker_shows_each_levels_best_time_and_medal() {
    let spec = RunSpec::new(game("specbong"), 1, 0);
    let mut desk = Desk::at(Desk::visit(), Start::Menu, after_clearing(spec));
    desk.choose("SpecBong").choose("Level").keys(&[RIGHT]).shows("silver");
    assert_eq!(desk.text().matches("♦ gold 0:").count(), 2, "{}", desk.text());
    desk.keys(&["b"]).shows(": time").shows("1♦ PLA").keys(&[ESC, DOWN, UP, "\r"]).shows("2/16");
}

#[test]
fn the_ghost_of_a_best_run_is_raced_unless_it_is_turned_off() {
    for &game in CATALOGUE.iter().filter(|game| game.id != "snake") {
        let spec = RunSpec::new(game, 0, 1);
        let race = |ghost| {
            let mut visit = Desk::visit();
            visit.profile.settings.ghost = ghost;
            let mut desk = Desk::at(visit, Start::Play(spec.clone()), after_clearing(spec.clone()));
            let pictures =
                Vec::from_iter((0..40).map(|_| desk.wait(150).emulator.cells().split_off(80)));
            (0..30)
                .for_each(|_| _ = desk.keys(&[if game.id == "raybox" { UP } else { RIGHT }, "x"]));
            (pictures, desk.text().lines().next().unwrap().contains("s  "))
        };
        use halfblock::records::GhostChoice::*;
        let [mine, leader, off] = [Mine, Leader, Off].map(race);
        assert!(mine == leader && mine.0 != off.0 && mine.1 && !off.1, "{}", game.id);
    }
}

#[test]
fn the_daily_challenge_is_the_same_for_all_and_has_a_board_and_a_streak() {
    let on_day = |day: u64, entropy, database| {
        let mut desk = Desk::at(
            Visit { epoch: Time::from_secs(day * DAY + 5), entropy, ..Desk::visit() },
            Start::Menu,
            database,
        );
        desk.choose("Onslaught");
        desk
    };
    let [one, other, next] = [(9, 1), (9, 2), (10, 1)].map(|(day, entropy)| {
        on_day(day, entropy, Database::in_memory())
            .choose("Daily challenge")
            .wait(9000)
            .emulator
            .cells()
    });
    assert!(one == other && one != next);
    let mut database = Database::in_memory();
    for day in [5, 7, 8] {
        let mut batch = Batch::default();
        let mut claim = pilots_claim(RunSpec::daily(game("onslaught"), day).unwrap());
        claim.part.id = ReplayId(day.into());
        claim.settle(&mut batch).unwrap();
        assert_eq!(batch.entries[0].board.name, format!("daily-1970-01-0{}", day + 1));
        save(&mut database, batch);
    }
    let mut desk = on_day(9, 1, database);
    desk.shows("2 in a row");
    on_day(10, 1, desk.database).hides("in a row");
}
