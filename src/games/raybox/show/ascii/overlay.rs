//! What lies over the maze in ASCII: the target's health, the weapon, and the signs of damage.

use super::figures::{draw_plain_sketch, draw_sketch, sketch_glyph};
use super::marks::{cell_of, glyph};
use crate::games::raybox::art::{COLORS, MARKERS, Picture, WELL_LIT};
use crate::games::raybox::show::canvas::Canvas;
use crate::games::raybox::show::scene::Scene;
use crate::machine::{Fixed, Glyph, Point, Rect, Vector};

/// The width of the bar that marks an edge of the screen.
const EDGE_WIDTH: i32 = 2;

pub fn draw(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    if let Some(bar) = scene.health_bar() {
        let steps = MARKERS.health_bars.len() as i32;
        let sketch =
            &MARKERS.health_bars[(bar.health.mul_round(steps).clamp(1, steps) - 1) as usize];
        draw_plain_sketch(canvas, sketch, cell_of(bar.foot), scene.player.seat.color());
    }
    canvas.stop_rolling();
    if scene.shows_weapon {
        draw_weapon(scene, canvas);
    }
    let screen = canvas.screen();
    let edges = scene.damaged_edges();
    if edges.left {
        canvas.fill(Rect { w: EDGE_WIDTH, ..screen }, glyph(b'!', COLORS.interface.damage));
    }
    if edges.right {
        canvas.fill(
            Rect { x: screen.x + screen.w - EDGE_WIDTH, w: EDGE_WIDTH, ..screen },
            glyph(b'!', COLORS.interface.damage),
        );
    }
    if let Some(direction) = scene.damage_direction() {
        draw_damage_arrow(direction, canvas);
    }
    canvas.close_shutter(scene.camera.shutter, Glyph::BLANK);
}

fn draw_weapon(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let screen = canvas.screen();
    let effects = scene.player_effects;
    let picture = Picture::of_held(scene.player.weapon);
    let paint = scene.weapon_paint();
    let sketch = picture.artwork.sketch(screen.h / 5);
    let lowered_by = i32::from(effects.has_muzzle_flash()) + effects.swap_left as i32 / 3;
    let foot = Point::new(0, screen.y + screen.h + lowered_by);
    draw_sketch(canvas, sketch, foot, |_, mark| {
        Some(sketch_glyph(picture, &paint, WELL_LIT + 1, mark))
    });
    if effects.has_muzzle_flash() && !scene.view.calm {
        let muzzle = foot - Point::new(0, sketch.len() as i32);
        draw_plain_sketch(canvas, MARKERS.muzzle_flash, muzzle, COLORS.fire.body);
    }
}

/// The arrow lies on a ring round the middle of the view. Down is behind.
fn draw_damage_arrow(direction: Vector, canvas: &mut Canvas<Glyph>) {
    let arrow = if direction.x > Fixed::HALF {
        MARKERS.arrow_right
    } else if direction.x < -Fixed::HALF {
        MARKERS.arrow_left
    } else {
        MARKERS.arrow_behind
    };
    let screen = canvas.screen();
    let foot = Point::new(
        direction.x.mul_round(screen.w * 2 / 5),
        direction.y.mul_round(screen.h / 4) + 1,
    );
    draw_plain_sketch(canvas, arrow, foot, COLORS.interface.damage);
}
