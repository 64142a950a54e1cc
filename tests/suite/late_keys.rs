//! Keys that cross a long link count for the picture on which they were pressed.

use crate::harness::distant::{Distance, DistantRoom};
use crate::harness::doors::DOORS;
use crate::harness::{Far, RIGHT, game, in_mode, login};
use halfblock::CATALOGUE;
use halfblock::arcade::{RoomCommand, RoomHandle};
use halfblock::console::Event;
use halfblock::controls::{PlayerInput, Stroke};
use halfblock::machine::{
    Button, Cartridge, Color, Cue, Cues, Events, Fault, Frame, Level, Meter, Outcome, Pad, Pilot,
    Point, Program, Reading, Rng, Rules, Seat, Setup, Show, Sound, Stats, Ticks, View,
};
use halfblock::records::ReplayId;
use halfblock::replay::{ContinuedRun, Playback, Replay, VerifiedReplay};
use halfblock::run::{KeyboardPilot, Run, RunSpec, Trial};
use halfblock::time::{Cap, TICK, Time};
use std::sync::Arc;

const FAR: Distance = Distance::of(200);
const UNAIDED: Distance = Distance { has_late_keys: false, ..FAR };
/// The games in which every button is timed.
const WHOLLY_TIMED: [&str; 3] = ["snake", "onslaught", "specbong"];

fn solo(id: &str, level: usize, distance: Distance) -> DistantRoom {
    DistantRoom::new(RunSpec::new(game(id), level, 1), &[distance])
}

fn replay_of(room: &DistantRoom) -> Replay {
    room.players[0].handle.replay(0).unwrap()
}

fn verified(replay: &Replay) -> Run {
    replay.verify(CATALOGUE).unwrap().unwrap()
}

fn send(room: &DistantRoom, command: RoomCommand) {
    room.players[0].handle.send(command, room.now);
}

/// The ticks of `replay` in which the first seat holds `button`.
fn ticks_holding(button: Button, replay: Replay) -> Vec<Ticks> {
    let mut playback = Playback::new(Arc::new(VerifiedReplay::new(replay, CATALOGUE).unwrap()));
    let ticks = 1..=playback.length();
    let is_held = |&tick: &Ticks| {
        playback.seek(tick, &mut Vec::new());
        playback.held(Seat::FIRST).has(button)
    };
    ticks.filter(is_held).collect()
}

/// Jumps now and then through a terminal. Gives how many ticks later than with no link each jump came.
fn lateness_of_jumps(far: &mut Far) -> Vec<i64> {
    far.wait(5000);
    let pictures = Vec::from_iter((0..8).map(|_| far.wait(213).press_on_next_picture(b" ")));
    let jumps = ticks_holding(Button::A, far.wait(1500).console.replay().unwrap());
    assert_eq!(jumps.len(), pictures.len());
    let lateness = |(tick, drawn_at): (Ticks, Time)| {
        i64::from(tick) - (drawn_at.as_millis() / TICK.as_millis() + 1) as i64
    };
    jumps.into_iter().zip(pictures).map(lateness).collect()
}

fn onslaught(cap: Cap, round_trip_ms: u64, jitter: u32) -> Far {
    Far::playing(RunSpec::new(game("onslaught"), 0, 1), cap, round_trip_ms, jitter)
}

#[test]
fn a_key_lands_in_the_tick_after_its_picture_at_every_cap_with_or_without_jitter() {
    for cap in Cap::ALL {
        for (round_trip, jitter) in [(0, 0), (30, 0), (120, 30), (200, 0), (250, 0), (250, 30)] {
            let lateness = lateness_of_jumps(&mut onslaught(cap, round_trip, jitter));
            assert_eq!(lateness, [0; 8], "{cap:?}, {round_trip} ms, jitter {jitter}");
        }
    }
}

#[test]
fn a_client_that_delays_its_replies_on_purpose_gains_no_more_than_the_limit() {
    for (delay, ticks_gained) in [(100, 5), (280, 14), (450, 14), (900, 14)] {
        let mut cheat = onslaught(Cap::Hz50, 0, 0);
        cheat.reply_delay = Time::from_millis(delay);
        assert_eq!(lateness_of_jumps(&mut cheat), [-ticks_gained; 8], "{delay} ms");
    }
}

#[test]
fn beyond_the_limit_a_key_is_late_by_the_rest_of_the_round_trip() {
    let late_by = (600 - 280) / TICK.as_millis() as i64;
    assert_eq!(lateness_of_jumps(&mut onslaught(Cap::Hz50, 600, 0)), [late_by; 8]);
}

#[test]
fn among_rivals_the_limit_is_shorter() {
    let mut room =
        DistantRoom::new(in_mode("specbong", "race"), &[Distance::of(240), Distance::NONE]);
    for _ in 0..300 {
        room.tick(|seat, picture| {
            (seat == Seat::FIRST && picture.number == 200).then_some(Button::A)
        });
    }
    assert_eq!(ticks_holding(Button::A, replay_of(&room)), [201 + (240 - 180) / 20]);
}

#[test]
fn only_a_link_with_jitter_is_asked_after_every_frame_and_it_keeps_its_frame_rate() {
    let queries_and_frames = |round_trip, jitter| {
        let mut far =
            Far::playing(RunSpec::new(game("raybox"), 0, 1), Cap::Hz50, round_trip, jitter);
        // A held turn changes every frame.
        let turn = |far: &mut Far| {
            for _ in 0..100 {
                far.wait(40).press(RIGHT.as_bytes());
            }
        };
        turn(far.wait(3000));
        let (queries, frames) = (far.queries, far.whole_frames);
        turn(&mut far);
        (far.queries - queries, far.whole_frames - frames)
    };
    assert!(queries_and_frames(0, 0).0 < 60);
    assert!(queries_and_frames(200, 0).0 < 60);
    let (queries, frames) = queries_and_frames(200, 30);
    assert!(queries > 150 && frames >= 195, "{queries} queries, {frames} frames");
}

#[test]
fn the_hud_shows_a_round_trip_that_matters() {
    let top_row = |cap, round_trip| {
        let text = onslaught(cap, round_trip, 0).wait(4000).emulator.text();
        text.lines().next().unwrap().trim_end().to_owned()
    };
    assert!(top_row(Cap::Hz50, 200).ends_with(" 200 ms"));
    assert!(top_row(Cap::Hz25, 200).ends_with(" 200 ms  25 Hz"));
    assert!(!top_row(Cap::Hz50, 30).contains(" ms"));
}

#[test]
fn the_same_keys_on_the_same_pictures_give_the_same_game_and_its_replay_verifies() {
    let facts = |trial: Trial| (trial.won, trial.deaths, trial.time, trial.score);
    for id in WHOLLY_TIMED {
        let (near, keys) = solo(id, 4, Distance::NONE).trial_by_sight();
        assert!(near.won && !solo(id, 4, UNAIDED).trial_by_heart(&keys).won, "{id}");
        for round_trip in [60, 200, 250] {
            let mut room = solo(id, 4, Distance::of(round_trip));
            let far = room.trial_by_heart(&keys);
            assert_eq!(facts(far), facts(near), "{id} at {round_trip} ms");
            assert_eq!(verified(&replay_of(&room)).digest(), room.shown().digest());
        }
    }
}

#[test]
fn a_release_is_moved_back_with_its_press_however_short_the_tap() {
    let held_ticks = |distance: Distance, length: u32| {
        let mut room = solo("onslaught", 0, distance);
        let age = Time::from_millis(distance.round_trip_ms.into());
        let stroke_at = |time: Time, stroke| (time + age, PlayerInput::Stroke(Button::B, stroke));
        let down_at = TICK * 200 + Time::from_millis(3);
        let up_at = down_at + Time::from_millis(length.into());
        for (arrival, input) in [stroke_at(down_at, Stroke::Down), stroke_at(up_at, Stroke::Up)] {
            while room.now + TICK <= arrival {
                room.tick(|_, _| None);
            }
            let command = RoomCommand::LateInput { seat: Seat::FIRST, input, age };
            room.players[0].handle.send(command, arrival);
        }
        for _ in 0..30 {
            room.tick(|_, _| None);
        }
        ticks_holding(Button::B, replay_of(&room))
    };
    for length in [5, 25, 70, 400] {
        assert_eq!(held_ticks(FAR, length), held_ticks(Distance::NONE, length), "{length} ms");
    }
}

#[test]
fn an_inferred_hold_lasts_as_long_as_with_no_link_whatever_the_round_trip() {
    for repeats in [0, 3, 4, 5] {
        let held_ticks = |round_trip| {
            let mut room = solo("onslaught", 0, Distance::of(round_trip));
            let is_struck_on =
                |number: usize| (150..=150 + 2 * repeats).step_by(2).any(|struck| struck == number);
            for _ in 0..230 {
                room.tick(|_, picture| is_struck_on(picture.number).then_some(Button::Right));
            }
            ticks_holding(Button::Right, replay_of(&room))
        };
        let near = held_ticks(0);
        assert!(near.len() > 5);
        for round_trip in [200, 203, 210, 217] {
            assert_eq!(held_ticks(round_trip), near, "{repeats} repeats, {round_trip} ms");
        }
    }
}

/// Every mode of every game, with as few players as it takes but at most two.
fn every_mode() -> impl Iterator<Item = RunSpec> {
    let modes_of = |game: &&'static Cartridge| {
        let game = *game;
        game.modes.iter().map(move |mode| RunSpec::new(game, 2, 1).in_mode(mode))
    };
    CATALOGUE.iter().flat_map(modes_of)
}

#[test]
fn under_random_keys_no_death_is_undone_no_score_falls_back_and_the_replay_verifies() {
    let is_death = |cue: &&Cue| cue.sound == Sound::Death;
    let mut deaths_heard = 0;
    for spec in every_mode() {
        let name = spec.title();
        let distances = [Distance { jitter_ms: 30, ..FAR }, Distance::NONE];
        let mut room = DistantRoom::new(spec.clone(), &distances[..spec.seats.min(2)]);
        let mut rng = Rng::new(1);
        let mut frame = Frame::default();
        let mut scores = Vec::new();
        for tick in 0..2500 {
            room.tick(|_, _| rng.one_in(9).then(|| rng.pick(&Button::ALL[..8])));
            let run = room.shown();
            scores.push(run.confirmed_stats(Seat::FIRST).score);
            if tick % 7 == 0 {
                run.draw(&View::new(View::STANDARD), &mut frame);
            }
        }
        // The arena is not recorded, and a crash there takes the score.
        let Some(replay) = room.players[0].handle.replay(0) else { continue };
        assert!(scores.is_sorted(), "{name}");
        assert_eq!(
            verified(&replay).stats(Seat::FIRST),
            room.shown().confirmed_stats(Seat::FIRST),
            "{name}"
        );
        let mut playback = Playback::new(Arc::new(VerifiedReplay::new(replay, CATALOGUE).unwrap()));
        let mut recorded = Vec::new();
        for tick in 1..=playback.length() {
            playback.seek(tick, &mut recorded);
        }
        let heard = room.players[0].cues.iter().filter(is_death).count();
        assert_eq!(heard, recorded.iter().filter(is_death).count(), "{name}");
        deaths_heard += heard;
    }
    assert!(deaths_heard > 10, "{deaths_heard}");
}

#[test]
fn each_jump_is_heard_once() {
    let jumps = |room: &DistantRoom| {
        room.players[0].cues.iter().filter(|cue| cue.sound == Sound::Jump).count()
    };
    let mut near = solo("specbong", 4, Distance::NONE);
    let keys = near.trial_by_sight().1;
    let mut far = solo("specbong", 4, FAR);
    far.trial_by_heart(&keys);
    assert!(jumps(&near) > 3);
    assert_eq!(jumps(&far), jumps(&near));
}

/// The number of the first picture that shows a lost life, for a player who presses nothing.
fn first_death(mut room: DistantRoom) -> Option<usize> {
    (1..5000).find(|_| {
        room.tick(|_, _| None);
        room.shown().confirmed_stats(Seat::FIRST).lives < 3
    })
}

/// SpecBong with no timed button, so that only saving a life moves a key.
fn untimed_specbong(distance: Distance) -> DistantRoom {
    let cartridge = Box::leak(Box::new(Cartridge { timed_buttons: &[], ..*game("specbong") }));
    DistantRoom::new(RunSpec::new(cartridge, 4, 1), &[distance])
}

#[test]
fn a_button_that_is_not_timed_is_moved_back_only_to_save_a_life() {
    let lives_after = |distance, jump_on: usize, ticks: usize| {
        let mut room = untimed_specbong(distance);
        for _ in 0..ticks {
            room.tick(|_, picture| (picture.number == jump_on).then_some(Button::A));
        }
        room.shown().confirmed_stats(Seat::FIRST).lives
    };
    let hit_at = first_death(untimed_specbong(Distance::NONE)).unwrap();
    let survives = |distance, jump_on| lives_after(distance, jump_on, hit_at + 45) == 3;
    let last_chance =
        (hit_at - 30..hit_at).rfind(|&jump_on| survives(Distance::NONE, jump_on)).unwrap();
    assert!(survives(FAR, last_chance) && !survives(UNAIDED, last_chance));

    let mut room = untimed_specbong(FAR);
    for _ in 0..200 {
        room.tick(|_, picture| (picture.number == 150).then_some(Button::A));
    }
    assert_eq!(ticks_holding(Button::A, replay_of(&room)), [161]);
}

#[test]
fn a_timed_button_that_follows_a_turn_is_moved_back_to_save_a_life() {
    let aiming = Cartridge { aiming_buttons: &[Button::Down], ..*game("specbong") };
    let spec = RunSpec::new(Box::leak(Box::new(aiming)), 4, 1);
    let hit_at = first_death(DistantRoom::new(spec.clone(), &[Distance::NONE])).unwrap();
    let survives = |distance, jump_on: usize| {
        let mut room = DistantRoom::new(spec.clone(), &[distance]);
        for _ in 0..hit_at + 45 {
            room.tick(|_, picture| match jump_on.checked_sub(picture.number) {
                Some(3) => Some(Button::Down),
                Some(0) => Some(Button::A),
                _ => None,
            });
        }
        room.shown().confirmed_stats(Seat::FIRST).lives == 3
    };
    let last_chance =
        (hit_at - 30..hit_at).rfind(|&jump_on| survives(Distance::NONE, jump_on)).unwrap();
    assert!(survives(FAR, last_chance) && !survives(UNAIDED, last_chance));
}

/// A level of Snake whose snake crashes if it is left alone.
const WALLED_LEVEL: usize = 9;

#[test]
fn a_death_is_shown_a_round_trip_late_and_a_pause_before_it_comes_first() {
    let crash_at = first_death(solo("snake", WALLED_LEVEL, Distance::NONE)).unwrap();
    assert_eq!(first_death(solo("snake", WALLED_LEVEL, FAR)), Some(crash_at + 10));

    let mut room = solo("snake", WALLED_LEVEL, FAR);
    for _ in 0..crash_at + 5 {
        room.tick(|_, _| None);
    }
    send(&room, RoomCommand::Pause(true));
    let saved = verified(&replay_of(&room));
    assert_eq!((saved.stats(Seat::FIRST).lives, saved.clock() as usize), (3, crash_at - 5));
    assert_eq!(saved.digest(), room.shown().digest());
}

#[test]
fn a_save_in_play_has_only_final_ticks_and_one_on_leaving_has_all_that_was_shown() {
    let mut room = solo("raybox", 0, FAR);
    for _ in 0..300 {
        room.tick(|_, picture| picture.number.is_multiple_of(25).then_some(Button::A));
    }
    let shown = room.shown();
    assert_eq!(verified(&replay_of(&room)).clock(), shown.clock() - 10);
    for is_leaving in [false, true] {
        let saves = room.players[0].handle.take_saves(is_leaving, 0);
        assert_eq!(saves.into_iter().filter_map(|save| save.verify()).count(), 1);
    }
    assert_eq!(verified(&replay_of(&room)).digest(), shown.digest());
}

#[test]
fn a_shot_is_fired_from_the_picture_that_the_shooter_saw() {
    let digest_after_shot = |distance: Distance| {
        let mut room = DistantRoom::new(in_mode("raybox", "duel"), &[distance, Distance::NONE]);
        for _ in 0..260 {
            room.tick(|seat, picture| match (seat.index(), picture.number) {
                (0, 200) => Some(Button::A),
                (1, 190) => Some(Button::Up),
                _ => None,
            });
        }
        (room.shown().digest(), ticks_holding(Button::A, replay_of(&room))[0])
    };
    assert_eq!(digest_after_shot(Distance::of(150)).1, 201);
    assert_eq!(digest_after_shot(Distance::of(140)), digest_after_shot(Distance::NONE));
}

#[test]
fn a_far_rivals_keys_never_move_or_hold_up_the_near_player() {
    for (id, mode) in [("raybox", "duel"), ("specbong", "race")] {
        let poses = |distance: Distance| {
            let mut room = DistantRoom::new(in_mode(id, mode), &[Distance::NONE, distance]);
            let mut rng = Rng::new(1);
            let pose_after_tick = |_| {
                room.tick(|seat, picture| match seat {
                    Seat::FIRST => picture.number.is_multiple_of(30).then_some(Button::Right),
                    _ => rng.one_in(10).then(|| rng.pick(&[Button::A, Button::Left])),
                });
                room.shown().pose()
            };
            Vec::from_iter((0..400).map(pose_after_tick))
        };
        assert_eq!(poses(Distance::of(150)), poses(Distance::NONE), "{id}");
    }
}

#[test]
fn a_match_across_links_ends_once_with_the_winner_of_its_replay() {
    for (id, mode) in
        [("snake", "duel"), ("onslaught", "heist"), ("specbong", "race"), ("raybox", "duel")]
    {
        let mut room = DistantRoom::new(in_mode(id, mode), &[20, 150].map(Distance::of));
        let winner = room.match_by_sight(30_000).unwrap();
        let roster = room.players[1].handle.snapshot().roster;
        assert_eq!((roster.matches_played, roster.last_result[0].seat), (1, winner), "{id}");
        assert_eq!(verified(&replay_of(&room)).placings()[0], winner, "{id}");
    }
}

#[test]
fn a_shot_does_not_overtake_the_turn_that_aims_it() {
    let mut room = solo("raybox", 0, FAR);
    for _ in 0..260 {
        room.tick(|_, picture| match picture.number {
            200 => Some(Button::Right),
            205 => Some(Button::A),
            _ => None,
        });
    }
    let first_tick = |button| ticks_holding(button, replay_of(&room))[0];
    assert_eq!([Button::Right, Button::A].map(first_tick), [211, 216]);
}

#[test]
fn a_shot_does_not_overtake_a_flick_of_the_mouse_but_goes_back_through_a_steady_turn() {
    let tick_of_shot = |turn: PlayerInput, turn_at: usize| {
        let mut room = solo("raybox", 0, FAR);
        for tick in 0..260 {
            if tick == turn_at {
                send(&room, RoomCommand::Input(Seat::FIRST, turn));
            }
            room.tick(|_, picture| (picture.number == 205).then_some(Button::A));
        }
        ticks_holding(Button::A, replay_of(&room))[0]
    };
    assert_eq!(tick_of_shot(PlayerInput::TurnBy(500), 210), 216);
    assert_eq!(tick_of_shot(PlayerInput::KeepTurning(100), 190), 206);
}

#[test]
fn gold_that_a_heist_has_shown_as_banked_never_falls_back() {
    let mut room = DistantRoom::new(in_mode("onslaught", "heist"), &[150, 20].map(Distance::of));
    let seats = [Seat::FIRST, Seat::new(1)];
    let mut pilots = seats.map(|seat| KeyboardPilot::new(&room.shown(), seat));
    let mut gold_shown = [Vec::new(), Vec::new()];
    for _ in 0..3000 {
        room.tick(|seat, picture| pilots[seat.index()].next_key(&picture.run));
        let shown = room.shown();
        for seat in seats {
            let Some(Meter { reading: Reading::Count(gold), .. }) = shown.meters(seat)[0] else {
                panic!("the first meter is not the gold");
            };
            gold_shown[seat.index()].push((gold, shown.confirmed_stats(seat).score));
        }
    }
    for history in &gold_shown {
        assert!(history.is_sorted_by_key(|&(gold, _)| gold));
        // Banking pays points too, and those are shown only once they are confirmed.
        for (&(old_gold, old_score), &(gold, score)) in history.iter().zip(&history[1..]) {
            assert!(gold == old_gold || score > old_score);
        }
    }
    assert!(gold_shown.concat().iter().any(|&(gold, _)| gold > 0));
}

#[test]
fn a_far_snake_that_turns_at_the_last_square_does_not_hold_up_the_near_one() {
    // The far snake starts on the right, and doubles back towards the wall there.
    let left_halves = |distance: Distance, last_turn_on: usize| {
        let mut room = DistantRoom::new(in_mode("snake", "duel"), &[Distance::NONE, distance]);
        let mut frame = Frame::default();
        let mut halves = Vec::new();
        while room.shown().total_lives() == 6 && halves.len() < 400 {
            room.tick(|seat, picture| match (seat.index(), picture.number) {
                (1, 130) => Some(Button::Up),
                (1, 136) => Some(Button::Right),
                (1, number) if number == last_turn_on => Some(Button::Down),
                _ => None,
            });
            room.shown().draw(&View::new(View::STANDARD), &mut frame);
            let rows = frame.pixels().chunks(frame.size().w as usize);
            halves.push(Vec::from_iter(rows.flat_map(|row| &row[..row.len() / 2]).copied()));
        }
        halves
    };
    let crash_at = left_halves(Distance::NONE, 0).len();
    let [near, far] = [0, 150].map(|ms| left_halves(Distance::of(ms), crash_at - 9));
    let around_the_turn = crash_at - 12..crash_at + 5;
    assert!(near[around_the_turn.start] != near[around_the_turn.end]);
    assert!(near[around_the_turn.clone()] == far[around_the_turn]);
}

#[test]
fn a_far_snakes_turn_in_its_grace_does_not_move_the_near_ones_turn() {
    // The far snake starts on the right, and doubles back towards the wall there.
    let near_poses = |distance: Distance, far_turn_on: usize, near_turn_on: usize| {
        let mut room = DistantRoom::new(in_mode("snake", "duel"), &[Distance::NONE, distance]);
        let mut poses = Vec::new();
        while room.shown().total_lives() == 6 && poses.len() < 400 {
            room.tick(|seat, picture| match (seat.index(), picture.number) {
                (0, number) if number == near_turn_on => Some(Button::Down),
                (1, 130) => Some(Button::Up),
                (1, 136) => Some(Button::Right),
                (1, number) if number == far_turn_on => Some(Button::Up),
                _ => None,
            });
            poses.push(room.shown().pose());
        }
        poses
    };
    let crash_at = near_poses(Distance::NONE, 0, 0).len();
    let undisturbed = near_poses(Distance::NONE, crash_at - 9, crash_at + 1);
    for ticks_to_spare in 1..=6 {
        let poses = near_poses(Distance::of(150), crash_at - ticks_to_spare, crash_at + 1);
        assert_eq!(poses[..crash_at + 15], undisturbed[..crash_at + 15], "{ticks_to_spare}");
    }
}

#[test]
fn a_change_of_weapon_does_not_overtake_a_shot_that_was_not_moved_back() {
    let next_weapon = game("raybox").timed_buttons[1];
    let mut room = solo("raybox", 0, FAR);
    for _ in 0..260 {
        room.tick(|_, picture| match picture.number {
            200 => Some(Button::Right),
            205 => Some(Button::A),
            212 => Some(next_weapon),
            _ => None,
        });
    }
    let first_tick = |button| ticks_holding(button, replay_of(&room))[0];
    assert_eq!([Button::A, next_weapon].map(first_tick), [216, 216]);
}

#[test]
fn a_figure_that_a_late_key_has_moved_is_drawn_in_its_true_place_only_after_some_frames() {
    const PRESSED_ON: usize = 200;
    const ARRIVES_IN: usize = PRESSED_ON + 11;
    for id in ["onslaught", "specbong"] {
        let mut rooms = [Distance::NONE, FAR].map(|distance| solo(id, 0, distance));
        let mut eased_ticks = Vec::new();
        for tick in 1..ARRIVES_IN + 30 {
            for room in &mut rooms {
                room.tick(|_, picture| (picture.number == PRESSED_ON).then_some(Button::A));
            }
            if tick < ARRIVES_IN {
                continue;
            }
            let [near, far] = rooms.each_ref().map(|room| {
                let mut frame = Frame::default();
                room.shown().draw(&View::new(View::STANDARD), &mut frame);
                (room.shown().digest(), frame)
            });
            assert_eq!(near.0, far.0, "{id}");
            if near.1 != far.1 {
                eased_ticks.push(tick - ARRIVES_IN);
            }
        }
        assert!(eased_ticks.starts_with(&[0, 1]), "{id}: {eased_ticks:?}");
        assert!(eased_ticks.iter().all(|&tick| tick < 15), "{id}: {eased_ticks:?}");
    }
}

#[test]
fn a_run_that_was_saved_with_open_ticks_continues_from_the_confirmed_one_and_still_verifies() {
    let mut room = solo("raybox", 0, FAR);
    for _ in 0..300 {
        room.tick(|_, picture| picture.number.is_multiple_of(7).then_some(Button::A));
    }
    let save = room.players[0].handle.take_saves(false, 0).pop().unwrap().verify().unwrap();
    let continued = ContinuedRun::load(save, ReplayId(1), CATALOGUE, &[], || true).unwrap();
    assert!(!continued.is_restarted);
    assert_eq!(continued.run.clock(), room.shown().clock() - 10);
    assert_eq!(continued.run.digest(), verified(&replay_of(&room)).digest());

    let saved_clock = continued.run.clock();
    let handle = RoomHandle::continue_own(continued, login("ann", 0));
    for tick in 1..=50 {
        handle.advance(TICK * tick);
    }
    let run = handle.snapshot().run;
    assert!(run.clock() > saved_clock && run.is_ranked());
    assert_eq!(verified(&handle.replay(0).unwrap()).digest(), run.digest());
}

/// A game that pays a point for each tick, and is won at [`Fuse::LENGTH`].
#[derive(Clone, Hash)]
struct Fuse(Stats);

impl Fuse {
    const LENGTH: u32 = 100;
}

impl Rules for Fuse {
    type Event = ();

    fn start(_: &Level, setup: &Setup) -> Result<Self, Fault> {
        Ok(Self(setup.stats[0]))
    }

    fn tick(&mut self, _: &[Pad], _: &mut Events<()>) {
        self.0.score += 1;
    }

    fn stats(&self, _: Seat) -> Stats {
        self.0
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.0.score >= Self::LENGTH).then_some(Outcome::Cleared)
    }
}

#[derive(Clone)]
struct FuseShow;

impl Show for FuseShow {
    type Rules = Fuse;

    fn new(_: &Fuse, _: u64) -> Self {
        Self
    }

    fn react(&mut self, _: &Fuse, _: &[()], _: &mut Cues) {}

    fn draw(&self, _: &Fuse, view: &View, frame: &mut Frame) {
        frame.begin(view.size, Point::ZERO, Color::BLACK);
    }
}

/// Only a game with a pilot has a daily challenge.
struct IdlePilot;

impl Pilot for IdlePilot {
    type Rules = Fuse;

    fn new(_: &Fuse, _: Seat) -> Self {
        Self
    }

    fn pad(&mut self, _: &Fuse) -> Pad {
        Pad::default()
    }
}

#[test]
fn the_daily_line_of_a_player_who_quits_has_the_score_that_was_saved() {
    let program = Program::with_pilot::<FuseShow, IdlePilot>();
    let fuse = Box::leak(Box::new(Cartridge { program, ..DOORS }));
    let mut far = Far::playing(RunSpec::daily(fuse, 0).unwrap(), Cap::Hz50, 200, 0);
    // The ticks that are open lead to the end of the level, so quitting drops them.
    let score = Fuse::LENGTH - 5;
    let has_score = |far: &mut Far| far.console.replay().unwrap().summary.score() == score;
    assert!((0..2000).any(|_| has_score(far.wait(10))));
    far.console.handle(Event::Quit, far.now);
    let text = far.wait(3000).emulator.text();
    assert!(text.contains(&format!("] {score} points")), "{text}");
}
