//! Points, lives and the end of a stage.

use super::super::rules::event::{Event, PlayerEvent};
use super::*;

/// The score after a running jump at balls that are `gaps` ahead.
fn leap_over(bench: &mut Bench, gaps: &[i32]) -> u32 {
    let x = bench.at().x;
    gaps.iter().for_each(|gap| bench.roll(1, x + gap));
    bench.hold(Buttons::from(Right) | JUMP, 1);
    bench.wait(40);
    assert!(!bench.is_out());
    bench.stats().score
}

#[test]
fn balls_cleared_in_one_jump_pay_100_200_400_and_the_next_jump_starts_again() {
    assert_eq!(leap_over(&mut Bench::new(FLAT), &[20]), 100);
    assert_eq!(leap_over(&mut Bench::new(FLAT), &[20, 30]), 300);
    let mut bench = Bench::new(FLAT).at_x(30);
    assert_eq!(leap_over(&mut bench, &[20, 30, 40]), 700);
    assert_eq!(leap_over(&mut bench, &[20]), 800);
}

#[test]
fn a_mallet_takes_a_jump_smashes_balls_and_wears_out() {
    let mut bench = Bench::new(&FLAT.replace("S.", "SM"));
    bench.hold(Right, 10);
    assert_eq!(bench.player().mallet, 0);
    bench.hold(JUMP, 40);
    bench.roll(1, 130);
    bench.wait(60);
    assert_eq!((bench.stats().score, bench.balls().count()), (SMASH_POINTS, 0));
    bench.wait(MALLET_TIME);
    bench.roll(1, 130);
    bench.wait(60);
    assert!(bench.is_out());
}

#[test]
fn a_gift_pays_once_and_every_50_000_points_give_a_life() {
    let mut bench = Bench::new(&FLAT.replace("S...", "S..$"));
    bench.player_mut().stats.score = 99_900;
    bench.hold(Right, 60);
    bench.hold(Left, 60);
    assert_eq!((bench.stats().score, bench.stats().lives), (99_900 + GIFT_POINTS, 4));
}

#[test]
fn a_climber_comes_back_safely_at_the_last_lantern_until_three_lives_are_gone() {
    let mut bench = Bench::new(&LEDGE.replace("S...", "S..C"));
    for lives in [2, 1, 0] {
        while !bench.is_out() {
            bench.hold(Right, 1);
        }
        assert_eq!((bench.stats().lives, bench.outcome()), (lives, None));
        bench.wait(KNOCKED_OUT + 1);
        if lives > 0 {
            bench.roll(0, 50);
            bench.wait(60);
            assert_eq!((bench.at().x, bench.is_out()), (60, false));
            bench.game.rules.snow.balls.clear();
        }
    }
    assert_eq!(bench.outcome(), Some(Outcome::GameOver));
}

#[test]
fn reaching_the_penguin_banks_the_bonus_and_then_clears_the_stage() {
    let mut bench = Bench::new(&FLAT.replace('G', ".").replace("S....", "S...G"));
    bench.hold(Right, 40);
    assert!(bench.game.rules.players[0].has_won && bench.outcome().is_none());
    bench.wait(250);
    assert_eq!((bench.stats().score, bench.outcome()), (5000, Some(Outcome::Cleared)));
}

#[test]
fn the_last_gift_of_a_stage_pays_more() {
    let mut bench = Bench::new(&FLAT.replace("S.....", "S..$.$"));
    bench.hold(Right, 60);
    assert_eq!(bench.stats().score, GIFT_POINTS + ALL_GIFTS_POINTS);
}

#[test]
fn jumping_every_ball_at_the_start_pays_for_five_and_then_for_none() {
    let mut bench = Bench::of(built_in(0, 0, SOLO));
    for _ in 0..230 * FIELDS_PER_SECOND {
        let at = bench.at();
        let near =
            bench.balls().any(|ball| (0..18).contains(&(ball.x - at.x)) && ball.y > at.y - TILE);
        bench.hold(
            if near && !bench.climber().is_committed() { JUMP.into() } else { Buttons::NONE },
            1,
        );
    }
    assert_eq!((bench.stats().score, bench.stats().lives), (5 * JUMP_POINTS, 3));
    assert!(bench.cues.lessons().iter().any(|lesson| lesson.contains("five")));
}

#[test]
fn no_stage_goes_on_paying_a_climber_who_roams_it_and_cannot_be_hurt() {
    for index in STAGES {
        let mut bench = Bench::of(built_in(index, 0, SOLO));
        bench.player_mut().stats.endless_lives = true;
        let stage = bench.game.rules.stage.clone();
        let count = |kind| stage.items.iter().filter(|item| item.kind == kind).count() as u32;
        // No jump clears more than a pair, and a mallet outlasts six pairs at most.
        let floors = stage.floors.len() as u32 * (1 + u32::from(stage.sled.is_some()));
        let most = floors * u32::from(PAID_BALLS) * 2 * JUMP_POINTS
            + count(ItemKind::Mallet) * 12 * SMASH_POINTS;
        let (mut rng, mut held, mut paid) = (Rng::new(1), Buttons::NONE, 0);
        let world = &mut bench.game.rules;
        for _ in 0..20 * 60 * FIELDS_PER_SECOND {
            let before = held;
            if rng.one_in(10) {
                held = Buttons::from(rng.pick(&[Left, Right, Up, Down]))
                    | rng.pick(&[JUMP, Button::B]);
            }
            let mut events = Events::default();
            world.players[0].safety = 2;
            world.tick(&[Pad { held: before, ..Pad::default() }.then(held)], &mut events);
            paid += events
                .as_slice()
                .iter()
                .map(|event| match event {
                    Event::Player(_, _, PlayerEvent::Cleared(chain)) => JUMP_POINTS << chain,
                    Event::Player(_, _, PlayerEvent::Smashed) => SMASH_POINTS,
                    _ => 0,
                })
                .sum::<u32>();
        }
        assert!(paid <= most.min(12_000), "stage {index} paid {paid} for balls in 20 minutes");
    }
}
