//! The daily challenge.

use super::is_won;
use crate::games::CATALOGUE;
use crate::machine::{Cartridge, Daily, Level, Setup};
use crate::run::{Demo, RunSpec};
use std::collections::BTreeSet;

fn challenge(game: &Cartridge, day: u32) -> (Daily, Level) {
    let daily = game.daily(day).unwrap();
    let level = Level::parse(&daily.text).unwrap();
    (daily, level)
}

#[test]
fn the_pilot_wins_every_daily_challenge_that_can_come() {
    let mut lost = Vec::new();
    for game in CATALOGUE {
        for day in 0..Daily::CYCLE {
            let (daily, level) = challenge(game, day);
            let what = format!("{} day {day}: {} on {}", game.id, daily.twist.name, level.name());
            let mut setup = Setup::solo(daily.seed);
            setup.stats[0].lives = daily.lives;
            let start =
                game.start(&level, &setup).unwrap_or_else(|fault| panic!("{what}: {fault}"));
            assert!(start.obstacles(&level).is_empty(), "{what}");
            if !is_won(Demo::without_show(RunSpec::daily(game, day).unwrap()), |_| {}) {
                lost.push(what);
            }
        }
    }
    assert!(lost.is_empty(), "add these days to their twists' `rerolls`: {lost:#?}");
}

#[test]
fn the_challenges_go_round_and_no_day_is_like_the_last() {
    for game in CATALOGUE {
        let mut names = BTreeSet::new();
        for day in 0..Daily::CYCLE {
            let [(today, level), (tomorrow, next)] = [day, day + 1].map(|day| challenge(game, day));
            assert_ne!(today.twist.name, tomorrow.twist.name, "{} day {day}", game.id);
            assert_ne!(level.name(), next.name(), "{} day {day}", game.id);
            assert_ne!(today.seed, tomorrow.seed);
            let later = game.daily(day + 57 * Daily::CYCLE).unwrap();
            assert_eq!((&later.text, later.seed), (&today.text, today.seed));
            names.insert(level.name().to_owned());
        }
        assert!(names.len() >= 8, "{}: {names:?}", game.id);
        assert!(game.daily(u32::MAX).is_some());
    }
}

#[test]
fn a_twist_changes_its_level_and_says_how() {
    for game in CATALOGUE {
        assert!(game.twists.len() >= 5, "{}", game.id);
        for day in 0..Daily::CYCLE {
            let (Daily { twist, lives, .. }, level) = challenge(game, day);
            let plain = game
                .levels
                .iter()
                .find(|built_in| built_in.name() == level.name())
                .unwrap()
                .level();
            assert!(level.hint() == twist.about && twist.about.len() <= 60, "{}", twist.about);
            let keys = game.schema.keys.iter().any(|key| key.text(&level) != key.text(&plain));
            let changed = keys || lives == 1 || !level.tiles().eq(plain.tiles());
            assert!(changed, "{} on {}", twist.name, level.name());
        }
    }
}
