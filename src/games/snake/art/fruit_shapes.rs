//! Paints fruit at any size, from shaded shapes on a canvas that runs from -1 to 1 each way.

use super::palette::ramp;
use crate::games::snake::rules::FruitKind;
use crate::machine::{Color, Point};

/// From shadow to glint.
type Ramp = [Color; 5];
type Spot = (f32, f32);

const LEAF: [Color; 2] = [Color::cube(2, 4, 0), Color::cube(0, 3, 0)];
const STALK: Color = Color::cube(2, 1, 0);

pub fn flesh(kind: FruitKind) -> Ramp {
    ramp(match kind {
        FruitKind::Apple => [[2, 0, 0], [4, 0, 0], [5, 0, 0], [5, 1, 1], [5, 4, 4]],
        FruitKind::Orange => [[3, 1, 0], [4, 1, 0], [5, 2, 0], [5, 3, 0], [5, 5, 3]],
        FruitKind::Grapes => [[1, 0, 2], [2, 0, 4], [3, 1, 5], [3, 2, 5], [5, 4, 5]],
        FruitKind::Banana => [[3, 2, 0], [4, 3, 0], [5, 4, 0], [5, 5, 2], [5, 5, 4]],
        FruitKind::Melon => [[1, 0, 0], [5, 0, 1], [5, 1, 1], [5, 2, 2], [5, 5, 4]],
    })
}

/// The colour of the pixel `at` of a fruit that is `side` pixels across.
pub fn paint(kind: FruitKind, at: Point, side: i32) -> Option<Color> {
    let pixel = 2.0 / side as f32;
    let spot = ((at.x as f32 + 0.5) * pixel - 1.0, (at.y as f32 + 0.5) * pixel - 1.0);
    [apple, orange, grapes, banana, melon][kind as usize](spot, pixel, flesh(kind))
}

fn apple(spot @ (x, y): Spot, pixel: f32, flesh: Ramp) -> Option<Color> {
    // Two lobes make the dimples, and are lit as one ball.
    let in_lobe = ((x.abs() - 0.3) / 0.66).hypot((y - 0.22) / 0.8) <= 1.0;
    let body = in_lobe.then(|| lit((x / 0.96, (y - 0.22) / 0.8), flesh));
    stalk(spot, pixel, -0.35).or(leaf(spot, (0.46, -0.76))).or(body)
}

fn orange(spot: Spot, _pixel: f32, flesh: Ramp) -> Option<Color> {
    leaf(spot, (0.36, -0.72)).or(ball(spot, (0.0, 0.1), 0.92, flesh))
}

fn grapes(spot: Spot, pixel: f32, flesh: Ramp) -> Option<Color> {
    const BUNCH: [Spot; 6] =
        [(0.0, 0.68), (-0.32, 0.2), (0.32, 0.2), (-0.62, -0.3), (0.0, -0.3), (0.62, -0.3)];
    let grape = BUNCH.into_iter().find_map(|centre| ball(spot, centre, 0.36, flesh));
    grape.or(stalk(spot, pixel, -0.5)).or(leaf(spot, (0.46, -0.78)))
}

fn banana((x, y): Spot, _pixel: f32, flesh: Ramp) -> Option<Color> {
    // An arc about the top left corner, which thins towards both ends.
    let (x, y) = (x + 0.55, y + 0.55);
    let along = (x - y) / 1.62;
    let across = (x.hypot(y) - 1.2) / (0.42 - 0.3 * along * along * along * along);
    (across.abs() <= 1.0 && along.abs() <= 1.0 && x + y > 0.0).then(|| match across {
        _ if along.abs() > 0.88 => STALK,
        ..-0.35 => flesh[3],
        ..0.4 => flesh[2],
        _ => flesh[1],
    })
}

fn melon((x, y): Spot, pixel: f32, flesh: Ramp) -> Option<Color> {
    const PIPS: [Spot; 3] = [(-0.48, -0.12), (0.03, 0.14), (0.48, -0.12)];
    let is_pip = |(pip_x, pip_y): Spot| {
        (x - pip_x).abs() <= pixel / 2.0 && (y - pip_y).abs() <= (pixel / 2.0).max(0.09)
    };
    let depth = 1.0 - (x / 1.04).hypot((y + 0.5) / 1.3);
    let rind = (pixel * 0.8).max(0.14);
    (y > -0.55 && depth >= 0.0).then(|| match depth / rind {
        ..1.0 => LEAF[1],
        ..1.7 => flesh[4],
        _ if PIPS.into_iter().any(is_pip) => flesh[0],
        _ if y < pixel - 0.55 => flesh[3],
        _ => flesh[2],
    })
}

fn ball((x, y): Spot, centre: Spot, radius: f32, flesh: Ramp) -> Option<Color> {
    let (x, y) = ((x - centre.0) / radius, (y - centre.1) / radius);
    (x.hypot(y) <= 1.0).then(|| lit((x, y), flesh))
}

/// Shades a ball of radius 1, lit from the top left.
fn lit((x, y): Spot, flesh: Ramp) -> Color {
    flesh[match (x + 0.38).hypot(y + 0.38) {
        ..0.22 => 4,
        ..0.5 => 3,
        ..1.0 => 2,
        ..1.32 => 1,
        _ => 0,
    }]
}

fn leaf((x, y): Spot, centre: Spot) -> Option<Color> {
    let (x, y) = (x - centre.0, y - centre.1);
    let across = y + 0.3 * x;
    ((x / 0.4).hypot(across / 0.19) <= 1.0).then_some(LEAF[usize::from(across > 0.03)])
}

/// Runs down from the top of the canvas to `foot`.
fn stalk((x, y): Spot, pixel: f32, foot: f32) -> Option<Color> {
    (y < foot && (-pixel.max(0.14)..0.01).contains(&x)).then_some(STALK)
}
