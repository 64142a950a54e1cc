//! The help for keys without releases.

use super::*;

#[test]
fn a_guessed_run_stops_at_a_ledge_and_a_true_one_does_not() {
    let mut bench = Bench::new(LEDGE);
    bench.guess(Right, 200);
    assert_eq!((bench.at().x, bench.climber().motion), (79 - FOOT, Motion::Standing));
    bench.hold(Right, 50);
    assert!(bench.is_out());
}

#[test]
fn a_guessed_run_that_stopped_at_a_gap_can_jump_it() {
    let mut bench = Bench::new(&LEDGE.replace("==========..........", "==========__========"));
    bench.guess(Right, 200);
    bench.hold(Buttons::from(Right) | JUMP, 1);
    bench.wait(60);
    assert!(bench.at().x > 96 && !bench.is_out());
}

#[test]
fn a_slide_on_ice_stops_at_a_ledge() {
    let mut bench = Bench::new(&LEDGE.replace('=', "~")).at_x(55);
    bench.hold(Right, 20);
    bench.wait(50);
    assert_eq!(bench.at().x, 79 - FOOT);
}

#[test]
fn one_tap_of_up_walks_to_a_near_ladder_and_climbs_all_of_it() {
    let risen = |aside: i32| {
        let mut bench = Bench::new(TWO_FLOORS).at_x(84 + aside);
        let foot = bench.at().y;
        bench.guess(Up, 1);
        bench.wait(150);
        foot - bench.at().y
    };
    assert_eq!([-LADDER_FAR, 0, LADDER_FAR, LADDER_FAR + 1].map(risen), [40, 40, 40, 0]);
}

#[test]
fn one_tap_of_down_descends_only_a_ladder_that_the_climber_overlaps() {
    let risen = |aside: i32| {
        let mut bench = Bench::new(TWO_FLOORS).at_x(84 + aside);
        let foot = bench.at().y;
        bench.player_mut().climber.at.y -= 40;
        bench.guess(Down, 1);
        bench.wait(150);
        foot - bench.at().y
    };
    assert_eq!([LADDER_NEAR, LADDER_NEAR + 1].map(risen), [0, 40]);
}

#[test]
fn a_tap_of_up_in_the_air_is_kept_for_the_landing() {
    let mut bench = Bench::new(TWO_FLOORS).at_x(70);
    bench.hold(Buttons::from(Right) | JUMP, 1);
    bench.guess(Up, 1);
    bench.wait(70);
    assert!(bench.climber().ladder().is_some());
}

#[test]
fn a_tapped_climb_goes_on_through_a_turn_and_is_reversed_by_down() {
    let after = |button| {
        let mut bench = Bench::new(TWO_FLOORS).at_x(84);
        let foot = bench.at().y;
        bench.guess(Up, 20);
        bench.guess(button, 1);
        bench.wait(100);
        foot - bench.at().y
    };
    assert_eq!([Left, Down].map(after), [40, 0]);
}

#[test]
fn a_tapped_climb_never_comes_up_under_a_ball() {
    for x in 85..WIDTH {
        let mut bench = Bench::new(TWO_FLOORS).at_x(84);
        let foot = bench.at().y;
        bench.guess(Up, 30);
        bench.roll(0, x);
        while bench.at().y > foot - 40 {
            bench.wait(1);
            assert!(!bench.is_out(), "hit by a ball from {x}");
        }
        bench.wait(10);
        assert!(!bench.is_out(), "no time to jump a ball from {x}");
    }
}

#[test]
fn a_tap_of_up_leaves_a_climber_free_to_jump_a_ball_that_could_not_be_outclimbed() {
    for x in 96..WIDTH {
        let mut bench = Bench::new(TWO_FLOORS).at_x(84);
        let foot = bench.at().y;
        bench.roll(1, x);
        bench.guess(Up, 1);
        for _ in 0..150 {
            let near = bench.balls().any(|ball| (0..16).contains(&(ball.x - 84)));
            bench.hold(if near { JUMP.into() } else { Buttons::NONE }, 1);
        }
        assert_eq!((bench.stats().lives, foot - bench.at().y), (3, 40), "a ball from {x}");
    }
}

#[test]
fn a_true_hold_climbs_only_while_it_lasts_but_a_turn_takes_the_last_rung() {
    let mut bench = Bench::new(TWO_FLOORS).at_x(84);
    let foot = bench.at().y;
    bench.hold(Up, 75);
    bench.wait(50);
    assert_eq!(foot - bench.at().y, 37);
    bench.hold(Right, 20);
    assert!(foot - bench.at().y == 40 && bench.at().x > 84);
}
