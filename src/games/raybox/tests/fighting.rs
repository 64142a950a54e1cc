//! Aim, monsters, barrels, health and lives.

use super::*;

const ROOM: &str = "######### #.......# #.......# #>....E.X #.......# #.......# #########";

#[test]
fn some_number_of_taps_puts_any_target_in_the_sights() {
    for start in 0..TURN_SPEED * TAP_TIME as i32 {
        let mut game = maze(ROOM);
        let found = (-2..=2).filter(|taps| {
            game.rules.players[0].angle =
                Angle::QUARTER.turned(start + taps * TURN_SPEED * TAP_TIME as i32);
            game.rules.foe_in_sights(Seat::FIRST).is_some()
        });
        assert!(found.count() >= 2);
    }
}

#[test]
fn plain_monsters_die_of_their_hits_and_pay_their_points() {
    for tile in "CEGZST".chars() {
        let mut game = armed(corridor(&format!(">..{tile}")), Weapon::Blaster);
        let stats = game.rules.monsters[0].spec();
        let reload = Weapon::Blaster.stats().reload;
        hold(&mut game, FIRE, reload * (stats.health - 1));
        assert!(game.rules.monsters[0].is_alive(), "{tile}");
        hold(&mut game, FIRE, reload);
        assert_eq!(
            (game.rules.monsters[0].is_alive(), game.rules.players[0].stats.score),
            (false, stats.points),
            "{tile}"
        );
    }
}

#[test]
fn a_closed_door_stops_shots_and_sight() {
    let mut game = corridor(">.+.E");
    assert!(hold(&mut game, FIRE, 200).has(Sound::Ricochet));
    assert_eq!(
        (game.rules.monsters[0].state, game.rules.monsters[0].health),
        (State::Waiting, MonsterKind::Eye.spec().health)
    );
}

#[test]
fn a_sidestep_dodges_a_fireball_that_would_have_hit() {
    let mut game = maze(ROOM);
    assert!((0..200).any(|_| wait(&mut game, 1).has(Sound::EnemyShot)));
    wait(&mut game, 15);
    assert!(wait(&mut game.clone(), 70).has(Sound::Hurt));
    hold(&mut game, STRAFE_LEFT, 10);
    assert!(!wait(&mut game, 60).has(Sound::Hurt));
}

#[test]
fn backing_away_from_a_rearing_crab_makes_it_miss() {
    let mut game = corridor("....>..C");
    while !matches!(game.rules.monsters[0].state, State::WindingUp { .. }) {
        wait(&mut game, 1);
    }
    assert!(wait(&mut game.clone(), 25).has(Sound::Hurt));
    assert!(!hold(&mut game, Button::Down, 25).has(Sound::Hurt));
}

#[test]
fn a_bite_from_behind_is_named_even_at_a_locked_door() {
    let mut game = corridor("RC.>(.");
    assert!((0..300).any(|_| hold(&mut game, Button::Up, 1).has(Sound::Hurt)));
    hold(&mut game, Button::Up, 10);
    assert_eq!(game.show.effects.players[0].notice, Some(Notice::HitFromBehind));
}

#[test]
fn a_guessed_walk_waits_short_of_a_monster_and_a_real_one_does_not() {
    let gap = |guessed: Buttons| {
        let mut game = corridor(">.....G");
        let pad = Pad { guessed, ..Pad::default().then(Button::Up) };
        for _ in 0..100 {
            game.tick(&[pad; 2], &mut Cues::default());
        }
        (game.rules.monsters[0].at - game.rules.players[0].at).length()
    };
    assert!(gap(Button::Up.into()) > Fixed::whole(2) && gap(Buttons::NONE) < Fixed::ONE);
}

#[test]
fn barrels_go_off_in_a_chain_kill_what_is_near_and_clear_their_squares() {
    let mut game = maze("############## #>...O.O.C...# #.############ #X############");
    hold(&mut game, FIRE, 1);
    wait(&mut game, 40);
    assert!(game.rules.barrels.is_empty() && game.rules.maze.is_floor(Point::new(7, 1)));
    assert_eq!(
        (game.rules.players[0].stats.score, game.rules.players[0].health),
        (MonsterKind::Crab.spec().points, FULL_HEALTH)
    );
}

#[test]
fn a_medkit_is_left_until_it_is_needed() {
    let mut game = corridor(">H..");
    hold(&mut game, Button::Up, 16);
    assert_eq!(game.rules.items[0].taken, None);
    game.rules.players[0].health = 10;
    wait(&mut game, 1);
    assert_eq!(game.rules.players[0].health, 10 + MEDKIT_HEALTH);
}

#[test]
fn the_exit_is_sealed_while_a_warden_lives() {
    let mut game = corridor("W+.>");
    assert!(hold(&mut game, Button::Up, 50).has(Sound::Locked));
    game.rules.monsters[0].state = State::Dead { age: 0 };
    hold(&mut game, Button::Up, 5 + TALLY_TIME);
    assert_eq!(game.rules.outcome(), Some(Outcome::Cleared));
}

#[test]
fn a_death_keeps_keys_and_returns_to_the_last_lock_and_the_third_ends_the_game() {
    let mut game = corridor(">R....(.......");
    hold(&mut game, Button::Up, 170);
    for lives in [2, 1, 0] {
        assert_eq!(game.rules.outcome(), None);
        game.rules.players[0].health = 0;
        wait(&mut game, DYING_TIME + 2);
        assert_eq!(
            (game.rules.players[0].stats.lives, game.rules.unlocks),
            (lives, Unlocks::of_key(KeyColor::Red))
        );
        assert_eq!(game.rules.players[0].at.square(), Point::new(6, 1));
    }
    assert_eq!(game.rules.outcome(), Some(Outcome::GameOver));
}

#[test]
fn a_monster_that_has_killed_the_player_goes_home() {
    let mut game = corridor(">....C");
    let home = game.rules.monsters[0].at;
    assert!((0..5000).any(|_| wait(&mut game, 1).has(Sound::Spawn)));
    assert_eq!(game.rules.monsters[0].at, home);
}
