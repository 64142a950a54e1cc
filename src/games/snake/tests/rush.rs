//! The rush.

use super::*;
use crate::games::snake::level::{HALVES, PieceKind, course_count, course_pieces};
use crate::run::RunSpec;

fn rush(seed: u64) -> Harness {
    Harness::in_mode(CARTRIDGE.levels_of(&RUSH)[0].text, &RUSH, 1, seed)
}

#[test]
fn it_lasts_five_minutes_however_often_the_snake_crashes_and_has_its_own_board() {
    let spec = RunSpec::new(&CARTRIDGE, 0, 1).in_mode(&RUSH);
    assert_eq!((spec.board_name().as_str(), spec.is_ranked()), ("rush", true));
    let mut world = rush(0).world;
    let mut ticks = 0;
    while !world.is_decided() {
        let way = Heading::ALL[ticks as usize / 100 % 4];
        world.tick(&[press(way)], &mut Events::ignored());
        ticks += 1;
    }
    assert!((RUSH_TIME..RUSH_TIME + ENDING + RESTART_WAIT + 5).contains(&ticks), "{ticks}");
    assert_eq!(world.players[0].stats.lives, 3);
}

#[test]
fn every_course_keeps_to_its_half_and_has_no_fruit_in_a_dead_end() {
    for (course, half) in (0..course_count()).flat_map(|course| [(course, 0), (course, 1)]) {
        let pieces = course_pieces(course, half);
        let is_rock = |at: Point| {
            pieces.iter().any(|piece| piece.kind == PieceKind::Boulder && piece.area.contains(at))
        };
        let open_beside = |at: Point| {
            let beside = Point::DIRECTIONS.into_iter().map(move |step| at + step);
            beside.filter(|&to| FULL_BOARD.index(to).is_some() && !is_rock(to))
        };
        let reached = FloodFill::new(FULL_BOARD, [Point::ZERO], open_beside);
        assert!(pieces.iter().any(|piece| piece.kind == PieceKind::Fruit));
        for piece in &pieces {
            assert_eq!(HALVES[half].overlap(piece.area), Some(piece.area), "{course}");
            let is_served = |at| reached.contains(at) && open_beside(at).count() >= 2;
            assert!(piece.kind != PieceKind::Fruit || piece.area.points().all(is_served));
        }
    }
}

#[test]
fn a_bare_half_pays_for_length_adds_speed_and_refills_only_once_the_head_has_crossed_over() {
    let mut game = rush(0);
    let fruit_on_left = |game: &Harness| {
        game.world.fruit.iter().filter(|fruit| HALVES[0].contains(fruit.corner)).count()
    };
    let speed = game.world.speed();
    game.world.fruit.retain(|fruit| !HALVES[0].contains(fruit.corner));
    game.lay(Seat::FIRST, (10, 19), Right, 12);
    game.steps(11);
    assert_eq!(game.player().stats.score, 12 * RUSH_POINTS_A_SEGMENT);
    assert_eq!((game.world.speed(), fruit_on_left(&game)), (speed + SPEED_A_GEAR, 0));
    game.steps(6);
    assert!(fruit_on_left(&game) > 0);
}

#[test]
fn a_crash_costs_half_the_length_and_some_speed() {
    let mut game = rush(0);
    game.world.rush.as_mut().unwrap().gears = GEARS_A_CRASH + 1;
    game.lay(Seat::FIRST, (30, 1), Right, 40);
    game.crash();
    assert_eq!(game.snake().full_length(), 20);
    assert_eq!(game.world.speed(), game.world.layout.speed + SPEED_A_GEAR);
}

#[test]
fn good_play_meets_every_course_and_world_and_nothing_appears_on_the_snake() {
    let mut game = rush(1);
    let mut grounds = Vec::new();
    game.autoplay(RUSH_TIME + MINUTE, |Harness { world, .. }, _| {
        grounds.push(world.layout.ground);
        if world.phase == Phase::Playing {
            for segment in world.players[0].snake.body() {
                assert!(!world.is_boulder(segment.at));
                assert!(world.item_areas().all(|area| !area.contains(segment.at)));
            }
        }
    });
    grounds.dedup();
    let cleared = game.world.rush.as_ref().unwrap().cleared as usize;
    assert!(cleared > 2 * course_count() && grounds.len() >= 5, "{cleared}");
    assert_eq!(game.outcome(), Some(Outcome::Cleared));
}

#[test]
fn a_board_with_no_room_for_courses_grows_its_own_fruit_and_ignores_its_quota() {
    let mut game = Harness::in_mode(CARTRIDGE.starter, &RUSH, 1, 0);
    game.autoplay(MINUTE, |_, _| {});
    assert!(game.player().eaten > 10 && game.outcome().is_none());
}
