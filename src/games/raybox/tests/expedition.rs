//! The mazes that expeditions generate.

use super::*;
use crate::games::raybox::expedition::EXPEDITION;
use crate::machine::LevelPlan;
use std::collections::BTreeSet;

fn draft(seed: u64, lap: usize, step: usize, attempt: u32) -> String {
    let plan = LevelPlan { lap_seed: seed, lap, step, attempt };
    (EXPEDITION.generate)(&plan, &mut Rng::new(seed * 100 + step as u64))
}

fn started(text: &str) -> World {
    let level = Level::parse(text).unwrap();
    let world = SCHEMA.check(&level).and_then(|_| World::start(&level, &Setup::solo(1)));
    let world = world.unwrap_or_else(|fault| panic!("{fault}\n{text}"));
    assert!(world.obstacles(&level).is_empty(), "{text}");
    world
}

fn each_draft(seeds: u64, lap: usize) -> impl Iterator<Item = String> {
    (0..seeds)
        .flat_map(move |seed| (0..EXPEDITION.length).map(move |step| draft(seed, lap, step, 0)))
}

#[test]
fn every_maze_has_a_secret_and_a_dry_walk_to_each_item_and_monster() {
    for text in each_draft(120, 0).chain(each_draft(40, usize::MAX)) {
        let mut world = started(&text);
        assert!(world.maze.doors.iter().any(|door| door.is_hidden()), "{text}");
        for barrel in world.barrels.clone() {
            world.maze.set(barrel.at.square(), Tile::Floor);
        }
        let routes = Routes::new(&world.maze, world.players[0].at.square(), Unlocks::ALL);
        // A turret may stand on an island.
        let walkers = world.monsters.iter().filter(|monster| monster.kind != MonsterKind::Turret);
        for at in world.items.iter().map(|item| item.at).chain(walkers.map(|monster| monster.at)) {
            assert!(routes.steps(at.square()).is_some(), "{:?}\n{text}", at.square());
        }
    }
}

#[test]
fn no_set_piece_can_be_skipped() {
    for text in each_draft(40, 0) {
        let world = started(&text);
        let needed = world.needed_unlocks();
        assert!(needed != Unlocks::NONE || world.boss().is_some(), "{text}");
        for trap in &world.traps {
            let bait = match trap.trigger {
                Trigger::Item(ItemKind::Key(key)) => Unlocks::of_key(key),
                Trigger::Lever(lever) => Unlocks::of_lever(lever),
                Trigger::Item(other) => panic!("{other:?} opens nothing"),
            };
            assert!(needed.overlaps(bait), "{text}");
        }
    }
}

#[test]
fn the_first_room_is_safe_and_has_a_weapon() {
    for text in each_draft(6, 3) {
        let mut world = started(&text);
        assert!(world.items.iter().any(|item| {
            matches!(item.kind, ItemKind::Weapon(_))
                && item.at.is_within(Fixed::whole(3), world.players[0].at)
        }));
        for _ in 0..8 * TICKS_PER_SECOND {
            world.tick(&[Pad::default()], &mut Events::ignored());
        }
        assert!(!world.monsters.iter().any(Monster::is_awake), "{text}");
    }
}

#[test]
fn a_lap_goes_through_the_worlds_in_order_to_any_of_the_bosses() {
    let mut bosses = BTreeSet::new();
    for seed in 0..12 {
        for step in 0..EXPEDITION.length {
            let world = started(&draft(seed, 0, step, 0));
            assert_eq!(world.boss().is_some(), step == EXPEDITION.length - 1);
            match world.boss() {
                Some(boss) => _ = bosses.insert(boss.kind),
                None => assert_eq!(THEMES[world.theme].episode.tune(), step / 3),
            }
        }
    }
    assert_eq!(bosses.len(), 3);
}

#[test]
fn later_steps_and_laps_have_more_monsters_and_later_attempts_fewer() {
    let points = |lap, step, attempt| -> u32 {
        let worlds = (0..20).map(|seed| started(&draft(seed, lap, step, attempt)));
        worlds.flat_map(|world| world.monsters).map(|monster| monster.spec().points).sum()
    };
    assert!([0, 2, 4, 7].map(|step| points(0, step, 0)).is_sorted());
    assert!([0, 1, 2, 3].map(|lap| points(lap, 4, 0)).is_sorted());
    assert!(points(1, 4, 2) < points(1, 4, 0));
}
