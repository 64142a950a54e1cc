//! Masking, mirroring, the seam, markers and the size of the window.

use super::*;

fn picture(game: &TestGame, view: View) -> Frame {
    let mut frame = Frame::default();
    game.draw(&view, &mut frame);
    frame
}

fn zoomed(game: &TestGame) -> Frame {
    picture(game, View { map: true, ..View::new(View::STANDARD) })
}

fn actor_pixels(frame: &Frame) -> usize {
    frame.pixels().iter().filter(|pixel| pixel.layer() == Layer::Actor).count()
}

#[test]
fn where_sprites_overlap_the_one_behind_shows_through_the_mask() {
    let mut game = arena(ROAD);
    game.add(Kind::Ghost, 6, 4, Side::Right);
    let behind = zoomed(&game);
    game.add(Kind::Dalek, 6, 4, Side::Right);
    let both = zoomed(&game);
    let dalek = game.show.cast.monster(Kind::Dalek).get(1, Side::Right);
    let mut shown_through = 0;
    for offset in dalek.size().points() {
        let at = Point::new(6, 4) * TILE + offset;
        assert_eq!(both.get(at), dalek.get(offset).map(Color::actor).or(behind.get(at)));
        let ghostly = dalek.get(offset).is_none() && both.get(at) == Some(Color::WHITE.actor());
        shown_through += usize::from(ghostly);
    }
    assert!(shown_through >= 4);
}

#[test]
fn mirrors_are_built_only_for_the_kinds_in_the_level_that_face_a_way() {
    let game = start(CARTRIDGE.levels[2].text, 1, SOLO);
    let built = |kind| {
        let frames = game.show.cast.monster(kind);
        (frames.right.len(), frames.left.len())
    };
    assert_eq!([Kind::Mouse, Kind::Jellyfish, Kind::Dalek].map(built), [(2, 2), (2, 0), (0, 0)]);
}

#[test]
fn a_monster_that_faces_left_is_drawn_as_the_mirror_image() {
    let drawn = |facing| {
        let mut game = arena(ROAD);
        game.add(Kind::Mouse, 6, 4, facing);
        let frame = zoomed(&game);
        Sprite::from_fn(Size::new(TILE, TILE), |at| {
            let pixel = frame.get(Point::new(6, 4) * TILE + at)?;
            (pixel.layer() == Layer::Actor).then_some(pixel.color())
        })
    };
    assert_ne!(drawn(Side::Left), drawn(Side::Right));
    assert_eq!(drawn(Side::Left), drawn(Side::Right).mirrored());
}

#[test]
fn zoom_shows_the_maze_once_with_a_sprite_on_the_seam_split_between_the_edges() {
    let mut game = arena(ROAD);
    game.add(Kind::Ghost, 8, 8, Side::Right);
    let whole = zoomed(&game);
    assert_eq!(whole.window(), Rect::new(0, 0, 128, 128));
    game.monsters[0].body.shift(Point::new(60, 60));
    game.generators[0].square = Point::new(4, 0);
    assert_eq!(actor_pixels(&zoomed(&game)), actor_pixels(&whole));
}

#[test]
fn no_view_shows_more_than_one_maze_and_a_large_one_is_mostly_filled() {
    let game = arena(ROAD);
    for (w, h) in [(80, 46), (100, 58), (120, 68), (160, 98), (200, 118), (300, 178), (500, 400)] {
        let size = picture(&game, View { large_pixels: true, ..View::new(Size::new(w, h)) }).size();
        let scale = (w / size.w).min(h / size.h);
        assert!(size.w <= 128 && size.h <= 128);
        assert!(size.w * scale * 10 >= w * 9 && size.h * scale * 10 >= h * 9, "{w}x{h}");
    }
    let half = View { split: true, ..View::new(Size::new(39, 46)) };
    assert_eq!(picture(&game, half).size(), half.size);
}

#[test]
fn tokens_and_threats_out_of_view_are_marked_at_the_nearer_edge() {
    let mut game = arena(ROAD);
    game.add_token(11, 4);
    game.add(Kind::Mouse, 2, 10, Side::Left);
    let frame = picture(&game, View::new(View::STANDARD));
    let window = frame.window();
    assert_eq!(frame.get(Point::new(window.x, 38)), Some(art::GOLD.actor()));
    assert_eq!(frame.get(Point::new(20, window.y + window.h - 1)), Some(art::DANGER.actor()));
}

#[test]
fn a_calm_view_does_not_shake() {
    let mut game = arena(ROAD);
    let (plain, calm) =
        (View::new(View::STANDARD), View { calm: true, ..View::new(View::STANDARD) });
    let still = picture(&game, plain).window();
    game.clock = 1;
    game.idle(1);
    assert_ne!(picture(&game, plain).window(), still);
    assert_eq!(picture(&game, calm).window(), still);
}

#[test]
fn a_player_who_is_out_watches_the_partner() {
    let mut game = arena_for("..S.......T..... ################", 1, COOP);
    let window =
        |game: &TestGame, seat| picture(game, View { seat, ..View::new(View::STANDARD) }).window();
    assert_ne!(window(&game, Seat::FIRST), window(&game, Seat::new(1)));
    game.heroes[0].life = Life::Out;
    assert_eq!(window(&game, Seat::FIRST), window(&game, Seat::new(1)));
}

#[test]
fn in_sixteen_colours_the_backdrop_is_black() {
    let view = View { colors: Colors::Sixteen, ..View::new(View::STANDARD) };
    let frame = picture(&start(CARTRIDGE.levels[2].text, 1, SOLO), view);
    let mut backdrop = frame.pixels().iter().filter(|pixel| pixel.layer() == Layer::Backdrop);
    assert!(backdrop.all(|pixel| pixel.color() == Color::BLACK) && actor_pixels(&frame) > 0);
}
