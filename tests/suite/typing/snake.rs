//! Snake, steered from a keyboard that reports no releases.

use super::typist::Typist;
use halfblock::Time;
use halfblock::controls::{Holds, Typing};
use halfblock::games::snake::CARTRIDGE;
use halfblock::machine::{
    Button, Buttons, Cues, Frame, Level, Mode, Outcome, Pad, Running, Seat, Setup, View,
};

fn boot(text: &str) -> Box<dyn Running> {
    (CARTRIDGE.boot)(&Level::parse(text).unwrap(), &Setup::new(1, Mode::Solo)).unwrap()
}

fn tick(game: &mut dyn Running, pad: Pad) {
    game.tick(&[pad, Pad::default()], &mut Cues::default());
}

/// Only a turn up and then left on the very next step misses the walls.
const HAIRPIN: &str = "game: snake
format: 1
####################
....................
....S...............
####################
####################
####################";

#[test]
fn up_and_left_in_one_write_turn_on_consecutive_steps() {
    let lives_after = |keys: &[Button], at: u32| {
        let mut game = boot(HAIRPIN);
        let (mut holds, mut typing) = (Holds::new(CARTRIDGE.scheme), Typing::default());
        for field in 0..60 {
            let now = Time::from_millis(20) * field;
            for &key in keys.iter().filter(|_| field == at) {
                holds.stroke(key, typing.strike(key, now), now);
            }
            tick(&mut *game, holds.sample(now));
        }
        game.status(Seat::One).lives
    };
    for at in 0..16 {
        assert_eq!(lives_after(&[Button::Up, Button::Left], at), 3);
        assert_eq!(lives_after(&[Button::Up], at), 2);
    }
}

#[test]
fn a_key_that_repeats_changes_nothing() {
    let picture_after = |fingers: Buttons| {
        let (mut game, mut typist) = (boot(CARTRIDGE.levels[0]), Typist::new(CARTRIDGE.scheme, 0));
        (0..150).for_each(|_| tick(&mut *game, typist.field(fingers)));
        let mut frame = Frame::default();
        game.draw(&View::new(View::STANDARD), &mut frame);
        frame
    };
    assert!(picture_after(Button::Right.into()) == picture_after(Buttons::NONE));
}

#[test]
fn a_level_can_be_cleared_over_a_slow_link() {
    let (mut game, mut typist) = (boot(CARTRIDGE.levels[1]), Typist::new(CARTRIDGE.scheme, 60));
    for _ in 0..6_000 {
        let pad = typist.field(game.pilot(Seat::One).held);
        tick(&mut *game, pad);
    }
    assert_eq!(game.status(Seat::One).outcome, Some(Outcome::Cleared));
}
