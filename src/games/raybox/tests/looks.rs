//! What makes the picture worth looking at, as far as numbers can tell.

use super::*;

/// Whether two glyphs or two colours fill nine tenths of it.
fn is_blank(frame: &Frame) -> bool {
    let mut counts = [0; 256];
    for glyph in frame.glyphs() {
        counts[usize::from(glyph.mark)] += 1;
    }
    for pixel in frame.pixels() {
        counts[usize::from(pixel.color().xterm_index())] += 1;
    }
    counts.sort_unstable();
    (counts[254] + counts[255]) * 10 >= frame.size().area() * 9
}

fn brightness(game: &Raybox, view: View) -> u32 {
    let frame = picture(game, view);
    let scenery = frame.pixels().iter().filter(|pixel| pixel.layer() != Layer::Actor);
    scenery.clone().map(|pixel| u32::from(pixel.color().luma())).sum::<u32>()
        / scenery.count() as u32
}

fn lit(lighting: &str, tiles: &str) -> Raybox {
    maze(&format!("lighting:{lighting} ####### #.....# /{tiles}X #.....# #######"))
}

#[test]
fn at_most_two_frames_in_a_hundred_are_blank_on_any_level() {
    for (name, mut game) in (0..2).flat_map(|seed| built_in(SOLO, seed)) {
        let (mut blanks, mut frames) = ([0; 2], 0);
        let_pilots_play(&mut game, 20_000, |game| {
            if game.rules.clock % 5 == 0 && game.rules.phase == Phase::Playing
                || matches!(game.rules.phase, Phase::Tally { age } if age % 5 == 0)
            {
                frames += 1;
                for (count, look) in blanks.iter_mut().zip([Look::Blocks, Look::Ascii]) {
                    *count += u32::from(is_blank(&picture(game, View { look, ..standard() })));
                }
            }
        });
        assert!(blanks.iter().all(|count| count * 50 <= frames), "{name}: {blanks:?} of {frames}");
    }
}

#[test]
fn the_pilot_seldom_has_its_nose_to_a_wall() {
    for (name, mut game) in built_in(SOLO, 1) {
        let mut close = 0;
        let_pilots_play(&mut game, 20_000, |game| {
            let Player { at, angle, .. } = game.rules.players[0];
            let hit = trace(&game.rules.maze, at, angle.direction(), Precision::FULL);
            close += u32::from(
                hit.distance < Fixed::ONE
                    && matches!(game.rules.maze.tile(hit.square), Tile::Wall(_))
                    && game.rules.phase == Phase::Playing,
            );
        });
        assert!(close * 25 < game.rules.clock, "{name}: {close} of {}", game.rules.clock);
    }
}

#[test]
fn dark_places_are_dark_and_lamps_shots_and_the_lever_light_them() {
    let [normal, dark, lamp] = [lit("normal", ">...."), lit("dark", ">...."), lit("dark", ">.L..")]
        .map(|game| brightness(&game, standard()));
    assert!(dark * 3 < normal * 2 && lamp > dark + 8, "{normal} {dark} {lamp}");
    let mut game = lit("dark", ">....");
    hold(&mut game, FIRE, 1);
    assert!(brightness(&game, standard()) > dark + 2);
    assert!(brightness(&game, View { calm: true, ..standard() }) <= dark + 1);
    let mut game = lit("switched", "<.L..");
    assert!(game.show.effects.light.is_dark);
    hold(&mut game, USE, 1);
    assert!(!game.show.effects.light.is_dark);
}

#[test]
fn every_monster_looks_different_walking_attacking_hurt_dying_and_dead() {
    for tile in monster_tiles() {
        let mut game = hall(&format!(">.{tile}.."));
        let states = [
            (State::Hunting { rest_left: 9 }, 0, 0),
            (State::Hunting { rest_left: 9 }, 0, 9),
            (State::Recovering { ticks_left: 5 }, 0, 0),
            (State::Hunting { rest_left: 9 }, 1, 0),
            (State::Dead { age: FLINCH_TIME + 1 }, 0, 0),
            (State::Dead { age: FALL_TIME }, 0, 0),
        ];
        let frames = states.map(|(state, flinch, clock)| {
            game.rules.monsters[0].state = state;
            game.rules.monsters[0].flinch_left = flinch;
            game.rules.clock = clock;
            picture(&game, standard())
        });
        assert!((1..frames.len()).all(|index| !frames[..index].contains(&frames[index])), "{tile}");
    }
}

#[test]
fn every_monster_weapon_and_pick_up_has_its_own_sketch_at_every_distance() {
    for distance in [2, 3, 5, 8, 12] {
        let mut seen = Vec::new();
        for tile in ".R$*HPDJU,'!O".chars().chain(monster_tiles()) {
            let game = hall(&format!(">{}{tile}.", ".".repeat(distance - 1)));
            let frame =
                picture(&game, View { look: Look::Ascii, colors: Colors::Mono, ..standard() });
            let marks = Vec::from_iter(frame.glyphs().iter().map(|glyph| glyph.mark));
            assert!(!seen.contains(&marks), "{tile} at {distance}");
            seen.push(marks);
        }
    }
}

#[test]
fn sloping_edges_in_ascii_run_through_marks_of_their_shape() {
    let mut game = hall(">.......");
    hold(&mut game, Button::Left, 10);
    let frame = picture(&game, View { look: Look::Ascii, ..standard() });
    assert!(br"_.-'/\|".iter().all(|&mark| frame.glyphs().iter().any(|glyph| glyph.mark == mark)));
}

#[test]
fn no_window_shows_less_than_80x24_does_and_the_picture_fills_it() {
    let game = hall(">..");
    // How many of the far wall would fit each way, going by the part that is above the horizon.
    let reach = |size: Size| {
        let frame = picture(&game, View::new(size));
        assert_eq!(frame.size(), size);
        let column = frame.pixels().chunks(size.w as usize).map(|row| row[size.w as usize / 2]);
        let wall = column
            .take(size.h as usize / 2)
            .filter(|pixel| pixel.layer() == Layer::Scenery)
            .count();
        [size.w, size.h].map(|side| side * 100 / wall as i32)
    };
    // Less what rounding to whole pixels may take.
    let [across, down] = reach(View::STANDARD).map(|walls| walls * 96 / 100);
    for (w, h) in [(80, 98), (120, 58), (120, 68), (160, 92), (200, 108), (240, 60), (400, 216)] {
        assert!(matches!(reach(Size::new(w, h)), [x, y] if x >= across && y >= down), "{w}x{h}");
    }
}

#[test]
fn a_frugal_view_changes_far_fewer_pixels() {
    let changes = |frugal| {
        let (_, mut game) = built_in(SOLO, 1).next().unwrap();
        let view = View { frugality: u8::from(frugal), ..standard() };
        let mut count = 0;
        let mut last = picture(&game, view);
        let_pilots_play(&mut game, 500, |game| {
            let next = picture(game, view);
            count += next.pixels().iter().zip(last.pixels()).filter(|(a, b)| a != b).count();
            last = next;
        });
        count
    };
    assert!(changes(true) * 10 < changes(false) * 6);
}

#[test]
fn the_map_shows_only_what_has_been_seen_and_names_the_goals() {
    let words = |game: &Raybox| {
        Vec::from_iter(
            picture(game, View { map: true, ..standard() })
                .labels()
                .iter()
                .map(|label| label.text.to_string()),
        )
    };
    let mut game = corridor(">..R.(......");
    assert!(words(&game).contains(&"KEY R".into()) && !words(&game).contains(&"EXIT".into()));
    hold(&mut game, Button::Up, 170);
    assert!(!words(&game).contains(&"KEY R".into()) && words(&game).contains(&"EXIT".into()));
}

#[test]
fn an_arrow_points_to_the_side_that_a_hit_came_from() {
    for (side, arrow) in [(-1, "<<<"), (1, ">>>"), (0, r"\V/")] {
        let mut game = hall("...>....");
        let effects = &mut game.show.effects.players[0];
        effects.damage_from = Vector::centre_of(Point::new(3, 3 + 2 * side));
        effects.damage_arrow_left = 9;
        let frame = picture(&game, View { look: Look::Ascii, ..standard() });
        assert!(
            String::from_iter(frame.glyphs().iter().map(|glyph| char::from(glyph.mark)))
                .contains(arrow)
        );
    }
}
