//! What the editor and `check` get: proofs that a maze cannot be won, the tiles' art and a starter.

use super::*;

fn level_of(rows: &str) -> Level {
    Level::parse(&format!("game: raybox\nformat: 1\n{}", rows.replace(' ', "\n"))).unwrap()
}

fn obstacles(rows: &str) -> Vec<String> {
    maze(rows).rules.obstacles(&level_of(rows)).iter().map(Fault::to_string).collect()
}

fn is_won(mut game: Raybox, ticks: Ticks) -> bool {
    let_pilots_play(&mut game, ticks, |_| {});
    game.rules.outcome() == Some(Outcome::Cleared)
}

#[test]
fn each_obstacle_is_at_the_tile_at_fault_with_its_reason() {
    for (rows, expected) in [
        ("##### #>#.X #####", "4:5: the exit cannot be reached"),
        ("######### #>I.....X #########", "4:9: the exit cannot be reached"),
        ("###### #W#>.X ######", "4:2: the boss cannot be reached"),
        (
            "###### #>(R.X ######",
            "4:4: the red key cannot be reached, and the exit is behind what it opens",
        ),
        ("##### #>[.X #####", "4:3: the way to the exit needs the blue key, and there is none"),
        (
            "###/# #>=.X #####",
            "3:4: the amber lever cannot be reached, and the exit is behind what it opens",
        ),
        (
            "###### #Q|>.X ######",
            "4:3: the way to the boss needs the green lever, and there is none",
        ),
        // The yellow door leads nowhere that matters.
        (
            "####### #${>(.X #######",
            "4:5: the way to the exit needs the red key, and there is none",
        ),
    ] {
        assert_eq!(obstacles(rows), [expected]);
    }
}

#[test]
fn barrels_pools_and_a_spare_locked_door_are_no_obstacles_and_the_pilot_gets_by_them() {
    for rows in
        ["########## #>...O...X ##########", "####### #>000.X #######", "###### #${>.X ######"]
    {
        assert!(obstacles(rows).is_empty() && is_won(maze(rows), 1000), "{rows}");
    }
}

#[test]
fn what_a_player_can_squeeze_past_or_reach_over_is_no_obstacle() {
    let mut game = maze("######### #>..I...# #...I...X #########");
    game.rules.players[0].at.y = Fixed::whole(2);
    hold(&mut game, Button::Up, 150);
    assert!(game.rules.players[0].at.x > Fixed::whole(6));
    assert!(obstacles("########### #>..I.....# #...I.....X ###########").is_empty());
    let mut game = corridor(">I");
    hold(&mut game, USE, 1);
    assert!(
        matches!(game.rules.phase, Phase::Tally { .. }) && obstacles("#### #>IX ####").is_empty()
    );
}

#[test]
fn no_random_maze_that_is_won_has_an_obstacle_and_many_others_do() {
    const TILES: &[u8] = b"....................############IIO0RB/C";
    let mut rng = Rng::new(4);
    let mut won = 0;
    let mut condemned = 0;
    for _ in 0..700 {
        let mut rows = vec![vec![b'#'; 11]; 7];
        for row in &mut rows[1..6] {
            row[1..10].fill_with(|| rng.pick(TILES));
        }
        for (x, y) in (1..10).flat_map(|x| (1..6).map(move |y| (x, y))) {
            if rows[y - 1][x] == b'#'
                && rows[y + 1][x] == b'#'
                && rows[y][x] == b'.'
                && rng.one_in(2)
            {
                rows[y][x] = rng.pick(b"+([=?");
            }
        }
        for &tile in if rng.one_in(4) { &b"11X>"[..] } else { b"X>" } {
            rows[rng.between(1, 5) as usize][rng.between(1, 9) as usize] = tile;
        }
        let rows = String::from_utf8(rows.join(&b' ')).unwrap();
        let Ok(game) = try_maze(&rows, SOLO, 1) else { continue };
        let is_condemned = !obstacles(&rows).is_empty();
        let is_won = is_won(game, 800);
        assert!(!(is_condemned && is_won), "{rows}");
        won += u32::from(is_won);
        condemned += u32::from(is_condemned);
    }
    assert!(won > 150 && condemned > 100, "{won} won, {condemned} condemned");
}

#[test]
fn the_starter_is_won_and_fits_the_editor() {
    let level = Level::parse(CARTRIDGE.starter).unwrap();
    let tile = CARTRIDGE.tileset.unwrap().tile;
    assert!(
        level.size().w * tile.w <= View::STANDARD.w && level.size().h * tile.h <= View::STANDARD.h
    );
    assert!(level.name() == "Untitled" && is_won(start(&level, &Setup::solo(0)).unwrap(), 3000));
}

#[test]
fn every_tile_looks_different_in_every_theme_and_an_unknown_one_is_left_out() {
    let Tileset { tile, draw } = CARTRIDGE.tileset.unwrap();
    let Values::Word(themes) = SCHEMA.keys[0].values else { panic!("the first key is the theme") };
    for theme in themes {
        let mut seen = Vec::new();
        for mark in SCHEMA.tiles.iter().flat_map(|entry| entry.marks.chars()).chain(['`']) {
            let mut frame = Frame::default();
            frame.begin(tile, Point::ZERO, Color::WHITE);
            draw(&level_of(&format!("theme:{theme} {mark}")), &mut frame);
            assert_eq!(
                frame.pixels().iter().all(|&pixel| pixel == Color::WHITE.backdrop()),
                mark == '`'
            );
            assert!(!seen.contains(&frame.pixels().to_vec()), "{mark} in {theme}");
            seen.push(frame.pixels().to_vec());
        }
    }
}

#[test]
fn the_schema_fits_the_editors_palette() {
    assert_eq!(SCHEMA.tiles[0].marks, ".");
    assert!(SCHEMA.tiles.iter().all(|tile| tile.name.len() <= 16 && tile.help.len() <= 60));
    assert!(SCHEMA.keys.iter().all(|key| key.help.len() <= 60));
}
