//! The built-in levels, and what a player's own file may hold.

use super::*;
use crate::games::snake::art::COLORS;
use crate::games::snake::level::Spawn;

const ROOM: &str = "########\n#...S..#\n#......#\n#......#\n#......#\n########";

fn fault(rest: &str) -> String {
    let level = Level::parse(&file(rest)).unwrap();
    CARTRIDGE.start(&level, &Setup::new(0, &DUEL, 2)).err().unwrap().to_string()
}

#[test]
fn the_endless_board_is_open_and_the_campaign_has_obstacles_and_goals() {
    for text in texts() {
        let layout = Harness::new(text, 1, 0).world.layout;
        let has_obstacles =
            layout.board.features().iter().any(|&(at, _)| layout.board.is_inside(at));
        assert_eq!(layout.board.size(), FULL_BOARD);
        let has_goal = layout.quota.is_some() || layout.rival.is_some();
        assert_eq!([has_goal, has_obstacles], [text != endless(); 2]);
    }
}

#[test]
fn each_world_has_six_levels_its_own_ground_and_tune_and_ends_with_a_golden_apple_and_a_rival() {
    let games = Vec::from_iter(campaign().map(|text| Harness::new(text, 1, 0)));
    let setting = |game: &Harness| {
        (COLORS.floor(game.world.layout.ground).color, game.show.music(&game.rules()).tune)
    };
    assert_eq!(games.len(), 24);
    for (index, game) in games.iter().enumerate() {
        assert_eq!(game.world.layout.prize, index % 6 == 4);
        let rival = game.world.layout.rival.map(|kind| kind as usize);
        assert_eq!(rival, (index % 6 == 5).then_some(index / 6));
        let (own_floor, own_tune) = setting(game);
        for (other, (floor, tune)) in games.iter().map(setting).enumerate() {
            let is_same = [floor == own_floor, tune == own_tune];
            assert_eq!(is_same, [index / 6 == other / 6; 2]);
        }
    }
}

#[test]
fn a_file_with_none_of_the_newer_keys_can_be_won() {
    let mut game = Harness::new(
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/snake.txt")),
        1,
        0,
    );
    game.autoplay(MINUTE, |_, _| {});
    assert_eq!(game.outcome(), Some(Outcome::Cleared));
}

#[test]
fn every_level_looks_the_same_from_both_starts() {
    let turned = |at: Point| Point::new(FULL_BOARD.w - 1, FULL_BOARD.h - 1) - at;
    for text in texts() {
        let Layout { board, starts, patrols, .. } = Harness::new(text, 2, 0).world.layout;
        let one = starts[0];
        let two = starts[1];
        assert_eq!(two, Start { head: turned(one.head), heading: one.heading.opposite() });
        for spawn in &patrols {
            let area = Rect::at(turned(spawn.area.corner() + Point::new(1, 1)), spawn.area.size());
            assert!(
                patrols.contains(&Spawn { area, heading: spawn.heading.opposite(), ..*spawn }),
                "{text}"
            );
        }
        for at in FULL_BOARD.points().filter(|&at| board.is_floor(at)) {
            for way in Heading::ALL {
                assert_eq!(board.next(at, way).map(turned), board.next(turned(at), way.opposite()));
            }
        }
    }
}

#[test]
fn every_level_gives_time_to_react_at_the_start() {
    for text in texts() {
        let mut game = Harness::bare(text, 1);
        game.wait(100);
        assert_eq!(game.player().stats.lives, 3, "{text}");
    }
}

#[test]
fn no_head_starts_under_the_ready_card() {
    for text in texts() {
        let starts = Harness::new(text, 2, 0).world.layout.starts;
        assert!(starts.iter().all(|start| start.head.y > 6), "{text}");
    }
}

#[test]
fn faults_give_their_place_and_cause() {
    let with = |from, to| fault(&ROOM.replacen(from, to, 1));
    assert!(with("S.", "Sx").starts_with("4:6: unknown tile `X`: use . # S T ( ) [ ] { }"));
    assert!(with("S..", "S.M").starts_with("4:7: a patrol is the top left of 2x2 open"));
    assert!(fault(&format!("pickups: ghost x\n{ROOM}")).contains("unknown pickups `x`: use snail"));
    assert_eq!(fault(&format!("fruit: 0\n{ROOM}")), "3:8: with no fruit, a level needs `mice`");
    assert_eq!(with("S", "."), "3:1: the grid has no start (`S`)");
    assert_eq!(with("S..", "S.["), "4:7: this `[` has no `]`");
    assert_eq!(with("S..", "S.}"), "4:7: this `}` has no `{`");
    assert!(with("...S", "S...").starts_with("4:2: a start needs three clear squares"));
    assert_eq!(with("#", "T"), "3:1: there is no way from `S` to `T`");
    assert_eq!(fault("..S..."), "3:1: the grid is 6x1: it must be from 6x6 to 40x23");
    assert!(fault(&format!("speed: 99\n{ROOM}")).starts_with("3:8: `speed` is a whole number"));
    assert!(fault(&format!("theme: x\n{ROOM}")).contains("use brick, hedge"));
    assert!(fault(&format!("qouta: 3\n{ROOM}")).contains("unknown key `qouta`"));
    let corridor = ROOM.replace("#......#", "########");
    assert_eq!(fault(&corridor), "3:1: there is no room for another snake");
}

#[test]
fn every_fault_of_a_file_is_given_at_once() {
    let text = file(&format!(
        "pickups: x y\n{}",
        ROOM.replacen("S..", "[.}", 1).replacen("#......#", "#.....M#", 1)
    ));
    let fault = World::start(&Level::parse(&text).unwrap(), &Setup::solo(0)).unwrap_err();
    let places = Vec::from_iter(fault.all().iter().map(|fault| (fault.line, fault.column)));
    assert_eq!(places, [(3, 10), (3, 10), (4, 1), (5, 5), (5, 7), (6, 7)]);
}

#[test]
fn a_level_with_room_for_one_snake_is_refused_only_for_a_duel() {
    let level = Level::parse(&file(&ROOM.replace("#......#", "########"))).unwrap();
    let starts = |mode, seats| World::start(&level, &Setup::new(0, mode, seats)).is_ok();
    assert_eq!(
        [starts(&Mode::CAMPAIGN, 1), starts(&DUEL, 2), starts(&ARENA, 64)],
        [true, false, true]
    );
}

#[test]
fn sealed_floor_becomes_wall() {
    let layout = Harness::new(&file(&ROOM.replacen('#', ".", 1)), 1, 0).world.layout;
    assert_eq!((layout.board.tile(Point::ZERO), layout.board.floor_area()), (Some(Tile::Wall), 24));
}

#[test]
fn a_second_start_can_be_given() {
    let grid = ROOM.replacen("#......#", "#..T...#", 1);
    let second = Harness::new(&file(&grid), 2, 0).world.layout.starts[1];
    assert_eq!(second, Start { head: Point::new(3, 2), heading: Heading::Left });
}

fn is_open(world: &Classic, at: Point) -> bool {
    !matches!(world.layout.board.tile(at), None | Some(Tile::Wall | Tile::Portal { .. }))
        && !world.is_boulder(at)
}

fn random_level(rng: &mut Rng) -> String {
    let size = Size::new(rng.between(6, 40), rng.between(6, 23));
    let walls = 2 + rng.below(12);
    let mut tiles: Vec<u8> =
        size.points().map(|_| if rng.one_in(walls) { b'#' } else { b'.' }).collect();
    let patrols = Vec::from_iter((0..rng.below(3)).map(|_| rng.pick(b"><^VCM")));
    let features =
        "~~~GH%%".repeat(rng.below(8) as usize) + &"()[]{}".repeat(rng.below(4) as usize);
    for mark in features.bytes().chain(patrols).chain(*b"S") {
        tiles[rng.below(size.area() as u32) as usize] = mark;
    }
    let rows: Vec<_> = tiles.chunks(size.w as usize).map(String::from_utf8_lossy).collect();
    let theme = rng.pick(&["brick", "hedge", "ice", "neon", "toffee"]);
    let speed = rng.between(2, 20);
    let fruit = rng.between(1, 8);
    let growth = rng.between(1, 5);
    let keys = format!("theme: {theme}\nspeed: {speed}\nfruit: {fruit}\ngrowth: {growth}");
    let pickups = rng.pick(&["", "ghost chilli", "scissors snail"]);
    let keys = format!("{keys}\nmice: {}\npickups: {pickups}\nquota: 9\nprize: yes", rng.below(5));
    let keys = match rng.pick(&["", "", "glutton", "rattler", "cobra"]) {
        "" => keys,
        rival => keys.replace("quota: 9", &format!("rival: {rival}")),
    };
    file(&format!("{keys}\n{}", rows.join("\n")))
}

#[test]
fn any_grid_gives_a_fault_or_plays_with_snakes_on_floor_of_their_own() {
    let mut rng = Rng::new(7);
    let mut played = 0;
    for seed in 0..600 {
        let text = random_level(&mut rng);
        let seats = rng.between(1, 4) as usize;
        if CARTRIDGE.start(&Level::parse(&text).unwrap(), &Setup::new(0, &DUEL, seats)).is_err() {
            continue;
        }
        played += 1;
        let mut game = Harness::new(&text, seats, seed);
        game.autoplay(600, |game @ Harness { world, .. }, _| {
            let segments = world.playing().flat_map(|player| player.snake.body());
            let mut squares: Vec<Point> = segments.map(|segment| segment.at).collect();
            squares.sort();
            assert!(
                text.contains("ghost") || squares.windows(2).all(|pair| pair[0] != pair[1]),
                "{text}"
            );
            assert!(squares.iter().all(|&at| is_open(world, at)), "{text}");
            if rng.one_in(100) {
                let view = View::new(Size::new(rng.between(1, 400), rng.between(1, 300)));
                let look = rng.pick(&[Look::Blocks, Look::Fine]);
                game.picture(View { look, split: rng.one_in(2), ..view });
            }
        });
    }
    assert!(played > 60, "{played}");
}
