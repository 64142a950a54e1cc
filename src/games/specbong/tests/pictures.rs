//! What the camera shows.

use super::super::rules::snow::Roll;
use super::*;

fn pixel(units: Point) -> Point {
    units / UNITS_PER_PIXEL
}

fn picture(game: &Game<Show>, view: View) -> Frame {
    let mut frame = Frame::default();
    game.draw(&view, &mut frame);
    frame
}

/// Calls `look` on each field of the pilot's climb up the stage `index`.
fn watch(index: usize, mut look: impl FnMut(&Game<Show>)) {
    let mut game = built_in(index, 2, SOLO);
    let mut pilot = Pilot::new(&game.rules, Seat::FIRST);
    while !game.rules.players[0].has_won && game.rules.clock < 4000 {
        let pad = pilot.pad(&game.rules);
        game.tick(&[pad; 2], &mut Cues::default());
        look(&game);
    }
}

#[test]
fn the_picture_scrolls_only_up_and_down_and_shows_the_balls_on_the_next_floor() {
    let mut last: Option<Rect> = None;
    watch(0, |game| {
        let window = picture(game, View::new(View::STANDARD)).window();
        assert_eq!((window.x, window.size()), (0, View::STANDARD));
        assert!(
            last.replace(window).is_none_or(|last| [0, 2].contains(&(last.y - window.y).abs()))
        );
        let climber = game.rules.players[0].climber;
        assert!(window.contains(pixel(climber.at)));
        let near = |ball: &&Ball| {
            matches!(ball.roll, Roll::Along { .. })
                && (0..=56).contains(&(climber.stood - ball.at.y))
        };
        for ball in game.rules.snow.balls.iter().filter(near) {
            assert!(window.contains(pixel(ball.centre())));
        }
    });
}

#[test]
fn zoom_shows_the_whole_stage_with_the_climber_and_every_ball_as_actors() {
    watch(9, |game| {
        if !game.rules.clock.is_multiple_of(50) {
            return;
        }
        let frame = picture(game, View { map: true, ..View::new(View::STANDARD) });
        let stage = Rect::new(0, 0, 80, game.rules.stage.height / UNITS_PER_PIXEL);
        assert_eq!(frame.window().overlap(stage), Some(stage));
        let balls = game.rules.snow.balls.iter().map(Ball::centre);
        for centre in balls.chain([game.rules.players[0].climber.centre()]) {
            let body = Size::new(3, 3).points().map(|by| pixel(centre) + by - Point::new(1, 1));
            assert!(body.filter_map(|at| frame.get(at)).any(|it| it.layer() == Layer::Actor));
        }
    });
}

#[test]
fn half_a_screen_keeps_its_climber_in_view_and_marks_a_ball_that_is_not() {
    let half = View { split: true, ..View::new(Size::new(39, 46)) };
    watch(0, |game| {
        assert!(picture(game, half).window().contains(pixel(game.rules.players[0].climber.at)));
    });
    let mut bench = Bench::new(FLAT);
    let plain = picture(&bench.game, half);
    bench.roll(1, 150);
    let centre = pixel(bench.game.rules.snow.balls[0].centre());
    let edge = Point::new(plain.window().x + 38, centre.y);
    assert!(centre.x - 3 > edge.x);
    assert_ne!(plain.get(edge), Some(Color::WHITE.actor()));
    assert_eq!(picture(&bench.game, half).get(edge), Some(Color::WHITE.actor()));
}
