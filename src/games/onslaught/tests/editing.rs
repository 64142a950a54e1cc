//! What the editor needs: every fault at once, the tiles' pictures, and a level to start from.

use super::*;

fn drawn(text: &str, window: Rect) -> Frame {
    let mut frame = Frame::default();
    frame.begin(window.size(), window.corner(), Color::BLACK);
    (CARTRIDGE.tileset.unwrap().draw)(&Level::parse(text).unwrap(), &mut frame);
    frame
}

#[test]
fn every_fault_is_reported_at_once() {
    let text = text(ROAD).replace("mouse 9", "moose, imp 0").replace("..S.....", "A3K.T.T.");
    let fault = World::start(&Level::parse(&text).unwrap(), &Setup::solo(1)).unwrap_err();
    let causes = Vec::from_iter(fault.all().into_iter().map(|fault| fault.cause)).join("\n");
    for part in ["`moose`", "1 to 9", "no start", "two doors", "no entry 3", "`boss:`", "a second"]
    {
        assert!(causes.contains(part), "{part} in {causes}");
    }
}

#[test]
fn every_tile_has_its_own_picture_in_every_theme_and_a_short_help() {
    for theme in level::Theme::NAMES {
        let mut seen = Vec::new();
        for mark in CARTRIDGE.schema.tiles.iter().flat_map(|tile| tile.marks.chars()) {
            let frame = drawn(
                &format!("game: a\nformat: 1\ntheme: {theme}\n{mark}"),
                Rect::new(0, 0, 4, 4),
            );
            assert!(!seen.contains(&frame), "{mark} in {theme}");
            seen.push(frame);
        }
    }
    assert!(
        CARTRIDGE.schema.tiles.iter().all(|tile| tile.name.len() <= 16 && tile.help.len() <= 60)
    );
    assert!(CARTRIDGE.schema.keys.iter().all(|key| key.help.len() <= 60));
}

#[test]
fn a_faulty_level_is_drawn_with_its_unknown_tiles_left_out() {
    let window = Rect::new(-7, -5, 30, 20);
    let with =
        |row: &str| drawn(&format!("game: a\nformat: 1\ntheme: x\nmonsters: ,,\n{row}"), window);
    assert_eq!(with("#?9S4"), with("#..S4"));
    assert_ne!(with("#..S4"), with("#...4"));
}

#[test]
fn the_pilot_wins_the_starter() {
    let mut game = start(CARTRIDGE.starter, 1, SOLO);
    let mut pilot = Autopilot::new(&game, Seat::FIRST);
    while game.outcome().is_none() {
        game.tick(&[pilot.pad(&game)], &mut Cues::default());
    }
    assert_eq!((game.outcome(), game.heroes[0].stats.lives), (Some(Outcome::Cleared), 3));
}
