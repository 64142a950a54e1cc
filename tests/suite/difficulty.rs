//! That the games ask for decisions, and that their levels come in order of difficulty.

use halfblock::CATALOGUE;
use halfblock::machine::{Cartridge, TICKS_PER_SECOND};
use halfblock::run::{LazyPlayer, Medal, RunSpec, Trial};

/// Those that `GAME` names, or all.
fn chosen_games() -> impl Iterator<Item = &'static Cartridge> {
    let chosen = std::env::var("GAME").ok();
    CATALOGUE.iter().copied().filter(move |game| chosen.as_ref().is_none_or(|id| id == game.id))
}

/// The number in this environment variable, or `default`.
fn number_from_env(name: &str, default: u32) -> u32 {
    std::env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// Each player tries each level on one seed. For more, from another start:
/// `SEEDS=20 FIRST_SEED=1000 GAME=onslaught cargo test --test suite no_lazy`
#[test]
fn no_lazy_player_earns_silver_or_clears_any_level_but_the_first() {
    let seeds_each = number_from_env("SEEDS", 1) as usize;
    let first_seed = u64::from(number_from_env("FIRST_SEED", 0));
    let mut wins = Vec::new();
    for game in chosen_games() {
        let players = LazyPlayer::all(game.actions).repeat(seeds_each);
        for level in 0..game.levels.len() {
            for (seed, player) in (first_seed..).zip(&players) {
                let spec = RunSpec::new(game, level, seed);
                let times = spec.medal_times(level).unwrap();
                let Trial { won, time, .. } = player.play(spec);
                if won && (level > 0 || times.medal(time) > Medal::Bronze) {
                    wins.push(format!(
                        "{} level {}, seed {seed}: {player:?} in {time}",
                        game.id,
                        level + 1
                    ));
                }
            }
        }
    }
    assert!(wins.is_empty(), "{}", wins.join("\n"));
}

/// `SEEDS=20 GAME=snake cargo test --test suite how_hard -- --ignored --nocapture`
#[test]
#[ignore = "it is a measurement, and takes minutes"]
fn how_hard_each_level_is_for_a_pilot_that_makes_mistakes() {
    let seeds = number_from_env("SEEDS", 10);
    for game in chosen_games() {
        println!("| {} | level | won | deaths | seconds |", game.title);
        let mut deaths_by_level = Vec::new();
        for level in 0..game.levels.len() {
            let play =
                |seed: u32| Trial::play_with_mistakes(RunSpec::new(game, level, seed.into()));
            let trials = Vec::from_iter((0..seeds).filter_map(play));
            let mean = |of: fn(&Trial) -> u32| {
                f64::from(trials.iter().map(of).sum::<u32>()) / f64::from(seeds)
            };
            deaths_by_level.push(mean(|trial| trial.deaths));
            println!(
                "| {} | {} | {:.0}% | {:.2} | {:.0} |",
                level + 1,
                game.levels[level].name(),
                100.0 * mean(|trial| trial.won.into()),
                mean(|trial| trial.deaths),
                mean(|trial| trial.time) / f64::from(TICKS_PER_SECOND),
            );
        }
        let thirds = deaths_by_level.chunks(game.levels.len().div_ceil(3));
        let means =
            Vec::from_iter(thirds.map(|third| third.iter().sum::<f64>() / third.len() as f64));
        assert!(means.is_sorted(), "{}: the deaths in each third are {means:.2?}", game.id);
    }
}
