//! The pilot as the proof that the built-in levels are fair.

use super::*;
use crate::games::onslaught::pilot::goals::Goal;
use crate::games::onslaught::pilot::routes::{Routes, UNREACHABLE};
use crate::testing::PlainKeysPilot;

#[test]
fn the_pilot_wins_every_level_alone_and_with_up_to_three_partners() {
    for (number, BuiltIn { text, .. }) in (1..).zip(CARTRIDGE.levels) {
        for (seed, seats) in [(1, SOLO), (2, SOLO), (3, SOLO), (4, 2 + number % 3)] {
            let mut game = start(text, seed, seats);
            let mut pilots =
                Vec::from_iter(Seat::all(seats).map(|seat| Autopilot::new(&game, seat)));
            let mut has_run_out_of_time = false;
            while game.outcome().is_none() {
                has_run_out_of_time |= game.phase == Phase::Playing && game.clock == 1;
                let pads = Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.pad(&game)));
                game.tick(&pads, &mut Cues::default());
            }
            let cleared = game.phase == Phase::Over(Outcome::Cleared);
            assert!(cleared && !has_run_out_of_time, "level {number}, seed {seed}");
        }
    }
}

#[test]
fn every_floor_of_every_level_can_be_reached_and_left_again() {
    let mut cut_off = Vec::new();
    for (number, BuiltIn { text, .. }) in (1..).zip(CARTRIDGE.levels) {
        let game = start(text, 1, SOLO);
        let maze = &game.maze;
        let home = game.heroes[0].centre() / TILE;
        let mut routes = Routes::new(maze);
        for _ in 0..maze.size_in_tiles().area() {
            routes.explore(maze, home);
        }
        // A square that was never reached is not on the map, so it has no way home either.
        routes.aim_at(&[Goal { square: home, cost: 0 }]);
        let has_magnet = game.pickups.iter().any(|pickup| pickup.power_up == PowerUp::Magnet);
        let is_buried_gold = |at: Point| {
            has_magnet && game.tokens.iter().any(|token| token.body.centre() / TILE == at)
        };
        let is_floor = |&at: &Point| {
            matches!(maze.tile(at), Tile::Open | Tile::Vent)
                && maze.has_floor(at)
                && !is_buried_gold(at)
        };
        let lost = maze
            .size_in_tiles()
            .points()
            .filter(is_floor)
            .filter(|&at| routes.cost(at) >= UNREACHABLE);
        cut_off.extend(lost.map(|at| (number, at.x, at.y)));
    }
    assert_eq!(cut_off, [], "level, column and row");
}

/// On the seed, and within the time, that the benchmark plays it.
#[test]
fn the_busiest_level_has_seventeen_sprites_and_particles_at_once() {
    let mut game = start(built_in(24), 7, SOLO);
    let mut pilot = Autopilot::new(&game, Seat::FIRST);
    assert!((0..1000).any(|_| {
        game.tick(&[pilot.pad(&game), Pad::default()], &mut Cues::default());
        let sprites = game.monsters.len() + game.tokens.len() + game.shots.len() + 1;
        sprites >= 17 && game.show.effects.sparks.dots() > 0
    }));
}

#[test]
fn the_plain_keys_pilot_dies_far_more_often_when_it_makes_mistakes() {
    let deaths = |makes_mistakes: bool| -> u32 {
        let play = |(seed, level): (u64, &BuiltIn)| {
            let mut game = start(level.text, seed, SOLO);
            let mut keys = PlainKeysPilot::new(&CARTRIDGE, &game.rules, 0, seed);
            if makes_mistakes {
                keys = keys.with_mistakes();
            }
            let mut deaths = 0;
            while game.phase == Phase::Playing {
                let pad = keys.pad(&game.rules);
                game.rules.tick(&[pad], &mut Events::ignored());
                deaths += u32::from(game.heroes[0].life == Life::Dying { left: DEATH_SCENE });
            }
            deaths
        };
        (0..).zip(CARTRIDGE.levels).map(play).sum()
    };
    let [careful, careless] = [false, true].map(deaths);
    assert!(careless > 2 * careful, "{careful} and {careless}");
}
