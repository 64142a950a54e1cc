//! Two to four climbers on one stage, and the bots that fill their seats.

use super::*;
use crate::machine::{Look, Skill};

const SPRINT: &str = "
    ....................
    ....................
    ..S..$..M.........G.
    ====================";

fn places(world: &World) -> Vec<Option<usize>> {
    world.players.iter().map(|player| player.place).collect()
}

/// Plays a race to its end with a bot of each of `skills`.
fn race(index: usize, seed: u64, skills: &[Skill]) -> World {
    let mut world = built_in(index, seed, skills.len()).rules;
    let bot = |(seat, &skill)| Pilot::bot(&world, seat, skill);
    let mut bots = Vec::from_iter(Seat::all(skills.len()).zip(skills).map(bot));
    while world.outcome().is_none() {
        assert!(world.clock < 20_000, "nobody finished stage {index}");
        let pads = Vec::from_iter(bots.iter_mut().map(|bot| bot.pad(&world)));
        world.tick(&pads, &mut Events::ignored());
    }
    world
}

#[test]
fn places_go_by_single_steps_whatever_the_seats_and_pay_far_more_than_a_gift() {
    for turn in 0..4 {
        let mut bench = Bench::in_mode(SPRINT, 4);
        let place = |seat: usize| (seat + turn) % 4;
        for (seat, player) in bench.game.rules.players.iter_mut().enumerate() {
            player.climber.at.x -= place(seat) as i32;
        }
        bench.hold(Right, 180 + CELEBRATION + RESULTS);
        assert_eq!(bench.outcome(), Some(Outcome::Cleared));
        for (seat, player) in bench.game.rules.players.iter().enumerate() {
            assert_eq!(player.stats.score, PLACE_POINTS[place(seat)] + GIFT_POINTS / RACE_DISCOUNT);
        }
    }
}

#[test]
fn the_others_have_twenty_seconds_and_are_then_placed_by_how_high_they_came() {
    let mut bench = Bench::in_mode(TWO_FLOORS, 4);
    let World { stage, players, .. } = &mut bench.game.rules;
    players[3].climber = Climber::new(stage.penguin.at);
    players[1].climber = Climber::new(stage.penguin.at + Point::new(100, 0));
    bench.wait(FINISH_COUNTDOWN - 1);
    assert_eq!(places(&bench.game.rules), [None, None, None, Some(0)]);
    bench.wait(1);
    assert_eq!(places(&bench.game.rules), [Some(2), Some(1), Some(2), Some(0)]);
}

#[test]
fn a_racer_who_has_finished_cannot_be_moved_or_hurt() {
    let mut bench = Bench::in_mode(SPRINT, RACE).at_x(140);
    bench.roll(0, 158);
    bench.hold(Left, 1);
    let finish = bench.at();
    bench.hold(Left, 100);
    assert_eq!((bench.at(), bench.is_out(), bench.outcome()), (finish, false, None));
}

#[test]
fn the_places_are_listed_in_order_on_rows_of_their_own_even_in_a_quarter_of_a_screen() {
    let mut bench = Bench::in_mode(SPRINT, 3);
    bench.game.rules.players[2].climber.at.x += 9;
    bench.hold(Right, 180 + CELEBRATION);
    for (size, look) in [
        (View::STANDARD, Look::Blocks),
        (Size::new(39, 22), Look::Blocks),
        (Size::new(78, 44), Look::Fine),
    ] {
        let mut frame = Frame::default();
        bench.game.draw(&View { look, split: true, ..View::new(size) }, &mut frame);
        let table = &frame.labels()[frame.labels().len() - 9..];
        let words = Vec::from_iter(table.iter().map(|label| label.text.as_str())).join(" ");
        assert_eq!(words, "1ST P3 +10000 2ND P1 +6000 2ND P2 +6000");
        let row = |label: usize| table[label].centre.y * size.h / frame.size().h / look.cell().h;
        assert!(row(0) < row(3) && row(3) < row(6));
    }
}

#[test]
fn racers_who_press_the_same_keys_fare_the_same_and_share_first_place_on_every_stage() {
    for index in STAGES {
        let mut bench = Bench::of(built_in(index, 3, RACE));
        bench.let_pilot_play(|bench| {
            let [one, two] = [0, 1].map(|seat| bench.game.rules.players[seat]);
            assert_eq!((one.climber, one.stats, one.tasks), (two.climber, two.stats, two.tasks));
        });
        assert_eq!(places(&bench.game.rules), [Some(0); 2], "stage {index}");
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
fn two_to_four_bots_finish_every_race_and_the_first_two_seats_each_win_some() {
    let winners = Vec::from_iter(STAGES.map(|index| {
        let places = places(&race(index, index as u64, &[Skill::Hard; 4][..2 + index % 3]));
        assert!(places.iter().all(Option::is_some));
        places.iter().position(|&place| place == Some(0))
    }));
    assert!(winners.contains(&Some(0)) && winners.contains(&Some(1)), "{winners:?}");
}

#[test]
fn a_hard_bot_beats_a_normal_one_and_that_beats_an_easy_one() {
    let (mut points, mut skills) = ([0; 3], [Skill::Easy, Skill::Normal, Skill::Hard]);
    for seed in 0..48 {
        skills.rotate_left(1);
        let world = race(seed as usize % 4, seed, &skills);
        for (&skill, bot) in skills.iter().zip(&world.players) {
            points[skill as usize] += bot.stats.score;
        }
    }
    assert!(points[0] + 40_000 < points[1] && points[1] + 40_000 < points[2], "{points:?}");
}

#[test]
fn a_bot_takes_over_a_seat_in_any_state_and_finishes() {
    let mut bench = Bench::of(built_in(1, 0, RACE));
    let mut rng = Rng::new(0);
    for _ in 0..8 {
        bench.hold(Buttons::from(rng.pick(&[Right, Up])) | rng.pick(&[JUMP, Up]), 170);
        let mut world = bench.game.rules.clone();
        let mut bot = Pilot::bot(&world, Seat::new(1), Skill::Normal);
        while world.clock < 10_000 && !world.players[1].has_won {
            world.tick(&[Pad::default(), bot.pad(&world)], &mut Events::ignored());
        }
        assert!(world.players[1].has_won);
    }
}

#[test]
fn each_seat_has_its_own_outline_in_the_picture_and_on_the_map() {
    for map in [false, true] {
        let outlines = Vec::from_iter(Seat::all(4).map(|seat| {
            let mut bench = Bench::in_mode(FLAT, 4);
            let mut frame = Frame::default();
            for rival in bench.game.rules.players.iter_mut().filter(|player| player.seat != seat) {
                rival.climber.at.x = 10;
            }
            bench.game.draw(&View { seat, map, ..View::new(View::STANDARD) }, &mut frame);
            let window = frame.window();
            let middle = Size::new(20, window.h).points().map(|at| at + Point::new(32, window.y));
            Vec::from_iter(middle.filter(|&at| frame.get(at).unwrap().layer() == Layer::Actor))
        }));
        assert!(are_all_different(&outlines));
    }
}
