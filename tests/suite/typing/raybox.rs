//! Raybox through a keyboard that reports no releases, as in tmux.

use super::typist::Typist;
use halfblock::games::raybox::CARTRIDGE;
use halfblock::machine::{
    Button, Buttons, Cues, DebugKey, Level, Mode, Outcome, Pad, Running, Scheme, Seat, Setup,
};

/// A finger is on a key for this many fields, and then off it for as long.
const TAP: u32 = 4;

fn start(text: &str, seed: u64) -> Box<dyn Running> {
    (CARTRIDGE.boot)(&Level::parse(text).unwrap(), &Setup::new(seed, Mode::Solo)).unwrap()
}

fn press(game: &mut dyn Running, typist: &mut Typist, keys: impl Into<Buttons>, fields: u32) {
    let keys = keys.into();
    for _ in 0..fields {
        game.tick(&[typist.field(keys), Pad::default()], &mut Cues::default());
    }
}

/// The position and the facing, from the line that `--debug` prints.
fn vectors(game: &mut dyn Running) -> [[i32; 2]; 2] {
    let line = game.debug(DebugKey::Inspect).unwrap();
    let numbers: Vec<i32> = line.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    [[numbers[0], numbers[1]], [numbers[2], numbers[3]]]
}

#[test]
fn a_walk_goes_on_through_eight_taps_that_make_a_right_angle_until_down_stops_it() {
    let hall = "#............#\n".repeat(12);
    let text =
        format!("game: raybox\nformat: 1\n#X############\n#>...........#\n{hall}##############");
    let (game, typist) = (&mut *start(&text, 0), &mut Typist::new(Scheme::FirstPerson, 0));
    press(game, typist, Button::Up, 10);
    for _ in 0..8 {
        press(game, typist, Button::Right, TAP);
        press(game, typist, Buttons::NONE, TAP);
    }
    let [turned_at, facing] = vectors(game);
    assert_eq!(facing, [0, 4096]);
    press(game, typist, Buttons::NONE, 50);
    assert!(vectors(game)[0][1] > turned_at[1] + 2 * 4096);
    press(game, typist, Button::Down, TAP);
    press(game, typist, Buttons::NONE, 30);
    let stopped = vectors(game);
    press(game, typist, Buttons::NONE, 50);
    assert_eq!(vectors(game), stopped);
}

/// Does what the pilot wishes with one finger, six taps a second, and never dodges.
fn play_by_taps(game: &mut dyn Running, lag_ms: u64) -> Option<Outcome> {
    let mut typist = Typist::new(Scheme::FirstPerson, lag_ms);
    let (mut key, mut pad) = (None, Pad::default());
    for field in 0..300 * 50 {
        let wish = game.pilot(Seat::One);
        let wanted = |button| wish.held.has(button) && !pad.held.has(button);
        if field % (2 * TAP) == 0 {
            key = match wish.turn {
                _ if wanted(Button::Fire) => Some(Button::Fire),
                _ if wanted(Button::Use) => Some(Button::Use),
                _ if pad.held.has(Button::Up) && !wish.held.has(Button::Up) => Some(Button::Down),
                ..-16 => Some(Button::Left),
                17.. => Some(Button::Right),
                _ => wanted(Button::Up).then_some(Button::Up),
            };
        }
        pad = typist.field(Buttons::from_iter(key.filter(|_| field % (2 * TAP) < TAP)));
        game.tick(&[pad, Pad::default()], &mut Cues::default());
        if let Some(outcome) = game.status(Seat::One).outcome {
            return Some(outcome);
        }
    }
    None
}

#[test]
fn the_first_levels_can_be_won_with_one_finger_on_a_slow_link() {
    for (text, seed) in CARTRIDGE.levels[..4].iter().zip(1..) {
        for lag_ms in [0, 100] {
            let outcome = play_by_taps(&mut *start(text, seed), lag_ms);
            assert_eq!(outcome, Some(Outcome::Cleared), "level {seed}, {lag_ms} ms of lag");
        }
    }
}
