//! What every game's campaign has: fair levels, lessons, an ending and assists.

use crate::harness::{Desk, ESC, RIGHT, assert_kept, game};
use halfblock::CATALOGUE;
use halfblock::console::Start;
use halfblock::machine::{BuiltIn, Frame, Outcome, Seat, TICKS_PER_SECOND, View};
use halfblock::records::Assist;
use halfblock::run::{Demo, Phase, RunSpec, Trial};

#[test]
fn the_plain_keys_pilot_wins_every_level_and_medals_follow_from_its_times() {
    for &game in CATALOGUE {
        let par = |(level, built_in): (usize, &BuiltIn)| {
            let spec = RunSpec::new(game, level, 0);
            let trial = Trial::play(spec.clone(), 0).unwrap();
            assert!(trial.won, "{} level {}: {trial:?}", game.id, level + 1);
            let par = Trial::par(&spec, || false).unwrap();
            format!("{} {} {}\n", built_in.id, par.time, par.score)
        };
        let mut pars = String::from_iter(game.levels.iter().enumerate().map(par));
        let solo_modes = game.modes.iter().filter(|mode| mode.is_solo());
        let whole_runs = solo_modes.map(|mode| RunSpec::new(game, 0, 1).in_mode(mode));
        pars.extend(whole_runs.chain(RunSpec::expedition(game, 1)).map(par_of_whole_run));
        assert_kept(&format!("levels/{}/pars", game.id), &pars);
    }
}

/// The line of `pars` for what the pilot scores in ten minutes, or by the run's end.
fn par_of_whole_run(spec: RunSpec) -> String {
    let name = spec.board_name();
    let mut demo = Demo::without_show(spec);
    while !demo.run.is_over() && demo.run.clock() < 600 * TICKS_PER_SECOND {
        demo.tick();
    }
    format!("{name} {} {}\n", demo.run.clock(), demo.run.stats(Seat::FIRST).score)
}

#[test]
fn the_last_level_is_followed_by_an_ending_that_moves() {
    for &game in CATALOGUE {
        let assist = Assist { endless_lives: true, ..Assist::NONE };
        let mut demo =
            Demo::new(RunSpec { assist, ..RunSpec::new(game, game.levels.len() - 1, 1) });
        let mut pictures = Vec::new();
        for _ in 0..60_000 {
            if let Phase::Ending(50 | 250) = demo.run.phase() {
                pictures.push(Frame::default());
                demo.run.draw(&View::new(View::STANDARD), pictures.last_mut().unwrap());
            }
            demo.tick();
        }
        assert!(pictures.len() == 2 && pictures[0] != pictures[1], "{}", game.id);
        assert_eq!(demo.run.phase(), Phase::Over(Outcome::Cleared));
    }
}

#[test]
fn each_game_explains_things_in_one_line_and_the_console_shows_each_once() {
    for &game in CATALOGUE {
        let mut demo = Demo::new(RunSpec::new(game, 0, 1));
        for _ in 0..6000 {
            _ = demo.tick();
        }
        assert!(!demo.run.lessons().is_empty(), "{}", game.id);
        assert!(demo.run.lessons().iter().all(|lesson| lesson.chars().count() <= 76));
    }
    let mut run = halfblock::run::ShownRun::new(RunSpec::new(game("onslaught"), 0, 1));
    for _ in 0..1000 {
        run.tick(&[Default::default()]);
    }
    let lesson = run.lessons()[0];
    let mut desk = Desk::new(Start::Play(run.spec().clone()));
    desk.wait_for(lesson).wait(4500).keys(&[ESC]).choose("Restart");
    for _ in 0..40 {
        _ = desk.wait(500).hides(lesson);
    }
}

#[test]
fn endless_lives_never_run_out_and_slow_play_is_slower() {
    for &game in CATALOGUE {
        let assist = Assist { endless_lives: true, ..Assist::NONE };
        let mut run = halfblock::run::Run::new(RunSpec { assist, ..RunSpec::new(game, 4, 1) });
        for _ in 0..30_000 {
            run.tick(&[Default::default()]);
        }
        assert!(run.phase() != Phase::Over(Outcome::GameOver) && run.stats(Seat::FIRST).lives > 0);
    }
    let seconds_to_lose = |speed| {
        let mut config = Desk::config();
        config.profile.settings.assist.speed = speed;
        let mut desk = Desk::with(config, Start::Play(RunSpec::new(game("snake"), 1, 1)));
        (0..600).position(|_| desk.wait(1000).text().contains("Game over")).unwrap()
    };
    assert!(seconds_to_lose(50) * 2 > seconds_to_lose(100) * 3);
}

#[test]
fn an_assisted_run_is_not_ranked() {
    for (speed, rows) in [(100, 1), (50, 0)] {
        let mut config = Desk::config();
        config.profile.settings.assist.speed = speed;
        let mut desk = Desk::with(config, Start::Play(RunSpec::new(game("onslaught"), 0, 1)));
        for _ in 0..300 {
            _ = desk.keys(&["x", RIGHT]);
        }
        desk.hides("000000").keys(&["\x03"]);
        assert_eq!(desk.scores().len(), rows);
    }
}
