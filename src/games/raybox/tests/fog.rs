//! Fog, coloured light and flashes, which only 24-bit colour shows.

use super::*;
use crate::games::raybox::art::{Atmosphere, Face, Hue, Picture, Tint, WELL_LIT};
use crate::games::raybox::level::{FOG_NAMES, THEME_NAMES};
use crate::machine::Rgb;
use std::hash::{DefaultHasher, Hash, Hasher};

fn true_color() -> View {
    View { true_color: true, ..standard() }
}

/// A corridor that runs east to a wall, under the level keys `keys`.
fn dead_end(keys: &str, tiles: &str) -> Raybox {
    let wall = "#".repeat(tiles.len() + 2);
    maze(&format!("{keys} {wall} X{tiles}# {wall}"))
}

/// The look of the wall straight ahead, a little above the horizon.
fn wall_ahead(game: &Raybox) -> Rgb {
    let frame = picture(game, true_color());
    let at = frame.window().centre() + Point::UP;
    frame.palette().rgb(frame.get(at).unwrap().color())
}

#[test]
fn distance_fades_to_the_haze_that_the_level_names() {
    for (fog, haze) in [("frost", Rgb::hex(0x84b0d0)), ("embers", Rgb::hex(0x701c10))] {
        let [near, far] = [2, 12].map(|squares| {
            let game = dead_end(&format!("fog:{fog}"), &format!("....>{}", ".".repeat(squares)));
            wall_ahead(&game).distance(haze)
        });
        assert!(far * 2 < near, "{fog}: {near} {far}");
    }
}

#[test]
fn a_brazier_warms_a_cold_wall() {
    let warmth = |tiles| {
        let Rgb([red, _, blue]) =
            wall_ahead(&maze(&format!("######### #......{tiles}# X....>..# #.......# #########")));
        i32::from(red) - i32::from(blue)
    };
    assert!(warmth("F") > warmth(".") + 30 && warmth(".") < 0);
}

#[test]
fn every_fog_suits_every_theme_and_leaves_its_tints_apart() {
    for (theme, theme_name) in THEME_NAMES.iter().enumerate() {
        for fog_name in FOG_NAMES {
            let fog = dead_end(&format!("theme:{theme_name} fog:{fog_name}"), ">.").rules.fog;
            let atmosphere = Atmosphere::of(theme, fog, false);
            let floor = THEMES[theme].floor.ramps[0].tone(WELL_LIT);
            let [warm, cold] = [Hue::Fire, Hue::Ice]
                .map(|hue| atmosphere.palette.rgb(atmosphere.tinted(floor, Tint::new(0, hue, 3))));
            assert!(warm.distance(cold) > 15, "{theme_name} in {fog_name}");
        }
    }
}

#[test]
fn no_two_built_in_mazes_or_arenas_have_the_same_fog() {
    let mut fogs = Vec::new();
    for level in CARTRIDGE.levels_of(DUEL).iter().map(BuiltIn::level) {
        let name = level.name();
        let game = start(&level, &Setup::new(1, DUEL, 2)).unwrap();
        let fog = game.rules.fog.name().unwrap_or(THEMES[game.rules.theme].fog);
        assert!(!fogs.contains(&fog), "{name}");
        fogs.push(fog);
    }
}

#[test]
fn with_256_colours_every_fog_looks_the_same_in_light_and_in_darkness() {
    for lighting in ["normal", "dark"] {
        let colors_in = |fog: &str| {
            let frame =
                picture(&dead_end(&format!("lighting:{lighting} fog:{fog}"), ">..F.."), standard());
            Vec::from_iter(frame.pixels().iter().map(|pixel| pixel.color().stand_in()))
        };
        assert!(FOG_NAMES.iter().all(|fog| colors_in(fog) == colors_in("theme")), "{lighting}");
    }
}

#[test]
fn the_fog_is_no_part_of_the_digest() {
    let [plain, foggy] = ["fog:theme", "fog:frost"].map(|keys| {
        let mut hasher = DefaultHasher::new();
        dead_end(keys, ">.").rules.hash(&mut hasher);
        hasher.finish()
    });
    assert_eq!(plain, foggy);
}

#[test]
fn a_key_flashes_the_view_for_a_moment_unless_motion_is_reduced() {
    let mut game = corridor(">R.....");
    while !game.rules.unlocks.has_key(KeyColor::Red) {
        hold(&mut game, Button::Up, 1);
    }
    assert!(picture(&game, true_color()).fade().is_some());
    assert_eq!(picture(&game, View { calm: true, ..true_color() }).fade(), None);
    wait(&mut game, 10);
    assert_eq!(picture(&game, true_color()).fade(), None);
}

#[test]
fn keys_and_their_locks_differ_in_shape() {
    let keys = KeyColor::ALL.map(|key| &Picture::of_item(ItemKind::Key(key)).artwork);
    let locks =
        KeyColor::ALL.map(|key| &THEMES[0].texture(Face::LockedDoor(key)).decal.unwrap().0.artwork);
    for artworks in [keys, locks] {
        let [red, blue, yellow] = artworks.map(|artwork| {
            let bitmap = artwork.bitmap(0, 6);
            (Vec::from_iter(bitmap.size().points().map(|at| bitmap.get(at))), artwork.sketch(1))
        });
        for (first, second) in [(&red, &blue), (&red, &yellow), (&blue, &yellow)] {
            assert!(first.0 != second.0 && first.1 != second.1);
        }
    }
}
