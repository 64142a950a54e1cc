//! Points, lives and the end of a stage.

use super::*;

/// The score after a running jump at balls that are `gaps` ahead.
fn leap_over(bench: &mut Bench, gaps: &[i32]) -> u32 {
    let x = bench.at().x;
    for gap in gaps {
        bench.roll(1, x + gap);
    }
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
    assert_eq!(leap_over(&mut bench, &[20]), 700, "the floor has paid for three");
    let mut bench = Bench::new(FLAT).at_x(30);
    assert_eq!(leap_over(&mut bench, &[20, 30]), 300);
    assert_eq!(leap_over(&mut bench, &[20]), 400);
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
fn jumping_every_ball_at_the_start_pays_for_three_and_then_for_none() {
    let mut bench = Bench::of(built_in(0, 0, SOLO));
    for _ in 0..230 * TICKS_PER_SECOND {
        let at = bench.at();
        let near =
            bench.balls().any(|ball| (0..18).contains(&(ball.x - at.x)) && ball.y > at.y - TILE);
        bench.hold(
            if near && !bench.climber().is_committed() { JUMP.into() } else { Buttons::NONE },
            1,
        );
    }
    assert_eq!((bench.stats().score, bench.stats().lives), (3 * JUMP_POINTS, 3));
    assert!(bench.cues.lessons().iter().any(|lesson| lesson.contains("three")));
}

#[test]
fn going_to_and_fro_between_floors_and_losing_lives_renew_no_points() {
    let mut bench = Bench::new(&TWO_FLOORS.replace("...S", "C$.S"));
    bench.player_mut().stats.endless_lives = true;
    let mut scores = Vec::new();
    for _ in 0..8 {
        for (floor, way) in [(1, Up), (0, Down)] {
            bench = bench.at_x(60);
            bench.roll(floor, 85);
            bench.hold(Buttons::from(Right) | JUMP, 1);
            bench.wait(120);
            bench.hold(way, 100);
        }
        bench.hold(Left, 120);
        bench.roll(1, 30);
        bench.wait(KNOCKED_OUT + RESPAWN_SAFETY + 30);
        scores.push(bench.stats().score);
    }
    assert!(
        scores[1] > scores[0] && scores[3..].iter().all(|&score| score == scores[3]),
        "{scores:?}"
    );
    assert!(scores[3] <= GIFT_POINTS + 2 * u32::from(PAID_BALLS) * JUMP_POINTS);
}

#[test]
fn the_clock_stops_at_the_win_and_a_jump_skips_the_celebration_with_the_same_score() {
    for (index, seats) in [(0, SOLO), (3, SOLO), (0, RACE)] {
        let mut bench = Bench::of(built_in(index, 0, seats));
        bench.player_mut().stats.score = 45_000;
        let mut celebration = Vec::new();
        bench.let_pilot_play(|bench| {
            let world = &bench.game.rules;
            assert_eq!(world.is_clock_running(), !bench.player().has_won);
            if bench.player().has_won {
                celebration.push(world.clone());
            }
        });
        for (age, world) in (0..).zip(&mut celebration) {
            world.tick(&[Pad::default().then(JUMP); RACE], &mut Events::ignored());
            assert_eq!(world.outcome().is_some(), age >= SKIP_DELAY);
            assert!(age < SKIP_DELAY || world.stats(Seat::FIRST) == bench.stats());
        }
    }
}
