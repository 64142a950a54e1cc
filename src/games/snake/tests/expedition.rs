//! What every generated level promises, whether or not the pilot has played it.

use super::*;
use std::collections::BTreeSet;

fn draft(lap_seed: u64, lap: usize, step: usize) -> String {
    let plan = LevelPlan { lap_seed, lap, step, attempt: 0 };
    let mut rng = Rng::new(lap_seed * 100 + step as u64).fork();
    (CARTRIDGE.expedition.unwrap().generate)(&plan, &mut rng)
}

fn layout_of(text: &str) -> Layout {
    Layout::read(&Level::parse(text).unwrap(), 1).unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

fn drafts() -> impl Iterator<Item = String> {
    (0..30).flat_map(|seed| {
        let lap = [0, 0, 1, 2, usize::MAX][seed as usize % 5];
        (0..EXPEDITION_STEPS.len()).map(move |step| draft(seed, lap, step))
    })
}

#[test]
fn all_floor_can_be_reached_and_none_is_a_slot_too_narrow_to_turn_in() {
    for text in drafts() {
        let board = layout_of(&text).board;
        let is_open = |at: Point| !matches!(board.tile(at), Some(Tile::Wall | Tile::Boulder));
        for (at, _) in Level::parse(&text).unwrap().tiles().filter(|&(_, mark)| mark == '.') {
            let corners = Rect::new(at.x - 1, at.y - 1, 2, 2).points();
            let mut blocks = corners.map(|corner| Rect::at(corner, Size::new(2, 2)));
            assert!(blocks.any(|block| block.points().all(is_open)), "{at:?}\n{text}");
        }
    }
}

#[test]
fn a_snake_that_is_left_alone_has_a_clear_run_from_its_start() {
    for text in drafts() {
        let mut world = Classic::start(&Level::parse(&text).unwrap(), &Setup::solo(0)).unwrap();
        // Where the other rivals roam is a matter of chance, and not of the level.
        world.rival.take_if(|rival| rival.kind != RivalKind::Twin);
        while world.steps < LEAST_OPENING_RUN as Steps {
            world.tick(&[Pad::default()], &mut Events::ignored());
            assert_eq!(world.phase, Phase::Playing, "{text}");
        }
    }
}

#[test]
fn a_lap_has_two_different_rivals_and_any_rival_may_end_it() {
    let mut bosses = BTreeSet::new();
    for seed in 0..30 {
        let [first, boss] = [4, 9].map(|step| layout_of(&draft(seed, 0, step)).rival.unwrap());
        assert_ne!(first, boss);
        bosses.insert(boss);
    }
    assert_eq!(Vec::from_iter(bosses), RivalKind::ALL);
}

#[test]
fn each_lap_is_faster_or_longer_than_the_last_up_to_the_hardest() {
    let laps = Vec::from_iter((0..=HARDEST_LAP as usize).map(|lap| layout_of(&draft(1, lap, 8))));
    for pair in laps.windows(2) {
        assert!(pair[1].speed >= pair[0].speed && pair[1].quota > pair[0].quota);
    }
    assert!(laps[1].speed > laps[0].speed && laps[2].patrols.len() > laps[0].patrols.len());
}
