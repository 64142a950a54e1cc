//! The stages that expeditions generate. `games/tests/expeditions.rs` has the pilot prove them.

use super::*;
use crate::games::specbong::expedition::EXPEDITION;
use crate::games::specbong::level::{ItemKind, Stage};
use crate::games::specbong::pilot::route::Route;
use crate::games::specbong::rules::snow::BallMotion;
use crate::games::specbong::rules::terrain::{Holes, Terrain};
use crate::machine::LevelPlan;
use crate::run::{LazyPlayer, LevelChoice, RunSpec};
use std::collections::BTreeSet;

const LAP: usize = EXPEDITION.length;

fn world_of(level: &Level) -> World {
    CARTRIDGE.schema.check(level).unwrap();
    World::start(level, &Setup::solo(1)).unwrap_or_else(|fault| panic!("{fault}\n{level:?}"))
}

/// Each stage of the first and third laps of some seeds, with words that say which it is.
fn worlds(seeds: u64) -> impl Iterator<Item = (String, World)> {
    (0..seeds).flat_map(|seed| {
        (0..LAP).chain(2 * LAP..3 * LAP).map(move |depth| {
            (format!("seed {seed}, depth {}", depth + 1), world_of(&draft(seed, depth)))
        })
    })
}

#[test]
fn a_lap_goes_through_the_worlds_in_order_and_has_two_different_bosses() {
    let mut last_bosses = BTreeSet::new();
    for seed in 0..20 {
        let stages = Vec::from_iter((0..LAP).map(|depth| world_of(&draft(seed, depth)).stage));
        assert!(stages.is_sorted_by_key(|stage| stage.theme));
        assert!((0..LAP).filter(|&step| stages[step].goal.has_boss()).eq(BOSS_STEPS));
        let [halfway, last] = BOSS_STEPS.map(|step| stages[step].goal);
        assert_ne!(halfway, last);
        last_bosses.insert(last.spec().word);
    }
    assert_eq!(last_bosses.len(), 4);
}

#[test]
fn everything_can_be_reached_and_nothing_that_is_needed_can_be_left_behind() {
    for (name, World { stage, .. }) in worlds(12) {
        // With every peg out, the floors are at their worst.
        let holes = Holes { pegs: u16::MAX, ..Holes::NONE };
        let terrain = Terrain { stage: &stage, holes: &holes, clock: 0 };
        let ends = stage.sled.into_iter().chain(stage.furnace);
        let ends = Vec::from_iter(ends.chain((!stage.goal.has_boss()).then_some(stage.penguin)));
        let items = stage.items.iter().map(|item| item.base);
        let places = Vec::from_iter(
            items
                .chain(ends.iter().copied())
                .filter(|spot| terrain.is_solid(spot.floor, spot.at.x)),
        );
        for &to in &places {
            let route = Route::new(&stage, holes.pegs, &[to]);
            assert!(route.leads_from(terrain, stage.start), "{name}: {to:?}");
            if ends.contains(&to) || stage.tasks().iter().any(|task| task.base == to) {
                assert!(
                    places.iter().all(|&from| route.leads_from(terrain, from)),
                    "{name}: {to:?}"
                );
            }
        }
    }
}

#[test]
fn balls_come_down_to_the_start_and_past_every_mallet_of_a_boss() {
    for (name, World { stage, mut snow, .. }) in worlds(12) {
        let mut has_reached_start = false;
        let mut mallets =
            if stage.goal == Goal::Mallets { stage.tasks().to_vec() } else { Vec::new() };
        for _ in 0..40 * TICKS_PER_SECOND {
            snow.tick(&stage, &[], &mut Events::ignored());
            for ball in &snow.balls {
                if let BallMotion::Rolling { floor, .. } = ball.motion {
                    has_reached_start |=
                        floor == stage.start.floor && ball.at.x == stage.start.at.x;
                    mallets.retain(|mallet| {
                        mallet.base.floor != floor || mallet.base.at.x != ball.at.x
                    });
                }
            }
        }
        assert!(has_reached_start && mallets.is_empty(), "{name}: {mallets:?}");
    }
}

#[test]
fn nothing_hurts_a_climber_who_waits_at_the_start_or_at_a_lantern_but_the_balls() {
    for (name, World { stage, .. }) in worlds(12) {
        let lanterns = stage.items.iter().filter(|item| item.kind == ItemKind::Lantern);
        for spot in lanterns.map(|lantern| lantern.base).chain([stage.start]) {
            let centre = Climber::new(spot.at).centre();
            for hazard in &stage.hazards {
                let is_hit = (0..400).any(|clock| hazard.hits(&stage.floors, clock, centre, 0));
                assert!(!is_hit, "{name}: {hazard:?}");
            }
        }
    }
}

#[test]
fn stages_seldom_share_their_floors_and_ladders() {
    let skeleton = |stage: &Stage| {
        // These are the same for a mirror image, which is not a new layout.
        let floors = stage
            .floors
            .iter()
            .map(|floor| (floor.span.len(), floor.tops.iter().min().map(|top| top / TILE)));
        let ladders =
            stage.ladders.iter().map(|ladder| (ladder.x.min(WIDTH - ladder.x), ladder.top.y));
        (BTreeSet::from_iter(floors), BTreeSet::from_iter(ladders))
    };
    let climbs = (0..10)
        .flat_map(|seed| (0..LAP).map(move |step| (seed, step)))
        .filter(|(_, step)| !BOSS_STEPS.contains(step));
    let layouts = BTreeSet::from_iter(
        climbs.map(|(seed, step)| skeleton(&world_of(&draft(seed, step)).stage)),
    );
    assert!(layouts.len() >= 76, "{} layouts in 80 climbs", layouts.len());
}

#[test]
fn each_lap_throws_more_and_any_lap_or_attempt_makes_a_stage() {
    for step in 0..LAP {
        let throwing = |lap, attempt| {
            let plan = LevelPlan { lap_seed: 7, lap, step, attempt };
            let text = (EXPEDITION.generate)(&plan, &mut Rng::new(1));
            world_of(&Level::parse(&text).unwrap()).stage.throwing
        };
        let laps = [0, 1, 2, usize::MAX].map(|lap| throwing(lap, 0));
        for pair in laps.windows(2) {
            assert!(pair[1].interval <= pair[0].interval && pair[1].pairs > pair[0].pairs);
        }
        assert!(throwing(usize::MAX, u32::MAX).interval > laps[3].interval);
    }
}

#[test]
fn no_lazy_player_clears_a_stage() {
    for (seed, depth) in (0..3).flat_map(|seed| (1..LAP).map(move |depth| (seed, depth))) {
        let level = LevelChoice::Custom(draft(seed, depth).into());
        for player in LazyPlayer::all(CARTRIDGE.actions) {
            let spec = RunSpec { level: level.clone(), ..RunSpec::new(&CARTRIDGE, 0, seed) };
            assert!(!player.play(spec).won, "seed {seed}, depth {}: {player:?}", depth + 1);
        }
    }
}
