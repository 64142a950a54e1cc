//! Two climbers on one stage.

use super::super::pilot::Pilot;
use super::*;
use crate::machine::Pilot as _;

const SPRINT: &str = "
    ....................
    ....................
    ..S..$..M.........G.
    ====================";

#[test]
fn the_first_to_arrive_wins_by_a_single_step_in_either_seat() {
    for leader in Seat::BOTH {
        let mut bench = Bench::in_mode(SPRINT, Mode::Versus);
        bench.game.world.players[leader.index()].climber.at.x += 1;
        bench.hold(Right, 500);
        for seat in Seat::BOTH {
            let status = bench.game.status(seat);
            assert_eq!(status.outcome, Some(Outcome::Winner(leader)));
            assert_eq!(status.score, GIFT_POINTS + if seat == leader { BONUS } else { 0 });
        }
    }
}

#[test]
fn racers_who_press_the_same_keys_fare_the_same_and_draw_on_every_stage() {
    for index in 0..CARTRIDGE.levels.len() {
        let mut bench = Bench::of(built_in(index, 3, Mode::Versus));
        let mut pilot = Pilot::new(&bench.game, Seat::One);
        for _ in 0..5000 {
            let pad = pilot.pad(&bench.game);
            bench.tick(pad);
            let [one, two] = Seat::BOTH.map(|seat| *bench.game.world.player(seat));
            assert_eq!((one.climber, one.score, one.mallet), (two.climber, two.score, two.mallet));
        }
        assert_eq!(bench.status().outcome, Some(Outcome::Draw), "stage {index}");
    }
}

#[test]
fn a_racer_who_is_knocked_out_loses_only_time() {
    let mut bench = Bench::in_mode(LEDGE, Mode::Versus);
    bench.hold(Right, 2000);
    let knock_outs = bench.cues.drain().filter(|cue| cue.sound == Sound::Death).count();
    assert!(knock_outs > 10);
    assert_eq!((bench.status().lives, bench.status().outcome), (3, None));
}

#[test]
fn two_pilots_finish_every_race_and_each_seat_wins_some() {
    let outcomes: Vec<Outcome> = (0..CARTRIDGE.levels.len())
        .map(|index| {
            let mut game = built_in(index, index as u64, Mode::Versus);
            let mut pilots = Seat::BOTH.map(|seat| Pilot::new(&game, seat));
            let outcome = (0..5000).find_map(|_| {
                let pads = pilots.each_mut().map(|pilot| pilot.pad(&game));
                game.tick(&pads, &mut Cues::default());
                game.world.outcome()
            });
            outcome.unwrap_or_else(|| panic!("nobody finished stage {index}"))
        })
        .collect();
    assert!(
        Seat::BOTH.iter().all(|&seat| outcomes.contains(&Outcome::Winner(seat))),
        "{outcomes:?}"
    );
}
