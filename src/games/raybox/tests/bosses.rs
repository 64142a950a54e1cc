//! The bosses' phases, their ends, and the dull ways of fighting that must not beat them.

use super::*;
use crate::games::raybox::level::Attack;
use crate::games::raybox::rules::{Danger, STRAFE_RIGHT};

/// The Warden's maze as it was before it had trap gates, with the player at its door. A second and
/// a half of walking, and then standing still with the trigger held, once killed him.
const WARDENS_DOOR: &str = "fury:3
    ############%%%@%%%%%@%%%####
    ############%...........%####
    ##&#]#&#####%.H.......P.%####
    #.......####%..I.....I..%####
    #.$...,.####%F.........F&####
    #..G.E..####%....O.O....%####
    #.H.....####%...........%####
    ####+###&#&#%..%.....%..%####
    #..........F%.........W.X####
    #.......D.>R(.,.........%####
    #..........F%..%.....%..%####
    ####+###&#&#%....O.O....%####
    #...C...#####F.........F&####
    #.K..O..?...#..I.....I..%####
    #.H.,.$.#*PH#.H...,...H.%####
    #.......#...#...........%####
    ##&#]#&###]##%%@%%%%%@%%%####";

/// A boss in a room with one block to hide behind, which has just finished roaring in `phase`.
fn in_phase(tile: char, phase: usize) -> Raybox {
    let floor = "#...........#";
    let mut game = maze(&format!(
        "############# #\"........0\"# {floor} #...#.......# {floor} X..>.....{tile}..# \
         {floor} {floor} {floor} #\".........\"# #############"
    ));
    for _ in 0..phase {
        let player = game.rules.players[0].at;
        game.rules.monsters[0].wound(u32::MAX, player);
        wait(&mut game, ROAR_TIME + 3);
    }
    game
}

fn boss(game: &Raybox) -> Monster {
    game.rules.monsters[0]
}

fn wait_for(game: &mut Raybox, is_done: impl Fn(&Raybox) -> bool) {
    for _ in 0..2000 {
        if is_done(game) {
            return;
        }
        wait(game, 1);
    }
    panic!("it never happened");
}

fn danger(game: &Raybox) -> Option<Danger> {
    game.rules.danger_at(game.rules.players[0].at, Fixed::ZERO)
}

#[test]
fn standing_in_the_wardens_door_and_firing_loses_every_life() {
    for seed in 0..6 {
        let rows = Vec::from_iter(WARDENS_DOOR.split_whitespace()).join(" ");
        let mut game = try_maze(&rows, SOLO, seed).unwrap();
        for _ in 0..game.rules.players[0].stats.lives {
            hold(&mut game, Button::Up, 75);
            while game.rules.players[0].is_alive() && game.rules.clock < 30_000 {
                hold(&mut game, FIRE, 1);
            }
            wait(&mut game, DYING_TIME + 2);
        }
        assert_eq!(game.rules.outcome(), Some(Outcome::GameOver), "seed {seed}");
        assert_eq!(game.rules.boss().unwrap().phase, 0, "seed {seed}");
    }
}

#[test]
fn the_warden_parries_every_weapon_of_a_player_who_stands_still_until_they_move() {
    for weapon in Weapon::ALL {
        let mut game = armed(in_phase('W', 0), weapon);
        let fire_for = |game: &mut Raybox, ticks| {
            for _ in 0..ticks {
                aim_at_nearest(&mut game.rules);
                hold(game, FIRE, 1);
            }
        };
        fire_for(&mut game, 1500);
        let parried = boss(&game);
        assert_eq!(parried.phase, 0, "{weapon:?}");
        assert!(says(&game, "Parried! Move, and fire again") || says(&game, "!! MOVE !!"));
        hold(&mut game, STRAFE_LEFT, 25);
        fire_for(&mut game, CAMPING_TIME);
        assert!(boss(&game).health < parried.health, "{weapon:?}");
    }
}

/// The bosses that a player beats who has a scattergun, starts each life at the gate of the arena or
/// inside it, and plays the pads that `next_pad` gives.
fn bosses_beaten_by(mut next_pad: impl FnMut(&mut World) -> Pad) -> Vec<String> {
    let mut wins = Vec::new();
    for (name, game) in built_in(SOLO, 1).filter(|(_, game)| game.rules.boss().is_some()) {
        let gate = game.rules.maze.doors.iter().find(|door| door.kind == DoorKind::TrapGate);
        let gate = gate.unwrap().square;
        let towards_boss = game.rules.boss().unwrap().at.square() - gate;
        let inwards = if towards_boss.x > -towards_boss.y { Point::RIGHT } else { Point::UP };
        for depth in [0, 3] {
            let mut world = game.rules.clone();
            let spawn =
                Spawn { square: gate + inwards * depth, angle: Vector::whole(inwards).angle() };
            world.checkpoints[0] = spawn;
            world.players[0].move_to(spawn);
            world.players[0].add_weapon(Weapon::Scattergun);
            while world.outcome().is_none() && world.boss().is_some() && world.clock < 12_000 {
                let pad = next_pad(&mut world);
                world.tick(&[pad], &mut Events::ignored());
            }
            if world.boss().is_none() {
                wins.push(format!("{name}, from {depth} squares in"));
            }
        }
    }
    wins
}

#[test]
fn no_player_who_keeps_to_one_move_beats_a_boss_even_with_perfect_aim() {
    let directions = [Button::Up, Button::Down, STRAFE_LEFT, STRAFE_RIGHT].map(Buttons::from);
    for held in directions.into_iter().chain([Buttons::NONE]) {
        let wins = bosses_beaten_by(|world| {
            aim_at_nearest(world);
            Pad::default().then(held | FIRE)
        });
        assert!(wins.is_empty(), "{held:?}: {wins:?}");
    }
}

#[test]
fn no_player_who_spins_or_presses_at_random_beats_a_boss() {
    let spinning = Pad::default().then(Buttons::from(Button::Left) | FIRE);
    assert_eq!(bosses_beaten_by(|_| spinning), [""; 0]);
    let mut rng = Rng::new(1);
    let mut pad = Pad::default();
    let at_random = |_: &mut World| {
        pad = random_pad(pad, &mut rng);
        pad
    };
    assert_eq!(bosses_beaten_by(at_random), [""; 0]);
}

#[test]
fn a_boss_announces_each_later_phase_and_no_blow_skips_one() {
    for tile in "WQM".chars() {
        let mut game = armed(in_phase(tile, 0), Weapon::Blaster);
        for phase in 1..=2 {
            game.rules.monsters[0].wound(u32::MAX, Vector::ZERO);
            assert_eq!(boss(&game).health, boss(&game).full_health * (3 - phase) / 3);
            let cues = wait(&mut game, 2);
            let spec = boss(&game).later_phase().unwrap();
            assert!(cues.lessons().contains(&spec.lesson) && spec.lesson.len() <= 70);
            assert!(says(&game, spec.title) && says(&game, spec.advice), "{}", spec.title);
            assert!(game.rules.is_warded(&boss(&game)));
            wait(&mut game, ROAR_TIME + 1);
        }
    }
}

#[test]
fn a_death_restarts_the_phase_and_brings_back_its_supplies() {
    let mut game = hall(">H......W");
    let full_health = boss(&game).full_health;
    game.rules.monsters[0].wound(u32::MAX, Vector::ZERO);
    game.rules.monsters[0].wound(5, Vector::ZERO);
    game.rules.items[0].taken = Some(1);
    game.rules.players[0].health = 0;
    wait(&mut game, DYING_TIME + 2);
    assert_eq!((boss(&game).phase, boss(&game).health), (1, full_health * 2 / 3));
    assert_eq!(game.rules.items[0].taken, None);
}

#[test]
fn a_partner_who_is_still_standing_keeps_the_phase_going() {
    let mut game = corridor_for(COOP, ">......W");
    game.rules.monsters[0].wound(5, Vector::ZERO);
    game.rules.players[0].health = 0;
    wait(&mut game, DYING_TIME + 2);
    assert_eq!(boss(&game).health, boss(&game).full_health - 5);
}

#[test]
fn the_armoured_warden_is_hurt_only_once_a_sidestep_has_sent_him_into_a_wall() {
    let mut game = in_phase('W', 1);
    let health = boss(&game).health;
    wait_for(&mut game, |game| danger(game) == Some(Danger::Charge));
    assert!(says(&game, "<< STEP ASIDE >>"));
    let mut stubborn = game.clone();
    assert!(hold(&mut stubborn, FIRE, 100).has(Sound::Hurt) && boss(&stubborn).health == health);

    hold(&mut game, STRAFE_RIGHT, 20);
    wait_for(&mut game, |game| matches!(boss(game).state, State::Dazed { .. }));
    aim_at_nearest(&mut game.rules);
    hold(&mut game, FIRE, 40);
    assert!(boss(&game).health < health && game.rules.players[0].health == FULL_HEALTH);
}

#[test]
fn the_queens_shell_yields_only_to_the_blast_of_a_pod() {
    let mut game = armed(in_phase('Q', 1), Weapon::Lance);
    let health = boss(&game).health;
    aim_at_nearest(&mut game.rules);
    assert!(hold(&mut game, FIRE, 5).has(Sound::Ricochet) && boss(&game).health == health);
    wait_for(&mut game, |game| !game.rules.barrels.is_empty());
    assert!(!game.rules.barrels[0].at.is_within(BLAST_RANGE, boss(&game).at));
    let pod = game.rules.barrels[0].at;
    game.rules.monsters[0].at = pod + Vector::whole(Point::RIGHT);
    game.rules.barrels[0].fuse = Some(Fuse { ticks_left: 0, lit_by: Some(Seat::FIRST) });
    wait(&mut game, 1);
    assert_eq!(boss(&game).health, health - SHELL_BLAST_MULTIPLIER * BLAST_HITS);
}

#[test]
fn only_a_wall_stops_the_overminds_stare() {
    let mut game = in_phase('M', 1);
    game.rules.arrivals.clear();
    wait_for(&mut game, |game| danger(game) == Some(Danger::Stare));
    assert!(says(&game, "!! HIDE !!"));
    assert!(hold(&mut game.clone(), STRAFE_RIGHT, STARE_WARNING + 1).has(Sound::Hurt));
    game.rules.players[0].at = Vector::centre_of(Point::new(3, 3));
    assert!(!wait(&mut game, STARE_WARNING + 1).has(Sound::Hurt));
    // Nobody can stay in hiding.
    wait_for(&mut game, |game| danger(game) == Some(Danger::Eruption));
}

#[test]
fn in_a_corridor_a_boss_makes_no_attack_that_could_not_be_escaped() {
    for tile in "WM".chars() {
        let mut game = armed(corridor(&format!("...>....{tile}")), Weapon::Blaster);
        game.rules.monsters[0].wound(u32::MAX, Vector::ZERO);
        for _ in 0..1000 {
            wait(&mut game, 1);
            assert!(!matches!(boss(&game).attack, Attack::Charge | Attack::Stare), "{tile}");
        }
    }
}

#[test]
fn the_last_phases_flood_the_hive_and_put_out_the_overminds_lights() {
    let mut hive = armed(in_phase('Q', 2), Weapon::Blaster);
    wait(&mut hive, FLOOD_INTERVAL);
    assert_eq!(hive.rules.maze.tile(Point::new(10, 2)), Tile::Pool);
    let mut core = armed(in_phase('M', 2), Weapon::Blaster);
    let home = boss(&core).at;
    wait_for(&mut core, |game| boss(game).at != home);
    assert!(!core.rules.has_power());
}

#[test]
fn a_beaten_boss_takes_its_guards_along_and_bursts_into_treasure_before_the_exit_opens() {
    let mut game = armed(in_phase('Q', 2), Weapon::Lance);
    wait(&mut game, RIFT_WARNING);
    assert!(game.rules.living_monsters().any(Monster::is_minion));
    game.rules.monsters[0].health = 1;
    game.rules.players[0].angle = (boss(&game).at - game.rules.players[0].at).angle();
    hold(&mut game, FIRE, 1);
    assert!(game.rules.living_monsters().count() == 0 && game.rules.is_exit_sealed());
    assert!(says(&game, "You have beaten the Queen!"));
    assert!(wait(&mut game, COLLAPSE_TIME + 1).has(Sound::Secret) && !game.rules.is_exit_sealed());
    assert_eq!(game.rules.items.len(), BOSS_GEMS as usize + 1);
}

#[test]
fn an_episode_ends_with_a_scene_that_can_be_skipped_and_that_stops_the_clock() {
    for (name, last_words) in [("keep", "END OF EPISODE ONE"), ("garden", "END OF EPISODE TWO")] {
        let mut game = maze(&format!("epilogue:{name} #### #>.X ####"));
        while !matches!(game.rules.phase, Phase::Epilogue { .. }) {
            hold(&mut game, Button::Up, 1);
        }
        hold(&mut game, FIRE, EPILOGUE_GUARD_TIME);
        assert!(game.rules.outcome().is_none() && !game.rules.is_clock_running());
        let mut skipped = game.clone();
        hold(&mut skipped, FIRE, 1);
        assert_eq!(skipped.rules.outcome(), Some(Outcome::Cleared));
        while game.rules.outcome().is_none() {
            let looks = [Look::Blocks, Look::Ascii].map(|look| View { look, ..standard() });
            let before = looks.map(|view| picture(&game, view));
            wait(&mut game, 50);
            assert!(looks.into_iter().zip(before).all(|(view, old)| picture(&game, view) != old));
        }
        assert!(says(&game, last_words));
    }
}

#[test]
fn a_queen_who_has_nowhere_to_lay_a_pod_opens_her_shell() {
    let mut game = armed(corridor(">..0000Q"), Weapon::Blaster);
    game.rules.monsters[0].wound(u32::MAX, Vector::ZERO);
    wait_for(&mut game, |game| !game.rules.is_warded(&boss(game)));
    assert!(game.rules.barrels.is_empty());
}
