//! What the editor is given.

use super::*;

fn tiles(text: &str, corner: Point) -> Frame {
    let mut frame = Frame::default();
    frame.begin(View::STANDARD, corner, Color::BLACK);
    (CARTRIDGE.tileset.unwrap().draw)(&Level::parse(text).unwrap(), &mut frame);
    frame
}

#[test]
fn every_mark_of_the_schema_looks_different_on_its_own_square() {
    let mut seen = Vec::new();
    for mark in CARTRIDGE.schema.tiles.iter().flat_map(|tile| tile.marks.chars()) {
        let frame = tiles(&file(&format!("....\n.{mark}..\n....")), Point::ZERO);
        let square = Vec::from_iter(Rect::new(4, 4, 4, 4).points().map(|at| frame.get(at)));
        assert!(!seen.contains(&square), "{mark}");
        seen.push(square);
    }
}

#[test]
fn a_faulty_level_of_any_size_is_drawn_and_an_unknown_tile_is_left_out() {
    let level = |row: &str| {
        file(&format!("theme: x\nground: 9\n{}", [row; 128].map(|row| row.repeat(16)).join("\n")))
    };
    for corner in [Point::new(-30, -30), Point::new(470, 490)] {
        let frame = tiles(&level("S#(?T%M~"), corner);
        assert!(
            frame == tiles(&level("S#(.T%M~"), corner)
                && frame != tiles(&level("S.(.T%M~"), corner)
        );
    }
}

#[test]
fn the_schemas_names_and_help_fit_the_palette() {
    assert!(
        CARTRIDGE.schema.tiles.iter().all(|tile| tile.name.len() <= 16 && tile.help.len() <= 60)
    );
    assert!(CARTRIDGE.schema.keys.iter().all(|key| key.help.len() <= 60));
}

#[test]
fn the_starter_fits_the_screen_suits_every_mode_and_is_won() {
    let level = Level::parse(CARTRIDGE.starter).unwrap();
    let tile = CARTRIDGE.tileset.unwrap().tile;
    assert!(
        level.size().w * tile.w <= View::STANDARD.w && level.size().h * tile.h <= View::STANDARD.h
    );
    for mode in CARTRIDGE.modes {
        assert!(CARTRIDGE.start(&level, &Setup::new(0, mode, *mode.seats.end())).is_ok());
    }
    for seed in 0..8 {
        let mut game = Harness::new(CARTRIDGE.starter, 1, seed);
        game.autoplay(MINUTE, |_, _| {});
        assert_eq!(game.outcome(), Some(Outcome::Cleared));
    }
}
