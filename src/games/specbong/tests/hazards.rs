//! Yetis, snowballs and icicles.

use super::*;
use crate::games::specbong::rules::icicle::Icicle;
use crate::games::specbong::rules::snow::BallMotion;

/// A yeti far from the climber, whose balls roll left and burst on the wall.
const GALLERY: &str = "
    ..................Y.
    ====================
    ..........H.........
    ..........H.........
    ..........H.........
    G.........H........S
    ====================";

#[test]
fn a_ball_rolls_at_one_falls_at_two_and_bursts_on_the_wall() {
    let mut bench = Bench::new(LEDGE);
    bench.roll(0, 70);
    let mut path = Vec::new();
    while let Some(at) = { bench.balls().next() } {
        path.push(at);
        bench.wait(1);
    }
    let mut steps: Vec<Point> = path.windows(2).map(|pair| pair[1] - pair[0]).collect();
    steps.dedup();
    assert_eq!(steps, [Point::new(1, 0), Point::new(0, 2), Point::new(-1, 0)]);
    assert_eq!(path.last().unwrap().x, 1);
}

#[test]
fn a_ball_hits_when_the_squared_distance_is_under_100() {
    let bench = Bench::new(FLAT);
    let hits = |(x, y)| {
        let at = bench.climber().centre() + Point::new(x, y + BALL_RADIUS);
        bench
            .player()
            .hit_by_ball(&[Ball { at, ..Ball::on(1, 0, &bench.game.rules.stage) }])
            .is_some()
    };
    assert_eq!([(9, 4), (7, 7), (8, 6), (0, 10)].map(hits), [true, true, false, false]);
}

#[test]
fn throws_come_every_159_ticks_on_the_first_stage_and_109_on_the_summit() {
    for (index, average) in [(0, 159), (14, 109)] {
        let game = built_in(index, 7, SOLO);
        let mut snow = game.rules.snow.clone();
        for _ in 0..average * 400 {
            snow.tick(&game.rules.stage, &[], &mut Events::ignored());
        }
        let throws = snow.throws - game.rules.snow.throws;
        assert!((392..=408).contains(&throws), "{throws} throws on stage {index}");
    }
}

#[test]
fn the_balls_of_different_throws_always_leave_room_to_land_between_them() {
    for index in STAGES {
        let game = built_in(index, index as u64, SOLO);
        let mut snow = game.rules.snow.clone();
        for _ in 0..10_000 {
            snow.tick(&game.rules.stage, &[], &mut Events::ignored());
            for (a, b) in snow.balls.iter().flat_map(|a| snow.balls.iter().map(move |b| (a, b))) {
                if a.heading().is_some() && a.motion == b.motion {
                    let gap = (a.at.x - b.at.x).abs();
                    // A ball that lands may be compared with one that has yet to roll this tick.
                    assert!(gap >= BALL_SPACING - 1 || a.throw == b.throw && gap <= 13, "{gap}");
                }
            }
        }
    }
}

#[test]
fn the_tightest_stream_of_balls_and_pairs_can_be_jumped() {
    let survives = |pairs: [bool; 2]| {
        let mut bench = Bench::new(FLAT).at_x(20);
        let second = 60 + BALL_SPACING - 1 + if pairs[0] { 12 } else { 0 };
        for (x, pair) in [60, second].into_iter().zip(pairs) {
            bench.roll(1, x);
            if pair {
                bench.roll(1, x + 12);
            }
        }
        for _ in 0..160 {
            let x = bench.at().x;
            let near = bench.balls().any(|ball| (0..26).contains(&(ball.x - x)));
            let leap = near && !bench.climber().is_committed();
            bench.hold(if leap { Buttons::from(Right) | JUMP } else { Buttons::NONE }, 1);
        }
        bench.stats().lives == 3
    };
    assert_eq!([[false; 2], [false, true], [true, false], [true; 2]].map(survives), [true; 4]);
}

#[test]
fn balls_take_a_ladder_unless_a_climber_is_on_it() {
    let descends = |climb| {
        let mut bench = Bench::new(&format!("ladders: 100{TWO_FLOORS}")).at_x(84);
        bench.hold(Up, climb);
        bench.roll(0, 90);
        bench.wait(8);
        matches!(bench.game.rules.snow.balls[0].motion, BallMotion::Descending { .. })
    };
    assert_eq!([0, 4].map(descends), [true, false]);
}

#[test]
fn a_yeti_holds_its_throw_while_a_climber_is_too_near_to_react() {
    let mut bench = Bench::new(GALLERY).at_x(110);
    bench.player_mut().climber.at.y -= 40;
    bench.game.rules.snow.balls.clear();
    bench.wait(500);
    assert_eq!(bench.balls().count(), 0);
    bench.hold(Left, 40);
    assert_eq!(bench.balls().count(), 1);
}

#[test]
fn each_throw_costs_100_of_the_bonus_and_a_bonus_of_nothing_is_harmless() {
    let mut bench = Bench::new(&format!("pairs: 50{GALLERY}"));
    let before = bench.game.rules.snow.throws;
    assert_eq!(bench.game.rules.bonus, 5000);
    bench.wait(1500);
    assert_eq!(bench.game.rules.bonus, 5000 - 100 * (bench.game.rules.snow.throws - before));
    assert!(!bench.game.show.music(&bench.game.rules).hurry);
    while bench.game.rules.bonus > LOW_BONUS {
        bench.wait(1);
    }
    assert!(bench.game.show.music(&bench.game.rules).hurry && bench.cues.has(Sound::Warning));
    bench.wait(9000);
    assert_eq!((bench.game.rules.bonus, bench.stats().lives), (0, 3));
}

#[test]
fn a_climber_who_stands_still_has_four_seconds_on_any_stage() {
    for (index, seed) in STAGES.flat_map(|index| (0..8).map(move |seed| (index, seed))) {
        let mut bench = Bench::of(built_in(index, seed, SOLO));
        bench.wait(4 * TICKS_PER_SECOND);
        assert_eq!(bench.stats().lives, 3, "stage {index}, seed {seed}");
    }
}

#[test]
fn a_player_who_does_nothing_lasts_half_a_minute_on_the_first_stage() {
    for seed in 0..20 {
        let mut bench = Bench::of(built_in(0, seed, SOLO));
        bench.wait(30 * TICKS_PER_SECOND);
        assert_eq!(bench.outcome(), None, "seed {seed}");
    }
}

#[test]
fn an_icicle_hits_a_climber_who_runs_on_and_misses_one_who_waits() {
    let stage = TWO_FLOORS.replacen("..........H.........", "..........H....V....", 1);
    let hit = |pause| {
        let mut bench = Bench::new(&stage);
        while bench.game.rules.icicles[0] == Icicle::Hanging {
            bench.hold(Right, 1);
        }
        bench.wait(pause);
        bench.hold(Right, 60);
        bench.is_out()
    };
    assert_eq!([0, 30].map(hit), [true, false]);
}
