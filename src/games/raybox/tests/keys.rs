//! Raybox through a keyboard that reports no releases, as in tmux.

use super::*;

fn press(game: &mut Raybox, keyboard: &mut PlainKeyboard, keys: impl Into<Buttons>, ticks: Ticks) {
    let keys = keys.into();
    for _ in 0..ticks {
        game.tick(&[keyboard.tick(keys)], &mut Cues::default());
    }
}

#[test]
fn a_walk_goes_on_through_eight_taps_that_make_a_right_angle_until_down_stops_it() {
    let rows = "#............# ".repeat(12);
    let game = &mut maze(&format!("#X############ #>...........# {rows}##############"));
    let keyboard = &mut PlainKeyboard::new(CARTRIDGE.actions);
    press(game, keyboard, Button::Up, 10);
    for _ in 0..8 {
        press(game, keyboard, Button::Right, TAP_TIME);
        press(game, keyboard, Buttons::NONE, TAP_TIME);
    }
    let turned = game.rules.players[0];
    assert_eq!(turned.angle.direction(), Vector::raw(0, 4096));
    press(game, keyboard, Buttons::NONE, 50);
    assert!(game.rules.players[0].at.y > turned.at.y + Fixed::whole(2));
    press(game, keyboard, Button::Down, TAP_TIME);
    press(game, keyboard, Buttons::NONE, 30);
    let stopped = game.rules.players[0].at;
    press(game, keyboard, Buttons::NONE, 50);
    assert_eq!(game.rules.players[0].at, stopped);
}

#[test]
fn a_newcomer_who_idles_blunders_or_never_fires_lasts_a_minute_of_the_first_level() {
    for (seed, style) in (0..8).flat_map(|seed| [0, 1, 2].map(|style| (seed, style))) {
        let (_, mut game) = built_in(SOLO, seed).next().unwrap();
        let mut rng = Rng::new(seed);
        let keyboard = &mut PlainKeyboard::new(CARTRIDGE.actions);
        for _ in 0..120 {
            let key = [None, Some(rng.pick(&Button::ALL)), Some(Button::Up)][style];
            press(&mut game, keyboard, Buttons::from_iter(key), 25);
        }
        assert_ne!(game.rules.outcome(), Some(Outcome::GameOver), "seed {seed}, style {style}");
    }
}

/// What it cost the plain-keys pilot to win a level.
#[derive(Default)]
struct Cost {
    damage: u32,
    deaths: u32,
    seconds: u32,
}

/// Plays a level on plain keys, with presses up to `fumble` late. None if it was not won.
fn cost_of_winning(level: &Level, seed: u64, fumble: Ticks) -> Option<Cost> {
    let mut game = start(level, &Setup::solo(seed)).unwrap();
    let mut keys = PlainKeysPilot::new(&CARTRIDGE, &game.rules, fumble, seed);
    let mut cost = Cost::default();
    let mut last_health = FULL_HEALTH;
    for _ in 0..20_000 {
        let pad = keys.pad(&game.rules);
        game.tick(&[pad], &mut Cues::default());
        let world = &game.rules;
        let health = world.players[0].health;
        cost.damage += last_health.saturating_sub(health);
        cost.deaths += u32::from(last_health > 0 && health == 0);
        cost.seconds = world.clock / TICKS_PER_SECOND;
        last_health = health;
        if let Some(outcome) = world.outcome() {
            return (outcome == Outcome::Cleared).then_some(cost);
        }
    }
    None
}

#[test]
fn fumbling_fingers_win_every_level() {
    for level in CARTRIDGE.levels.iter().map(BuiltIn::level) {
        assert!((0..2).all(|seed| cost_of_winning(&level, seed, 4).is_some()), "{}", level.name());
    }
}

/// Each episode is ordered roughly by the damage in this table. To print it:
/// `cargo test --lib raybox::tests::keys::difficulty -- --ignored --nocapture`
#[test]
#[ignore = "prints a table for whoever orders the levels"]
fn difficulty() {
    println!("| maze | wins of 30 | deaths | mean damage | mean seconds |");
    for level in CARTRIDGE.levels.iter().map(BuiltIn::level) {
        let costs = Vec::from_iter((0..30).filter_map(|seed| cost_of_winning(&level, seed, 2)));
        let wins = costs.len() as u32;
        assert!(wins > 0, "{}", level.name());
        let deaths: u32 = costs.iter().map(|cost| cost.deaths).sum();
        let damage = costs.iter().map(|cost| cost.damage).sum::<u32>() / wins;
        let seconds = costs.iter().map(|cost| cost.seconds).sum::<u32>() / wins;
        println!("| {} | {wins} | {deaths} | {damage} | {seconds} |", level.name());
    }
}

#[test]
fn a_first_tap_of_any_key_is_safe_for_five_seconds_on_every_level_and_seat() {
    let mut unsafe_taps = Vec::new();
    let modes = [(SOLO, 1), (COOP, 4), (DUEL, 2), (DEATHMATCH, 8)];
    for ((mode, seats), seed) in
        modes.into_iter().flat_map(|mode| (0..4).map(move |seed| (mode, seed)))
    {
        for level in CARTRIDGE.levels_of(mode).iter().map(BuiltIn::level) {
            let fresh = World::start(&level, &Setup::new(seed, mode, seats)).unwrap();
            for (seat, button) in
                (0..seats).flat_map(|seat| Button::ALL.map(|button| (seat, button)))
            {
                let mut world = fresh.clone();
                let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
                let mut pads = vec![Pad::default(); seats];
                for tick in 0..5 * TICKS_PER_SECOND {
                    pads[seat] = keyboard.tick(Buttons::from_iter((tick == 0).then_some(button)));
                    world.tick(&pads, &mut Events::ignored());
                }
                if let Some(source) = world.players[seat].last_damage {
                    unsafe_taps.push(format!(
                        "{} of {}, seat {seat}, seed {seed}: {button:?} meets {:?}",
                        mode.name,
                        level.name(),
                        source.cause
                    ));
                }
            }
        }
    }
    assert_eq!(unsafe_taps, [""; 0]);
}
