//! The keys that change a level's rules.

use super::*;
use crate::games::onslaught::show::lessons;

#[test]
fn a_burst_token_brings_its_monster_back_only_where_the_level_says_and_it_pays_nothing() {
    for (keys, monsters) in [("fuse: 5", 0), ("fuse: 5\nburst: revive", 1)] {
        let mut game = arena_with(keys, ROAD);
        game.add(MonsterKind::Mouse, 7, 4, Side::Left);
        game.run(FIRE_BUTTON, 1);
        let cues = game.idle(6 * TICKS_PER_SECOND);
        assert_eq!((game.tokens.len(), game.monsters.len()), (0, monsters));
        assert_eq!(cues.lessons().contains(&lessons::REVIVAL), monsters == 1);
        game.run(FIRE_BUTTON, 60);
        assert_eq!((game.heroes[0].stats.score, game.monsters.len()), (50, 0));
    }
}

#[test]
fn a_wave_sleeps_until_the_one_before_is_dead() {
    let text = text("..S.......2..... ################")
        .replace("mouse 9", "mouse 1, crab 1\norder: waves");
    let mut game = start(&text, 1, SOLO);
    game.idle(400);
    assert!(game.monsters.len() == 1 && game.generators[0].is_asleep());
    game.monsters.clear();
    game.idle(LONGEST_LULL);
    assert_eq!(game.monsters[0].kind, MonsterKind::Crab);
}

#[test]
fn with_a_jammed_gun_the_stars_come_in_turn_and_pay_nothing() {
    let mut game = arena_with("gun: jammed", "..S*......*..... ################");
    assert!(!game.run(FIRE_BUTTON, 20).has(Sound::Shot) && has_label(&game, "JAMMED"));
    game.run(Button::Right, 8);
    assert!(game.heroes[0].has(PowerUp::Star) && game.pickups.is_empty());
    game.idle(NEXT_STAR);
    assert_eq!(game.pickups[0].body.centre().x / TILE, 10);
    assert_eq!(game.heroes[0].stats.score, 0);
    game.run(Button::Right, 16);
    game.idle(STAR_PATIENCE);
    assert_eq!(game.pickups[0].body.centre().x / TILE, 3);
}

#[test]
fn the_wind_carries_a_hero_only_in_the_air() {
    let mut game = arena_with("wind: right", ROAD);
    let start = game.hero_centre();
    game.idle(50);
    assert_eq!(game.hero_centre(), start);
    game.run(JUMP_BUTTON, 60);
    assert!((TILE..2 * TILE).contains(&(game.hero_centre().x - start.x)));
}

#[test]
fn darkness_hides_a_far_floor_until_a_shot_passes_and_never_hides_a_monster() {
    let mut game = arena_with("light: dark", ROAD);
    game.add(MonsterKind::Ghost, 6, 2, Side::Left);
    game.monsters[0].flinch = Ticks::MAX;
    let layer =
        |game: &TestGame, at| picture(game, View::new(View::STANDARD)).get(at).unwrap().layer();
    let floor = |x| Point::new(x, 5) * TILE;
    assert_eq!([2, 6].map(|x| layer(&game, floor(x))), [Layer::Scenery, Layer::Backdrop]);
    assert_eq!(layer(&game, game.monsters[0].body.centre()), Layer::Actor);
    game.run(FIRE_BUTTON, 15);
    assert_eq!(layer(&game, floor(6)), Layer::Scenery);
}
