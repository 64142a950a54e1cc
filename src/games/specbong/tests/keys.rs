//! The help for keys without releases.

use super::*;
use crate::games::specbong::level::Surface;
use crate::games::specbong::rules::event::Cause;
use crate::machine::Keys;
use crate::testing::PlainKeyboard;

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

/// The tick on which anybody is first knocked out, in the 2.5 seconds after all tap `button`.
fn knock_out_after_a_tap(mut world: World, button: Button) -> Option<(Ticks, Cause)> {
    let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
    (0..5 * TICKS_PER_SECOND / 2).find_map(|tick| {
        let pad = keyboard.tick(if tick == 0 { button.into() } else { Buttons::NONE });
        world.tick(&[pad; MOST_SEATS], &mut Events::ignored());
        world
            .players
            .iter()
            .find_map(|player| player.knock_out)
            .map(|knock_out| (tick, knock_out.cause))
    })
}

#[test]
fn a_first_tap_is_safe_on_every_stage_and_in_every_seat() {
    let mut starts = Vec::new();
    for built_in in CARTRIDGE.levels {
        starts.extend((0..30).map(|seed| (built_in.level(), seed, 1 + seed as usize % MOST_SEATS)));
    }
    let mut deaths = Vec::new();
    for (level, seed, seats) in starts {
        let setup = Setup::new(seed, CARTRIDGE.mode_for(seats).unwrap(), seats);
        let mut world = World::start(&level, &setup).unwrap();
        // The hazards keep to the clock, so the tap is tried at several moments.
        for _ in 0..5 {
            for button in [Left, Right, Up, Down, JUMP] {
                if let Some(death) = knock_out_after_a_tap(world.clone(), button) {
                    deaths.push(format!(
                        "{} ({}) {button:?} {death:?}",
                        level.name(),
                        level.hint()
                    ));
                }
            }
            for _ in 0..12 {
                world.tick(&[Pad::default(); MOST_SEATS], &mut Events::ignored());
            }
        }
    }
    assert!(deaths.is_empty(), "{deaths:#?}");
}

#[test]
fn a_guessed_run_from_either_end_of_any_ladder_never_goes_over_a_ledge() {
    for index in STAGES {
        let start = built_in(index, 0, SOLO).rules;
        for ladder in &start.stage.ladders {
            for (end, button) in
                [(ladder.top, Left), (ladder.top, Right), (ladder.foot, Left), (ladder.foot, Right)]
            {
                let mut world = start.clone();
                world.players[0].climber = Climber::new(Point::new(ladder.x, end.y));
                world.players[0].safety = Ticks::MAX;
                let pad = Pad { held: button.into(), guessed: button.into(), ..Pad::default() };
                // Thin ice may break under a climber who has stopped on it, which is no ledge.
                let surfaces = &start.stage.floors[end.floor].surfaces;
                let may_break =
                    surfaces.iter().any(|surface| matches!(surface, Surface::ThinIce(_)));
                for _ in 0..250 {
                    world.tick(&[pad], &mut Events::ignored());
                    let fell = world.players[0]
                        .knock_out
                        .is_some_and(|knock_out| knock_out.cause == Cause::Fall);
                    assert!(!fell || may_break, "stage {index}: {button:?} from {ladder:?}");
                }
            }
        }
    }
}

#[test]
fn taps_of_right_and_jump_at_the_top_of_the_first_ladder_stay_on_the_floor() {
    let mut bench = Bench::of(built_in(0, 0, SOLO));
    let ladder = *bench.game.rules.stage.ladders.last().unwrap();
    bench.player_mut().climber = Climber::new(Point::new(ladder.x, ladder.foot.y));
    bench.player_mut().safety = Ticks::MAX;
    let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
    let mut tap = |bench: &mut Bench, button: Button, ticks| {
        for tick in 0..ticks {
            bench.tick(keyboard.tick(if tick == 0 { button.into() } else { Buttons::NONE }));
        }
    };
    tap(&mut bench, Up, 10);
    bench.hold_until(Buttons::NONE, |bench| bench.at().y == ladder.top.y);
    // The jump makes the run go on, although its key is up.
    for button in [Right, Right, JUMP, JUMP, Right] {
        tap(&mut bench, button, 25);
    }
    tap(&mut bench, JUMP, 100);
    assert_eq!(bench.stats().lives, 3);
    assert!(bench.at().x > ladder.x && (bench.at().y - ladder.top.y).abs() <= SNAP);
}
