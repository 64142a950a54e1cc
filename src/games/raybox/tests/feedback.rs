//! What the game tells a player: the goal, the time, what a shot did, and what killed them.

use super::*;

fn words(game: &Raybox, view: View) -> Vec<String> {
    picture(game, view).labels().iter().map(|label| label.text.trim().to_owned()).collect()
}

fn has_words(game: &Raybox, seat: usize, expected: &str) -> bool {
    let view = View { seat: Seat::new(seat), ..standard() };
    words(game, view).iter().any(|text| text == expected)
}

/// Holds a button for each of two seats until the first seat dies.
fn play_until_death(game: &mut Raybox, held: [Buttons; 2]) {
    game.rules.players[0].health = 1;
    for _ in 0..1000 {
        hold_both(game, held, 1);
        if !game.rules.players[0].is_alive() {
            return;
        }
    }
    panic!("the player lives");
}

/// Two rivals, with the second facing the back of the first.
fn duel(tiles: &str) -> Raybox {
    let mut game = corridor_for(DUEL, tiles);
    game.rules.players[0].move_to(Spawn { square: Point::new(5, 1), angle: Angle::QUARTER });
    game.rules.players[1].move_to(Spawn { square: Point::new(1, 1), angle: Angle::QUARTER });
    game
}

#[test]
fn the_clock_stops_at_the_exit_and_the_tally_shows_it_to_a_tenth() {
    let mut game = corridor(">......");
    let mut level_time = 0;
    for _ in 0..140 + 4 * TALLY_LINE_TIME {
        level_time += u32::from(game.rules.is_clock_running());
        hold(&mut game, Button::Up, 1);
    }
    assert!(matches!(game.rules.phase, Phase::Tally { .. }) && level_time < 140);
    let time = crate::time::clock(level_time, true);
    assert!(words(&game, standard()).iter().any(|text| text.contains(&time)), "{time}");
}

#[test]
fn fire_skips_the_tally_at_any_moment_for_the_same_score() {
    let mut at_exit = corridor(">$.");
    while at_exit.rules.phase == Phase::Playing {
        hold(&mut at_exit, Button::Up, 1);
    }
    let mut watched = at_exit.clone();
    wait(&mut watched, TALLY_TIME + 1);
    for delay in 0..TALLY_TIME {
        let mut skipped = at_exit.clone();
        wait(&mut skipped, delay);
        hold(&mut skipped, FIRE, 1);
        assert_eq!(skipped.rules.outcome(), Some(Outcome::Cleared));
        assert_eq!(skipped.rules.stats(Seat::FIRST), watched.rules.stats(Seat::FIRST));
    }
}

#[test]
fn the_overmind_wakes_and_shows_its_shield_when_any_weapon_hits_it_from_its_doorway() {
    for weapon in [Weapon::Blaster, Weapon::Lance, Weapon::Launcher] {
        let mut game = armed(built_in(SOLO, 1).last().unwrap().1, weapon);
        game.rules.maze.set(Point::new(14, 9), Tile::Floor);
        game.rules.players[0].move_to(Spawn { square: Point::new(14, 9), angle: Angle::QUARTER });
        wait(&mut game, 30);
        assert_eq!(game.rules.boss().unwrap().state, State::Waiting);
        assert!((0..100).any(|_| hold(&mut game, FIRE, 1).has(Sound::Ricochet)), "{weapon:?}");
        assert_ne!(game.rules.boss().unwrap().state, State::Waiting);
        assert!(has_words(&game, 0, "Shielded! Destroy the turrets"));
        let mut bare = game.clone();
        bare.rules.monsters.retain(|monster| monster.kind != MonsterKind::Turret);
        bare.show.effects.shield_flashes.clear();
        assert!(picture(&game, standard()) != picture(&bare, standard()));
    }
}

fn assert_shield_shows(game: &Raybox, seat: Seat) {
    let mut without = game.clone();
    without.show.effects.shield_flashes.clear();
    for look in [Look::Blocks, Look::Ascii] {
        let view = View { look, seat, calm: true, ..standard() };
        assert!(picture(game, view) != picture(&without, view), "{look:?}");
    }
}

#[test]
fn every_waiting_monster_wakes_when_it_is_hit_from_beyond_its_sight() {
    for tile in "CEGKTAWQM".chars() {
        let mut game = hall(&format!(">...............{tile}."));
        hold(&mut game, FIRE, 1);
        assert!(wait(&mut game, 60).has(Sound::Hit), "{tile}");
        assert_ne!(game.rules.monsters[0].state, State::Waiting, "{tile}");
    }
}

#[test]
fn a_knights_shield_shows_and_says_what_to_do() {
    let mut game = corridor(">......K");
    wait(&mut game, 2 * LOOK_INTERVAL);
    assert!((0..100).any(|_| hold(&mut game, FIRE, 1).has(Sound::Ricochet)));
    assert!(has_words(&game, 0, "Blocked! Fire as he swings"));
    assert_shield_shows(&game, Seat::FIRST);
}

#[test]
fn a_shielded_rival_rings_and_does_not_bleed() {
    let mut game = duel(">......");
    game.rules.players[0].timers.shield = SHIELD_TIME;
    let cues = hold_both(&mut game, [Buttons::NONE, FIRE.into()], 14);
    assert!(cues.has(Sound::Ricochet) && !cues.has(Sound::Hit));
    assert!(has_words(&game, 0, "Your shield holds"));
    assert_shield_shows(&game, Seat::new(1));
}

#[test]
fn a_puffball_that_bursts_by_itself_lights_a_barrel() {
    let mut game = hall(".O>..S");
    game.rules.barrels[0].at = Vector::centre_of(Point::new(4, 2));
    wait(&mut game, 400);
    assert!(game.rules.barrels.is_empty());
}

#[test]
fn a_death_by_any_monster_names_it_and_turns_to_face_it() {
    for tile in monster_tiles() {
        let mut game = hall(&format!("...<..{tile}."));
        let name = format!("{:?}", game.rules.monsters[0].kind).to_lowercase();
        play_until_death(&mut game, [Buttons::NONE; 2]);
        let killer = game.rules.monsters[0].at;
        wait(&mut game, 25);
        let said = words(&game, standard());
        assert!(said.iter().any(|text| text.to_lowercase().ends_with(&name)), "{said:?}");
        let player = game.rules.players[0];
        let off_centre = player.angle.turn_to((killer - player.at).angle()).abs();
        assert!(off_centre < Angle::degrees(30).0, "{name}");
    }
}

#[test]
fn a_death_by_a_pool_a_barrel_or_ones_own_rocket_says_so() {
    let mut with_launcher = armed(corridor(">"), Weapon::Launcher);
    with_launcher.rules.players[0].timers.shield = 0;
    for (mut game, button, expected) in [
        (hall(">000."), Button::Up, "Burnt in a pool"),
        (hall(">O."), FIRE, "Blown up by a barrel"),
        (with_launcher, FIRE, "Blown up by your own rocket"),
    ] {
        play_until_death(&mut game, [button.into(), Buttons::NONE]);
        assert!(has_words(&game, 0, expected), "{expected}");
    }
}

#[test]
fn a_frag_names_the_rival_even_when_it_ends_the_match() {
    for (weapon, expected) in
        [(Weapon::Lance, "Shot by"), (Weapon::Launcher, "Blown up by a rocket from")]
    {
        let mut game = duel(">......");
        game.rules.players[1].add_weapon(weapon);
        game.rules.players[1].weapon = weapon;
        game.rules.players[1].frags = DUEL_FRAGS - 1;
        play_until_death(&mut game, [Buttons::NONE, FIRE.into()]);
        wait(&mut game, 25);
        assert!(!game.rules.is_clock_running());
        assert!(has_words(&game, 0, expected) && has_words(&game, 0, "P2"));
        assert_eq!(game.rules.players[0].angle.direction(), Angle::degrees(270).direction());
    }
}

#[test]
fn rivals_see_frags_first_and_get_no_lessons() {
    for mode in [DUEL, DEATHMATCH] {
        for level in CARTRIDGE.levels_of(mode).iter().map(BuiltIn::level) {
            let mut game = start(&level, &Setup::new(1, mode, 2)).unwrap();
            let mut pilots =
                Vec::from_iter(game.rules.seats().map(|seat| Pilot::new(&game.rules, seat)));
            let mut cues = Cues::default();
            for _ in 0..600 {
                let pads = Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.pad(&game.rules)));
                game.tick(&pads, &mut cues);
            }
            assert_eq!(cues.lessons(), [""; 0], "{}", level.name());
            for player in &game.rules.players {
                let first = game.show.meters(&game.rules, player.seat)[0].unwrap();
                assert!(matches!(first.reading, Reading::OutOf(frags, _) if frags == player.frags));
            }
        }
    }
}

#[test]
fn a_tied_deathmatch_counts_down_its_overtime() {
    let mut game = corridor_for(DEATHMATCH, ">........");
    game.rules.clock = (DEATHMATCH_SECONDS + 10) * TICKS_PER_SECOND;
    wait(&mut game, 1);
    let meters = game.show.meters(&game.rules, Seat::FIRST);
    let overtime = meters.iter().flatten().find(|meter| meter.label == "OVERTIME").unwrap();
    assert_eq!(overtime.reading, Reading::Seconds(OVERTIME_SECONDS - 10));
}

#[test]
fn the_goal_names_only_what_the_level_needs() {
    for (game, expected) in [
        (corridor("${>.C"), "Reach the exit"),
        (corridor("B(.>R.[."), "Find 2 keys and reach the exit"),
        (
            maze("######### />Y{..=.X #########"),
            "Find the yellow key, pull the amber lever and reach the exit",
        ),
        (
            maze("######### />Y{..=MX #########"),
            "Find keys and levers, kill the Overmind and reach the exit",
        ),
        (corridor(">.W"), "Kill the Warden and reach the exit"),
        (corridor_for(DUEL, ">.R(."), "Be first to 5 frags, or lead after 3 minutes"),
        (corridor_for(DEATHMATCH, ">..."), "Be first to 20 frags, or lead after 5 minutes"),
    ] {
        assert_eq!(game.show.goal(&game.rules).unwrap(), expected);
    }
    for (name, game) in built_in(SOLO, 1) {
        assert!(game.show.goal(&game.rules).unwrap().len() <= 60, "{name}");
    }
}
