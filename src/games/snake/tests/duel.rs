//! The rules for two players. Each case is played from both seats.

use super::*;

type Place = ((i32, i32), Heading);

fn rival(seat: Seat) -> Seat {
    BOTH[1 - seat.index()]
}

/// Gives `play` a bare board with `seat` at `own` and its rival at `other`.
fn from_both_seats(own: Place, other: Place, play: impl Fn(&mut Harness, Seat)) {
    for seat in BOTH {
        let mut game = Harness::bare(&open_level(), 2);
        for (seat, (head, heading)) in [(seat, own), (rival(seat), other)] {
            game.lay(seat, head, heading, START_LENGTH);
        }
        play(&mut game, seat);
    }
}

/// The lives of `seat` and of its rival when the round has ended.
fn lives_after_round(game: &mut Harness, seat: Seat) -> [u8; 2] {
    game.until(|game| game.world.phase != Phase::Playing);
    [seat, rival(seat)].map(|seat| game.world.stats(seat).lives)
}

#[test]
fn a_head_on_crash_costs_both_a_life_whatever_the_gap() {
    for rival in [((20, 9), Left), ((21, 9), Left), ((15, 14), Up)] {
        from_both_seats(((10, 9), Right), rival, |game, seat| {
            assert_eq!(lives_after_round(game, seat), [2, 2]);
        });
    }
}

#[test]
fn a_head_on_crash_on_both_last_lives_is_a_draw_whatever_the_scores() {
    from_both_seats(((10, 9), Right), ((20, 9), Left), |game, seat| {
        for player in &mut game.world.players {
            player.stats.lives = 1;
        }
        game.world.players[seat.index()].stats.score = 500;
        game.until(|game| game.outcome().is_some());
        assert_eq!(game.outcome(), Some(Outcome::Draw));
    });
}

#[test]
fn running_into_the_rival_costs_only_the_runner() {
    from_both_seats(((10, 9), Right), ((15, 13), Up), |game, seat| {
        assert_eq!(lives_after_round(game, seat), [2, 3]);
    });
}

#[test]
fn following_the_rivals_tail_is_safe() {
    from_both_seats(((10, 9), Right), ((14, 9), Right), |game, seat| {
        assert_eq!(lives_after_round(game, seat), [3, 2]);
    });
}

#[test]
fn a_snake_hangs_before_a_crash_alone_and_has_the_whole_grace_to_turn() {
    from_both_seats(((38, 9), Right), ((10, 15), Right), |start, seat| {
        let after_turn = |lateness: Ticks| {
            let mut game = start.clone();
            game.until(|game| game.world.players[rival(seat).index()].snake.head().at.x == 11);
            game.wait(lateness);
            game.tick_all(&BOTH.map(|own| if own == seat { press(Down) } else { Pad::default() }));
            game.wait(3 * GRACE - lateness);
            let rivals_head = game.world.players[rival(seat).index()].snake.head().at;
            (game.world.stats(seat).lives, rivals_head, game.world.slide)
        };
        assert_eq!(after_turn(GRACE - 1), after_turn(0));
        assert_eq!((after_turn(GRACE - 1).0, after_turn(GRACE).0), (3, 2));
    });
}

#[test]
fn a_snake_waits_behind_the_tail_of_one_that_hangs() {
    from_both_seats(((34, 9), Right), ((38, 9), Right), |game, seat| {
        assert_eq!(lives_after_round(game, seat), [3, 2]);
        assert_eq!(game.world.players[seat.index()].snake.head().at, Point::new(34, 9));
    });
}

#[test]
fn a_fruit_bitten_by_both_at_once_feeds_both() {
    from_both_seats(((10, 9), Right), ((10, 11), Right), |game, _| {
        game.plant((12, 9), FruitSize::Large);
        game.steps(3);
        assert_eq!(BOTH.map(|seat| game.world.stats(seat).score), [50, 50]);
    });
}

#[test]
fn the_first_to_the_quota_takes_the_round_and_a_tie_costs_both() {
    for (rival_eaten, lives) in [(0, [3, 2]), (DUEL_QUOTA - 1, [2, 2])] {
        from_both_seats(((10, 9), Right), ((10, 11), Right), |game, seat| {
            game.world.players[seat.index()].eaten = DUEL_QUOTA - 1;
            game.world.players[rival(seat).index()].eaten = rival_eaten;
            game.plant((12, 9), FruitSize::Large);
            assert_eq!(lives_after_round(game, seat), lives);
            game.crash();
            assert!(game.world.players.iter().all(|player| player.eaten == 0));
        });
    }
}

#[test]
fn the_last_snake_with_a_life_wins() {
    from_both_seats(((10, 9), Right), ((30, 12), Right), |game, seat| {
        game.world.players[rival(seat).index()].stats.lives = 1;
        game.until(|game| game.outcome().is_some());
        assert_eq!(game.outcome(), Some(Outcome::Winner(seat)));
    });
}

#[test]
fn each_pad_steers_its_own_snake_and_neither_can_start_a_round_early() {
    let mut game = Harness::bare(&open_level(), 2);
    game.until(|game| game.world.phase == Phase::Restarting(0));
    game.tick_all(&[press(Down), press(Up)]);
    assert_eq!(game.world.phase, Phase::Restarting(1));
    game.until(|game| game.head() != (5, 4));
    assert_eq!(game.head(), (5, 5));
    assert_eq!(game.world.players[1].snake.head().at, Point::new(34, 17));
}

#[test]
fn mirrored_play_is_a_draw_on_every_level() {
    for (seed, text) in (0..).zip(texts()) {
        let mut game = Harness::bare(text, 2);
        let mut rng = Rng::new(seed);
        while game.outcome().is_none() {
            let heading = rng.pick(&Heading::ALL);
            game.tick_all(&[press(heading), press(heading.opposite())]);
            game.wait(rng.below(40));
        }
        assert_eq!(game.outcome(), Some(Outcome::Draw), "{text}");
    }
}

#[test]
fn three_or_four_snakes_play_on_until_one_is_left() {
    for (seats, text) in [3, 4].into_iter().cycle().zip(texts()) {
        let mut game = Harness::new(text, seats, 1);
        game.autoplay(30_000, |_, _| {});
        let alive = Seat::all(seats).filter(|&seat| game.world.stats(seat).lives > 0);
        assert_eq!(game.outcome(), alive.map(Outcome::Winner).chain([Outcome::Draw]).next());
        game.picture_at(80, 46);
    }
}

#[test]
fn a_snake_that_went_out_earlier_is_placed_below_two_that_draw() {
    let mut game = Harness::bare(&open_level(), 3);
    let [first, second, early] = [0, 1, 2].map(Seat::new);
    game.world.players[early.index()].stats.lives = 1;
    for seat in [first, second] {
        game.world.players[seat.index()].stats.lives = 2;
    }
    game.lay(early, (5, 2), Up, START_LENGTH);
    game.until(|game| game.world.players[early.index()].is_out());
    game.until(|game| game.world.phase == Phase::Playing);
    for (seat, head, heading) in [(first, (10, 9), Right), (second, (20, 9), Left)] {
        game.world.players[seat.index()].stats.lives = 1;
        game.lay(seat, head, heading, START_LENGTH);
    }
    game.until(|game| game.outcome().is_some());
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    let rules = World::Classic(Box::new(game.world.clone()));
    assert_eq!([first, second, early].map(|seat| rules.place(seat)), [1, 1, 3].map(Some));
}

#[test]
fn four_snakes_have_a_second_to_react_on_every_level() {
    for text in texts() {
        let mut game = Harness::bare(text, 4);
        game.wait(TICKS_PER_SECOND);
        assert_eq!(game.world.phase, Phase::Playing, "{text}");
    }
}

#[test]
fn four_snakes_that_meet_on_one_square_all_lose_a_life() {
    let mut game = Harness::bare(&open_level(), 4);
    for (seat, way) in Seat::all(4).zip(Heading::ALL) {
        let head = Point::new(20, 11) - way.step() * 5;
        game.lay(seat, (head.x, head.y), way, START_LENGTH);
    }
    game.until(|game| game.world.phase != Phase::Playing);
    assert!(Seat::all(4).all(|seat| game.world.stats(seat).lives == 2));
}

#[test]
fn the_four_snakes_differ_in_pattern_without_colour() {
    for square in 2..=8 {
        let patterns = Vec::from_iter(Seat::all(4).map(|seat| {
            let mut game = Harness::bare(&open_level(), 4);
            for other in Seat::all(4) {
                game.lay(other, (5, 12 + 2 * other.index() as i32), Right, 20);
            }
            game.lay(seat, (5, 4), Right, 20);
            game.steps(16);
            let size = Size::new(40 * square, 23 * square);
            let frame = game.picture(View { colors: Colors::Mono, ..View::new(size) });
            let body = Rect::new(6 * square, 4 * square, 12 * square, square).points();
            Vec::from_iter(body.map(|at| frame.get(at).unwrap().color().stand_in() == Color::BLACK))
        }));
        assert!((1..4).all(|seat| !patterns[..seat].contains(&patterns[seat])), "{square}");
    }
}
