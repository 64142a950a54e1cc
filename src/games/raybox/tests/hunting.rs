//! How monsters find a player, get round one, and fall out with each other.

use super::*;

/// The player stands in the south door of a room, whose east door leads round to their back.
const TWO_DOORS: &str =
    "######### #.CCC.### #.CCC...# #.....#.# #.....#.# ###.###.# ###^###.# ###.....# ###X#####";

#[test]
fn a_pack_sends_some_round_to_the_back_of_a_player_in_a_doorway() {
    let mut game = maze(TWO_DOORS);
    let player = game.rules.players[0].at;
    let is_behind = |monster: &Monster| monster.at.y > player.y;
    let mut was_warned = false;
    for _ in 0..400 {
        game.rules.players[0].health = FULL_HEALTH;
        wait(&mut game, 1);
        was_warned |= says(&game, "BEHIND YOU >>>") || says(&game, "<<< BEHIND YOU");
    }
    let behind = game.rules.living_monsters().filter(|monster| is_behind(monster)).count();
    assert!(was_warned && (1..6).contains(&behind), "{behind} are behind");
}

/// The player stands before the only door of a room that holds eleven monsters.
const ONE_DOOR: &str = "fury:3 ############### #####...C..C..# #...#..K...C..# #.>.+....C...AX \
    #...#..K..C.C.# #####....C..E.# ###############";

#[test]
fn holding_the_trigger_in_a_doorway_is_never_safe() {
    for rows in [TWO_DOORS, &TWO_DOORS.replace("#.CCC...#", "#.CCC.#.#")] {
        assert!(hold(&mut maze(rows), FIRE, 1000).has(Sound::Hurt), "{rows}");
    }
}

#[test]
fn holding_the_trigger_at_the_only_door_of_a_full_room_costs_a_life() {
    for seed in 0..6 {
        for walk_time in [15, 25, 35, 45] {
            let mut game = try_maze(ONE_DOOR, SOLO, seed).unwrap();
            hold(&mut game, Button::Up, walk_time);
            while game.rules.players[0].is_alive() && game.rules.clock < 1500 {
                hold(&mut game, FIRE, 1);
            }
            let left = game.rules.living_monsters().count();
            assert!(!game.rules.players[0].is_alive(), "seed {seed}, {walk_time}: {left} left");
        }
    }
}

#[test]
fn a_pack_hides_from_a_camper_and_marks_the_floor_until_they_move() {
    let rows = "########## #>.......X ########.# #CC......# ##########";
    let mut game = armed(maze(rows), Weapon::Blaster);
    for crab in &mut game.rules.monsters {
        crab.wake(Vector::ZERO);
    }
    assert!(hold(&mut game, FIRE, 500).lessons().iter().any(|lesson| lesson.contains("one spot")));
    assert!(game.rules.monsters.iter().all(|crab| crab.health == crab.full_health));
    hold(&mut game, Button::Up, 30);
    wait(&mut game, 100);
    assert!(game.rules.eruptions.is_empty());
    assert!(game.rules.monsters.iter().any(|crab| crab.sees_prey));
}

#[test]
fn a_monster_follows_round_corners_and_through_a_door() {
    let mut game = maze("####### #>..+.# #####.# #C....# ###X###");
    game.rules.monsters[0].wake(Vector::ZERO);
    assert!(wait(&mut game, 400).has(Sound::Hurt));
}

#[test]
fn a_shot_wakes_what_is_round_the_corner() {
    let mut game = maze("##### #>..X ###.# #C..# #####");
    wait(&mut game, 50);
    assert_eq!(game.rules.monsters[0].state, State::Waiting);
    hold(&mut game, FIRE, 1);
    assert!(game.rules.monsters[0].is_awake());
}

#[test]
fn a_golem_sets_the_floor_alight_under_a_player_who_has_time_to_step_off() {
    let mut game = hall("..>.....G");
    while game.rules.eruptions.is_empty() {
        wait(&mut game, 1);
    }
    assert!(says(&game, "!! MOVE !!"));
    game.rules.shots.clear();
    wait(&mut game, 25);
    assert!(wait(&mut game.clone(), ERUPTION_WARNING - 25).has(Sound::Hurt));
    hold(&mut game, STRAFE_LEFT, 20);
    assert!(!wait(&mut game, ERUPTION_WARNING - 45).has(Sound::Hurt));
}

#[test]
fn a_monster_that_is_hit_by_another_turns_on_it_and_the_loser_pays_double() {
    let mut game = armed(corridor(">.....K.T"), Weapon::Blaster);
    let cues = wait(&mut game, 1000);
    let dead = Vec::from_iter(game.rules.monsters.iter().filter(|monster| !monster.is_alive()));
    assert_eq!(dead.len(), 1);
    assert_eq!(game.rules.players[0].stats.score, MISHAP_MULTIPLIER * dead[0].spec().points);
    assert!(cues.lessons().iter().any(|lesson| lesson.contains("double")));
}

#[test]
fn a_bitten_eye_is_hurt_and_monsters_of_one_kind_never_quarrel() {
    let mut game = armed(corridor(">.......C.E"), Weapon::Blaster);
    game.rules.wound_in_quarrel(0, 1, &mut Events::ignored());
    wait(&mut game, 100);
    assert!(game.rules.monsters[1].health < game.rules.monsters[1].full_health);
    let mut game = armed(corridor(">....T.T"), Weapon::Blaster);
    wait(&mut game, 1000);
    assert!(game.rules.monsters.iter().all(|turret| turret.health == turret.full_health));
}
