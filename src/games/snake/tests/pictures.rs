//! What the picture must show.

use super::*;
use crate::games::snake::art::{self, SQUARE_SIZES};

fn actors(frame: &Frame) -> impl Iterator<Item = Point> {
    let window = frame.window();
    let points = window.size().points().map(move |at| at + window.corner());
    points.filter(|&at| frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Actor))
}

/// The pixels of the board's frame and of all within it.
fn board_in(frame: &Frame) -> Rect {
    let walls =
        frame.window().points().filter(|&at| frame.get(at).unwrap().layer() == Layer::Scenery);
    let walls = Vec::from_iter(walls);
    let span = walls[walls.len() - 1] - walls[0];
    Rect::at(walls[0], Size::new(span.x + 1, span.y + 1))
}

#[test]
fn the_board_fills_most_of_any_terminal() {
    let windows =
        [(40, 22), (60, 38), (80, 46), (100, 58), (120, 58), (120, 68), (132, 84), (160, 98)];
    for (w, h) in windows.into_iter().chain([(200, 108), (200, 118), (300, 178), (500, 300)]) {
        let frame = Harness::open().picture_at(w, h);
        let board = board_in(&frame);
        let enlargement = w / frame.size().w;
        let filled = [board.w * enlargement * 100 / w, board.h * enlargement * 100 / h];
        assert!(filled.iter().all(|percent| (90..=100).contains(percent)), "{filled:?} of {w}x{h}");
    }
    assert_eq!(board_in(&Harness::open().picture_at(120, 58)).size(), Size::new(120, 58));
}

#[test]
fn no_window_shows_less_than_all_of_the_floor() {
    let game = Harness::open();
    for (w, h) in (40..260).step_by(13).flat_map(|w| (24..150).step_by(11).map(move |h| (w, h))) {
        let frame = game.picture_at(w, h);
        let board = board_in(&frame);
        assert!(frame.size().w <= w && frame.size().h <= h);
        for at in board.points() {
            let is_edge = [board.x, board.x + board.w - 1].contains(&at.x)
                || [board.y, board.y + board.h - 1].contains(&at.y);
            assert!(!is_edge || frame.get(at).unwrap().layer() >= Layer::Scenery, "{w}x{h}");
        }
    }
}

#[test]
fn the_snake_has_no_gaps_where_squares_differ_in_size() {
    let mut game = Harness::open();
    game.lay(Seat::FIRST, (5, 4), Right, 40);
    game.turns(&[[Right; 5], [Down; 5], [Left; 5], [Down; 5], [Right; 5], [Right; 5]].concat());
    for (w, h) in [(60, 38), (100, 58), (120, 58), (150, 58), (132, 84), (200, 108), (380, 208)] {
        let mut pixels = Vec::from_iter(actors(&game.picture_at(w, h)));
        let mut joined = vec![pixels.remove(0)];
        while let Some(at) = joined.pop() {
            joined.extend(
                pixels.extract_if(.., |near| (near.x - at.x).abs().max((near.y - at.y).abs()) == 1),
            );
        }
        assert_eq!(pixels, [], "{w}x{h}");
    }
}

#[test]
fn the_head_has_two_eyes_and_a_tongue_that_points_the_way() {
    for (square, way) in (2..=8).flat_map(|square| Heading::ALL.map(|way| (square, way))) {
        let head = art::head(square, Look::Fine, art::Face::Calm, way);
        let find =
            |color| Vec::from_iter(head.size().points().filter(|&at| head.get(at) == Some(color)));
        let along = |way: Heading, at: Point| at.x * way.step().x + at.y * way.step().y;
        let pupils = find(Color::BLACK);
        let tongue = find(Color::cube(5, 0, 1));
        let side = |eye: &Point| {
            (along(way.clockwise(), *eye) - along(way.clockwise(), tongue[0])).signum()
        };
        assert!(
            pupils.iter().any(|eye| side(eye) == 1) && pupils.iter().any(|eye| side(eye) == -1)
        );
        assert!(pupils.iter().all(|&eye| along(way, eye) < along(way, tongue[0])));
    }
}

#[test]
fn the_ground_walls_and_portals_never_move() {
    let mut game = Harness::with("ground: garden", &[(10, 10, "(..)..~~~..%%")]);
    let before = game.picture_at(80, 46);
    for _ in 0..100 {
        game.wait(1);
        assert!(game.picture_at(80, 46).pixels()[80 * 14..] == before.pixels()[80 * 14..]);
    }
}

#[test]
fn the_ending_moves_and_has_words_at_any_size() {
    let ending = CARTRIDGE.ending.unwrap();
    for (w, h) in [(1, 2), (40, 22), (80, 46), (160, 92), (60, 200), (500, 300)] {
        let frames = [0, 1, 2, 3, 4].map(|quarter| {
            let mut frame = Frame::default();
            (ending.draw)(ending.length * quarter / 4, &View::new(Size::new(w, h)), &mut frame);
            assert!(!frame.labels().is_empty() && (w == 1 || actors(&frame).count() > 20));
            frame
        });
        assert!(frames.windows(2).all(|pair| pair[0] != pair[1]), "{w}x{h}");
    }
}

#[test]
fn the_head_slides_a_pixel_at_a_time() {
    for (w, h) in [(80, 46), (200, 118)] {
        let mut game = Harness::open();
        let mut noses = Vec::new();
        for _ in 0..60 {
            game.wait(1);
            let frame = game.picture_at(w, h);
            let is_skin = |&at: &Point| frame.get(at) == Some(Seat::FIRST.color().actor());
            noses.extend(actors(&frame).filter(is_skin).map(|at| at.x).max());
        }
        noses.dedup();
        assert!(noses.len() > 15 && noses.windows(2).all(|pair| pair[1] == pair[0] + 1));
    }
}

#[test]
fn every_square_of_the_body_shows_at_every_size() {
    let mut game = Harness::new(CARTRIDGE.levels[9].text, 1, 3);
    game.autoplay(900, |_, _| {});
    assert!(game.snake().length() > 20);
    for square in SQUARE_SIZES {
        let frame = game.picture_at(40 * square, 23 * square);
        let shown: Vec<Point> = actors(&frame).map(|at| at / square).collect();
        assert!(game.snake().body().iter().all(|segment| shown.contains(&segment.at)));
    }
}

#[test]
fn every_fruit_sprite_is_square_and_fills_a_good_part_of_its_square() {
    for kind in FruitKind::ALL {
        for side in *SQUARE_SIZES.start()..=3 * SQUARE_SIZES.end() {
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
