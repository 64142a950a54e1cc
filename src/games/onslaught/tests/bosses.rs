//! The five bosses, in their own levels.

use super::*;
use crate::games::onslaught::rules::boss::BossState;
use crate::games::onslaught::rules::loot::TokenState;

fn fights() -> impl Iterator<Item = TestGame> {
    CARTRIDGE.levels.chunks(10).map(|world| start(world[9].text, 1, SOLO))
}

/// Fires one shot into the boss, towards `heading`, and says whether it hurt.
fn hurts(game: &TestGame, heading: Side) -> bool {
    let mut game = game.clone();
    let boss = game.boss.unwrap();
    let mut gunner = game.heroes[0];
    gunner.runner.facing = heading;
    gunner.runner.body.shift(boss.body.centre() - gunner.centre());
    game.shots.extend(gunner.shots());
    game.hit_boss(&mut Events::ignored());
    game.boss.unwrap().hits_left < boss.hits_left
}

fn wait_for(game: &mut TestGame, state: BossState) {
    while game.boss.unwrap().state != state {
        game.heroes[0].shield_left = SHIELD;
        game.idle(1);
    }
}

#[test]
fn the_boss_and_its_floor_stay_in_the_standard_view_throughout_the_fight() {
    for mut game in fights() {
        let mut pilot = Autopilot::new(&game, Seat::FIRST);
        while let Some(boss) = game.boss {
            let window = picture(&game, View::new(View::STANDARD)).window();
            assert_eq!(window.w, game.maze.size_in_pixels().w);
            let area = boss.body.area;
            let floor = boss.home.y + 5 * TILE / 2;
            // Only the highest leap takes the camera off the floor.
            let aloft = game.hero_centre().y < boss.home.y - TILE;
            assert!(
                area.y >= window.y && (aloft || floor < window.y + window.h),
                "{:?}",
                boss.kind
            );
            game.tick(&[pilot.pad(&game)], &mut Cues::default());
        }
    }
}

/// Whether all of the boss's sprite is in `window`, and in one piece.
fn is_boss_whole(game: &TestGame, window: Rect) -> bool {
    let boss = game.boss.unwrap();
    let body = boss.body.area;
    let size = game.show.sprites.boss(boss.kind).moving.right[0].size();
    let corner = body.corner() - Point::new((size.w - body.w) / 2, size.h - body.h);
    let in_window = game.maze.size_in_pixels().wrap(corner - window.corner());
    in_window.x + size.w <= window.w && in_window.y + size.h <= window.h
}

/// An arena wraps, so a boss that goes all the way round has to cross the edge of the view.
#[test]
fn in_half_blocks_the_boss_is_whole_in_nearly_every_frame_and_the_hero_in_all() {
    for world in CARTRIDGE.levels.chunks(10) {
        let (mut frames, mut whole_frames) = (0, 0);
        let (mut windups, mut whole_windups) = (0, 0);
        for seed in 1..=3 {
            let mut game = start(world[9].text, seed, SOLO);
            let mut pilot = Autopilot::new(&game, Seat::FIRST);
            while let Some(boss) = game.boss {
                let window = picture(&game, View::new(View::STANDARD)).window();
                let hero = game.maze.shortest_offset(window.centre(), game.hero_centre());
                assert!(!game.heroes[0].is_alive() || hero.x.abs() + TILE <= window.w / 2);
                let is_whole = is_boss_whole(&game, window);
                let is_winding_up = boss.state == BossState::Windup;
                frames += 1;
                whole_frames += u32::from(is_whole);
                windups += u32::from(is_winding_up);
                whole_windups += u32::from(is_whole && is_winding_up);
                game.tick(&[pilot.pad(&game)], &mut Cues::default());
            }
        }
        let shares = format!("{whole_frames} of {frames}, and {whole_windups} of {windups}");
        assert!(whole_frames * 100 >= frames * 94, "{shares}");
        assert!(whole_windups * 100 >= windups * 86, "{shares}");
    }
}

#[test]
fn armour_opens_when_a_boss_rests_and_the_car_has_none_behind() {
    for mut game in fights() {
        assert!(!hurts(&game, Side::Left));
        wait_for(&mut game, BossState::Attack);
        let boss = game.boss.unwrap();
        let expected = match boss.kind {
            BossKind::BigCheese => [false, true],
            BossKind::Foreman => [false, false],
            BossKind::QueenJelly | BossKind::SnowFlea | BossKind::ImpKing => [true, true],
        };
        assert_eq!([boss.facing.opposite(), boss.facing].map(|side| hurts(&game, side)), expected);
        wait_for(&mut game, BossState::Rest);
        assert!(Side::BOTH.into_iter().all(|side| hurts(&game, side)));
    }
}

#[test]
fn an_angry_boss_throws_more() {
    for game in fights() {
        let thrown = |hits_left| {
            let mut game = game.clone();
            game.heroes[0].shield_left = Ticks::MAX;
            game.boss.as_mut().unwrap().hits_left = hits_left;
            let new = |_| {
                game.idle(1);
                game.missiles.iter().filter(|missile| missile.age == 1).count()
            };
            (0..1000).map(new).sum::<usize>()
        };
        assert!(thrown(1) > thrown(game.boss.unwrap().hits_left));
    }
}

#[test]
fn no_boss_is_beaten_by_standing_still_and_firing() {
    for mut game in fights() {
        let kind = game.boss.unwrap().kind;
        game.run(FIRE_BUTTON, 60 * TICKS_PER_SECOND);
        assert_eq!(game.outcome(), Some(Outcome::GameOver), "{kind:?}");
    }
}

#[test]
fn a_beaten_boss_takes_its_followers_along_and_leaves_a_shower_of_tokens() {
    let text = built_in(104).replace("time:", "monsters: mouse 9\ntime:").replace("..S.", "1.S.");
    let mut game = start(&text, 1, SOLO);
    wait_for(&mut game, BossState::Rest);
    assert!(!game.monsters.is_empty());
    game.boss.as_mut().unwrap().hits_left = 0;
    assert!(game.idle(BOSS_DIES + 1).has(Sound::Explosion));
    assert_eq!(
        (game.foes_left(), game.tokens.len() as u32 + game.tokens_gone),
        (0, BOSS_TOKENS as u32)
    );
}

#[test]
fn a_boss_sheds_tokens_as_it_is_hit_and_heals_when_one_bursts() {
    let mut game = start(built_in(104), 1, SOLO);
    wait_for(&mut game, BossState::Rest);
    let mut gunner = game.heroes[0];
    gunner.runner.body.shift(game.boss.unwrap().body.centre() - gunner.centre());
    for hits in 1..=2 * BOSS_HITS_PER_TOKEN {
        game.shots.extend(gunner.shots());
        game.hit_boss(&mut Events::ignored());
        assert_eq!(game.tokens.len(), usize::from(hits / BOSS_HITS_PER_TOKEN));
    }
    let score = game.heroes[0].stats.score;
    game.tokens[0].state = TokenState::Dropped { left: 1 };
    game.move_tokens(&mut Events::ignored());
    let boss = game.boss.unwrap();
    assert_eq!(boss.health - boss.hits_left, BOSS_HITS_PER_TOKEN);
    game.shots.extend(gunner.shots());
    game.hit_boss(&mut Events::ignored());
    assert_eq!(game.heroes[0].stats.score, score);
}

#[test]
fn no_boss_is_beaten_by_holding_any_keys_or_by_striking_them_at_random() {
    for (number, fight) in (1..).zip(fights()) {
        let lose = |mut pad_after: Box<dyn FnMut(Pad) -> Pad>| {
            let mut world = fight.rules.clone();
            let mut pad = Pad::default();
            while world.outcome().is_none() {
                pad = pad_after(pad);
                world.tick(&[pad], &mut Events::ignored());
            }
            assert_eq!(world.outcome(), Some(Outcome::GameOver), "boss {number}");
        };
        for held in [Button::Down, Button::Left, Button::Right] {
            lose(Box::new(move |pad| pad.then(Buttons::from(held) | FIRE_BUTTON)));
        }
        for seed in 0..8 {
            let mut rng = Rng::new(seed);
            lose(Box::new(move |pad| mashed(pad, &mut rng)));
        }
    }
}

#[test]
fn no_boss_is_beaten_by_walking_to_some_spot_and_firing_from_there() {
    for (number, fight) in (1..).zip(fights()) {
        for (direction, steps) in [Button::Left, Button::Right]
            .into_iter()
            .flat_map(|direction| (0..10).map(move |steps| (direction, steps)))
        {
            let mut world = fight.rules.clone();
            let mut pad = Pad::default();
            while world.outcome().is_none() {
                let run = (world.age < 9 * steps).then_some(direction);
                pad = pad.then(Buttons::from_iter(run) | FIRE_BUTTON);
                world.tick(&[pad], &mut Events::ignored());
            }
            assert!(!world.is_won(), "boss {number}, {steps} steps {direction:?}");
        }
    }
}

#[test]
fn a_death_heals_the_boss_unless_lives_are_endless() {
    for (endless_lives, hits_left) in [(false, 10), (true, 1)] {
        let mut game = start(built_in(104), 1, SOLO);
        game.boss.as_mut().unwrap().hits_left = 1;
        game.heroes[0].stats.endless_lives = endless_lives;
        game.kill_hero(0, CauseOfDeath::Vent, &mut Events::ignored());
        assert_eq!(game.boss.unwrap().hits_left, hits_left);
    }
}

#[test]
fn a_boss_in_a_level_without_revival_neither_sheds_tokens_nor_heals() {
    let mut game = start(&built_in(104).replace("burst: revive\n", ""), 1, SOLO);
    wait_for(&mut game, BossState::Rest);
    let mut gunner = game.heroes[0];
    gunner.runner.body.shift(game.boss.unwrap().body.centre() - gunner.centre());
    game.shots.extend((0..12).flat_map(|_| gunner.shots()));
    game.hit_boss(&mut Events::ignored());
    game.kill_hero(0, CauseOfDeath::Vent, &mut Events::ignored());
    let boss = game.boss.unwrap();
    assert_eq!((boss.health - boss.hits_left, game.tokens.len()), (12, 0));
}
