//! What has to be told apart differs in more than hue, and flashes spare those who ask.

use super::*;
use crate::games::specbong::art::{self, ClimberPose, SPRITES};

#[test]
fn a_climber_who_passes_through_a_floor_touches_neither_it_nor_the_ladder() {
    let mut bench = Bench::new(TWO_FLOORS).at_x(84);
    let top_floor = bench.game.rules.stage.penguin.at.y;
    bench.hold_until(Up, |bench| bench.at().y <= top_floor + WAIST + 2);
    let frame = picture(&bench.game, View::new(View::STANDARD));
    let feet = bench.at() / UNITS_PER_PIXEL;
    let layer = |at: Point| frame.get(at).unwrap().layer();
    let above_boots = Rect::new(feet.x - 4, feet.y - 8, 8, 6);
    let body = Vec::from_iter(above_boots.points().filter(|&at| layer(at) == Layer::Actor));
    assert!(body.len() > 20);
    for at in body {
        let mut around = Rect::at(at, Size::new(1, 1)).grown(1).points();
        assert!(around.all(|near| layer(near) != Layer::Scenery), "{at:?}");
    }
}

#[test]
fn any_two_racers_differ_in_outline_and_in_brightness() {
    use ClimberPose::*;
    let palette = art::scene_palette();
    for pose in [Stand, Stride, Pass, Jump, Land, Climb, Cheer] {
        for (first, second) in
            (0..MOST_SEATS).flat_map(|seat| (0..seat).map(move |lower| (lower, seat)))
        {
            let [one, other] =
                [first, second].map(|seat| &SPRITES.climbers[seat].pose(pose).body.right);
            let mut in_outline = 0;
            let mut in_brightness = 0;
            for at in one.size().points() {
                match [one, other]
                    .map(|sprite| sprite.get(at).map(|color| palette.rgb(color).luma()))
                {
                    [Some(one), Some(other)] => {
                        in_brightness += usize::from(one.abs_diff(other) > 50)
                    }
                    [None, None] => {}
                    _ => in_outline += 1,
                }
            }
            assert!(
                in_outline >= 6 && in_brightness >= 4,
                "{pose:?} of {first} and {second}: {in_outline} and {in_brightness} pixels"
            );
        }
    }
}

#[test]
fn lightning_flashes_once_and_never_in_a_calm_view() {
    let mut bench = Bench::new(&format!("weather: lightning{FLAT}"));
    let is_lit = |bench: &Bench, calm| {
        picture(&bench.game, View { calm, ..View::new(View::STANDARD) }).fade().is_some()
    };
    bench.hold_until(Buttons::NONE, |bench| is_lit(bench, false));
    assert!(!is_lit(&bench, true));
    bench.wait(5);
    assert!(!is_lit(&bench, false));
}
