//! Large windows, the fine look, the radar, the map and the ending.

use super::*;
use crate::games::onslaught::show::window::Window;

const FINE_VIEW: Size = Size::new(160, 92);

fn stage(game: &TestGame, view: View) -> Size {
    Window::new(&view, game.show.most_in_view(game), |_| Point::ZERO).stage.size()
}

fn places(frame: &Frame, color: Color) -> Vec<Point> {
    let pixels = frame.size().points().zip(frame.pixels());
    pixels.filter(|&(_, &pixel)| pixel == color.actor()).map(|(at, _)| at).collect()
}

#[test]
fn a_larger_window_never_shows_less_nor_more_than_one_maze() {
    for level in CARTRIDGE.levels {
        let game = start(level.text, 1, SOLO);
        let shown = |w, h| stage(&game, View::new(Size::new(w, h)));
        for (w, h) in (80..520).step_by(7).flat_map(|w| (46..320).step_by(6).map(move |h| (w, h))) {
            let here = shown(w, h);
            let wider = shown(w + 7, h);
            let taller = shown(w, h + 6);
            assert!(
                [wider, taller].iter().all(|larger| larger.w >= here.w && larger.h >= here.h),
                "{w}x{h}"
            );
            assert!(
                here.w <= game.maze.size_in_pixels().w && here.h <= game.maze.size_in_pixels().h
            );
        }
    }
}

#[test]
fn the_picture_fills_any_window_and_large_pixels_trade_stage_for_size() {
    let game = arena(ROAD);
    for (w, h) in [(80, 46), (100, 58), (120, 68), (160, 98), (200, 108), (300, 178), (500, 400)] {
        let view = View::new(Size::new(w, h));
        for view in [view, View { large_pixels: true, ..view }, View { map: true, ..view }] {
            let size = picture(&game, view).size();
            let scale = (w / size.w).min(h / size.h);
            assert!(w - size.w * scale < scale && h - size.h * scale < scale, "{w}x{h}");
        }
    }
    assert_eq!(stage(&game, View { large_pixels: true, ..View::new(FINE_VIEW) }), View::STANDARD);
    let half = View { split: true, ..View::new(Size::new(39, 46)) };
    assert_eq!(picture(&game, half).size(), half.size);
}

#[test]
fn the_fine_look_shows_the_full_width_of_every_built_in_maze() {
    for level in CARTRIDGE.levels {
        let game = start(level.text, 1, SOLO);
        let view = View { look: Look::Fine, ..View::new(FINE_VIEW) };
        assert_eq!(stage(&game, view).w, game.maze.size_in_pixels().w);
        let window = picture(&game, view).window();
        assert!(window.x % 2 == 0 && (window.y % 4 == 0 || window.size() == View::STANDARD));
    }
}

#[test]
fn the_radar_shows_where_distant_things_are_from_the_hero() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Mouse, 8, 11, Side::Left);
    game.add_token(13, 4);
    let frame = picture(&game, View::new(View::STANDARD));
    let blip = |color| places(&frame, color).into_iter().find(|at| at.x > 70 && at.y < 7).unwrap();
    let hero = blip(Seat::FIRST.color());
    let mouse = blip(COLORS.danger);
    let token = blip(COLORS.gold);
    assert!(mouse.x > hero.x && mouse.y > hero.y && token.x < hero.x && token.y == hero.y);
}

#[test]
fn the_map_has_no_backdrop_and_a_mark_of_its_own_shape_for_each_kind_of_thing() {
    let mut game = arena(&ROAD.replace("S....", "S...R"));
    game.add(MonsterKind::Mouse, 10, 4, Side::Left);
    game.add_token(13, 4);
    let view = View { map: true, ..View::new(View::STANDARD) };
    let frame = picture(&game, view);
    let shape = |color| {
        let all = places(&frame, color);
        Vec::from_iter(all.iter().map(|&at| at - all[0]))
    };
    let mut shapes = Vec::from(
        [Seat::FIRST.color(), COLORS.danger, COLORS.gold, COLORS.generator, COLORS.energy]
            .map(shape),
    );
    shapes.sort();
    shapes.dedup();
    assert!(shapes.len() == 5 && shapes.iter().all(|shape| shape.len() >= 5));
    let mut backdrop = frame.pixels().iter().filter(|pixel| pixel.layer() == Layer::Backdrop);
    assert!(backdrop.all(|pixel| pixel.color().luma() < 40));

    let before = places(&frame, Seat::FIRST.color())[0];
    game.run(JUMP_BUTTON, 20);
    assert!(places(&picture(&game, view), Seat::FIRST.color())[0].y <= before.y - 5);
}

#[test]
fn the_ending_moves_and_has_words_that_fit_at_any_size() {
    let ending = CARTRIDGE.ending.unwrap();
    for size in
        [Size::new(40, 22), View::STANDARD, FINE_VIEW, Size::new(400, 216), Size::new(90, 300)]
    {
        let mut frame = Frame::default();
        let mut last = Frame::default();
        for time in (0..=ending.length).step_by(25) {
            (ending.draw)(time, &View::new(size), &mut frame);
            assert!(frame != last && frame.labels().first().unwrap().text.len() <= 40);
            last.clone_from(&frame);
        }
        assert_eq!(frame.labels()[1].text.trim(), "THE END");
    }
}
