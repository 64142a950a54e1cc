//! The four ways to beat a boss.

use super::*;
use crate::games::specbong::rules::event::Cause;

/// The boss's balls burst on the left wall, and never come down to the start at x = 20.
fn arena(goal: &str, things: &str, floor: &str, seats: usize) -> Bench {
    let stage = format!(
        "goal: {goal}
        ..........Y........G
        ====================
        ....................
        ....................
        ....................
        ..S{things:.<17}
        ==={floor:=<17}
        ....................
        ....................
        ....................
        ===================="
    );
    Bench::in_mode(&stage, seats)
}

fn done(bench: &Bench) -> usize {
    bench.player().tasks.done
}

#[test]
fn a_peg_leaves_a_hole_once_it_is_behind_and_the_last_one_wins() {
    let mut bench = arena("pegs", "", "==P======P", SOLO);
    bench.hold_until(Right, |bench| done(bench) == 1);
    bench.wait(50);
    assert_eq!((bench.player().holes.pegs, bench.is_airborne()), (0, false));
    bench.player_mut().strike = Default::default();
    bench.hold(Right, 20);
    bench.hold_until(Left, Bench::is_out);
    bench.wait(KNOCKED_OUT + 1);
    bench.guess(Right, 60);
    assert_eq!((bench.at().x, done(&bench)), (39 - FOOT, 1), "the hole outlasts a life");
    bench.hold(Buttons::from(Right) | JUMP, 1);
    bench.hold_until(Right, |bench| bench.outcome().is_some());
    assert_eq!(bench.outcome(), Some(Outcome::Cleared));
}

#[test]
fn a_racer_falls_only_through_the_holes_of_their_own_making() {
    let mut bench = arena("pegs", "", "==P======P", RACE);
    for runner in 0..2 {
        let mut pads = [Pad::default(); 2];
        pads[runner] = Pad::default().then(Right);
        for _ in 0..60 {
            bench.game.tick(&pads, &mut bench.cues);
        }
    }
    assert!(
        bench.game.rules.players.iter().all(|player| player.is_playing() && player.tasks.done == 1)
    );
}

#[test]
fn coal_goes_to_the_furnace_one_bucket_at_a_time_and_a_dropped_one_goes_back() {
    let mut bench = arena("boiler", ".O.O....F", "", SOLO);
    bench.hold(Right, 50);
    assert_eq!((bench.player().tasks.held, bench.player().tasks.has_taken(1)), (Some(0), false));
    bench.roll(1, 66);
    bench.wait(KNOCKED_OUT + 10);
    assert_eq!((bench.player().tasks.held, bench.player().tasks.has_taken(0)), (None, false));
    bench.hold_until(Right, |bench| done(bench) == 1);
    bench.hold_until(Left, |bench| bench.player().tasks.held.is_some());
    bench.hold_until(Right, |bench| bench.player().has_won);
}

#[test]
fn a_bell_hits_only_when_the_boss_will_be_over_it_and_can_be_rung_again_after_a_miss() {
    let mut bench = arena("bells", ".......B", "", SOLO).at_x(84);
    let aimed = |bench: &Bench| {
        let World { stage, snow, .. } = &bench.game.rules;
        [0, 10].map(|later| stage.is_bell_on_target(84, snow.clock + later))
    };
    for hits in [false, true] {
        bench.hold_until(Buttons::NONE, |bench| aimed(bench) == [hits; 2]);
        bench.hold(JUMP, 1);
        bench.player_mut().safety = BELL_RESET + 10;
        bench.wait(BELL_RESET + 10);
        assert_eq!((bench.player().has_won, bench.stats().score > 0), (hits, hits));
    }
}

#[test]
fn a_bell_that_misses_is_answered_with_a_lob() {
    let mut bench = arena("bells", ".......B", "", SOLO).at_x(84);
    bench.hold_until(Buttons::NONE, |bench| {
        let World { stage, snow, .. } = &bench.game.rules;
        [0, 10].iter().all(|later| !stage.is_bell_on_target(84, snow.clock + later))
    });
    bench.hold(JUMP, 1);
    bench.hold_until(Buttons::NONE, Bench::is_out);
    let cause = bench.player().knock_out.map(|knock_out| knock_out.cause);
    assert_eq!((cause, done(&bench)), (Some(Cause::Lob), 0));
}

#[test]
fn mallets_come_one_at_a_time_send_back_one_ball_each_and_return_if_they_are_wasted() {
    let mut bench = arena("mallets", "..M......M", "", SOLO).at_x(44);
    bench.hold(JUMP, 50);
    assert_eq!(bench.player().mallet, 0, "the last mallet is the first to come");
    for (turn, x) in [100, 44].into_iter().enumerate() {
        bench = bench.at_x(x);
        bench.player_mut().strike = Default::default();
        for wait in [MALLET_TIME + 10, 50] {
            bench.wait(1);
            bench.hold(JUMP, wait);
        }
        bench.roll(1, x + 30);
        bench.wait(20 + MISSILE_TIME);
        assert_eq!((done(&bench), bench.player().mallet), (turn + 1, 0));
    }
    assert!(bench.player().has_won);
}

#[test]
fn a_boss_answers_each_blow_with_one_lob_at_the_climber() {
    let mut bench = arena("pegs", "", "==P======P", SOLO);
    bench.wait(500);
    bench.hold_until(Right, |bench| done(bench) == 1);
    bench.wait(BOSS_LOB_DELAY + STRIKE_WARNING - 1);
    assert_eq!((bench.player().strike.target, bench.stats().lives), (bench.at(), 3));
    bench.wait(1000);
    assert_eq!(bench.stats().lives, 2);
}

#[test]
fn a_boss_throws_faster_as_it_loses() {
    let throws = |done| {
        let mut bench = arena("pegs", "", "=P=P=P=P=P", SOLO);
        bench.player_mut().tasks.done = done;
        bench.wait(8000);
        bench.game.rules.snow.throws
    };
    assert!(throws(4) * 100 > throws(0) * 115);
}

#[test]
fn a_task_puts_some_of_the_bonus_back() {
    let mut bench = arena("pegs", "", "=P=====P", SOLO);
    bench.game.rules.bonus = 1000;
    bench.game.rules.snow.yetis[0].until_throw = 200;
    bench.hold(Right, 30);
    assert_eq!(bench.game.rules.bonus, 1000 + TASK_BONUS);
}
