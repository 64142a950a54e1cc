//! Holds, as they are inferred from a keyboard that reports no releases.

use halfblock::controls::PlainKeyboard;
use halfblock::machine::{Button, Buttons, Keys};

/// Whether Right is held in each tick, while each set of fingers is down for its ticks.
fn running(script: &[(Buttons, usize)]) -> Vec<bool> {
    let mut keyboard = PlainKeyboard::new(crate::harness::game("onslaught").actions);
    let fingers = script.iter().flat_map(|&(fingers, ticks)| vec![fingers; ticks]);
    fingers.map(|fingers| keyboard.tick(fingers).held.has(Button::Right)).collect()
}

#[test]
fn a_held_direction_stalls_neither_before_its_repeats_nor_after_a_jump() {
    let right = Buttons::from(Button::Right);
    let held = running(&[(right, 50), (right | Button::A, 3), (right, 100)]);
    assert_eq!(held, [true; 153]);
}

#[test]
fn no_direction_sticks() {
    let right = Buttons::from(Button::Right);
    let released = running(&[(right, 50), (Buttons::NONE, 10)]);
    let tapped = running(&[(right, 2), (Buttons::NONE, 40)]);
    let stopped = running(&[(right, 5), (right | Button::B, 3), (Button::Down.into(), 2)]);
    for held in [released, tapped, stopped] {
        assert_eq!((held.first(), held.last()), (Some(&true), Some(&false)));
    }
}
