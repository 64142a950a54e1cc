//! The rule of each upgrade.

use super::*;
use crate::games::raybox::level::{ShotKind, UpgradeKind};
use crate::games::raybox::rules::Origin;
use crate::machine::Upgrades;

/// A hall five squares wide that runs east, with `tiles` along its middle.
fn hall_for(mode: &'static Mode, upgrades: &[UpgradeKind], tiles: &str) -> Raybox {
    let wall = "#".repeat(tiles.len() + 2);
    let side = format!("#{}#", ".".repeat(tiles.len()));
    let rows = format!("{wall}\n{side}\n{side}\n#{tiles}X\n{side}\n{side}\n{wall}");
    let level = Level::parse(&format!("game: raybox\nformat: 1\n{rows}")).unwrap();
    let upgrades = upgrades.iter().copied().fold(Upgrades::NONE, Upgrades::with);
    start(&level, &Setup { upgrades, ..Setup::new(1, mode, *mode.seats.end()) }).unwrap()
}

fn hall_with(upgrades: &[UpgradeKind], tiles: &str) -> Raybox {
    hall_for(SOLO, upgrades, tiles)
}

/// Fires once, and lets the shot land.
fn shoot(game: &mut Raybox) {
    hold(game, FIRE, 1);
    wait(game, 24);
}

fn after_a_shot(upgrades: &[UpgradeKind], tiles: &str) -> Raybox {
    let mut game = hall_with(upgrades, tiles);
    shoot(&mut game);
    game
}

fn wounds(game: &Raybox) -> Vec<u32> {
    game.rules.monsters.iter().map(|monster| monster.full_health - monster.health).collect()
}

fn health(game: &Raybox) -> u32 {
    game.rules.players[0].health
}

/// Waits until something hurts the first player, or a shield stops it.
fn wait_for_blow(game: &mut Raybox) {
    wait(game, GRACE_TIME);
    let has_landed = (0..500).any(|_| {
        wait(game, 1);
        game.rules.players[0].timers.shield > 0
    });
    assert!(has_landed);
}

#[test]
fn ricochet_sends_a_bolt_on_to_one_more_monster() {
    assert_eq!(wounds(&after_a_shot(&[], ">..T.T.T")), [1, 0, 0]);
    assert_eq!(wounds(&after_a_shot(&[UpgradeKind::Ricochet], ">..T.T.T")), [1, 1, 0]);
}

#[test]
fn the_trident_fires_three_bolts_but_less_often() {
    assert_eq!(wounds(&after_a_shot(&[UpgradeKind::Trident], ">.T")), [3]);
    let mut game = hall_with(&[UpgradeKind::Trident], ">..");
    hold(&mut game, FIRE, 1);
    assert_eq!(game.rules.players[0].timers.reload, BLASTER.reload + TRIDENT_DELAY);
}

#[test]
fn frost_halves_a_monsters_speed_but_not_a_bosses() {
    let walked = |upgrades: &[UpgradeKind], tiles| {
        let mut game = after_a_shot(upgrades, tiles);
        let from = game.rules.monsters[0].at;
        wait(&mut game, 20);
        real((game.rules.monsters[0].at - from).length())
    };
    let share = walked(&[UpgradeKind::Frost], ">....C") / walked(&[], ">....C");
    assert!((0.4..0.6).contains(&share), "{share}");
    assert_eq!(after_a_shot(&[UpgradeKind::Frost], ">....W").rules.monsters[0].chill_left, 0);
}

#[test]
fn kindling_burns_twice_and_spreads_from_the_dead() {
    let burnt = |tiles| {
        let mut game = after_a_shot(&[UpgradeKind::Kindling], tiles);
        wait(&mut game, 4 * BURN_INTERVAL);
        wounds(&game)
    };
    assert_eq!(burnt(">..T.T"), [1 + BURN_HITS, 0]);
    assert_eq!(burnt(">..ZT"), [1, BURN_HITS]);
}

#[test]
fn volatile_kills_go_off_in_a_chain_and_hurt_a_player_who_is_near() {
    let far = after_a_shot(&[UpgradeKind::Volatile], ">...ZT.T");
    assert_eq!((far.rules.living_monsters().count(), health(&far)), (0, FULL_HEALTH));
    assert_eq!(
        health(&after_a_shot(&[UpgradeKind::Volatile], ">Z.")),
        FULL_HEALTH - BLAST_DAMAGE * VOLATILE_DAMAGE_PERCENT / 100
    );
}

#[test]
fn fireproof_stops_blasts_and_pools_and_halves_eruptions() {
    assert_eq!(
        health(&after_a_shot(&[UpgradeKind::Fireproof, UpgradeKind::Volatile], ">Z.")),
        FULL_HEALTH
    );
    let lost = |upgrades: &[UpgradeKind], tiles| {
        let mut game = hall_with(upgrades, tiles);
        hold(&mut game, Button::Up, 20);
        wait(&mut game, GEYSER_PERIOD);
        FULL_HEALTH - health(&game)
    };
    assert!(lost(&[], ">000") > 0 && lost(&[UpgradeKind::Fireproof], ">000") == 0);
    assert!(lost(&[], ">}..") > 0);
    assert_eq!(lost(&[UpgradeKind::Fireproof], ">}.."), lost(&[], ">}..") / 2);
}

#[test]
fn leech_heals_by_kills_and_weakens_medkits() {
    let mut game = hall_with(&[UpgradeKind::Leech], ">H..Z");
    game.rules.players[0].health = 10;
    shoot(&mut game);
    assert_eq!(health(&game), 10 + LEECH_HEALTH);
    hold(&mut game, Button::Up, 20);
    assert_eq!(health(&game), 10 + LEECH_HEALTH + LEECH_MEDKIT_HEALTH);
}

#[test]
fn a_glass_cannon_hits_double_and_never_has_more_than_its_own_health() {
    let mut game = after_a_shot(&[UpgradeKind::GlassCannon], ">H..T");
    assert_eq!((wounds(&game), health(&game)), (vec![2], GLASS_HEALTH));
    game.rules.players[0].health -= 1;
    hold(&mut game, Button::Up, 15);
    assert_eq!(health(&game), GLASS_HEALTH);
    game.rules.players[0].health = 0;
    wait(&mut game, DYING_TIME + 5);
    assert_eq!(health(&game), GLASS_HEALTH);
}

#[test]
fn the_aegis_stops_one_hit_and_then_recharges() {
    let mut game = hall_with(&[UpgradeKind::Aegis], ">.C");
    wait_for_blow(&mut game);
    assert_eq!(health(&game), FULL_HEALTH);
    wait_for_blow(&mut game);
    assert!(health(&game) < FULL_HEALTH && !game.rules.is_aegis_up(&game.rules.players[0]));
    game.rules.monsters.clear();
    wait(&mut game, AEGIS_RECHARGE_TIME);
    assert!(game.rules.is_aegis_up(&game.rules.players[0]));
}

#[test]
fn backfire_returns_a_fireball_as_a_rocket() {
    let mut game = hall_with(&[UpgradeKind::Backfire], ">......T");
    wait(&mut game, 1);
    assert!((0..200).any(|_| wait(&mut game, 1).has(Sound::EnemyShot)));
    shoot(&mut game);
    wait(&mut game, 10);
    assert_eq!(game.rules.living_monsters().count(), 0);
}

#[test]
fn a_wisp_shoots_behind_each_partner_but_lets_sleepers_lie() {
    let mut game = hall_for(COOP, &[UpgradeKind::Wisp], "T....>..");
    wait(&mut game, WISP_INTERVAL);
    let bolts = game.rules.shots.iter().filter(|shot| matches!(shot.kind, ShotKind::Bolt(_)));
    assert_eq!(bolts.count(), game.rules.players.len());
    let mut game = hall_with(&[UpgradeKind::Wisp], ">.........G");
    wait(&mut game, 3 * WISP_INTERVAL);
    assert_eq!(wounds(&game), [0]);
}

#[test]
fn the_capacitor_adds_a_beam_only_after_a_rest() {
    let mut game = after_a_shot(&[UpgradeKind::Capacitor], ">...W");
    shoot(&mut game);
    assert_eq!(wounds(&game), [LANCE.hits + 2]);
    wait(&mut game, CAPACITOR_TIME);
    assert!(game.rules.is_capacitor_charged(&game.rules.players[0]));
}

#[test]
fn rampage_adds_overdrive_for_each_kill() {
    let game = after_a_shot(&[UpgradeKind::Rampage, UpgradeKind::Volatile], ">...ZZZ");
    assert!((2 * RAMPAGE_TIME..3 * RAMPAGE_TIME).contains(&game.rules.players[0].timers.overdrive));
}

#[test]
fn the_magnet_draws_treasure_and_ammunition_but_no_key() {
    let mut game = hall_with(&[UpgradeKind::Magnet], ">.R$,*");
    wait(&mut game, 60);
    let left = Vec::from_iter(game.rules.items_in_maze().map(|item| item.kind));
    assert_eq!(left, [ItemKind::Key(KeyColor::Red)]);
}

#[test]
fn bounty_pays_a_gem_for_all_but_a_bosses_minions_and_angers_monsters() {
    let mut game = hall_with(&[UpgradeKind::Bounty], ">..Z.Z");
    assert!(game.rules.aggression > hall_with(&[], ">..").rules.aggression);
    game.rules.monsters[1].origin = Origin::Boss;
    hold(&mut game, FIRE, 100);
    assert_eq!((game.rules.living_monsters().count(), game.rules.items.len()), (0, 1));
}

#[test]
fn alchemy_turns_a_gem_into_health_and_a_round_for_every_partner() {
    let mut game = hall_for(COOP, &[UpgradeKind::Alchemy], ".>$..");
    game.rules.players[0].health = 10;
    hold(&mut game, Button::Up, 20);
    assert_eq!(health(&game), 10 + GEM_HEALTH);
    assert!(game.rules.players.iter().all(|player| player.inventory.ammo(Weapon::Launcher) == 1));
}

#[test]
fn the_armoury_gives_every_partner_every_gun_and_slows_the_blaster() {
    let world = hall_for(COOP, &[UpgradeKind::Armoury], ".>..").rules;
    for player in &world.players {
        assert!(Weapon::ALL.into_iter().all(|weapon| player.can_fire(weapon)));
    }
    assert_eq!(world.reload_time(Weapon::Blaster), BLASTER.reload + ARMOURY_DELAY);
    assert_eq!(world.reload_time(Weapon::Lance), LANCE.reload);
}

#[test]
fn a_nova_answers_a_fireball_even_if_the_aegis_stops_that() {
    for upgrades in [&[UpgradeKind::Nova][..], &[UpgradeKind::Nova, UpgradeKind::Aegis]] {
        let mut game = hall_with(upgrades, "T.>..");
        wait_for_blow(&mut game);
        wait(&mut game, 10);
        assert!(wounds(&game)[0] > 0);
    }
}

#[test]
fn a_second_wind_comes_once() {
    let mut game = hall_with(&[UpgradeKind::SecondWind], ">..");
    game.rules.players[0].health = 0;
    wait(&mut game, 1);
    assert!(health(&game) == SECOND_WIND_HEALTH && says(&game, "Second wind!"));
    game.rules.players[0].health = 0;
    wait(&mut game, 1);
    assert!(!game.rules.players[0].is_alive());
}

#[test]
fn a_dowser_opens_a_secret_in_passing_and_has_the_whole_map() {
    let level = Level::parse("game: raybox\nformat: 1\n#######\n#<.?.*X\n#######").unwrap();
    for (upgrades, is_dowsing) in
        [(Upgrades::NONE, false), (Upgrades::NONE.with(UpgradeKind::Dowser), true)]
    {
        let mut game = start(&level, &Setup { upgrades, ..Setup::solo(1) }).unwrap();
        let map = picture(&game, View { map: true, ..standard() });
        assert_eq!(map.labels().iter().any(|label| label.text.trim() == "EXIT"), is_dowsing);
        wait(&mut game, 10);
        assert_eq!(game.rules.players[0].stats.score, if is_dowsing { SECRET_POINTS } else { 0 });
    }
}

#[test]
fn discord_turns_a_wounded_monster_on_its_neighbour() {
    let mut game = after_a_shot(&[UpgradeKind::Discord], ">...G.T");
    assert_eq!(game.rules.monsters[0].grudge.map(|grudge| grudge.enemy), Some(1));
    wait(&mut game, 250);
    assert!(wounds(&game)[1] > 0);
}

#[test]
fn the_phase_step_lets_fireballs_through_a_player_who_strafes_and_makes_bites_worse() {
    let is_hit = |upgrades: &[UpgradeKind], held: Buttons| {
        let mut game = hall_with(upgrades, ">......T");
        assert!((0..200).any(|_| wait(&mut game, 1).has(Sound::EnemyShot)));
        hold(&mut game, held, 6);
        game.rules.shots[0].at = game.rules.players[0].at;
        hold(&mut game, held, 1);
        health(&game) < FULL_HEALTH
    };
    assert!(is_hit(&[], STRAFE_LEFT.into()) && is_hit(&[UpgradeKind::PhaseStep], Buttons::NONE));
    assert!(!is_hit(&[UpgradeKind::PhaseStep], STRAFE_LEFT.into()));
    let bite = |upgrades: &[UpgradeKind]| {
        let mut game = hall_with(upgrades, ">.C");
        wait_for_blow(&mut game);
        FULL_HEALTH - health(&game)
    };
    assert_eq!(bite(&[UpgradeKind::PhaseStep]), bite(&[]) * PHASE_STEP_BITE_PERCENT / 100);
}

#[test]
fn every_boss_falls_to_pilots_who_hold_every_upgrade() {
    let upgrades = (0..UpgradeKind::COUNT).fold(Upgrades::NONE, Upgrades::with);
    for (index, mode) in [(5, SOLO), (11, COOP), (17, SOLO)] {
        let setup = Setup { upgrades, ..Setup::new(1, mode, *mode.seats.end()) };
        let mut game = start(&CARTRIDGE.levels[index].level(), &setup).unwrap();
        let_pilots_play(&mut game, 10_000, |_| {});
        assert_eq!(game.rules.outcome(), Some(Outcome::Cleared), "level {}", index + 1);
    }
}
