//! Every game's generator and upgrades.

use crate::games::CATALOGUE;
use crate::machine::{Cartridge, Expedition, TICKS_PER_SECOND, Upgrades};
use crate::run::{Demo, LevelAddress, LevelChoice, Rejection, RunSpec, Trial};
use std::collections::BTreeSet;
use std::ops::Range;

fn expeditions() -> impl Iterator<Item = (&'static Cartridge, Expedition)> {
    let wanted = std::env::var("GAME").ok();
    let games = CATALOGUE.iter().filter(move |game| wanted.as_ref().is_none_or(|id| id == game.id));
    games.filter_map(|&game| Some((game, game.expedition?)))
}

/// `SEEDS=100` tries more than `usual`, and `FIRST_SEED` tries others.
fn seeds(usual: u64) -> Range<u64> {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let first = number("FIRST_SEED").unwrap_or(0);
    first..first + number("SEEDS").unwrap_or(usual)
}

/// No game's levels grow any harder from this lap on, counted from 0.
const HARDEST_LAP: usize = 20;

/// Every level of the lap `lap` of each seed, in every game.
fn levels_of_lap(lap: usize, seeds: Range<u64>) -> Vec<LevelAddress> {
    let mut levels = Vec::new();
    for (cartridge, Expedition { length, .. }) in expeditions() {
        for seed in seeds.clone() {
            let depths = lap * length..(lap + 1) * length;
            levels.extend(depths.map(|depth| LevelAddress { cartridge, seed, depth }));
        }
    }
    levels
}

fn describe(address: LevelAddress) -> String {
    format!("{} seed {} depth {}", address.cartridge.id, address.seed, address.depth + 1)
}

fn assert_drafts_start(addresses: Vec<LevelAddress>) {
    for address in addresses {
        // Later attempts are eased, and so come from other parts of a generator.
        let draft = address.draft((address.seed % 4) as u32);
        if let Err(fault) = address.start(&draft) {
            panic!("{}: {fault}\n{draft}", describe(address));
        }
    }
}

fn assert_pilot_wins_an_early_draft(addresses: Vec<LevelAddress>) {
    for address in addresses {
        let is_proven = |attempt| {
            let draft = address.draft(attempt);
            match address.prove(&draft) {
                Err(Rejection::Fault(fault)) => panic!("{}: {fault}\n{draft}", describe(address)),
                Err(Rejection::PilotLost) => false,
                Ok(_) => true,
            }
        };
        assert!((0..8).any(is_proven), "{}", describe(address));
    }
}

#[test]
fn no_draft_of_the_first_lap_has_a_fault() {
    assert_drafts_start(levels_of_lap(0, seeds(24)));
}

#[test]
fn no_draft_of_the_hardest_lap_has_a_fault() {
    assert_drafts_start(levels_of_lap(HARDEST_LAP, seeds(24)));
}

#[test]
fn the_pilot_wins_one_of_the_first_few_drafts_in_the_first_two_laps() {
    for lap in 0..2 {
        assert_pilot_wins_an_early_draft(levels_of_lap(lap, seeds(2)));
    }
}

#[test]
fn the_pilot_wins_one_of_the_first_few_drafts_in_the_hardest_lap() {
    assert_pilot_wins_an_early_draft(levels_of_lap(HARDEST_LAP, seeds(1)));
}

#[test]
fn no_two_levels_are_alike_and_no_name_comes_twice_in_a_lap() {
    for (cartridge, expedition) in expeditions() {
        let mut texts = BTreeSet::new();
        for seed in seeds(30) {
            let mut names = BTreeSet::new();
            for depth in 0..expedition.length {
                let text = LevelAddress { cartridge, seed, depth }.draft(0);
                let name = text.lines().find(|line| line.starts_with("name:")).unwrap();
                assert!(names.insert(name.to_owned()), "{} seed {seed}: {name}", cartridge.id);
                assert!(texts.insert(text), "{} seed {seed} depth {}", cartridge.id, depth + 1);
            }
        }
    }
}

#[test]
fn upgrades_fit_their_card_and_have_letters_of_their_own() {
    for (cartridge, Expedition { upgrades, .. }) in expeditions() {
        assert!((12..=Upgrades::MOST).contains(&upgrades.len()), "{}", cartridge.id);
        assert!(upgrades.iter().filter(|upgrade| upgrade.price.is_some()).count() >= 3);
        let mut letters = BTreeSet::new();
        for upgrade in upgrades {
            let longest_line = upgrade.effect.len().max(upgrade.price.map_or(0, str::len));
            assert!(upgrade.name.len() <= 14 && longest_line <= 56, "{}", upgrade.name);
            assert!(upgrade.letter.is_ascii_graphic() && letters.insert(upgrade.letter));
            assert!(upgrade.lives >= 0 || upgrade.price.is_some(), "{}", upgrade.name);
        }
    }
}

#[test]
fn a_level_can_be_played_and_shown_with_every_upgrade_at_once() {
    for (cartridge, expedition) in expeditions() {
        let upgrades = (0..expedition.upgrades.len()).fold(Upgrades::NONE, Upgrades::with);
        let mut demo =
            Demo::new(RunSpec { upgrades, ..RunSpec::expedition(cartridge, 1).unwrap() });
        for _ in 0..60 * TICKS_PER_SECOND {
            demo.tick();
        }
        assert!(demo.run.stats(crate::machine::Seat::FIRST).score > 0, "{}", cartridge.id);
    }
}

/// Means for one level, of a pilot that makes a person's mistakes.
#[derive(Clone, Copy, Debug, Default)]
struct Means {
    deaths: f64,
    seconds: f64,
    score: f64,
}

fn means_with(upgrades: Upgrades, levels: &[RunSpec]) -> Means {
    let mut means = Means::default();
    let count = levels.len() as f64;
    for level in levels {
        let trial = Trial::play_with_mistakes(RunSpec { upgrades, ..level.clone() }).unwrap();
        means.deaths += f64::from(trial.deaths) / count;
        means.seconds += f64::from(trial.time) / f64::from(TICKS_PER_SECOND) / count;
        means.score += f64::from(trial.score) / count;
    }
    means
}

#[test]
#[ignore = "it takes minutes, and prints a table to tune by"]
fn no_upgrade_is_useless_and_none_is_best_at_everything() {
    for (cartridge, expedition) in expeditions() {
        let mut levels = Vec::new();
        for seed in seeds(6) {
            // No upgrade is held on the first level.
            for depth in 1..expedition.length {
                let level = LevelChoice::Custom(LevelAddress { cartridge, seed, depth }.generate());
                levels.push(RunSpec { level, ..RunSpec::new(cartridge, 0, seed) });
            }
        }
        let plain = means_with(Upgrades::NONE, &levels);
        println!("{}, {} levels\n{:>14} {plain:.2?}", cartridge.id, levels.len(), "none");
        let mut rows = Vec::new();
        for (index, upgrade) in expedition.upgrades.iter().enumerate() {
            let means = means_with(Upgrades::NONE.with(index), &levels);
            println!("{:>14} {means:.2?}", upgrade.name);
            rows.push((upgrade, means));
        }
        for (upgrade, means) in &rows {
            let helps = upgrade.lives > 0
                || means.deaths < 0.95 * plain.deaths
                || means.seconds < 0.97 * plain.seconds
                || means.score > 1.03 * plain.score;
            assert!(helps, "{} is useless", upgrade.name);
            let is_beaten = rows.iter().any(|(_, other)| {
                other.deaths < means.deaths
                    || other.seconds < means.seconds
                    || other.score > means.score
            });
            assert!(is_beaten, "{} is best at everything", upgrade.name);
        }
    }
}
