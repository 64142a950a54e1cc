//! Draws fruit, pick-ups and creatures.

use super::canvas::{Canvas, glide};
use crate::games::snake::art::{self, COAT};
use crate::games::snake::level::{Power, Species};
use crate::games::snake::rules::{Classic, Creature, Fruit, FruitSize, Phase, Pickup};
use crate::games::snake::tuning::STEP;
use crate::machine::{Color, Frame, Layer, Look, Point, Rect, Sprite, Ticks};

/// New fruit swells to its size in this time, and what is about to vanish blinks for this long.
const SWELL: Ticks = 9;
const LAST_CALL: Ticks = 75;
const FADED: Color = Color::grey(12);
/// A drop of it shows that prey is out of breath.
const SWEAT: Color = Color::cube(2, 5, 5);
/// The coat of a patrol that a chilli could burn.
const SCARED: Color = Color::cube(1, 2, 5);

pub fn fruit(canvas: &Canvas, world: &Classic, fruit: Fruit, frame: &mut Frame) {
    let area = canvas.grid.area(fruit.area());
    let keeps = world.layout.keeps;
    let left = if fruit.size == FruitSize::Small { keeps - fruit.age % keeps } else { Ticks::MAX };
    let full = area.w.min(area.h).max(canvas.grid.square);
    let full = full.min(FruitSize::Large.side() * art::SQUARES.end());
    // The first fruit is whole from the start, and so is any that a crash catches half grown.
    let swelling = fruit.age < SWELL.min(world.clock) && world.phase == Phase::Playing;
    let side = if swelling { full * (fruit.age / 3 + 1) as i32 / 4 } else { full };
    let sprite = art::fruit(fruit.kind, side.max(1));
    lying(canvas, sprite, canvas.grid.centre(fruit.area(), sprite.size()), left, frame);
}

pub fn pickup(canvas: &Canvas, pickup: Pickup, frame: &mut Frame) {
    let sprite = art::pickup(pickup.power, canvas.grid.figure);
    lying(canvas, sprite, canvas.grid.centre(pickup.area, sprite.size()), pickup.left, frame);
}

/// Something on the ground, which vanishes when no time is `left`.
fn lying(canvas: &Canvas, sprite: &Sprite, at: Point, left: Ticks, frame: &mut Frame) {
    let depth = canvas.grid.square / 5;
    // In the fine look a shadow would take one of a cell's two colours.
    if depth > 0 && canvas.view.look != Look::Fine {
        frame.stamp(sprite, at + Point::new(depth, depth), |_| canvas.floor.shadow.backdrop());
    }
    if left <= LAST_CALL && canvas.warns(left) {
        frame.stamp(sprite, at, |_| FADED.actor());
    } else {
        frame.sprite(sprite, at, Layer::Actor);
    }
}

pub fn creature(canvas: &Canvas, world: &Classic, creature: Creature, frame: &mut Frame) {
    let sprite = art::creature(creature.species, creature.faces_left, canvas.grid.figure);
    let to = canvas.grid.centre(creature.area, sprite.size());
    let from = canvas.grid.centre(creature.heading.opposite().shift(creature.area), sprite.size());
    let steps =
        if matches!(creature.species, Species::Hedgehog | Species::Scorpion) { 2 } else { 1 };
    // Hopping from square to square takes half the bytes of gliding.
    let at = if canvas.view.is_frugal() {
        to
    } else {
        glide(from, to, creature.still * STEP + world.slide, steps)
    };
    let is_scared = world.playing().any(|player| player.has(Power::Chilli));
    let coat = if is_scared { SCARED } else { canvas.floor.coat };
    frame.stamp(sprite, at, |ink| if ink == COAT { coat } else { ink }.actor());
    if creature.is_resting() {
        let side = (canvas.grid.figure + 1) / 2;
        let brow = if creature.faces_left { 0 } else { sprite.size().w - side };
        frame.fill(Rect::new(at.x + brow, at.y - side, side, 2 * side), SWEAT.actor());
    }
}
