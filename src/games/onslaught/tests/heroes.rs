//! Running, jumping, shooting and the camera.

use super::*;

/// The hero's height above the start in each tick after a press of jump.
fn jump_heights(game: &mut TestGame, ticks: Ticks) -> Vec<i32> {
    let floor = game.hero_centre().y;
    let height = |tick| {
        game.run(if tick == 0 { JUMP_BUTTON.into() } else { Buttons::NONE }, 1);
        floor - game.hero_centre().y
    };
    (0..ticks).map(height).collect()
}

/// Holds Right as a terminal without releases does after one tap.
fn guess_right(game: &mut TestGame, ticks: Ticks) {
    let right = Buttons::from(Button::Right);
    for tick in 0..ticks {
        let pressed = if tick == 0 { right } else { Buttons::NONE };
        let pad = Pad { held: right, pressed, guessed: right, ..Pad::default() };
        game.tick(&[pad, Pad::default()], &mut Cues::default());
    }
}

#[test]
fn a_hero_runs_five_and_a_half_widths_a_second_either_way() {
    for (button, sign) in [(Button::Right, 1), (Button::Left, -1)] {
        let mut game = arena(ROAD);
        let from = game.hero_centre().x;
        game.run(button, 100);
        assert_eq!((game.hero_centre().x - from) * sign, 87);
    }
}

#[test]
fn a_jump_clears_two_tiles_and_hovers_at_the_top() {
    let heights = jump_heights(&mut arena(&format!("................ {ROAD}")), 60);
    assert_eq!(heights.iter().max(), Some(&18));
    assert!(heights.iter().filter(|&&height| height == 18).count() > HOVER as usize);
    assert_eq!(heights.last(), Some(&0));
}

#[test]
fn a_spring_throws_a_hero_five_tiles_high() {
    let sky = ".......... ".repeat(4);
    let heights = jump_heights(&mut arena(&format!("{sky} ..S....... ##^#######")), 60);
    assert_eq!(heights.iter().max().unwrap() / TILE, 5);
}

#[test]
fn a_ledge_is_solid_from_below_and_a_clipped_corner_is_slipped() {
    let mut game = arena("..=....... .......... ..S....... ##########");
    assert_eq!(jump_heights(&mut game, 60).into_iter().max(), Some(13));
    game.run(Button::Right, 6);
    assert_eq!(jump_heights(&mut game, 60).into_iter().max(), Some(18));
}

#[test]
fn a_jump_pressed_just_early_or_just_late_still_happens() {
    let mut game = arena(ROAD);
    let flight = jump_heights(&mut game.clone(), 60).iter().filter(|&&up| up > 0).count() as u32;
    game.run(JUMP_BUTTON, flight - 3);
    assert!(game.run(JUMP_BUTTON, 8).has(Sound::Jump));

    for (late, jumps) in [(2, true), (LEDGE_GRACE + 1, false)] {
        let mut game = arena("..S....... ###.......");
        while game.heroes[0].runner.grounded {
            game.run(Button::Right, 1);
        }
        game.idle(late);
        assert_eq!(game.run(JUMP_BUTTON, 2).has(Sound::Jump), jumps);
    }
}

#[test]
fn a_runner_drops_into_a_gap_of_one_tile() {
    let mut game = arena("..S....... ====.=====");
    let from = game.hero_centre().y;
    game.run(Button::Right, 40);
    assert!(game.hero_centre().y > from + TILE);
}

#[test]
fn belts_carry_heroes_and_tokens() {
    let mut game = arena("..S............. >>>>>>>><<<<<<<<");
    game.add_token(14, 4);
    let hero = game.hero_centre().x;
    let token = game.tokens[0].body.area.x;
    game.idle(32);
    assert_eq!(game.hero_centre().x - hero, 11);
    assert!(game.tokens[0].body.area.x < token - 8);
}

#[test]
fn a_guessed_run_stops_at_a_ledge_until_the_key_is_struck_again() {
    let mut game = arena("..S....... #####.....");
    let floor = game.hero_centre().y;
    guess_right(&mut game, 80);
    assert_eq!(game.hero_centre().y, floor);
    guess_right(&mut game, 20);
    assert!(game.hero_centre().y > floor);
}

#[test]
fn a_guessed_run_stops_short_of_a_monster() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Mouse, 8, 4, Side::Left);
    game.monsters[0].flinch = 200;
    guess_right(&mut game, 100);
    assert_eq!(
        game.monsters[0].body.centre().x - game.hero_centre().x,
        CAUTION_GAP + ACTOR_SIZE.w / 2
    );
}

#[test]
fn the_gun_fires_four_level_shots_a_second_at_twice_running_speed() {
    let mut game = arena(ROAD);
    assert_eq!(count(game.clone().run(FIRE_BUTTON, 150), Sound::Shot), 13);
    game.run(FIRE_BUTTON, 1);
    let from = game.shots[0].body.centre();
    game.idle(16);
    assert_eq!(game.shots[0].body.centre() - from, Point::new(2 * RUN_SPEED * 16 / SUBPIXELS, 0));
}

#[test]
fn a_tap_of_fire_during_the_reload_is_not_lost() {
    let mut game = arena(ROAD);
    game.run(FIRE_BUTTON, 3);
    game.run(FIRE_BUTTON, 1);
    assert_eq!(count(game.idle(50), Sound::Shot), 1);
}

#[test]
fn a_crate_breaks_at_the_eighth_hit_from_either_side() {
    for (rows, turn) in
        [("..S.%..... ##########", Button::Right), ("%.S....... ##########", Button::Left)]
    {
        let mut game = arena(rows);
        game.run(turn, 1);
        assert!(!game.run(FIRE_BUTTON, 7 * RELOAD).has(Sound::Crumble));
        assert!(game.run(FIRE_BUTTON, RELOAD).has(Sound::Crumble));
        let from = game.hero_centre().x;
        game.run(turn, 32);
        assert_eq!((game.hero_centre().x - from).abs(), 28);
    }
}

#[test]
fn running_and_falling_wrap_while_the_camera_stays_continuous() {
    let mut game = start(built_in(2), 1, SOLO);
    game.pacing.crowd = 0;
    let origin = |game: &TestGame| game.show.cameras[0].origin(View::STANDARD, Look::Blocks);
    let from = game.hero_centre();
    for _ in 0..900 {
        let before = origin(&game);
        game.run(Button::Right, 1);
        let step = origin(&game) - before;
        assert!((0..=2).contains(&step.x) && step.y.abs() <= 4, "{step:?}");
        let on_screen = game.hero_centre() - origin(&game);
        assert!(View::STANDARD.index(on_screen).is_some());
    }
    let travelled = game.hero_centre() - from;
    let size = game.maze.size_in_pixels();
    assert!(travelled.x > size.w && travelled.y > size.h, "{travelled:?}");
}

#[test]
fn shots_and_monsters_reach_across_the_seam() {
    let mut game = arena("..............S. ################");
    game.add(MonsterKind::Mouse, 1, 4, Side::Left);
    assert!(game.clone().run(FIRE_BUTTON, 20).has(Sound::Pop));
    assert!(game.idle(100).has(Sound::Death));
}

#[test]
fn a_wall_across_the_seam_stops_a_hero() {
    let mut game = arena("#.......S. ##########");
    game.run(Button::Right, 50);
    let area = game.heroes[0].runner.body.area;
    assert_eq!(area.x + area.w, game.maze.size_in_pixels().w);
}

#[test]
fn the_camera_looks_down_in_a_fall_and_hardly_moves_in_a_jump() {
    let height = |game: &TestGame| game.show.cameras[0].origin(View::STANDARD, Look::Blocks).y;
    let mut game = arena(ROAD);
    let rest = height(&game);
    for _ in 0..80 {
        game.run(if game.age == 0 { JUMP_BUTTON.into() } else { Buttons::NONE }, 1);
        assert!((rest - 6..=rest).contains(&height(&game)));
    }
    let mut game = arena("..S....... ..........");
    game.idle(40);
    assert!(game.hero_centre().y - height(&game) < View::STANDARD.h / 3);
}

#[test]
fn every_copy_of_the_maze_has_the_same_tiles_however_far_away() {
    let maze = &arena("..S.%.^...= #####.###~#").maze.clone();
    for (square, copies) in
        maze.size_in_tiles().points().zip([-1_000_000, -1, 1, 1_000_000].repeat(99))
    {
        let far = square + Point::new(maze.size_in_tiles().w, maze.size_in_tiles().h) * copies;
        assert_eq!(maze.index(far), (square.y * maze.size_in_tiles().w + square.x) as usize);
    }
}
