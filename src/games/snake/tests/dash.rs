//! The dash on one screen.

use super::*;

/// A snake of `length` that has finished growing, and heads right along row 4.
fn grown(length: usize, tiles: &[(usize, usize, &str)]) -> Harness {
    let mut game = Harness::with("quota: 99", tiles);
    game.lay(Seat::FIRST, (5, 4), Right, length);
    game.until(|game| game.snake().owed() == 0);
    game
}

#[test]
fn one_tap_at_any_moment_gains_five_squares_for_three_segments() {
    for delay in 0..8 {
        let mut game = grown(10, &[]);
        game.wait(delay);
        let mut idle = game.clone();
        game.tick(dash());
        game.wait(60);
        idle.wait(61);
        assert_eq!(game.head().0 - idle.head().0, DASH_SQUARES as i32 / 2);
        assert_eq!(game.snake().full_length(), 10 - DASH_COST);
        assert!(game.cues.has(Sound::Throw) && !game.snake().is_dashing());
    }
}

#[test]
fn taps_during_a_dash_cost_nothing() {
    let mut game = grown(14, &[]);
    for _ in 0..20 {
        game.tick(dash());
    }
    assert_eq!(game.snake().full_length(), 14 - DASH_COST);
}

#[test]
fn a_snake_that_cannot_pay_is_refused_and_growth_still_owed_can_pay() {
    let mut short = grown(START_LENGTH + DASH_COST - 1, &[]);
    short.tick(dash());
    assert!(!short.snake().is_dashing() && short.cues.has(Sound::Locked));

    let mut owed = Harness::with("quota: 99", &[]);
    owed.lay(Seat::FIRST, (5, 4), Right, START_LENGTH + DASH_COST);
    owed.tick(dash());
    assert_eq!((owed.snake().is_dashing(), owed.snake().full_length()), (true, START_LENGTH));
}

#[test]
fn a_dash_can_turn_and_eats_on_every_square() {
    let mut game = grown(10, &[]);
    let (x, _) = game.head();
    for y in 5..9 {
        game.plant((x, y), FruitSize::Small);
    }
    game.tick(Pad::default().then(Buttons::from(DASH_BUTTON) | Button::Down));
    game.steps(4);
    assert!(game.snake().is_dashing() && game.world.fruit.is_empty());
}

#[test]
fn a_dash_at_a_wall_still_has_the_usual_grace_and_a_late_tap_does_not_skip_the_crash() {
    for wall in [16, 17] {
        let mut game = grown(10, &[(wall, 4, "#")]);
        game.tick(dash());
        game.until(|game| game.head().0 == wall as i32 - 1);
        assert!(game.until(|game| game.lives() == 2) > GRACE);
        game.tick(dash());
        assert_eq!(game.world.phase, Phase::Ending(1));
    }
}

#[test]
fn a_dashing_head_never_seems_to_move_back() {
    let mut game = grown(10, &[]);
    let mut noses = Vec::new();
    for tick in 0..60 {
        game.tick(if tick == 2 { dash() } else { Pad::default() });
        let snake = game.snake();
        noses.push(snake.head().at.x as u32 * STEP + snake.own_slide(game.world.slide));
    }
    assert!(noses.is_sorted(), "{noses:?}");
}

#[test]
fn in_a_duel_either_seat_can_overtake_and_cut_the_other_off() {
    for [own, other] in [BOTH, [BOTH[1], BOTH[0]]] {
        let mut game = Harness::bare(&open_level(), 2);
        game.lay(own, (6, 9), Right, 14);
        game.lay(other, (6, 11), Right, START_LENGTH);
        let tap = |game: &mut Harness, pad: Pad| {
            game.tick_all(&BOTH.map(|seat| if seat == own { pad } else { Pad::default() }));
        };
        tap(&mut game, dash());
        game.until(|game| !game.world.players[own.index()].snake.is_dashing());
        tap(&mut game, press(Down));
        game.until(|game| game.world.phase != Phase::Playing);
        assert_eq!([own, other].map(|seat| game.world.stats(seat).lives), [3, 2]);
    }
}

#[test]
fn two_dashes_head_on_never_share_a_square_and_cost_both_a_life() {
    for rival in 14..20 {
        let mut game = Harness::bare(&open_level(), 2);
        game.lay(BOTH[0], (6, 9), Right, 8);
        game.lay(BOTH[1], (rival, 9), Left, 8);
        game.tick_all(&[dash(), dash()]);
        game.until(|game| game.world.phase != Phase::Playing);
        assert!(game.head().0 < game.world.players[1].snake.head().at.x);
        assert_eq!(BOTH.map(|seat| game.world.stats(seat).lives), [2, 2]);
    }
}

#[test]
fn the_pilot_dashes_in_the_campaign_and_in_a_duel() {
    for seats in [1, 2] {
        let mut game = Harness::new(CARTRIDGE.levels[12].text, seats, 1);
        game.autoplay(MINUTE, |_, _| {});
        assert!(game.cues.has(Sound::Throw), "{seats}");
    }
}
