//! A newcomer gets a fair first go, and nobody gets points for ever.

use super::*;
use std::collections::VecDeque;

/// Plays the first level for a minute, and says whether the game is still on, or was won.
fn lasts_a_minute(seed: u64, mut pad: impl FnMut(&World) -> Pad) -> bool {
    let mut game = Harness::new(CARTRIDGE.levels[0].text, 1, seed);
    for _ in 0..MINUTE {
        game.tick(pad(&game.rules()));
    }
    game.outcome() != Some(Outcome::GameOver)
}

#[test]
fn the_first_level_lasts_a_minute_with_no_keys() {
    assert!((0..20).all(|seed| lasts_a_minute(seed, |_| Pad::default())));
}

#[test]
fn the_first_level_mostly_lasts_a_minute_with_a_random_key_a_second() {
    let lasted = (0..40).filter(|&seed| {
        let mut rng = Rng::new(seed);
        lasts_a_minute(seed, |_| {
            if rng.one_in(TICKS_PER_SECOND) {
                press(rng.pick(&Heading::ALL))
            } else {
                Pad::default()
            }
        })
    });
    let lasted = lasted.count();
    assert!(lasted >= 36, "{lasted}");
}

#[test]
fn the_first_level_mostly_lasts_a_minute_with_every_key_300_ms_late() {
    let lasted = (0..20).filter(|&seed| {
        let (mut pilot, mut coming) = (None, VecDeque::from([Pad::default(); 15]));
        lasts_a_minute(seed, |world| {
            let pilot = pilot.get_or_insert_with(|| SnakePilot::new(world, Seat::FIRST));
            // Like a newcomer, it makes no allowance, and waits to see what one key does.
            let is_waiting = coming.iter().any(|pad| !pad.pressed.is_empty());
            let wanted = Pilot::pad(pilot, world).held;
            coming.push_back(Pad::default().then(if is_waiting { Buttons::NONE } else { wanted }));
            coming.pop_front().unwrap()
        })
    });
    let lasted = lasted.count();
    assert!(lasted >= 18, "{lasted}");
}

/// Plays to the end, or for `ticks`, with `turn` steering at every step.
fn steered(text: &str, ticks: Ticks, turn: impl Fn(Segment) -> Heading) -> Harness {
    let mut game = Harness::new(text, 1, 0);
    while game.outcome().is_none() && game.world.clock < ticks {
        let pad = if game.snake().is_turning() {
            Pad::default()
        } else {
            press(turn(game.snake().head()))
        };
        game.world.tick(&[pad], &mut Events::ignored());
    }
    game
}

#[test]
fn going_straight_or_chasing_ones_tail_pays_only_for_meals_and_those_run_out() {
    let ways: [fn(Segment) -> Heading; 2] = [|head| head.entered, |head| head.entered.clockwise()];
    for (text, way) in texts().flat_map(|text| ways.map(|way| (text, way))) {
        let game = steered(text, 5 * MINUTE, way);
        let Player { stats, eaten, snake, .. } = game.player();
        let wounds = game.world.rival.as_ref().map_or(0, |rival| rival.kind.spec().wounds);
        let unmultiplied = eaten * MOUSE_POINTS + wounds * WOUND_POINTS;
        assert!(stats.score <= unmultiplied * game.world.variant.most_multiplier(), "{text}");
        // The quota ends a level. Without one, growth soon leaves no room for so tight a circle.
        let without_quota = if wounds > 0 { PAID_MEALS_WITH_RIVAL } else { START_LENGTH as u32 };
        let most = game.world.quota().unwrap_or(without_quota);
        assert!(game.outcome().is_some() || *eaten <= most, "{text}");
        assert!(*eaten == 0 || snake.full_length() > START_LENGTH);
    }
}

#[test]
fn the_one_safe_tour_of_the_endless_board_fills_it_and_ends_the_game() {
    // Along the top, and back by way of every column.
    let tour = |head: Segment| match head.at {
        Point { x: 38, y: 1 } => Down,
        Point { y: 1, .. } => Right,
        Point { x: 1, .. } => Up,
        Point { x, y } if x % 2 == 0 => [Down, Left][usize::from(y == 21)],
        Point { y, .. } => [Up, Left][usize::from(y == 2)],
    };
    let game = steered(endless(), 120 * MINUTE, tour);
    assert_eq!(game.outcome(), Some(Outcome::Cleared));
    assert!(game.player().stats.score < 38 * 21 * (13 + POINTS_A_SEGMENT));
}

#[test]
fn a_snake_that_has_outgrown_the_board_earns_no_lives_to_crash_with() {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 4), Right, 38 * 21);
    game.world.players[0].stats.score = PLAIN_EXTRA_LIVES.every - 10;
    game.plant((6, 4), FruitSize::Small);
    game.steps(1);
    assert_eq!((game.player().stats.score, game.lives()), (PLAIN_EXTRA_LIVES.every, 3));
}
