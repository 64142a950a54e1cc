//! What the camera shows.

use super::*;
use crate::games::specbong::art::icons::MAP_ART;
use crate::games::specbong::show::layout::Layout;
use crate::machine::{Camera, Look};

fn pixel(units: Point) -> Point {
    units / UNITS_PER_PIXEL
}

/// Calls `look` on each tick of the pilot's climb up the stage `index`.
fn watch(index: usize, mut look: impl FnMut(&Game<Show>)) {
    Bench::of(built_in(index, 2, SOLO)).let_pilot_play(|bench| {
        if !bench.player().has_won {
            look(&bench.game);
        }
    });
}

fn layout(game: &Game<Show>, view: View) -> Layout {
    Layout::new(&game.rules.stage, &view, |_| Camera { focus: Point::new(40, 70) })
}

/// How many rows of pixels of its stage `view` shows.
fn rows_shown(game: &Game<Show>, view: View) -> usize {
    let Layout { first, second, .. } = layout(game, view);
    let shown =
        |&y: &i32| [first].iter().chain(&second).any(|part| part.contains(Point::new(40, y)));
    (0..(game.rules.stage.height - TILE) / UNITS_PER_PIXEL).filter(shown).count()
}

#[test]
fn the_picture_scrolls_only_up_and_down_and_shows_the_balls_on_the_next_floor() {
    let mut last: Option<Rect> = None;
    watch(0, |game| {
        let window = picture(game, View::new(View::STANDARD)).window();
        assert_eq!((window.x, window.size()), (0, View::STANDARD));
        assert!(last.is_none_or(|last| [0, 2].contains(&(last.y - window.y).abs())));
        last = Some(window);
        let climber = game.rules.players[0].climber;
        assert!(window.contains(pixel(climber.at)));
        let near = |ball: &&Ball| {
            ball.heading().is_some() && (0..=56).contains(&(climber.standing_y - ball.at.y))
        };
        for ball in game.rules.snow.balls.iter().filter(near) {
            assert!(window.contains(pixel(ball.centre())));
        }
    });
}

#[test]
fn the_climber_is_never_out_of_the_picture() {
    for index in [4, 12, 15] {
        watch(index, |game| {
            let climber = game.rules.players[0].climber;
            let quarter = View { split: true, ..View::new(Size::new(39, 22)) };
            for view in [View::new(View::STANDARD), quarter] {
                let window = picture(game, view).window();
                assert!(
                    window.contains(pixel(climber.centre())),
                    "stage {index}: {climber:?} {window:?}"
                );
            }
        });
    }
}

#[test]
fn a_stage_opens_on_the_yeti_under_the_card_and_pans_or_cuts_to_the_climber() {
    for (index, length, calm) in STAGES.flat_map(|index| [(index, 125, false), (index, 80, true)]) {
        let mut game = built_in(index, 0, SOLO);
        let view = View { calm, ..View::new(View::STANDARD) };
        let playing = picture(&game, view).window();
        let mut windows = Vec::from_iter((0..length).rev().map(|left| {
            game.show.wait(&game.rules, left);
            picture(&game, view).window()
        }));
        let yeti = pixel(game.rules.stage.yetis[0].at).y - windows[0].y;
        assert!((24..46).contains(&yeti), "stage {index}: the yeti's feet are in row {yeti}");
        assert_eq!(windows[windows.len() - 10], playing);
        windows.dedup();
        assert!(windows.is_sorted_by_key(|window| window.y));
        assert!(if calm { windows.len() == 2 } else { windows.len() > 20 }, "stage {index}");
    }
}

#[test]
fn the_fine_view_of_an_80x24_terminal_shows_the_whole_of_every_stage() {
    let fine = View { look: Look::Fine, ..View::new(Size::new(160, 92)) };
    for game in STAGES.map(|index| built_in(index, 0, SOLO)) {
        assert_eq!(rows_shown(&game, fine), rows_shown(&game, View::new(Size::new(80, 400))));
        let Layout { size, first, second } = layout(&game, fine);
        assert!(size == fine.size && first.w >= 80);
        assert_eq!(second.is_none(), game.rules.stage.goal.has_boss(), "a boss fits one column");
    }
}

#[test]
fn a_larger_window_never_shows_less_and_is_filled_to_within_a_few_pixels() {
    for (index, look) in [(2, Look::Blocks), (2, Look::Fine), (3, Look::Blocks), (3, Look::Fine)] {
        let game = built_in(index, 0, SOLO);
        let view = |w: i32, h: i32| View {
            look,
            ..View::new(Size::new(w * look.cell().w, h * look.cell().h))
        };
        for (w, h) in (40..260).step_by(13).flat_map(|w| (11..100).map(move |h| (w, h))) {
            let shown = rows_shown(&game, view(w, h));
            assert!(
                rows_shown(&game, view(w + 13, h)).min(rows_shown(&game, view(w, h + 1))) >= shown,
                "{w}x{h}"
            );
            let room = view(w, h).size;
            let size = layout(&game, view(w, h)).size;
            let scale = (room.w / size.w).min(room.h / size.h);
            assert!(
                scale == 0 || (room.w - size.w * scale).max(room.h - size.h * scale) < scale,
                "{w}x{h}"
            );
        }
    }
    let large = View { large_pixels: true, ..View::new(Size::new(200, 108)) };
    assert_eq!(layout(&built_in(0, 0, SOLO), large).size, Size::new(100, 54));
}

#[test]
fn the_map_has_no_backdrop_and_marks_the_climber_the_threats_and_the_goals_in_their_columns() {
    watch(5, |game| {
        let World { stage, snow, players, clock, .. } = &game.rules;
        if !clock.is_multiple_of(50) {
            return;
        }
        let frame = picture(game, View { map: true, ..View::new(View::STANDARD) });
        assert_eq!(frame.size(), View::STANDARD);
        assert!(
            frame
                .pixels()
                .iter()
                .all(|pixel| pixel.layer() > Layer::Backdrop || pixel.color() == MAP_ART.ground)
        );
        let hero = players[0].climber.at;
        let mut marks = vec![
            (stage.penguin.at, MAP_ART.penguin.color),
            (stage.yetis[0].at, MAP_ART.yeti.color),
        ];
        marks.extend(snow.balls.iter().map(|ball| (ball.at, MAP_ART.ball.color)));
        marks.extend(stage.hazards.iter().map(|hazard| {
            (hazard.position(&stage.floors, *clock).unwrap().centre, MAP_ART.hazard.color)
        }));
        let keys = players[0].tasks.targets(stage).filter(|&spot| spot != stage.penguin);
        marks.extend(keys.map(|spot| (spot.at, MAP_ART.task.color)));
        marks.push((hero, Seat::FIRST.color()));
        for (index, &(at, color)) in marks.iter().enumerate() {
            let near = |other: Point| (other.x - at.x).abs() < 10 && (other.y - at.y).abs() < 24;
            let covered = at != hero
                && marks
                    .iter()
                    .enumerate()
                    .any(|(other_index, &(other, _))| other_index != index && near(other));
            let shown =
                (0..46).any(|y| frame.get(Point::new(pixel(at).x, y)) == Some(color.actor()));
            assert!(shown || covered, "{at:?} in {color:?} at {clock}");
        }
    });
}

#[test]
fn a_rolling_ball_shows_eight_faces_and_keeps_its_shade_at_the_lower_right() {
    let mut bench = Bench::new(FLAT).at_x(10);
    bench.roll(1, 120);
    let mut faces = Vec::new();
    for _ in 0..32 {
        bench.wait(1);
        let frame = picture(&bench.game, View::new(View::STANDARD));
        let feet = pixel(bench.balls().next().unwrap());
        let body =
            Size::new(6, 6).points().filter_map(|at| frame.get(feet + at - Point::new(3, 6)));
        let face = Vec::from_iter(
            body.filter(|pixel| pixel.layer() == Layer::Actor).map(|pixel| pixel.color().luma()),
        );
        assert!(face[0] > face[face.len() - 1]);
        faces.push(face);
    }
    faces.sort();
    faces.dedup();
    assert_eq!(faces.len(), 8);
}

#[test]
fn no_two_stages_or_screens_of_a_stage_share_a_backdrop() {
    let mut screens = Vec::new();
    for game in STAGES.map(|index| built_in(index, 0, SOLO)) {
        let frame = picture(&game, View { calm: true, ..View::new(Size::new(159, 200)) });
        let foot = game.rules.stage.height / UNITS_PER_PIXEL - 12;
        for corner in (0..foot / 36).map(|screen| Point::new(84, foot - 36 * (screen + 1))) {
            screens
                .push(Vec::from_iter(Size::new(32, 36).points().map(|at| frame.get(corner + at))));
        }
    }
    assert!(are_all_different(&screens));
}

#[test]
fn the_ending_moves_and_has_words_at_any_size() {
    let ending = CARTRIDGE.ending.unwrap();
    for size in [Size::new(40, 22), View::STANDARD, Size::new(400, 216), Size::new(600, 30)] {
        let mut frames = Vec::from_iter((30..ending.length).step_by(90).map(|time| {
            let mut frame = Frame::default();
            (ending.draw)(time, &View::new(size), &mut frame);
            assert_eq!(frame.labels().len(), 1);
            frame
        }));
        frames.dedup();
        assert_eq!(frames.len(), 11);
    }
}

#[test]
fn half_a_screen_keeps_its_climber_in_view_and_marks_a_ball_that_is_not() {
    let half = View { split: true, ..View::new(Size::new(39, 46)) };
    watch(0, |game| {
        assert!(picture(game, half).window().contains(pixel(game.rules.players[0].climber.at)));
    });
    let mut bench = Bench::new(FLAT);
    bench.wait(1);
    let plain = picture(&bench.game, half);
    bench.roll(1, 150);
    let centre = pixel(bench.game.rules.snow.balls[0].centre());
    let edge = Point::new(plain.window().x + 38, centre.y);
    assert!(centre.x - 3 > edge.x);
    assert_ne!(plain.get(edge), Some(Color::WHITE.actor()));
    assert_eq!(picture(&bench.game, half).get(edge), Some(Color::WHITE.actor()));
}
