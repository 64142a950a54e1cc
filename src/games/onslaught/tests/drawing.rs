//! Masking, mirroring, the seam, markers and the size of the window.

use super::*;

/// A view of the arena's whole width.
fn wide(game: &TestGame) -> Frame {
    picture(game, View::new(Size::new(128, 104)))
}

fn actor_pixels(frame: &Frame) -> usize {
    frame.pixels().iter().filter(|pixel| pixel.layer() == Layer::Actor).count()
}

#[test]
fn where_monsters_overlap_a_black_rim_parts_them_and_the_one_behind_shows_beyond_it() {
    for shift in 3..=6 {
        let mut game = arena(ROAD);
        game.add(MonsterKind::Ghost, 6, 4, Side::Right);
        game.add(MonsterKind::Ghost, 6, 4, Side::Right);
        game.monsters[1].body.shift(Point::new(shift, 0));
        let frame = wide(&game);
        let corner = Point::new(6, 4) * TILE + Point::new(shift, 0);
        let ghost = game.show.sprites.monster(MonsterKind::Ghost);
        let ticks_per_frame = MonsterKind::Ghost.spec().ticks_per_frame;
        let front = ghost.usual.at(SHIMMER, ticks_per_frame, Side::Right);
        let is_actor = |at| frame.get(corner + at).unwrap().layer() == Layer::Actor;
        for at in front.size().points() {
            let Some(color) = front.get(at) else { continue };
            assert_eq!(frame.get(corner + at), Some(color.actor()));
            for step in [Point::UP, Point::DOWN, Side::Left.step(), Side::Right.step()] {
                assert!(front.get(at + step).is_some() || !is_actor(at + step), "{shift}");
            }
        }
        assert_eq!(frame.get(corner + Point::new(-1, 3)), Some(Color::BLACK.scenery()));
        assert!(is_actor(Point::new(-2, 3)));
    }
}

#[test]
fn a_monster_hides_its_generators_digit_from_the_moment_that_it_shimmers() {
    let mut game = arena(ROAD);
    game.generators[0].square = Point::new(6, 4);
    let digit_pixels = |game: &TestGame| {
        let frame = wide(game);
        let is_digit =
            |&at: &Point| frame.get(at) == Some(COLORS.monster(MonsterKind::Mouse).actor());
        Rect::new(6 * TILE, 4 * TILE, TILE, TILE).points().filter(is_digit).count()
    };
    assert!(digit_pixels(&game) > 0);
    game.add(MonsterKind::Ghost, 6, 4, Side::Right);
    game.monsters[0].age = 1;
    assert_eq!(digit_pixels(&game), 0);
}

#[test]
fn a_new_monster_shows_its_whole_shape_inside_its_generators_frame() {
    let mut game = arena(ROAD);
    let corner = Point::new(6, 4) * TILE;
    game.generators[0].square = Point::new(6, 4);
    game.add(MonsterKind::Mouse, 6, 4, Side::Right);
    for age in 0..SHIMMER {
        game.monsters[0].age = age;
        let frame = wide(&game);
        let is_lit = |at| frame.get(corner + at).unwrap().color() != Color::BLACK;
        let mouse = &game.show.sprites.monster(MonsterKind::Mouse).usual;
        let sprite = mouse.at(age, MonsterKind::Mouse.spec().ticks_per_frame, Side::Right);
        for at in Rect::new(-1, -1, TILE + 2, TILE + 1).points() {
            let is_in_shape = sprite.get(at).is_some_and(|color| color != Color::BLACK);
            assert_eq!(is_lit(at), is_in_shape, "{at:?} at age {age}");
        }
        assert_eq!(frame.get(corner + Point::new(-2, 3)).unwrap().layer(), Layer::Actor);
    }
}

#[test]
fn sparks_leave_a_generator_clear_and_a_hero_in_front_dims_its_digit() {
    let mut game = arena(ROAD);
    game.generators[0].square = Point::new(6, 4);
    let window = Rect::new(6 * TILE, 4 * TILE, TILE, TILE).grown(-1);
    let shown = |game: &TestGame| {
        let frame = wide(game);
        Vec::from_iter(window.points().map(|at| frame.get(at).unwrap().color()))
    };
    let at_rest = shown(&game);
    game.show.effects.explosion(window.centre(), COLORS.gold);
    assert_eq!(shown(&game), at_rest);

    let offset = window.centre() + Point::new(4, 0) - game.hero_centre();
    game.heroes[0].runner.body.shift(offset);
    assert!(shown(&game).contains(&COLORS.covered_digit));
}

#[test]
fn a_monster_on_its_own_has_no_rim() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Ghost, 6, 4, Side::Right);
    let frame = wide(&game);
    let mut around = game.monsters[0].body.area.grown(3).points();
    assert!(around.all(|at| frame.get(at) != Some(Color::BLACK.scenery())));
}

#[test]
fn a_flash_dies_away_and_a_calm_view_has_none() {
    let mut game = arena(ROAD);
    let plain = View::new(View::STANDARD);
    game.show.effects.start_flash(Color::WHITE);
    assert!(picture(&game, plain).fade().is_some());
    assert!(picture(&game, View { calm: true, ..plain }).fade().is_none());
    game.idle(TICKS_PER_SECOND / 4);
    assert!(picture(&game, plain).fade().is_none());
}

#[test]
fn mirrors_are_built_only_for_the_kinds_in_the_level_that_face_a_way() {
    let game = start(built_in(3), 1, SOLO);
    let built = |kind| {
        let frames = &game.show.sprites.monster(kind).usual;
        (frames.right.len(), frames.left.len())
    };
    assert_eq!(
        [MonsterKind::Mouse, MonsterKind::Jellyfish, MonsterKind::Dalek].map(built),
        [(2, 2), (2, 0), (0, 0)]
    );
}

#[test]
fn a_monster_that_faces_left_is_drawn_as_the_mirror_image() {
    let drawn = |facing| {
        let mut game = arena(ROAD);
        game.add(MonsterKind::Mouse, 6, 4, facing);
        let frame = wide(&game);
        Sprite::from_fn(Size::new(TILE, TILE), |at| {
            let pixel = frame.get(Point::new(6, 4) * TILE + at)?;
            (pixel.layer() == Layer::Actor).then_some(pixel.color())
        })
    };
    assert_ne!(drawn(Side::Left), drawn(Side::Right));
    assert_eq!(drawn(Side::Left), drawn(Side::Right).mirrored());
}

#[test]
fn a_sprite_on_the_seam_of_a_whole_maze_is_split_between_the_edges() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Ghost, 6, 4, Side::Right);
    let ghostly = |frame: Frame| {
        frame.pixels().iter().filter(|&&pixel| pixel == Color::WHITE.actor()).count()
    };
    let whole = ghostly(wide(&game));
    game.monsters[0].body.shift(Point::new(32, 0));
    let frame = wide(&game);
    let seam = game.monsters[0].body.centre().x;
    assert_eq!(frame.window().x + frame.window().w, seam);
    assert_eq!(ghostly(frame), whole);
}

#[test]
fn tokens_and_threats_out_of_view_are_marked_at_the_nearer_edge() {
    let mut game = arena(ROAD);
    game.add_token(11, 4);
    game.add(MonsterKind::Mouse, 2, 10, Side::Left);
    let frame = picture(&game, View::new(View::STANDARD));
    let window = frame.window();
    assert_eq!(frame.get(Point::new(window.x, 38)), Some(COLORS.gold.actor()));
    assert_eq!(frame.get(Point::new(20, window.y + window.h - 3)), Some(COLORS.danger.actor()));
}

#[test]
fn a_calm_view_does_not_shake() {
    let mut game = arena(ROAD);
    let plain = View::new(View::STANDARD);
    let calm = View { calm: true, ..View::new(View::STANDARD) };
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
    let frame = picture(&start(built_in(3), 1, SOLO), view);
    let mut backdrop = frame.pixels().iter().filter(|pixel| pixel.layer() == Layer::Backdrop);
    assert!(backdrop.all(|pixel| pixel.color() == Color::BLACK) && actor_pixels(&frame) > 0);
}
