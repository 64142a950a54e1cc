//! Boards that can be trusted, and what a player gets from them: medals, ghosts and a streak.

use crate::harness::{DOWN, Desk, ESC, LEFT, RIGHT, Term, UP, game, halfblock, rows};
use crate::menus::snake;
use crate::store::{entry, scores};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Start};
use halfblock::machine::{Rng, Seat};
use halfblock::records::{Assist, Board, BoardEntry, Identity, ReplayId};
use halfblock::replay::{Recording, Summary, UnverifiedSave};
use halfblock::run::{Phase, Playable, Run, RunChange, RunSpec, SeatPilot, ShownRun};
use halfblock::store::{Change, Database};
use halfblock::time::{Time, week_of};
use std::collections::BTreeMap;

const DAY: u64 = 86_400;

/// The pilot's way through the first level of `spec`, as the local player's run `id`. Its recording
/// believes that it began as `recorded_as`.
fn pilots_save(spec: RunSpec, recorded_as: RunSpec, id: ReplayId) -> UnverifiedSave {
    let mut run = ShownRun::new(spec);
    let mut recording = Recording::start(&Run::new(recorded_as), id).unwrap();
    let mut pilot = SeatPilot::default();
    while matches!(run.phase(), Phase::Loading | Phase::Ready(_) | Phase::Playing) {
        let pads = [pilot.pad(&run, Seat::FIRST)];
        run.tick(&pads);
        recording.add_tick(&pads, &run);
    }
    let mut unverified =
        recording.save(&run, Summary::of(&run, |_| "player".into(), 0), true).unwrap();
    unverified.save.player = Identity::Local;
    unverified.save.initials = Some("PLA".into());
    unverified
}

fn save_pilots_run(database: &mut Database, spec: RunSpec, id: ReplayId) {
    let save = pilots_save(spec.clone(), spec, id).verify().unwrap();
    database.save([&Change::Run(save.into())]).unwrap();
}

pub fn after_clearing(spec: RunSpec) -> Database {
    let mut database = Database::in_memory();
    save_pilots_run(&mut database, spec, ReplayId(7));
    database
}

#[test]
fn ranks_and_neighbours_are_those_of_a_plain_sort_with_one_row_a_name() {
    for seed in 0..8 {
        let mut rng = Rng::new(seed);
        let mut database = Database::in_memory();
        let mut bests = BTreeMap::new();
        let most = rng.pick(&[3, 100, 100_000]);
        for order in 0..rng.between(1, 900) as u32 {
            let name = format!("p{}", rng.below(500));
            let score = 1 + rng.below(most);
            let best = bests.entry(name.clone()).or_insert((0, order));
            *best = if score > best.0 { (score, order) } else { *best };
            database.save([&rows(vec![BoardEntry { name, score, ..entry(order) }])]).unwrap();
        }
        let mut sorted = Vec::from_iter(bests);
        sorted.sort_by_key(|(_, (score, order))| (u32::MAX - score, *order));
        for own in (0..sorted.len()).step_by(7) {
            let shown = (0..sorted.len()).filter(|&at| at < 10 || at.abs_diff(own) <= 2);
            let rank = |at: usize| {
                1 + sorted.iter().filter(|other| other.1.0 > sorted[at].1.0).count() as u32
            };
            let standings = database.standings(entry(0).board, &sorted[own].0).unwrap();
            let rows = standings.rows.iter().map(|row| (row.rank, &row.name));
            assert!(rows.eq(shown.map(|at| (rank(at), &sorted[at].0))), "seed {seed}, row {own}");
            assert_eq!(standings.count as usize, sorted.len());
        }
    }
}

#[test]
fn this_week_has_a_board_of_its_own_and_the_page_shows_a_rank_far_down() {
    let mut database = Database::in_memory();
    let mut entries = Vec::from_iter((2..=400).map(entry));
    entries.push(BoardEntry { name: "player".into(), at: 100 * DAY, ..entry(1) });
    database.save([&rows(entries)]).unwrap();
    assert_eq!(database.top(&Board { week: week_of(100), ..entry(0).board }, 10).unwrap().len(), 1);
    assert_eq!([3, 4, 10, 11].map(week_of), [1, 2, 2, 3], "1970-01-05 was a Monday");
    let mut desk = Desk::with_database(
        ConsoleConfig { epoch: Time::from_secs(100 * DAY), ..Desk::config() },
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
        .keys(&[DOWN, DOWN, DOWN, DOWN, "\r"])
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
        let boards = spec.level_boards(level);
        let rows = [spec.board(), boards.time, boards.score]
            .map(|board| database.top(&board, 10).unwrap().len());
        assert_eq!(rows, [usize::from(whole), 1, 1]);
    }
}

#[test]
fn a_run_that_does_not_play_out_again_earns_nothing() {
    let spec = RunSpec::new(game("onslaught"), 0, 1);
    assert!(pilots_save(spec.clone(), RunSpec { seed: 2, ..spec }, ReplayId(7)).verify().is_none());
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
    let mut desk = Desk::with_database(Desk::config(), Start::Menu, after_clearing(spec));
    desk.choose("SpecBong").choose("Level").keys(&[RIGHT]).shows("silver");
    assert_eq!(desk.text().matches("♦ gold 0:").count(), 2, "{}", desk.text());
    desk.keys(&["b"]).shows(": time").shows("1♦ PLA").keys(&[ESC, DOWN, UP, "\r"]).shows("2/16");
}

#[test]
fn a_run_that_is_assisted_before_its_first_move_leaves_no_ghost() {
    let spec = RunSpec::new(game("onslaught"), 0, 1);
    let ghosts_left = |assist| {
        let mut run = ShownRun::new(spec.clone());
        let mut recording = Recording::start(&run, ReplayId(1)).unwrap();
        run.apply(RunChange::Assist(assist));
        recording.add_change(RunChange::Assist(assist));
        let mut pilot = SeatPilot::default();
        while matches!(run.phase(), Phase::Ready(_) | Phase::Playing) {
            let pads = [pilot.pad(&run, Seat::FIRST)];
            run.tick(&pads);
            recording.add_tick(&pads, &run);
        }
        let summary = Summary::of(&run, |_| "ann".into(), 0);
        recording.save(&run, summary, true).unwrap().verify().unwrap().ghosts.len()
    };
    assert_eq!([Assist::NONE, Assist { speed: 50, ..Assist::NONE }].map(ghosts_left), [1, 0]);
}

#[test]
fn the_ghost_of_a_best_run_is_raced_unless_it_is_turned_off() {
    for &game in CATALOGUE {
        let spec = RunSpec::new(game, 0, 1);
        let race = |ghost| {
            let mut config = Desk::config();
            config.profile.settings.ghost = ghost;
            let mut desk = Desk::with_database(
                config,
                Start::Play(spec.clone()),
                after_clearing(spec.clone()),
            );
            let pictures =
                Vec::from_iter((0..40).map(|_| desk.wait(150).emulator.cells().split_off(80)));
            for round in 0..30 {
                match game.id {
                    "raybox" => desk.keys(&[UP, "x"]),
                    // It sweeps the board, so that it meets a meal.
                    "snake" => desk.keys(&[DOWN, [LEFT, RIGHT][round % 2]]).wait(1500),
                    _ => desk.keys(&[RIGHT, "x"]),
                };
            }
            (pictures, desk.text().lines().next().unwrap().contains("s  "))
        };
        use halfblock::records::GhostChoice::*;
        let [mine, leader, off] = [Mine, Leader, Off].map(race);
        assert!(mine == leader && mine.0 != off.0 && mine.1 && !off.1, "{}", game.id);
    }
}

#[test]
fn the_daily_challenge_is_the_same_for_all_and_has_a_board_and_a_streak() {
    let on_day = |day: u64, entropy| ConsoleConfig {
        epoch: Time::from_secs(day * DAY + 5),
        entropy,
        ..Desk::config()
    };
    let [one, other, next] = [(9, 1), (9, 2), (10, 1)].map(|(day, entropy)| {
        Desk::with(on_day(day, entropy), Start::Menu)
            .choose("Onslaught")
            .choose("Daily challenge")
            .wait(9000)
            .emulator
            .cells()
    });
    assert!(one == other && one != next);
    let mut database = Database::in_memory();
    for day in [5, 7, 8] {
        save_pilots_run(
            &mut database,
            RunSpec::daily(game("onslaught"), day).unwrap(),
            ReplayId(day.into()),
        );
    }
    assert!(
        database
            .boards_of("onslaught")
            .unwrap()
            .iter()
            .any(|board| board.name == "daily-1970-01-09")
    );
    let mut desk = Desk::with_database(on_day(9, 1), Start::Menu, database);
    desk.choose("Onslaught").shows("2 days in a row");
    desk.config = on_day(10, 1);
    desk.again(Start::Menu).choose("Onslaught").hides("in a row");
}
