//! The asset files, and the tables that name things in them.

use super::*;
use crate::games::snake::art::{self, COLORS, SQUARE_SIZES};
use crate::games::snake::level::{PatrolMark, Role};

/// A fault in an asset file panics here, with its file and line.
#[test]
fn every_creature_and_pickup_has_a_sprite_that_grows_with_the_squares() {
    art::prepare();
    let creatures = Species::ALL.map(|species| {
        Vec::from_iter(SQUARE_SIZES.map(|size| art::creature(species, false, size).size().w))
    });
    let pickups = Power::ALL
        .map(|power| Vec::from_iter(SQUARE_SIZES.map(|size| art::pickup(power, size).size().w)));
    for widths in creatures.iter().chain(&pickups) {
        assert!(widths.is_sorted_by(|smaller, larger| smaller < larger), "{widths:?}");
    }
}

#[test]
fn each_snake_is_lit_in_the_colour_of_its_seat() {
    for seat in Seat::all(ARENA_SEATS) {
        assert_eq!(COLORS.seat_skin(seat).scales[3], seat.color());
    }
}

#[test]
fn every_patrol_has_marks_of_its_own_in_the_schema() {
    for species in Species::ALL {
        let Role::Patrol { marks, .. } = species.spec().role else { continue };
        assert!([1, Heading::ALL.len()].contains(&marks.len()), "{species:?}");
        for mark in marks.chars() {
            let tiles = CARTRIDGE.schema.tiles.iter().filter(|tile| tile.marks.contains(mark));
            assert_eq!(Vec::from_iter(tiles.map(|tile| tile.name)), [species.spec().name]);
            assert_eq!(PatrolMark::read(mark).map(|patrol| patrol.species), Some(species));
        }
    }
}

#[test]
fn the_schema_names_every_power() {
    let key = CARTRIDGE.schema.keys.iter().find(|key| key.name == "pickups").unwrap();
    let Values::Text(help) = key.values else { panic!("`pickups` is a list of words") };
    for power in Power::ALL {
        assert!(help.contains(power.spec().name), "the `pickups` key does not mention {power:?}");
    }
}
