//! Nine faults that Snake games are prone to, as JSnake's author met them.

use super::*;

/// Sees every fruit on every level, with as many out as a level can have.
fn watch_fruit(mut check: impl FnMut(&Classic, Point)) {
    let mut seen = 0;
    for (seed, text) in (0..).zip(texts()) {
        let mut game = Harness::new(text, 2, seed);
        (game.world.layout.fruit, game.world.layout.fruit_size_time) = (8, 40);
        game.autoplay(1_000, |Harness { world, .. }, _| {
            for at in world.fruit.iter().flat_map(|fruit| fruit.area().points()) {
                check(world, at);
                seen += 1;
            }
        });
    }
    assert!(seen > 100_000);
}

#[test]
fn bug_1_fruit_never_overlaps_the_frame_or_a_wall() {
    watch_fruit(|world, at| {
        assert!(world.layout.board.is_floor(at));
        assert!((1..39).contains(&at.x) && (1..22).contains(&at.y));
    });
}

#[test]
fn bug_2_fruit_never_overlaps_a_snake_or_other_fruit() {
    watch_fruit(|world, at| {
        let mut segments = world.players.iter().flat_map(|player| player.snake.body());
        assert!(segments.all(|segment| segment.at != at));
        assert_eq!(world.fruit.iter().filter(|fruit| fruit.area().contains(at)).count(), 1);
    });
}

#[test]
fn bug_3_the_opposite_key_is_ignored() {
    let mut game = Harness::open();
    game.turns(&[Left, Down, Up, Left, Right, Up, Down]);
    assert_eq!((game.head(), game.player().stats.lives), ((4, 4), 3));
}

#[test]
fn bug_4_the_frame_closes_the_board_and_stays_clear_of_the_score_banner() {
    let mut game = Harness::open();
    game.turns(&[Up]);
    game.until(|game| game.cues.has(Sound::Death));
    assert_eq!(game.head(), (5, 1));

    // The banner has the one row of an 80x24 terminal that these pixels leave.
    let frame = Harness::open().picture(View::new(View::STANDARD));
    assert_eq!(frame.size(), View::STANDARD);
    for at in frame.size().points() {
        let in_frame = at.x < 2 || at.x >= 78 || at.y < 2 || at.y >= 44;
        assert_eq!(frame.get(at).unwrap().layer() == Layer::Scenery, in_frame, "{at:?}");
    }
}

/// Winds a snake that is owed `length` to and fro down the open board, until it has grown.
fn wound(length: usize) -> Harness {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (4, 1), Right, length);
    while game.snake().owed() > 0 {
        wind(&mut game);
    }
    game
}

fn wind(game: &mut Harness) {
    let (x, y) = game.head();
    let (way, end) = if y % 2 == 1 { (Right, 38) } else { (Left, 1) };
    game.turns(&[if x == end { Down } else { way }]);
    assert_eq!(game.world.phase, Phase::Playing);
}

#[test]
fn bug_5_the_snake_grows_past_128_segments() {
    assert_eq!(wound(300).snake().length(), 300);
}

#[test]
fn bug_6_eating_adds_to_the_growth_still_owed() {
    let mut game = Harness::open();
    game.plant((6, 4), FruitSize::Large);
    game.plant((6, 3), FruitSize::Small);
    game.steps(1);
    assert_eq!(game.snake().owed(), 4);
    game.turns(&[Up]);
    assert_eq!(game.snake().owed(), 3 + 1);
    game.turns(&[Right; 10]);
    assert_eq!(game.snake().length(), START_LENGTH + 5);
}

#[test]
fn bug_7_there_is_a_pause_between_lives() {
    let mut game = Harness::open();
    game.until(|game| game.player().stats.lives == 2);
    let at_the_wall = game.until(|game| game.head() != (38, 4));
    assert_eq!(game.head(), (5, 4));
    let at_the_start = game.until(|game| game.head() != (5, 4));
    assert!(at_the_wall >= TICKS_PER_SECOND && at_the_start >= TICKS_PER_SECOND);
}

#[test]
fn bug_8_the_body_stays_whole_past_512_segments() {
    let mut game = wound(600);
    for _ in 0..150 {
        wind(&mut game);
    }
    let snake = game.snake();
    let board = &game.world.layout.board;
    assert_eq!(snake.length(), 600);
    assert_eq!(board.size().points().filter(|&at| snake.covers(at)).count(), 600);
    for (behind, ahead) in snake.body().iter().zip(snake.body().iter().skip(1)) {
        assert_eq!(behind.at + ahead.entered.step(), ahead.at);
    }
}

#[test]
fn bug_9_held_or_hammered_keys_never_change_the_speed() {
    let heads = |pad: Pad| {
        let mut game = Harness::open();
        [(); 150].map(|()| {
            game.tick(pad);
            game.head()
        })
    };
    let idle = heads(Pad::default());
    assert_eq!(idle[149], (30, 4));
    for heading in Heading::ALL {
        assert_eq!(heads(Pad { held: heading.button().into(), ..Pad::default() }), idle);
    }
    assert_eq!(heads(press(Right)), idle);
    assert_eq!(heads(press(Left)), idle);
}
