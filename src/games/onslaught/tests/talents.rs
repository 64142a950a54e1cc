//! Puffers, trucks, dynamos, yetis and blobs.

use super::*;

#[test]
fn a_puffer_keeps_tokens_from_bursting_and_drops_them_all_when_it_dies() {
    let mut game = arena(ROAD);
    game.heroes[0].shield_left = Ticks::MAX;
    game.add(MonsterKind::Puffer, 8, 3, Side::Right);
    for x in [9, 10, 11] {
        game.add_token(x, 4);
    }
    let cues = game.idle(TOKEN_LIFE + 1);
    assert!(!cues.has(Sound::Wither) && count(cues, Sound::Munch) == 3);
    game.kill_monsters_if(|_, _| true, &mut Events::ignored());
    assert_eq!(game.tokens.len(), 4);
}

#[test]
fn a_truck_revs_flattens_what_is_in_its_way_and_loses_its_armour_when_it_crashes() {
    let mut game = arena("#.S............. ################");
    game.heroes[0].shield_left = Ticks::MAX;
    game.add(MonsterKind::Truck, 7, 4, Side::Left);
    game.add(MonsterKind::Snowman, 4, 4, Side::Left);
    game.monsters[1].flinch = Ticks::MAX;
    game.idle(TRUCK_WINDUP);
    assert!(game.monsters.len() == 2 && !game.monsters[0].is_weak_to(Side::Right, game.upgrades));
    game.idle(60);
    assert!(game.monsters.len() == 1 && game.monsters[0].is_dazed());
    assert!(game.monsters[0].is_weak_to(Side::Right, game.upgrades));
}

#[test]
fn no_other_monster_is_hurt_until_the_dynamo_is_dead() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Mouse, 6, 4, Side::Left);
    game.monsters[0].flinch = Ticks::MAX;
    game.add(MonsterKind::Dynamo, 12, 4, Side::Left);
    assert!(!game.run(FIRE_BUTTON, 60).has(Sound::Pop) && has_label(&game, "BLOCKED"));
    game.monsters.pop();
    assert!(game.run(FIRE_BUTTON, 30).has(Sound::Pop));
}

#[test]
fn a_yeti_moves_only_behind_a_heros_back() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Yeti, 7, 4, Side::Left);
    let start = game.monsters[0].body.area;
    game.idle(200);
    assert_eq!(game.monsters[0].body.area, start);
    game.run(Button::Left, 1);
    assert!(game.idle(80).has(Sound::Death));
}

#[test]
fn a_blob_counts_as_three_and_its_embers_run_opposite_ways_after_a_warning() {
    let mut game = arena(ROAD);
    game.generators[0].left = 1;
    game.add(MonsterKind::Blob, 7, 4, Side::Left);
    assert_eq!(game.foes_left(), 1 + 3);
    game.kill_monsters_if(|_, _| true, &mut Events::ignored());
    assert_eq!(game.foes_left(), 1 + 2);
    assert!(game.monsters.iter().all(Monster::is_shimmering));
    game.idle(SHIMMER + 10);
    let columns = Vec::from_iter(game.monsters.iter().map(|ember| ember.body.centre().x / TILE));
    assert!(columns[0] < 7 && columns[1] > 7);
}
