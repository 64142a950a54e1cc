//! Play on a terminal that reports no releases.

use super::*;
use crate::controls::{PlainKeys, Typist};
use crate::machine::Keys;

const MINUTE: Ticks = 60 * TICKS_PER_SECOND;

#[test]
fn running_jumping_and_firing_work_together() {
    let (mut game, mut typist) = (arena(ROAD), Typist::new(CARTRIDGE.actions));
    let (mut cues, mut together) = (Cues::default(), 0);
    for tick in 0..50 {
        let extra = match tick {
            10 => JUMP_BUTTON.into(),
            14.. => FIRE_BUTTON.into(),
            _ => Buttons::NONE,
        };
        let pad = typist.tick(extra | Button::Right);
        game.tick(&[pad], &mut cues);
        together += u32::from(pad.held.has(Button::Right) && pad.held.has(FIRE_BUTTON));
    }
    assert!(together > 25);
    assert!(cues.has(Sound::Jump) && cues.has(Sound::Shot) && !cues.has(Sound::Land));
}

/// Of 100 first tries at the first level, how many are lost within a minute.
fn lost<P: FnMut(&TestGame) -> Pad>(player: impl Fn(&TestGame, u64) -> P) -> usize {
    let loses = |&seed: &u64| {
        let mut game = start(CARTRIDGE.levels[0].text, seed, SOLO);
        let mut pad = player(&game, seed);
        for _ in 0..MINUTE {
            game.tick(&[pad(&game)], &mut Cues::default());
        }
        game.outcome() == Some(Outcome::GameOver)
    };
    (0..100).filter(loses).count()
}

#[test]
fn a_first_try_lasts_a_minute_with_no_keys() {
    assert_eq!(lost(|_, _| |_: &TestGame| Pad::default()), 0);
}

#[test]
fn nearly_every_first_try_lasts_a_minute_with_keys_half_a_second_late() {
    let late = |game: &TestGame, seed| {
        let mut keys = PlainKeys::new(&CARTRIDGE, game, 25, seed).unwrap();
        move |game: &TestGame| keys.pad(game)
    };
    assert!(lost(late) <= 2);
}

#[test]
fn nine_first_tries_in_ten_last_a_minute_with_keys_struck_at_random() {
    let random = |_: &TestGame, seed| {
        let (mut typist, mut rng) = (Typist::new(CARTRIDGE.actions), Rng::new(seed));
        let keys = [Button::Left, Button::Right, JUMP_BUTTON, FIRE_BUTTON];
        move |_: &TestGame| {
            typist.tick(rng.one_in(20).then(|| rng.pick(&keys)).into_iter().collect())
        }
    };
    let lost = lost(random);
    assert!(lost <= 10, "{lost}");
}

#[test]
fn the_plain_keys_pilot_wins_every_level_from_three_lives() {
    for (number, level) in (1..).zip(CARTRIDGE.levels) {
        for seed in 0..2 {
            let mut game = start(level.text, seed, SOLO);
            let mut keys = PlainKeys::new(&CARTRIDGE, &game, 0, seed).unwrap();
            while game.outcome().is_none() {
                game.tick(&[keys.pad(&game)], &mut Cues::default());
            }
            assert_eq!(game.outcome(), Some(Outcome::Cleared), "level {number}, seed {seed}");
        }
    }
}
