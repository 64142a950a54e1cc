//! Two players.

use super::*;

/// Two heroes face each other across column 7, the same distance from it.
fn face_to_face(rows: &str) -> TestGame {
    let mut game = arena_for(&format!("{rows} ################"), 1, COOP);
    let right = game.heroes.iter_mut().max_by_key(|hero| hero.centre().x).unwrap();
    right.runner.facing = Side::Left;
    game
}

fn scores(game: &TestGame) -> [u32; 2] {
    [0, 1].map(|seat| game.heroes[seat].stats.score)
}

#[test]
fn a_kill_or_a_token_that_both_reach_together_pays_both() {
    for rows in ["....S.....T.....", "....T.....S....."] {
        let mut game = face_to_face(rows);
        game.add(Kind::Mouse, 7, 4, Side::Left);
        game.monsters[0].flinch = 100;
        game.run_both([FIRE_BUTTON.into(); 2], 12);
        assert_eq!(scores(&game), [50, 50]);
    }
    let mut game = arena_for(ROAD, 1, COOP);
    game.heroes[1].runner = game.heroes[0].runner;
    game.add_token(5, 4);
    game.run_both([Button::Right.into(); 2], 30);
    assert_eq!(scores(&game), [100, 100]);
}

#[test]
fn a_monster_between_two_heroes_picks_by_place_and_not_by_seat() {
    let victim = |rows| {
        let mut game = face_to_face(rows);
        game.add(Kind::Imp, 7, 4, Side::Left);
        game.monsters[0].age = 2 * CHASER_REACTION - 1;
        game.idle(60);
        game.heroes.iter().position(|hero| hero.stats.lives < 3).unwrap()
    };
    assert_ne!(victim("....S.....T....."), victim("....T.....S....."));
}

#[test]
fn shots_pass_through_a_partner() {
    let mut game = face_to_face("....S..T........");
    assert!(!game.run_both([FIRE_BUTTON.into(); 2], 60).has(Sound::Death));
}

#[test]
fn the_game_goes_on_until_both_are_out_and_a_partner_rejoins_at_the_next_level() {
    let mut setup = Setup::new(1, &Mode::COOP, 2);
    setup.stats[0].lives = 0;
    setup.stats[1].lives = 1;
    let world = World::start(&Level::parse(&text(ROAD)).unwrap(), &setup).unwrap();
    let mut game = Game::new(world, 1);
    assert_eq!(game.stats(Seat::FIRST).lives, 1);
    for (index, outcome) in [(0, None), (1, Some(Outcome::GameOver))] {
        game.kill_hero(index, &mut Events::ignored());
        game.idle(2 * DEATH_SCENE);
        assert_eq!((game.heroes[index].life, game.outcome()), (Life::Out, outcome));
    }
}

#[test]
fn without_a_start_of_its_own_the_second_hero_stands_beside_the_first() {
    let game = arena_for(ROAD, 1, COOP);
    assert_eq!(game.place() - game.heroes[1].centre(), Point::new(TILE, 0));
}
