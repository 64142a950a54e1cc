//! Level files, good and bad, and what random play may never do to one.

use super::*;
use crate::games::onslaught::show::lessons;

fn fault(text: &str) -> String {
    let setup = Setup::solo(1);
    let game = Level::parse(text).and_then(|level| CARTRIDGE.start(&level, &setup));
    game.err().expect("a fault").to_string()
}

#[test]
fn a_fault_gives_line_column_and_cause() {
    let good = text(ROAD);
    for (from, to, expected) in [
        ("..S", "...", "4:1: the grid has no start (`S`)"),
        ("..S", "S.S", "8:3: a second start (`S`)"),
        ("..S", ".S", "8:16: ragged grid"),
        ("..S", "?.S", "8:1: unknown tile `?`"),
        ("..S", ".2S", "8:2: `monsters:` has no entry 2"),
        ("..S", "A.S", "8:1: there must be two doors `A`"),
        ("..S", "K.S", "8:1: the `boss:` line is missing"),
        ("mouse 9", "imp\nboss: king", "5:1: the grid has no boss (`K`)"),
        ("1#", "##", "4:1: the grid has no generator"),
        ("mouse 9", "moose 9", "3:11: unknown monsters `moose`: use mouse, ghost, dalek"),
        ("mouse 9", "mouse 10", "3:11: a generator holds 1 to 9"),
        ("mouse 9", "imp, imp, imp, imp, imp", "3:11: at most 4 kinds"),
        ("monsters: mouse 9", "", "1:1: the `monsters:` line is missing"),
        ("mouse 9", "imp\ntheme: moon", "4:8: unknown theme `moon`"),
        ("mouse 9", "imp\nspeed: 3", "4:1: unknown key `speed`"),
        ("..S.............", "111111111111.S..", "8:12: at most 12 generators"),
        ("mouse 9", "imp\ngun: jammed", "4:6: a jammed gun needs a star"),
        ("..S.............", "RRRRRRRRRRRRRS..", "8:13: at most 12 power-ups"),
    ] {
        let found = fault(&good.replace(from, to));
        assert!(found.starts_with(expected), "{found}");
    }
    assert!(fault(&text("..S.. #####")).contains("from 10x10 to 32x32"));
}

#[test]
fn the_built_in_levels_bring_in_one_new_monster_tile_or_condition_at_a_time() {
    let mut known = Vec::new();
    for BuiltIn { text, .. } in CARTRIDGE.levels {
        let level = Level::parse(text).unwrap();
        let game = start(text, 1, SOLO);
        let before = known.len();
        assert!(level.name().len() <= 20 && (1..=56).contains(&level.hint().len()));
        let tiles = game
            .maze
            .size_in_tiles()
            .points()
            .filter_map(|at| lessons::of_tile(game.maze.tile(at)));
        for thing in (game.generators.iter().map(|generator| generator.kind.spec().lesson))
            .chain(tiles)
            .chain(game.devices.iter().map(|device| device.kind.spec().lesson))
            .chain(lessons::of_conditions(&game))
        {
            if !known.contains(&thing) {
                known.push(thing);
            }
        }
        assert!(known.len() - before <= 1, "{}", level.name());
    }
    // Embers come only out of blobs. There are seven tiles to learn, and five conditions.
    assert_eq!(known.len(), MonsterKind::COUNT - 1 + DeviceKind::COUNT + 7 + 5);
}

#[test]
fn five_worlds_of_ten_each_have_their_own_look_tune_element_and_boss() {
    let mut themes = Vec::new();
    let mut tunes = Vec::new();
    assert_eq!(CARTRIDGE.levels.len(), 50);
    for (number, (world, element)) in CARTRIDGE.levels.chunks(10).zip("^~A-!".chars()).enumerate() {
        let games = Vec::from_iter(world.iter().map(|level| start(level.text, 1, SOLO)));
        let tune = games[0].show.music(&games[0]).tune;
        assert!(games.iter().all(|game| game.theme == games[0].theme));
        assert!(!themes.contains(&games[0].theme) && !tunes.contains(&tune));
        themes.push(games[0].theme);
        tunes.push(tune);
        assert!(games[..9].iter().all(|game| game.boss.is_none()));
        assert_eq!(games[9].boss.unwrap().kind, BossKind::ALL[number]);
        let has = |level: &&BuiltIn| {
            Level::parse(level.text).unwrap().tiles().any(|(_, mark)| mark == element)
        };
        assert_eq!(CARTRIDGE.levels[..number * 10].iter().find(has), None);
        assert!(world.iter().filter(has).count() >= 3, "{element}");
    }
}

/// Mashes both pads, and checks after each tick that nothing is inside a wall.
fn mash(mut game: TestGame, rng: &mut Rng, ticks: Ticks) {
    let (mut pads, mut held) = ([Pad::default(); 2], [Buttons::NONE; 2]);
    let mut frame = Frame::default();
    for hero in &mut game.heroes {
        hero.stats.lives = EXTRA_LIVES.most;
    }
    for tick in 0..ticks {
        for (pad, held) in pads.iter_mut().zip(&mut held) {
            if rng.one_in(10) {
                *held = Button::ALL.into_iter().filter(|_| rng.one_in(2)).collect();
            }
            *pad = Pad {
                guessed: if rng.one_in(4) { *held } else { Buttons::NONE },
                ..pad.then(*held)
            };
        }
        game.tick(&pads, &mut Cues::default());
        assert_eq!(game.bodies().find(|body| game.maze.is_blocked(body.area)), None);
        if tick % 50 == 0 {
            let size = Size::new(rng.between(1, 300), rng.between(1, 200));
            let look = rng.pick(&[Look::Blocks, Look::Fine]);
            game.draw(
                &View { look, map: rng.one_in(3), split: rng.one_in(3), ..View::new(size) },
                &mut frame,
            );
        }
    }
}

#[test]
fn random_input_leaves_nothing_inside_a_wall_in_any_built_in_level() {
    for (seed, BuiltIn { text, .. }) in (0..).zip(CARTRIDGE.levels) {
        mash(start(text, seed, COOP), &mut Rng::new(seed), 1500);
    }
}

#[test]
fn random_mazes_play_without_a_panic_for_players_and_the_pilot() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let w = rng.pick(&[10, 11, 17, 32]);
        let h = rng.pick(&[10, 13, 32]);
        let marks = "#=%^<>~-!".to_string() + &".".repeat(rng.pick(&[0, 4, 20, 2000]));
        let mut tiles: Vec<u8> = (0..w * h).map(|_| rng.pick(marks.as_bytes())).collect();
        for (index, &mark) in b"S1234123RF*CAABBKMOXLGV".iter().enumerate() {
            tiles[index * 4] = mark;
        }
        let kinds = [(); 4].map(|()| rng.pick(&MonsterKind::NAMES)).join(" 9, ");
        let rows: Vec<_> = tiles.chunks(w).map(String::from_utf8_lossy).collect();
        let theme = rng.pick(&["garden", "reef", "works"]);
        let pace = rng.pick(&[50, 150]);
        let boss = rng.pick(&BossKind::NAMES);
        let keys =
            format!("theme: {theme}\npace: {pace}\ninterval: 1\ncrowd: 30\ntime: 20\nboss: {boss}");
        let condition =
            rng.pick(&["light: dark", "wind: left", "order: waves", "fuse: 5\nburst: revive"]);
        let text = format!(
            "game: onslaught\nformat: 1\nmonsters: {kinds}\n{condition}\n{keys}\n{}",
            rows.join("\n")
        );
        let mut game = start(&text, seed, COOP);
        let mut pilot = Autopilot::new(&game, Seat::new(1));
        for _ in 0..200 {
            game.tick(&[Pad::default(), pilot.pad(&game)], &mut Cues::default());
        }
        game.boss.as_mut().unwrap().hits_left = rng.pick(&[1, 20]);
        mash(game, &mut rng, 700);
    }
}

#[test]
fn the_manual_gives_each_level_an_idea() {
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/onslaught.md"));
    for (number, level) in (1..).zip(CARTRIDGE.levels) {
        assert!(manual.contains(&format!("| {number} | {} | ", level.name())), "level {number}");
    }
}
