//! The goal, the meters and the clock say what really decides a level.

use super::*;

fn goal(text: &str, seats: usize) -> String {
    let game = Harness::new(text, seats, 0);
    game.show.goal(&game.rules()).unwrap()
}

#[test]
fn each_level_and_mode_gives_its_own_goal() {
    let level = |index: usize| CARTRIDGE.levels[index].text;
    assert_eq!(goal(level(0), 1), "Eat 15 fruit");
    assert_eq!(goal(level(3), 1), "Eat 12 mice");
    assert_eq!(goal(&altered("quota: 1\nmice: 1", &[]), 1), "Eat 1 fruit or mouse");
    assert!(goal(level(4), 1).ends_with(", then catch the golden apple"));
    assert_eq!(goal(endless(), 1), "Eat until you fill the board");
    assert!(goal(level(4), 2).starts_with("Be the last with a life"));
    let longest = altered("quota: 999\nmice: 1\nprize: yes", &[]);
    assert!([1, 2].iter().all(|&seats| goal(&longest, seats).len() <= 60));
}

#[test]
fn the_first_meter_of_each_snake_in_a_duel_is_its_lives_and_the_second_its_meals() {
    let mut game = Harness::bare(&open_level(), 4);
    for (count, player) in (0..).zip(&mut game.world.players) {
        player.stats.lives = count;
        player.eaten = 2 * u32::from(count);
    }
    for (count, seat) in (0..).zip(Seat::all(4)) {
        let [Some(lives), Some(meals), ..] = game.show.meters(&game.rules(), seat) else {
            panic!("a duel has two meters");
        };
        assert_eq!((lives.label, lives.reading), ("LIVES", Reading::Count(count)));
        assert_eq!(meals.reading, Reading::OutOf(2 * count, DUEL_QUOTA));
    }
}

/// A level that has just been won by a snake whose tally will earn a life.
fn just_cleared() -> Harness {
    let mut game = Harness::with("quota: 1", &[]);
    game.world.players[0].stats.score = CAMPAIGN_EXTRA_LIVES.every - 60;
    game.lay(Seat::FIRST, (5, 4), Right, 24);
    game.plant((30, 4), FruitSize::Small);
    game.until(|game| !game.rules().is_clock_running());
    game
}

#[test]
fn the_clock_stops_with_the_last_meal_but_not_for_a_crash() {
    let mut game = just_cleared();
    assert_eq!(game.world.phase, Phase::Ending(0));
    game.until(|game| game.rules().is_clock_running() || game.outcome().is_some());
    assert!(!game.rules().is_clock_running());

    let mut game = Harness::open();
    game.until(|game| !game.rules().is_clock_running() || game.lives() == 1);
    assert_eq!(game.lives(), 1);
}

#[test]
fn skipping_the_tally_at_any_moment_after_the_flash_pays_the_same() {
    let mut watched = just_cleared();
    watched.until(|game| game.outcome().is_some());
    assert_eq!(watched.lives(), 4);
    for wait in FLASH..ENDING {
        let mut skipped = just_cleared();
        skipped.wait(wait);
        skipped.tick(Pad::default().then(Button::A));
        assert_eq!(skipped.outcome(), Some(Outcome::Cleared));
        assert_eq!(skipped.player().stats, watched.player().stats);
    }
}
