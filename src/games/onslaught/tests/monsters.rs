//! Each kind's behaviour, as the manual describes it.

use super::*;

/// A platform from column 4 to 9, with the hero out of sight below.
const SHELF: &str = "................ ....######...... ................ ................ \
                     ................ ..S............. ################";

/// One monster's states over time, with a hero whom it cannot kill.
fn watch(game: &mut TestGame, ticks: Ticks) -> Vec<Monster> {
    game.heroes[0].shield_left = Ticks::MAX;
    let step = |_| {
        game.idle(1);
        game.monsters[0]
    };
    (0..ticks).map(step).collect()
}

/// Of 60 monsters that head for the shelf's edge, how many go over it.
fn leavers(kind: MonsterKind, ticks: Ticks) -> usize {
    let leaves = |&seed: &u64| {
        let mut game = arena_for(SHELF, seed, SOLO);
        game.add(kind, 9, 4, Side::Right);
        watch(&mut game, ticks).iter().any(|monster| monster.body.centre().x > 10 * TILE + 3)
    };
    (0..60).filter(leaves).count()
}

#[test]
fn a_mouse_is_slow_and_often_drives_off_a_ledge_but_sometimes_turns() {
    assert!((30..=50).contains(&leavers(MonsterKind::Mouse, 60)));
    let mut game = arena(SHELF);
    game.add(MonsterKind::Mouse, 4, 4, Side::Right);
    let path = watch(&mut game, 51);
    assert!((10..=15).contains(&(path[50].body.area.x - path[0].body.area.x)));
}

#[test]
fn a_ghost_flies_unpredictably_and_keeps_away_from_floors() {
    let flight = |seed| {
        let mut game = arena_for(SHELF, seed, SOLO);
        game.add(MonsterKind::Ghost, 1, 6, Side::Right);
        let path = watch(&mut game, 2000);
        (game.maze.clone(), path)
    };
    let (maze, path) = flight(1);
    let (_, other) = flight(2);
    assert_ne!(path[200].body.area, other[200].body.area);
    let turns = path.windows(2).filter(|pair| pair[0].heading != pair[1].heading).count();
    let low = path.iter().filter(|monster| monster.body.distance_to_floor(&maze, 4) < 4).count();
    assert!(turns > 40 && low < path.len() / 8, "{turns} turns, {low} ticks low");
}

#[test]
fn a_dalek_mostly_patrols_and_sometimes_launches_itself_off_the_edge() {
    assert!((6..=25).contains(&leavers(MonsterKind::Dalek, 40)));
}

#[test]
fn a_dalek_that_has_seen_a_hero_never_lets_up() {
    let mut game = arena("..S............. ################");
    game.add(MonsterKind::Dalek, 6, 4, Side::Left);
    assert!(game.idle(ALARM + 1).has(Sound::Alert));
    let path = watch(&mut game, 1000);
    let near = |monster: &Monster| {
        game.maze.shortest_offset(monster.body.centre(), game.hero_centre()).x.abs() <= 4 * TILE
    };
    assert!(path.iter().all(|monster| monster.state == MonsterState::Chasing && near(monster)));
}

#[test]
fn a_dalek_sees_neither_behind_itself_nor_through_walls() {
    for (rows, facing) in [(ROAD, Side::Right), ("..S#............ ################", Side::Left)] {
        let mut game = arena(rows);
        game.add(MonsterKind::Dalek, 6, 4, facing);
        assert!(!game.idle(20).has(Sound::Alert));
    }
}

#[test]
fn a_jellyfish_swims_up_and_down_and_takes_three_hits() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Jellyfish, 5, 4, Side::Left);
    game.monsters[0].age += JELLYFISH_DRIFT;
    let path = watch(&mut game.clone(), 400);
    assert!(path.iter().all(|monster| monster.body.area.x == path[0].body.area.x));
    let mut ways: Vec<i32> = path.iter().map(|monster| monster.heading.y).collect();
    ways.dedup();
    assert!(
        ways.len() >= 4
            && path.iter().any(|monster| monster.body.area.y < path[0].body.area.y - TILE)
    );

    game.monsters[0].timer = 1000;
    let cues = game.run(FIRE_BUTTON, 60);
    assert_eq!((count(cues.clone(), Sound::Hit), count(cues, Sound::Pop)), (2, 1));
}

#[test]
fn caterpillar_segments_leave_quickly_and_follow_one_path() {
    let mut game = start(built_in(5), 3, SOLO);
    game.generators.truncate(1);
    let length = usize::from(game.generators[0].left);
    game.pacing.crowd = 1;
    game.pacing.pace = 100;
    game.idle(FIRST_RELEASE + 17 * length as Ticks + SHIMMER);
    assert_eq!(game.monsters.len(), length);
    for _ in 0..60 {
        game.heroes[0].shield_left = SHIELD;
        game.idle(10);
        for pair in game.monsters.windows(2) {
            let mut follower = pair[1];
            let maze = &game.maze;
            let pace = game.pacing.pace;
            let surroundings = routines::Surroundings {
                maze,
                heroes: &[],
                shots: &[],
                tokens: &[],
                pace,
                upgrades: game.upgrades,
            };
            while follower.age < pair[0].age {
                behaviour::act(&mut follower, &surroundings, &mut Rng::new(0));
            }
            assert!(pair[0].age - pair[1].age < 18);
            assert_eq!(follower.body, pair[0].body);
        }
    }
}

#[test]
fn a_flea_moves_only_by_jumping_and_towards_the_hero() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Flea, 8, 4, Side::Right);
    let path = watch(&mut game, 160);
    let sitting = |monster: &Monster| monster.body.is_grounded(&game.maze);
    let mut rests = path.windows(2).filter(|pair| pair.iter().all(sitting));
    assert!(rests.all(|pair| pair[0].body.area == pair[1].body.area));
    assert!(path.iter().any(|monster| monster.body.area.y <= path[0].body.area.y - TILE));
    assert!(path[159].body.area.x < path[0].body.area.x - 2 * TILE);
}

#[test]
fn a_worm_crawls_round_corners_and_under_its_platform() {
    for facing in Side::BOTH {
        let mut game = arena(SHELF);
        game.add(MonsterKind::Worm, 6, 4, facing);
        let path = watch(&mut game, 400);
        let mut grips: Vec<Point> = path.iter().map(|monster| monster.grip).collect();
        grips.dedup();
        let side = facing.step();
        assert_eq!(grips[..5], [Point::DOWN, -side, Point::UP, side, Point::DOWN]);
        assert!(path[20..].iter().any(|monster| monster.body.area == path[0].body.area));
    }
}

#[test]
fn a_worm_drops_from_the_air_and_climbs_a_wall() {
    let mut game = arena("................ ..S..........#.. ################");
    game.add(MonsterKind::Worm, 10, 3, Side::Right);
    let path = watch(&mut game, 150);
    assert!(
        path.iter().any(|monster| monster.heading == Point::UP && monster.grip == Point::new(1, 0))
    );
}

#[test]
fn an_imp_hops_over_one_shot_but_not_over_a_stream() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Imp, 8, 4, Side::Left);
    let mut single = game.clone();
    single.run(FIRE_BUTTON, 1);
    assert!(!single.idle(40).has(Sound::Hit));
    assert!(game.run(FIRE_BUTTON, 100).has(Sound::Pop));
    assert_eq!(game.heroes[0].life, Life::Alive);
}

#[test]
fn an_imp_goes_to_guard_a_token_and_faces_the_hero() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Imp, 6, 4, Side::Left);
    game.add_token(9, 4);
    let imp = watch(&mut game, 200)[199];
    assert_eq!((imp.state, imp.facing), (MonsterState::Guarding, Side::Left));
    assert!(game.maze.overlaps(imp.body.area, game.tokens[0].body.area));
}

#[test]
fn a_new_monster_is_harmless_while_it_shimmers() {
    let mut game = arena(ROAD);
    game.monsters.push(Monster::new(MonsterKind::Mouse, Point::new(2, 4), Side::Left));
    assert!(!game.idle(SHIMMER - 1).has(Sound::Death));
    assert!(game.idle(1).has(Sound::Death));
}

#[test]
fn a_crab_turns_shots_from_the_front_and_dies_to_one_from_behind() {
    for (facing, dies) in [(Side::Left, false), (Side::Right, true)] {
        let mut game = arena(ROAD);
        game.add(MonsterKind::Crab, 6, 4, facing);
        let cues = game.run(FIRE_BUTTON, 30);
        assert_eq!((cues.has(Sound::Pop), cues.has(Sound::Ricochet)), (dies, !dies));
    }
    assert_eq!(leavers(MonsterKind::Crab, 300), 0);
}

#[test]
fn a_snowman_warns_and_then_throws_a_snowball_that_can_be_jumped() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Snowman, 6, 4, Side::Left);
    assert!(game.idle(SNOWMAN_WINDUP).has(Sound::Alert) && game.missiles.is_empty());
    assert!(game.idle(20).has(Sound::Throw));
    assert!(game.clone().idle(50).has(Sound::Death));
    assert!(!game.run(JUMP_BUTTON, 50).has(Sound::Death));
}

#[test]
fn a_bat_hangs_still_and_then_swoops_at_where_the_hero_was() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Bat, 4, 2, Side::Left);
    let perch = game.monsters[0].body.area;
    assert!(game.idle(BAT_WINDUP).has(Sound::Alert) && game.monsters[0].body.area == perch);
    assert!(game.clone().idle(BAT_SWOOP_TIME).has(Sound::Death));
    assert!(!game.run(Button::Left, BAT_SWOOP_TIME).has(Sound::Death));
}
