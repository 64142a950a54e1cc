//! Prey and patrols.

use super::*;
use crate::games::snake::level::Spawn;

fn with_mouse(x: i32, y: i32) -> Harness {
    let mut game = Harness::open();
    let spawn = Spawn { species: Species::Mouse, area: Rect::new(x, y, 2, 2), heading: Right };
    game.world.creatures.push(Creature::new(spawn));
    game
}

/// The corners of the first creature, while the snake circles at its start for `steps`.
fn track(game: &mut Harness, steps: usize) -> Vec<(i32, i32)> {
    let mut corners = Vec::new();
    for way in [Right, Down, Left, Up].into_iter().cycle().take(steps) {
        game.turns(&[way]);
        corners.push((game.world.creatures[0].area.x, game.world.creatures[0].area.y));
    }
    corners.dedup();
    corners
}

#[test]
fn a_mouse_runs_from_a_head_but_can_be_caught() {
    let mut game = with_mouse(14, 12);
    let mut furthest = 0;
    game.autoplay(500, |game, _| {
        let mouse = game.world.creatures.first();
        furthest = mouse.map_or(furthest, |mouse| mouse.squares_run.max(furthest));
    });
    assert!(furthest > 5 && game.cues.has(Sound::Alert));
    assert_eq!((game.player().eaten, game.player().stats.score), (1, MOUSE_POINTS));
    assert_eq!(game.snake().full_length(), START_LENGTH + MOUSE_GROWTH);
}

#[test]
fn a_tired_mouse_rests_and_then_runs_again() {
    let mut game = with_mouse(8, 7);
    game.world.creatures[0] =
        Creature { squares_run: PREY_STAMINA, steps_still: 0, ..game.world.creatures[0] };
    assert_eq!(track(&mut game, PREY_REST as usize - 1), [(8, 7)]);
    assert!(track(&mut game, 4).len() > 2);
}

#[test]
fn a_hedgehog_walks_to_and_fro_at_half_the_snakes_speed() {
    let mut game = Harness::with("", &[(20, 10, "#>....#")]);
    let columns = Vec::from_iter(track(&mut game, 16).into_iter().map(|(x, _)| x));
    assert_eq!(columns, [21, 22, 23, 24, 23, 22, 21, 22, 23]);
}

#[test]
fn a_scorpion_goes_round_and_round_its_wall() {
    let mut game = Harness::with("", &[(20, 12, "#"), (20, 10, "C")]);
    let corners = track(&mut game, 48);
    assert_eq!(corners[..12], corners[12..24]);
    assert!([(21, 10), (21, 13), (18, 13), (18, 10)].iter().all(|corner| corners.contains(corner)));
}

#[test]
fn a_mongoose_comes_for_the_snake_but_cannot_hurt_one_that_keeps_clear() {
    let mut game = Harness::with("", &[(30, 18, "M")]);
    let corners = track(&mut game, 300);
    assert!(corners.iter().any(|&(x, y)| x < 10 && y < 9));
    assert_eq!(game.lives(), 3);
}

#[test]
fn running_into_a_patrol_is_a_crash_and_it_is_back_at_its_start_for_the_next_life() {
    let mut game = Harness::with("", &[(20, 4, "<")]);
    game.until(|game| game.lives() == 2);
    assert!(game.snake().head().at.x < 20 && game.world.creatures[0].area.x < 20);
    game.crash();
    assert_eq!(game.world.creatures[0].area.x, 20);
}

#[test]
fn no_creature_steps_onto_a_snake_a_wall_or_the_square_before_a_head() {
    for (seed, text) in (0..).zip(campaign()) {
        let mut game = Harness::new(text, 2, seed);
        let mut steps = 0;
        game.autoplay(1_500, |Harness { world, .. }, _| {
            for creature in world
                .creatures
                .iter()
                .filter(|creature| creature.steps_still == 0 && world.steps > steps)
            {
                assert!(world.layout.board.is_walkable(creature.area));
                let was = creature.heading.opposite().shift(creature.area);
                for Player { snake, .. } in world.playing() {
                    let nose = snake.head().at + snake.head().entered.step();
                    assert!(creature.area.points().all(|at| !snake.covers(at)));
                    assert!(!creature.area.contains(nose) || was.contains(nose));
                }
            }
            steps = world.steps;
        });
    }
}

#[test]
fn after_the_quota_only_the_golden_apple_is_left_and_catching_it_clears_the_level() {
    let mut game = Harness::new(&altered("quota: 3\nprize: yes\nmice: 1", &[]), 1, 0);
    let mut score_before = 0;
    game.autoplay(MINUTE, |game @ Harness { world, .. }, _| {
        if world.is_chasing_prize() {
            assert!(world.fruit.is_empty() && world.phase == Phase::Playing);
            assert!(
                world.creatures.iter().all(|creature| creature.species == Species::GoldenApple)
            );
            score_before = game.player().stats.score;
        }
    });
    assert_eq!((game.outcome(), game.player().eaten), (Some(Outcome::Cleared), 4));
    assert!(score_before > 0 && game.player().stats.score >= score_before + GOLDEN_APPLE_POINTS);
}
