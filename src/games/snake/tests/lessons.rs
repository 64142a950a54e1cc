//! The lines that explain things.

use super::*;
use crate::games::snake::show::lessons::*;

#[test]
fn a_run_through_the_campaign_explains_every_tile_creature_pickup_and_rule() {
    let mut told = Vec::new();
    for text in campaign() {
        let mut game = Harness::new(text, 1, 0);
        game.autoplay(4 * MINUTE, |_, _| {});
        told.extend_from_slice(game.cues.lessons());
    }
    let mut game =
        Harness::with("walls: soft", &[(20, 4, "#"), (20, 5, "#"), (19, 3, "#"), (19, 9, "%")]);
    game.crash();
    told.extend_from_slice(game.cues.lessons());

    let portal = Tile::Portal { pair: 0, twin: Point::ZERO };
    let tiles = [portal, Tile::Gate { set: 0 }, Tile::Ice, Tile::Boulder]
        .map(|tile| of_tile(tile).unwrap());
    let powers = Power::ALL.map(|power| power.spec().lesson);
    let species = Species::ALL.map(|species| species.spec().lesson);
    let rules =
        [FRUIT, WITHER, CRASH, BUMP, WRAP, FASTER, EXTRA_LIFE, CHAIN, DASH, DAZED, NEW_MIRROR];
    let rivals = RivalKind::ALL.map(|kind| kind.spec().lesson);
    for lesson in [&tiles[..], &species, &powers, &rivals, &rules].concat() {
        assert!(told.contains(&lesson) && lesson.len() <= 70, "{lesson}");
    }
}

#[test]
fn a_thing_is_explained_as_the_snake_nears_it_and_not_before() {
    let mut game = Harness::with("", &[(30, 4, "~")]);
    game.steps(10);
    assert!(game.cues.lessons().is_empty());
    game.until(|game| !game.cues.lessons().is_empty());
    assert_eq!((game.cues.lessons(), game.head()), (&[of_tile(Tile::Ice).unwrap()][..], (23, 4)));
}
