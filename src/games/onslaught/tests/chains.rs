//! Chains of tokens: what they pay, and how they look and sound.

use super::*;
use crate::games::onslaught::pilot::temperament::Temperament;
use crate::machine::{Meter, Reading, Skill};

/// Drops `count` tokens on the hero, one at a time.
fn feed(game: &mut TestGame, count: u32) -> Cues {
    let mut cues = Cues::default();
    for _ in 0..count {
        let square = game.hero_centre() / TILE;
        game.add_token(square.x, square.y);
        for _ in 0..6 {
            game.tick(&[Pad::default()], &mut cues);
        }
    }
    cues
}

#[test]
fn one_chain_of_twenty_pays_over_four_times_as_much_as_four_of_five() {
    let mut long = arena(ROAD);
    feed(&mut long, 20);
    let mut short = arena(ROAD);
    for _ in 0..4 {
        feed(&mut short, 5);
        short.idle(LONGEST_CHAIN_WINDOW);
    }
    assert_eq!([&long, &short].map(|game| game.heroes[0].stats.score), [36_000, 8_000]);
}

#[test]
fn a_pause_that_ends_a_short_chain_does_not_end_a_long_one() {
    let lengths = [2, 12].map(|length| {
        let mut game = arena(ROAD);
        feed(&mut game, length);
        game.idle(2 * TICKS_PER_SECOND);
        game.heroes[0].chain.length
    });
    assert_eq!(lengths, [0, 12]);
}

#[test]
fn each_token_sounds_higher_and_each_rank_has_a_fanfare() {
    let mut cues = feed(&mut arena(ROAD), 20);
    let cues = Vec::from_iter(cues.drain());
    let pitches =
        Vec::from_iter(cues.iter().filter(|cue| cue.sound == Sound::Coin).map(|cue| cue.pitch));
    assert!(pitches.len() == 20 && pitches.is_sorted_by(|lower, higher| lower < higher));
    assert_eq!(cues.iter().filter(|cue| cue.sound == Sound::Bonus).count(), 4);
}

#[test]
fn a_chain_is_in_the_hud_grows_a_tail_and_says_what_it_paid() {
    let mut game = arena(ROAD);
    game.run(Button::Right, 55);
    let gold = |game: &TestGame| {
        let frame = picture(game, View::new(View::STANDARD));
        let tail = Rect::new(game.hero_centre().x - 40, game.hero_centre().y, 36, 2);
        tail.points().filter(|&at| frame.get(at) == Some(COLORS.chain(0).scenery())).count()
    };
    feed(&mut game, 2);
    let short_tail = gold(&game);
    feed(&mut game, 2);
    assert!(gold(&game) > short_tail);
    feed(&mut game, 2);
    let meter = Meter::new("CHAIN", Reading::Count(6), COLORS.chain(1));
    assert!(game.show.meters(&game, Seat::FIRST).contains(&Some(meter)));
    game.idle(game.heroes[0].chain.time_left);
    assert!(has_label(&game, "CHAIN OF 6: 2600"));
}

#[test]
fn a_fever_doubles_the_rate_of_fire_until_a_death_ends_the_chain() {
    let mut game = arena(ROAD);
    feed(&mut game, FEVER_CHAIN);
    assert_eq!(count(game.run(FIRE_BUTTON, 48), Sound::Shot), 8);
    game.kill_hero(0, CauseOfDeath::Vent, &mut Events::ignored());
    game.idle(1);
    assert_eq!((game.heroes[0].chain.length, game.heroes[0].reload_time()), (0, RELOAD));
}

#[test]
fn only_a_chain_of_every_token_is_perfect() {
    for (earlier_tokens, bonus) in [(0, 5 * PERFECT_POINTS), (1, 0)] {
        let mut game = arena(ROAD);
        feed(&mut game, earlier_tokens);
        game.idle(LONGEST_CHAIN_WINDOW);
        feed(&mut game, 5);
        let before = game.heroes[0].stats.score;
        game.generators.clear();
        game.idle(1);
        assert_eq!(game.heroes[0].stats.score - before, bonus);
    }
}

#[test]
fn a_laid_token_waits_for_ever_and_the_magnet_calls_it_through_walls() {
    let mut game = arena("..S.M...#O#..... ################");
    game.generators.clear();
    game.idle(2 * TOKEN_LIFE);
    assert_eq!((game.phase, game.tokens.len()), (Phase::Playing, 1));
    game.run(Button::Right, 45);
    assert!(game.is_won());
}

#[test]
fn a_token_that_is_walled_in_needs_a_magnet() {
    let obstacles = |rows: &str| {
        let text = text(rows).replace("\n1#", "\n##");
        start(&text, 1, SOLO).obstacles(&Level::parse(&text).unwrap()).len()
    };
    let rows = "........###..... ..S.M.1.#O#..... ################";
    assert_eq!([obstacles(rows), obstacles(&rows.replace('M', "."))], [0, 1]);
}

#[test]
fn a_player_who_saves_tokens_for_chains_far_outscores_one_who_takes_them_as_they_come() {
    let score = |saves_tokens: bool| -> u32 {
        let play = |(seed, level): (u64, &BuiltIn)| {
            let mut game = start(level.text, seed, SOLO);
            game.heroes[0].stats.endless_lives = true;
            let mut bot = Autopilot::bot(&game, Seat::FIRST, Skill::Hard);
            bot.temperament = Temperament { saves_tokens, ..Temperament::PLAIN };
            while game.outcome().is_none() {
                let pad = bot.pad(&game);
                game.rules.tick(&[pad], &mut Events::ignored());
                assert!(game.age < 30_000, "{}", level.name());
            }
            game.heroes[0].stats.score
        };
        (0..4 * CARTRIDGE.levels.len() as u64).zip(CARTRIDGE.levels.iter().cycle()).map(play).sum()
    };
    let [plain, chaining] = [false, true].map(score);
    println!("{plain} without saving, and {chaining} with");
    // It gains about a third, but one long chain more or less moves that by several per cent.
    assert!(4 * chaining > 5 * plain);
}
