//! A first tap is safe, whichever key it is.

use super::*;
use crate::testing::PlainKeyboard;

/// Plays a tap of `button` at tick `when` for one seat, on a keyboard without releases.
fn tapping(button: Button, when: Ticks) -> impl FnMut(Ticks) -> Pad {
    let mut keyboard = PlainKeyboard::new(CARTRIDGE.actions);
    move |tick| keyboard.tick(if tick == when { button.into() } else { Buttons::NONE })
}

#[test]
fn a_first_tap_costs_no_life_for_two_seconds_and_can_be_steered_out_of() {
    for (text, seats) in texts().flat_map(|text| (1..=4).map(move |seats| (text, seats))) {
        let start = Harness::bare(text, seats).world;
        for (seat, way) in Seat::all(seats).flat_map(|seat| Heading::ALL.map(|way| (seat, way))) {
            for when in [0, 10, 25] {
                let mut world = start.clone();
                let mut tap = tapping(way.button(), when);
                let mut pads = vec![Pad::default(); seats];
                let facing = start.layout.starts[seat.index()].heading;
                let is_turn = way != facing && way != facing.opposite();
                let safe = if is_turn { when + FIRST_TURN_GRACE } else { TICKS_PER_SECOND };
                for tick in 0..safe {
                    pads[seat.index()] = tap(tick);
                    world.tick(&pads, &mut Events::ignored());
                }
                let case = format!("{way:?} at {when} for {seat:?} of {seats}\n{text}");
                let player = &world.players[seat.index()];
                assert_eq!(player.stats.lives, 3, "{case}");
                let can_escape = |way| {
                    let mut player = player.clone();
                    player.snake.steer(way);
                    world.crash_ahead(&player).is_none()
                };
                assert!(Heading::ALL.into_iter().any(can_escape), "{case}");
            }
        }
    }
}

#[test]
fn a_first_turn_straight_into_a_wall_is_dropped() {
    let mut game = Harness::with("", &[(5, 3, "#")]);
    game.step_with(press(Up));
    assert_eq!((game.head(), game.lives()), ((6, 4), 3));
    assert!(game.cues.has(Sound::Land));
}

#[test]
fn the_wait_after_a_first_turn_ends_and_a_second_turn_has_none() {
    let mut game = Harness::open();
    game.tick(press(Up));
    assert_eq!(game.until(|game| game.lives() == 2), FIRST_TURN_GRACE);

    let mut game = Harness::open();
    game.turns(&[Up, Right, Up]);
    assert!(game.until(|game| game.lives() == 2) < TICKS_PER_SECOND / 2);
}

#[test]
fn a_first_tap_is_safe_in_a_full_arena() {
    for (seed, level) in (0..).zip(CARTRIDGE.levels_of(&ARENA)) {
        let level = Level::parse(level.text).unwrap();
        let mut arena = Arena::start(&level, &Setup::new(seed, &ARENA, ARENA_SEATS));
        let idle = [Pad::default(); ARENA_SEATS];
        while arena.snakes().count() < ARENA_SEATS {
            arena.tick(&idle, &mut Events::ignored());
        }
        let turn = |(seat, player): (Seat, &ArenaPlayer)| {
            press(player.snake.heading().choices()[1 + seat.index() % 2])
        };
        arena.tick(&Vec::from_iter(arena.snakes().map(turn)), &mut Events::ignored());
        for _ in 0..FIRST_TURN_GRACE {
            arena.tick(&idle, &mut Events::ignored());
            assert_eq!(arena.snakes().count(), ARENA_SEATS);
        }
        assert!(arena.snakes().any(|(_, player)| player.state == SeatState::Stalled));
    }
}
