//! Snake, steered from a keyboard that reports no releases.

use super::*;
use crate::controls::{Holds, PlainKeyboard, RepeatDetector};
use crate::time::Time;

/// Only a turn up and then left on the very next step misses the walls.
const HAIRPIN: &str = "
    ####################
    ....................
    ....S...............
    ####################
    ####################
    ####################";

#[test]
fn up_and_left_in_one_write_turn_on_consecutive_steps() {
    let lives_after = |keys: &[Button], at: u32| {
        let mut game = Harness::new(&file(HAIRPIN), 1, 1);
        let mut holds = Holds::new(CARTRIDGE.actions);
        let mut typing = RepeatDetector::default();
        for tick in 0..FIRST_TURN_GRACE + 20 {
            let now = Time::from_millis(20) * tick;
            for &key in keys.iter().filter(|_| tick == at) {
                holds.stroke(key, typing.strike(key, now), now);
            }
            game.tick(holds.sample(now));
        }
        game.lives()
    };
    for at in 0..16 {
        assert_eq!(lives_after(&[Button::Up, Button::Left], at), 3);
        assert_eq!(lives_after(&[Button::Up], at), 2);
    }
}

#[test]
fn a_key_that_repeats_changes_nothing() {
    let picture_after = |fingers: Buttons| {
        let mut game = Harness::new(endless(), 1, 1);
        let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
        for _ in 0..150 {
            game.tick(keyboard.tick(fingers));
        }
        game.picture_at(80, 46)
    };
    assert!(picture_after(Button::Right.into()) == picture_after(Buttons::NONE));
}
