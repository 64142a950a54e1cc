//! The rival snakes that end the worlds.

use super::*;
use crate::games::snake::level::Mirror;
use crate::run::{LazyPlayer, RunSpec};

fn level_of(kind: RivalKind) -> usize {
    6 * kind as usize + 5
}

fn rival(game: &Harness) -> &Rival {
    game.world.rival.as_ref().unwrap()
}

/// A bare board with a rival that is ready to attack, and the player at 5,4 heading right.
fn facing(
    kind: RivalKind,
    (x, y): (i32, i32),
    heading: Heading,
    tiles: &[(usize, usize, &str)],
) -> Harness {
    let mut game = Harness::with(&format!("rival: {}", kind.spec().name), tiles);
    let rival = game.world.rival.as_mut().unwrap();
    rival.snake = Snake::new(Start { head: Point::new(x, y), heading }, kind.spec().length);
    rival.mood = Mood::Roaming(0);
    game
}

/// The glutton has reared at fruit up column 16, which the player is about to cross.
fn lunging(length: usize) -> Harness {
    let mut game = facing(RivalKind::Glutton, (16, 15), Up, &[]);
    game.lay(Seat::FIRST, (5, 4), Down, length);
    game.until(|game| matches!(rival(game).mood, Mood::Rearing(_)));
    game.turns(&[Right]);
    game
}

#[test]
fn the_glutton_is_wounded_only_by_a_body_that_is_still_across_its_line() {
    for (length, wounds_and_meals) in [(20, (1, 0)), (START_LENGTH, (0, 1))] {
        let mut game = lunging(length);
        game.until(|game| rival(game).line.is_empty());
        assert_eq!((rival(&game).wounds, rival(&game).meals), wounds_and_meals);
    }
}

#[test]
fn the_glutton_calls_its_lunge_off_when_the_fruit_is_gone() {
    let mut game = lunging(20);
    game.world.fruit.clear();
    game.steps(2);
    assert!(rival(&game).line.is_empty() && matches!(rival(&game).mood, Mood::Roaming(_)));
}

#[test]
fn a_glutton_that_eats_its_fill_costs_a_life_and_heals() {
    let mut game = lunging(START_LENGTH);
    let glutton = game.world.rival.as_mut().unwrap();
    glutton.meals = GLUTTON_APPETITE - 1;
    glutton.wounds = 1;
    game.until(|game| game.lives() == 2);
    assert_eq!(game.player().finish, Some(Finish::Outeaten));
    game.crash();
    assert_eq!((rival(&game).wounds, rival(&game).meals), (0, 0));
}

#[test]
fn the_rattle_is_bitten_only_in_a_dash() {
    for (pad, wounds) in [(dash(), 1), (Pad::default(), 0)] {
        let mut game = facing(RivalKind::Rattler, (12, 6), Right, &[]);
        game.lay(Seat::FIRST, (5, 4), Right, 10);
        game.steps(3);
        game.tick(pad);
        game.steps(10);
        assert_eq!(rival(&game).wounds, wounds);
    }
}

#[test]
fn after_a_dash_that_misses_the_rattle_cannot_be_bitten_for_a_while() {
    let mut game = facing(RivalKind::Rattler, (20, 18), Left, &[]);
    game.lay(Seat::FIRST, (5, 4), Right, 20);
    game.tick(dash());
    game.until(|game| rival(game).guard > 0);
    let rattle = rival(&game).rattle().next().unwrap();
    let row = if rattle.y > 10 { rattle.y - 2 } else { rattle.y + 2 };
    game.lay(Seat::FIRST, (rattle.x, row), Right, 20);
    game.world.slide = 0;
    let mut unguarded = game.clone();
    unguarded.world.rival.as_mut().unwrap().guard = 0;
    game.tick(dash());
    unguarded.tick(dash());
    assert_eq!([rival(&game).wounds, rival(&unguarded).wounds], [0, 1]);
}

#[test]
fn the_twin_mirrors_each_move_and_changes_its_mirror_after_every_third_wound() {
    let mut game = Harness::new(CARTRIDGE.levels[level_of(RivalKind::Twin)].text, 1, 0);
    let mut mirrors = Vec::new();
    game.autoplay(4 * MINUTE, |game, _| {
        let twin = rival(game);
        if let Some(mirror) = twin.mirror().filter(|_| twin.is_solid())
            && game.world.phase == Phase::Playing
        {
            assert_eq!(twin.snake.head().at, mirror.square(game.snake().head().at, FULL_BOARD));
            mirrors.push((twin.wounds / HOLES_A_MIRROR, mirror));
        }
    });
    mirrors.dedup();
    assert_eq!(mirrors, Vec::from_iter((0..).zip(Mirror::ALL)));
}

#[test]
fn a_hole_that_freezes_over_heals_this_mirrors_wounds_which_do_not_pay_again() {
    let mut game = Harness::with("rival: twin", &[]);
    let open_hole = |game: &mut Harness, y: i32, left: Steps| {
        game.lay(Seat::FIRST, (5, 4), Right, START_LENGTH);
        let twin = game.world.rival.as_mut().unwrap();
        twin.mood = Mood::Roaming(0);
        twin.hole = Some(Hole { area: Rect::new(30, y, 3, 3), left });
        game.steps(4);
        (rival(game).wounds, game.player().stats.score)
    };
    assert_eq!(open_hole(&mut game, 3, 99), (1, WOUND_POINTS));
    assert_eq!(open_hole(&mut game, 15, 1), (0, WOUND_POINTS));
    assert_eq!(open_hole(&mut game, 3, 99), (1, WOUND_POINTS));
}

#[test]
fn meeting_the_twin_or_entering_its_hole_is_a_crash() {
    let obstacle = |mut game: Harness| {
        game.until(|game| game.lives() == 2);
        game.player().crash().unwrap().obstacle
    };
    let with_hole = |x: i32, y: i32| {
        let mut game = Harness::with("rival: twin", &[]);
        let hole = Hole { area: Rect::new(x, y, 3, 3), left: 999 };
        game.world.rival.as_mut().unwrap().hole = Some(hole);
        game
    };
    assert_eq!(obstacle(with_hole(10, 15)), Obstacle::Rival);
    assert_eq!(obstacle(with_hole(10, 3)), Obstacle::Hole);
}

/// The cobra has reared up column 12, at a boulder beyond the player's path.
fn striking(length: usize) -> Harness {
    let mut game = facing(RivalKind::Cobra, (12, 12), Up, &[(12, 1, "%"), (30, 20, "%")]);
    game.lay(Seat::FIRST, (5, 4), Right, length);
    game.until(|game| matches!(rival(game).mood, Mood::Rearing(_)));
    game
}

#[test]
fn a_strike_takes_the_tail_of_a_long_snake_and_a_life_near_the_head() {
    let mut long = striking(30);
    long.until(|game| rival(game).line.is_empty());
    assert!(long.lives() == 3 && long.snake().full_length() < 12 && long.cues.has(Sound::Hurt));

    let mut along = striking(START_LENGTH);
    along.until(|game| game.head().0 == 12);
    along.turns(&[Down]);
    along.until(|game| game.lives() == 2);
    assert_eq!(along.player().crash().unwrap().obstacle, Obstacle::Strike);
}

#[test]
fn a_cobra_that_hits_a_boulder_breaks_it_and_can_be_bitten_until_it_comes_round() {
    let mut game = striking(START_LENGTH);
    game.until(|game| matches!(rival(game).mood, Mood::Dazed(_)));
    assert!(!game.world.is_boulder(Point::new(12, 1)));
    let mut bitten = game.clone();
    bitten.lay(Seat::FIRST, (18, 2), Left, START_LENGTH);
    bitten.steps(5);
    game.lay(Seat::FIRST, (4, 18), Right, START_LENGTH);
    game.until(|game| matches!(rival(game).mood, Mood::Roaming(_)));
    assert_eq!([rival(&bitten).wounds, rival(&game).wounds], [1, 0]);
}

#[test]
fn no_lazy_player_beats_any() {
    for kind in RivalKind::ALL {
        let at_random = (3..30).map(|seed| LazyPlayer::Random { seed });
        for (seed, player) in
            (0..).zip(LazyPlayer::all(CARTRIDGE.actions).into_iter().chain(at_random))
        {
            let trial = player.play(RunSpec::new(&CARTRIDGE, level_of(kind), seed));
            assert!(!trial.won, "{player:?} beat {kind:?} on seed {seed}");
        }
    }
}

#[test]
fn just_eating_well_beats_none_even_with_dashes_all_the_way() {
    // With either style, the pilot keeps clear of a rival, and otherwise ignores it.
    for style in [BotStyle::Glutton, BotStyle::Daredevil] {
        let wins = RivalKind::ALL.map(|kind| {
            let is_won = |&seed: &u64| {
                let level = CARTRIDGE.levels[level_of(kind)].level();
                let mut world = World::start(&level, &Setup::solo(seed)).unwrap();
                let mut pilot = SnakePilot::new(&world, Seat::FIRST);
                Pilot::take_style(&mut pilot, style);
                for _ in 0..2 * MINUTE {
                    world.tick(&[Pilot::pad(&mut pilot, &world)], &mut Events::ignored());
                }
                world.outcome() == Some(Outcome::Cleared)
            };
            (0..12).filter(is_won).count()
        });
        assert_eq!(wins, [0; 4], "{style:?}");
    }
}

#[test]
fn meals_stop_paying_so_that_a_fight_cannot_be_milked() {
    let mut game = Harness::with("rival: rattler", &[]);
    game.world.rival = None;
    game.world.layout.growth = 5;
    for x in 6..36 {
        game.plant((x, 4), FruitSize::Small);
    }
    game.steps(PAID_MEALS_WITH_RIVAL as usize);
    let score = game.player().stats.score;
    game.steps(8);
    assert_eq!(game.snake().full_length(), MOST_LENGTH_WITH_RIVAL);
    assert_eq!(
        (game.player().stats.score, game.player().eaten),
        (score, PAID_MEALS_WITH_RIVAL + 8)
    );
}

#[test]
fn a_level_that_lacks_what_its_rival_needs_is_faulted_and_a_duel_has_no_rival() {
    let fault = |keys: &str, tiles: &[(usize, usize, &str)]| {
        CARTRIDGE.check(&Level::parse(&altered(keys, tiles)).unwrap()).unwrap_err().to_string()
    };
    assert!(fault("rival: cobra", &[]).contains("needs a boulder"));
    assert!(fault("rival: cobra\npickups: chilli", &[(9, 9, "%")]).contains("chilli"));
    assert!(fault("rival: twin", &[(9, 9, "#")]).contains("mirror both ways"));
    assert!(fault("rival: rattler\nquota: 5", &[]).contains("not both"));
    assert!(Harness::new(CARTRIDGE.levels[5].text, 2, 0).world.rival.is_none());
}

#[test]
fn each_is_drawn_in_every_mood_at_any_size_and_its_goal_fits_the_help() {
    for kind in RivalKind::ALL {
        assert!(kind.spec().goal.len() <= 60);
        let mut game = Harness::new(CARTRIDGE.levels[level_of(kind)].text, 1, 1);
        game.autoplay(4 * MINUTE, |game, _| {
            if game.world.clock % 25 == 0 {
                for (w, h) in [(1, 2), (40, 22), (121, 58)] {
                    game.picture_at(w, h);
                }
                if rival(game).is_solid() && game.world.phase == Phase::Playing {
                    let frame = game.picture_at(80, 46);
                    let neck = Rect::at(rival(game).snake.neck().at * 2, Size::new(2, 2));
                    let mut pixels = neck.points().filter_map(|at| frame.get(at));
                    assert!(pixels.any(|pixel| pixel.layer() == Layer::Actor), "{kind:?}");
                }
            }
        });
        assert!(game.cues.has(Sound::Explosion), "{kind:?}");
    }
}
