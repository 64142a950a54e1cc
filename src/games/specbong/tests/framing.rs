//! A boss is in view for the whole of his fight, and the inset that shows him hides nothing near.

use super::*;
use crate::games::specbong::art::{COLORS, SPRITES, YetiSprites};
use crate::games::specbong::show::framing::{INSET_HEIGHT, on_inset_ledge};
use crate::machine::{Colors, Look, Sprite};

/// The built-in bosses, and some of expeditions, each with a name.
fn fights() -> impl Iterator<Item = (String, Game<Show>)> {
    let campaign =
        BOSS_STAGES.map(|index| (format!("stage {}", index + 1), built_in(index, 2, SOLO)));
    let generated = (0..3).flat_map(|seed| {
        BOSS_STEPS.map(|step| {
            (format!("seed {seed}, step {step}"), start(&draft(seed, step), 2, SOLO).unwrap())
        })
    });
    campaign.into_iter().chain(generated)
}

/// Calls `look` on every fifth tick of the pilot's fight in `game`.
fn watch_fight(game: Game<Show>, mut look: impl FnMut(&Game<Show>)) {
    Bench::of(game).let_pilot_play(|bench| {
        if !bench.player().has_won && bench.game.rules.clock.is_multiple_of(5) {
            look(&bench.game);
        }
    });
}

/// Whether all of `sprite` is inside `frame`, and most of it is seen. Sparks, icicles and balls
/// pass in front of a boss.
fn shows(frame: &Frame, sprite: &Sprite, feet: Point) -> bool {
    let size = sprite.size();
    let corner = feet - Point::new(size.w / 2, size.h);
    let mut total = 0;
    let mut seen = 0;
    for at in size.points() {
        let Some(color) = sprite.get(at) else { continue };
        let Some(pixel) = frame.get(corner + at) else { return false };
        total += 1;
        seen += usize::from(pixel == color.actor());
    }
    2 * seen > total
}

fn shows_any_pose(frame: &Frame, poses: &YetiSprites, feet: Point) -> bool {
    [&poses.idle, &poses.stamping, &poses.lifting, &poses.throwing, &poses.beaten]
        .into_iter()
        .flat_map(|pose| [Side::Left, Side::Right].map(|side| pose.facing(side)))
        .any(|sprite| shows(frame, sprite, feet))
}

fn boss_feet(world: &World) -> Point {
    world.stage.boss_at(world.snow.clock) / UNITS_PER_PIXEL
}

fn inset_shows_boss(frame: &Frame, world: &World) -> bool {
    let inset = Rect { h: INSET_HEIGHT, ..frame.window() };
    let feet = on_inset_ledge(inset, world.stage.boss_at(world.snow.clock).x);
    shows_any_pose(frame, &SPRITES.inset.boss, feet)
}

#[test]
fn the_boss_is_whole_in_nearly_every_frame_of_his_fight() {
    let views = [
        View::new(View::STANDARD),
        View { split: true, ..View::new(Size::new(39, 46)) },
        View::new(Size::new(100, 58)),
        View::new(Size::new(100, 78)),
        View { look: Look::Fine, ..View::new(Size::new(160, 92)) },
    ];
    for (name, fight) in fights() {
        let mut frames = 0;
        let mut whole = views.map(|_| 0);
        watch_fight(fight, |game| {
            frames += 1;
            for (count, view) in whole.iter_mut().zip(views) {
                let frame = picture(game, view);
                let is_on_stage = shows_any_pose(&frame, &SPRITES.boss, boss_feet(&game.rules));
                *count += usize::from(is_on_stage || inset_shows_boss(&frame, &game.rules));
            }
        });
        // A blow shakes the picture, which can clip a horn.
        assert!(
            whole.iter().all(|count| 100 * count >= 98 * frames),
            "{name}: {whole:?} of {frames}"
        );
    }
}

#[test]
fn the_inset_is_clear_of_the_climber_and_of_all_up_to_the_balls_on_the_next_floor() {
    for (name, fight) in fights() {
        let mut frames_with_inset = 0;
        watch_fight(fight, |game| {
            let frame = picture(game, View { calm: true, ..View::new(View::STANDARD) });
            let player = &game.rules.players[0];
            if !inset_shows_boss(&frame, &game.rules) || player.is_knocked_out() {
                return;
            }
            frames_with_inset += 1;
            let window = frame.window();
            let rest = window.y + INSET_HEIGHT..window.y + window.h;
            let feet = player.climber.at.y / UNITS_PER_PIXEL;
            let floor = player.climber.standing_y / UNITS_PER_PIXEL;
            let next_floors_balls = floor - (4 * TILE + BALL_RADIUS) / UNITS_PER_PIXEL;
            for row in [feet - 1, feet - 12, next_floors_balls] {
                assert!(rest.contains(&row), "{name}: {:?} {window:?}", player.climber);
            }
        });
        assert!(frames_with_inset > 0, "{name}");
    }
}

#[test]
fn the_inset_shows_a_throw_before_it_comes() {
    let mut bench = Bench::of(built_in(3, 2, SOLO));
    let holds_ball = |bench: &Bench| {
        let frame = picture(&bench.game, View::new(View::STANDARD));
        let feet = Point::new(boss_feet(&bench.game.rules).x, frame.window().y + INSET_HEIGHT - 1);
        let hands = [-7, 7].map(|aside| feet + Point::new(aside, -7));
        hands.iter().any(|&hand| frame.get(hand) == Some(Color::WHITE.actor()))
    };
    let until_throw = |bench: &Bench| bench.game.rules.snow.yetis[0].until_throw;
    bench.hold_until(Buttons::NONE, |bench| until_throw(bench) == WIND_UP);
    assert!(!holds_ball(&bench));
    bench.wait(1);
    assert!(holds_ball(&bench));
}

#[test]
fn each_world_has_its_own_sky_in_the_inset_and_with_few_colours_there_is_none() {
    let sky = |index, colors| {
        let game = built_in(index, 2, SOLO);
        let frame = picture(&game, View { colors, ..View::new(View::STANDARD) });
        assert!(inset_shows_boss(&frame, &game.rules), "stage {}", index + 1);
        let left_edge = (0..INSET_HEIGHT - 1).map(|y| frame.window().corner() + Point::new(0, y));
        Vec::from_iter(left_edge.map(|at| frame.get(at).unwrap().color()))
    };
    let skies = BOSS_STAGES.map(|index| {
        assert!(sky(index, Colors::Sixteen).iter().all(|&color| color == Color::BLACK));
        sky(index, Colors::Full)
    });
    assert!(skies.iter().all(|sky| sky.first() != sky.last()), "a sky is a blend");
    assert!(are_all_different(&skies));
}

/// A boss over five floors. The climber starts on the third, over a shaft, and a peg is on the last.
const SHAFT: &str = "goal: pegs
    ..........Y........G
    ====================
    ....................
    ....................
    ....................
    ====================
    ....................
    ....................
    ..S.................
    ====__==============
    ....................
    ....................
    ....................
    ====__==============
    ....................
    ....................
    ....................
    ==========P=========";

#[test]
fn a_fall_in_a_fight_stays_in_the_picture() {
    let mut bench = Bench::new(SHAFT);
    let start = bench.at();
    while !bench.is_out() {
        bench.hold(Right, 1);
        let window = picture(&bench.game, View::new(View::STANDARD)).window();
        let feet = bench.at() / UNITS_PER_PIXEL - Point::new(0, 1);
        assert!(window.contains(feet), "{feet:?} is outside {window:?}");
    }
    assert_eq!(bench.at().y, start.y + 8 * TILE);
}

#[test]
fn with_work_lower_down_the_balls_on_the_floor_below_are_in_the_picture() {
    let mut bench = Bench::new(SHAFT);
    bench.wait(TICKS_PER_SECOND);
    let frame = picture(&bench.game, View::new(View::STANDARD));
    let middle_of_ball = (bench.at() + Point::new(0, 4 * TILE - BALL_RADIUS)) / UNITS_PER_PIXEL;
    assert!(inset_shows_boss(&frame, &bench.game.rules));
    assert!(frame.window().contains(middle_of_ball));
}

#[test]
fn a_boss_at_the_very_top_or_far_below_the_climber_is_shown() {
    let no_start = SHAFT.replace('S', ".");
    let at_top = no_start.replace("..........Y", "..S.......Y");
    let below = no_start
        .replace("..........Y", "..S........")
        .replace(".....\n    ==========P", "Y....\n    ==========P");
    for stage in [at_top, below] {
        let game = Bench::new(&stage).game;
        let frame = picture(&game, View::new(View::STANDARD));
        let is_on_stage = shows_any_pose(&frame, &SPRITES.boss, boss_feet(&game.rules));
        assert!(is_on_stage || inset_shows_boss(&frame, &game.rules), "{stage}");
    }
}

#[test]
fn an_arrow_points_to_the_boss_where_there_is_no_room_for_an_inset() {
    let mut bench = Bench::new(SHAFT);
    bench.wait(1);
    let frame = picture(&bench.game, View { split: true, ..View::new(Size::new(80, 22)) });
    let tip = Point::new(boss_feet(&bench.game.rules).x, frame.window().y);
    assert_eq!(frame.get(tip), Some(COLORS.boss_arrow.actor()));
}
