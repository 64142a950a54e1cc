//! Walking, doors, secrets, teleports and the exit.

use super::*;

const HALL: &str = ">........................";

#[test]
fn a_walk_gathers_speed_and_glides_to_a_stop() {
    let mut game = corridor(HALL);
    let mut speed_after = |held: Buttons, ticks| {
        hold(&mut game, held, ticks);
        game.rules.players[0].velocity.x
    };
    assert!(speed_after(Button::Up.into(), 1) < WALK_SPEED / 2);
    assert!(speed_after(Button::Up.into(), 20) > WALK_SPEED * 9 / 10);
    assert!(speed_after(Buttons::NONE, 1) > WALK_SPEED / 2);
    assert_eq!(speed_after(Buttons::NONE, 25), Fixed::ZERO);
}

#[test]
fn a_held_turn_speeds_up_and_one_key_turns_about() {
    let mut game = corridor(HALL);
    let mut turned = |key: Button, ticks| {
        let before = game.rules.players[0].angle.0;
        hold(&mut game, key, ticks);
        game.rules.players[0].angle.0 - before
    };
    assert!(turned(Button::Right, 40) > 5 * turned(Button::Right, 10));
    assert_eq!(turned(TURN_ABOUT, 30), Angle::CIRCLE / 2);
}

#[test]
fn a_lever_opens_the_gates_of_its_colour_for_good_and_the_amber_one_false_walls_too() {
    let mut game = maze(r"###\### /<=.|.X ###_### ###$### #######");
    let gaps = |game: &Raybox| Vec::from_iter(game.rules.maze.doors.iter().map(|door| door.gap));
    hold(&mut game, TURN_ABOUT, 20);
    assert!(hold(&mut game, Button::Up, 20).has(Sound::Locked));
    assert_eq!(gaps(&game), [Fixed::ZERO; 3]);
    hold(&mut game, TURN_ABOUT, 20);
    assert!(hold(&mut game, Button::Up, 20).has(Sound::Key));
    wait(&mut game, 2 * DOOR_WAIT);
    assert_eq!(gaps(&game), [Fixed::ONE, Fixed::ZERO, Fixed::ONE]);
}

#[test]
fn a_pool_burns_and_a_guessed_walk_stops_at_its_edge() {
    let health = |guessed: Buttons| {
        let mut game = hall(">.000.");
        let pad = Pad { guessed, ..Pad::default().then(Button::Up) };
        for _ in 0..90 {
            game.tick(&[pad], &mut Cues::default());
        }
        game.rules.players[0].health
    };
    assert!(health(Buttons::NONE) < FULL_HEALTH && health(Button::Up.into()) == FULL_HEALTH);
}

#[test]
fn running_is_a_toggle_that_speeds_walking_and_held_turns_but_not_taps_or_the_mouse() {
    struct Distances {
        walked: Fixed,
        held_turn: i32,
        tap: i32,
        mouse: i32,
    }
    let measure = |running: bool| {
        let mut game = corridor(HALL);
        hold(&mut game, TOGGLE_RUN, if running { 5 } else { 0 });
        hold(&mut game, Button::Up, 100);
        let turned = |pad: Pad, ticks| {
            let mut game = game.clone();
            for _ in 0..ticks {
                game.tick(&[pad; 2], &mut Cues::default());
            }
            game.rules.players[0].angle.0 - Angle::QUARTER.0
        };
        let key = Pad { held: Button::Right.into(), ..Pad::default() };
        let mouse = Pad { turn: 7, ..Pad::default() };
        Distances {
            walked: game.rules.players[0].at.x,
            held_turn: turned(key, 30),
            tap: turned(key, TAP_TIME),
            mouse: turned(mouse, 10),
        }
    };
    let walk = measure(false);
    let run = measure(true);
    assert!(run.walked > walk.walked * 3 / 2 && run.held_turn > walk.held_turn);
    assert_eq!([(walk.tap, walk.mouse), (run.tap, run.mouse)], [(Angle::QUARTER.0 / 8, 70); 2]);
}

#[test]
fn a_slanting_walk_slides_along_the_wall_and_through_a_door() {
    let mut game = corridor(">...+....");
    game.rules.players[0].angle = Angle::degrees(125);
    hold(&mut game, Button::Up, 200);
    assert!(game.rules.players[0].at.x > Fixed::whole(7));
}

#[test]
fn random_input_never_passes_through_a_wall_or_a_closed_door() {
    for (name, mut game) in built_in(COOP, 5).chain(built_in(DUEL, 6)) {
        let (mut rng, mut pads) = (Rng::new(game.rules.par_seconds.into()), [Pad::default(); 2]);
        for _ in 0..3000 {
            let before = game.rules.players.clone();
            pads = pads.map(|pad| random_pad(pad, &mut rng));
            game.tick(&pads, &mut Cues::default());
            for (was, now) in
                before.iter().zip(&game.rules.players).filter(|(_, now)| now.is_alive())
            {
                let appeared =
                    game.show.effects.players[now.seat.index()].wobble_left == WOBBLE_TIME;
                assert!(appeared || now.at.is_within(BODY_RADIUS, was.at), "{name}: a jump");
                let edges = [0, 1, 2, 3]
                    .map(|n| now.at + Angle(n * 1024).direction() * (BODY_RADIUS * 9 / 10));
                assert!(
                    !edges.iter().any(|edge| game.rules.maze.is_solid(edge.square())),
                    "{name}"
                );
            }
            assert!(
                game.rules
                    .living_monsters()
                    .all(|monster| !game.rules.maze.is_solid(monster.at.square())),
                "{name}"
            );
        }
    }
}

#[test]
fn a_locked_door_names_its_key_and_opens_once_that_is_fetched() {
    let mut game = corridor("R..>.(...");
    assert!(hold(&mut game, Button::Up, 100).has(Sound::Locked));
    assert_eq!(
        (game.show.effects.players[0].notice.unwrap(), game.rules.players[0].at.square().x),
        (Notice::NeedsKey(KeyColor::Red), 5)
    );
    assert!(hold(&mut game, Button::Down, 100).has(Sound::Key));
    hold(&mut game, Button::Up, 140);
    assert!(game.rules.players[0].at.square().x > 6);
}

#[test]
fn a_door_closes_behind_a_player_but_never_on_one() {
    let mut game = corridor(">+.....");
    hold(&mut game, Button::Up, 30);
    wait(&mut game, 2 * DOOR_WAIT);
    assert_eq!(game.rules.maze.door(0).gap, Fixed::ONE);
    hold(&mut game, Button::Up, 50);
    wait(&mut game, 2 * DOOR_WAIT);
    assert_eq!(game.rules.maze.door(0).gap, Fixed::ZERO);
}

#[test]
fn a_secret_needs_use_pays_once_and_stays_open() {
    let mut game = corridor(">?......");
    hold(&mut game, Button::Up, 40);
    assert_eq!(
        (game.show.effects.players[0].notice.unwrap(), game.rules.maze.door(0).gap),
        (Notice::NearSecret, Fixed::ZERO)
    );
    assert!(hold(&mut game, USE, 2).has(Sound::Secret));
    hold(&mut game, USE, 2);
    hold(&mut game, Button::Up, 90);
    wait(&mut game, 2 * DOOR_WAIT);
    assert_eq!(
        (game.rules.players[0].stats.score, game.rules.maze.door(0).gap),
        (SECRET_POINTS, Fixed::ONE)
    );
}

#[test]
fn a_teleport_sends_a_player_to_its_twin_and_not_straight_back() {
    let mut game = corridor(">1#1....");
    assert!(hold(&mut game, Button::Up, 16).has(Sound::Teleport));
    assert!(!wait(&mut game, 100).has(Sound::Teleport));
    assert_eq!(game.rules.players[0].at.square(), Point::new(4, 1));
}

#[test]
fn the_view_tips_past_a_quarter_turn_settles_and_rights_itself() {
    let mut game = corridor(">~~......");
    hold(&mut game, Button::Up, 20);
    let rolls = [(); 200].map(|()| {
        wait(&mut game, 1);
        game.show.effects.players[0].tilt.0
    });
    assert!(rolls.iter().any(|&roll| roll > Angle::QUARTER.0));
    assert_eq!(rolls[199], Angle::QUARTER.0);
    hold(&mut game, Button::Up, 60);
    wait(&mut game, 200);
    assert_eq!(game.show.effects.players[0].tilt, Angle(0));
}

#[test]
fn the_exit_pays_for_time_under_par_and_for_all_the_treasure() {
    let mut game = corridor(">$.");
    hold(&mut game, Button::Up, 60 + TALLY_TIME);
    assert_eq!(game.rules.outcome(), Some(Outcome::Cleared));
    assert_eq!(
        game.rules.players[0].stats.score,
        GEM_POINTS + PERFECT_POINTS + 120 * POINTS_A_SECOND
    );
}

#[test]
fn missing_par_costs_only_the_bonus() {
    let mut game = corridor(">.");
    assert!(wait(&mut game, 121 * 50).has(Sound::Warning));
    hold(&mut game, Button::Up, 60 + TALLY_TIME);
    let stats = game.rules.players[0].stats;
    assert_eq!((game.rules.outcome(), stats.score, stats.lives), (Some(Outcome::Cleared), 0, 3));
}
