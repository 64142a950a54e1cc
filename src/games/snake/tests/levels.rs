//! The built-in levels, and what a player's own file may hold.

use super::*;

const ROOM: &str = "########\n#...S..#\n#......#\n#......#\n#......#\n########";

fn fault(rest: &str) -> String {
    CARTRIDGE.check(&Level::parse(&file(rest)).unwrap()).unwrap_err().to_string()
}

#[test]
fn the_first_level_is_endless_and_open_and_the_rest_have_obstacles_and_quotas() {
    assert!(CARTRIDGE.levels.len() >= 8);
    for (index, text) in texts().enumerate() {
        let layout = Harness::new(text, 1, 0).world.layout;
        let has_obstacles =
            layout.board.obstacles().iter().any(|&(at, _)| layout.board.is_inside(at));
        assert_eq!(layout.board.size(), FULL_BOARD);
        assert_eq!((layout.quota.is_some(), has_obstacles), (index > 0, index > 0));
    }
}

#[test]
fn every_level_looks_the_same_from_both_starts() {
    let turned = |at: Point| Point::new(FULL_BOARD.w - 1, FULL_BOARD.h - 1) - at;
    for text in texts() {
        let Layout { board, starts, .. } = Harness::new(text, 2, 0).world.layout;
        let (one, two) = (starts[0], starts[1]);
        assert_eq!(two, Start { head: turned(one.head), heading: one.heading.opposite() });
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
    assert_eq!(with("S.", "Sx"), "4:6: unknown tile `X`: use . # S T ( ) [ ] { }");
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

fn random_level(rng: &mut Rng) -> String {
    let size = Size::new(rng.between(6, 40), rng.between(6, 23));
    let walls = 2 + rng.below(12);
    let mut tiles: Vec<u8> =
        size.points().map(|_| if rng.one_in(walls) { b'#' } else { b'.' }).collect();
    for mark in "()[]{}".repeat(rng.below(4) as usize).bytes().chain(*b"S") {
        tiles[rng.below(size.area() as u32) as usize] = mark;
    }
    let rows: Vec<_> = tiles.chunks(size.w as usize).map(String::from_utf8_lossy).collect();
    let theme = rng.pick(&["brick", "hedge", "ice", "neon", "toffee"]);
    let (speed, fruit, growth) = (rng.between(2, 20), rng.between(1, 8), rng.between(1, 5));
    let keys = format!("theme: {theme}\nspeed: {speed}\nfruit: {fruit}\ngrowth: {growth}");
    file(&format!("{keys}\n{}", rows.join("\n")))
}

#[test]
fn any_grid_gives_a_fault_or_plays_with_snakes_on_floor_of_their_own() {
    let (mut rng, mut played) = (Rng::new(7), 0);
    for seed in 0..200 {
        let text = random_level(&mut rng);
        if CARTRIDGE.check(&Level::parse(&text).unwrap()).is_err() {
            continue;
        }
        played += 1;
        let mut game = Harness::new(&text, rng.pick(&[1, 2]), seed);
        game.autoplay(600, |game @ Harness { world, .. }, _| {
            let segments = world.players.iter().flat_map(|player| player.snake.body());
            let mut squares: Vec<Point> = segments.map(|segment| segment.at).collect();
            squares.sort();
            assert!(squares.windows(2).all(|pair| pair[0] != pair[1]), "{text}");
            assert!(squares.iter().all(|&at| world.layout.board.is_floor(at)), "{text}");
            if rng.one_in(100) {
                game.picture_at(rng.between(1, 400), rng.between(1, 300));
            }
        });
    }
    assert!(played > 60, "{played}");
}
