//! The mode for rivals.

use super::*;
use crate::games::onslaught::expedition::survey;
use crate::games::onslaught::level::Layout;
use crate::machine::{BotStyle, Reading, Skill};
use std::collections::BTreeMap;

/// Two rivals who are three tiles apart, and a safe.
const STREET: &str = "..S..T...$...... ################";

fn heist_on(text: &str, seed: u64, seats: usize) -> World {
    World::start(&Level::parse(text).unwrap(), &Setup::new(seed, &HEIST, seats)).unwrap()
}

/// The first seat is on the left, and each carries the number of tokens given.
fn street(carried: [u32; 2]) -> TestGame {
    let mut worlds = (0..).map(|seed| heist_on(&text(STREET), seed, 2));
    let world = worlds.find(|world| world.heroes[0].centre().x < world.heroes[1].centre().x);
    let mut game = quietened(Game::new(world.unwrap(), 1));
    for (hero, length) in game.heroes.iter_mut().zip(carried) {
        hero.chain.length = length;
    }
    game
}

fn arenas() -> &'static [BuiltIn] {
    CARTRIDGE.levels_of(&HEIST)
}

#[test]
fn a_chain_never_runs_out_and_pays_only_at_a_safe_where_closing_time_doubles_it() {
    for (clock, gold) in [(60 * TICKS_PER_SECOND, 15), (HURRY, 30)] {
        let mut game = street([0, 4]);
        game.clock = clock;
        game.add_token(5, 4);
        game.idle(2 * LONGEST_CHAIN_WINDOW);
        assert_eq!((game.heroes[1].chain.length, game.heroes[1].stats.score), (5, 0));
        game.run_both([Buttons::NONE, Button::Right.into()], 40);
        let meter = game.show.meters(&game, Seat::new(1))[0].unwrap();
        assert_eq!((game.heroes[1].chain.length, meter.reading), (0, Reading::Count(gold)));
    }
}

#[test]
fn a_chain_is_not_banked_while_its_heros_keys_may_still_arrive() {
    let gold_while_awaiting = |seat| {
        let mut world = street([0, 4]).rules.clone();
        let pads = [Pad::default(), Pad::default().then(Button::Right)];
        for _ in 0..40 {
            world.tick(&pads, &mut crate::machine::Events::awaiting(seat));
        }
        world.heroes[1].stats.score
    };
    assert_eq!([Seat::FIRST, Seat::new(1)].map(gold_while_awaiting), [10, 0]);
}

#[test]
fn a_shot_spills_half_of_a_chain_towards_the_shooter_and_then_the_victim_is_safe() {
    let mut game = street([0, 7]);
    game.run(FIRE_BUTTON, 15);
    let before = game.heroes[1].centre();
    game.run_both([FIRE_BUTTON.into(), Button::Right.into()], HEIST_STUN - 10);
    assert_eq!((game.heroes[1].centre(), game.heroes[1].chain.length), (before, 3));
    assert_eq!(game.heroes[0].chain.length as usize + game.tokens.len(), 4);
    assert!(game.tokens.iter().all(|token| token.body.centre().x < before.x));
}

#[test]
fn a_death_spills_the_whole_chain_and_costs_no_life_and_bursts_cost_no_time() {
    let mut game = street([0, 6]);
    game.add_still(MonsterKind::Mouse, 5, 4);
    game.idle(1);
    assert_eq!((game.heroes[1].chain.length, game.tokens.len()), (0, 6));
    game.monsters.clear();
    game.add_token(13, 4);
    game.idle(TOKEN_LIFE + 1);
    assert!(game.tokens.is_empty() && game.heroes[1].is_alive());
    assert_eq!(game.heroes[1].stats.lives, game.heroes[0].stats.lives);
    assert_eq!(game.clock, game.pacing.time - game.age);
}

#[test]
fn the_most_gold_wins_at_the_bell_and_what_is_carried_breaks_a_tie() {
    let winner = |index| Outcome::Winner(Seat::new(index));
    for (gold, carried, outcome, places) in [
        ([3, 2], [0, 9], winner(0), [1, 2]),
        ([3, 3], [1, 2], winner(1), [2, 1]),
        ([3, 3], [2, 2], Outcome::Draw, [1, 1]),
    ] {
        let mut game = street(carried);
        for (hero, gold) in game.heroes.iter_mut().zip(gold) {
            hero.stats.score = gold;
        }
        game.clock = 1;
        game.idle(1);
        assert_eq!(game.outcome(), Some(outcome));
        assert_eq!([0, 1].map(|index| game.place(Seat::new(index))), places.map(Some));
    }
}

#[test]
fn a_safe_says_what_it_would_pay_and_only_a_sole_leader_is_crowned() {
    let mut game = street([4, 0]);
    game.safes = vec![game.hero_centre() / TILE + Point::LEFT * 2];
    let frame = picture(&game, View::new(View::STANDARD));
    assert!(frame.labels().iter().any(|label| label.text.as_str() == "BANK 10"));
    for (gold, crowned) in [([0, 0], [false; 2]), ([2, 3], [false, true]), ([3, 3], [false; 2])] {
        for (hero, gold) in game.heroes.iter_mut().zip(gold) {
            hero.stats.score = gold;
        }
        assert_eq!([0, 1].map(|index| game.is_richest(&game.heroes[index])), crowned);
    }
}

#[test]
fn a_heist_needs_a_safe_that_can_be_reached() {
    let setup = Setup::new(1, &HEIST, 2);
    let fault = World::start(&Level::parse(&text(ROAD)).unwrap(), &setup).unwrap_err();
    assert!(fault.to_string().contains("a heist needs a safe"));
    let walled_in = Level::parse(&text(STREET).replacen("1##", "1#$", 1)).unwrap();
    assert_eq!(World::start(&walled_in, &setup).unwrap().obstacles(&walled_in).len(), 1);
}

#[test]
fn every_arena_can_all_be_travelled_and_looks_the_same_from_each_start() {
    for arena in arenas() {
        assert!(survey::is_sound(arena.text), "{}", arena.name());
        let level = arena.level();
        let view_from = |start: Point, sign: i32| {
            let tile_at = |offset: Point| {
                let square = level.size().wrap(start + Point::new(sign * offset.x, offset.y));
                match level.tile(square).unwrap() {
                    'T' | 'U' => 'S',
                    '<' if sign < 0 => '>',
                    '>' if sign < 0 => '<',
                    tile => tile,
                }
            };
            String::from_iter(level.size().points().map(tile_at))
        };
        let starts = Layout::read(&level).unwrap().start_squares(4);
        let first = view_from(starts[0], 1);
        for start in starts {
            assert!(
                [1, -1].iter().any(|&sign| view_from(start, sign) == first),
                "{}",
                arena.name()
            );
        }
    }
}

/// Each bot's gold after a whole match.
fn gold_of(bots: &[(Skill, BotStyle)], arena: &BuiltIn, seed: u64) -> Vec<u32> {
    let mut world = heist_on(arena.text, seed, bots.len());
    let mut pilots = Vec::new();
    for (seat, &(skill, style)) in Seat::all(bots.len()).zip(bots) {
        let mut pilot = Autopilot::bot(&world, seat, skill);
        pilot.take_style(style);
        pilots.push(pilot);
    }
    for _ in 0..world.pacing.time {
        let pads = Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.pad(&world)));
        world.tick(&pads, &mut Events::ignored());
    }
    assert!(world.outcome().is_some());
    world.heroes.iter().map(|hero| hero.stats.score).collect()
}

#[test]
fn bots_of_every_style_bank_gold_in_every_arena() {
    for (seed, arena) in (0..).zip(arenas()) {
        let gold = gold_of(&BotStyle::ALL.map(|style| (Skill::Normal, style)), arena, seed);
        assert!(gold.iter().all(|&gold| gold >= 10), "{}: {gold:?}", arena.name());
    }
}

#[test]
fn a_hard_bot_beats_an_easy_one() {
    let bots = [Skill::Easy, Skill::Hard].map(|skill| (skill, BotStyle::Hunter));
    let results = arenas().iter().map(|arena| gold_of(&bots, arena, 1));
    assert!(results.filter(|gold| gold[1] > gold[0]).count() >= 4);
}

#[test]
#[ignore = "plays 200 matches, and prints the mean gold from each start"]
fn no_start_is_favoured() {
    const MATCHES: u32 = 40;
    let bots = [(Skill::Normal, BotStyle::Hunter); 4];
    for arena in arenas() {
        let mut by_start = BTreeMap::new();
        for seed in 0..MATCHES.into() {
            let heroes = heist_on(arena.text, seed, bots.len()).heroes;
            for (hero, gold) in heroes.iter().zip(gold_of(&bots, arena, seed)) {
                *by_start.entry((hero.centre().y, hero.centre().x)).or_insert(0) += gold;
            }
        }
        let means = Vec::from_iter(by_start.values().map(|total| total / MATCHES));
        println!("{}: {means:?}", arena.name());
        let [least, most] = [means.iter().min(), means.iter().max()].map(Option::unwrap);
        assert!(3 * most < 4 * least, "{}", arena.name());
    }
}

#[test]
#[ignore = "plays 100 matches, and prints the mean gold of each bot"]
fn skill_tells_and_no_style_is_hopeless() {
    const MATCHES: u32 = 50;
    let mean_gold = |bots: &[(Skill, BotStyle)]| {
        let mut totals = vec![0; bots.len()];
        for (seed, arena) in (0..MATCHES.into()).zip(arenas().iter().cycle()) {
            for (total, gold) in totals.iter_mut().zip(gold_of(bots, arena, seed)) {
                *total += gold;
            }
        }
        let means = Vec::from_iter(totals.iter().map(|total| total / MATCHES));
        println!("{bots:?}: {means:?}");
        means
    };
    let skills = [Skill::Easy, Skill::Normal, Skill::Hard];
    assert!(mean_gold(&skills.map(|skill| (skill, BotStyle::Hunter))).is_sorted());
    let by_style = mean_gold(&BotStyle::ALL.map(|style| (Skill::Normal, style)));
    assert!(*by_style.iter().max().unwrap() < 2 * by_style.iter().min().unwrap());
}
