//! What a player is shown and told: hits that do no harm, deaths, the HUD and the goal.

use super::*;
use crate::games::onslaught::rules::boss::BossState;
use crate::games::onslaught::rules::missile::Missile;
use crate::machine::Reading;

fn says(game: &TestGame, view: View, words: &str) -> bool {
    picture(game, view).labels().iter().any(|label| label.text.trim() == words)
}

/// Puts a shot just in front of `target`, flying right.
fn shoot_at(game: &mut TestGame, target: Point) {
    let mut gunner = game.heroes[0];
    gunner.runner.body.shift(target - gunner.centre() - Point::new(4, 0));
    game.shots.extend(gunner.shots());
}

#[test]
fn a_waking_boss_stops_shots_and_says_that_it_is_shielded() {
    for world in CARTRIDGE.levels.chunks(10) {
        let mut game = start(world[9].text, 1, SOLO);
        let boss = game.boss.unwrap();
        shoot_at(&mut game, boss.body.centre());
        assert!(game.idle(1).has(Sound::Ricochet) && game.shots.is_empty());
        assert!(says(&game, View::new(View::STANDARD), "SHIELDED"));
        assert_eq!(game.boss.unwrap().hits_left, boss.hits_left);
    }
}

#[test]
fn a_shot_that_passes_through_something_sparks_and_sounds_once() {
    let square = Point::new(8, 4);
    let centre = square_centre(square);
    let mut games = [arena(ROAD), arena(ROAD), arena(ROAD)];
    games[0].monsters.push(Monster::new(MonsterKind::Mouse, square, Side::Left));
    games[1].generators[0].square = square;
    games[2].missiles.push(Missile::horizontal(MissileKind::Snowball, centre, Side::Right));
    for mut game in games {
        shoot_at(&mut game, centre);
        assert_eq!(count(game.idle(8), Sound::Ricochet), 1);
        assert!(game.show.effects.sparks.dots() > 0 && game.shots.len() == 1);
    }
}

#[test]
fn a_dalek_or_a_snowman_that_is_shot_in_the_back_turns_on_the_hero() {
    for kind in [MonsterKind::Dalek, MonsterKind::Snowman] {
        let mut game = arena(ROAD);
        game.add(kind, 4, 4, Side::Right);
        game.run(FIRE_BUTTON, 1);
        let cues = game.idle(24);
        assert!(cues.has(Sound::Hit) && cues.has(Sound::Alert), "{kind:?}");
        assert_eq!(game.monsters[0].facing, Side::Left);
    }
}

#[test]
fn a_shield_sparks_and_sounds_while_it_keeps_a_monster_off() {
    let mut game = arena(ROAD);
    game.heroes[0].shield_left = SHIELD;
    assert!(!game.idle(SHIELD_SPARKS_EVERY).has(Sound::Ricochet));
    game.add(MonsterKind::Mouse, 2, 4, Side::Left);
    assert!(game.idle(SHIELD_SPARKS_EVERY).has(Sound::Ricochet));
    assert!(game.heroes[0].is_alive() && game.show.effects.sparks.dots() > 0);
}

#[test]
fn every_death_names_its_cause_in_play_on_the_map_and_behind_the_game_over() {
    let mut imp = arena(ROAD);
    imp.add(MonsterKind::Imp, 2, 4, Side::Left);
    let mut snowball = arena(ROAD);
    let ahead = snowball.hero_centre() + Point::new(TILE, 0);
    snowball.missiles.push(Missile::horizontal(MissileKind::Snowball, ahead, Side::Left));
    let mut vent = arena("..S!............ ################");
    vent.run(Button::Right, 9);
    let mut late = arena(ROAD);
    late.clock = 1;
    let mut boss = start(built_in(104), 1, SOLO);
    boss.heroes[0].shield_left = 0;
    boss.boss.as_mut().unwrap().enter(BossState::Windup);
    for (mut game, cause) in [
        (imp, "Caught by an imp"),
        (snowball, "Hit by a snowball"),
        (vent, "Burnt by a vent"),
        (late, "Out of time"),
        (boss, "Caught by the Big Cheese"),
    ] {
        let play = View::new(View::STANDARD);
        let map = View { map: true, ..View::new(View::STANDARD) };
        assert!((0..500).any(|_| game.idle(1).has(Sound::Death)), "{cause}");
        assert!(says(&game, play, cause) && says(&game, map, cause), "{cause}");
        let mut last_life = game.clone();
        last_life.heroes[0].stats.lives = 0;
        last_life.idle(DEATH_SCENE + 1);
        assert!(last_life.outcome() == Some(Outcome::GameOver) && says(&last_life, play, cause));
        game.idle(DEATH_SCENE + 1);
        assert!(game.heroes[0].is_alive() && !says(&game, play, cause));
    }
}

#[test]
fn after_the_clock_the_hud_shows_what_is_left_to_do() {
    let mut game = arena(ROAD);
    game.add_token(9, 4);
    let second = |game: &TestGame| {
        let meter = game.show.meters(game, Seat::FIRST)[1].unwrap();
        (meter.label, meter.reading)
    };
    assert_eq!(second(&game), ("FOES", Reading::Count(9)));
    game.generators.clear();
    assert_eq!(second(&game), ("TOKENS", Reading::Count(1)));
}

#[test]
fn the_goal_of_a_boss_level_names_its_boss_and_other_levels_keep_the_usual_one() {
    for level in CARTRIDGE.levels {
        let game = start(level.text, 1, SOLO);
        let goal = game.show.goal(&game);
        assert_eq!(goal.is_some(), game.boss.is_some());
        if let Some(goal) = goal {
            assert!(goal.len() <= 60, "{goal}");
            assert!(goal.to_lowercase().contains(&level.name().to_lowercase()), "{goal}");
        }
    }
}
