//! The multiplier.

use super::*;

/// A snake that has eaten a small fruit on each of these columns of its row.
fn after_meals(keys: &str, columns: &[i32]) -> Harness {
    let mut game = Harness::with(keys, &[]);
    for &x in columns {
        game.plant((x, 4), FruitSize::Small);
    }
    game.until(|game| game.world.fruit.is_empty());
    game
}

#[test]
fn each_meal_in_time_is_worth_one_more_times_its_points_up_to_a_limit() {
    let game = after_meals("quota: 99", &Vec::from_iter(6..16));
    assert_eq!(game.player().stats.score, 10 * (1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 8 + 8));
}

#[test]
fn a_meal_one_step_too_late_starts_again() {
    let window = CHAIN_WINDOWS[1] as i32;
    let score = |gap: i32| after_meals("quota: 99", &[6, 7, 7 + gap]).player().stats.score;
    assert_eq!([score(window), score(window + 1)], [10 + 20 + 30, 10 + 20 + 10]);
}

#[test]
fn a_dash_reaches_a_meal_that_would_be_too_late() {
    let mut game = after_meals("quota: 99", &[6, 7, 8]);
    game.plant((8 + CHAIN_WINDOWS[2] as i32 + 4, 4), FruitSize::Small);
    game.tick(dash());
    game.until(|game| game.world.fruit.is_empty());
    assert_eq!(game.player().chain.multiplier(), 4);
}

#[test]
fn a_crash_ends_it_and_its_points_add_no_speed() {
    let mut game = after_meals("quota: 99", &[30, 31, 32, 33]);
    assert_eq!(game.world.speed(), after_meals("", &[30, 31, 32, 33]).world.speed());
    game.crash();
    assert!(!game.player().chain.is_running());
}

#[test]
fn the_fuse_shrinks_with_every_step_and_is_gone_with_the_chain() {
    let mut game = after_meals("quota: 99", &[6, 7]);
    game.lay(Seat::FIRST, (5, 15), Right, START_LENGTH);
    let mut lengths = Vec::new();
    for _ in 0..CHAIN_WINDOWS[1] {
        let frame = game.picture_at(80, 46);
        let top_row = &frame.pixels()[80..160];
        lengths.push(top_row.iter().filter(|pixel| pixel.layer() == Layer::Actor).count());
        let meter = game.show.meters(&game.rules(), Seat::FIRST)[1].unwrap();
        assert_eq!(meter.label, "x2");
        game.steps(1);
    }
    game.steps(1);
    assert!(lengths.is_sorted_by(|longer, shorter| longer > shorter), "{lengths:?}");
    assert!(
        game.picture_at(80, 46).pixels()[80..160]
            .iter()
            .all(|pixel| pixel.layer() == Layer::Scenery)
    );
    assert!(game.cues.has(Sound::Tally) && game.cues.has(Sound::Wither));
}

#[test]
fn the_endless_mode_has_no_multiplier_or_dash_even_on_a_level_with_a_quota() {
    for text in [open_level(), altered("quota: 99", &[])] {
        let mut game = Harness::in_mode(&text, &ENDLESS, 1, 0);
        game.world.layout.fruit = 0;
        game.world.fruit.clear();
        for x in [6, 9, 12] {
            game.plant((x, 4), FruitSize::Large);
        }
        let mut idle = game.clone();
        for _ in 0..100 {
            game.tick(dash());
            idle.wait(1);
        }
        assert_eq!((game.snake(), game.player().stats.score), (idle.snake(), 150));
        let meters = game.show.meters(&game.rules(), Seat::FIRST);
        assert!(meters.iter().flatten().all(|meter| !meter.label.starts_with('x')));
    }
}
