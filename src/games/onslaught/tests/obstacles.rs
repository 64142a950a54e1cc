//! Proofs that a level cannot be won.

use super::*;

/// The column and row of each obstacle in a maze of `rows`, whose generators hold `monsters`.
fn obstacles(keys: &str, rows: &str) -> Vec<(usize, usize)> {
    let mut rows = Vec::from_iter(rows.split_whitespace());
    let rock = "#".repeat(rows[0].len());
    rows.resize(rows.len().max(10), &rock);
    let level =
        Level::parse(&format!("game: onslaught\nformat: 1\n{keys}\n{}", rows.join("\n"))).unwrap();
    let world = World::start(&level, &Setup::solo(1)).unwrap();
    world.obstacles(&level).iter().map(|fault| (fault.column - 1, fault.line - 4)).collect()
}

#[test]
fn a_sealed_generator_is_an_obstacle_unless_a_crate_a_door_or_a_slit_opens_it() {
    let cell = "....#####. .S..#.1.#. ##########";
    for name in MonsterKind::NAMES {
        let keys = format!("monsters: {name}");
        assert_eq!(obstacles(&keys, cell), [(6, 1)]);
        for open in [".S..%.1.#.", ".SA.#A1.#.", ".S..=.1.#."] {
            assert_eq!(obstacles(&keys, &cell.replace(".S..#.1.#.", open)), []);
        }
    }
}

#[test]
fn a_ledge_too_high_keeps_a_crab_safe_but_not_a_mouse_that_drives_off_it() {
    let shelf =
        ".......... ....1..... ...===.... .......... .......... .......... .S........ ##########";
    assert_eq!(obstacles("monsters: crab", shelf), [(4, 1)]);
    assert_eq!(obstacles("monsters: mouse", shelf), []);
    assert_eq!(obstacles("monsters: crab", &shelf.replace(" ###", " ^##")), []);
    assert_eq!(obstacles("monsters: crab", &shelf.replace(".......... .S", "~......... .S")), []);
    assert_eq!(obstacles("monsters: crab", &shelf.replace("===", "=-=")), []);
}

#[test]
fn a_gap_too_wide_to_jump_or_shoot_across_is_an_obstacle() {
    let gulf = |width: usize| {
        let air = format!("#{}# ", ".".repeat(width + 4));
        let gap = ".".repeat(width);
        format!("{air}{air}#.S{gap}1.# ###{gap}### {}", air.repeat(4))
    };
    assert_eq!(obstacles("monsters: snowman", &gulf(5)), []);
    assert_eq!(obstacles("monsters: snowman", &gulf(22)), [(25, 2)]);
}

#[test]
fn a_boss_on_another_floor_is_an_obstacle_and_its_followers_never_are() {
    let floors = ".......... ....K..... .......... .......... ########## ########## .S........";
    assert_eq!(obstacles("boss: cheese", floors), [(4, 1)]);
    let sealed = "....K..... .....###.. .S...#1#.. ##########";
    assert_eq!(obstacles("boss: cheese\nmonsters: imp", sealed), []);
}

/// A maze of random floors and walls, with one monster or a boss.
fn random_level(rng: &mut Rng) -> Level {
    let size = Size::new(rng.between(10, 18), rng.between(10, 14));
    let mut tiles = vec![b'.'; size.area()];
    let marks = rng.pick(&["#", "##=", "####==%^~-<"]).as_bytes();
    for _ in 0..rng.between(3, 24) {
        let from = Point::new(rng.between(0, 99), rng.between(0, 99));
        let mark = rng.pick(marks);
        let step = rng.pick(&[Point::new(1, 0), Point::new(1, 0), Point::DOWN]);
        for steps in 0..rng.between(2, 18) {
            tiles[size.index(size.wrap(from + step * steps)).unwrap()] = mark;
        }
    }
    let (foe, keys) = if rng.one_in(8) {
        ('K', format!("boss: {}", rng.pick(&["cheese", "queen", "flea", "king"])))
    } else {
        ('1', format!("monsters: {} 1", rng.pick(&MonsterKind::NAMES)))
    };
    let mut places = Vec::from_iter(0..tiles.len());
    for mark in format!("S{foe}{}", rng.pick(&["", "", "F", "*", "AA"])).bytes() {
        tiles[places.swap_remove(rng.below(places.len() as u32) as usize)] = mark;
    }
    let rows = Vec::from_iter(tiles.chunks(size.w as usize).map(String::from_utf8_lossy));
    let pace = rng.pick(&[50, 100, 150]);
    Level::parse(&format!("game: onslaught\nformat: 1\npace: {pace}\n{keys}\n{}", rows.join("\n")))
        .unwrap()
}

#[test]
fn in_a_random_level_with_an_obstacle_nobody_ever_lands_a_hit() {
    const LEVELS: u64 = 400;
    let mut refused = 0;
    for seed in 0..LEVELS {
        let mut rng = Rng::new(seed);
        let level = random_level(&mut rng);
        let mut world = World::start(&level, &Setup::solo(seed)).unwrap();
        if world.obstacles(&level).is_empty() {
            continue;
        }
        refused += 1;
        let foes = world.foes_left();
        world.heroes[0].stats.endless_lives = true;
        let mut pilot = Autopilot::new(&world, Seat::FIRST);
        let mut pad = Pad::default();
        // The pilot tries first, and then a player who tries everything.
        for tick in 0..6000 {
            pad = if tick < 1000 { pilot.pad(&world) } else { mashed(pad, &mut rng) };
            world.tick(&[pad], &mut Events::ignored());
            let whole =
                world.monsters.iter().all(|monster| monster.hits_left == monster.kind.spec().hits)
                    && world.boss.is_none_or(|boss| boss.hits_left == boss.health);
            assert!(whole && world.foes_left() == foes, "seed {seed}, tick {tick}");
        }
    }
    assert!(refused > LEVELS / 10, "{refused}");
}
