//! What lies over the maze in ASCII: the target's health, the weapon, and the signs of harm.

use super::super::canvas::Canvas;
use super::super::head::held_paint;
use super::super::scene::Scene;
use super::marks::{cell_of, glyph};
use super::sketches::{painted, sketch};
use crate::games::raybox::art::{FIRE_GLOW, Shape, WELL_LIT};
use crate::games::raybox::level::Fixed;
use crate::machine::{Color, Glyph, Point, Rect};

const HURT: Color = Color::cube(5, 0, 0);

pub fn sketch_overlay(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let plain = |color| move |_, mark| Some(glyph(mark, color));
    if let Some((over, health)) = scene.target() {
        let bar = ["[=   ]", "[==  ]", "[=== ]", "[====]"][(health.of(4).clamp(1, 4) - 1) as usize];
        sketch(canvas, &[bar], cell_of(over), plain(scene.player.seat.color()));
    }
    canvas.level();
    let bounds = canvas.bounds();
    if scene.armed {
        let (picture, paint) =
            (Shape::held(scene.player.weapon).picture(), held_paint(scene.player));
        let (lines, firing) = (picture.sheet.sketch(bounds.h / 5), scene.head.recoil > 2);
        let lowered = i32::from(firing) + scene.head.swap as i32 / 3;
        let foot = Point::new(0, bounds.y + bounds.h + lowered);
        sketch(canvas, lines, foot, |_, mark| Some(painted(picture, &paint, WELL_LIT + 1, mark)));
        if firing && !scene.view.calm {
            let muzzle = foot - Point::new(0, lines.len() as i32);
            sketch(canvas, &[r"\ | /", r"-(*)-"], muzzle, plain(Color(FIRE_GLOW[1])));
        }
    }
    for (hurt, x) in scene.hurt_sides().into_iter().zip([bounds.x, bounds.x + bounds.w - 2]) {
        if hurt {
            canvas.fill(Rect { x, w: 2, ..bounds }, glyph(b'!', HURT));
        }
    }
    if let Some(way) = scene.threat() {
        let arrow: &[&str] = match way.x {
            x if x > Fixed::HALF => &[r"\\\ ", " >>>", "/// "],
            x if x < -Fixed::HALF => &[" ///", "<<< ", r" \\\"],
            _ => &[r"\\ //", r" \V/ "],
        };
        let foot = Point::new(way.x.of(bounds.w * 2 / 5), way.y.of(bounds.h / 4) + 1);
        sketch(canvas, arrow, foot, plain(HURT));
    }
    canvas.shutter(scene.lens.shutter, Glyph::BLANK);
}
