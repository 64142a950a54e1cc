//! What a level's maker is given: obstacles, all faults at once, tiles and a starter.

use super::*;

fn obstacles(stage: &str) -> Vec<String> {
    let level = parse(stage).unwrap();
    let found = start(&level, 0, SOLO).unwrap().rules.obstacles(&level);
    found.iter().map(Fault::to_string).collect()
}

/// Two ledges, with `gap` tiles between them and the second `rise` rows higher.
fn ledges(gap: usize, rise: i32) -> String {
    let mut rows = vec![vec!['.'; 20]; 10];
    let far = (5 - rise) as usize;
    rows[5][..5].fill('=');
    rows[far][5 + gap..].fill('=');
    rows[4][1] = 'S';
    rows[far - 1][19] = 'G';
    Vec::from_iter(rows.into_iter().map(String::from_iter)).join("\n")
}

#[test]
fn a_missing_or_broken_ladder_is_blamed_at_the_penguin() {
    let cause = "3:5: no ladder, lift, spring or jump leads from the start to the penguin";
    assert_eq!(obstacles(&TWO_FLOORS.replace('H', ".")), [cause]);
    assert_eq!(obstacles(&TWO_FLOORS.replacen('H', "X", 1)), [cause]);
    assert!(obstacles(TWO_FLOORS).is_empty());
    assert!(obstacles(&TWO_FLOORS.replace('H', ".").replace("S.", "S^")).is_empty());
}

#[test]
fn a_gap_too_wide_a_ledge_too_high_and_a_drop_too_deep_are_obstacles() {
    let blocked = |(gap, rise)| !obstacles(&ledges(gap, rise)).is_empty();
    assert_eq!([(4, 0), (1, 2), (1, -2)].map(blocked), [false; 3]);
    assert_eq!([(5, 0), (1, 3), (1, -3), (4, 2)].map(blocked), [true; 4]);
    assert!(obstacles(&format!("weather: wind\n{}", ledges(5, 0))).is_empty());
}

#[test]
fn a_lantern_that_can_be_lit_in_a_fatal_fall_is_a_way_down() {
    assert_eq!(obstacles(LEDGE).len(), 1);
    assert!(obstacles(&LEDGE.replace("G...........", "G..........C")).is_empty());
}

#[test]
fn a_key_that_is_sealed_under_a_floor_is_an_obstacle_unless_the_floor_can_break() {
    let sealed = TWO_FLOORS.replace('H', ".").replace("G..", "GS.").replace("..S.", "..K.");
    assert!(obstacles(&sealed)[0].ends_with("this key"));
    assert!(obstacles(&sealed.replacen("=====", "===*=", 1)).is_empty());
}

#[test]
fn each_task_that_is_out_of_reach_is_blamed_at_its_own_tile() {
    let with = |goal: &str, high: &str, low: &str| {
        let stage = FLAT.replace(".G.", high).replace("S....", low);
        obstacles(&format!("goal: {goal}{stage}")).join("; ")
    };
    assert!(
        with("climb", "K.E", "S.K.G")
            .contains("4:5: no ladder, lift, spring or jump leads from the start to this key; 4:7")
    );
    assert!(with("boiler", "YGF", "S.O..").ends_with("the furnace"));
    assert!(with("bells", "YGB", "S....").ends_with("this bell"));
    assert_eq!(with("mallets", "YG.", "S.M.."), "", "its balls fall to the climber's floor");
    let walled = TWO_FLOORS.replace('H', ".").replace("G..", "GY.").replace("S.", "SM");
    let high = walled.replacen("....................\n", &"....................\n".repeat(8), 1);
    assert!(obstacles(&format!("goal: mallets{high}"))[0].ends_with("where a climber can be"));
}

/// Scattered ledges, with whatever else can be added to them without a fault.
fn random_level(rng: &mut Rng) -> Option<Level> {
    let mut grid = [[b'.'; 20]; 14];
    let keys = rng.pick(&["", "", "weather: wind\n"]);
    let read = |grid: &[[u8; 20]; 14]| {
        let rows = grid.map(|row| String::from_utf8_lossy(&row).into_owned());
        parse(&format!("{keys}{}", rows.join("\n"))).unwrap()
    };
    // Until the start and the goal are in, their absence is no reason to refuse a change.
    let sound = |grid: &_| {
        let faults =
            World::start(&read(grid), &Setup::solo(0)).err().map_or(Vec::new(), Fault::all);
        faults.iter().all(|fault| fault.cause.contains("the grid has no"))
    };
    for mark in "=====~><*=SGHKC^L".bytes() {
        let tries = (0..60).map(|_| {
            let mut next = grid;
            let x = rng.below(20) as usize;
            let y = rng.below(14) as usize;
            let long = rng.between(2, 6) as usize;
            let across = b"=~><*".contains(&mark);
            for along in 0..if across || b"HL".contains(&mark) { long } else { 1 } {
                let (x, y) = if across { (x + along, y) } else { (x, y + along) };
                if let Some(tile @ b'.') = next.get_mut(y).and_then(|row| row.get_mut(x)) {
                    *tile = if mark == b'L' && along > 0 { b'|' } else { mark };
                }
            }
            next
        });
        grid = tries.into_iter().find(|next| *next != grid && sound(next)).unwrap_or(grid);
    }
    Some(read(&grid)).filter(|level| start(level, 0, SOLO).is_ok())
}

#[test]
fn no_random_level_that_the_pilot_or_mashed_keys_win_has_an_obstacle() {
    let mut rng = Rng::new(1);
    let mut won = 0;
    let mut blocked = 0;
    for level in Vec::from_iter((0..150).filter_map(|_| random_level(&mut rng))) {
        let mut world = World::start(&level, &Setup::solo(0)).unwrap();
        world.players[0].stats.endless_lives = true;
        let found = world.obstacles(&level);
        let mut pad = Pad::default();
        let mut pilot = Pilot::new(&world, Seat::FIRST);
        while world.clock < 12_000 && !world.players[0].has_won {
            pad = if world.clock < 1000 {
                pilot.pad(&world)
            } else if rng.one_in(10) {
                pad.then(Buttons::from(rng.pick(&[Left, Right, Up, Down])) | rng.pick(&[JUMP, B]))
            } else {
                pad.then(pad.held)
            };
            world.tick(&[pad], &mut Events::ignored());
        }
        assert!(!world.players[0].has_won || found.is_empty(), "{found:?} in {level:?}");
        won += u32::from(world.players[0].has_won);
        blocked += u32::from(!found.is_empty());
    }
    assert!(won >= 30 && blocked >= 35, "{won} won and {blocked} blocked");
}

#[test]
fn every_fault_of_a_file_is_reported_at_once_and_in_order() {
    let level = parse(&FLAT.replace(".G.......", "...H..$..").replace("S....", "S.LO=")).unwrap();
    let faults = start(&level, 0, SOLO).err().unwrap().all();
    let places = Vec::from_iter(faults.iter().map(|fault| (fault.line, fault.column)));
    assert_eq!(places, [(3, 5), (3, 8), (3, 8), (3, 11), (8, 17), (8, 18), (9, 19)]);
}

#[test]
fn every_tile_looks_different_within_its_own_square_and_an_unknown_one_is_left_out() {
    let tileset = CARTRIDGE.tileset.unwrap();
    let square = |mark: char| {
        let mut frame = Frame::default();
        frame.begin(tileset.tile, Point::ZERO, Color::BLACK);
        (tileset.draw)(&parse(&format!("theme: none\n{mark}")).unwrap(), &mut frame);
        frame
    };
    let marks = CARTRIDGE.schema.tiles.iter().flat_map(|tile| tile.marks.chars());
    let squares = Vec::from_iter(marks.map(square));
    assert!(are_all_different(&squares));
    assert_eq!(square('?'), squares[0]);
    assert!(
        CARTRIDGE.schema.tiles.iter().all(|tile| tile.name.len() <= 16 && tile.help.len() <= 60)
    );
    assert!(CARTRIDGE.schema.keys.iter().all(|key| key.help.len() <= 60));
}

#[test]
fn the_starter_is_all_in_view_and_the_pilot_wins_it() {
    let level = Level::parse(CARTRIDGE.starter).unwrap();
    let mut bench = Bench::of(start(&level, 0, SOLO).unwrap());
    let mut frame = Frame::default();
    bench.game.draw(&View::new(View::STANDARD), &mut frame);
    let penguin = bench.game.rules.stage.penguin.at / UNITS_PER_PIXEL;
    assert!(frame.window().contains(penguin - Point::new(0, 8)));
    bench.let_pilot_play(|_| {});
    assert_eq!((level.name(), bench.outcome()), ("Untitled", Some(Outcome::Cleared)));
}
