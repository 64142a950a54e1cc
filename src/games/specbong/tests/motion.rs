//! The figures of running, jumping, falling and climbing.

use super::*;

#[test]
fn a_run_covers_three_units_in_four_ticks_and_changes_pose_on_the_fourth() {
    let mut bench = Bench::new(FLAT).at_x(20);
    for _ in 0..100 {
        let before = bench.climber();
        bench.hold(Right, 1);
        let moved = bench.at().x - before.at.x;
        let posed = bench.climber().run_pose - before.run_pose;
        assert_eq!(moved + i32::from(posed), 1);
    }
    assert_eq!(bench.at().x, 20 + 75);
}

#[test]
fn left_wins_over_right() {
    let mut bench = Bench::new(FLAT).at_x(80);
    bench.hold(Buttons::from(Left) | Right, 8);
    assert_eq!((bench.at().x, bench.climber().facing), (74, Side::Left));
}

#[test]
fn runs_and_jumps_are_clamped_at_both_edges() {
    for (button, edge) in [(Left, EDGE), (Right, WIDTH - EDGE)] {
        let mut bench = Bench::new(FLAT);
        bench.hold(button, 200);
        assert_eq!(bench.at().x, edge);
        bench.hold(Buttons::from(button) | JUMP, 1);
        assert!(bench.flight(button).iter().all(|at| at.x == edge));
    }
}

#[test]
fn a_flat_jump_takes_34_ticks_peaks_at_16_and_reaches_25_or_26() {
    let reaches = [0, 1, 2, 3].map(|phase| {
        let mut bench = Bench::new(FLAT);
        bench.wait(phase);
        let start = bench.at();
        bench.hold(Buttons::from(Right) | JUMP, 1);
        let path = bench.flight(Right);
        assert_eq!(path.len(), 34);
        assert_eq!(path.iter().map(|at| start.y - at.y).max(), Some(16));
        assert_eq!(bench.at().y, start.y);
        bench.at().x - start.x
    });
    assert_eq!(reaches, [26, 26, 25, 25]);
}

#[test]
fn there_is_no_steering_in_the_air() {
    for launch in [Buttons::from(JUMP), Buttons::from(JUMP) | Right] {
        let [left, right] = [Left, Right].map(|steer| {
            let mut bench = Bench::new(FLAT);
            bench.hold(launch, 1);
            bench.flight(steer)
        });
        assert_eq!(left, right);
    }
}

#[test]
fn a_backward_jump_keeps_the_facing() {
    let mut bench = Bench::new(FLAT).at_x(80);
    bench.hold(Right, 4);
    bench.hold(Buttons::from(Left) | JUMP, 1);
    bench.flight(Left);
    assert_eq!((bench.at().x, bench.climber().facing), (83 - 26, Side::Right));
}

#[test]
fn a_floor_within_one_unit_is_snapped_to_and_one_two_below_is_fallen_to() {
    let floor = Bench::new(FLAT).at().y;
    let after = |offset| {
        let mut bench = Bench::new(FLAT);
        bench.player_mut().climber.at.y += offset;
        bench.wait(1);
        (bench.at().y - floor, bench.is_airborne())
    };
    assert_eq!([1, -1, -2].map(after), [(0, false), (0, false), (-1, true)]);
}

#[test]
fn a_drop_of_18_is_safe_and_19_kills() {
    let kills = |drop| {
        let mut bench = Bench::new(FLAT);
        let above = bench.at() - Point::new(0, drop);
        bench.player_mut().climber = Climber::new(above);
        bench.wait(20);
        bench.is_out()
    };
    assert_eq!([18, 19].map(kills), [false, true]);
}

#[test]
fn one_foot_is_enough_to_stand_on() {
    let stands = |x| {
        let mut bench = Bench::new(LEDGE).at_x(x);
        bench.wait(1);
        !bench.is_airborne()
    };
    assert_eq!([82, 83].map(stands), [true, false]);
}

#[test]
fn a_fall_goes_straight_down_the_tail_of_the_jump_table() {
    let mut bench = Bench::new(LEDGE).at_x(82);
    let ledge = bench.at().y;
    bench.hold(Right, 2);
    let path = bench.flight(Right);
    assert!(path.iter().all(|at| at.x == 83));
    assert_eq!(path[..5].iter().map(|at| at.y - ledge).collect::<Vec<_>>(), [1, 2, 3, 5, 7]);
    assert!(bench.is_out());
}

#[test]
fn the_higher_foot_carries_a_climber_over_the_steepest_slopes() {
    let hill = "
        .G..................
        ===.................
        ....................
        ........==..........
        .......=..=.........
        ...S..=....=........
        ======......========";
    let mut bench = Bench::new(hill);
    for _ in 0..150 {
        bench.guess(Right, 1);
        let x = bench.at().x;
        let floor = &bench.game.rules.stage.floors[1];
        assert!(!bench.is_airborne());
        assert!(bench.at().y.abs_diff(floor.top(x - FOOT).min(floor.top(x + FOOT))) <= 1);
    }
    assert_eq!(bench.at().x, 28 + 113);
}

#[test]
fn a_landing_freezes_the_climber_for_four_ticks_and_remembers_a_jump() {
    let mut bench = Bench::new(FLAT);
    bench.hold(JUMP, 1);
    bench.flight(Buttons::NONE);
    assert_eq!(bench.climber().motion, Motion::Landing(4));
    let landed = bench.at();
    bench.hold(Buttons::from(Right) | JUMP, 1);
    bench.hold(Right, 3);
    assert_eq!(bench.at(), landed);
    bench.wait(1);
    assert!(bench.is_airborne());
}

#[test]
fn a_ladder_is_taken_at_once_within_two_units_of_either_end() {
    for (button, rise) in [(Up, 0), (Down, 40)] {
        let takes = |x| {
            let mut bench = Bench::new(TWO_FLOORS).at_x(x);
            bench.player_mut().climber.at.y -= rise;
            bench.hold(button, 1);
            bench.climber().ladder().is_some()
        };
        assert_eq!([81, 82, 86, 87].map(takes), [false, true, true, false]);
    }
}

#[test]
fn the_right_foot_alone_feels_for_a_ladder() {
    let takes = |x| {
        let mut bench = Bench::new(&TWO_FLOORS.replace(
            "H.........\n    ====================",
            "H.........\n    ===========.........",
        ));
        bench.player_mut().climber.at.x = x;
        bench.hold(Up, 1);
        bench.climber().ladder().is_some()
    };
    assert_eq!([84, 85].map(takes), [true, false]);
}

#[test]
fn a_ladder_is_climbed_at_half_a_unit_a_tick_and_cannot_be_left_midway() {
    let mut bench = Bench::new(TWO_FLOORS).at_x(84);
    let foot = bench.at();
    bench.hold(Up, 41);
    bench.hold(Buttons::from(Left) | JUMP, 20);
    assert_eq!(bench.at(), foot - Point::new(0, 20));
    bench.hold(Up, 40);
    assert_eq!((bench.at(), bench.climber().ladder()), (foot - Point::new(0, 40), None));
}

#[test]
fn a_broken_ladder_refuses_a_climber() {
    let mut bench = Bench::new(&TWO_FLOORS.replacen('H', "X", 1)).at_x(84);
    let foot = bench.at();
    bench.hold(Up, 20);
    assert_eq!(bench.at(), foot);
    assert!(bench.cues.has(Sound::Locked));
}

#[test]
fn a_run_on_ice_slides_on_and_then_stops() {
    let mut bench = Bench::new(&FLAT.replace('=', "~")).at_x(20);
    bench.hold(Right, 40);
    let let_go = bench.at().x;
    bench.wait(100);
    assert_eq!(bench.at().x - let_go, 15);
}

#[test]
fn a_belt_adds_a_quarter_of_a_unit_a_tick() {
    let gone = |buttons: Buttons| {
        let mut bench = Bench::new(&FLAT.replace('=', ">")).at_x(80);
        bench.hold(buttons, 40);
        bench.at().x - 80
    };
    assert_eq!([Left.into(), Buttons::NONE, Right.into()].map(gone), [-20, 10, 40]);
}

#[test]
fn a_lift_carries_its_rider_and_a_jump_on_it_going_down_is_safe() {
    let lifts = "
        S...................
        ==.L.......L-----...
        ...|................
        ...|................
        ...|................
        ...|................
        ...|...............G
        ...|..............==";
    let mut ferry = Bench::new(lifts).at_x(92);
    ferry.wait(LIFT_REST + 80);
    assert_eq!((ferry.at().x, ferry.is_airborne()), (92 + 40, false));

    let mut hoist = Bench::new(lifts).at_x(28);
    let top = hoist.at().y;
    hoist.wait(LIFT_REST);
    hoist.hold(JUMP, 1);
    hoist.flight(Buttons::NONE);
    assert!(hoist.at().y - top > SAFE_DROP && !hoist.is_out());
}
