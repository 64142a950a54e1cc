//! What is explained, and what a newcomer goes through.

use super::*;
use crate::machine::Keys;
use crate::testing::PlainKeyboard;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

#[test]
fn every_thing_is_explained_in_the_stage_that_first_has_it() {
    let firsts: [&[&str]; 16] = [
        &["Up near a ladder", "Jump the snowballs", "mallet", "Gifts", "lantern"],
        &["caged", "Keys", "broken ladder"],
        &["gaps", "owl"],
        &["tower", "Run over a peg", "lobs"],
        &["lift", "sled"],
        &["belt", "saw"],
        &["vent", "Two snowballs"],
        &["furnace", "one bucket"],
        &["water", "slide on ice", "Thin ice"],
        &["An icicle"],
        &[],
        &["great icicle", "ring a bell"],
        &["Hailstones", "Lightning", "spring"],
        &["Wind"],
        &[],
        &["back at the yeti", "one hit"],
    ];
    let mut told: Vec<&str> = Vec::new();
    for (index, words) in firsts.into_iter().enumerate() {
        let mut bench = Bench::of(built_in(index, 0, SOLO));
        bench.let_pilot_play(|_| {});
        let new = Vec::from_iter(
            bench.cues.lessons().iter().copied().filter(|lesson| !told.contains(lesson)),
        );
        for word in words {
            assert!(
                new.iter().any(|lesson| lesson.contains(word)),
                "stage {index}: {word} in {new:?}"
            );
        }
        told.extend(new);
    }
    assert!(told[0].contains("Jump the snowballs"), "what matters most comes first");
    assert!(told.iter().all(|lesson| lesson.len() <= 70));
}

#[test]
fn a_fatal_fall_is_explained() {
    let mut bench = Bench::new(LEDGE);
    bench.hold_until(Right, Bench::is_out);
    assert!(bench.cues.lessons().iter().any(|lesson| lesson.contains("fall")));
}

/// The seconds that the first stage lasts, or `None` if it is won, with keys 150 ms late.
fn first_try(seed: u64, mut fingers: impl FnMut(&World) -> Buttons) -> Option<Ticks> {
    let mut world = built_in(0, seed, SOLO).rules;
    let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
    let mut in_transit = VecDeque::from([Pad::default(); 8]);
    while world.outcome().is_none() && world.clock < 180 * TICKS_PER_SECOND {
        in_transit.push_back(keyboard.tick(fingers(&world)));
        let late = in_transit.pop_front().unwrap();
        world.tick(&[late], &mut Events::ignored());
    }
    (world.outcome() != Some(Outcome::Cleared)).then_some(world.clock / TICKS_PER_SECOND)
}

#[test]
fn a_newcomer_who_presses_nothing_or_anything_lasts_a_minute() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut held = Buttons::NONE;
        let random = |_: &World| {
            if rng.one_in(15) {
                held = rng.pick(&[Left, Right, Up, Down, JUMP]).into();
            }
            held
        };
        let lasts = [first_try(seed, |_| Buttons::NONE), first_try(seed, random)];
        assert!(lasts.iter().flatten().all(|&seconds| seconds >= 60), "seed {seed}: {lasts:?}");
    }
}

/// Runs uphill with reflexes and no foresight, and jumps a ball at a distance from `reach`.
fn reflexes(seed: u64, reach: RangeInclusive<i32>) -> impl FnMut(&World) -> Buttons {
    let mut rng = Rng::new(seed);
    let mut jump_at = *reach.end();
    let mut last = Point::ZERO;
    let mut still = 0;
    let mut since_jump = 99;
    move |world| {
        let player = &world.players[0];
        let stage = &world.stage;
        let Climber { at, standing_y, .. } = player.climber;
        still = if at == last { still + 1 } else { 0 };
        last = at;
        since_jump += 1;
        let ladders = stage.ladders.iter().filter(|ladder| ladder.top.y < standing_y - TILE);
        let next = ladders
            .max_by_key(|ladder| ladder.foot.y)
            .map_or(stage.penguin.at.x, |ladder| ladder.x);
        let side = if next < at.x { -1 } else { 1 };
        let running = (next - at.x).abs() > 12;
        let coming = world.snow.balls.iter().filter(|ball| (ball.at.y - standing_y).abs() < TILE);
        let ahead = if running { side } else { player.climber.facing.sign() };
        let ball = coming.map(|ball| (ball.at.x - at.x) * ahead).filter(|&gap| gap > 0).min();
        let key = Buttons::from(if !running {
            Up
        } else if side > 0 {
            Right
        } else {
            Left
        });
        if player.climber.ladder().is_some() {
            Buttons::NONE
        } else if ball.is_some_and(|gap| gap <= if running { jump_at } else { jump_at * 5 / 8 })
            && since_jump > 30
        {
            jump_at = rng.between(*reach.start(), *reach.end());
            since_jump = 0;
            key | JUMP
        } else if since_jump < 4 {
            key | JUMP
        } else if still % 20 == 19 {
            // Nothing is happening, so the key is struck again.
            Buttons::NONE
        } else {
            key
        }
    }
}

#[test]
fn reflexes_alone_win_the_first_stage_without_key_releases() {
    for seed in 0..20 {
        assert_eq!(first_try(seed, reflexes(seed, 36..=46)), None, "seed {seed}");
    }
}

#[test]
fn a_newcomer_who_jumps_too_late_half_of_the_time_wins_or_lasts_a_minute() {
    let lasts = Vec::from_iter((0..20).filter_map(|seed| first_try(seed, reflexes(seed, 18..=44))));
    assert!(lasts.iter().all(|&seconds| seconds >= 60), "{lasts:?}");
}
