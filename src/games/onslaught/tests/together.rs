//! Two to four players, and bots.

use super::*;
use crate::games::onslaught::rules::boss::BossState;
use crate::machine::{BotStyle, Skill};

/// Two heroes face each other across column 7, the same distance from it.
fn face_to_face(rows: &str) -> TestGame {
    let mut game = arena_for(&format!("{rows} ################"), 1, COOP);
    let right = game.heroes.iter_mut().max_by_key(|hero| hero.centre().x).unwrap();
    right.runner.facing = Side::Left;
    game
}

fn scores(game: &TestGame) -> [u32; 2] {
    [0, 1].map(|seat| game.heroes[seat].stats.score)
}

#[test]
fn a_kill_or_a_token_that_both_reach_together_pays_both() {
    for rows in ["....S.....T.....", "....T.....S....."] {
        let mut game = face_to_face(rows);
        game.add(MonsterKind::Mouse, 7, 4, Side::Left);
        game.monsters[0].flinch = 100;
        game.run_both([FIRE_BUTTON.into(); 2], 12);
        assert_eq!(scores(&game), [50, 50]);
    }
    let mut game = arena_for(ROAD, 1, COOP);
    game.heroes[1].runner = game.heroes[0].runner;
    game.add_token(5, 4);
    game.run_both([Button::Right.into(); 2], 30);
    assert_eq!(scores(&game), [100, 100]);
}

#[test]
fn a_monster_between_two_heroes_picks_by_place_and_not_by_seat() {
    let victim = |rows| {
        let mut game = face_to_face(rows);
        game.add(MonsterKind::Imp, 7, 4, Side::Left);
        game.monsters[0].age = 2 * CHASER_REACTION - 1;
        game.idle(60);
        game.heroes.iter().position(|hero| hero.stats.lives < 3).unwrap()
    };
    assert_ne!(victim("....S.....T....."), victim("....T.....S....."));
}

#[test]
fn shots_pass_through_a_partner() {
    let mut game = face_to_face("....S..T........");
    assert!(!game.run_both([FIRE_BUTTON.into(); 2], 60).has(Sound::Death));
}

#[test]
fn the_game_goes_on_until_both_are_out_and_a_partner_rejoins_at_the_next_level() {
    let mut setup = Setup::new(1, &Mode::COOP, 2);
    setup.stats[0].lives = 0;
    setup.stats[1].lives = 1;
    let world = World::start(&Level::parse(&text(ROAD)).unwrap(), &setup).unwrap();
    let mut game = Game::new(world, 1);
    assert_eq!(game.stats(Seat::FIRST).lives, 1);
    for (index, outcome) in [(0, None), (1, Some(Outcome::GameOver))] {
        game.kill_hero(index, CauseOfDeath::TimeUp, &mut Events::ignored());
        game.idle(2 * DEATH_SCENE);
        assert_eq!((game.heroes[index].life, game.outcome()), (Life::Out, outcome));
    }
}

#[test]
fn without_a_start_of_its_own_the_second_hero_stands_beside_the_first() {
    let game = arena_for(ROAD, 1, COOP);
    assert_eq!(game.hero_centre() - game.heroes[1].centre(), Point::new(TILE, 0));
}

#[test]
fn four_players_start_apart_and_differ_in_outline() {
    let game = arena_for("....S........... ################", 1, 4);
    let mut places = Vec::from_iter(game.heroes.iter().map(|hero| hero.centre().x / TILE));
    places.sort();
    assert_eq!(places, [2, 3, 4, 5]);
    let outline = |seat| {
        let sprite = game.show.sprites.hero(seat, HeroFrame::Stand, Side::Right);
        Vec::from_iter(sprite.size().points().filter(|&at| sprite.get(at).is_some()))
    };
    let outlines = Vec::from_iter(Seat::all(4).map(outline));
    assert!((0..4).all(|seat| !outlines[..seat].contains(&outlines[seat])));
    assert_eq!(picture(&game, View::new(View::STANDARD)).labels().len(), 4);
}

#[test]
fn each_partner_brings_more_monsters_sooner_and_a_tougher_boss() {
    let health = |seats| start(built_in(104), 1, seats).boss.unwrap().hits_left;
    for seats in 1..4 {
        let fewer = start(built_in(5), 1, seats);
        let more = start(built_in(5), 1, seats + 1);
        assert!(more.foes_left() > fewer.foes_left());
        assert!(more.pacing.crowd > fewer.pacing.crowd);
        assert!(more.pacing.interval < fewer.pacing.interval);
        assert!(health(seats + 1) > health(seats));
    }
}

#[test]
fn last_hits_on_a_boss_that_land_together_all_pay() {
    let mut game = start(built_in(104), 1, 4);
    let boss = game.boss.as_mut().unwrap();
    boss.enter(BossState::Rest);
    boss.hits_left = 1;
    let target = boss.body.centre();
    for mut hero in game.heroes.clone() {
        hero.runner.body.shift(target - hero.centre());
        game.shots.extend(hero.shots());
    }
    game.idle(1);
    assert!(game.heroes.iter().all(|hero| hero.stats.score == BOSS_HIT_POINTS));
}

#[test]
fn a_better_bot_outscores_a_worse_one_and_dies_less_in_either_seat() {
    for skills in
        [[Skill::Hard, Skill::Easy], [Skill::Hard, Skill::Normal], [Skill::Normal, Skill::Easy]]
    {
        let (mut points, mut deaths) = ([0; 2], [0; 2]);
        for (number, level) in CARTRIDGE.levels.iter().enumerate() {
            let mut game = start(level.text, 1, COOP);
            for hero in &mut game.heroes {
                hero.stats.endless_lives = true;
            }
            let rank = |seat: usize| (seat + number) % 2;
            let mut bots =
                [0, 1].map(|seat| Autopilot::bot(&game, Seat::new(seat), skills[rank(seat)]));
            while game.phase == Phase::Playing {
                let pads = [bots[0].pad(&game), bots[1].pad(&game)];
                game.rules.tick(&pads, &mut Events::ignored());
                for (seat, hero) in game.heroes.iter().enumerate() {
                    deaths[rank(seat)] += u32::from(hero.life == Life::Dying { left: DEATH_SCENE });
                }
                assert!(game.age < 30_000, "level {}", number + 1);
            }
            for seat in 0..2 {
                points[rank(seat)] += game.heroes[seat].stats.score;
            }
        }
        assert!(points[0] > points[1] && deaths[0] < deaths[1], "{skills:?} {points:?} {deaths:?}");
    }
}

#[test]
fn a_bot_takes_over_a_seat_in_any_state() {
    for life in [Life::Alive, Life::Dying { left: 30 }, Life::Out] {
        let mut game = start(built_in(1), 1, COOP);
        game.run_both([Buttons::NONE, Buttons::from(JUMP_BUTTON) | Button::Right], 20);
        game.heroes[1].life = life;
        let mut bot = Autopilot::bot(&game, Seat::new(1), Skill::Normal);
        for _ in 0..1000 {
            game.tick(&[Pad::default(), bot.pad(&game)], &mut Cues::default());
        }
        assert_eq!(game.heroes[1].stats.score > 0, life != Life::Out);
    }
}

#[test]
fn a_quarter_of_a_screen_shows_nearly_as_much_as_a_whole_one() {
    let quarter = View { split: true, ..View::new(Size::new(39, 22)) };
    assert_eq!(picture(&arena(ROAD), quarter).size(), Size::new(78, 44));
}

/// What a bot did in some levels, beside a plain one.
#[derive(Debug, Default)]
struct Habits {
    /// Of each hundred ticks in play.
    near_monsters: u32,
    /// Of each hundred ticks in play.
    in_the_air: u32,
    /// Of each hundred tokens.
    tokens: u32,
    /// Of each hundred shots.
    shots: u32,
}

fn habits(style: BotStyle) -> Habits {
    let mut sums = Habits::default();
    let [mut ticks, mut all_tokens, mut all_shots] = [0; 3];
    for (number, level) in CARTRIDGE.levels.iter().enumerate().filter(|(number, _)| number % 2 == 0)
    {
        let mut game = start(level.text, 1, COOP);
        for hero in &mut game.heroes {
            hero.stats.endless_lives = true;
        }
        let own = number / 2 % 2;
        let mut bots = [0, 1].map(|seat| Autopilot::bot(&game, Seat::new(seat), Skill::Hard));
        bots[own].take_style(style);
        while game.phase == Phase::Playing {
            let pads = [bots[0].pad(&game), bots[1].pad(&game)];
            game.rules.tick(&pads, &mut Events::ignored());
            assert!(game.age < 30_000, "{style:?} on level {}", number + 1);
            for (seat, hero) in game.heroes.iter().enumerate() {
                let has_taken_token = u32::from(hero.chain.time_left == hero.chain.window());
                let has_fired = u32::from(hero.reload == hero.reload_time());
                all_tokens += has_taken_token;
                all_shots += has_fired;
                if seat == own {
                    let is_near =
                        |foe: Rect| game.maze.is_within(3 * TILE, hero.centre(), foe.centre());
                    sums.near_monsters += u32::from(game.foe_areas().any(is_near));
                    sums.in_the_air += u32::from(!hero.runner.is_supported());
                    sums.tokens += has_taken_token;
                    sums.shots += has_fired;
                }
            }
            ticks += 1;
        }
    }
    Habits {
        near_monsters: 100 * sums.near_monsters / ticks,
        in_the_air: 100 * sums.in_the_air / ticks,
        tokens: 100 * sums.tokens / all_tokens,
        shots: 100 * sums.shots / all_shots,
    }
}

#[test]
fn each_style_of_bot_leads_the_others_in_its_own_habit() {
    let all = BotStyle::ALL.map(habits);
    println!("{all:#?}");
    let leads = |style: BotStyle, measure: fn(&Habits) -> i32| {
        let own = measure(&all[style as usize]);
        all.iter().filter(|other| measure(other) + 3 > own).count() == 1
    };
    assert!(leads(BotStyle::Hunter, |habits| habits.shots as i32 - habits.tokens as i32));
    assert!(leads(BotStyle::Coward, |habits| -(habits.near_monsters as i32)));
    assert!(leads(BotStyle::Glutton, |habits| habits.tokens as i32 - habits.shots as i32));
    assert!(leads(BotStyle::Daredevil, |habits| habits.in_the_air as i32));
}
