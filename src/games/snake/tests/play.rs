//! The rules for one player.

use super::*;
use crate::games::snake::tuning::*;
use crate::machine::{Rng, Sound};
use Heading::*;

#[test]
fn two_quick_turns_happen_on_consecutive_steps_at_any_moment() {
    for delay in 0..20 {
        let mut table = Table::open();
        table.wait(delay);
        let (x, y) = table.head();
        let mut path = vec![(x, y)];
        for pad in [press(Up), press(Left)].into_iter().chain([Pad::default(); 20]) {
            table.tick(pad);
            path.push(table.head());
        }
        path.dedup();
        assert_eq!(path[1..4], [(x, y - 1), (x - 1, y - 1), (x - 2, y - 1)]);
    }
}

#[test]
fn the_opposite_of_a_queued_turn_is_ignored() {
    let mut table = Table::open();
    table.steps(1);
    table.tick(press(Down));
    table.tick(press(Up));
    table.steps(3);
    assert_eq!(table.head(), (6, 7));
}

fn circle_with_length(length: usize) -> Table {
    let mut table = Table::open();
    table.lay(Seat::One, (5, 4), Right, length);
    table.turns(&[Right, Down, Left, Up]);
    table
}

#[test]
fn the_square_that_the_tail_is_leaving_is_safe() {
    let mut table = circle_with_length(4);
    table.turns(&[Right, Down, Left, Up].repeat(5));
    assert_eq!((table.head(), table.player().lives), ((5, 4), 3));
    assert!(table.snake().covers(Point::new(5, 4)));
    assert_eq!(circle_with_length(5).player().lives, 2);
}

#[test]
fn a_tail_that_stays_to_grow_is_not_safe() {
    let mut table = circle_with_length(4);
    table.garden.players[0].snake.swallow(1);
    table.turns(&[Right]);
    assert_eq!(table.player().lives, 2);
}

#[test]
fn a_turn_that_is_a_little_late_still_saves_the_snake() {
    let lives_after = |lateness| {
        let mut table = Table::open();
        table.until(|table| table.head() == (38, 4) && table.garden.slide == STEP);
        table.wait(lateness);
        table.turns(&[Down]);
        table.player().lives
    };
    assert_eq!((lives_after(GRACE - 1), lives_after(GRACE)), (3, 2));
}

#[test]
fn after_a_crash_the_snake_restarts_tiny_and_regrows() {
    let mut table = Table::open();
    table.lay(Seat::One, (5, 4), Right, 20);
    table.crash();
    assert_eq!((table.snake().length(), table.player().lives), (START_LENGTH, 2));
    table.steps(25);
    assert_eq!((table.snake().length(), table.snake().owed()), (20, 0));
}

#[test]
fn a_crash_while_regrowing_loses_no_length() {
    let mut table = Table::open();
    table.lay(Seat::One, (5, 4), Right, 100);
    table.crash();
    table.turns(&[Up]);
    table.crash();
    assert_eq!((table.snake().full_length(), table.player().lives), (100, 1));
}

#[test]
fn fruit_eaten_just_before_a_crash_is_still_owed() {
    let mut table = Table::open();
    table.plant((36, 4), Portion::Large);
    table.until(|table| table.player().lives == 2);
    assert_eq!(table.snake().owed(), 2);
    table.crash();
    assert_eq!(table.snake().full_length(), START_LENGTH + 4);
}

#[test]
fn a_press_during_the_crash_is_dropped_and_one_at_the_restart_sets_off() {
    let mut table = Table::open();
    table.until(|table| table.player().lives == 2);
    table.tick(press(Up));
    table.until(|table| table.garden.phase == Phase::Restarting(0));
    table.tick(press(Down));
    table.wait(1);
    assert_eq!(table.head(), (5, 5));
}

#[test]
fn the_third_crash_ends_the_game() {
    let mut table = Table::open();
    table.crash();
    table.crash();
    assert_eq!(table.outcome(), None);
    table.until(|table| table.outcome().is_some());
    assert_eq!((table.outcome(), table.player().lives), (Some(Outcome::GameOver), 0));
}

#[test]
fn each_size_of_fruit_has_its_own_score_and_growth() {
    let meals = [Portion::Small, Portion::Medium, Portion::Large].map(|portion| {
        let mut table = Table::open();
        table.plant((8, 5 - portion.side()), portion);
        table.steps(12);
        assert!(table.cues.has(Sound::Munch) && table.garden.fruit.is_empty());
        (table.player().score, table.snake().length() - START_LENGTH)
    });
    assert_eq!(meals, [(10, 1), (25, 2), (50, 4)]);
}

#[test]
fn fruit_that_is_left_shrinks_and_then_vanishes() {
    let mut table = Table::open();
    table.garden.stage.keeps = 40;
    table.plant((10, 10), Portion::Large);
    let portions = [(); 4].map(|()| {
        let portion = table.garden.fruit.first().map(|fruit| fruit.portion);
        table.wait(40);
        portion
    });
    assert_eq!(portions, [Some(Portion::Large), Some(Portion::Medium), Some(Portion::Small), None]);
    assert!(table.cues.has(Sound::Wither));
}

#[test]
fn fruit_finds_the_last_free_square_and_gives_up_on_a_full_board() {
    let last = Point::new(17, 9);
    let sprout = |free: Option<Point>| {
        Fruit::sprout(Kind::Apple, FULL_BOARD, |at| Some(at) == free, &mut Rng::new(1))
    };
    assert_eq!(sprout(Some(last)).map(|it| (it.corner, it.portion)), Some((last, Portion::Small)));
    assert_eq!(sprout(None), None);
}

#[test]
fn speed_rises_with_the_score_and_no_fruit_adds_more_than_one_percent() {
    let mut table = Table::open();
    let mut speed = |score| {
        table.garden.players[0].score = score;
        table.garden.speed()
    };
    for score in (0..10_000).step_by(50) {
        let (before, after) = (speed(score), speed(score + 50));
        assert!(before <= after && after * 100 <= before * 101);
    }
    assert!(speed(0) < speed(500) && speed(u32::MAX) <= 2 * speed(0));

    let steps_in_two_seconds = |score| {
        let mut table = Table::open();
        table.garden.players[0].score = score;
        table.wait(100);
        table.head().0 - 6
    };
    assert_eq!((steps_in_two_seconds(0), steps_in_two_seconds(6_000)), (16, 24));
}

#[test]
fn points_earn_extra_lives() {
    let mut table = Table::open();
    table.garden.players[0].score = EXTRA_LIFE_EVERY - 10;
    table.plant((6, 4), Portion::Small);
    table.plant((7, 4), Portion::Small);
    table.steps(2);
    assert_eq!(table.player().lives, 4);
    assert!(table.cues.has(Sound::ExtraLife));
}

#[test]
fn the_quota_outlasts_a_crash_and_clears_the_level_with_a_bonus_for_length() {
    let mut table = Table::open();
    table.garden.stage.quota = Some(2);
    table.plant((8, 4), Portion::Large);
    table.crash();
    assert!(table.garden.status(Seat::One).hurry);
    table.plant((20, 4), Portion::Small);
    table.until(|table| table.outcome().is_some());
    assert_eq!(table.outcome(), Some(Outcome::Cleared));
    assert_eq!(table.player().score, 50 + 10 + 4 * POINTS_A_SEGMENT);
}

#[test]
fn gaps_in_the_frame_wrap_round() {
    let grid = "##.###\n#....#\n...S..\n#....#\n......\n##.###";
    let mut table = Table::bare(&file(grid), Mode::Solo);
    table.steps(3);
    assert_eq!(table.head(), (0, 2));
    table.turns(&[Right, Right, Up, Up, Up]);
    assert_eq!((table.head(), table.player().lives), ((2, 5), 3));
}

#[test]
fn a_portal_leads_out_of_the_far_side_of_its_twin() {
    let grid = "#########\n#...S..(#\n#......(#\n#.)...###\n#.)#..###\n#########";
    let mut table = Table::bare(&file(grid), Mode::Solo);
    let mut blocked = table.clone();
    table.steps(3);
    assert_eq!(table.head(), (3, 3));
    assert!(table.cues.has(Sound::Teleport));

    blocked.turns(&[Down, Right, Right, Right]);
    assert_eq!((blocked.head(), blocked.player().lives), ((6, 2), 2));
}
