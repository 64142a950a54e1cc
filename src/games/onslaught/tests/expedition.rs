//! The generator. The tests that all the games share have the pilot play its levels.

use super::*;
use crate::games::onslaught::expedition::ideas::{IDEAS, LEVELS_BEFORE_BOSS, deal};
use crate::games::onslaught::expedition::{EXPEDITION, survey};
use crate::machine::LevelPlan;
use std::collections::BTreeSet;

fn generated(seed: u64, lap: usize, step: usize) -> String {
    let plan = LevelPlan { lap_seed: seed, lap, step, attempt: 0 };
    (EXPEDITION.generate)(&plan, &mut Rng::new(seed + 1000 * step as u64))
}

#[test]
fn a_lap_goes_through_the_worlds_in_order_and_every_idea_is_dealt() {
    let mut names = BTreeSet::new();
    for seed in 0..100 {
        let lap = deal(seed);
        let worlds = Vec::from_iter(lap.iter().map(|idea| &idea.world.spec().name[..2]));
        assert_eq!(worlds, ["ga", "ga", "re", "re", "wo", "wo", "gl", "gl", "vo"]);
        names.extend(lap.iter().map(|idea| idea.name));
    }
    assert_eq!(names.len(), IDEAS.len());
}

#[test]
fn every_level_passes_the_survey_and_has_a_name_and_hint_that_fit() {
    for (seed, lap) in (0..12).zip([0, 1, 2, usize::MAX].into_iter().cycle()) {
        for step in 0..EXPEDITION.length {
            let text = generated(seed, lap, step);
            let level = Level::parse(&text).unwrap();
            assert!(level.name().len() <= 20 && level.hint().len() <= 56, "{text}");
            assert!(survey::is_sound(&text), "{text}");
            assert_eq!(start(&text, seed, 4).boss.is_some(), step == LEVELS_BEFORE_BOSS);
        }
    }
}

#[test]
fn the_survey_refuses_a_high_ledge_a_trap_and_a_pit() {
    let is_sound = |rows: [&str; 5]| {
        let sky = "..........\n".repeat(4);
        let keys = "game: onslaught\nformat: 1\nmonsters: mouse 1";
        survey::is_sound(&format!("{keys}\n{sky}{}\n##########", rows.join("\n")))
    };
    let [air, road] = ["..........", ".S.....1.."];
    assert!(is_sound([air, air, air, "...===....", road]));
    assert!(!is_sound([air, air, "...===....", air, road]));
    assert!(!is_sound([air, ".S.1......", "#####....#", "#####....#", "#####....#"]));
    assert!(!is_sound([air, air, air, air, ".S.#.#.1.."]));
}

#[test]
fn every_boss_comes_in_many_arenas() {
    let mut arenas = BTreeSet::new();
    for seed in 0..100 {
        let game = start(&generated(seed, 0, LEVELS_BEFORE_BOSS), seed, SOLO);
        let boss = game.boss.unwrap();
        assert!(boss.health > boss.kind.spec().hits);
        arenas.insert((boss.kind, format!("{:?}", game.maze)));
    }
    for kind in BossKind::ALL {
        assert!(arenas.iter().filter(|(boss, _)| *boss == kind).count() >= 8, "{kind:?}");
    }
}

#[test]
fn later_steps_and_laps_have_more_monsters_and_faster_ones() {
    let monsters_and_pace = |(lap, step)| {
        let games = Vec::from_iter((0..6).map(|seed| start(&generated(seed, lap, step), 1, SOLO)));
        (games.iter().map(|game| game.foes_left()).sum::<usize>(), games[0].pacing.pace)
    };
    for places in [[(0, 0), (0, 4), (0, 8)], [(0, 0), (1, 0), (2, 0)]] {
        let totals = places.map(monsters_and_pace);
        assert!(totals.is_sorted_by(|one, next| one.0 < next.0 && one.1 < next.1), "{totals:?}");
    }
}
