//! Every lost life shows its true cause, in the picture and in words.

use super::*;

const MARK: Color = Color::cube(5, 0, 0);

fn words(frame: &Frame) -> Vec<String> {
    frame.labels().iter().map(|label| label.text.trim().to_string()).collect()
}

fn crashed(mut game: Harness) -> Harness {
    game.until(|game| game.world.phase != Phase::Playing);
    game
}

/// Checks the words, and that the square `at` is marked, at several sizes of square.
fn assert_cause(game: &Harness, (x, y): (i32, i32), cause: &str) {
    assert_eq!(game.player().crash().unwrap().at, Point::new(x, y), "{cause}");
    for square in [1, 2, 3, 4, 8] {
        let frame = game.picture(View { calm: true, ..view_of_squares(square) });
        let hit = Rect::new(x * square, y * square, square, square);
        assert!(hit.points().any(|at| frame.get(at) == Some(MARK.actor())), "{cause} {square}");
        assert!(words(&frame).contains(&cause.to_string()), "{:?}", words(&frame));
        let hides_crash = |label: &Label| (label.centre.y / square - y).abs() < 2;
        assert!(!frame.labels().iter().any(hides_crash), "{cause} {square}");
    }
}

fn view_of_squares(square: i32) -> View {
    View::new(Size::new(FULL_BOARD.w * square, FULL_BOARD.h * square))
}

fn biting_its_neck() -> Harness {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 11), Right, 12);
    game.steps(10);
    game.turns(&[Up, Left, Down]);
    game
}

#[test]
fn a_crash_marks_the_square_that_was_hit_and_names_what_is_there() {
    let running_at = |tiles| crashed(Harness::with("", tiles));
    assert_cause(&running_at(&[(9, 4, "#")]), (9, 4), "HIT A WALL");
    assert_cause(&running_at(&[(9, 4, "%")]), (9, 4), "HIT A BOULDER");
    assert_cause(&running_at(&[(9, 4, "H")]), (9, 4), "HIT A SHUT GATE");
    assert_cause(&running_at(&[(9, 4, "("), (20, 11, ")#")]), (21, 11), "HIT A WALL");
    assert_cause(&biting_its_neck(), (14, 11), "BIT YOURSELF");
    for (mark, cause) in [(">", "HIT A HEDGEHOG"), ("C", "HIT A SCORPION"), ("M", "HIT A MONGOOSE")]
    {
        let mut game = Harness::with("", &[(20, 10, mark)]);
        game.world.creatures[0].area = Rect::new(6, 4, 2, 2);
        assert_cause(&crashed(game), (6, 4), cause);
    }
}

#[test]
fn the_head_never_covers_the_square_that_it_hit() {
    let mut game = crashed(Harness::with("", &[(9, 4, "#")]));
    // By then the sparks have gone, and the mark has blinked off.
    game.until(|game| game.world.phase == Phase::Ending(ENDING - 12));
    game.until(|game| !blink(game.world.clock));
    for square in 1..=8 {
        for look in [Look::Blocks, Look::Fine] {
            let frame = game.picture(View { look, ..view_of_squares(square) });
            let mut wall = Rect::new(9 * square, 4 * square, square, square).points();
            assert!(wall.all(|at| frame.get(at).unwrap().layer() == Layer::Scenery), "{square}");
        }
    }
}

#[test]
fn the_last_picture_of_a_lost_game_keeps_the_cause() {
    let mut game = biting_its_neck();
    game.world.players[0].stats.lives = 0;
    game.until(|game| game.outcome().is_some());
    assert_cause(&game, (14, 11), "BIT YOURSELF");
}

#[test]
fn a_duel_tells_a_head_on_crash_from_a_body_and_from_a_lost_race() {
    let duel = |rival: (i32, i32), heading| {
        let mut game = Harness::bare(&open_level(), 2);
        game.lay(BOTH[0], (10, 9), Right, START_LENGTH);
        game.lay(BOTH[1], rival, heading, START_LENGTH);
        game
    };
    assert_cause(&crashed(duel((20, 9), Left)), (15, 9), "HEAD-ON CRASH");
    assert_cause(&crashed(duel((21, 9), Left)), (16, 9), "HEAD-ON CRASH");
    assert_cause(&crashed(duel((15, 13), Up)), (15, 9), "HIT A RIVAL");

    let mut game = duel((10, 15), Right);
    game.world.players[1].eaten = DUEL_QUOTA - 1;
    game.plant((12, 15), FruitSize::Small);
    let said = words(&crashed(game).picture_at(80, 46));
    assert!(said.ends_with(&["ROUND TO", "P2", "FIRST TO 10 MEALS"].map(String::from)), "{said:?}");
}

#[test]
fn what_a_chilli_cannot_burn_says_so() {
    for tile in ["#", "H"] {
        let mut game = Harness::with("", &[(9, 4, tile)]);
        game.take(Power::Chilli);
        let game = crashed(game);
        assert!(game.cues.has(Sound::Ricochet));
        assert!(game.cues.lessons().contains(&crate::games::snake::show::lessons::FIREPROOF));
    }
}
