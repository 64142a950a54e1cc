//! What lies over the maze in pixels: the target's health, the weapon, and the signs of damage.

use super::scaling::stretch;
use crate::games::raybox::art::{COLORS, LIGHT_PER_TONE, PICTURES, Paint, Picture, WELL_LIT};
use crate::games::raybox::level::Weapon;
use crate::games::raybox::rules::Player;
use crate::games::raybox::show::canvas::Canvas;
use crate::games::raybox::show::scene::Scene;
use crate::machine::{Color, Fixed, Pixel, Point, Rect, Size, Vector, View, sine_wave};

const BLACK: Pixel = Color::BLACK.backdrop();
const EMPTY_HEALTH: Pixel = Color::grey(0).actor();

pub fn draw(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    draw_health_bar(scene, canvas);
    canvas.stop_rolling();
    if scene.shows_weapon {
        draw_weapon(scene, canvas);
    }
    draw_damaged_edges(scene, canvas);
    if let Some(direction) = scene.damage_direction() {
        draw_damage_arrow(direction, canvas);
    }
    canvas.close_shutter(scene.camera.shutter, BLACK);
}

fn draw_health_bar(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let Some(bar) = scene.health_bar() else { return };
    let scale = scene.camera.pixel_scale();
    let area = Rect::new(bar.foot.x - 4 * scale, bar.foot.y - scale, 8 * scale, scale);
    canvas.fill(area, EMPTY_HEALTH);
    canvas.fill(
        Rect { w: bar.health.mul_round(area.w).max(1), ..area },
        scene.player.seat.color().actor(),
    );
}

fn draw_weapon(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let player = scene.player;
    let effects = scene.player_effects;
    let screen = canvas.screen();
    // The weapons' pictures are made for the fine view at 80x24.
    let scaled = |length: i32| length * screen.h.min(screen.w) / (2 * View::STANDARD.h);
    let picture = Picture::of_held(player.weapon);
    let size = picture.artwork.size();
    let paint = scene.weapon_paint();
    let sways = player.is_running && !scene.view.calm;
    let x = if sways {
        sine_wave(player.distance_walked, 2 * Player::FOOTSTEP).mul_round(scaled(4))
    } else {
        0
    };
    let lowered_by = (effects.recoil_left * 2 / 3 + effects.swap_left * 2) as i32;
    let top = screen.y + screen.h - scaled(size.h) + scaled(lowered_by);

    let mut draw = |picture: &Picture, paint: &Paint, tone: i32, area: Rect| {
        let colors = paint.ink_colors_on(scene.view.colors, tone, picture.glow_is_detail);
        stretch(
            canvas,
            picture.artwork.bitmap(0, area.h),
            area,
            |_| true,
            |ink, _| colors.get(ink).actor(),
        );
    };
    let shows_flash = effects.has_muzzle_flash() && !scene.view.calm;
    if shows_flash {
        let side = scaled(if player.weapon == Weapon::Blaster { 16 } else { 24 });
        let flash_paint =
            if player.weapon == Weapon::Lance { &paint } else { &PICTURES.burst.paint };
        let area = Rect::new(x - side / 2, top - side * 2 / 3, side, side);
        draw(&PICTURES.burst, flash_paint, WELL_LIT, area);
    }
    let lit_tone = scene.effects.light.at(player.at).light / LIGHT_PER_TONE;
    let tone = lit_tone.clamp(5, 6) + i32::from(shows_flash);
    let half_width = scaled(size.w / 2);
    let area = Rect::new(x - half_width, top, 2 * half_width, scaled(size.h));
    draw(picture, &paint, tone, area);
}

fn draw_damaged_edges(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let screen = canvas.screen();
    let width = 2 * scene.camera.pixel_scale();
    let mut draw_bar = |x: i32| {
        // A black outline parts it from a red wall.
        canvas.fill(Rect { x: x - 1, w: width + 2, ..screen }, BLACK);
        canvas.fill(Rect { x, w: width, ..screen }, COLORS.interface.damage.actor());
    };
    let edges = scene.damaged_edges();
    if edges.left {
        draw_bar(screen.x);
    }
    if edges.right {
        draw_bar(screen.x + screen.w - width);
    }
}

/// An arrowhead with a white outline, on a ring round the middle of the view. Down is behind.
fn draw_damage_arrow(direction: Vector, canvas: &mut Canvas<Pixel>) {
    let screen = canvas.screen();
    let tip = Point::new(
        direction.x.mul_round(screen.w * 2 / 5),
        direction.y.mul_round(screen.h * 2 / 5),
    );
    let length = (screen.h / 5).max(4);
    let side = length * 3 / 2 * 2;
    canvas.paint(Rect::centred_on(tip, Size::new(side, side)), |at, pixel| {
        let offset = Vector::whole(at - tip);
        let behind_tip = -offset.dot(direction);
        let from_axis = offset.dot(direction.turned_right()).abs();
        let inside_sides = behind_tip / 2 - from_axis;
        let inside_notch = Fixed::whole(length) * 3 / 4 + from_axis / 2 - behind_tip;
        let inside = inside_sides.min(inside_notch);
        if inside >= Fixed::ZERO {
            *pixel = COLORS.interface.damage.actor();
        } else if inside > -Fixed::ONE {
            *pixel = Color::WHITE.actor();
        }
    });
}
