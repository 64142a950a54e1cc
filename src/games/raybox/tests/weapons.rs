//! The four weapons, and their ammunition.

use super::*;

fn wounds(game: &Raybox) -> Vec<u32> {
    game.rules.monsters.iter().map(|monster| monster.spec().health - monster.health).collect()
}

fn one_shot(weapon: Weapon, tiles: &str) -> Vec<u32> {
    let mut game = armed(hall(tiles), weapon);
    hold(&mut game, FIRE, 1);
    wait(&mut game, 40);
    wounds(&game)
}

#[test]
fn the_scattergun_does_most_from_close_by_and_nothing_from_afar() {
    let [near, middling, far] =
        [">.T", ">....T", ">........T"].map(|tiles| one_shot(Weapon::Scattergun, tiles)[0]);
    assert!(near == PELLETS as u32 && (1..near).contains(&middling) && far == 0);
}

#[test]
fn the_lance_goes_through_a_line_where_a_bolt_stops_at_the_first() {
    assert_eq!(one_shot(Weapon::Lance, ">..T.T.T"), [3, 3, 3]);
    assert_eq!(one_shot(Weapon::Blaster, ">..T.T.T"), [1, 0, 0]);
}

#[test]
fn a_rocket_blasts_what_stands_near_and_the_player_who_is_too_close() {
    assert_eq!(one_shot(Weapon::Launcher, ">...TT...T"), [5, 5, 0]);
    let mut game = armed(corridor(">"), Weapon::Launcher);
    game.rules.players[0].timers.shield = 0;
    assert!(hold(&mut game, FIRE, 20).has(Sound::Hurt));
}

#[test]
fn a_weapon_is_raised_when_found_and_gives_way_to_the_blaster_when_empty() {
    let mut game = corridor(">J.......");
    hold(&mut game, Button::Up, 15);
    let WeaponStats { refill, reload, .. } = Weapon::Lance.stats();
    let meter = game.show.meters(&game.rules, Seat::FIRST)[1].unwrap();
    assert_eq!((meter.label, meter.reading), ("CELLS", Reading::Count(2 * refill)));
    hold(&mut game, FIRE, SWAP_TIME + 2 * refill * reload);
    assert_eq!(
        (game.rules.players[0].weapon, game.rules.players[0].inventory.ammo(Weapon::Lance)),
        (Weapon::Blaster, 0)
    );
}

#[test]
fn the_next_weapon_is_one_that_is_owned_and_loaded() {
    let mut game = corridor(">D'U......");
    hold(&mut game, Button::Up, 70);
    let order = [(); 3].map(|()| {
        hold(&mut game, NEXT_WEAPON, 1);
        game.rules.players[0].weapon
    });
    assert_eq!(order, [Weapon::Blaster, Weapon::Scattergun, Weapon::Launcher]);
}

#[test]
fn ammunition_is_left_while_there_is_no_room_for_it() {
    let mut game = corridor(">!..");
    let most = Weapon::Launcher.stats().most_ammo;
    *game.rules.players[0].inventory.ammo_mut(Weapon::Launcher) = most;
    hold(&mut game, Button::Up, 16);
    assert_eq!(game.rules.items[0].taken, None);
    *game.rules.players[0].inventory.ammo_mut(Weapon::Launcher) = most - 1;
    wait(&mut game, 1);
    assert_eq!(game.rules.players[0].inventory.ammo(Weapon::Launcher), most);
}

#[test]
fn partners_share_a_weapon_and_rivals_do_not() {
    for (mode, shared) in [(COOP, true), (DUEL, false)] {
        let mut game = corridor_for(mode, ">....D");
        game.rules.players[0].at = game.rules.items[0].at;
        game.rules.players[1].move_to(Spawn { square: Point::new(1, 1), angle: Angle::NORTH });
        wait(&mut game, 1);
        assert_eq!(
            [0, 1].map(|seat| game.rules.players[seat].can_fire(Weapon::Scattergun)),
            [true, shared]
        );
    }
}

/// The ticks that a player takes to kill all that is in `rows`, who aims perfectly and fires no rocket
/// at their own feet.
fn time_to_clear(rows: &str, weapon: Weapon) -> Ticks {
    let mut world = armed(maze(rows), weapon).rules;
    world.players[0].add_ammo(weapon, 10);
    while world.living_monsters().next().is_some() && world.clock < 3000 {
        aim_at_nearest(&mut world);
        let player = &world.players[0];
        let is_too_near =
            |target: Vector| target.is_within(BLAST_DAMAGE_RANGE + BOLT_REACH, player.at);
        let holds_fire =
            weapon == Weapon::Launcher && world.aim_target(player).is_some_and(is_too_near);
        let held = Buttons::from_iter((!holds_fire).then_some(FIRE));
        world.tick(&[Pad::default().then(held)], &mut Events::ignored());
    }
    world.clock
}

#[test]
fn each_weapon_clears_some_fight_a_fifth_faster_than_any_other() {
    let bats_all_round = "####### ###Z### ###.### #Z.>.ZX ###.### ###Z### #######";
    let golems_at_arms_length = "####### #.....# #..G..# #.G>G.X #..G..# #.....# #######";
    let knights_in_file = "################## #>...K..K..K..K..X ##################";
    let distant_battery = "############ #.......TT.# #>......TT.X #.......TT.# ############";
    let mut failures = Vec::new();
    for (best, rows) in Weapon::ALL.into_iter().zip([
        bats_all_round,
        golems_at_arms_length,
        knights_in_file,
        distant_battery,
    ]) {
        let times = Weapon::ALL.map(|weapon| time_to_clear(rows, weapon));
        let mut rivals = Weapon::ALL.into_iter().filter(|&weapon| weapon != best);
        if rivals.any(|weapon| times[best as usize] * 5 > times[weapon as usize] * 4) {
            failures.push((best, times));
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}
