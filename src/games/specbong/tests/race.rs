//! Two climbers on one stage.

use super::*;

const SPRINT: &str = "
    ....................
    ....................
    ..S..$..M.........G.
    ====================";

#[test]
fn the_first_to_arrive_wins_by_a_single_step_in_either_seat() {
    for leader in Seat::all(2) {
        let mut bench = Bench::in_mode(SPRINT, RACE);
        bench.game.rules.players[leader.index()].climber.at.x += 1;
        bench.hold(Right, 500);
        for seat in Seat::all(2) {
            assert_eq!(bench.outcome(), Some(Outcome::Winner(leader)));
            assert_eq!(
                bench.game.rules.stats(seat).score,
                GIFT_POINTS + if seat == leader { BONUS } else { 0 }
            );
        }
    }
}

#[test]
fn racers_who_press_the_same_keys_fare_the_same_and_draw_on_every_stage() {
    for index in STAGES {
        let mut bench = Bench::of(built_in(index, 3, RACE));
        let mut pilot = Pilot::new(&bench.game.rules, Seat::FIRST);
        while bench.outcome().is_none() && bench.game.rules.clock < 15_000 {
            let pad = pilot.pad(&bench.game.rules);
            bench.tick(pad);
            let [one, two] = [0, 1].map(|seat| bench.game.rules.players[seat]);
            assert_eq!((one.climber, one.stats, one.mallet), (two.climber, two.stats, two.mallet));
        }
        assert_eq!(bench.outcome(), Some(Outcome::Draw), "stage {index}");
    }
}

#[test]
fn a_racer_who_is_knocked_out_loses_only_time() {
    let mut bench = Bench::in_mode(LEDGE, RACE);
    bench.hold(Right, 2000);
    let knock_outs = bench.cues.drain().filter(|cue| cue.sound == Sound::Death).count();
    assert!(knock_outs > 10);
    assert_eq!((bench.stats().lives, bench.outcome()), (3, None));
}

#[test]
fn two_to_four_pilots_finish_every_race_and_both_first_seats_win_some() {
    let outcomes: Vec<Outcome> = STAGES
        .map(|index| {
            let mut game = built_in(index, index as u64, 2 + index % 3);
            let mut pilots = Vec::from_iter(
                game.rules.players.iter().map(|it| Pilot::new(&game.rules, it.seat)),
            );
            let outcome = (0..15_000).find_map(|_| {
                let pads = Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.pad(&game.rules)));
                game.tick(&pads, &mut Cues::default());
                game.rules.outcome()
            });
            outcome.unwrap_or_else(|| panic!("nobody finished stage {index}"))
        })
        .collect();
    assert!(Seat::all(2).all(|seat| outcomes.contains(&Outcome::Winner(seat))), "{outcomes:?}");
}
