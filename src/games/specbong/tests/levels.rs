//! Level files: their faults, the built-in ones, and random play on odd ones.

use super::*;
use crate::games::specbong::pilot::route::Route;
use crate::games::specbong::rules::terrain::{Holes, Terrain};
use crate::machine::Look;
use proptest::prelude::{ProptestConfig, proptest};

fn fault(stage: &str) -> String {
    let started = start(&parse(stage).unwrap(), 0, SOLO);
    started.err().expect("a fault").to_string()
}

#[test]
fn a_stage_without_a_start_or_a_goal_is_refused() {
    assert_eq!(fault(&FLAT.replace('S', ".")), "3:5: the grid has no start (`S`)");
    assert_eq!(fault(&FLAT.replace('G', ".")), "3:5: the grid has no goal (`G`)");
}

#[test]
fn a_ladder_to_nowhere_is_refused_at_its_loose_end() {
    assert_eq!(
        fault(&TWO_FLOORS.replacen('H', ".", 1)),
        "6:15: a ladder to nowhere: it needs a floor in the tile above it"
    );
    assert_eq!(
        fault(&TWO_FLOORS.replace("S......H", "S.......")),
        "7:15: a ladder to nowhere: it needs a floor in the tile under it"
    );
}

#[test]
fn other_slips_are_named_where_they_stand() {
    let with = |tiles: &str| fault(&FLAT.replace("S....", tiles));
    assert!(with("S?...").starts_with("8:16: unknown tile `?`"));
    assert!(with("SL...").starts_with("8:16: a lift needs a track"));
    assert!(with("SV...").starts_with("8:16: an icicle needs a floor"));
    assert!(with("S=...").starts_with("9:16: floors in a column are at least 3 rows apart"));
    assert_eq!(with("SYYYY"), "8:19: a stage has at most 3 yetis");
    assert_eq!(
        fault(&FLAT.replace(".G...", "....G")),
        "3:9: this needs a floor in the tile under it"
    );
    assert!(fault("SG\n==").contains("from 20x4 to 20x64"));
    assert!(fault(&format!("throw: 5{FLAT}")).starts_with("3:8: `throw` is a whole number"));
}

#[test]
fn a_goal_needs_its_own_tiles_and_refuses_those_of_the_others() {
    let with = |keys: &str, tiles: &str| fault(&format!("{keys}{}", FLAT.replace("S....", tiles)));
    assert_eq!(with("", "S.O.."), "8:17: `O` needs the line `goal: boiler`");
    assert_eq!(with("goal: mallets", "SEMY."), "9:16: `E` needs the line `goal: climb`");
    assert!(with("goal: boiler", "S.OY.").contains("no furnace"));
    assert!(with("goal: pegs", "S..Y.").ends_with("at least one `P`"));
    assert!(with("goal: bells", "S.B..").contains("needs a yeti"));
    assert!(with("", "S.^..").starts_with("8:17: a spring needs a floor"));
    let far_bell = format!("goal: bells{}", FLAT.replace(".G.", "YG.").replace("S.", "SB"));
    assert!(fault(&far_bell).ends_with("the boss never comes over this bell"));
    let on_thin_ice = FLAT.replace("====================", "==========*=========");
    assert!(fault(&on_thin_ice).ends_with("this needs a floor in the tile under it"));
}

#[test]
fn the_campaign_is_four_worlds_of_four_stages_and_each_ends_with_a_different_boss() {
    let stages = Vec::from_iter(STAGES.map(|index| built_in(index, 0, SOLO).rules.stage));
    let worlds = [
        (Theme::Forest, Goal::Pegs),
        (Theme::Mill, Goal::Boiler),
        (Theme::Cave, Goal::Bells),
        (Theme::Peak, Goal::Mallets),
    ];
    assert_eq!(stages.len(), 16);
    for (world, (theme, boss)) in stages.chunks(4).zip(worlds) {
        assert!(world.iter().all(|stage| stage.theme == theme));
        assert!(world.iter().map(|stage| stage.goal).eq([
            Goal::Climb,
            Goal::Climb,
            Goal::Climb,
            boss
        ]));
    }
    let tunes = [0, 4, 8, 12, 15].map(|index| {
        let game = built_in(index, 0, SOLO);
        game.show.music(&game.rules).tune
    });
    assert_eq!(tunes, [0, 1, 2, 3, 4]);
}

#[test]
fn everything_on_a_stage_can_be_reached_from_wherever_else_a_climber_may_be() {
    for index in STAGES {
        let stage = built_in(index, 0, SOLO).rules.stage;
        let things =
            stage.items.iter().map(|item| item.base).chain(stage.sled).chain(stage.furnace);
        let places =
            Vec::from_iter(things.chain((!stage.goal.has_boss()).then_some(stage.penguin)));
        // With every peg out, the floors are at their worst.
        let holes = Holes { pegs: u16::MAX, ..Holes::NONE };
        let terrain = Terrain { stage: &stage, holes: &holes, clock: 0 };
        let solid = places.iter().filter(|spot| terrain.is_solid(spot.floor, spot.at.x));
        for &to in solid.clone() {
            let route = Route::new(&stage, holes.pegs, &[to]);
            for &from in solid.clone().chain([&stage.start]) {
                assert!(route.leads_from(terrain, from), "stage {index}: {from:?} to {to:?}");
            }
        }
    }
}

#[test]
fn the_pilot_wins_every_stage_on_several_seeds_without_losing_a_life() {
    for (index, seed) in STAGES.flat_map(|index| (0..2).map(move |seed| (index, seed))) {
        let mut bench = Bench::of(built_in(index, seed, SOLO));
        bench.let_pilot_play(|_| {});
        let outcome = bench.outcome();
        let lives = bench.stats().lives;
        assert_eq!((outcome, lives), (Some(Outcome::Cleared), 3), "stage {index}, seed {seed}");
    }
}

/// Mashes buttons, and checks that feet which were on or over a floor never end up under it.
fn mash(mut bench: Bench, seed: u64, ticks: Ticks) {
    let mut rng = Rng::new(seed);
    let mut held = Buttons::NONE;
    let mut guessed = Buttons::NONE;
    for _ in 0..ticks {
        if rng.one_in(12) {
            held = [Left, Right, Up, Down, JUMP].into_iter().filter(|_| rng.one_in(3)).collect();
            guessed = held.iter().filter(|_| rng.one_in(2)).collect();
        }
        let before = *bench.player();
        bench.tick(Pad { guessed, ..bench.pad.then(held) });
        let was = before.climber;
        let now = bench.climber();
        assert!((0..WIDTH).contains(&now.at.x));
        if before.is_knocked_out() || was.ladder().or(now.ladder()).is_some() {
            continue;
        }
        for (floor, foot) in
            bench.game.rules.stage.floors.iter().flat_map(|floor| [(floor, -FOOT), (floor, FOOT)])
        {
            let from = was.at.x + foot;
            let to = now.at.x + foot;
            let holes = [before.holes, bench.player().holes];
            let is_solid = |x| {
                floor
                    .surface(x)
                    .is_some_and(|surface| holes.iter().all(|holes| !holes.is_open(surface)))
            };
            if is_solid(from) && is_solid(to) && was.at.y <= floor.top(from) {
                assert!(now.at.y <= floor.top(to) + SNAP, "fell through: {was:?} to {now:?}");
            }
        }
    }
}

fn seeded() -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases: 60, rng_seed, failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_input_never_falls_through_a_floor(index in STAGES, seed: u64) {
        // Racers never run out of lives. Each run starts at the top of some ladder.
        let mut bench = Bench::of(built_in(index, seed, RACE));
        let ladders = &bench.game.rules.stage.ladders;
        let ladder = ladders[seed as usize % ladders.len()];
        bench.player_mut().climber = Climber::new(Point::new(ladder.x, ladder.top.y));
        mash(bench, seed, 2000);
    }

    #[test]
    fn a_boss_stage_with_tiles_changed_at_random_is_refused_or_plays_to_its_end(seed: u64) {
        let mut rng = Rng::new(seed);
        let mut text = CARTRIDGE.levels[rng.pick(&[3, 7, 11, 15])].text.to_owned();
        let marks = Vec::from_iter(CARTRIDGE.schema.tiles.iter().flat_map(|tile| tile.marks.chars()));
        let start = |text: &str| start(&Level::parse(text)?, seed, 3);
        for _ in 0..12 {
            let mut next = text.clone();
            let at = text.len() - 2 - rng.below(390) as usize;
            next.replace_range(at..=at, &rng.pick(&marks).to_string());
            text = if start(&next).is_ok() { next } else { text };
        }
        let mut bench = Bench::of(start(&text).unwrap());
        bench.hold(rng.pick(&[Left, Right]), 100);
        bench.player_mut().tasks.done = bench.game.rules.stage.task_count;
        for map in [false, true].repeat(7) {
            bench.wait(100);
            bench.game.draw(&View { map, ..View::new(View::STANDARD) }, &mut Frame::default());
        }
        assert_eq!(bench.outcome(), Some(Outcome::Cleared));
    }

    #[test]
    fn a_stage_of_wild_slopes_and_scattered_tiles_is_refused_or_plays(seed: u64) {
        let mut rng = Rng::new(seed);
        let mut grid = [['.'; COLUMNS as usize]; 24];
        for base in [3, 11, 19] {
            let mut y = base;
            for (x, thing) in "S..G.Y.$.M.C.YKZJW.E".chars().enumerate() {
                y = (y + rng.between(-1, 1)).clamp(base - 2, base + 2);
                let thing = if base == 11 { thing } else { '.' };
                let floor = rng.pick(if thing == '.' { &b"=~<>_*."[..] } else { b"=" });
                grid[y as usize - 1][x] = thing;
grid[y as usize][x] = floor.into();
            }
        }
        // Each addition is kept if the stage is still sound.
        let start = |grid: &[[char; 20]; 24]| {
            let rows = grid.map(String::from_iter).join("\n");
            let keys = "ladders: 50\npairs: 30\nhail: 30\nweather: tempest\nflood: 20";
            super::start(&parse(&format!("{keys}\n{rows}"))?, seed, RACE)
        };
        for _ in 0..6 {
            let mut next = grid;
            let x = rng.below(20) as usize;
            let y = rng.below(24) as usize;
            let marks = rng.pick(&["HHHHHHHHHHHH", "HHHHHHHHHHHH", "L|||", "V", "=", "^"]);
            let y = y - next[..y].iter().rev().take_while(|row| row[x] == '.').count();
            let free = next[y..].iter_mut().take_while(|row| row[x] == '.');
            for (row, mark) in free.zip(marks.chars()) {
                row[x] = mark;
            }
            grid = if start(&next).is_ok() { next } else { grid };
        }
        let mut game = start(&grid).unwrap();
        mash(Bench::of(game.clone()), seed, 1000);
        let mut pilot = Pilot::new(&game.rules, Seat::new(1));
        for _ in 0..200 {
            let pad = pilot.pad(&game.rules);
            game.tick(&[Pad::default(), pad], &mut Cues::default());
        }
        for (look, map) in [(Look::Blocks, false), (Look::Fine, false), (Look::Blocks, true)] {
            let size = Size::new(rng.between(1, 400), rng.between(1, 200));
            game.draw(&View { look, map, ..View::new(size) }, &mut Frame::default());
        }
    }
}
