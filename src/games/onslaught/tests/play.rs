//! Generators, tokens, power-ups, the clock, lives, and the end of a level.

use super::*;

#[test]
fn generators_count_down_wait_for_room_and_vanish_when_empty() {
    let mut game = start(&text(ROAD).replace("mouse 9", "mouse 3\ncrowd: 2"), 1, SOLO);
    game.idle(1000);
    assert_eq!((game.monsters.len(), game.generators[0].left), (2, 1));
    game.monsters.pop();
    game.idle(400);
    assert_eq!((game.monsters.len(), game.generators.len()), (2, 0));
}

#[test]
fn a_kill_scores_and_drops_a_token() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Mouse, 7, 4, Side::Left);
    game.run(FIRE_BUTTON, 30);
    assert_eq!((game.heroes[0].stats.score, game.monsters.len(), game.tokens.len()), (50, 0, 1));
    assert!(game.show.effects.sparks.dots() > 0);
}

#[test]
fn a_token_left_for_fifteen_seconds_costs_a_tenth_of_the_clock() {
    let mut game = arena(ROAD);
    game.add_token(9, 4);
    assert!(!game.idle(749).has(Sound::Wither));
    assert!(game.idle(1).has(Sound::Wither));
    assert_eq!((game.clock, game.tokens.len()), (4500 - 750 - 450, 0));
}

#[test]
fn quick_pick_ups_chain_and_a_pause_ends_the_chain() {
    let mut game = arena(ROAD);
    for x in [4, 6, 8, 13] {
        game.add_token(x, 4);
    }
    game.run(Button::Right, 56);
    assert_eq!(game.heroes[0].stats.score, 100 + 200 + 300);
    game.idle(LONGEST_CHAIN_WINDOW);
    game.run(Button::Right, 50);
    assert_eq!(game.heroes[0].stats.score, 700);
}

#[test]
fn the_level_ends_when_monsters_and_tokens_are_gone_and_pays_for_the_clock() {
    let mut game = arena(ROAD);
    game.generators.clear();
    game.add_token(6, 4);
    game.idle(450);
    assert_eq!(game.phase, Phase::Playing);
    game.run(Button::Right, 250);
    assert_eq!(game.outcome(), Some(Outcome::Cleared));
    assert_eq!(game.heroes[0].stats.score, TOKEN_POINTS + 81 * POINTS_PER_SECOND);
}

#[test]
fn the_music_hurries_and_then_the_clock_takes_a_life_and_starts_again() {
    let mut game = arena(ROAD);
    game.idle(game.clock - HURRY - 1);
    assert!(!game.show.music(&game).hurry);
    assert!(game.idle(1).has(Sound::Warning) && game.show.music(&game).hurry);
    assert!(game.idle(HURRY).has(Sound::Death));
    assert_eq!((game.heroes[0].stats.lives, game.clock), (2, game.pacing.time));
}

#[test]
fn a_death_is_followed_by_safety_and_the_last_one_ends_the_game() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Mouse, 2, 4, Side::Left);
    game.monsters[0].flinch = Ticks::MAX;
    assert_eq!(count(game.idle(DEATH_SCENE + SHIELD), Sound::Death), 1);
    assert!(game.heroes[0].is_alive() && game.idle(2).has(Sound::Death));
    game.idle(2 * DEATH_SCENE + SHIELD + 5);
    assert_eq!((game.heroes[0].stats.lives, game.outcome()), (0, Some(Outcome::GameOver)));
}

#[test]
fn passing_a_round_score_wins_a_life() {
    let mut game = arena(ROAD);
    game.heroes[0].stats.score = EXTRA_LIVES.every - 1;
    game.add_token(2, 4);
    assert!(game.idle(2).has(Sound::ExtraLife));
    assert_eq!(game.heroes[0].stats.lives, 4);
}

#[test]
fn each_power_up_does_what_it_says_and_then_runs_out() {
    let with = |mark: &str| {
        let mut game = arena(&ROAD.replace("S.", &format!("S{mark}")));
        assert!(game.run(Button::Right, 8).has(Sound::PowerUp));
        game
    };
    assert_eq!(count(with("R").run(FIRE_BUTTON, 48), Sound::Shot), 8);
    assert_eq!(with("C").clock, 4500 - 8 + PowerUp::Clock.spec().time);

    let mut fan = with("F");
    fan.add(MonsterKind::Jellyfish, 7, 2, Side::Left);
    fan.monsters[0].flinch = 100;
    assert!(fan.run(FIRE_BUTTON, 24).has(Sound::Hit));

    let mut star = with("*");
    star.add(MonsterKind::Jellyfish, 4, 4, Side::Left);
    let cues = star.run(Button::Right, 12);
    assert!(cues.has(Sound::Pop) && !cues.has(Sound::Death));
    star.idle(PowerUp::Star.spec().time);
    assert!(!star.heroes[0].has(PowerUp::Star));
}

#[test]
fn the_levels_time_stops_at_the_win_and_a_skipped_tally_pays_the_same() {
    let mut game = arena(ROAD);
    game.idle(7);
    assert!(game.is_clock_running());
    game.generators.clear();
    game.idle(1);
    let mut scores = Vec::new();
    while game.outcome().is_none() {
        assert!(!game.is_clock_running());
        let mut skipped = game.clone();
        skipped.run(SKIP_BUTTON, 1);
        assert_eq!(skipped.outcome(), Some(Outcome::Cleared));
        scores.push(skipped.heroes[0].stats.score);
        game.idle(1);
    }
    scores.dedup();
    assert_eq!(scores, [game.heroes[0].stats.score]);
}

#[test]
fn no_level_is_won_by_standing_still_and_firing_even_with_endless_lives() {
    for (number, level) in (1..).zip(CARTRIDGE.levels) {
        let seeds = if number == 1 { 20 } else { 1 };
        for seed in 0..seeds {
            let mut world = World::start(&level.level(), &Setup::solo(seed)).unwrap();
            world.heroes[0].stats.endless_lives = world.boss.is_none();
            let pad = Pad::default().then(FIRE_BUTTON);
            for _ in 0..120 * TICKS_PER_SECOND {
                world.tick(&[pad], &mut Events::ignored());
            }
            assert!(!world.is_won(), "level {number}, seed {seed}");
        }
    }
}
