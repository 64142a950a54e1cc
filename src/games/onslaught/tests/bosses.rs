//! The five bosses, in their own levels.

use super::*;
use crate::games::onslaught::rules::boss::BossState;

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
    assert_eq!((game.foes_left(), game.tokens.len()), (0, BOSS_TOKENS as usize));
}
