//! The rules for one player.

use super::*;

#[test]
fn two_quick_turns_happen_on_consecutive_steps_at_any_moment() {
    for delay in 0..20 {
        let mut game = Harness::open();
        game.wait(delay);
        let (x, y) = game.head();
        let mut path = vec![(x, y)];
        for pad in [press(Up), press(Left)].into_iter().chain([Pad::default(); 20]) {
            game.tick(pad);
            path.push(game.head());
        }
        path.dedup();
        assert_eq!(path[1..4], [(x, y - 1), (x - 1, y - 1), (x - 2, y - 1)]);
    }
}

#[test]
fn the_first_legal_turn_of_the_ready_beat_is_kept() {
    let mut game = Harness::open();
    for way in [Left, Down, Left, Up] {
        game.world.wait(&[press(way)]);
    }
    game.steps(3);
    assert_eq!(game.head(), (5, 7));
}

#[test]
fn the_opposite_of_a_queued_turn_is_ignored() {
    let mut game = Harness::open();
    game.steps(1);
    game.tick(press(Down));
    game.tick(press(Up));
    game.steps(3);
    assert_eq!(game.head(), (6, 7));
}

fn circle_with_length(length: usize) -> Harness {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 4), Right, length);
    game.turns(&[Right, Down, Left, Up]);
    game
}

#[test]
fn the_square_that_the_tail_is_leaving_is_safe() {
    let mut game = circle_with_length(4);
    game.turns(&[Right, Down, Left, Up].repeat(5));
    assert_eq!((game.head(), game.player().stats.lives), ((5, 4), 3));
    assert!(game.snake().covers(Point::new(5, 4)));
    assert_eq!(circle_with_length(5).player().stats.lives, 2);
}

#[test]
fn a_tail_that_stays_to_grow_is_not_safe() {
    let mut game = circle_with_length(4);
    game.world.players[0].snake.swallow(1);
    game.turns(&[Right]);
    assert_eq!(game.player().stats.lives, 2);
}

#[test]
fn a_turn_that_is_a_little_late_still_saves_the_snake() {
    let lives_after = |lateness| {
        let mut game = Harness::open();
        game.until(|game| game.head() == (38, 4) && game.world.slide == STEP);
        game.wait(lateness);
        game.turns(&[Down]);
        game.player().stats.lives
    };
    assert_eq!((lives_after(GRACE - 1), lives_after(GRACE)), (3, 2));
}

#[test]
fn a_snake_whose_turn_may_be_on_its_way_is_not_shown_to_have_crashed() {
    let mut game = Harness::open();
    game.until(|game| game.head() == (38, 4) && game.world.slide == STEP);
    for _ in 0..3 * GRACE {
        game.world.tick(&[Pad::default()], &mut crate::machine::Events::awaiting(Seat::FIRST));
        assert!(game.player().crash().is_none() && !game.world.is_held_up(game.player()));
    }
}

#[test]
fn after_a_crash_the_snake_restarts_tiny_and_regrows() {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 4), Right, 20);
    game.crash();
    assert_eq!((game.snake().length(), game.player().stats.lives), (START_LENGTH, 2));
    game.steps(25);
    assert_eq!((game.snake().length(), game.snake().owed()), (20, 0));
}

#[test]
fn a_crash_while_regrowing_loses_no_length() {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 4), Right, 100);
    game.crash();
    game.turns(&[Up]);
    game.crash();
    assert_eq!((game.snake().full_length(), game.player().stats.lives), (100, 1));
}

#[test]
fn fruit_eaten_just_before_a_crash_is_still_owed() {
    let mut game = Harness::open();
    game.plant((36, 4), FruitSize::Large);
    game.until(|game| game.player().stats.lives == 2);
    assert_eq!(game.snake().owed(), 2);
    game.crash();
    assert_eq!(game.snake().full_length(), START_LENGTH + 4);
}

#[test]
fn a_press_during_the_crash_is_dropped_and_one_at_the_restart_sets_off() {
    let mut game = Harness::open();
    game.until(|game| game.player().stats.lives == 2);
    game.tick(press(Up));
    game.until(|game| game.world.phase == Phase::Restarting(0));
    game.tick(press(Down));
    game.wait(1);
    assert_eq!(game.head(), (5, 5));
}

#[test]
fn the_third_crash_ends_the_game() {
    let mut game = Harness::open();
    game.crash();
    game.crash();
    assert_eq!(game.outcome(), None);
    game.until(|game| game.outcome().is_some());
    assert_eq!((game.outcome(), game.player().stats.lives), (Some(Outcome::GameOver), 0));
}

#[test]
fn each_size_of_fruit_has_its_own_score_and_growth() {
    let meals = [FruitSize::Small, FruitSize::Medium, FruitSize::Large].map(|size| {
        let mut game = Harness::open();
        game.plant((8, 5 - size.side()), size);
        game.steps(12);
        assert!(game.cues.has(Sound::Munch) && game.world.fruit.is_empty());
        (game.player().stats.score, game.snake().length() - START_LENGTH)
    });
    assert_eq!(meals, [(10, 1), (25, 2), (50, 4)]);
}

#[test]
fn fruit_that_is_left_shrinks_and_then_vanishes() {
    let mut game = Harness::open();
    game.world.layout.fruit_size_time = 40;
    game.plant((10, 10), FruitSize::Large);
    let sizes = [(); 4].map(|()| {
        let size = game.world.fruit.first().map(|fruit| fruit.size);
        game.wait(40);
        size
    });
    assert_eq!(
        sizes,
        [Some(FruitSize::Large), Some(FruitSize::Medium), Some(FruitSize::Small), None]
    );
    assert!(game.cues.has(Sound::Wither));
}

#[test]
fn fruit_finds_the_last_free_square_and_gives_up_on_a_full_board() {
    let last = Point::new(17, 9);
    let sprout = |free: Option<Point>| {
        Fruit::sprout(FruitKind::Apple, FULL_BOARD, |at| Some(at) == free, &mut Rng::new(1))
    };
    assert_eq!(
        sprout(Some(last)).map(|fruit| (fruit.corner, fruit.size)),
        Some((last, FruitSize::Small))
    );
    assert_eq!(sprout(None), None);
}

#[test]
fn speed_rises_with_the_score_and_no_fruit_adds_more_than_one_percent() {
    let mut game = Harness::open();
    let mut speed = |score| {
        game.world.players[0].stats.score = score;
        game.world.speed()
    };
    for score in (0..10_000).step_by(50) {
        let before = speed(score);
        let after = speed(score + 50);
        assert!(before <= after && after * 100 <= before * 101);
    }
    assert!(speed(0) < speed(500) && speed(u32::MAX) <= 2 * speed(0));

    let steps_in_two_seconds = |score| {
        let mut game = Harness::open();
        game.world.players[0].stats.score = score;
        game.wait(100);
        game.snake().head().at.x - 6
    };
    assert_eq!((steps_in_two_seconds(0), steps_in_two_seconds(6_000)), (16, 24));
}

#[test]
fn points_from_earlier_levels_add_no_speed() {
    let setup = Setup { stats: vec![Stats { score: 20_000, ..Stats::START }], ..Setup::solo(0) };
    let world = Classic::start(&Level::parse(&open_level()).unwrap(), &setup).unwrap();
    assert_eq!(world.speed(), 8 * SQUARE_A_SECOND);
}

#[test]
fn points_earn_extra_lives() {
    let mut game = Harness::open();
    game.world.players[0].stats.score = PLAIN_EXTRA_LIVES.every - 10;
    game.plant((6, 4), FruitSize::Small);
    game.plant((7, 4), FruitSize::Small);
    game.steps(2);
    assert_eq!(game.player().stats.lives, 4);
    assert!(game.cues.has(Sound::ExtraLife));
}

#[test]
fn the_quota_outlasts_a_crash_and_clears_the_level_with_a_bonus_for_length() {
    let mut game = Harness::open();
    game.world.layout.quota = Some(2);
    game.plant((8, 4), FruitSize::Large);
    game.crash();
    assert!(game.show.music(&game.rules()).hurry);
    game.plant((20, 4), FruitSize::Small);
    game.until(|game| game.outcome().is_some());
    assert_eq!(game.outcome(), Some(Outcome::Cleared));
    assert_eq!(game.player().stats.score, 50 + 10 + 4 * POINTS_A_SEGMENT);
}

#[test]
fn gaps_in_the_frame_wrap_round() {
    let grid = "##.###\n#....#\n...S..\n#....#\n......\n##.###";
    let mut game = Harness::bare(&file(grid), 1);
    game.steps(3);
    assert_eq!(game.head(), (0, 2));
    game.turns(&[Right, Right, Up, Up, Up]);
    assert_eq!((game.head(), game.player().stats.lives), ((2, 5), 3));
}

#[test]
fn a_portal_leads_out_of_the_far_side_of_its_twin() {
    let grid = "#########\n#...S..(#\n#......(#\n#.)...###\n#.)#..###\n#########";
    let mut game = Harness::bare(&file(grid), 1);
    let mut blocked = game.clone();
    game.steps(3);
    assert_eq!(game.head(), (3, 3));
    assert!(game.cues.has(Sound::Teleport));

    blocked.turns(&[Down, Right, Right, Right]);
    assert_eq!((blocked.head(), blocked.player().stats.lives), ((6, 2), 2));
}
