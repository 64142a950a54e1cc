//! What the picture must show.

use super::*;
use crate::games::snake::art::{self, SQUARES};

fn actors(frame: &Frame) -> impl Iterator<Item = Point> {
    let window = frame.window();
    let points = window.size().points().map(move |at| at + window.corner());
    points.filter(|&at| frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Actor))
}

#[test]
fn the_board_fills_most_of_any_terminal() {
    for (w, h) in [(80, 46), (100, 58), (120, 68), (160, 98), (200, 118), (300, 178), (500, 400)] {
        let size = Harness::open().picture_at(w, h).size();
        let enlargement = (w / size.w).min(h / size.h);
        assert!(size.w * enlargement * 5 >= w * 4, "{size:?} in {w}x{h}");
    }
}

#[test]
fn the_head_slides_a_pixel_at_a_time() {
    for (w, h) in [(80, 46), (200, 118)] {
        let mut game = Harness::open();
        // The tongue is in again.
        game.wait(20);
        let mut noses = Vec::new();
        for _ in 0..60 {
            game.wait(1);
            noses.extend(actors(&game.picture_at(w, h)).map(|at| at.x).max());
        }
        noses.dedup();
        assert!(noses.len() > 15 && noses.windows(2).all(|pair| pair[1] == pair[0] + 1));
    }
}

#[test]
fn every_square_of_the_body_shows_at_every_size() {
    let mut game = Harness::new(CARTRIDGE.levels[7].text, 1, 3);
    game.autoplay(900, |_, _| {});
    assert!(game.snake().length() > 20);
    for square in SQUARES {
        let frame = game.picture_at(40 * square, 23 * square);
        let shown: Vec<Point> = actors(&frame).map(|at| at / square).collect();
        assert!(game.snake().body().iter().all(|segment| shown.contains(&segment.at)));
    }
}

#[test]
fn every_fruit_sprite_is_square_and_fills_a_good_part_of_its_square() {
    for kind in FruitKind::ALL {
        for side in *SQUARES.start()..=3 * SQUARES.end() {
            let sprite = art::fruit(kind, side);
            let filled = sprite.size().points().filter_map(|at| sprite.get(at)).count();
            assert_eq!(sprite.size(), Size::new(side, side));
            assert!(filled * 3 >= sprite.size().area(), "{kind:?} at {side}");
        }
    }
}

#[test]
fn a_crash_flashes_unless_motion_is_reduced() {
    let mut game = Harness::open();
    game.until(|game| game.player().stats.lives == 2);
    let corner = |calm| {
        let frame = game.picture(View { calm, ..View::new(View::STANDARD) });
        frame.pixels()[0].color()
    };
    assert_eq!(corner(false), Color::WHITE);
    assert_ne!(corner(true), Color::WHITE);
}
