//! The asset files, and the table of monsters that names their sections.

use super::*;
use crate::games::raybox::art::{self, BOSS_TUNE, ENDING_TUNE, Face, Picture, WALL_UNITS};
use crate::games::raybox::level::Piece;
use std::collections::BTreeSet;

/// Loading panics with the file and line of any fault.
#[test]
fn all_the_art_loads_and_the_rows_of_every_wall_add_up() {
    art::load_all();
    for theme in THEMES.iter() {
        for face in [Face::Wall(Wall::Main), Face::Wall(Wall::Second), Face::Door, Face::Jamb] {
            let rows = theme.texture(face).masonry.rows;
            assert_eq!(rows.iter().map(|row| row.height).sum::<i32>(), WALL_UNITS);
        }
    }
}

#[test]
fn each_episode_the_bosses_and_the_ending_have_a_tune_of_their_own() {
    let mut used = BTreeSet::from([BOSS_TUNE, ENDING_TUNE]);
    used.extend(THEMES.iter().map(|theme| theme.episode.tune()));
    assert!(used.into_iter().eq(0..CARTRIDGE.tunes.len()));
}

#[test]
fn every_monster_has_a_tile_of_its_own_in_the_schema() {
    let marks = String::from_iter(SCHEMA.tiles.iter().map(|tile| tile.marks));
    for kind in MonsterKind::ALL {
        assert_eq!(Piece::of_mark(kind.spec().tile), Some(Piece::Monster(kind)));
        assert_eq!(marks.matches(kind.spec().tile).count(), 1, "{kind:?}");
    }
}

#[test]
fn every_monster_and_item_has_an_icon_in_the_editor() {
    for mark in SCHEMA.tiles.iter().flat_map(|tile| tile.marks.chars()) {
        let picture = match Piece::of_mark(mark).unwrap() {
            Piece::Monster(kind) => Picture::of_monster(kind),
            Piece::Item(kind) => Picture::of_item(kind),
            _ => continue,
        };
        assert!(picture.icon.is_some(), "{mark}");
    }
}
