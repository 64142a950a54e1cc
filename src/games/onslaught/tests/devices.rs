//! Kegs, levers, bells and icicles.

use super::*;
use crate::games::onslaught::rules::device::DeviceState;

#[test]
fn a_keg_lights_the_next_kills_through_walls_and_armour_spares_the_hero_and_comes_back() {
    let mut game = arena("..S.X.#X.%...... ################");
    game.add_still(MonsterKind::Crab, 10, 4);
    game.add_still(MonsterKind::Crab, 12, 4);
    game.run(FIRE_BUTTON, 1);
    assert_eq!(count(game.idle(40), Sound::Blast), 2);
    assert_eq!((game.monsters.len(), game.tokens.len()), (1, 1));
    assert!(game.heroes[0].is_alive() && game.maze.tile(Point::new(9, 4)) == Tile::Open);
    game.idle(DeviceKind::Keg.spec().recovery);
    assert!(game.devices.iter().all(|keg| keg.state == DeviceState::Ready));
}

#[test]
fn a_lever_reverses_the_belts_once_for_a_burst_of_fire() {
    let mut game = arena("..S.L........... ######>>>><<####");
    game.run(FIRE_BUTTON, 60);
    let belts = [6, 10].map(|x| game.maze.tile(Point::new(x, 5)));
    assert_eq!(belts, [Tile::Belt(Side::Left), Tile::Belt(Side::Right)]);
}

#[test]
fn the_bell_drops_a_flier_which_is_harmless_until_it_comes_round() {
    let mut game = arena("..S.G........... ################");
    game.add(MonsterKind::Bat, 2, 2, Side::Left);
    game.run(FIRE_BUTTON, 1);
    game.idle(BELL_DAZE);
    let bat = game.monsters[0];
    assert!(game.maze.overlaps(bat.body.area, game.heroes[0].runner.body.area));
    assert!(game.heroes[0].is_alive() && game.idle(20).has(Sound::Death));
}

#[test]
fn an_icicle_misses_a_runner_and_kills_whoever_is_under_it() {
    let rows = ".....V.......... ................ ..S............. ################";
    let mut runner = arena(rows);
    runner.run(Button::Right, 40);
    runner.add_still(MonsterKind::Snowman, 5, 6);
    runner.idle(50);
    assert!(runner.heroes[0].is_alive() && runner.monsters.is_empty());

    let mut dawdler = arena(rows);
    dawdler.run(Button::Right, 27);
    assert!(dawdler.idle(50).has(Sound::Death) && has_label(&dawdler, "Hit by an icicle"));
}
