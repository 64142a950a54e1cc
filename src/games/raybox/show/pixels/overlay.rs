//! What lies over the maze in pixels: the target's health, the weapon, and the signs of harm.

use super::super::canvas::Canvas;
use super::super::head::held_paint;
use super::super::scene::Scene;
use super::sprites::stretch;
use crate::games::raybox::art::{LIGHT_PER_TONE, Paint, Shape, WELL_LIT};
use crate::games::raybox::level::{Fixed, Vector, Weapon, wave};
use crate::games::raybox::rules::Player;
use crate::machine::{Color, Pixel, Point, Rect, Size, View};

const HURT: Pixel = Color::cube(5, 0, 0).actor();
const DARK: Pixel = Color::BLACK.backdrop();

pub fn draw_overlay(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let unit = scene.lens.unit();
    if let Some((over, health)) = scene.target() {
        let bar = Rect::new(over.x - 4 * unit, over.y - unit, 8 * unit, unit);
        canvas.fill(bar, Color::grey(0).actor());
        canvas.fill(Rect { w: health.of(bar.w).max(1), ..bar }, scene.player.seat.color().actor());
    }
    canvas.level();
    if scene.armed {
        draw_weapon(scene, canvas);
    }
    let (bounds, width) = (canvas.bounds(), 2 * unit);
    for (hurt, x) in scene.hurt_sides().into_iter().zip([bounds.x, bounds.x + bounds.w - width]) {
        if hurt {
            // A black edge parts it from a red wall.
            canvas.fill(Rect { x: x - 1, w: width + 2, ..bounds }, DARK);
            canvas.fill(Rect { x, w: width, ..bounds }, HURT);
        }
    }
    if let Some(way) = scene.threat() {
        draw_arrow(way, canvas);
    }
    canvas.shutter(scene.lens.shutter, DARK);
}

fn draw_weapon(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let (player, head, bounds) = (scene.player, scene.head, canvas.bounds());
    // Weapons are drawn for the fine view at 80x24.
    let scaled = |length: i32| length * bounds.h.min(bounds.w) / (2 * View::STANDARD.h);
    let mut hold = |shape: Shape, paint: Paint, tone: i32, area: Rect| {
        let inks = paint.inks_on(scene.view.colors, tone, shape == Shape::Burst);
        stretch(
            canvas,
            shape.picture().sheet.bitmap(0, area.h),
            area,
            |_| true,
            |ink| inks.color(ink).actor(),
        );
    };
    let shape = Shape::held(player.weapon);
    let Size { w, h } = shape.picture().sheet.size();
    let jogging = player.running && !scene.view.calm;
    let sway = if jogging { wave(player.stride, Player::GAIT).of(scaled(4)) } else { 0 };
    let top =
        bounds.y + bounds.h - scaled(h) + scaled((head.recoil * 2 / 3 + head.swap * 2) as i32);
    let firing = head.recoil > 2 && !scene.view.calm;
    let paint = held_paint(player);
    if firing {
        let side = scaled(if player.weapon == Weapon::Blaster { 16 } else { 24 });
        let flame =
            if player.weapon == Weapon::Lance { paint } else { Shape::Burst.picture().paint };
        hold(
            Shape::Burst,
            flame,
            WELL_LIT,
            Rect::new(sway - side / 2, top - side * 2 / 3, side, side),
        );
    }
    let lit = scene.effects.light.at(player.at).0 / LIGHT_PER_TONE;
    hold(
        shape,
        paint,
        lit.clamp(5, 6) + i32::from(firing),
        Rect::new(sway - scaled(w / 2), top, 2 * scaled(w / 2), scaled(h)),
    );
}

/// An arrowhead on a ring round the middle of the view. Down is behind.
fn draw_arrow(way: Vector, canvas: &mut Canvas<Pixel>) {
    let bounds = canvas.bounds();
    let tip = Point::new(way.x.of(bounds.w * 2 / 5), way.y.of(bounds.h * 2 / 5));
    let length = (bounds.h / 5).max(4);
    let reach = length * 3 / 2;
    canvas.paint(Rect::new(tip.x - reach, tip.y - reach, 2 * reach, 2 * reach), |at, pixel| {
        let offset = Vector { x: Fixed::whole(at.x - tip.x), y: Fixed::whole(at.y - tip.y) };
        let (back, aside) = (-offset.dot(way), offset.dot(way.right()).abs());
        let inside = (back / 2 - aside).min(Fixed::whole(length) * 3 / 4 + aside / 2 - back);
        if inside >= Fixed::ZERO {
            *pixel = HURT
        } else if inside > -Fixed::ONE {
            *pixel = Color::WHITE.actor()
        }
    });
}
