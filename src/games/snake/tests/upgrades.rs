//! The upgrades of an expedition. Most tests play the same moves with an upgrade and without it.

use super::*;
use crate::games::snake::level::UpgradeKind::{self, *};

/// The open board with `keys` and `tiles`, where no food appears by itself.
fn holding(upgrades: &[UpgradeKind], keys: &str, tiles: &[(usize, usize, &str)]) -> Harness {
    let mut game = Harness::with(keys, tiles);
    game.world = start_with(upgrades, &altered(keys, tiles));
    game.world.layout.fruit = 0;
    game.world.layout.mice = 0;
    game.world.fruit.clear();
    game.world.creatures.retain(|creature| !creature.species.is_prey());
    game.world.layout.starts[0].heading = Right;
    game.lay(Seat::FIRST, (5, 4), Right, START_LENGTH);
    game
}

fn start_with(upgrades: &[UpgradeKind], text: &str) -> Classic {
    let upgrades = upgrades.iter().copied().fold(Upgrades::NONE, Upgrades::with);
    Classic::start(&Level::parse(text).unwrap(), &Setup { upgrades, ..Setup::solo(0) }).unwrap()
}

fn open_with(upgrades: &[UpgradeKind]) -> Harness {
    holding(upgrades, "quota: 99", &[])
}

/// What `play` gives without `upgrade`, and then with it.
fn compare<T>(upgrade: UpgradeKind, play: impl Fn(&[UpgradeKind]) -> T) -> [T; 2] {
    [play(&[]), play(&[upgrade])]
}

/// Eats a small fruit on each of the next `count` squares.
fn eat(game: &mut Harness, count: i32) {
    for _ in 0..count {
        let (x, y) = game.head();
        game.plant((x + 1, y), FruitSize::Small);
        game.steps(1);
    }
}

fn score(game: &Harness) -> u32 {
    game.player().stats.score
}

#[test]
fn a_hard_head_bounces_off_a_wall_for_as_long_as_it_can_pay() {
    let mut game = open_with(&[HardHead]);
    game.lay(Seat::FIRST, (30, 4), Right, START_LENGTH + BUMP_COST);
    eat(&mut game, 2);
    game.steps(7);
    assert_eq!((game.head(), game.lives()), ((38, 5), 3));
    assert_eq!(game.snake().full_length(), START_LENGTH + 2);
    assert!(!game.player().chain.is_running());
    game.crash();
    assert_eq!(game.lives(), 2);
}

#[test]
fn an_ouroboros_loses_its_tail_and_not_its_life() {
    let results = compare(Ouroboros, |held| {
        let mut game = open_with(held);
        game.lay(Seat::FIRST, (5, 4), Right, 12);
        game.steps(9);
        game.turns(&[Down, Left, Up]);
        (game.lives(), game.snake().full_length())
    });
    assert_eq!(results, [(2, 12), (3, START_LENGTH)]);
}

#[test]
fn reflexes_slow_time_only_before_an_obstacle() {
    let mut game = open_with(&[Reflexes]);
    game.steps(20);
    assert_eq!(game.world.current_speed(), game.world.speed());
    game.steps(12);
    assert_eq!(game.world.danger_ahead, Some(Point::new(39, 4)));
    assert_eq!(game.world.current_speed(), game.world.speed() * REFLEX_SPEED_PERCENT / 100);
    game.turns(&[Down]);
    assert_eq!(game.world.current_speed(), game.world.speed());
}

#[test]
fn a_spare_skin_pays_for_one_crash_and_points_earn_no_life() {
    let results = compare(SpareSkin, |held| {
        let mut game = open_with(held);
        let after_crashes = [(); 2].map(|()| {
            game.crash();
            game.lives()
        });
        game.world.players[0].stats.score = CAMPAIGN_EXTRA_LIVES.every - 1;
        eat(&mut game, 1);
        (after_crashes, game.lives())
    });
    assert_eq!(results, [([2, 1], 2), ([3, 2], 2)]);
}

#[test]
fn a_grass_snake_is_paid_in_place_of_growing_and_with_compost_what_it_sheds_is_fruit() {
    let results = [&[][..], &[GrassSnake], &[GrassSnake, Compost]].map(|held| {
        let mut game = open_with(held);
        game.lay(Seat::FIRST, (10, 10), Right, GRASS_SNAKE_LENGTH);
        eat(&mut game, 1);
        (game.snake().full_length() - GRASS_SNAKE_LENGTH, score(&game), game.world.fruit.len())
    });
    assert_eq!(results, [(1, 10, 0), (0, 20, 0), (0, 20, 1)]);
}

#[test]
fn an_all_terrain_snake_passes_a_shut_gate_and_turns_on_ice() {
    let heads = compare(AllTerrain, |held| {
        let mut game = holding(held, "quota: 99", &[(7, 4, "H~~~")]);
        game.steps(3);
        game.turns(&[Down]);
        game.head()
    });
    assert_eq!(heads, [(6, 4), (8, 5)]);
}

#[test]
fn an_all_terrain_snake_keeps_its_multiplier_by_going_round_the_edge() {
    let multipliers = compare(AllTerrain, |held| {
        let mut game = holding(held, "quota: 99", &[(0, 4, "."), (39, 4, ".")]);
        game.lay(Seat::FIRST, (20, 4), Right, START_LENGTH);
        eat(&mut game, 2);
        game.steps(CHAIN_WINDOWS[1] as usize + 5);
        game.player().chain.multiplier()
    });
    assert_eq!(multipliers, [1, 2]);
}

#[test]
fn an_escapist_wraps_round_wherever_both_edges_have_floor() {
    let mut game = holding(&[Escapist], "quota: 99", &[(1, 9, "#")]);
    game.steps(36);
    assert_eq!((game.head(), game.lives()), ((1, 4), 3));
    assert_eq!(game.world.layout.board.tile(Point::new(39, 9)), Some(Tile::Wall));
}

#[test]
fn hot_blood_is_faster() {
    let [usual, hot] = compare(HotBlood, |held| open_with(held).world.current_speed());
    assert_eq!(hot, usual + HOT_BLOOD_SPEED);
}

#[test]
fn a_long_tongue_takes_food_straight_ahead_but_not_through_a_wall() {
    let meals = [".", "#"].map(|between| {
        let mut game = holding(&[LongTongue], "quota: 99", &[(9, 4, between)]);
        game.plant((6 + TONGUE_REACH, 4), FruitSize::Small);
        game.plant((7, 5), FruitSize::Small);
        game.steps(1);
        game.player().eaten
    });
    assert_eq!(meals, [1, 0]);
}

#[test]
fn a_magnet_rolls_fruit_into_the_path() {
    let meals = compare(Magnet, |held| {
        let mut game = open_with(held);
        game.plant((15, 8), FruitSize::Medium);
        game.steps(14);
        game.player().eaten
    });
    assert_eq!(meals, [0, 1]);
}

#[test]
fn a_piper_has_a_mouse_which_comes_to_it() {
    let mut game = open_with(&[Piper]);
    game.world = start_with(&[Piper], &altered("quota: 99", &[]));
    assert_eq!(game.world.creatures.len(), 1);
    game.world.creatures[0].area = Rect::new(14, 8, CREATURE_SIDE, CREATURE_SIDE);
    game.steps(7);
    assert!(game.world.creatures.iter().all(|mouse| mouse.area.y < 8));
}

#[test]
fn a_large_fruit_spits_a_pip_ahead_and_the_pip_spits_none() {
    let mut game = open_with(&[Pips]);
    game.plant((6, 3), FruitSize::Large);
    game.steps(1);
    assert_eq!(game.world.fruit[0].area(), Rect::new(6 + PIP_DISTANCE, 4, 1, 1));
    game.steps(PIP_DISTANCE as usize);
    assert_eq!((game.player().eaten, game.world.fruit.len()), (2, 0));
}

#[test]
fn compost_grows_a_fruit_from_a_dash_and_keeps_one_more_out() {
    let counts = compare(Compost, |held| {
        let mut game = open_with(held);
        game.lay(Seat::FIRST, (10, 10), Right, 12);
        game.tick(dash());
        let at_once = game.world.fruit.len();
        game.world.fruit.clear();
        game.wait(3 * SPROUT_WAIT);
        (at_once, game.world.fruit.len())
    });
    assert_eq!(counts, [(0, 0), (1, 1)]);
}

#[test]
fn a_forager_finds_pickups_anywhere_and_each_is_a_meal() {
    let mut game = open_with(&[Forager]);
    game.take(Power::Ghost);
    assert_eq!((game.player().eaten, score(&game)), (1, FORAGED_POINTS));
    eat(&mut game, 1);
    assert!(game.world.pickup.is_some());
}

#[test]
fn embers_lose_one_step_of_the_multiplier_with_each_fuse() {
    let multipliers = compare(Embers, |held| {
        let mut game = open_with(held);
        eat(&mut game, 4);
        game.steps(CHAIN_WINDOWS[3] as usize + 1);
        game.player().chain.multiplier()
    });
    assert_eq!(multipliers, [1, 3]);
}

#[test]
fn overdrive_climbs_by_twos_to_sixteen_and_speeds_the_snake_up() {
    let mut game = open_with(&[Overdrive]);
    eat(&mut game, 9);
    assert_eq!(score(&game), 10 * (2 + 4 + 6 + 8 + 10 + 12 + 14 + 16 + 16));
    assert_eq!(game.world.current_speed(), game.world.speed() * 130 / 100);
}

#[test]
fn a_python_is_paid_for_its_length_and_grows_more() {
    let results = compare(Python, |held| {
        let mut game = open_with(held);
        game.lay(Seat::FIRST, (5, 4), Right, 20);
        game.steps(16);
        eat(&mut game, 1);
        (score(&game), game.snake().full_length())
    });
    assert_eq!(results, [(10, 21), (30, 23)]);
}

#[test]
fn midas_gets_one_golden_apple_a_level_which_tops_the_multiplier() {
    let mut game = open_with(&[Midas]);
    eat(&mut game, MIDAS_MEALS as i32 - 1);
    assert!(game.world.creatures.is_empty());
    eat(&mut game, 1);
    let before = score(&game);
    game.world.players[0].chain = Chain::default();
    game.world.creatures[0].area = Rect::new(game.head().0 + 1, 4, CREATURE_SIDE, CREATURE_SIDE);
    game.steps(1);
    assert_eq!(score(&game) - before, GOLDEN_APPLE_POINTS * MOST_MULTIPLIER);
    eat(&mut game, 2 * MIDAS_MEALS as i32);
    assert!(game.world.creatures.is_empty());
}

#[test]
fn a_pounce_ends_at_its_meal_which_pays_double_and_refunds_it() {
    let results = compare(Pounce, |held| {
        let mut game = open_with(held);
        game.lay(Seat::FIRST, (5, 4), Right, 10);
        game.plant((10, 4), FruitSize::Small);
        game.tick(dash());
        game.until(|game| game.player().eaten == 1);
        (score(&game), game.snake().full_length(), game.snake().is_dashing())
    });
    assert_eq!(results, [(10, 8, true), (20, 11, false)]);
}

#[test]
fn a_fire_dash_burns_all_the_way_through_boulders_that_outlast_it() {
    let results = compare(FireDash, |held| {
        let mut game = holding(held, "quota: 99", &[(12, 4, "%%%%%%%%")]);
        game.lay(Seat::FIRST, (5, 4), Right, 10);
        game.tick(dash());
        game.until(|game| game.head().0 > 20 || game.lives() < 3);
        (game.lives(), score(&game))
    });
    assert_eq!(results, [(2, 0), (3, 8 * BOULDER_POINTS)]);
}

#[test]
fn a_constrictor_takes_what_it_has_on_three_sides_for_triple_points() {
    let mut game = open_with(&[Constrictor]);
    game.lay(Seat::FIRST, (5, 4), Right, 30);
    game.plant((9, 6), FruitSize::Small);
    game.steps(6);
    game.turns(&[Down, Down, Down, Down, Left]);
    assert_eq!(score(&game), 0);
    game.steps(1);
    assert_eq!(score(&game), 10 * SQUEEZE_FACTOR);
}

#[test]
fn a_thunderclap_destroys_only_the_boulders_and_patrols_that_are_near() {
    let tiles = [(10, 8, "%"), (30, 8, "%"), (6, 8, ">"), (30, 18, "<")];
    let mut game = holding(&[Thunderclap], "quota: 99", &tiles);
    let standing = |game: &Harness| {
        let boulders = [10, 30].map(|x| game.world.is_boulder(Point::new(x, 8)));
        (boulders, game.world.creatures.len())
    };
    eat(&mut game, MEALS_A_THUNDERCLAP as i32 - 1);
    assert_eq!(standing(&game), ([true, true], 2));
    eat(&mut game, 1);
    assert_eq!(standing(&game), ([false, true], 1));
}

#[test]
fn only_the_first_few_patrols_of_a_level_pay() {
    let mut game = holding(&[FireDash], "quota: 99", &[(30, 18, "<")]);
    let patrol = game.world.creatures.remove(0);
    game.take(Power::Chilli);
    for _ in 0..2 * PAID_PATROLS_WITH_UPGRADES {
        let area = Rect::new(game.head().0 + 1, 4, CREATURE_SIDE, CREATURE_SIDE);
        game.world.creatures.push(Creature { area, ..patrol });
        game.steps(1);
    }
    assert_eq!(score(&game), PAID_PATROLS_WITH_UPGRADES * PATROL_POINTS);
}

#[test]
fn the_cobras_boulders_grow_back_and_pay_nothing() {
    let mut game = holding(&[FireDash], "rival: cobra", &[(8, 4, "%")]);
    let boulder = Point::new(8, 4);
    game.world.rival.as_mut().unwrap().mood = Mood::Away(u32::MAX);
    game.lay(Seat::FIRST, (5, 4), Right, 8);
    game.tick(dash());
    game.until(|game| !game.world.is_boulder(boulder));
    game.until(|game| game.world.is_boulder(boulder));
    assert_eq!((score(&game), game.lives()), (0, 3));
}

#[test]
fn no_windfall_can_pass_for_the_golden_apple() {
    let mut game = holding(&[Pips, Forager, Compost], "quota: 1\nprize: yes", &[]);
    game.plant((6, 3), FruitSize::Large);
    game.steps(1);
    game.take(Power::Scissors);
    assert!(game.world.is_chasing_prize() && game.world.fruit.is_empty());
}

#[test]
fn the_pilot_beats_every_rival_with_every_upgrade_at_once() {
    for text in campaign().filter(|text| text.contains("rival:")) {
        let mut game = Harness::new(text, 1, 0);
        game.world = start_with(&UpgradeKind::ALL, text);
        game.autoplay(5 * MINUTE, |_, _| {});
        assert_eq!(game.outcome(), Some(Outcome::Cleared), "{text}");
    }
}
