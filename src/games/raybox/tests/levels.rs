//! The built-in levels, and the faults of bad ones.

use super::*;

fn fault(rows: &str) -> String {
    try_maze(rows, SOLO, 0).err().unwrap().to_string()
}

#[test]
fn the_pilot_finishes_every_level_under_par_alone_and_with_a_partner() {
    for (mode, seed) in [(SOLO, 1), (SOLO, 2), (SOLO, 3), (COOP, 4)] {
        for (name, mut game) in built_in(mode, seed) {
            let par = game.rules.par_seconds * 50;
            let_pilots_play(&mut game, par, |_| {});
            assert_eq!(
                game.rules.outcome(),
                Some(Outcome::Cleared),
                "{name}, {mode:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn every_level_has_a_secret_and_all_its_treasure_and_monsters_can_be_reached() {
    for (name, game) in built_in(SOLO, 0) {
        let routes = Routes::new(&game.rules.maze, game.rules.players[0].at.square(), Unlocks::ALL);
        let mut places = game
            .rules
            .items
            .iter()
            .map(|item| item.at)
            .chain(game.rules.monsters.iter().map(|monster| monster.at));
        // A turret on an island is out of reach of feet, but not of shots.
        let island = |at: Vector| {
            Point::DIRECTIONS
                .iter()
                .all(|&way| game.rules.maze.tile(at.square() + way) == Tile::Pool)
        };
        assert!(places.all(|at| routes.steps(at.square()).is_some() || island(at)), "{name}");
        assert!(game.rules.maze.doors.iter().any(|door| door.is_hidden()), "{name}");
    }
}

#[test]
fn faults_give_line_column_and_cause() {
    for (rows, expected) in [
        ("##.# #>.X ####", "3:3: the maze is open at the edge: put a wall here"),
        ("##### #>+.X #...# #####", "4:3: a door needs a wall on each side to slide into"),
        ("##### #>1.X #####", "4:3: teleport `1` must stand exactly twice"),
        ("###### #1#1>X ######", "4:2: a teleport needs floor beside it"),
        ("#### #><X ####", "4:3: a second start"),
        ("#### #>.# ####", "3:1: the grid has no exit (`X`)"),
    ] {
        assert_eq!(fault(rows), expected);
    }
    assert!(fault("#### #>`X ####").starts_with("4:3: unknown tile ```"));
    assert!(fault(&"#".repeat(65)).contains("to 64x64"));
    let wall = "#".repeat(64);
    assert!(fault(&format!("{wall} #>{}X {wall}", "C".repeat(61))).contains("at most 60 monsters"));
}

#[test]
fn a_random_grid_gives_a_fault_or_plays_in_every_mode() {
    const TILES: &[u8] =
        b"............................................##%&+?(RCEGW$*HPOIFL~~ZKSTAQMDJU,'!N0@]/=_";
    let mut rng = Rng::new(9);
    let mut played = 0;
    for seed in 0..600 {
        let (w, h) = (rng.between(3, 8) as usize, rng.between(3, 7) as usize);
        let mut rows = vec![vec![b'#'; w]; h];
        for row in &mut rows[1..h - 1] {
            row[1..w - 1].fill_with(|| rng.pick(TILES));
        }
        for &tile in if seed % 2 == 0 { &b"11X>"[..] } else { b"X^" } {
            rows[rng.between(1, h as i32 - 2) as usize][rng.between(1, w as i32 - 2) as usize] =
                tile;
        }
        let mode = rng.pick(&[SOLO, COOP, DUEL, DEATHMATCH]);
        let rows = String::from_utf8(rows.join(&b' ')).unwrap();
        if let Ok(mut game) = try_maze(&rows, mode, seed) {
            played += 1;
            let_pilots_play(&mut game, 300, |game| {
                assert!(!game.rules.maze.is_solid(game.rules.players[0].at.square()))
            });
            for (look, map) in [(Look::Blocks, false), (Look::Ascii, false), (Look::Blocks, true)] {
                picture(&game, View { look, map, ..standard() });
            }
        }
    }
    assert!(played > 100, "only {played} grids were playable");
}

#[test]
fn three_episodes_of_six_each_have_their_own_music_and_end_with_their_own_boss() {
    let games = Vec::from_iter(built_in(SOLO, 0).map(|(_, game)| game));
    assert_eq!(games.len(), 18);
    for (index, game) in games.iter().enumerate() {
        let boss = [MonsterKind::Warden, MonsterKind::Queen, MonsterKind::Overmind][index / 6];
        assert_eq!(game.rules.boss().map(|monster| monster.kind), (index % 6 == 5).then_some(boss));
        assert_eq!(game.show.music(&game.rules).tune, index / 6);
    }
}

#[test]
fn every_level_can_be_won_with_the_blaster_alone() {
    for (name, mut game) in built_in(SOLO, 1) {
        game.rules.items.retain(|item| !matches!(item.kind, ItemKind::Weapon(_)));
        let_pilots_play(&mut game, 20_000, |_| {});
        assert_eq!(game.rules.outcome(), Some(Outcome::Cleared), "{name}");
    }
}

#[test]
fn the_manual_has_an_example_that_can_be_won_in_every_theme() {
    let manual = include_str!("../../../../docs/raybox.md");
    let example = manual.split("```text").nth(1).unwrap().split("```").next().unwrap();
    let Values::Word(themes) = SCHEMA.keys[0].values else { panic!("the first key is the theme") };
    assert_eq!(themes.len(), THEMES.len());
    for theme in themes {
        let level = Level::parse(&example.replace("foundry", theme)).unwrap();
        let mut game = start(&level, &Setup::solo(1)).unwrap();
        let_pilots_play(&mut game, 3000, |_| {});
        assert_eq!(game.rules.outcome(), Some(Outcome::Cleared));
        assert_eq!(picture(&game, standard()).size(), View::STANDARD);
    }
}

#[test]
fn a_player_who_does_nothing_is_safe_for_eight_seconds_on_every_level() {
    for (name, mut game) in (0..3).flat_map(|seed| built_in(SOLO, seed)) {
        assert!(!wait(&mut game, 8 * TICKS_PER_SECOND).has(Sound::Hurt), "{name}");
    }
}

#[test]
fn every_fault_is_told_at_once_and_rivals_need_no_exit() {
    let rows = "##.### #>+1<# #....# ######";
    let places = |mode| {
        Vec::from_iter(
            try_maze(rows, mode, 0)
                .err()
                .unwrap()
                .all()
                .iter()
                .map(|fault| (fault.line, fault.column)),
        )
    };
    assert_eq!(places(SOLO), [(3, 1), (3, 3), (4, 3), (4, 4), (4, 5)]);
    assert_eq!(places(DUEL), [(3, 3), (4, 3), (4, 4), (4, 5)]);
    assert!(try_maze("#### #>.# ####", DUEL, 0).is_ok());
}
