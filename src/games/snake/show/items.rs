//! Draws fruit, pick-ups and creatures.

use super::canvas::{Canvas, pixel_reached};
use crate::games::snake::art::{self, COLORS, SQUARE_SIZES};
use crate::games::snake::rules::{Classic, Creature, Fruit, FruitSize, Phase, Pickup};
use crate::games::snake::tuning::STEP;
use crate::machine::{Color, Frame, Layer, Look, Point, Rect, Sprite, Ticks};

/// New fruit swells to its size in this time: from a half, by way of three quarters.
const SWELL_TIME: Ticks = 8;
/// What is about to vanish blinks for this long.
const VANISH_WARNING: Ticks = 75;

pub fn draw_fruit(canvas: &Canvas, world: &Classic, fruit: Fruit, frame: &mut Frame) {
    let projection = &canvas.projection;
    let area = projection.area(fruit.area());
    let largest_art = FruitSize::Large.side() * SQUARE_SIZES.end();
    let mut side = area.w.min(area.h).max(projection.square_size).min(largest_art);
    // The first fruit is whole from the start, and so is any that a crash catches half grown.
    if fruit.age < SWELL_TIME.min(world.clock) && world.phase == Phase::Playing {
        let quarters = if fruit.age < SWELL_TIME / 2 { 2 } else { 3 };
        side = (side * quarters / 4).max(1);
    }
    let size_time = world.layout.fruit_size_time;
    let time_left = (fruit.size == FruitSize::Small).then(|| size_time - fruit.age % size_time);
    draw_on_ground(canvas, art::fruit(fruit.kind, side), fruit.area(), time_left, frame);
}

pub fn draw_pickup(canvas: &Canvas, pickup: Pickup, frame: &mut Frame) {
    let sprite = art::pickup(pickup.power, canvas.projection.item_square_size);
    draw_on_ground(canvas, sprite, pickup.area, Some(pickup.left), frame);
}

/// Draws an item in the middle of `squares`. `time_left` is the time until it vanishes, if that is
/// the next thing that it will do.
fn draw_on_ground(
    canvas: &Canvas,
    sprite: &Sprite,
    squares: Rect,
    time_left: Option<Ticks>,
    frame: &mut Frame,
) {
    let at = canvas.projection.centred(squares, sprite.size());
    let shadow_offset =
        (canvas.projection.square_size / 5).max(i32::from(canvas.has_thin_shading()));
    // In the fine look a shadow would take one of a cell's two colours.
    if shadow_offset > 0 && canvas.view.look != Look::Fine {
        draw_shadow(canvas, sprite, at + Point::new(shadow_offset, shadow_offset), frame);
    }
    if time_left.is_some_and(|left| left <= VANISH_WARNING && canvas.is_warning_lit(left)) {
        let faded = COLORS.fading.actor();
        frame.stamp(sprite, at, |_| faded);
    } else {
        frame.sprite(sprite, at, Layer::Actor);
    }
}

/// A shadow falls only on the ground, so that it takes no bite out of a wall or another item.
fn draw_shadow(canvas: &Canvas, sprite: &Sprite, corner: Point, frame: &mut Frame) {
    for offset in sprite.size().points().filter(|&offset| sprite.get(offset).is_some()) {
        let at = corner + offset;
        if frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Backdrop) {
            frame.plot(at, canvas.floor.shadow.backdrop());
        }
    }
}

pub fn draw_creature(canvas: &Canvas, world: &Classic, creature: Creature, frame: &mut Frame) {
    let projection = &canvas.projection;
    let sprite = art::creature(creature.species, creature.faces_left, projection.item_square_size);
    let mut at = projection.centred(creature.area, sprite.size());
    // Hopping from square to square takes half the bytes of gliding.
    if !canvas.view.is_frugal() {
        let from =
            projection.centred(creature.heading.opposite().shift(creature.area), sprite.size());
        let slide = creature.steps_still * STEP + world.slide;
        at = pixel_reached(from, at, slide, creature.species.spec().pace.steps_per_move());
    }
    let is_scared = world.playing().any(|player| world.is_burning(player));
    let coats = if is_scared { &COLORS.scared_coats } else { &canvas.floor.coats };
    draw_outline(canvas, creature, at, frame);
    frame.stamp(sprite, at, |color| coats.tint(creature.species, color).actor());
    if creature.is_resting() {
        let width = (projection.item_square_size + 1) / 2;
        let brow = if creature.faces_left { 0 } else { sprite.size().w - width };
        let drop_of_sweat = Rect::new(at.x + brow, at.y - width, width, 2 * width);
        frame.fill(drop_of_sweat, COLORS.sweat.actor());
    }
}

/// Parts a creature from any creature that it touches, or fruit that it stands on,
/// with a dark line. Over bare ground there is none, because it would cost bytes at every move.
fn draw_outline(canvas: &Canvas, creature: Creature, corner: Point, frame: &mut Frame) {
    let square_size = canvas.projection.item_square_size;
    for &offset in art::creature_outline(creature.species, creature.faces_left, square_size) {
        let at = corner + offset;
        if frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Actor) {
            frame.plot(at, Color::BLACK.backdrop());
        }
    }
}
