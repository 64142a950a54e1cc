//! The rule of each upgrade, and some of the ways in which they combine.

use super::*;
use crate::games::onslaught::level::UpgradeKind::{self, *};
use crate::machine::Upgrades;
use MonsterKind::{Crab, Dynamo, Jellyfish, Mouse, Yeti};

fn setup_with(kinds: &[UpgradeKind], seats: usize) -> Setup {
    let upgrades = kinds.iter().copied().fold(Upgrades::NONE, Upgrades::with);
    Setup { upgrades, ..Setup::new(1, &CARTRIDGE.modes[usize::from(seats > 1)], seats) }
}

fn geared_on(text: &str, kinds: &[UpgradeKind]) -> TestGame {
    let world = World::start(&Level::parse(text).unwrap(), &setup_with(kinds, SOLO)).unwrap();
    quietened(Game::new(world, 1))
}

/// The hero is in square (2, 4) of a road.
fn geared(kinds: &[UpgradeKind]) -> TestGame {
    geared_on(&text(ROAD), kinds)
}

/// How many of `monsters` are left a while after one shot.
fn survivors(kinds: &[UpgradeKind], monsters: &[(MonsterKind, i32, i32)]) -> usize {
    let mut game = geared(kinds);
    for &(kind, x, y) in monsters {
        game.add_still(kind, x, y);
    }
    game.run(FIRE_BUTTON, 1);
    game.idle(60);
    game.monsters.len()
}

fn shots_fired(kinds: &[UpgradeKind]) -> usize {
    count(geared(kinds).run(FIRE_BUTTON, 3 * RELOAD), Sound::Shot)
}

#[test]
fn a_drill_goes_through_claws_and_a_row_of_monsters_but_stops_in_one_that_lives() {
    let row = [(Crab, 4, 4), (Mouse, 5, 4), (Yeti, 6, 4), (Mouse, 7, 4)];
    assert_eq!([survivors(&[], &row), survivors(&[Drill], &row)], [4, 2]);
}

#[test]
fn a_boomerang_comes_back_once_and_hits_what_is_behind_the_gun() {
    let mut game = geared_on(&text("..S.#........... ################"), &[Boomerang]);
    game.add_still(Mouse, 0, 4);
    game.run(FIRE_BUTTON, 1);
    game.idle(30);
    assert!(game.monsters.is_empty());
    let mut game = geared(&[Boomerang]);
    game.run(FIRE_BUTTON, 1);
    game.idle(SHOT_LIFE + 2);
    assert_eq!(game.shots[0].heading, Side::Left);
    game.idle(SHOT_LIFE);
    assert!(game.shots.is_empty());
}

#[test]
fn a_tail_gun_fires_both_ways() {
    let pincer = [(Mouse, 0, 4), (Mouse, 5, 4)];
    assert_eq!([survivors(&[], &pincer), survivors(&[TailGun], &pincer)], [1, 0]);
}

#[test]
fn a_seeker_climbs_to_a_monster_but_prefers_one_straight_ahead() {
    let high = [(Mouse, 6, 2)];
    assert_eq!([survivors(&[], &high), survivors(&[Seeker], &high)], [1, 0]);
    let mut game = geared(&[Seeker]);
    game.add_still(Yeti, 5, 2);
    game.add_still(Mouse, 7, 4);
    game.run(FIRE_BUTTON, 1);
    game.idle(30);
    assert_eq!((game.monsters.len(), game.monsters[0].hits_left), (1, Yeti.spec().hits));
}

#[test]
fn popcorn_runs_down_a_row_that_is_longer_than_a_shot_flies() {
    let row = [(Mouse, 6, 4), (Mouse, 10, 4), (Mouse, 13, 4)];
    assert_eq!([survivors(&[], &row), survivors(&[Popcorn], &row)], [2, 0]);
}

#[test]
fn a_stun_gun_dazes_the_neighbours_of_what_it_hits_and_so_stops_a_dynamo() {
    let mut game = geared(&[StunGun]);
    game.add_still(Mouse, 5, 4);
    game.add_still(Dynamo, 6, 4);
    game.add_still(Mouse, 10, 4);
    game.run(FIRE_BUTTON, 1);
    game.idle(20);
    assert_eq!(Vec::from_iter(game.monsters.iter().map(Monster::is_dazed)), [true, true, false]);
    assert!(!game.monsters[2].is_shielded);
}

#[test]
fn a_blunderbuss_hits_thrice_from_near_and_falls_short_from_afar() {
    assert_eq!(survivors(&[Blunderbuss], &[(Jellyfish, 3, 4)]), 0);
    let far = [(Mouse, 8, 4)];
    assert_eq!([survivors(&[], &far), survivors(&[Blunderbuss], &far)], [0, 1]);
}

#[test]
fn a_cannon_kills_a_tough_monster_and_its_neighbour_and_fires_less_often() {
    assert_eq!(survivors(&[Cannon], &[(Yeti, 5, 4), (Crab, 6, 4), (Mouse, 9, 4)]), 1);
    assert_eq!(3 * shots_fired(&[Cannon]), 2 * shots_fired(&[]));
}

#[test]
fn a_hair_trigger_doubles_the_rate_of_fire_of_any_gun() {
    assert_eq!(shots_fired(&[HairTrigger]), 2 * shots_fired(&[]));
    assert_eq!(shots_fired(&[HairTrigger, Cannon]), 2 * shots_fired(&[Cannon]));
}

#[test]
fn wings_give_one_more_jump_until_the_next_floor() {
    let mut game = geared(&[Wings]);
    for _ in 0..2 {
        let mut jumps = 0;
        for _ in 0..3 {
            jumps += count(game.run(JUMP_BUTTON, 8), Sound::Jump);
        }
        assert_eq!(jumps, 2);
        game.idle(100);
    }
}

fn dropped_on(kind: MonsterKind, kinds: &[UpgradeKind]) -> TestGame {
    let mut game = geared(kinds);
    game.run(JUMP_BUTTON, 20);
    game.add_still(kind, 2, 4);
    game.idle(28);
    game
}

#[test]
fn iron_boots_crush_from_above_and_bounce_but_are_no_help_from_the_side() {
    assert!(!dropped_on(Yeti, &[]).heroes[0].is_alive());
    let game = dropped_on(Yeti, &[IronBoots]);
    assert!(
        game.monsters.is_empty() && game.heroes[0].is_alive() && !game.heroes[0].runner.grounded
    );
    let mut game = geared(&[IronBoots]);
    game.add_still(Mouse, 4, 4);
    assert!(game.run(Button::Right, 30).has(Sound::Death));
}

#[test]
fn a_shockwave_follows_each_landing_with_the_guns_own_shots() {
    let mut game = geared(&[Shockwave, Drill]);
    game.add_still(Crab, 5, 4);
    game.add_still(Mouse, 0, 4);
    game.run(JUMP_BUTTON, 80);
    assert!(game.monsters.is_empty());
}

#[test]
fn a_lodestone_calls_near_tokens_through_a_wall() {
    let mut game = geared_on(&text("..S#O.....O..... ################"), &[Lodestone]);
    game.idle(30);
    assert_eq!((game.tokens_gone, game.tokens.len()), (1, 1));
}

#[test]
fn a_harpoon_reels_in_every_token_that_it_passes() {
    let mut game = geared_on(&text("..S..O.O.....O.. ################"), &[Harpoon]);
    game.run(FIRE_BUTTON, 1);
    game.idle(60);
    assert_eq!((game.heroes[0].chain.length, game.tokens.len()), (2, 1));
}

#[test]
fn a_long_chain_waits_twice_as_long_and_so_does_the_one_after_it() {
    let mut game = geared(&[LongChain]);
    for _ in 0..2 {
        game.add_token(2, 4);
        game.idle(2 * FIRST_CHAIN_WINDOW - 2);
        assert_eq!(game.heroes[0].chain.length, 1);
        game.idle(4);
        assert_eq!(game.heroes[0].chain.length, 0);
    }
}

#[test]
fn a_star_turn_comes_with_the_fifth_token() {
    let mut game = geared(&[StarTurn]);
    for token in 1..=TOKENS_PER_RANK {
        game.add_token(2, 4);
        game.idle(2);
        assert_eq!(game.heroes[0].has(PowerUp::Star), token == TOKENS_PER_RANK);
    }
    game.idle(STAR_TURN_TIME);
    assert!(game.heroes[0].power.is_none());
}

#[test]
fn a_hot_token_kills_one_monster_and_bursts_sooner() {
    let mut game = geared(&[HotTokens]);
    game.add_still(Mouse, 6, 4);
    game.run(FIRE_BUTTON, 1);
    game.idle(100);
    let square = game.tokens[0].body.centre() / TILE;
    game.add(Yeti, square.x, square.y, Side::Left);
    game.idle(10);
    assert!(game.monsters.is_empty() && !game.tokens[0].is_hot && game.tokens[1].is_hot);
    assert!(game.idle(TOKEN_LIFE * 2 / 3 - 80).has(Sound::Wither));
}

#[test]
fn a_gold_rush_doubles_tokens_but_not_those_of_a_revived_monster() {
    for (is_revived, tokens) in [(false, 2), (true, 1)] {
        let mut game = geared(&[GoldRush]);
        game.add_still(Mouse, 7, 4);
        game.monsters[0].is_revived = is_revived;
        game.run(FIRE_BUTTON, 1);
        game.idle(30);
        assert_eq!((game.tokens.len(), game.pacing.pace), (tokens, GOLD_RUSH_PACE));
    }
}

#[test]
fn a_helmet_takes_one_hit_and_shortens_the_clock() {
    let mut game = geared(&[Helmet]);
    assert_eq!(4 * game.clock, 3 * geared(&[]).clock);
    game.add_still(Mouse, 2, 4);
    assert!(!game.idle(HELMET_SHIELD).has(Sound::Death) && !game.heroes[0].has_helmet);
    assert!(game.idle(2).has(Sound::Death));
}

#[test]
fn a_moon_kills_what_stands_on_its_orbit_and_stops_a_missile() {
    use crate::games::onslaught::rules::missile::Missile;
    let mut game = geared(&[Moon]);
    game.add(Crab, 4, 4, Side::Left);
    let overhead = game.hero_centre() + Point::UP * MOON_ORBIT;
    game.missiles.push(Missile::dropped(MissileKind::Sting, overhead, 0));
    game.idle(MOON_PERIOD - 5);
    assert!(game.monsters.is_empty() && game.missiles.is_empty() && game.heroes[0].is_alive());
}

#[test]
fn a_cold_front_halves_the_speed_of_near_monsters_and_makes_them_brittle() {
    assert_eq!([4, 7].map(|x| survivors(&[ColdFront], &[(Yeti, x, 4)])), [0, 1]);
    let mut game = geared(&[ColdFront]);
    game.add(Mouse, 3, 4, Side::Right);
    game.add(Mouse, 8, 4, Side::Right);
    let before = [0, 1].map(|index| game.monsters[index].body.area.x);
    game.idle(64);
    let moved = [0, 1].map(|index| game.monsters[index].body.area.x - before[index]);
    assert_eq!(moved, [Mouse.spec().speed / 2, Mouse.spec().speed]);
}

#[test]
fn a_phoenix_flares_at_a_hit_even_if_a_helmet_takes_it() {
    for kinds in [&[Phoenix][..], &[Phoenix, Helmet]] {
        let mut game = geared(kinds);
        for x in [2, 6, 10] {
            game.add_still(Yeti, x, 4);
        }
        game.idle(1);
        assert_eq!(game.monsters.len(), 1);
        assert_eq!(game.heroes[0].is_alive(), kinds.contains(&Helmet));
    }
}

#[test]
fn a_hit_that_a_late_key_may_prevent_costs_no_helmet_and_flares_no_phoenix() {
    for kinds in [&[Phoenix][..], &[Phoenix, Helmet]] {
        let mut game = geared(kinds);
        game.add_still(Yeti, 2, 4);
        game.rules.tick(&[Pad::default()], &mut crate::machine::Events::awaiting(Seat::FIRST));
        assert_eq!((game.monsters.len(), game.heroes[0].has_helmet), (1, kinds.contains(&Helmet)));
        game.idle(1);
        assert_eq!((game.monsters.len(), game.heroes[0].has_helmet), (0, false));
    }
}

#[test]
fn with_an_upgrade_a_level_wins_one_life_at_most() {
    for (kinds, lives_won) in [(&[][..], 3), (&[LongChain], 1)] {
        let mut hero = geared(kinds).heroes[0];
        assert_eq!((0..3).filter(|_| hero.earn(EXTRA_LIVES.every)).count(), lives_won);
    }
}

#[test]
fn four_partners_with_every_upgrade_win_and_leave_nothing_inside_a_wall() {
    // The Keep, Can of Worms and the Imp King.
    for id in [14, 11, 126] {
        let level = Level::parse(built_in(id)).unwrap();
        let mut world = World::start(&level, &setup_with(&UpgradeKind::ALL, 4)).unwrap();
        let mut pilots = Vec::from_iter(Seat::all(4).map(|seat| Autopilot::new(&world, seat)));
        while world.phase == Phase::Playing && world.age < 120 * TICKS_PER_SECOND {
            let pads = Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.pad(&world)));
            world.tick(&pads, &mut Events::ignored());
            assert_eq!(world.bodies().find(|body| world.maze.is_blocked(body.area)), None);
        }
        assert!(world.is_won(), "{}", level.name());
    }
}

#[test]
fn the_manual_says_what_every_upgrade_does_and_costs() {
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/onslaught.md"));
    for upgrade in UpgradeKind::SPECS {
        let row = format!("| `{}` | {} | {}.", upgrade.letter, upgrade.name, upgrade.effect);
        assert!(manual.contains(&row) && manual.contains(upgrade.price.unwrap_or("")), "{row}");
    }
}
