//! The pick-ups.

use super::*;

#[test]
fn they_are_earned_by_eating_come_in_turn_and_vanish_if_left() {
    let mut game = Harness::with("pickups: ghost snail", &[]);
    let offers = [(); 6].map(|()| {
        game.world.pickup = None;
        game.plant((game.snake().head().at.x + 1, 4), FruitSize::Small);
        game.steps(1);
        game.world.pickup.map(|pickup| pickup.power)
    });
    assert_eq!(offers, [None, Some(Power::Ghost), None, None, None, Some(Power::Snail)]);
    let mut game = Harness::open();
    game.world.pickup = Some(Pickup { power: Power::Snail, area: Rect::new(9, 9, 3, 3), left: 50 });
    assert_eq!(game.until(|game| game.world.pickup.is_none()), 51);
}

#[test]
fn a_snail_slows_everything_until_it_wears_off() {
    let mut game = Harness::with("", &[(0, 4, "."), (39, 4, ".")]);
    game.take(Power::Snail);
    assert_eq!(game.show.meters(&game.rules(), Seat::FIRST)[0].unwrap().label, "SNAIL");
    let slowed = game.until(|game| game.player().power.is_none());
    let usual = game.until(|game| game.world.steps == 2 * POWER_LIFE + 1);
    assert!((slowed * SNAIL_SPEED_PERCENT / 100).abs_diff(usual) < 8, "{slowed} {usual}");
}

#[test]
fn scissors_halve_the_length_with_the_growth_owed_but_leave_a_tiny_snake() {
    for (length, grown_for, left) in [(20, 16, 10), (40, 2, 20), (6, 2, START_LENGTH)] {
        let mut game = Harness::open();
        game.lay(Seat::FIRST, (5, 4), Right, length);
        game.steps(grown_for);
        game.take(Power::Scissors);
        assert_eq!(game.snake().full_length(), left);
        let covered = FULL_BOARD.points().filter(|&at| game.snake().covers(at));
        assert_eq!(covered.count(), game.snake().length());
    }
}

#[test]
fn a_ghost_crosses_itself_but_not_a_wall() {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 4), Right, 12);
    game.take(Power::Ghost);
    game.turns(&[Right, Down, Left, Up, Up]);
    assert_eq!((game.head(), game.lives()), ((6, 3), 3));
    game.steps(3);
    assert_eq!((game.head(), game.lives()), ((6, 1), 2));
    game.crash();
    assert_eq!(game.player().power, None);
}

#[test]
fn a_square_that_was_crossed_stays_deadly_until_both_passes_have_left_it() {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 4), Right, 8);
    game.take(Power::Ghost);
    game.turns(&[Right, Down, Left, Up, Up, Right, Right, Right, Right]);
    assert!(game.snake().blocks(Point::new(6, 4)) && !game.snake().covers(Point::new(5, 4)));
}

#[test]
fn a_chilli_burns_boulders_for_good_and_patrols_for_a_while() {
    let tiles = [(0, 4, "."), (39, 4, "."), (10, 4, "%%"), (19, 5, "#..#"), (20, 4, ">")];
    let mut plain = Harness::with("", &tiles);
    let mut game = plain.clone();
    plain.steps(5);
    assert_eq!((plain.head(), plain.lives()), ((9, 4), 2));

    game.take(Power::Chilli);
    game.steps(20);
    assert!(game.world.creatures.is_empty());
    assert_eq!(game.player().stats.score, 2 * BOULDER_POINTS + PATROL_POINTS);
    game.until(|game| !game.world.creatures.is_empty());
    assert!(game.world.steps > PATROL_RETURN && game.lives() == 3);
    assert!((game.snake().head().at.x - 20).abs() > PREY_SIGHT);
}
