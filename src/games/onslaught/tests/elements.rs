//! Currents, doors, thin ice and vents.

use super::*;
use crate::games::onslaught::rules::hazards::Heat;

const SHAFT: &str = "....~~.... ....~~==.. ....~~.... ....~~.... ..S.~~.... ##########";

fn guessed(button: Button, pressed: bool) -> Pad {
    let held = button.into();
    let pressed = pressed.then_some(button).into_iter().collect();
    Pad { held, pressed, guessed: held, ..Pad::default() }
}

#[test]
fn a_current_lifts_a_hero_who_bobs_at_its_top_and_can_steer_out() {
    let mut game = arena(SHAFT);
    game.run(Button::Right, 20);
    game.idle(60);
    for _ in 0..100 {
        game.idle(1);
        assert!((3 * TILE..5 * TILE).contains(&game.hero_centre().y));
        assert!(game.clone().run(JUMP_BUTTON, JUMP_BUFFER).has(Sound::Jump));
    }
    game.run(Button::Right, 20);
    game.idle(40);
    assert_eq!(game.heroes[0].runner.body.floor(&game.maze), Tile::Ledge);
}

#[test]
fn a_guessed_run_stays_in_a_current_until_the_key_is_struck_again() {
    let mut game = arena(&SHAFT.replace('=', "."));
    game.run(FIRE_BUTTON, 1);
    let mut run = |ticks| {
        for tick in 0..ticks {
            game.tick(&[guessed(Button::Right, tick == 0)], &mut Cues::default());
        }
        game.hero_centre().x / TILE
    };
    assert_eq!(run(45), 5);
    assert!(run(20) > 5);
}

#[test]
fn a_door_leads_to_its_twin_with_a_moment_of_safety_and_the_camera_cuts_to_it() {
    let mut game = arena(
        "..S.A........... ################ ................ ..........A..... ################",
    );
    assert_eq!(count(game.run(Button::Right, 17), Sound::Door), 1);
    assert_eq!(game.hero_centre() / TILE, Point::new(10, 7));
    assert!(game.heroes[0].is_shielded());
    assert!(picture(&game, View::new(View::STANDARD)).window().contains(game.hero_centre()));
    assert!(!game.idle(100).has(Sound::Door) && !game.run(Button::Right, 12).has(Sound::Door));
    assert!(game.run(Button::Left, 14).has(Sound::Door));
    assert_eq!(game.hero_centre() / TILE, Point::new(4, 4));
}

#[test]
fn thin_ice_bears_a_runner_drops_a_stander_and_freezes_again() {
    let mut game = arena(
        "..S............. ##------------## ................ ................ ################",
    );
    let height = game.hero_centre().y;
    let square = Point::new(2, 5);
    let mut runner = game.clone();
    runner.run(Button::Right, 110);
    assert_eq!(runner.hero_centre().y, height);
    assert!(game.idle(ICE_HOLDS + 40).has(Sound::Crumble) && game.hero_centre().y > height + TILE);
    assert_eq!(game.maze.tile(square), Tile::Open);
    game.idle(ICE_GONE);
    assert_eq!(game.maze.tile(square), Tile::Ice);
}

#[test]
fn a_vent_sputters_harmlessly_before_it_burns_and_a_guessed_run_waits_for_it() {
    let mut game = arena("..S...!......... ################");
    let heat = |game: &TestGame| game.vents[0].heat(game.age);
    while heat(&game) != Heat::Sputtering || game.age < VENT_COLD {
        game.idle(1);
    }
    let mut patient = game.clone();
    for _ in 0..VENT_SPUTTERS + VENT_BURNS - 2 {
        patient.tick(&[guessed(Button::Right, false)], &mut Cues::default());
    }
    assert!(patient.heroes[0].is_alive() && (3..6).contains(&(patient.hero_centre().x / TILE)));
    assert!(!game.run(Button::Right, 37).has(Sound::Death) && game.hero_centre().x / TILE == 6);
    assert!(game.idle(4).has(Sound::Death));
}
