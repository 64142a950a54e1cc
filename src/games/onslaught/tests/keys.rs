//! Play on a terminal that reports no releases.

use super::*;
use crate::machine::Keys;
use crate::testing::{PlainKeyboard, PlainKeysPilot};

const MINUTE: Ticks = 60 * TICKS_PER_SECOND;

#[test]
fn running_jumping_and_firing_work_together() {
    let mut game = arena(ROAD);
    let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
    let mut cues = Cues::default();
    let mut together = 0;
    for tick in 0..50 {
        let extra = match tick {
            10 => JUMP_BUTTON.into(),
            14.. => FIRE_BUTTON.into(),
            _ => Buttons::NONE,
        };
        let pad = keyboard.tick(extra | Button::Right);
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
        let mut keys = PlainKeysPilot::new(&CARTRIDGE, &game.rules, 25, seed);
        move |game: &TestGame| keys.pad(&game.rules)
    };
    assert!(lost(late) <= 2);
}

#[test]
fn nine_first_tries_in_ten_last_a_minute_with_keys_struck_at_random() {
    let random = |_: &TestGame, seed| {
        let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
        let mut rng = Rng::new(seed);
        let keys = [Button::Left, Button::Right, JUMP_BUTTON, FIRE_BUTTON];
        move |_: &TestGame| {
            keyboard.tick(rng.one_in(20).then(|| rng.pick(&keys)).into_iter().collect())
        }
    };
    let lost = lost(random);
    assert!(lost <= 10, "{lost}");
}

#[test]
fn a_first_tap_neither_moves_a_hero_off_the_floor_nor_hurts_on_any_level_and_seat() {
    let keys = [Button::Left, Button::Right, Button::Up, Button::Down, JUMP_BUTTON, FIRE_BUTTON];
    for level in CARTRIDGE.levels {
        for (key, seats) in keys.into_iter().flat_map(|key| [(key, SOLO), (key, 4)]) {
            let setup = Setup::new(1, &Mode::COOP, seats);
            let mut world = World::start(&level.level(), &setup).unwrap();
            let heights = Vec::from_iter(world.heroes.iter().map(|hero| hero.centre().y));
            let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
            for tick in 0..8 * TICKS_PER_SECOND {
                let pad = keyboard.tick(if tick == 0 { key.into() } else { Buttons::NONE });
                world.tick(&[pad; 4], &mut Events::ignored());
                for (hero, &height) in world.heroes.iter().zip(&heights) {
                    let may_jump = matches!(key, Button::Up | JUMP_BUTTON) && tick < 60;
                    assert!(
                        hero.is_alive() && (hero.centre().y == height || may_jump),
                        "{key:?} in {}, {:?}, tick {tick}",
                        level.name(),
                        hero.seat
                    );
                }
            }
        }
    }
}

/// Taps `key` once, and waits until the tap has run out.
fn tap(game: &mut TestGame, key: Button) {
    let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
    for tick in 0..TICKS_PER_SECOND {
        let pad = keyboard.tick(if tick == 0 { key.into() } else { Buttons::NONE });
        game.tick(&[pad], &mut Cues::default());
    }
}

#[test]
fn a_tap_beside_an_edge_stops_at_it_and_the_next_one_steps_off() {
    let mut game = arena("..S....... ###.......");
    let height = game.hero_centre().y;
    tap(&mut game, FIRE_BUTTON);
    tap(&mut game, Button::Right);
    assert_eq!(game.hero_centre().y, height);
    tap(&mut game, Button::Right);
    assert!(game.hero_centre().y > height);
}

#[test]
fn only_the_first_tap_stops_short_of_a_spring_a_belt_thin_ice_a_vent_a_current_or_a_door() {
    for rows in [
        "..S....... ####^#####",
        "..S....... ####>>>>##",
        "..S....... ####----##",
        "..S.!..... ##########",
        "..S.~..... ##########",
        "..S.A...A. ##########",
    ] {
        let mut game = arena(rows);
        game.heroes[0].shield_left = OPENING_SHIELD;
        tap(&mut game, Button::Right);
        assert_eq!(game.hero_centre() / TILE, Point::new(3, 4), "{rows}");
        tap(&mut game, Button::Right);
        assert!(game.hero_centre().x / TILE > 3, "{rows}");
    }
}
