//! What a player may count on in any level.

use super::*;
use crate::games::onslaught::rules::chain::Chain;
use std::collections::VecDeque;

/// Generators on both sides, a vent and a boss: as hostile a start as a level can have.
const AMBUSH: &str = "game: onslaught\nformat: 1\nmonsters: dalek 9, bat 9\nboss: cheese\npace: 150
    interval: 1\ncrowd: 30\n..........\n..........\n..........\n..........\n..........
    ....K.....\n...2S2....\n...1!1....\n##########\n##########";

#[test]
fn a_player_who_does_nothing_is_safe_for_eight_seconds_on_any_level_and_seed() {
    for text in CARTRIDGE.levels.iter().map(|level| level.text).chain([AMBUSH]) {
        let level = Level::parse(text).unwrap();
        for seed in 0..40 {
            let mut world = World::start(&level, &Setup::new(seed, &Mode::COOP, 2)).unwrap();
            (0..8 * TICKS_PER_SECOND)
                .for_each(|_| world.tick(&[Pad::default(); 2], &mut Events::ignored()));
            assert!(world.heroes.iter().all(|hero| hero.stats.lives == 3), "{}", level.name());
        }
    }
    assert!(start(AMBUSH, 1, SOLO).idle(OPENING_SHIELD + 50).has(Sound::Death));
}

#[test]
fn the_second_key_leaves_three_seconds_of_the_opening_shield() {
    let mut game = start(AMBUSH, 1, SOLO);
    game.run(FIRE_BUTTON, 1);
    assert_eq!(game.heroes[0].shield_left, OPENING_SHIELD - 1);
    game.run(FIRE_BUTTON, 1);
    assert_eq!(game.heroes[0].shield_left, SHIELD);
}

#[test]
fn a_monster_that_kills_was_in_view_or_marked_half_a_second_before() {
    const NOTICE: usize = 25;
    let mut deaths = 0;
    for (seed, level) in (0..).zip(CARTRIDGE.levels) {
        let mut game = start(level.text, seed, SOLO);
        let mut rng = Rng::new(seed);
        let mut pad = Pad::default();
        game.heroes[0].stats.endless_lives = true;
        let mut past = VecDeque::new();
        for _ in 0..2000 {
            past.push_back(game.clone());
            let then = if past.len() > NOTICE { past.pop_front() } else { None };
            pad = mashed(pad, &mut rng);
            game.tick(&[pad], &mut Cues::default());
            let hero = game.heroes[0];
            let killer =
                game.monsters.iter().find(|monster| monster.hurts(&hero.runner.body, &game.maze));
            let (Some(killer), Some(then), Life::Dying { left: DEATH_SCENE }) =
                (killer, then, hero.life)
            else {
                continue;
            };
            let elapsed = game.age - then.age;
            let same = |monster: &&Monster| {
                monster.kind == killer.kind && monster.age + elapsed == killer.age
            };
            let place = then.monsters.iter().find(same).unwrap().body.centre();
            for width in [80, 39] {
                let view = View { split: width < 80, ..View::new(Size::new(width, 46)) };
                assert!(is_shown(&then, place, view), "level {}, tick {}", seed + 1, game.age);
            }
            deaths += 1;
        }
    }
    assert!(deaths > 60, "{deaths}");
}

/// Whether `place` is in view, or has a red arrowhead at the nearest edge.
fn is_shown(game: &TestGame, place: Point, view: View) -> bool {
    let frame = picture(game, view);
    let Rect { x, y, w, h } = frame.window();
    let at = frame.window().centre() + game.maze.shortest_offset(frame.window().centre(), place);
    let edge = Point::new(at.x.clamp(x, x + w - 1), at.y.clamp(y, y + h - 3));
    Rect::new(x - 1, y - 1, w + 2, h + 2).contains(at)
        || frame.get(edge) == Some(COLORS.danger.actor())
}

#[test]
fn nothing_pays_for_ever() {
    // Doors, springs, thin ice and a wall to shoot at, with no monster let out.
    let rows =
        "#.S.A..~~..A...# ###^##----###^## ................ ................ ################";
    let mut game = arena(rows);
    let mut rng = Rng::new(1);
    let mut pad = Pad::default();
    for _ in 0..4000 {
        pad = mashed(pad, &mut rng);
        game.tick(&[pad], &mut Cues::default());
    }
    assert_eq!(game.heroes[0].stats.score, 0);

    // A hero who cannot be hurt gets no more than the level holds, however long he stays.
    for level in CARTRIDGE.levels {
        let mut game = start(level.text, 1, SOLO);
        let shed =
            game.boss.map_or(0, |boss| boss.hits_left / BOSS_HITS_PER_TOKEN + BOSS_TOKENS as u8);
        let things =
            (game.foes_left() + game.pickups.len() + game.tokens.len()) as u32 + u32::from(shed);
        let chain: u32 = (0..things).scan(Chain::default(), |chain, _| Some(chain.extend())).sum();
        let boss = game.boss.map_or(0, |boss| u32::from(boss.hits_left) * BOSS_HIT_POINTS);
        let paying_foes = |game: &TestGame| {
            game.foes_left() - game.monsters.iter().filter(|monster| monster.is_revived).count()
        };
        let mut foes = paying_foes(&game);
        while game.age < 6000 && game.phase == Phase::Playing {
            game.heroes[0].shield_left = SHIELD;
            game.clock = game.pacing.time;
            pad = mashed(pad, &mut rng);
            game.rules.tick(&[pad], &mut Events::ignored());
            assert!(paying_foes(&game) <= foes);
            foes = paying_foes(&game);
        }
        let most_for_one = MonsterKind::Imp.spec().points + PERFECT_POINTS;
        assert!(game.heroes[0].stats.score <= things * most_for_one + chain + boss);
    }
}
