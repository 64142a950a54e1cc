//! Level files, good and bad, and what random play may never do to one.

use super::*;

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
        ("1#", "##", "4:1: the grid has no generator"),
        ("mouse 9", "moose 9", "3:11: unknown monsters `moose`: use mouse, ghost, dalek"),
        ("mouse 9", "mouse 10", "3:11: a generator holds 1 to 9"),
        ("mouse 9", "imp, imp, imp, imp, imp", "3:11: at most 4 kinds"),
        ("monsters: mouse 9", "", "1:1: the `monsters:` line is missing"),
        ("mouse 9", "imp\ntheme: moon", "4:8: unknown theme `moon`"),
        ("mouse 9", "imp\nspeed: 3", "4:1: unknown key `speed`"),
        ("..S.............", "111111111111.S..", "8:12: at most 12 generators"),
        ("..S.............", "RRRRRRRRRRRRRS..", "8:13: at most 12 power-ups"),
    ] {
        let found = fault(&good.replace(from, to));
        assert!(found.starts_with(expected), "{found}");
    }
    assert!(fault(&text("..S.. #####")).contains("from 10x10 to 32x32"));
}

#[test]
fn the_built_in_levels_bring_in_one_new_thing_at_a_time() {
    let mut known = Vec::new();
    assert!(CARTRIDGE.levels.len() >= 20);
    for BuiltIn { text, .. } in CARTRIDGE.levels {
        let level = Level::parse(text).unwrap();
        assert!(level.name().len() <= 20 && (1..=56).contains(&level.hint().len()));
        let before = known.len();
        for generator in start(text, 1, SOLO).rules.generators {
            if !known.contains(&generator.kind) {
                known.push(generator.kind);
            }
        }
        assert!(known.len() - before <= 1, "{}", level.name());
    }
    assert_eq!(known.len(), Kind::NAMED.len());
}

/// Mashes both pads, and checks after each field that nothing is inside a wall.
fn mash(mut game: TestGame, rng: &mut Rng, fields: Fields) {
    let (mut pads, mut held) = ([Pad::default(); 2], [Buttons::NONE; 2]);
    let mut frame = Frame::default();
    game.heroes.iter_mut().for_each(|hero| hero.stats.lives = EXTRA_LIVES.most);
    for field in 0..fields {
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
        let mut bodies = (game.heroes.iter().map(|hero| hero.runner.body))
            .chain(game.monsters.iter().flat_map(Monster::parts))
            .chain(game.tokens.iter().map(|token| token.body))
            .chain(game.shots.iter().map(|shot| shot.body));
        assert_eq!(bodies.find(|body| game.maze.blocks(body.area)), None);
        if field % 50 == 0 {
            game.draw(&View::new(Size::new(rng.between(1, 300), rng.between(1, 200))), &mut frame);
        }
    }
}

#[test]
fn random_input_leaves_nothing_inside_a_wall_in_any_built_in_level() {
    for (seed, BuiltIn { text, .. }) in (0..).zip(CARTRIDGE.levels) {
        mash(start(text, seed, COOP), &mut Rng::new(seed), 2500);
    }
}

#[test]
fn random_mazes_play_without_a_panic_for_players_and_the_pilot() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let (w, h) = (rng.pick(&[10, 11, 17, 32]), rng.pick(&[10, 13, 32]));
        let marks = "#=%^<>".to_string() + &".".repeat(rng.pick(&[0, 4, 20, 2000]));
        let mut tiles: Vec<u8> = (0..w * h).map(|_| rng.pick(marks.as_bytes())).collect();
        for (index, &mark) in b"S12341234RF*C".iter().enumerate() {
            tiles[index * 7] = mark;
        }
        let kinds = [(); 4].map(|()| rng.pick(&Kind::NAMED).0).join(" 9, ");
        let rows: Vec<_> = tiles.chunks(w).map(String::from_utf8_lossy).collect();
        let (theme, pace) = (rng.pick(&["garden", "reef", "works"]), rng.pick(&[50, 150]));
        let keys = format!("theme: {theme}\npace: {pace}\ninterval: 1\ncrowd: 30\ntime: 20");
        let text =
            format!("game: onslaught\nformat: 1\nmonsters: {kinds}\n{keys}\n{}", rows.join("\n"));
        let mut game = start(&text, seed, COOP);
        let mut pilot = Autopilot::new(&game, Seat::new(1));
        for _ in 0..200 {
            game.tick(&[Pad::default(), pilot.pad(&game)], &mut Cues::default());
        }
        mash(game, &mut rng, 500);
    }
}
